//! Banking items, using them, and being struck by them.

use super::Game;
use crate::{Cube, Event, Item};

const BANK_SIZE: usize = 3;
const SPEED_CHANGE_MS: u32 = 10_000;

/// Gravity's speed with no item at work. It is 3 so that a third of it is whole.
pub(super) const NORMAL_SPEED: u64 = 3;

#[derive(Clone, Debug, Default)]
pub(super) struct Items {
    pub banked: Vec<Item>,
    /// Items that change cells, which wait for this well's next lock.
    pub waiting: Vec<Item>,
    pub fast_until_ms: u32,
    pub slow_until_ms: u32,
}

impl Items {
    pub fn speed(&self, now_ms: u32) -> u64 {
        match (now_ms < self.fast_until_ms, now_ms < self.slow_until_ms) {
            (true, false) => NORMAL_SPEED * 3,
            (false, true) => NORMAL_SPEED / 3,
            _ => NORMAL_SPEED,
        }
    }
}

impl Game {
    /// The items at work on this well: speed changes with the milliseconds left, then those waiting for a lock.
    pub fn effects(&self) -> impl Iterator<Item = (Item, Option<u32>)> + '_ {
        let timed = [
            (Item::SpeedUp, self.items.fast_until_ms),
            (Item::SlowDown, self.items.slow_until_ms),
        ];
        let running = timed.into_iter().filter(|&(_, until_ms)| until_ms > self.now_ms);
        let running = running.map(|(item, until_ms)| (item, Some(until_ms - self.now_ms)));
        running.chain(self.items.waiting.iter().map(|&item| (item, None)))
    }

    /// An item that finds the bank full is lost.
    pub(super) fn bank(&mut self, item: Item) {
        if self.items.banked.len() < BANK_SIZE {
            self.items.banked.push(item);
            self.events.push(Event::ItemBanked(item));
        }
    }

    pub(super) fn use_item(&mut self) {
        if self.falling.is_none() || self.items.banked.is_empty() {
            return;
        }
        let item = self.items.banked.remove(0);
        self.events.push(Event::ItemUsed(item));
        if item.is_hostile() {
            self.outbox.items.push(item);
        } else {
            self.receive_item(item);
        }
    }

    pub(super) fn receive_item(&mut self, item: Item) {
        match item {
            Item::SpeedUp => self.items.fast_until_ms = self.now_ms + SPEED_CHANGE_MS,
            Item::SlowDown => self.items.slow_until_ms = self.now_ms + SPEED_CHANGE_MS,
            _ => return self.items.waiting.push(item),
        }
        self.events.push(Event::ItemStruck(item));
    }

    /// Rows that leave this way neither score nor attack, and the items in them are not banked.
    pub(super) fn apply_waiting_items(&mut self) {
        for item in std::mem::take(&mut self.items.waiting) {
            self.events.push(Event::ItemStruck(item));
            let removed = match item {
                Item::AddRows(rows) => {
                    let gaps = self.gaps_for_attack();
                    self.raise((0..rows).map(|_| gaps));
                    continue;
                }
                Item::RemoveRows(rows) => self.well.remove_layers(|y, _| y < usize::from(rows)),
                _ => {
                    self.well.settle();
                    self.well.clear()
                }
            };
            self.report_removed(removed);
        }
    }

    pub(super) fn report_removed(&mut self, cubes: Vec<([i32; 3], Cube)>) {
        if !cubes.is_empty() {
            self.events.push(Event::Removed(cubes));
        }
    }
}
