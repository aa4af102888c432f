//! Turning a chosen placement into key presses, at a human pace.

use std::cmp::Reverse;
use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use twinwell_rules::{Action, Game, Piece};

use crate::reach::Reach;
use crate::{greedy, items};

/// The look at a new piece before the first key. It is longer in a volumetric well, as a person's is.
const FLAT_THINK_MS: Range<u32> = 200..400;
const VOLUMETRIC_THINK_MS: Range<u32> = 450..850;
/// The time between keys.
const KEY_MS: Range<u32> = 70..130;

/// The way to one placement, good for as long as the stack stays as it is.
#[derive(Clone, Debug)]
struct Plan {
    well_changes: u32,
    /// Where the piece should land.
    target: Piece,
    /// The moves and turns still to press, last first.
    keys: Vec<Action>,
}

impl Plan {
    /// The best landing that keys can reach. Of equals, the nearest wins.
    fn choose(game: &Game, piece: Piece) -> Self {
        let well = game.well();
        let reach = Reach::search(game.rules(), well, piece);
        let landings = reach.pieces().map(|piece| well.landed(piece)).enumerate();
        let best = landings.min_by_key(|(_, landed)| Reverse(greedy::worth(well, landed)));
        let (index, target) = best.unwrap_or((0, piece));
        Self { well_changes: well.changes(), target, keys: reach.route_back(index) }
    }

    /// Whether the keys still lead to the target. Gravity or garbage may have spoilt them.
    fn still_works(&self, game: &Game, piece: Piece) -> bool {
        let well = game.well();
        let steered = self.keys.iter().rev().try_fold(piece, |piece, &key| game.rules().steer(well, piece, key));
        self.well_changes == well.changes()
            && steered.is_some_and(|piece| well.landed(piece).fills_same_cells(&self.target))
    }
}

/// A computer player. The same seed in the same game presses the same keys at the same times.
#[derive(Clone, Debug)]
pub struct Bot {
    pace: Xoshiro256PlusPlus,
    wakes_at_ms: u32,
    /// How many pieces had locked when the bot last took a look at a new one.
    looked_after: Option<u32>,
    plan: Option<Plan>,
}

impl Bot {
    /// A bot that tries each placement of the falling piece and takes the one that leaves the best stack.
    /// The seed varies only its pace.
    pub fn greedy(seed: u64) -> Self {
        Self { pace: Xoshiro256PlusPlus::seed_from_u64(seed), wakes_at_ms: 0, looked_after: None, plan: None }
    }

    /// When [`act`](Self::act) next has something to do; `u32::MAX` once its game has ended.
    pub fn wakes_at_ms(&self) -> u32 {
        self.wakes_at_ms
    }

    /// Looks at the game, and returns the key to tap in its next millisecond, if any.
    pub fn act(&mut self, game: &Game) -> Option<Action> {
        let Some(piece) = game.active() else {
            self.wakes_at_ms = u32::MAX;
            return None;
        };
        if game.time_ms() < self.wakes_at_ms {
            return None;
        }
        if self.looked_after.replace(game.pieces()) != Some(game.pieces()) {
            self.wait(game, if game.rules().is_flat() { FLAT_THINK_MS } else { VOLUMETRIC_THINK_MS });
            return None;
        }
        self.wait(game, KEY_MS);
        if items::worth_using(game) {
            return Some(Action::Item);
        }
        self.plan.take_if(|plan| !plan.still_works(game, piece));
        let plan = self.plan.get_or_insert_with(|| Plan::choose(game, piece));
        Some(plan.keys.pop().unwrap_or(Action::HardDrop))
    }

    fn wait(&mut self, game: &Game, range_ms: Range<u32>) {
        self.wakes_at_ms = game.time_ms() + range_ms.start + self.pace.next_u32() % (range_ms.end - range_ms.start);
    }
}
