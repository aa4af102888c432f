//! Recognising a T-spin.

use crate::{Action, Kind, Piece, Rules, Well};

/// The kind of T-spin that a lock made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spin {
    /// Three corners filled, but only one beside the T's point.
    Mini,
    /// Both corners beside the point filled, or reached by the last kick.
    Full,
}

impl Rules {
    /// The spin that `piece` would make if it were turned by `action` and locked where that leaves it.
    pub fn spin(&self, well: &Well, piece: Piece, action: Action) -> Option<Spin> {
        if !self.spins || piece.kind != Kind::T {
            return None;
        }
        let turn = self.turn_for(action)?;
        let kicked = self.kicked(well, piece, turn, true)?;
        judge(well, &kicked.piece, kicked.last_srs_kick)
    }
}

/// Judges a piece in a flat well whose last change was a turn.
pub(crate) fn judge(well: &Well, piece: &Piece, last_srs_kick: bool) -> Option<Spin> {
    if piece.kind != Kind::T {
        return None;
    }
    // A T's cubes are numbered as it is drawn: the point, then the bar from left to right.
    let [point_x, point_y, _] = piece.cells[0];
    let [x, y, _] = piece.cells[2];
    let mut filled_corners = 0;
    let mut filled_beside_point = 0;
    for [corner_x, corner_y] in [[x - 1, y - 1], [x - 1, y + 1], [x + 1, y - 1], [x + 1, y + 1]] {
        if well.is_free([corner_x, corner_y, 0]) {
            continue;
        }
        filled_corners += 1;
        if corner_x == point_x || corner_y == point_y {
            filled_beside_point += 1;
        }
    }
    if filled_corners < 3 {
        None
    } else if filled_beside_point == 2 || last_srs_kick {
        Some(Spin::Full)
    } else {
        Some(Spin::Mini)
    }
}
