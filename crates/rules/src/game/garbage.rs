//! Garbage: sent, cancelled, pending and rising.

use std::collections::VecDeque;

use super::{Game, Loss};
use crate::random::{Purpose, Stream};
use crate::ruleset::Rise;
use crate::{Arrival, Error, Event, Item, Mode, Rules};

/// Survival's first row comes after this long in a flat well, and after twice as long in a volumetric one.
const FIRST_FLOOD_MS: u32 = 8000;
/// Each wait is this share of the one before, down to the shortest.
const FLOOD_PERCENT: u32 = 96;
const SHORTEST_FLOOD_MS: u32 = 250;

/// The rows of one attack that have yet to rise.
#[derive(Clone, Debug)]
pub(super) struct Batch {
    pub rows: u32,
    /// The bits of the empty cells; `None` when each row draws its own.
    pub gaps: Option<u128>,
    pub ripe_ms: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Garbage {
    pub pending: VecDeque<Batch>,
    pub stream: Stream,
    flood_wait_ms: u32,
    next_flood_ms: u32,
}

impl Garbage {
    pub fn new(rules: &Rules, seed: u64) -> Self {
        let wait_ms = if rules.is_flat() {
            FIRST_FLOOD_MS
        } else {
            2 * FIRST_FLOOD_MS
        };
        let stream = Stream::new(seed, Purpose::Garbage);
        Self {
            pending: VecDeque::new(),
            stream,
            flood_wait_ms: wait_ms,
            next_flood_ms: wait_ms,
        }
    }

    /// Takes one row off the oldest attack, and returns its gaps.
    fn take_row(&mut self) -> Option<Option<u128>> {
        let oldest = self.pending.front_mut()?;
        let gaps = oldest.gaps;
        oldest.rows -= 1;
        self.pending.pop_front_if(|batch| batch.rows == 0);
        Some(gaps)
    }
}

/// What a game sends in one millisecond.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outbox {
    attacks: Vec<u32>,
    pub(super) items: Vec<Item>,
}

impl Outbox {
    pub fn rows(&self) -> u32 {
        self.attacks.iter().sum()
    }

    pub fn cancel(&mut self, mut rows: u32) {
        for attack in &mut self.attacks {
            let cancelled = rows.min(*attack);
            (*attack, rows) = (*attack - cancelled, rows - cancelled);
        }
    }

    pub fn into_arrivals(self) -> impl Iterator<Item = Arrival> {
        let attacks = self.attacks.into_iter().filter(|&rows| rows > 0);
        attacks
            .map(|rows| Arrival::Garbage { rows, gap: None })
            .chain(self.items.into_iter().map(Arrival::Item))
    }
}

impl Game {
    /// Garbage rows that have arrived and not yet risen.
    pub fn pending(&self) -> u32 {
        self.garbage
            .pending
            .iter()
            .fold(0, |rows, batch| rows.saturating_add(batch.rows))
    }

    /// Those of the pending rows that a lock could raise now.
    pub fn ripe(&self) -> u32 {
        let ripe = self
            .garbage
            .pending
            .iter()
            .take_while(|batch| batch.ripe_ms <= self.now_ms);
        ripe.fold(0, |rows, batch| rows.saturating_add(batch.rows))
    }

    pub(crate) fn check_arrival(&self, arrival: Arrival) -> Result<(), Error> {
        let Rules { width, depth, .. } = self.rules;
        let problem = match arrival {
            Arrival::Garbage { rows, .. } if !(1..=Arrival::MOST_ROWS).contains(&rows) => {
                format!("has {rows} rows; use 1 to {}", Arrival::MOST_ROWS)
            }
            Arrival::Garbage { gap: Some([x, _]), .. } if x >= width => {
                format!("has its gap at x = {x}; use 0 to {}", width - 1)
            }
            Arrival::Garbage { gap: Some([_, z]), .. } if z >= depth => {
                format!("has its gap at z = {z}; use 0 to {}", depth - 1)
            }
            Arrival::Item(item) if !Item::ALL.contains(&item) => {
                return Err(Error::new("item", format!("{} does not exist", item.name())));
            }
            _ => return Ok(()),
        };
        Err(Error::new("garbage", problem))
    }

