//! The best nodes of one length, each stack only once.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::node::Node;

pub(super) struct Beam<const N: usize> {
    width: usize,
    nodes: Vec<Node<N>>,
    /// Where the node with each stack is.
    places: FxHashMap<u64, usize>,
    /// At least `width` nodes are known to be better than this.
    least: i64,
}

impl<const N: usize> Beam<N> {
    pub fn new(width: usize) -> Self {
        Self {
            width,
            nodes: Vec::new(),
            places: FxHashMap::default(),
            least: i64::MIN,
        }
    }

    pub fn offer(&mut self, node: Node<N>) {
        if node.worth <= self.least {
            return;
        }
        self.insert(node);
        if self.nodes.len() >= 2 * self.width {
            let best = self.take_best();
            self.least = best.last().map_or(i64::MIN, |last| last.worth);
            for node in best {
                self.insert(node);
            }
        }
    }

    /// Best first. Of equals, the one that was offered first stays ahead, on every machine.
    pub fn take_best(&mut self) -> Vec<Node<N>> {
        // Nodes are large, so only their indices are sorted.
        let mut order = Vec::with_capacity(self.nodes.len());
        for (index, node) in self.nodes.iter().enumerate() {
            order.push((Reverse(node.worth), index));
        }
        order.sort_unstable();
        order.truncate(self.width);
        let best = order.iter().map(|&(_, index)| self.nodes[index]).collect();
        self.nodes.clear();
        self.places.clear();
        best
    }

    fn insert(&mut self, node: Node<N>) {
        let key = FxBuildHasher.hash_one((node.field, node.spare, node.chained, node.risen));
        match self.places.entry(key) {
            Entry::Occupied(place) => {
                let known = &mut self.nodes[*place.get()];
                if node.worth > known.worth {
                    *known = node;
                }
            }
            Entry::Vacant(place) => {
                place.insert(self.nodes.len());
                self.nodes.push(node);
            }
        }
    }
}
