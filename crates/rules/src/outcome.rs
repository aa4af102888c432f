//! When a round of each mode is over, and who has won it.

use crate::{Game, Mode};

impl Mode {
    pub(crate) fn is_over(self, games: &[Game]) -> bool {
        let lost = |game: &Game| game.lost().is_some();
        match self {
            Self::Versus | Self::Items | Self::Survival => games.iter().any(lost),
            Self::Marathon => games.iter().all(lost),
            Self::Blitz => games.iter().all(|game| game.active().is_none()),
            Self::Sprint | Self::Dig => games.iter().all(lost) || games.iter().any(Game::has_finished),
        }
    }

    /// The winner of a round that is over. Alone, only finishing is a win.
    pub(crate) fn winner(self, games: &[Game]) -> Option<usize> {
        let merit = |game: &Game| match self {
            Self::Versus | Self::Items | Self::Survival => u64::from(game.lost().is_none()),
            Self::Marathon | Self::Blitz => game.score(),
            Self::Sprint | Self::Dig => u64::from(game.has_finished()),
        };
        match games {
            [first, second] if merit(first) > merit(second) => Some(0),
            [first, second] if merit(second) > merit(first) => Some(1),
            [only] if only.has_finished() => Some(0),
            _ => None,
        }
    }
}
