//! The shifts that a blocked turn tries.

use crate::ruleset::Kicks;
use crate::{Action, Kind, Piece, Rules, Well};

const SIDEWAYS_KICKS: [i32; 4] = [-1, 1, -2, 2];
/// The index of the last of a quarter turn's four SRS kicks.
const LAST_SRS_KICK: usize = 3;

/// A turn that found room.
pub(crate) struct Kicked {
    pub piece: Piece,
    pub upward: bool,
    /// A quarter turn took the last SRS kick, which makes a T-spin a full one.
    pub last_srs_kick: bool,
}

impl Rules {
    /// The places that a turn tries, in order, whether or not they are free; none if `action` is no turn here.
    pub fn kicks(&self, well: &Well, piece: Piece, action: Action) -> Vec<Piece> {
        let mut tried = Vec::new();
        if let Some(turn) = self.turn_for(action) {
            // Accepting none makes it try them all.
            self.try_kicks(well, piece, turn, |kicked| {
                tried.push(kicked.piece);
                false
            });
        }
        tried
    }

    /// Where a turn ends; `None` if none of its places is free.
    pub(crate) fn kicked(&self, well: &Well, piece: Piece, turn: Action, may_rise: bool) -> Option<Kicked> {
        self.try_kicks(well, piece, turn, |kicked| {
            well.fits(&kicked.piece) && (may_rise || !kicked.upward)
        })
    }

    /// The first of a turn's places that is accepted.
    fn try_kicks(
        &self,
        well: &Well,
        piece: Piece,
        turn: Action,
        mut accept: impl FnMut(&Kicked) -> bool,
    ) -> Option<Kicked> {
        let turned = self.rotated(piece, turn);
        let is_last_srs_kick = |index: usize| index == LAST_SRS_KICK && turn != Action::Flip;
        let mut try_step = |step: [i32; 3], last_srs_kick: bool| {
            let kicked = Kicked {
                piece: turned.shifted(step),
                upward: step[1] > 0,
                last_srs_kick,
            };
            if accept(&kicked) { Some(kicked) } else { None }
        };
        if let Some(unkicked) = try_step([0; 3], false) {
            return Some(unkicked);
        }
        if let Some(shifts) = self
            .kick_table
            .shifts(piece.kind, turn, piece.orientation, turned.orientation)
        {
            return shifts
                .iter()
                .enumerate()
                .find_map(|(index, &shift)| try_step(shift, is_last_srs_kick(index)));
        }
        match self.kicks {
            Kicks::None => None,
            Kicks::Sideways => SIDEWAYS_KICKS.into_iter().find_map(|x| try_step([x, 0, 0], false)),
            Kicks::Srs | Kicks::SrsPlus => {
                let table = if self.kicks == Kicks::SrsPlus && piece.kind == Kind::I {
                    mirrored_i_kicks(piece.orientation, turned.orientation)
                } else {
                    srs_kicks(piece.kind, piece.orientation, turned.orientation)
                };
                table
                    .iter()
                    .enumerate()
                    .find_map(|(index, &(x, y))| try_step([x, y, 0], is_last_srs_kick(index)))
            }
            Kicks::Walls => {
                let [x, y, z] = step_inside(well, &turned);
                let steps = [
                    [x, y, z],
                    [x - 1, y, z],
                    [x + 1, y, z],
                    [x, y, z - 1],
                    [x, y, z + 1],
                    [x, y + 1, z],
                ];
                steps.into_iter().find_map(|step| try_step(step, false))
            }
        }
    }
}

/// The shortest step that brings a piece within the walls and over the floor.
fn step_inside(well: &Well, piece: &Piece) -> [i32; 3] {
    let (low, high) = piece.bounds();
    let room = [well.width(), well.layers(), well.depth()];
    std::array::from_fn(|axis| {
        let below_by = (-low[axis]).max(0);
        let beyond_by = (high[axis] - (room[axis] - 1)).max(0);
        below_by - beyond_by
    })
}

/// The `(x, y)` shifts of the Super Rotation System. Orientations 0 to 3 are its 0, R, 2 and L. The last four arms of
/// each table are for half turns.
fn srs_kicks(kind: Kind, from: u8, to: u8) -> &'static [(i32, i32)] {
    if kind == Kind::I {
        return match (from, to) {
            (0, 1) | (3, 2) => &[(-2, 0), (1, 0), (-2, -1), (1, 2)],
            (1, 0) | (2, 3) => &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
            (1, 2) | (0, 3) => &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
            (2, 1) | (3, 0) => &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
            (0, _) => &[(0, 1)],
            (2, _) => &[(0, -1)],
            (1, _) => &[(1, 0)],
            _ => &[(-1, 0)],
        };
    }
    match (from, to) {
        (0 | 2, 1) => &[(-1, 0), (-1, 1), (0, -2), (-1, -2)],
        (1, 0 | 2) => &[(1, 0), (1, -1), (0, 2), (1, 2)],
        (0 | 2, 3) => &[(1, 0), (1, 1), (0, -2), (1, -2)],
        (3, 0 | 2) => &[(-1, 0), (-1, -1), (0, 2), (-1, 2)],
        (0, _) => &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
        (2, _) => &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
        (1, _) => &[(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
        _ => &[(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
    }
}

/// The I's shifts in SRS+, where a turn to the left mirrors the same turn to the right.
fn mirrored_i_kicks(from: u8, to: u8) -> &'static [(i32, i32)] {
    match (from, to) {
        (0, 1) => &[(1, 0), (-2, 0), (-2, -1), (1, 2)],
        (0, 3) => &[(-1, 0), (2, 0), (2, -1), (-1, 2)],
        (1, 0) => &[(-1, 0), (2, 0), (-1, -2), (2, 1)],
        (3, 0) => &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
        (1, 2) => &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
        (3, 2) => &[(1, 0), (-2, 0), (1, 2), (-2, -1)],
        (2, 1) => &[(-2, 0), (1, 0), (-2, 1), (1, -2)],
        (2, 3) => &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
        _ => srs_kicks(Kind::I, from, to),
    }
}
