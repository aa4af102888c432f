//! Garbage: sent, cancelled, pending and rising.

use std::collections::VecDeque;
use std::iter::repeat_n;

use super::{Game, LastMove};
use crate::random::{Purpose, Stream};
use crate::ruleset::Rise;
use crate::{Arrival, Error, Event, Item, Loss, Mode, Rules};

/// Survival's first row comes after this long in a flat well, and after twice as long in a volumetric one.
const FIRST_SURVIVAL_WAIT_MS: u32 = 8000;
/// Each wait is this share of the one before, down to the shortest.
const SURVIVAL_WAIT_PERCENT: u32 = 96;
const SHORTEST_SURVIVAL_WAIT_MS: u32 = 250;

/// Where the rows of one attack have their empty cells.
#[derive(Clone, Copy, Debug)]
pub(super) enum Gaps {
    /// All in the same cells, which are these bits of a layer.
    Shared(u128),
    /// Each row draws its own as it rises.
    Fresh,
}

/// The rows of one attack that have yet to rise.
#[derive(Clone, Debug)]
pub(super) struct PendingAttack {
    pub rows: u32,
    pub gaps: Gaps,
    /// From this time on, a lock can raise them.
    pub ripe_ms: u32,
}

/// The garbage that is coming to one well.
#[derive(Clone, Debug)]
pub(super) struct Garbage {
    /// Oldest first.
    pub pending: VecDeque<PendingAttack>,
    pub stream: Stream,
    survival_wait_ms: u32,
    next_survival_row_ms: u32,
    /// What a handicap has left of the attacks so far, in hundredths of a row.
    spare_hundredths: u32,
    /// A dig's rows so far, and the gaps of the latest.
    pub messy_rows_risen: u32,
    pub last_messy_gaps: u128,
}

impl Garbage {
    pub fn new(rules: &Rules, seed: u64, counted_percent: u32) -> Self {
        let usual_wait_ms = if rules.is_flat() {
            FIRST_SURVIVAL_WAIT_MS
        } else {
            2 * FIRST_SURVIVAL_WAIT_MS
        };
        let wait_ms = usual_wait_ms * counted_percent / 100;
        Self {
            pending: VecDeque::new(),
            stream: Stream::new(seed, Purpose::Garbage),
            survival_wait_ms: wait_ms,
            next_survival_row_ms: wait_ms,
            spare_hundredths: 0,
            messy_rows_risen: 0,
            last_messy_gaps: 0,
        }
    }

    /// Takes one row off the oldest attack, if there is one.
    fn remove_row(&mut self) {
        if let Some(oldest) = self.pending.front_mut() {
            oldest.rows -= 1;
            if oldest.rows == 0 {
                self.pending.pop_front();
            }
        }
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
            *attack -= cancelled;
            rows -= cancelled;
        }
    }

    pub fn into_arrivals(self) -> Vec<Arrival> {
        let mut arrivals = Vec::new();
        for rows in self.attacks {
            if rows > 0 {
                arrivals.push(Arrival::Garbage { rows, gap: None });
            }
        }
        for item in self.items {
            arrivals.push(Arrival::Item(item));
        }
        arrivals
    }
}

impl Game {
    /// Garbage rows that have arrived and not yet risen.
    pub fn pending(&self) -> u32 {
        total_rows(self.garbage.pending.iter())
    }

    /// Those of the pending rows that a lock could raise now.
    pub fn ripe(&self) -> u32 {
        let attacks = self.garbage.pending.iter();
        total_rows(attacks.take_while(|attack| attack.ripe_ms <= self.now_ms))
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
        if self.falling.is_none() {
            return;
        }
        match arrival {
            Arrival::Forfeit => self.lose(Loss::Forfeit),
            Arrival::Item(item) => self.receive_item(item),
            Arrival::Garbage { rows, gap } => self.receive_garbage(rows, gap),
        }
    }

    fn receive_garbage(&mut self, rows: u32, gap: Option<[u32; 2]>) {
        let gaps = match gap {
            Some([x, z]) => Gaps::Shared(1 << (z * self.rules.width + x)),
            None => self.gaps_for_attack(),
        };
        if self.rules.garbage_rises == Rise::AtOnce && self.mode != Mode::Survival {
            self.raise_under_piece(rows, gaps);
        } else {
            let ripe_ms = self.now_ms + self.rules.garbage_delay_ms;
            self.garbage.pending.push_back(PendingAttack { rows, gaps, ripe_ms });
        }
    }

