//! A known way through a puzzle, as the place of each piece.

use twinwell_rules::{Event, Game, Match, Piece};

#[derive(Clone, Debug)]
pub struct Solution {
    steps: Vec<Step>,
}

#[derive(Clone, Debug)]
struct Step {
    /// The stack before it, as in `Well::filled`.
    stack: Vec<u128>,
    piece: Piece,
}

/// Where the falling piece is to go.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub piece: Piece,
    /// Whether the hold comes first.
    pub holds: bool,
}

impl Solution {
    /// Plays a round to `end_ms`, and notes where its first player puts each piece.
    pub(crate) fn played_in(round: &mut Match, end_ms: u32) -> Self {
        let mut steps = Vec::new();
        let mut stack = round.games()[0].well().filled().to_vec();
        for time_ms in 0..=end_ms {
            for (player, event) in round.advance_to(time_ms) {
                if let (0, Event::Locked(piece)) = (player, event) {
                    steps.push(Step { stack, piece });
                    stack = round.games()[0].well().filled().to_vec();
                }
            }
        }
        Self { steps }
    }

    /// `None` unless the game stands as it did at some step of the solution.
    pub fn target(&self, game: &Game) -> Option<Target> {
        let falling = game.active()?;
        let step = self.steps.get(game.pieces() as usize)?;
        if step.stack != game.well().filled() {
            return None;
        }
        Some(Target {
            piece: step.piece,
            holds: step.piece.kind() != falling.kind(),
        })
    }
}
