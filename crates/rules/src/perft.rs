//! Counting placements, to check moves and kicks against published numbers.

use std::collections::HashMap;

use crate::{Action, Kind, Piece, Rules, Well};

/// Stacks whose count is remembered, at most. This bounds the memory of a long queue.
const REMEMBERED: usize = 1 << 19;

/// The air kept over the stack when a search starts low: no turn reaches more than three rows below a piece.
const CLEARANCE: i32 = 3;

impl Rules {
    /// Counts the sequences of resting placements for a queue.
    ///
    /// A piece may move, fall a row and make quarter turns without limit. There is no flip, hold or lock-out.
    /// Placements on the same cells count once, and lines clear between pieces.
    pub fn perft(&self, well: &Well, queue: &[Kind]) -> u128 {
        self.count_placements(well, queue, &mut HashMap::new())
    }

    fn count_placements(&self, well: &Well, queue: &[Kind], known: &mut HashMap<(usize, Vec<u128>), u128>) -> u128 {
        let Some((&kind, rest)) = queue.split_first() else {
            return 1;
        };
        let key = (queue.len(), well.filled().to_vec());
        if let Some(&count) = known.get(&key) {
            return count;
        }
        let mut count = 0_u128;
        for piece in self.placements(well, kind) {
            count = count.saturating_add(if rest.is_empty() {
                1
            } else {
                let mut after = well.clone();
                after.lock(&piece);
                after.clear();
                self.count_placements(&after, rest, known)
            });
        }
        if known.len() < REMEMBERED {
            known.insert(key, count);
        }
        count
    }

    fn placements(&self, well: &Well, kind: Kind) -> Vec<Piece> {
        use Action::*;
        // Every row of open air offers the same poses, so the search skips down to the last few.
        let open_air = (well.height() - well.filled().len() as i32 - CLEARANCE).max(0);
        let first = self.spawn(kind).shifted([0, -open_air, 0]);
        let mut frontier = Vec::from_iter(well.fits(&first).then_some(first));
        let mut seen = Seen::default();
        let mut resting: Vec<Piece> = Vec::new();
        let actions: &[Action] = match self.is_flat() {
            true => &[Left, Right, Cw, Ccw],
            false => &[Left, Right, Back, Front, Cw, Ccw, XCw, XCcw, YCw, YCcw],
        };
        while let Some(piece) = frontier.pop() {
            let fallen = (!well.supports(&piece)).then(|| piece.shifted([0, -1, 0]));
            if fallen.is_none() && !resting.iter().any(|known| known.fills_same_cells(&piece)) {
                resting.push(piece);
            }
            let moves = actions
                .iter()
                .filter_map(|&action| self.steer(well, piece, action))
                .chain(fallen);
            frontier.extend(moves.filter(|moved| seen.insert(well, moved)));
        }
        resting
    }
}

/// The poses that a search has met, each with the cells that its first cube has been in, as in [`Well::filled`].
#[derive(Default)]
struct Seen(Vec<(i32, [u128; 64])>);

impl Seen {
    /// Whether the piece is new.
    fn insert(&mut self, well: &Well, piece: &Piece) -> bool {
        let [x, y, z] = piece.cells[0];
        let pose = piece.cells().iter().fold(0, |pose, cell| {
            pose * 512 + (cell[0] - x) * 64 + (cell[1] - y) * 8 + cell[2] - z
        });
        let index = self.0.iter().position(|known| known.0 == pose).unwrap_or_else(|| {
            self.0.push((pose, [0; 64]));
            self.0.len() - 1
        });
        let (layer, bit) = (&mut self.0[index].1[y as usize], 1 << (z * well.width() + x));
        std::mem::replace(layer, *layer | bit) & bit == 0
    }
}