    /// In survival, sends this well a row whenever one is due.
    pub(super) fn send_survival_garbage(&mut self) {
        let garbage = &mut self.garbage;
        if self.mode == Mode::Survival && self.now_ms >= garbage.next_survival_row_ms {
            let shorter_wait_ms = garbage.survival_wait_ms * SURVIVAL_WAIT_PERCENT / 100;
            garbage.survival_wait_ms = shorter_wait_ms.max(SHORTEST_SURVIVAL_WAIT_MS);
            garbage.next_survival_row_ms += garbage.survival_wait_ms;
            self.receive(Arrival::Garbage { rows: 1, gap: None });
        }
    }

    /// Spends an attack on the player's own pending rows, and sends the rest.
    pub(super) fn send_attack(&mut self, earned_rows: u32) {
        let hundredths = self.garbage.spare_hundredths + earned_rows * self.counted_percent();
        self.garbage.spare_hundredths = hundredths % 100;
        let mut rows = hundredths / 100;
        while rows > 0 && self.rules.cancelling && !self.garbage.pending.is_empty() {
            self.garbage.remove_row();
            rows -= 1;
        }
        if rows > 0 {
            self.outbox.attacks.push(rows);
        }
    }

    /// Notes rows that have survived all cancelling.
    pub(crate) fn count_sent(&mut self, rows: u32) {
        self.tally.sent = self.tally.sent.saturating_add(rows);
        self.events.push(Event::Attacked(rows));
    }

    pub(super) fn raise_ripe_garbage(&mut self) {
        let mut rows = Vec::new();
        while rows.len() < self.rules.garbage_per_lock as usize
            && let Some(oldest) = self.garbage.pending.front()
            && oldest.ripe_ms <= self.now_ms
        {
            rows.push(oldest.gaps);
            self.garbage.remove_row();
        }
        self.raise(rows);
    }

    /// Raises a row for each entry, until one of them ends the game.
    pub(super) fn raise(&mut self, rows: impl IntoIterator<Item = Gaps>) {
        let mut risen = 0;
        for gaps in rows {
            if self.lost.is_some() {
                break;
            }
            let empty_cells = match gaps {
                Gaps::Shared(cells) => cells,
                Gaps::Fresh => self.draw_gaps(),
            };
            let kept_every_cube = self.well.raise(empty_cells);
            risen += 1;
            if !kept_every_cube {
                self.lose(Loss::TopOut);
            }
        }
        if risen > 0 {
            self.events.push(Event::GarbageRose(risen));
        }
    }

    /// The gaps of a new attack, as the rules have them drawn.
    pub(super) fn gaps_for_attack(&mut self) -> Gaps {
        if self.rules.fresh_gaps {
            Gaps::Fresh
        } else {
            Gaps::Shared(self.draw_gaps())
        }
    }

    fn raise_under_piece(&mut self, rows: u32, gaps: Gaps) {
        self.well.begin_change();
        self.raise(repeat_n(gaps, rows as usize));
        let Some(falling) = &mut self.falling else { return };
        // The piece was clear of the stack, so lifting it as far as the stack rose frees it, if the top allows.
        let piece = falling.piece;
        let least_lift = (0..=rows as i32).find(|&lift| self.well.fits(&piece.shifted([0, lift, 0])));
        let Some(lift) = least_lift else {
            self.lose(Loss::TopOut);
            return;
        };
        falling.lowest_y += lift;
        let last_move = if lift == 0 {
            falling.last_move
        } else {
            LastMove::NotATurn
        };
        self.move_piece(piece.shifted([0, lift, 0]), last_move);
    }

    pub(super) fn draw_gaps(&mut self) -> u128 {
        let mut gaps = 0_u128;
        while gaps.count_ones() < self.rules.garbage_gaps {
            gaps |= 1 << self.garbage.stream.below(self.well.area());
        }
        gaps
    }
}

fn total_rows<'a>(attacks: impl Iterator<Item = &'a PendingAttack>) -> u32 {
    attacks.map(|attack| attack.rows).fold(0, u32::saturating_add)
}