    pub(super) fn receive(&mut self, arrival: Arrival) {
        match arrival {
            _ if self.falling.is_none() => {}
            Arrival::Forfeit => self.lose(Loss::Forfeit),
            Arrival::Item(item) => self.receive_item(item),
            Arrival::Garbage { rows, gap } => {
                let gaps = gap
                    .map(|[x, z]| 1 << (z * self.rules.width + x))
                    .or_else(|| self.gaps_for_attack());
                if self.rules.garbage_rises == Rise::AtOnce && self.mode != Mode::Survival {
                    self.raise_under_piece(rows, gaps);
                } else {
                    let ripe_ms = self.now_ms + self.rules.garbage_delay_ms;
                    self.garbage.pending.push_back(Batch { rows, gaps, ripe_ms });
                }
            }
        }
    }

    /// Survival's own garbage.
    pub(super) fn flood(&mut self) {
        let garbage = &mut self.garbage;
        if self.mode == Mode::Survival && self.now_ms >= garbage.next_flood_ms {
            garbage.flood_wait_ms = (garbage.flood_wait_ms * FLOOD_PERCENT / 100).max(SHORTEST_FLOOD_MS);
            garbage.next_flood_ms += garbage.flood_wait_ms;
            self.receive(Arrival::Garbage { rows: 1, gap: None });
        }
    }

    /// Spends an attack on the player's own pending rows, and sends the rest.
    pub(super) fn launch(&mut self, mut rows: u32) {
        while rows > 0 && self.rules.cancelling && self.garbage.take_row().is_some() {
            rows -= 1;
        }
        if rows > 0 {
            self.outbox.attacks.push(rows);
        }
    }

    pub(super) fn raise_ripe_garbage(&mut self) {
        let mut rows = Vec::new();
        while rows.len() < self.rules.garbage_per_lock as usize
            && self
                .garbage
                .pending
                .front()
                .is_some_and(|batch| batch.ripe_ms <= self.now_ms)
        {
            rows.extend(self.garbage.take_row());
        }
        self.raise(rows);
    }

    /// Raises a row for each entry, with those gaps or fresh ones.
    pub(super) fn raise(&mut self, rows: impl IntoIterator<Item = Option<u128>>) {
        let mut risen = 0;
        for gaps in rows {
            if self.lost.is_some() {
                break;
            }
            let gaps = gaps.unwrap_or_else(|| self.draw_gaps());
            risen += 1;
            if !self.well.raise(gaps) {
                self.lose(Loss::TopOut);
            }
        }
        if risen > 0 {
            self.events.push(Event::GarbageRose(risen));
        }
    }

    /// The gaps that the rows of a new attack share, unless each draws its own.
    pub(super) fn gaps_for_attack(&mut self) -> Option<u128> {
        (!self.rules.fresh_gaps).then(|| self.draw_gaps())
    }

    fn raise_under_piece(&mut self, rows: u32, gaps: Option<u128>) {
        self.well.begin_change();
        self.raise((0..rows).map(|_| gaps));
        let Some(falling) = &mut self.falling else { return };
        // The piece was clear of the stack, so lifting it as far as the stack rose frees it, if the top allows.
        let Some(lift) = (0..=rows as i32).find(|&lift| self.well.fits(&falling.piece.shifted([0, lift, 0]))) else {
            return self.lose(Loss::TopOut);
        };
        falling.lowest_y += lift;
        let (lifted, turned) = (
            falling.piece.shifted([0, lift, 0]),
            falling.turned.filter(|_| lift == 0),
        );
        self.move_piece(lifted, turned);
    }

    fn draw_gaps(&mut self) -> u128 {
        let mut gaps = 0_u128;
        while gaps.count_ones() < self.rules.garbage_gaps {
            gaps |= 1 << self.garbage.stream.below(self.well.area());
        }
        gaps
    }
}
