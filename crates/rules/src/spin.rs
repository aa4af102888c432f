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
        let turn = self.turn_for(action).filter(|_| self.spins && piece.kind == Kind::T)?;
        self.kicked(well, piece, turn, true)
            .and_then(|kicked| judge(well, &kicked.piece, kicked.last_srs_kick))
    }
}

/// Judges a piece in a flat well whose last change was a turn.
pub(crate) fn judge(well: &Well, piece: &Piece, last_srs_kick: bool) -> Option<Spin> {
    if piece.kind != Kind::T {
        return None;
    }
    // A T's cubes are numbered as it is drawn: the point, then the bar from left to right.
    let ([point_x, point_y, _], [x, y, _]) = (piece.cells[0], piece.cells[2]);
    let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter();
    let filled = corners.filter(|(dx, dy)| !well.is_free([x + dx, y + dy, 0]));
    let beside_point = filled
        .clone()
        .filter(|&(dx, dy)| x + dx == point_x || y + dy == point_y)
        .count();
    (filled.count() >= 3).then_some(if beside_point == 2 || last_srs_kick {
        Spin::Full
    } else {
        Spin::Mini
    })
}
