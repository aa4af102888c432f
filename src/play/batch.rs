//! Many rounds between bots, played on several threads and handed back in order.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, mpsc};

use anyhow::Result;
use twinwell_rules::Game;

use super::{Round, Setup};

/// How far a round is played between looks at whether it is still wanted.
const STRIDE_MS: u32 = 1000;
/// Rounds that may be begun ahead of the one that is waited for, for each thread.
const LEAD: usize = 4;

pub struct Batch<'a> {
    pub setup: &'a Setup,
    /// A round ends once every player has placed this many.
    pub pieces: Option<u32>,
    pub most_rounds: u64,
    pub threads: usize,
    /// Told how many pieces have been placed so far, from any thread.
    pub progress: &'a (dyn Fn(u64) + Sync),
}

impl Batch<'_> {
    /// Gives `take` each round in turn, until it returns false. A round depends only on its number.
    pub fn play(&self, mut take: impl FnMut(Round) -> Result<bool>) -> Result<()> {
        let (is_wanted, placed) = (AtomicBool::new(true), AtomicU64::new(0));
        let (orders, inbox) = mpsc::channel::<(u64, mpsc::Sender<Result<Round>>)>();
        let next_order = Mutex::new(inbox);
        std::thread::scope(|scope| {
            for _ in 0..self.threads {
                scope.spawn(|| {
                    while let Some((index, answer)) = next_order.lock().ok().and_then(|inbox| inbox.recv().ok()) {
                        if is_wanted.load(Ordering::Relaxed) {
                            let _ = answer.send(self.play_round(index, &is_wanted, &placed));
                        }
                    }
                });
            }
            let mut ordered = (0..self.most_rounds).map(move |index| {
                let (answer, round) = mpsc::channel();
                let _ = orders.send((index, answer));
                round
            });
            let mut waiting: std::collections::VecDeque<_> = ordered.by_ref().take(LEAD * self.threads).collect();
            let mut outcome = Ok(true);
            while let (Ok(true), Some(round)) = (&outcome, waiting.pop_front()) {
                outcome = round.recv().map_err(Into::into).flatten().and_then(&mut take);
                waiting.extend(ordered.next());
            }
            is_wanted.store(false, Ordering::Relaxed);
            outcome.map(drop)
        })
    }

    fn play_round(&self, index: u64, is_wanted: &AtomicBool, placed: &AtomicU64) -> Result<Round> {
        let (mut round, mut counted) = (Round::new(self.setup.blank_replay(index), &self.setup.seats())?, 0);
        let is_done = |game: &Game| game.lost().is_some() || self.pieces.is_some_and(|pieces| game.pieces() >= pieces);
        while !round.has_ended() && !round.state().games().iter().all(is_done) && is_wanted.load(Ordering::Relaxed) {
            // To stop on the very piece, it must look after every millisecond.
            round.advance_to(round.state().time_ms() + if self.pieces.is_some() { 1 } else { STRIDE_MS });
            let pieces: u64 = round.state().games().iter().map(|game| u64::from(game.pieces())).sum();
            let fresh = pieces - std::mem::replace(&mut counted, pieces);
            if fresh > 0 {
                (self.progress)(fresh + placed.fetch_add(fresh, Ordering::Relaxed));
            }
        }
        round.finish();
        Ok(round)
    }
}
