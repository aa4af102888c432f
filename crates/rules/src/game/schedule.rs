//! Things stamped with the millisecond in which they happen.

use std::collections::VecDeque;

/// In order of time, and within one millisecond in the order given.
#[derive(Clone, Debug)]
pub(crate) struct Schedule<T>(VecDeque<(u32, T)>);

impl<T> Default for Schedule<T> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<T> Schedule<T> {
    pub fn push(&mut self, at_ms: u32, thing: T) {
        self.0.insert(self.0.partition_point(|(stamp, _)| *stamp <= at_ms), (at_ms, thing));
    }

    pub fn pop_due(&mut self, now_ms: u32) -> Option<T> {
        self.0.pop_front_if(|(stamp, _)| *stamp <= now_ms).map(|(_, thing)| thing)
    }
}
