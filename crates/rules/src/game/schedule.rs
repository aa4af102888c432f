//! Things stamped with the millisecond in which they happen.

use std::collections::VecDeque;

use crate::{Arrival, Input};

/// In order of time, then of rank, then as they were given.
#[derive(Clone, Debug)]
pub(crate) struct Schedule<T>(VecDeque<(u32, T)>);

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
        Self(VecDeque::new())
    }
}

impl<T: Ranked> Schedule<T> {
    pub fn push(&mut self, at_ms: u32, thing: T) {
        let place = self
            .0
            .partition_point(|(stamp, other)| (*stamp, other.rank()) <= (at_ms, thing.rank()));
        self.0.insert(place, (at_ms, thing));
    }

    pub fn pop_due(&mut self, now_ms: u32) -> Option<T> {
        self.0
            .pop_front_if(|(stamp, _)| *stamp <= now_ms)
            .map(|(_, thing)| thing)
    }
}
