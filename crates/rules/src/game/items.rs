//! Banking items, using them, and being struck by them.

use std::iter::repeat_n;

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
        let is_fast = now_ms < self.fast_until_ms;
        let is_slow = now_ms < self.slow_until_ms;
        if is_fast && !is_slow {
            NORMAL_SPEED * 3
        } else if is_slow && !is_fast {
            NORMAL_SPEED / 3
        } else {
            NORMAL_SPEED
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
        let mut effects = Vec::new();
        for (item, until_ms) in timed {
            if until_ms > self.now_ms {
                effects.push((item, Some(until_ms - self.now_ms)));
            }
        }
        for &item in &self.items.waiting {
            effects.push((item, None));
        }
        effects.into_iter()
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
            Item::AddRows(_) | Item::RemoveRows(_) | Item::Settle => {
                self.items.waiting.push(item);
                return;
            }
        }
        self.events.push(Event::ItemStruck(item));
    }

    /// Rows that leave this way neither score nor attack, and the items in them are not banked.
    pub(super) fn apply_waiting_items(&mut self) {
        for item in std::mem::take(&mut self.items.waiting) {
            self.events.push(Event::ItemStruck(item));
            match item {
                Item::AddRows(rows) => {
                    let gaps = self.gaps_for_attack();
                    self.raise(repeat_n(gaps, usize::from(rows)));
                }
                Item::RemoveRows(rows) => {
                    let removed = self.well.remove_layers(|y, _| y < usize::from(rows));
                    self.report_removed(removed);
                }
                Item::Settle => {
                    self.well.settle();
                    let removed = self.well.clear();
                    self.report_removed(removed);
                }
                // These act as they arrive, and never wait.
                Item::SpeedUp | Item::SlowDown => {}
            }
        }
    }

    pub(super) fn report_removed(&mut self, cubes: Vec<([i32; 3], Cube)>) {
        if !cubes.is_empty() {
            self.events.push(Event::Removed(cubes));
        }
    }
}
