//! What a player begins a round with.

use super::Game;
use crate::{Error, Handling, Kind, Piece, Rules, Well};

/// What a player begins a round with.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Start {
    /// The cubes already in the well.
    pub well: Well,
    /// Pieces dealt before the seeded ones.
    pub queue: Vec<Kind>,
    /// The piece already in the hold.
    pub hold: Option<Kind>,
    /// The player's key timing.
    pub handling: Handling,
    /// The share of the player's work that does not count, up to [`MOST_HANDICAP_PERCENT`](Self::MOST_HANDICAP_PERCENT).
    /// It shrinks their attacks and score, lengthens their sprint or dig, and shortens survival's waits.
    pub handicap_percent: u32,
}

impl Start {
    /// The greatest handicap.
    pub const MOST_HANDICAP_PERCENT: u32 = 90;

    /// An empty well, seeded pieces and the default handling.
    pub fn new(rules: &Rules) -> Self {
        Self {
            well: rules.empty_well(),
            queue: Vec::new(),
            hold: None,
            handling: rules.handling(),
            handicap_percent: 0,
        }
    }

    /// The same start with these pieces dealt first.
    pub fn with_queue(self, queue: Vec<Kind>) -> Self {
        Self { queue, ..self }
    }

    pub(super) fn check(&self, rules: &Rules) -> Result<(), Error> {
        self.handling.check()?;
        for &kind in Kind::ALL {
            if self.queue.contains(&kind) {
                rules.check_fit("queue", kind)?;
            }
        }
        if let Some(kind) = self.hold {
            if !rules.hold {
                return Err(Error::new(
                    "hold",
                    "is given, but these rules have no hold; leave it out",
                ));
            }
            rules.check_fit("hold", kind)?;
        }
        if self.handicap_percent > Self::MOST_HANDICAP_PERCENT {
            let problem = format!("is {}; use 0 to {}", self.handicap_percent, Self::MOST_HANDICAP_PERCENT);
            return Err(Error::new("handicap_percent", problem));
        }
        let size = [self.well.width(), self.well.height(), self.well.depth()];
        if size != [rules.width as i32, rules.height as i32, rules.depth as i32] {
            return Err(Error::new("board", "was made for a well of another size"));
        }
        Ok(())
    }
}

impl Game {
    /// A start from which a new round goes on as this game would: its stack, its hold, and a queue from the falling
    /// piece to the end of the bag that the previews reach. That is more than the player can see.
    pub fn as_start(&self) -> Start {
        let mut queue: Vec<Kind> = self.active().iter().map(Piece::kind).collect();
        queue.extend(self.dealer.decided_kinds());
        Start {
            well: self.well.clone(),
            queue,
            hold: self.held.as_ref().map(Piece::kind),
            handling: self.handling,
            handicap_percent: self.handicap_percent,
        }
    }
}
