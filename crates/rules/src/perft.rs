//! Counting placements, to check moves and kicks against published numbers.

use std::collections::HashMap;

use crate::{Action, Kind, Piece, Rules, Well};

/// Stacks whose count is remembered, at most. This bounds the memory of a long queue.
const REMEMBERED: usize = 1 << 19;

/// The air kept over the stack when a search starts low: no turn reaches more than three rows below a piece.
const CLEARANCE: i32 = 3;

/// The counts already made, by the length of the queue and the layers of the stack.
type KnownCounts = HashMap<(usize, Vec<u128>), u128>;

impl Rules {
    /// Counts the sequences of resting placements for a queue.
    ///
    /// A piece may move, fall a row and make quarter turns without limit. There is no flip, hold or lock-out.
    /// Placements on the same cells count once, and lines clear between pieces.
    pub fn perft(&self, well: &Well, queue: &[Kind]) -> u128 {
        self.count_placements(well, queue, &mut HashMap::new())
    }

    fn count_placements(&self, well: &Well, queue: &[Kind], known: &mut KnownCounts) -> u128 {
        let Some((&kind, rest)) = queue.split_first() else {
            return 1;
        };
        let key = (queue.len(), well.filled().to_vec());
        if let Some(&count) = known.get(&key) {
            return count;
        }
        let mut count = 0_u128;
        for piece in self.placements(well, kind) {
            let sequences = if rest.is_empty() {
                1
            } else {
                let mut after = well.clone();
                after.lock(&piece);
                after.clear();
                self.count_placements(&after, rest, known)
            };
            count = count.saturating_add(sequences);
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
        // A kick of the ruleset's own may reach further.
        let skipped = if self.kick_table.is_empty() { open_air } else { 0 };
        let first = self.spawn(kind).shifted([0, -skipped, 0]);
        if !well.fits(&first) {
            return Vec::new();
        }
        let actions: &[Action] = if self.is_flat() {
            &[Left, Right, Cw, Ccw]
        } else {
            &[Left, Right, Back, Front, Cw, Ccw, XCw, XCcw, YCw, YCcw]
        };
        let mut frontier = vec![first];
        let mut seen = Seen::default();
        let mut resting: Vec<Piece> = Vec::new();
        while let Some(piece) = frontier.pop() {
            for &action in actions {
                if let Some(moved) = self.steer(well, piece, action)
                    && seen.insert(well, &moved)
                {
                    frontier.push(moved);
                }
            }
            if !well.supports(&piece) {
                let fallen = piece.shifted([0, -1, 0]);
                if seen.insert(well, &fallen) {
                    frontier.push(fallen);
                }
            } else if !resting.iter().any(|known| known.fills_same_cells(&piece)) {
                resting.push(piece);
            }
        }
        resting
    }
}

/// The places that a search has met.
#[derive(Default)]
struct Seen {
    poses: Vec<SeenPose>,
}

struct SeenPose {
    /// The offsets of its cubes from the first, as one number.
    code: i32,
    /// The cells that its first cube has been in, as in [`Well::filled`].
    layers: [u128; 64],
}

impl Seen {
    /// Notes a piece, and returns whether it is new.
    fn insert(&mut self, well: &Well, piece: &Piece) -> bool {
        let [x, y, z] = piece.cells[0];
        let mut code = 0;
        for cell in piece.cells() {
            code = code * 512 + (cell[0] - x) * 64 + (cell[1] - y) * 8 + (cell[2] - z);
        }
        let index = match self.poses.iter().position(|pose| pose.code == code) {
            Some(index) => index,
            None => {
                self.poses.push(SeenPose { code, layers: [0; 64] });
                self.poses.len() - 1
            }
        };
        let layer = &mut self.poses[index].layers[y as usize];
        let bit = 1 << (z * well.width() + x);
        let is_new = *layer & bit == 0;
        *layer |= bit;
        is_new
    }
}
