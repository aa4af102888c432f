//! The checksum of a game. What goes into it, and in what order, is part of the rules' revision.

use super::Game;
use crate::checksum::Checksum;
use crate::{Item, Kind, Piece};

impl Game {
    /// A checksum of the game's state, timers and held keys included. Inputs not yet played are left out.
    pub fn checksum(&self) -> u64 {
        let mut sum = Checksum::new();
        sum.add(self.well.cubes().count() as u64);
        for (cell, cube) in self.well.cubes() {
            add_cube(&mut sum, cell, cube.kind, cube.item);
        }
        for piece in [self.active(), self.held].into_iter().chain(self.previews().map(Some)) {
            add_piece(&mut sum, piece);
        }
        if let Some(falling) = self.falling {
            sum.add(falling.fall_progress);
            let turned = falling.turned.map_or(0, |last_kick| 1 + u32::from(last_kick));
            let timers = [
                falling.lowest_y as u32,
                falling.rested_ms,
                falling.restarts,
                falling.upward_kicks,
            ];
            timers
                .into_iter()
                .chain([turned, falling.may_hold.into()])
                .for_each(|word| sum.add(word));
        }
        for repeat in self.repeats {
            repeat
                .due_ms
                .iter()
                .for_each(|due_ms| sum.add(due_ms.unwrap_or(u32::MAX)));
            sum.add(repeat.positive_is_later);
        }
        self.keys_down.iter().for_each(|&key| sum.add(key as u32));
        let (tally, items) = (&self.tally, &self.items);
        let counts = [
            tally.lines,
            tally.attack,
            tally.pieces,
            tally.clears_in_a_row,
            tally.last_clear_was_hard.into(),
        ];
        let times = [
            self.now_ms,
            self.guard_until_ms,
            items.fast_until_ms,
            items.slow_until_ms,
        ];
        let states = [self.soft_dropping.into(), self.lost.map_or(0, |loss| loss as u32 + 1)];
        counts
            .into_iter()
            .chain(times)
            .chain(states)
            .for_each(|word| sum.add(word));
        [tally.score, self.dealer.stream.draws, self.garbage.stream.draws]
            .into_iter()
            .for_each(|word| sum.add(word));
        for list in [&items.banked, &items.waiting] {
            list.iter()
                .map(|item| item.code())
                .chain([0])
                .for_each(|word| sum.add(word));
        }
        for batch in &self.garbage.pending {
            let gaps = batch.gaps.unwrap_or(0);
            let words = [
                batch.rows.into(),
                batch.ripe_ms.into(),
                gaps as u64,
                (gaps >> 64) as u64,
            ];
            words.into_iter().for_each(|word| sum.add(word));
        }
        sum.0
    }
}

fn add_piece(sum: &mut Checksum, piece: Option<Piece>) {
    sum.add(piece.is_some());
    let Some(piece) = piece else { return };
    for (index, &cell) in piece.cells().iter().enumerate() {
        add_cube(sum, cell, Some(piece.kind), piece.item_on(index));
    }
}

fn add_cube(sum: &mut Checksum, [x, y, z]: [i32; 3], kind: Option<Kind>, item: Option<Item>) {
    sum.add(u32::from_le_bytes([
        x as u8,
        y as u8,
        z as u8,
        kind.map_or('#', Kind::letter) as u8,
    ]));
    sum.add(item.map_or(0, Item::code));
}
