//! One way that the next few pieces might go, and what each lock along it earns.

use twinwell_rules::{Kind, Spin};

use super::field::{Field, Grid};
use super::judge::{Judge, times};
use super::model::Model;
use crate::weights::Weights;

/// The unit of the weights.
const ROW_OF_ATTACK: i32 = 100;
/// A bag brings a T about this often.
const USUAL_WAIT_FOR_T: i32 = 7;

#[derive(Clone, Copy, Debug)]
pub(super) struct Future<const N: usize> {
    pub field: Field<N>,
    /// The piece that can be played instead of the queue's next. With an empty hold, that is the falling piece.
    pub spare: Option<Kind>,
    pub clears_in_a_row: u8,
    pub chained: bool,
    pub pending: i32,
    /// Nobody sees where its gaps will be, so garbage that rises only lowers the rim.
    pub risen: i32,
    pub sent: i32,
    /// What its locks have earned, and that plus the worth of its stack.
    pub earned: i64,
    pub worth: i64,
    /// The index of its first placement.
    pub first: usize,
}

/// A piece that has just been put into a field.
pub(super) struct Lock<const N: usize> {
    pub field: Field<N>,
    pub kind: Kind,
    pub spare: Option<Kind>,
    pub lowest_layer: i32,
    pub spin: Option<Spin>,
    pub is_tucked: bool,
}

pub(super) struct Scorer<'a, const N: usize> {
    pub grid: &'a Grid<N>,
    pub model: &'a Model,
    pub weights: &'a Weights,
    pub judge: Judge<'a, N>,
    pub queue: &'a [Kind],
    pub wants_spins: bool,
    /// With the height of their well.
    pub rival_top: Option<(i32, i32)>,
}

impl<const N: usize> Scorer<'_, N> {
    /// The future after the lock of its piece number `ply`, from 0; `None` if that loses.
    pub fn after(&self, before: &Future<N>, ply: usize, lock: Lock<N>) -> Option<Future<N>> {
        let (weights, mut next) = (
            self.weights,
            Future {
                field: lock.field,
                spare: lock.spare,
                ..*before
            },
        );
        let lines = self.grid.clear(&mut next.field);
        if lines > 0 {
            self.clear(&mut next, ply, lines, lock.spin);
        } else {
            let rising = next.pending.min(self.model.garbage_per_lock);
            (next.clears_in_a_row, next.pending, next.risen) = (0, next.pending - rising, next.risen + rising);
            next.earned += times(weights.risen, rising);
        }
        if (lines == 0 && lock.lowest_layer + before.risen >= self.grid.rim) || self.blocks_the_spawn(&next) {
            return None;
        }
        let wastes_t = self.wants_spins && lock.kind == Kind::T && (lines == 0 || lock.spin.is_none());
        let in_hand = match next.spare {
            Some(Kind::T) if self.wants_spins => weights.held_t,
            Some(Kind::I) => weights.held_i,
            _ => 0,
        };
        next.earned += times(weights.wasted_t, wastes_t.into()) + times(weights.tuck, lock.is_tucked.into());
        let pieces_to_t = self.wants_spins.then(|| {
            let coming = next
                .spare
                .iter()
                .chain(self.queue.iter().skip(ply + 1))
                .position(|&kind| kind == Kind::T);
            coming.map_or(USUAL_WAIT_FOR_T, |place| place as i32)
        });
        next.worth = next.earned
            + i64::from(in_hand)
            + times(weights.chain, next.chained.into())
            + self.judge.worth(&next.field, next.risen + next.pending, pieces_to_t);
        Some(next)
    }

    fn clear(&self, next: &mut Future<N>, ply: usize, lines: u32, spin: Option<Spin>) {
        let (weights, emptied) = (self.weights, next.risen == 0 && next.field.0 == [0; N]);
        let attack = self
            .model
            .attack(lines, spin, emptied, next.clears_in_a_row, next.chained);
        let cancelled = if self.model.cancels {
            attack.min(next.pending)
        } else {
            0
        };
        (next.pending, next.sent) = (next.pending - cancelled, next.sent + attack - cancelled);
        let by_kind = match spin {
            None => [weights.clear_1, weights.clear_2, weights.clear_3, weights.clear_4][lines.min(4) as usize - 1],
            Some(Spin::Mini) => weights.mini,
            Some(_) => [weights.spin_1, weights.spin_2, weights.spin_3][lines.min(3) as usize - 1],
        };
        let pressure = self.rival_top.map_or(0, |(top, height)| {
            weights.pressure * (top + next.sent).min(height) / height
        });
        next.earned += times(ROW_OF_ATTACK + weights.delay * ply as i32, attack)
            + times(pressure, attack - cancelled)
            + times(weights.combo, next.clears_in_a_row.into())
            + times(weights.emptied, emptied.into())
            + i64::from(by_kind);
        next.clears_in_a_row = next.clears_in_a_row.saturating_add(1);
        next.chained = self.model.chains && (lines >= 4 || spin.is_some());
    }

    /// Whether the middle of the stack, where pieces appear, reaches over the rim.
    fn blocks_the_spawn(&self, future: &Future<N>) -> bool {
        let &Grid { width, depth, rim, .. } = self.grid;
        let over_rim =
            |columns: &[u32]| rim < future.risen || columns.iter().any(|column| column >> (rim - future.risen) != 0);
        let middle = |z: usize| &future.field.0[z * width..][width.saturating_sub(4) / 2..(width / 2 + 2).min(width)];
        ((depth - 1) / 2..=depth / 2).any(|z| over_rim(middle(z)))
    }
}
