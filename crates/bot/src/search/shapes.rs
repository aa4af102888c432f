//! The poses of each kind of piece, and the turns between them, learnt from the rules.

use twinwell_rules::{Action, Kind, Piece, Rules};

/// A piece's place is that of the least corner of the box round it.
#[derive(Clone, Debug)]
pub(super) struct Pose {
    /// Each cube's column and layer from that corner. A piece of three repeats its first.
    pub cubes: [(usize, u32); 4],
    /// Its width and depth, less one.
    pub extent: (usize, usize),
    /// The first pose that fills the same cells.
    pub twin: usize,
    /// Only in a flat well.
    pub turns: Vec<Turn>,
}

#[derive(Clone, Debug)]
pub(super) struct Turn {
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
    pub fn new(rules: &Rules, kind: Kind, turns: &[Action]) -> Self {
        let (well, flat) = (rules.empty_well(), rules.is_flat());
        // In a volumetric well the search slides pieces but does not turn them, so alike poses need not be told apart.
        let is_same = |a: Piece, b: Piece| {
            if flat {
                cornered(a).cells() == cornered(b).cells()
            } else {
                cornered(a).fills_same_cells(&cornered(b))
            }
        };
        let (mut pieces, mut poses) = (vec![rules.spawn(kind)], Vec::new());
        while let Some(&piece) = pieces.get(poses.len()) {
            let (low, mut pose_turns) = (piece.bounds().0, Vec::new());
            for &action in turns.iter().filter(|&&action| rules.turn_for(action) == Some(action)) {
                let tried = rules.kicks(&well, piece, action);
                let to = pieces
                    .iter()
                    .position(|&known| is_same(known, tried[0]))
                    .unwrap_or(pieces.len());
                pieces.extend((to == pieces.len()).then_some(tried[0]));
                let kicks = tried
                    .iter()
                    .map(|kicked| kicked.bounds().0)
                    .map(|at| (at[0] - low[0], at[1] - low[1]))
                    .collect();
                pose_turns.extend(flat.then_some(Turn {
                    to,
                    kicks,
                    is_quarter: action != Action::Flip,
                }));
            }
            let piece = cornered(piece);
            let cube = |index: usize| piece.cells()[index % piece.cells().len()];
            poses.push(Pose {
                cubes: [0, 1, 2, 3]
                    .map(cube)
                    .map(|[x, y, z]| ((z * well.width() + x) as usize, y as u32)),
                extent: (piece.bounds().1[0] as usize, piece.bounds().1[2] as usize),
                twin: pieces
                    .iter()
                    .position(|&known| cornered(known).fills_same_cells(&piece))
                    .unwrap_or(0),
                turns: pose_turns,
            });
        }
        Self {
            kind,
            poses,
            spawn_column: pieces[0].bounds().0[0].max(0) as usize,
        }
    }
}

fn cornered(piece: Piece) -> Piece {
    piece.shifted(piece.bounds().0.map(|at| -at))
}
