//! The best futures of one length, each stack only once.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::future::Future;

pub(super) struct Beam<const N: usize> {
    width: usize,
    futures: Vec<Future<N>>,
    /// Where the future with each stack is.
    places: FxHashMap<u64, usize>,
    /// At least `width` futures are known to be better than this.
    least: i64,
}

impl<const N: usize> Beam<N> {
    pub fn new(width: usize) -> Self {
        Self {
            width,
            futures: Vec::new(),
            places: FxHashMap::default(),
            least: i64::MIN,
        }
    }

    pub fn offer(&mut self, future: Future<N>) {
        if future.worth <= self.least {
            return;
        }
        self.insert(future);
        if self.futures.len() >= 2 * self.width {
            let best = self.take_best();
            self.least = best.last().map_or(i64::MIN, |last| last.worth);
            best.into_iter().for_each(|future| self.insert(future));
        }
    }

    /// Best first. Of equals, the one that was offered first stays ahead, on every machine.
    pub fn take_best(&mut self) -> Vec<Future<N>> {
        let mut order: Vec<_> = self
            .futures
            .iter()
            .enumerate()
            .map(|(index, future)| (Reverse(future.worth), index))
            .collect();
        order.sort_unstable();
        let best = order
            .iter()
            .take(self.width)
            .map(|&(_, index)| self.futures[index])
            .collect();
        self.futures.clear();
        self.places.clear();
        best
    }

    fn insert(&mut self, future: Future<N>) {
        let key = FxBuildHasher.hash_one((future.field, future.spare, future.chained, future.risen));
        match self.places.entry(key) {
            Entry::Occupied(place) if self.futures[*place.get()].worth >= future.worth => {}
            Entry::Occupied(place) => self.futures[*place.get()] = future,
            Entry::Vacant(place) => {
                place.insert(self.futures.len());
                self.futures.push(future);
            }
        }
    }
}
