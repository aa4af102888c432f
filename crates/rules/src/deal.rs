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
    /// What the seed can deal: the contents of one bag.
    stock: Vec<Piece>,
    /// Dealt before the seed is asked again: a scripted queue, then the rest of a bag.
    waiting: VecDeque<Piece>,
    /// The previews.
    pub upcoming: VecDeque<Piece>,
    pub stream: Stream,
    /// `None` in a mode without items.
    item_stream: Option<Stream>,
    dealt: usize,
    /// The length of the scripted queue.
    scripted: usize,
    /// Whether the seeded pieces are withheld.
    pub stops_after_queue: bool,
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
            item_stream: with_items.then(|| Stream::new(seed, Purpose::Items)),
            dealt: 0,
            scripted: queue.len(),
            stops_after_queue: false,
            carrier: 0,
        };
        for _ in 0..rules.previews {
            let piece = dealer.draw();
            dealer.upcoming.push_back(piece);
        }
        dealer
    }

    /// The next piece to play. A new one joins the end of the previews.
    pub fn next(&mut self) -> Piece {
        let drawn = self.draw();
        let Some(first_preview) = self.upcoming.pop_front() else {
            return drawn;
        };
        self.upcoming.push_back(drawn);
        first_preview
    }

    /// How many more pieces may be played, the previews included.
    pub fn pieces_left(&self) -> usize {
        if !self.stops_after_queue {
            return usize::MAX;
        }
        let played = self.dealt - self.upcoming.len();
        self.scripted.saturating_sub(played)
    }

    /// The previews, and then the rest of the scripted queue or of their bag.
    pub fn decided_kinds(&self) -> impl Iterator<Item = Kind> {
        let decided = self.upcoming.iter().chain(&self.waiting);
        decided.map(Piece::kind).take(self.pieces_left())
    }

    /// The kinds left in the bag, sorted, so that the list tells nothing of their order. A scripted queue is no bag,
    /// and stays hidden.
    pub fn bag(&self) -> Option<Vec<Kind>> {
        if self.deal != Deal::Bag || self.dealt < self.scripted {
            return None;
        }
        let mut kinds: Vec<Kind> = if self.waiting.is_empty() {
            self.stock.iter().map(Piece::kind).collect()
        } else {
            self.waiting.iter().map(Piece::kind).collect()
        };
        kinds.sort_by_key(|&kind| kind as u8);
        Some(kinds)
    }

    fn draw(&mut self) -> Piece {
        if self.waiting.is_empty() && self.deal == Deal::Bag {
            let mut bag = self.stock.clone();
            self.stream.shuffle(&mut bag);
            self.waiting.extend(bag);
        }
        let mut piece = match self.waiting.pop_front() {
            Some(piece) => piece,
            None => self.stock[self.stream.below(self.stock.len())],
        };
        piece.item = self.draw_item(piece.cells().len());
        self.dealt += 1;
        piece
    }

    /// The item of the piece that is being dealt, if it carries one, with the index of its cube.
    fn draw_item(&mut self, cubes: usize) -> Option<(u8, Item)> {
        let stream = self.item_stream.as_mut()?;
        let place = self.dealt % PIECES_PER_ITEM;
        if place == 0 {
            self.carrier = stream.below(PIECES_PER_ITEM);
        }
        if place != self.carrier {
            return None;
        }
        let cube = stream.below(cubes) as u8;
        let item = Item::ALL[stream.below(Item::ALL.len())];
        Some((cube, item))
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
            let times_dealt = pieces.iter().filter(|piece| *piece == pose).count();
            assert!((850..1150).contains(&times_dealt), "{pose:?}: {times_dealt}");
        }
    }

    #[test]
    fn one_piece_in_eight_carries_an_item_and_the_pieces_stay_the_same() {
        let plain = deal("modern", false, 400);
        let with_items = deal("modern", true, 400);
        for run in with_items.chunks(8) {
            let carriers = run.iter().filter(|piece| piece.item.is_some()).count();
            assert_eq!(carriers, 1);
        }
        for (plain, with_item) in plain.iter().zip(&with_items) {
            assert_eq!(plain.kind, with_item.kind);
        }
    }
}
