//! How a piece turns, before any kick.

use crate::ruleset::{Directions, Turning};
use crate::{Action, Piece, Rules, Well};

impl Rules {
    /// The turn that these rules make when `action` is pressed; `None` if it is no turn here.
    pub fn turn_for(&self, action: Action) -> Option<Action> {
        let (cw, ccw) = match action {
            Action::Flip if self.flip => return Some(action),
            Action::Cw | Action::Ccw => (Action::Cw, Action::Ccw),
            Action::XCw | Action::XCcw if !self.is_flat() => (Action::XCw, Action::XCcw),
            Action::YCw | Action::YCcw if !self.is_flat() => (Action::YCw, Action::YCcw),
            _ => return None,
        };
        Some(match self.turn_directions {
            Directions::Both => action,
            Directions::Cw => cw,
            Directions::Ccw => ccw,
        })
    }

    /// Where a move or a turn would take `piece`, kicks included; `None` if it would be refused.
    pub fn steer(&self, well: &Well, piece: Piece, action: Action) -> Option<Piece> {
        if let Some(step) = action.step() {
            let moved = piece.shifted(step);
            return if well.fits(&moved) { Some(moved) } else { None };
        }
        let turn = self.turn_for(action)?;
        let kicked = self.kicked(well, piece, turn, true)?;
        Some(kicked.piece)
    }

    /// The piece after a turn in free space.
    pub(crate) fn rotated(&self, piece: Piece, turn: Action) -> Piece {
        let (axis, quarters) = match turn {
            Action::XCw => (0, 1),
            Action::XCcw => (0, 3),
            Action::YCw => (1, 1),
            Action::YCcw => (1, 3),
            Action::Cw => (2, 1),
            Action::Flip => (2, 2),
            _ => (2, 3),
        };
        let [x, y] = piece.double_centre;
        match self.turning {
            Turning::Srs | Turning::Box => quarter_turns(piece, [x, y, 0], axis, quarters),
            Turning::Pivot => quarter_turns(piece, piece.cells[0].map(|at| 2 * at), axis, quarters),
            Turning::Tight => {
                let turned = quarter_turns(piece, [0; 3], axis, quarters);
                // The top left corner of its box stays where it was.
                let (low, high) = piece.bounds();
                let (turned_low, turned_high) = turned.bounds();
                turned.shifted([low[0] - turned_low[0], high[1] - turned_high[1], 0])
            }
        }
    }
}

/// Turns clockwise, as seen from the positive end of `axis`, about half of `double_centre`.
fn quarter_turns(mut piece: Piece, double_centre: [i32; 3], axis: usize, quarters: u8) -> Piece {
    let right = (axis + 1) % 3;
    let up = (axis + 2) % 3;
    for cell in &mut piece.cells {
        let mut offset = (2 * cell[right] - double_centre[right], 2 * cell[up] - double_centre[up]);
        for _ in 0..quarters {
            offset = (offset.1, -offset.0);
        }
        cell[right] = (double_centre[right] + offset.0) / 2;
        cell[up] = (double_centre[up] + offset.1) / 2;
    }
    if axis == 2 {
        piece.orientation = (piece.orientation + quarters) % 4;
    }
    piece
}

#[cfg(test)]
mod tests {
    use crate::Action::*;
    use crate::{Kind, Rules};

    #[test]
    fn volumetric_turns_undo_exactly_from_every_pose() {
        let rules = Rules::preset("pit").unwrap();
        for pose in Kind::ALL.iter().flat_map(|&kind| rules.poses(kind)) {
            for (turn, inverse) in [(Cw, Ccw), (XCw, XCcw), (YCw, YCcw), (Ccw, Cw), (XCcw, XCw), (YCcw, YCw)] {
                assert_eq!(rules.rotated(rules.rotated(pose, turn), inverse), pose);
                let mut turned = pose;
                for _ in 0..4 {
                    turned = rules.rotated(turned, turn);
                }
                assert_eq!(turned, pose);
            }
        }
    }

    #[test]
    fn clockwise_is_as_seen_from_the_positive_end_of_the_axis() {
        let rules = Rules::preset("pit").unwrap();
        let arms = |turn| {
            let [pivot, x_arm, z_arm, y_arm] = rules.rotated(rules.spawn(Kind::Y), turn).cells;
            [x_arm, y_arm, z_arm].map(|arm| [0, 1, 2].map(|axis| arm[axis] - pivot[axis]))
        };
        assert_eq!(arms(Cw), [[0, -1, 0], [1, 0, 0], [0, 0, 1]]);
        assert_eq!(arms(XCw), [[1, 0, 0], [0, 0, -1], [0, 1, 0]]);
        assert_eq!(arms(YCw), [[0, 0, 1], [0, 1, 0], [-1, 0, 0]]);
    }
}
