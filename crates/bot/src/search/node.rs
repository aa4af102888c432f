//! A node of the search: one way that the next few pieces might go, and what each lock along it earns.

use twinwell_rules::{Kind, Spin};

use super::evaluator::{Evaluator, USUAL_WAIT_FOR_T, times};
use super::field::{Field, Grid};
use super::tables::RuleTables;
use crate::weights::Weights;

/// The unit of the weights.
pub(super) const ROW_OF_ATTACK: i32 = 100;

#[derive(Clone, Copy, Debug)]
pub(super) struct Node<const N: usize> {
    pub field: Field<N>,
    /// The piece that can be played instead of the queue's next. With an empty hold, that is the falling piece.
    pub spare: Option<Kind>,
    /// The lines that its latest lock cleared.
    pub lines: u8,
    /// Whether any of its locks has emptied the well.
    pub has_emptied: bool,
    /// How many of its lowest layers are garbage.
    pub garbage_layers: u8,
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

/// Makes a node's children, and says what they are worth.
pub(super) struct Scorer<'a, const N: usize> {
    pub grid: &'a Grid<N>,
    pub tables: &'a RuleTables,
    pub weights: &'a Weights,
    pub evaluator: Evaluator<'a, N>,
    pub queue: &'a [Kind],

    /// Whether only a shortlist of each piece's placements is judged.
    pub is_broad: bool,
    pub wants_spins: bool,
    pub rival_top: Option<i32>,
    pub well_height: i32,
}

impl<const N: usize> Scorer<'_, N> {
    /// The node after the lock of its piece number `ply`, from 0; `None` if that loses.
    pub fn after(&self, before: &Node<N>, ply: usize, lock: Lock<N>) -> Option<Node<N>> {
        let weights = self.weights;
        let mut next = Node {
            field: lock.field,
            spare: lock.spare,
            ..*before
        };
        let lines = self.grid.clear(&mut next.field);
        next.lines = lines as u8;
        if lines > 0 {
            let garbage = (1 << next.garbage_layers) - 1;
            let dug = (self.grid.full_layers(&lock.field) & garbage).count_ones();
            next.garbage_layers -= dug as u8;
            next.earned += times(weights.dug, dug as i32);
            self.score_clear(&mut next, ply, lines, lock.spin);
        } else {
            let rising = next.pending.min(self.tables.garbage_per_lock);
            next.clears_in_a_row = 0;
            next.pending -= rising;
            next.risen += rising;
            next.earned += times(weights.risen, rising);
        }
        let locks_out = lines == 0 && lock.lowest_layer + before.risen >= self.grid.rim;
        if locks_out || self.blocks_the_spawn(&next) {
            return None;
        }
        let wastes_t = self.wants_spins && lock.kind == Kind::T && (lines == 0 || lock.spin.is_none());
        let in_hand = match next.spare {
            Some(Kind::T) if self.wants_spins => weights.held_t,
            Some(Kind::I) => weights.held_i,
            _ => 0,
        };
        next.earned += times(weights.wasted_t, wastes_t.into()) + times(weights.tuck, lock.is_tucked.into());
        let may_empty = self.tables.rewards_emptying && next.risen + next.pending == 0;
        let emptying = if may_empty {
            self.evaluator.emptying(&next.field)
        } else {
            0
        };
        let pieces_to_t = self.pieces_to_t(next.spare, ply);
        next.worth = next.earned
            + emptying
            + i64::from(in_hand)
            + times(weights.chain, next.chained.into())
            + self
                .evaluator
                .worth(&next.field, next.risen + next.pending, pieces_to_t);
        Some(next)
    }

    /// How many pieces come before the next T; `None` if spins are not played for.
    fn pieces_to_t(&self, spare: Option<Kind>, ply: usize) -> Option<i32> {
        if !self.wants_spins {
            return None;
        }
        let mut coming = spare.iter().chain(self.queue.iter().skip(ply + 1));
        match coming.position(|&kind| kind == Kind::T) {
            Some(place) => Some(place as i32),
            None => Some(USUAL_WAIT_FOR_T),
        }
    }

    fn score_clear(&self, next: &mut Node<N>, ply: usize, lines: u32, spin: Option<Spin>) {
        let weights = self.weights;
        let emptied = next.risen == 0 && next.field.0 == [0; N];
        let attack = self
            .tables
            .attack(lines, spin, emptied, next.clears_in_a_row, next.chained);
        let cancelled = if self.tables.cancels {
            attack.min(next.pending)
        } else {
            0
        };
        next.pending -= cancelled;
        next.sent += attack - cancelled;
        next.has_emptied |= emptied;
        let by_kind = match spin {
            None => [weights.clear_1, weights.clear_2, weights.clear_3, weights.clear_4][lines.min(4) as usize - 1],
            Some(Spin::Mini) => weights.mini,
            Some(_) => [weights.spin_1, weights.spin_2, weights.spin_3][lines.min(3) as usize - 1],
        };
        let pressure = match self.rival_top {
            Some(top) => weights.pressure * (top + next.sent).min(self.well_height) / self.well_height,
            None => 0,
        };

        let row = ROW_OF_ATTACK + weights.attack + weights.delay * ply as i32;
        next.earned += times(row, attack)
            + times(pressure, attack - cancelled)
            + times(weights.combo, next.clears_in_a_row.into())
            + times(weights.emptied + weights.emptied_delay * ply as i32, emptied.into())
            + i64::from(by_kind);
        next.clears_in_a_row = next.clears_in_a_row.saturating_add(1);
        next.chained = self.tables.chains && (lines >= 4 || spin.is_some());
    }

    /// Whether the middle of the stack, where pieces appear, reaches over the rim.
    fn blocks_the_spawn(&self, node: &Node<N>) -> bool {
        let &Grid { width, depth, .. } = self.grid;
        let rim = self.grid.rim - node.risen;
        if rim < 0 {
            return true;
        }
        let left = width.saturating_sub(4) / 2;
        let right = (width / 2 + 2).min(width);
        for z in (depth - 1) / 2..=depth / 2 {
            let middle = &node.field.0[z * width + left..z * width + right];
            if middle.iter().any(|column| column >> rim != 0) {
                return true;
            }
        }
        false
    }
}
