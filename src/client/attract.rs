//! The bots that play behind the title. Their rounds are silent, and are not saved.

use std::time::Duration;

use anyhow::Result;
use twinwell_game::{Session, Setup};
use twinwell_rules::{Kind, Match, Mode, Rules};

use super::hud::Hud;
use super::scene::{Scene, Style};
use super::world::World;

/// The first round is joined this far in, so that there are stacks to see.
const HEAD_START: Duration = Duration::from_secs(25);

pub struct Attract {
    session: Session,
    scene: Scene,
}

impl Attract {
    pub fn new(rules: Rules, seed: u64) -> Result<Self> {
        let mut setup = Setup::of_bots(rules, Mode::Versus, seed);
        // With the same pieces, two bots would build the same stack.
        setup.players[1].1.start.queue.push(Kind::T);
        let session = Session::under_way(setup, HEAD_START)?;
        Ok(Self {
            scene: Scene::new(session.state(), Style::default()),
            session,
        })
    }

    pub fn advance(&mut self, elapsed: Duration) -> Result<()> {
        self.session.advance(elapsed);
        let events = self.session.take_events();
        self.scene.follow(self.session.state(), &events, elapsed.as_secs_f32());
        self.session.take_finished();
        if self.session.goes_on_by_itself() {
            self.session.next_round()?;
            self.scene.restart(self.session.state());
        }
        Ok(())
    }
}

impl World for Attract {
    fn round(&self) -> &Match {
        self.session.state()
    }

    fn scene(&self) -> &Scene {
        &self.scene
    }

    fn scene_mut(&mut self) -> &mut Scene {
        &mut self.scene
    }

    fn set_style(&mut self, style: Style) {
        self.scene.set_style(style, self.session.state());
    }

    fn hud(&self) -> Option<Hud<'_>> {
        None
    }
}
