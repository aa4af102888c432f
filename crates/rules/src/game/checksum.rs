//! The checksum of a game. What goes into it, and in what order, is part of the rules' revision.

use super::garbage::Gaps;
use super::{Falling, Game, LastMove};
use crate::checksum::Checksum;
use crate::{Item, Kind, Piece};

impl Game {
    /// A checksum of the game's state, timers and held keys included. Inputs not yet played are left out.
    pub fn checksum(&self) -> u64 {
        let mut sum = Checksum::new();
        self.add_cubes_and_pieces(&mut sum);
        if let Some(falling) = &self.falling {
            add_falling(&mut sum, falling);
        }
        self.add_keys(&mut sum);
        self.add_counts_and_timers(&mut sum);
        add_items(&mut sum, &self.items.banked);
        add_items(&mut sum, &self.items.waiting);
        self.add_pending_garbage(&mut sum);
        // Left out otherwise, so that a replay without one keeps its recorded checksums.
        if self.handicap_percent > 0 {
            sum.add(self.handicap_percent);
        }
        sum.finish()
    }

    fn add_cubes_and_pieces(&self, sum: &mut Checksum) {
        sum.add(self.well.cubes().count() as u64);
        for (cell, cube) in self.well.cubes() {
            add_cube(sum, cell, cube.kind, cube.item);
        }
        add_piece(sum, self.active());
        add_piece(sum, self.held);
        for preview in self.previews() {
            add_piece(sum, Some(preview));
        }
    }

    fn add_keys(&self, sum: &mut Checksum) {
        for repeat in self.repeats {
            for due_ms in repeat.due_ms {
                sum.add(due_ms.unwrap_or(u32::MAX));
            }
            sum.add(repeat.positive_is_later);
        }
        for &key in &self.keys_down {
            sum.add(key as u32);
        }
        // Left out otherwise, so that a replay without this handling keeps its recorded checksums.
        if self.handling.soft_drop_pauses {
            sum.add(self.soft_drop_from_ms);
        }
    }

    fn add_counts_and_timers(&self, sum: &mut Checksum) {
        sum.add(self.tally.lines);
        sum.add(self.tally.attack);
        sum.add(self.tally.pieces);
        sum.add(self.tally.clears_in_a_row);
        sum.add(self.tally.last_clear_was_hard);
        sum.add(self.now_ms);
        sum.add(self.guard_until_ms);
        sum.add(self.items.fast_until_ms);
        sum.add(self.items.slow_until_ms);
        sum.add(self.soft_dropping);
        sum.add(self.lost.map_or(0, |loss| loss as u32 + 1));
        sum.add(self.tally.score);
        sum.add(self.dealer.stream.draws);
        sum.add(self.garbage.stream.draws);
    }

    fn add_pending_garbage(&self, sum: &mut Checksum) {
        for attack in &self.garbage.pending {
            let gap_bits = match attack.gaps {
                Gaps::Shared(bits) => bits,
                Gaps::Fresh => 0,
            };
            sum.add(attack.rows);
            sum.add(attack.ripe_ms);
            sum.add(gap_bits as u64);
            sum.add((gap_bits >> 64) as u64);
        }
    }
}

fn add_falling(sum: &mut Checksum, falling: &Falling) {
    let last_move = match falling.last_move {
        LastMove::NotATurn => 0,
        LastMove::Turn { took_last_srs_kick } => 1 + u32::from(took_last_srs_kick),
    };
    sum.add(falling.fall_progress);
    sum.add(falling.lowest_y as u32);
    sum.add(falling.rested_ms);
    sum.add(falling.restarts);
    sum.add(falling.upward_kicks);
    sum.add(last_move);
    sum.add(falling.may_hold);
}

fn add_items(sum: &mut Checksum, items: &[Item]) {
    for item in items {
        sum.add(item.code());
    }
    // No item has this code, so it marks the end of the list.
    sum.add(0_u32);
}

fn add_piece(sum: &mut Checksum, piece: Option<Piece>) {
    sum.add(piece.is_some());
    let Some(piece) = piece else { return };
    for (index, &cell) in piece.cells().iter().enumerate() {
        add_cube(sum, cell, Some(piece.kind), piece.item_on(index));
    }
}

fn add_cube(sum: &mut Checksum, [x, y, z]: [i32; 3], kind: Option<Kind>, item: Option<Item>) {
    let letter = kind.map_or('#', Kind::letter);
    sum.add(u32::from_le_bytes([x as u8, y as u8, z as u8, letter as u8]));
    sum.add(item.map_or(0, Item::code));
}
