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
        let mut piece = Piece {
            kind,
            cells: [[0; 3]; 4],
            len: 0,
            double_centre: [0; 2],
            orientation: 0,
            item: None,
        };
        for (row, text) in drawing(kind).split('/').enumerate() {
            for (x, _) in text.match_indices('#') {
                // The drawing stands upright in a flat well, and lies down in a volumetric one.
                if self.is_flat() {
                    piece.add_cube([x as i32, -(row as i32), 0]);
                } else {
                    piece.add_cube([x as i32, 0, row as i32]);
                }
            }
        }
        if let Some(cell) = stacked_cube(kind) {
            piece.add_cube(cell);
        }
        let last_row = drawing(kind).split('/').count() as i32 - 1;
        piece.double_centre = match self.turning {
            // A three-wide shape's top row is row 1 of the larger box, and its left column is column 0.
            Turning::Box if last_row == 2 => [3, -1],
            _ => [last_row, -last_row],
        };
        if !self.is_flat() {
            let pivot = nearest_to_centre_of_mass(piece.cells());
            piece.cells.swap(0, pivot);
        }
        self.over_the_rim(piece)
    }

    /// The layers over the rim that a piece can reach as it spawns and turns there, without kicks.
    pub fn spawn_room(&self) -> i32 {
        let mut room = 0;
        for action in [Action::Cw, Action::Ccw, Action::XCw, Action::XCcw] {
            let Some(turn) = self.turn_for(action) else { continue };
            for mut piece in self.stock() {
                for _ in 0..4 {
                    let (_, high) = piece.bounds();
                    room = room.max(high[1] + 1 - self.height as i32);
                    piece = self.rotated(piece, turn);
                }
            }
        }
        room
    }

    /// Everything that the seed can deal, each in its spawn pose.
    pub(crate) fn stock(&self) -> Vec<Piece> {
        match self.deal {
            Deal::Bag | Deal::Uniform => self.pieces.iter().map(|&kind| self.spawn(kind)).collect(),
            Deal::Poses => {
                let well = self.empty_well();
                let poses = self.pieces.iter().flat_map(|&kind| self.poses(kind));
                poses.filter(|pose| well.fits(pose)).collect()
            }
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
        let centred = |axis: usize, room: u32| {
            let length = high[axis] - low[axis] + 1;
            (room as i32 - length) / 2 - low[axis]
        };
        piece.shifted([
            centred(0, self.width),
            self.height as i32 - low[1],
            centred(2, self.depth),
        ])
    }
}

/// The index of the cube nearest to the centre of mass. The first wins a tie.
fn nearest_to_centre_of_mass(cells: &[[i32; 3]]) -> usize {
    let squared_distance = |cell: [i32; 3]| {
        let mut sum = 0;
        for axis in 0..3 {
            // This is the offset from the centre times the number of cubes, which keeps it whole.
            let offset: i32 = cells.iter().map(|other| cell[axis] - other[axis]).sum();
            sum += offset * offset;
        }
        sum
    };
    let nearest = (0..cells.len()).min_by_key(|&index| squared_distance(cells[index]));
    nearest.unwrap_or(0)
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
            [2, 3, 2, 4, 2, 3, 3, 3]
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
