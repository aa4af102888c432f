//! What chooses a placement: the greedy rule, the search, or an outside program.

use twinwell_rules::{Piece, Spin};

use crate::observation::Observation;

/// Where a bot wants a piece to lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-workers", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Placement {
    /// Whether the hold comes first, so that `piece` is the one that it brings.
    pub holds: bool,
    /// The piece at rest.
    pub piece: Piece,
    /// The spin that it makes there.
    pub spin: Option<Spin>,
}

/// Why an outside bot cannot go on. It reads as the rest of a sentence about the bot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "internal-workers", derive(serde::Serialize, serde::Deserialize))]
#[error("{0}")]
pub struct Forfeit(pub(crate) String);

/// Placements, best first. The route follower takes the first that keys can still reach.
pub(crate) type Plan = Result<Vec<Placement>, Forfeit>;

/// Chooses where the falling piece should go.
pub(crate) trait Planner: Send {
    fn plan(&mut self, observation: &Observation) -> Plan;

    /// The profile and the seed from which a worker can make the same planner, if it is a search.
    #[cfg(feature = "internal-workers")]
    fn recipe(&self) -> Option<(crate::Profile, u64)> {
        None
    }
}
