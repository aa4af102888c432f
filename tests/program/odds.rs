//! How hard a puzzle is: the chance that a tidy player who never looks ahead solves it.
//!
//! That player picks at random among the drops that cover no gap and stay within the layers that are still to clear.

use std::collections::{BTreeSet, HashMap};

use twinwell_rules::{Action, Kind, Rules};

/// Cells as `[x, y, z]`, sorted, with the least of each axis at 0.
pub type Pose = Vec<[i32; 3]>;

/// Each distinct pose of a kind.
pub fn poses(kind: Kind) -> BTreeSet<Pose> {
    let rules = Rules::preset("pit").unwrap();
    let well = rules.empty_well();
    let mut found = BTreeSet::new();
    let mut pieces = vec![rules.spawn(kind)];
    let mut next = 0;
    while let Some(&piece) = pieces.get(next) {
        let (low, _) = piece.bounds();
        let mut pose = piece.shifted(low.map(|at| -at)).cells().to_vec();
        pose.sort_unstable();
        found.insert(pose);
        for turn in [Action::Cw, Action::XCw, Action::YCw] {
            let turned = rules.steer(&well, piece, turn).unwrap();
            if !pieces.iter().any(|known| known.cells() == turned.cells()) {
                pieces.push(turned);
            }
        }
        next += 1;
    }
    found
}

pub struct Odds {
    /// The floor is square.
    side: i32,
    queue: Vec<BTreeSet<Pose>>,
    known: HashMap<(usize, Vec<u128>), f64>,
}

impl Odds {
    /// `stack` is as in `Well::filled`, with a word for each layer that is to be cleared.
    pub fn of(side: i32, stack: &[u128], queue: &[Kind]) -> f64 {
        let mut odds = Self {
            side,
            queue: queue.iter().map(|&kind| poses(kind)).collect(),
            known: HashMap::new(),
        };
        odds.with(0, stack.to_vec())
    }

    fn with(&mut self, piece: usize, stack: Vec<u128>) -> f64 {
        if piece == self.queue.len() {
            return if stack.is_empty() { 1.0 } else { 0.0 };
        }
        let key = (piece, stack);
        if let Some(&chance) = self.known.get(&key) {
            return chance;
        }
        let mut outcomes = Vec::new();
        for pose in &self.queue[piece] {
            for column in 0..self.side * self.side {
                outcomes.extend(self.dropped(&key.1, pose, column % self.side, column / self.side));
            }
        }
        let share = 1.0 / outcomes.len() as f64;
        let mut chance = 0.0;
        for outcome in outcomes {
            chance += share * self.with(piece + 1, outcome);
        }
        self.known.insert(key, chance);
        chance
    }

    /// The stack after a tidy drop and its clears; `None` if the drop is not tidy.
    fn dropped(&self, stack: &[u128], pose: &Pose, left: i32, back: i32) -> Option<Vec<u128>> {
        let mut after = stack.to_vec();
        let mut lift = None;
        // Within a column the cells are in order of height, so each must come to lie on the top of its column.
        for &[x, y, z] in pose {
            if left + x >= self.side || back + z >= self.side {
                return None;
            }
            let bit = 1 << ((back + z) * self.side + left + x);
            let top = after.iter().rposition(|layer| layer & bit != 0).map_or(0, |y| y + 1);
            if *lift.get_or_insert(top as i32 - y) != top as i32 - y {
                return None;
            }
            *after.get_mut(top)? |= bit;
        }
        let full = (1 << (self.side * self.side)) - 1;
        after.retain(|&layer| layer != full);
        Some(after)
    }
}
