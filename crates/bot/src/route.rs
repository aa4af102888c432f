//! Turning a plan into keys, and finding another route when gravity spoils the first.

use twinwell_rules::{Action, Game};

use crate::gravity::{Falling, Gravity, Step, room_below};
use crate::greedy;
use crate::planner::Placement;
use crate::reach::{Drops, Landing, Reach};

/// Steers one piece to a placement. It is good for as long as the stack stays as it is.
#[derive(Debug)]
pub(crate) struct RouteFollower {
    /// Best first.
    wanted: Vec<Placement>,
    drops: Drops,
    target: Option<Landing>,
    /// The steps still to take, last first.
    steps: Vec<Step>,
}

impl RouteFollower {
    pub fn new(wanted: Vec<Placement>, drops: Drops) -> Self {
        Self {
            wanted,
            drops,
            target: None,
            steps: Vec::new(),
        }
    }

    /// The next key. With `slips`, a hard drop comes one move too early, as a person's does.
    pub fn next_key(&mut self, game: &Game, gravity: Gravity, slips: bool) -> Option<Action> {
        let falling = Falling::of(game)?;
        if self.wanted.first().is_some_and(|best| best.holds) && game.may_hold() {
            self.wanted.retain(|placement| placement.holds);
            return Some(Action::Hold);
        }
        let has_landed = game.active() == game.ghost();
        if has_landed && self.steps.last() == Some(&Step::Sink) {
            self.steps.pop();
        }
        if !self.route_still_works(game, gravity, falling) {
            self.find_route(game, gravity, falling);
        }
        let key = match self.steps[..] {
            [] => Action::HardDrop,
            [Step::Tap(last)] if slips && last.step().is_some() => Action::HardDrop,
            [.., Step::Sink] => Action::SoftDrop,
            [.., Step::Tap(action)] => {
                self.steps.pop();
                action
            }
        };
        Some(key)
    }

    /// Whether the soft drop that has just been tapped needs another tap, which then follows at once, as if it were held.
    pub fn is_sinking(&self, game: &Game) -> bool {
        let Some(piece) = game.active() else { return false };
        self.steps.last() == Some(&Step::Sink)
            && game.handling().soft_drop_factor > 0
            && room_below(game.well(), piece) > 1
    }

    fn route_still_works(&self, game: &Game, gravity: Gravity, mut falling: Falling) -> bool {
        let Some(target) = self.target else { return false };
        for &step in self.steps.iter().rev() {
            match gravity.step(game.rules(), game.well(), falling, step) {
                Some(moved) => falling = moved,
                None => return false,
            }
        }
        let (piece, spin) = falling.dropped(game.well());
        // With no step left, the turn that makes the spin has been made, and `falling` does not know of it.
        piece == target.piece && (self.steps.is_empty() || spin == target.spin)
    }

    /// Goes for the best placement that is still in reach. With none, the greedy rule picks one.
    fn find_route(&mut self, game: &Game, gravity: Gravity, falling: Falling) {
        let mut reach = Reach::new(game.rules(), game.well(), gravity, falling, self.drops);
        if let Some(landing) = self.choose_landing(game, &mut reach) {
            self.target = Some(landing);
            self.steps = reach.route_back(&landing);
        }
    }

    fn choose_landing(&self, game: &Game, reach: &mut Reach) -> Option<Landing> {
        let mut others = Vec::new();
        for landing in reach {
            if self.wanted.first().is_some_and(|best| is_exactly(best, &landing)) {
                return Some(landing);
            }
            others.push(landing);
        }
        others
            .into_iter()
            .min_by_key(|landing| (self.rank(landing), -greedy::worth(game.well(), &landing.piece)))
    }

    /// Lower is better: first the wanted placements, then their cells with another spin, and last all the rest.
    fn rank(&self, landing: &Landing) -> usize {
        if let Some(rank) = self.wanted.iter().position(|wanted| is_exactly(wanted, landing)) {
            return rank;
        }
        let has_same_cells = |wanted: &Placement| wanted.piece.fills_same_cells(&landing.piece);
        match self.wanted.iter().position(has_same_cells) {
            Some(rank) => self.wanted.len() + rank,
            None => usize::MAX,
        }
    }
}

fn is_exactly(wanted: &Placement, landing: &Landing) -> bool {
    wanted.piece.fills_same_cells(&landing.piece) && wanted.spin == landing.spin
}
