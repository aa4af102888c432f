//! Where moves and turns can take a piece, and by which keys.

use std::collections::HashSet;

use twinwell_rules::Action::{self, *};
use twinwell_rules::{Piece, Rules, Well};

/// Turns come first, so that of two routes of one length, the one that turns while there is room is kept.
const KEYS: [Action; 11] = [Cw, Ccw, Flip, XCw, XCcw, YCw, YCcw, Left, Right, Back, Front];

/// Every place that a piece can be steered to without falling, nearest first.
pub(crate) struct Reach {
    /// A piece, with the index of the one before it and the key between them.
    places: Vec<(Piece, Option<(usize, Action)>)>,
}

impl Reach {
    pub fn search(rules: &Rules, well: &Well, from: Piece) -> Self {
        let keys = KEYS.into_iter().filter(|&key| key.step().is_some() || rules.turn_for(key) == Some(key));
        let keys: Vec<Action> = keys.collect();
        let mut places = vec![(from, None)];
        let mut seen = HashSet::from([identity(&from)]);
        let mut next = 0;
        while let Some(&(piece, _)) = places.get(next) {
            for &key in &keys {
                let moved = rules.steer(well, piece, key).filter(|moved| seen.insert(identity(moved)));
                places.extend(moved.map(|moved| (moved, Some((next, key)))));
            }
            next += 1;
        }
        Self { places }
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece> + '_ {
        self.places.iter().map(|&(piece, _)| piece)
    }

    /// The keys that lead to the piece with this index, last first.
    pub fn route_back(&self, index: usize) -> Vec<Action> {
        let steps = std::iter::successors(self.places[index].1, |&(before, _)| self.places[before].1);
        steps.map(|(_, key)| key).collect()
    }
}

/// A piece's cells, in order, as one word.
fn identity(piece: &Piece) -> u64 {
    piece.cells().iter().fold(0, |word, &[x, y, z]| word << 16 | (y << 8 | z << 4 | x) as u64)
}
