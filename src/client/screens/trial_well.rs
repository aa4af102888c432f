//! The well in which handling is tried. Its rounds are practice, so they set no record and are not saved.

use std::time::Duration;

use anyhow::Result;
use twinwell_game::input::Control;
use twinwell_game::{Practice, Seat, Session, Setup};
use twinwell_rules::{Match, Mode, Rules};

use super::setting_rows::ControlSet;
use crate::client::hud::Hud;
use crate::client::match_view::MatchView;
use crate::client::scene::{Scene, Style};
use crate::client::shared::Shared;
use crate::client::world::World;

pub struct TrialWell {
    pub view: MatchView,
}

impl TrialWell {
    /// The rules must be for the set's kind of well.
    pub fn new(rules: Rules, set: ControlSet, shared: &mut Shared) -> Result<Self> {
        let mut setup = Setup::new(rules, Mode::Marathon, shared.next_seed(), [Seat::Human, Seat::Empty]);
        let (_, track) = &mut setup.players[0];
        track.start.handling = shared.settings.players[set.player].controls(set.flat).handling;
        let practice = Practice {
            has_gravity: true,
            ..Practice::default()
        };
        Ok(Self {
            view: MatchView::new(Session::practice(setup, practice)?, shared),
        })
    }

    /// A well that has filled up starts again.
    pub fn advance(&mut self, shared: &mut Shared, elapsed: Duration) {
        if self.view.round().is_over() {
            self.view.release_all();
            self.view.session.retry();
        }
        self.view.advance(shared, elapsed);
    }

    /// Whether it is what `new` would make of these.
    pub fn suits(&self, set: ControlSet, shared: &Shared) -> bool {
        let handling = shared.settings.players[set.player].controls(set.flat).handling;
        self.round().rules().is_flat() == set.flat && self.round().games()[0].handling() == handling
    }
}

/// The keys to try handling with, as they are printed.
pub fn key_labels(set: ControlSet, shared: &Shared) -> [String; 3] {
    [Control::Left, Control::Right, Control::SoftDrop].map(|control| {
        let triggers = set.triggers(shared, control);
        let in_use = triggers
            .iter()
            .find(|trigger| trigger.is_key() == shared.pad_in_use.is_none());
        in_use.map_or("–".into(), |&trigger| shared.key_labels.label(trigger))
    })
}

impl World for TrialWell {
    fn round(&self) -> &Match {
        self.view.round()
    }

    fn scene(&self) -> &Scene {
        self.view.scene()
    }

    fn scene_mut(&mut self) -> &mut Scene {
        self.view.scene_mut()
    }

    fn set_style(&mut self, style: Style) {
        self.view.set_style(style);
    }

    fn hud(&self) -> Option<Hud<'_>> {
        None
    }
}
