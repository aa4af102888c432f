//! What a round is played for.

use crate::Error;

/// What a round is played for. Where no attacks are sent, they are still counted, and still cancel pending garbage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Mode {
    /// Clears attack the rival, until one player is left.
    Versus,
    /// No attacks. When everyone has lost, the higher score wins.
    Marathon,
    /// No attacks. The first to clear the ruleset's sprint distance wins.
    Sprint,
    /// No attacks, but garbage arrives by itself, ever faster, until a player loses.
    Survival,
    /// Versus, with items.
    Items,
    /// No attacks. The first to clear the ruleset's number of messy rows wins.
    Dig,
    /// No attacks. When the ruleset's time is up, the higher score wins.
    Blitz,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Mode] = &[
        Mode::Versus,
        Mode::Marathon,
        Mode::Sprint,
        Mode::Survival,
        Mode::Items,
        Mode::Dig,
        Mode::Blitz,
    ];

    /// The mode's name in a replay and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Versus => "versus",
            Self::Marathon => "marathon",
            Self::Sprint => "sprint",
            Self::Survival => "survival",
            Self::Items => "items",
            Self::Dig => "dig",
            Self::Blitz => "blitz",
        }
    }

    /// Whether the players attack each other, so that the mode needs two.
    pub fn is_duel(self) -> bool {
        matches!(self, Self::Versus | Self::Items)
    }

    /// Whether the first to finish wins, so that time is what counts.
    pub fn is_race(self) -> bool {
        matches!(self, Self::Sprint | Self::Dig)
    }

    pub(crate) fn check_players(self, players: usize) -> Result<(), Error> {
        match players {
            1 if self.is_duel() => {
                let problem = format!(
                    "{} needs two players; alone, use marathon, sprint, survival, dig or blitz",
                    self.name()
                );
                Err(Error::new("mode", problem))
            }
            1 | 2 => Ok(()),
            _ => Err(Error::new("players", format!("has {players} entries; use one or two"))),
        }
    }
}
