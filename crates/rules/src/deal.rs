//! Dealing pieces, and the items that ride on them.

use std::collections::VecDeque;

use crate::random::{Purpose, Stream};
use crate::ruleset::Deal;
use crate::{Item, Kind, Piece, Rules};

/// One piece in each run of this many carries an item.
const PIECES_PER_ITEM: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Dealer {
    deal: Deal,
    stock: Vec<Piece>,
    /// Dealt before the seed is asked again: a scripted queue, then the rest of a bag.
    waiting: VecDeque<Piece>,
    /// The previews.
    pub upcoming: VecDeque<Piece>,
    pub stream: Stream,
    items: Option<Stream>,
    dealt: usize,
    /// The length of the scripted queue.
    scripted: usize,
    /// The place in this run of the piece that carries an item.
    carrier: usize,
}

impl Dealer {
    pub fn new(rules: &Rules, seed: u64, queue: &[Kind], with_items: bool) -> Self {
        let mut dealer = Self {
            deal: rules.deal,
            stock: rules.stock(),
            waiting: queue.iter().map(|&kind| rules.spawn(kind)).collect(),
            upcoming: VecDeque::new(),
            stream: Stream::new(seed, Purpose::Pieces),
            items: with_items.then(|| Stream::new(seed, Purpose::Items)),
            dealt: 0,
            scripted: queue.len(),
            carrier: 0,
        };
        dealer.upcoming = (0..rules.previews).map(|_| dealer.draw()).collect();
        dealer
    }

    pub fn next(&mut self) -> Piece {
        let drawn = self.draw();
        self.upcoming.push_back(drawn);
        self.upcoming.pop_front().unwrap_or(drawn)
    }

    /// Sorted, so that it tells nothing of their order. A scripted queue is no bag, and stays hidden.
    pub fn bag(&self) -> Option<Vec<Kind>> {
        let left = if self.waiting.is_empty() {
            self.stock.clone()
        } else {
            self.waiting.iter().copied().collect()
        };
        let mut kinds: Vec<Kind> = left.iter().map(Piece::kind).collect();
        kinds.sort_by_key(|&kind| kind as u8);
        (self.deal == Deal::Bag && self.dealt >= self.scripted).then_some(kinds)
    }

    fn draw(&mut self) -> Piece {
        if self.waiting.is_empty() && self.deal == Deal::Bag {
            let mut bag = self.stock.clone();
            self.stream.shuffle(&mut bag);
            self.waiting.extend(bag);
        }
        let mut piece = self
            .waiting
            .pop_front()
            .unwrap_or_else(|| self.stock[self.stream.below(self.stock.len())]);
        if let Some(items) = &mut self.items {
            let place = self.dealt % PIECES_PER_ITEM;
            if place == 0 {
                self.carrier = items.below(PIECES_PER_ITEM);
            }
            if place == self.carrier {
                piece.item = Some((
                    items.below(piece.cells().len()) as u8,
                    Item::ALL[items.below(Item::ALL.len())],
                ));
            }
        }
        self.dealt += 1;
        piece
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deal(preset: &str, with_items: bool, count: usize) -> Vec<Piece> {
        let mut dealer = Dealer::new(&Rules::preset(preset).unwrap(), 3, &[], with_items);
        (0..count).map(|_| dealer.next()).collect()
    }

    #[test]
    fn each_bag_holds_each_piece_once() {
        for bag in deal("modern", false, 700).chunks(7) {
            let mut letters: Vec<char> = bag.iter().map(|piece| piece.kind.letter()).collect();
            letters.sort_unstable();
            assert_eq!(String::from_iter(letters), "IJLOSTZ");
        }
    }

    #[test]
    fn wide_deals_its_19_poses_alike() {
        let pieces = deal("wide", false, 19_000);
        for pose in &pieces[..200] {
            assert!((850..1150).contains(&pieces.iter().filter(|piece| *piece == pose).count()));
        }
    }

    #[test]
    fn one_piece_in_eight_carries_an_item_and_the_pieces_stay_the_same() {
        let (plain, carrying) = (deal("modern", false, 400), deal("modern", true, 400));
        assert!(
            carrying
                .chunks(8)
                .all(|run| run.iter().filter(|piece| piece.item.is_some()).count() == 1)
        );
        assert!(
            plain
                .iter()
                .zip(&carrying)
                .all(|(plain, carrying)| plain.kind == carrying.kind)
        );
    }
}
