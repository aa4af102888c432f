//! Things stamped with the millisecond in which they happen.

use std::collections::VecDeque;

use crate::{Arrival, Input};

/// In order of time, then of rank, then as they were given.
#[derive(Clone, Debug)]
pub(crate) struct Schedule<T> {
    /// Each with its millisecond.
    entries: VecDeque<(u32, T)>,
}

/// Orders the things of one millisecond: a lower rank comes first.
pub(crate) trait Ranked {
    fn rank(&self) -> u8;
}

impl Ranked for Input {
    fn rank(&self) -> u8 {
        0
    }
}

/// A replay lists each kind apart, so their order within a millisecond must not depend on how they were given.
impl Ranked for Arrival {
    fn rank(&self) -> u8 {
        match self {
            Self::Garbage { .. } => 0,
            Self::Item(_) => 1,
            Self::Forfeit => 2,
        }
    }
}

impl<T> Default for Schedule<T> {
    fn default() -> Self {
        Self {
            entries: VecDeque::new(),
        }
    }
}

impl<T: Ranked> Schedule<T> {
    pub fn push(&mut self, at_ms: u32, thing: T) {
        let order = (at_ms, thing.rank());
        let place = self
            .entries
            .partition_point(|(other_ms, other)| (*other_ms, other.rank()) <= order);
        self.entries.insert(place, (at_ms, thing));
    }

    /// Takes the first thing, if its time has come.
    pub fn pop_due(&mut self, now_ms: u32) -> Option<T> {
        let (_, thing) = self.entries.pop_front_if(|(at_ms, _)| *at_ms <= now_ms)?;
        Some(thing)
    }
}
