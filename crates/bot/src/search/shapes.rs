//! The poses of each kind of piece, and the turns between them, learnt from the rules.

use twinwell_rules::{Action, Kind, Piece, Rules};

/// A piece's place is that of the least corner of the box round it.
#[derive(Clone, Debug)]
pub(super) struct Pose {
    /// Each cube's column and layer from that corner. A piece of three repeats its first.
    pub cubes: [(usize, u32); 4],
    /// Its width, less one.
    pub extent_x: usize,
    /// Its depth, less one.
    pub extent_z: usize,
    /// The first pose that fills the same cells.
    pub twin: usize,
    /// Only in a flat well.
    pub turns: Vec<Turn>,
}

#[derive(Clone, Debug)]
pub(super) struct Turn {
    /// The index of the pose that it ends in.
    pub to: usize,
    /// The corner's shifts in x and y, in the order in which they are tried.
    pub kicks: Vec<(i32, i32)>,
    pub is_quarter: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Shape {
    pub kind: Kind,
    /// The first is the spawn pose.
    pub poses: Vec<Pose>,
    pub spawn_column: usize,
}

impl Shape {
    /// Finds every pose that these turns lead to from the spawn.
    pub fn new(rules: &Rules, kind: Kind, actions: &[Action]) -> Self {
        let well = rules.empty_well();
        // A piece in each pose found so far. Those beyond `poses` have yet to be turned.
        let mut pieces = vec![rules.spawn(kind)];
        let mut poses = Vec::new();
        while let Some(&piece) = pieces.get(poses.len()) {
            let mut turns = Vec::new();
            for &action in actions {
                if rules.turn_for(action) != Some(action) {
                    continue;
                }
                let tried = rules.kicks(&well, piece, action);
                let to = match pieces.iter().position(|&known| is_same_pose(rules, known, tried[0])) {
                    Some(index) => index,
                    None => {
                        pieces.push(tried[0]);
                        pieces.len() - 1
                    }
                };
                if rules.is_flat() {
                    turns.push(Turn {
                        to,
                        kicks: tried.iter().map(|&kicked| corner_shift(piece, kicked)).collect(),
                        is_quarter: action != Action::Flip,
                    });
                }
            }
            poses.push(Pose::new(piece, &pieces, well.width(), turns));
        }
        let [spawn_x, _, _] = corner(pieces[0]);
        Self {
            kind,
            poses,
            spawn_column: spawn_x.max(0) as usize,
        }
    }
}

impl Pose {
    fn new(piece: Piece, known: &[Piece], well_width: i32, turns: Vec<Turn>) -> Self {
        let piece = at_origin(piece);
        let cubes = std::array::from_fn(|index| {
            let [x, y, z] = piece.cells()[index % piece.cells().len()];
            ((z * well_width + x) as usize, y as u32)
        });
        let (_, [high_x, _, high_z]) = piece.bounds();
        let twin = known
            .iter()
            .position(|&other| at_origin(other).fills_same_cells(&piece));
        Self {
            cubes,
            extent_x: high_x as usize,
            extent_z: high_z as usize,
            twin: twin.unwrap_or(0),
            turns,
        }
    }
}

/// In a volumetric well the search slides pieces but does not turn them, so poses on the same cells count as one.
fn is_same_pose(rules: &Rules, a: Piece, b: Piece) -> bool {
    if rules.is_flat() {
        at_origin(a).cells() == at_origin(b).cells()
    } else {
        at_origin(a).fills_same_cells(&at_origin(b))
    }
}

/// The least corner of the box round a piece.
fn corner(piece: Piece) -> [i32; 3] {
    let (low, _) = piece.bounds();
    low
}

fn corner_shift(from: Piece, to: Piece) -> (i32, i32) {
    let [from_x, from_y, _] = corner(from);
    let [to_x, to_y, _] = corner(to);
    (to_x - from_x, to_y - from_y)
}

fn at_origin(piece: Piece) -> Piece {
    piece.shifted(corner(piece).map(|at| -at))
}
