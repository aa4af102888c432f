//! Turning advice into keys, and finding another way when gravity spoils the first.

use twinwell_rules::{Action, Game, Piece, Spin};

use crate::gravity::{Falling, Gravity, Step};
use crate::mind::Placement;
use crate::reach::{Drops, Landing, Reach};

/// The way to one placement, good for as long as the stack stays as it is.
#[derive(Debug)]
pub(crate) struct Hands {
    advice: Vec<Placement>,
    drops: Drops,
    target: Option<(Piece, Option<Spin>)>,
    /// The steps still to take, last first.
    steps: Vec<Step>,
}

impl Hands {
    pub fn new(advice: Vec<Placement>, drops: Drops) -> Self {
        Self {
            advice,
            drops,
            target: None,
            steps: Vec::new(),
        }
    }

    /// The next key. With `slips`, a hard drop comes one move too early, as a person's does.
    pub fn next_key(&mut self, game: &Game, gravity: Gravity, slips: bool) -> Option<Action> {
        let falling = Falling::of(game)?;
        if self.advice.first().is_some_and(|best| best.holds) && game.may_hold() {
            self.advice.retain(|placement| placement.holds);
            return Some(Action::Hold);
        }
        self.steps
            .pop_if(|step| *step == Step::Sink && game.active() == game.ghost());
        if !self.still_works(game, gravity, falling) {
            self.find_a_way(game, gravity, falling);
        }
        Some(match self.steps[..] {
            [] => Action::HardDrop,
            [Step::Tap(last)] if slips && last.step().is_some() => Action::HardDrop,
            [.., Step::Sink] => Action::SoftDrop,
            [.., Step::Tap(action)] => {
                self.steps.pop();
                action
            }
        })
    }

    /// Whether the soft drop that has just been tapped needs another tap, which then follows at once, as if it were held.
    pub fn is_sinking(&self, game: &Game) -> bool {
        let room = game
            .active()
            .zip(game.ghost())
            .map_or(0, |(piece, ghost)| piece.cells()[0][1] - ghost.cells()[0][1]);
        self.steps.last() == Some(&Step::Sink) && game.handling().soft_drop_factor > 0 && room > 1
    }

    fn still_works(&self, game: &Game, gravity: Gravity, falling: Falling) -> bool {
        let step = |falling, &step| gravity.step(game.rules(), game.well(), falling, step);
        let end = self
            .steps
            .iter()
            .rev()
            .try_fold(falling, step)
            .map(|end| end.dropped(game.well()));
        // With no step left, the turn that makes the spin has been made, and `falling` does not know of it.
        end.zip(self.target)
            .is_some_and(|(end, target)| end.0 == target.0 && (self.steps.is_empty() || end.1 == target.1))
    }

    /// Goes for the best placement that is still in reach. With none, the greedy rule picks one.
    fn find_a_way(&mut self, game: &Game, gravity: Gravity, falling: Falling) {
        let rank = |landing: &Landing| {
            let is_there = |wanted: &Placement| wanted.piece.fills_same_cells(&landing.piece);
            let exact = self
                .advice
                .iter()
                .position(|wanted| is_there(wanted) && wanted.spin == landing.spin);
            exact.or_else(|| {
                self.advice
                    .iter()
                    .position(is_there)
                    .map(|rank| rank + self.advice.len())
            })
        };
        let mut reach = Reach::new(game.rules(), game.well(), gravity, falling, self.drops);
        let mut landings = Vec::new();
        let is_best = |landing: &Landing| {
            landings.push(*landing);
            self.advice
                .first()
                .is_some_and(|best| best.piece.fills_same_cells(&landing.piece) && best.spin == landing.spin)
        };
        let merit = |landing: &Landing| {
            (
                rank(landing).unwrap_or(usize::MAX),
                -crate::greedy::worth(game.well(), &landing.piece),
            )
        };
        if let Some(landing) = reach.find(is_best).or_else(|| landings.into_iter().min_by_key(merit)) {
            (self.target, self.steps) = (Some((landing.piece, landing.spin)), reach.route_back(&landing));
        }
    }
}
