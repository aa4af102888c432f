//! The ladder: volumetric opponents in order of strength, each of which opens the next.

use anyhow::{Context, Result};
use twinwell_bot::Profile;
use twinwell_rules::Mode;

use crate::settings::{Level, RulesChoice};
use crate::{Seat, Setup, tr};

/// One opponent, who is beaten by winning one round.
#[derive(Clone, Copy, Debug)]
pub struct Rung {
    /// Also its name in the progress file.
    pub name: &'static str,
    preset: &'static str,
    level: Level,
    /// A longer look at each piece than its level takes, for those that meet a player's first rounds.
    look_ms: Option<u32>,
}

pub const LADDER: [Rung; 12] = [
    Rung::new("Pebble", "deep", Level::Beginner).slowed_to(4000),
    Rung::new("Acorn", "deep", Level::Beginner).slowed_to(2200),
    Rung::new("Brick", "shaft", Level::Beginner),
    Rung::new("Lantern", "deep", Level::Easy),
    Rung::new("Anvil", "shaft", Level::Easy),
    Rung::new("Quarry", "pit", Level::Easy),
    Rung::new("Piston", "deep", Level::Normal),
    Rung::new("Turbine", "shaft", Level::Normal),
    Rung::new("Glacier", "pit", Level::Normal),
    Rung::new("Comet", "deep", Level::Hard),
    Rung::new("Monolith", "pit", Level::Hard),
    Rung::new("Pulsar", "shaft", Level::Max),
];

impl Rung {
    const fn new(name: &'static str, preset: &'static str, level: Level) -> Self {
        Self {
            name,
            preset,
            level,
            look_ms: None,
        }
    }

    const fn slowed_to(self, look_ms: u32) -> Self {
        Self {
            look_ms: Some(look_ms),
            ..self
        }
    }

    /// Such as "deep · 3D 4 x 4 · easy".
    pub fn in_words(&self) -> String {
        let level = match self.look_ms {
            Some(_) => tr!("ladder-slow", level = self.level.in_words()),
            None => self.level.in_words(),
        };
        format!("{} · {level}", self.rules().in_words())
    }

    fn rules(&self) -> RulesChoice {
        RulesChoice::Preset(self.preset.into())
    }

    /// A person on the left, against this opponent.
    pub fn setup(&self, seed: u64) -> Result<Setup> {
        let rules = self.rules().preset().context("the ladder names an unknown preset")?;
        let profile = match self.look_ms {
            Some(look_ms) => Profile::from_toml(&format!("base = {:?}\nlook_ms = {look_ms}", self.level.name()))?,
            None => self.level.profile(),
        };
        let rival = Seat::Bot(self.name.into(), profile.into());
        Ok(Setup::new(rules, Mode::Versus, seed, [Seat::Human, rival]))
    }
}
