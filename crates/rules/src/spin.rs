//! Recognising a spin: a T among three corners, or any piece that cannot move.

use crate::ruleset::ImmobileSpins;
use crate::{Action, Kind, Piece, Rules, Well};

/// The kind of spin that a lock made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Spin {
    /// For a T: three corners filled, but only one beside the T's point.
    Mini,
    /// For a T: both corners beside the point filled, or reached by the last kick.
    Full,
}

impl Rules {
    /// The spin that `piece` would make if it were turned by `action` and locked where that leaves it.
    pub fn spin(&self, well: &Well, piece: Piece, action: Action) -> Option<Spin> {
        let may_spin = (self.spins && piece.kind == Kind::T) || self.immobile_spins != ImmobileSpins::None;
        if !may_spin {
            return None;
        }
        let turn = self.turn_for(action)?;
        let kicked = self.kicked(well, piece, turn, true)?;
        self.judge_spin(well, &kicked.piece, kicked.last_srs_kick)
    }

    /// Judges a piece whose last change was a turn. A T's own rule comes first.
    pub(crate) fn judge_spin(&self, well: &Well, piece: &Piece, last_srs_kick: bool) -> Option<Spin> {
        if self.spins
            && piece.kind == Kind::T
            && let Some(spin) = t_spin(well, piece, last_srs_kick)
        {
            return Some(spin);
        }
        let spin = match self.immobile_spins {
            ImmobileSpins::None => return None,
            ImmobileSpins::Mini => Spin::Mini,
            ImmobileSpins::Full => Spin::Full,
        };
        if is_immobile(well, piece) { Some(spin) } else { None }
    }
}

/// Whether no step along any axis finds room, not even one upward.
fn is_immobile(well: &Well, piece: &Piece) -> bool {
    let steps = [[-1, 0, 0], [1, 0, 0], [0, -1, 0], [0, 1, 0], [0, 0, -1], [0, 0, 1]];
    steps.into_iter().all(|step| !well.fits(&piece.shifted(step)))
}

/// The rule of three corners, for a T in a flat well.
fn t_spin(well: &Well, piece: &Piece, last_srs_kick: bool) -> Option<Spin> {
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
