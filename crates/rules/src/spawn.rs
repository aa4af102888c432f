//! The shapes of the pieces, and where they appear.

use crate::ruleset::{Deal, Turning};
use crate::{Action, Kind, Piece, Rules};

/// A kind's spawn shape in its SRS box, top row first. The three solid kinds are a V with one cube stacked on it.
fn drawing(kind: Kind) -> &'static str {
    match kind {
        Kind::I => "..../####/..../....",
        Kind::O => "##/##",
        Kind::T => ".#./###/...",
        Kind::S => ".##/##./...",
        Kind::Z => "##./.##/...",
        Kind::J => "#../###/...",
        Kind::L => "..#/###/...",
        Kind::R => ".../###/...",
        Kind::V | Kind::Y | Kind::P | Kind::Q => "##/#.",
    }
}

/// The cube that a solid kind stacks on its V.
pub(crate) fn stacked_cube(kind: Kind) -> Option<[i32; 3]> {
    match kind {
        Kind::Y => Some([0, 1, 0]),
        Kind::P => Some([1, 1, 0]),
        Kind::Q => Some([0, 1, 1]),
        _ => None,
    }
}

impl Rules {
    /// A piece of this kind in its spawn pose: centred, with its lowest cells just over the rim.
    pub fn spawn(&self, kind: Kind) -> Piece {
        let rows = || (0..).zip(drawing(kind).split('/'));
        let filled = rows().flat_map(|(row, text)| text.match_indices('#').map(move |(x, _)| (x as i32, row)));
        let lay = |(x, row): (i32, i32)| if self.is_flat() { [x, -row, 0] } else { [x, 0, row] };
        let mut piece = Piece {
            kind,
            cells: [[0; 3]; 4],
            len: 0,
            double_centre: [0; 2],
            orientation: 0,
            item: None,
        };
        for cell in filled.map(lay).chain(stacked_cube(kind)) {
            piece.cells[usize::from(piece.len)] = cell;
            piece.len += 1;
        }
        let last = rows().count() as i32 - 1;
        piece.double_centre = match self.turning {
            // A three-wide shape's top row is row 1 of the larger box, and its left column is column 0.
            Turning::Box if last == 2 => [3, -1],
            _ => [last, -last],
        };
        if !self.is_flat() {
            let pivot = nearest_to_centre_of_mass(piece.cells());
            piece.cells.swap(0, pivot);
        }
        self.over_the_rim(piece)
    }

    /// The layers over the rim that a piece can reach as it spawns and turns there, without kicks.
    pub fn spawn_room(&self) -> i32 {
        let turns = [Action::Cw, Action::Ccw, Action::XCw, Action::XCcw];
        let reach = |piece: Piece| {
            let turned = turns
                .into_iter()
                .filter_map(|turn| self.turn_for(turn))
                .flat_map(|turn| {
                    std::iter::successors(Some(piece), move |&piece| Some(self.rotated(piece, turn))).take(4)
                });
            turned.map(|piece| piece.bounds().1[1] + 1 - self.height as i32).max()
        };
        self.stock().into_iter().filter_map(reach).max().unwrap_or(0)
    }

    /// Everything that the seed can deal, each in its spawn pose.
    pub(crate) fn stock(&self) -> Vec<Piece> {
        let (kinds, well) = (self.pieces.iter(), self.empty_well());
        match self.deal {
            Deal::Bag | Deal::Uniform => kinds.map(|&kind| self.spawn(kind)).collect(),
            Deal::Poses => kinds
                .flat_map(|&kind| self.poses(kind))
                .filter(|pose| well.fits(pose))
                .collect(),
        }
    }

    /// Each distinct pose of a kind, over the rim, starting with its spawn pose.
    pub(crate) fn poses(&self, kind: Kind) -> Vec<Piece> {
        let turns: &[Action] = if self.is_flat() {
            &[Action::Cw]
        } else {
            &[Action::Cw, Action::XCw, Action::YCw]
        };
        let mut poses = vec![self.spawn(kind)];
        let mut next = 0;
        while let Some(&pose) = poses.get(next) {
            for &turn in turns {
                let turned = self.over_the_rim(self.rotated(pose, turn));
                if !poses.iter().any(|known| known.fills_same_cells(&turned)) {
                    poses.push(turned);
                }
            }
            next += 1;
        }
        poses
    }

    fn over_the_rim(&self, piece: Piece) -> Piece {
        let (low, high) = piece.bounds();
        let centred = |axis: usize, room: u32| (room as i32 - (high[axis] - low[axis] + 1)) / 2 - low[axis];
        piece.shifted([
            centred(0, self.width),
            self.height as i32 - low[1],
            centred(2, self.depth),
        ])
    }
}

/// The first wins a tie.
fn nearest_to_centre_of_mass(cells: &[[i32; 3]]) -> usize {
    // Every coordinate is multiplied by the number of cubes, to stay in whole numbers.
    let offset = |cell: [i32; 3], axis: usize| cells.iter().map(|other| cell[axis] - other[axis]).sum::<i32>();
    (0..cells.len())
        .min_by_key(|&index| (0..3).map(|axis| offset(cells[index], axis).pow(2)).sum::<i32>())
        .unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pose_counts(preset: &str, letters: &str) -> Vec<usize> {
        let rules = Rules::preset(preset).unwrap();
        letters
            .chars()
            .map(|letter| rules.poses(Kind::from_letter(letter).unwrap()).len())
            .collect()
    }

    #[test]
    fn the_tetracubes_have_86_poses() {
        let counts = pose_counts("deep", "IOTSLYPQ");
        assert_eq!(counts, [3, 3, 12, 12, 24, 8, 12, 12]);
        assert_eq!(counts.iter().sum::<usize>(), 86);
    }

    #[test]
    fn the_tetrominoes_have_19_poses() {
        assert_eq!(pose_counts("wide", "IOTSZJL"), [2, 1, 4, 2, 2, 4, 4]);
    }

    #[test]
    fn each_preset_knows_the_room_that_its_pieces_need_over_the_rim() {
        assert_eq!(
            Rules::presets().iter().map(Rules::spawn_room).collect::<Vec<_>>(),
            [2, 3, 2, 4, 2, 3, 3]
        );
    }

    #[test]
    fn p_and_q_are_different_solids() {
        let rules = Rules::preset("deep").unwrap();
        let q = rules.spawn(Kind::Q);
        assert!(rules.poses(Kind::P).iter().all(|p| !p.fills_same_cells(&q)));
    }

    #[test]
    fn a_flat_piece_lies_down_with_its_top_row_to_the_back_and_pivots_on_its_middle() {
        let piece = Rules::preset("deep").unwrap().spawn(Kind::T);
        assert_eq!(piece.cells(), [[1, 12, 2], [0, 12, 2], [1, 12, 1], [2, 12, 2]]);
    }
}
