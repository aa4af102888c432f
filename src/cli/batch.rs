//! Many rounds between bots, played on several threads and handed back in order.

use std::collections::VecDeque;
use std::io;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, Scope};

use anyhow::Result;
use twinwell_game::{Replay, Round, Setup};
use twinwell_rules::{Game, Match};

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
    /// Once this is set, no round is begun, and those under way are handed back as far as they have gone.
    pub is_interrupted: &'a AtomicBool,
    /// Told how many pieces have been placed so far, from any thread.
    pub progress: &'a (dyn Fn(u64) + Sync),
}

pub struct PlayedRound {
    /// Counted from 0.
    pub index: u64,
    pub replay: Replay,
    pub state: Match,
    /// Why bots forfeited.
    pub forfeits: Vec<String>,
}

/// A round to be played, and where to send it. If it is never begun, the sender is dropped.
struct Job {
    index: u64,
    result: Sender<Result<PlayedRound>>,
}

/// What the workers share.
struct Shared {
    jobs: Mutex<Receiver<Job>>,
    has_enough: AtomicBool,
    pieces_placed: AtomicU64,
}

impl Batch<'_> {
    /// Gives `take` each round in turn, until it breaks. A round depends only on its index.
    pub fn play(&self, take: impl FnMut(PlayedRound) -> Result<ControlFlow<()>>) -> Result<()> {
        let (queue, jobs) = mpsc::channel();
        let shared = Shared {
            jobs: Mutex::new(jobs),
            has_enough: AtomicBool::new(false),
            pieces_placed: AtomicU64::new(0),
        };
        thread::scope(|scope| {
            let workers = self.start_workers(scope, &shared);
            let outcome = self.collect(queue, workers, &shared, take);
            shared.has_enough.store(true, Ordering::Relaxed);
            outcome
        })
    }

    /// Returns how many there are, which is 0 if the system has no thread to give.
    fn start_workers<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>, shared: &'scope Shared) -> usize {
        let wanted = self.most_rounds.min(self.threads as u64);
        let mut workers = Vec::new();
        let mut refusal: Option<io::Error> = None;
        for _ in 0..wanted {
            // Each waits for the word to start, since it may yet be sent away.
            let (start, told_to_start) = mpsc::channel::<()>();
            let work = move || {
                if told_to_start.recv().is_ok() {
                    while let Some(job) = shared.next_job() {
                        self.run(job, shared);
                    }
                }
            };
            match thread::Builder::new().spawn_scoped(scope, work) {
                Ok(thread) => workers.push((start, thread)),
                Err(error) => {
                    refusal = Some(error);
                    break;
                }
            }
        }

        if let Some(error) = refusal {
            // Threads or memory have run out. Most of both are given back, since the rounds need some too.
            let cores = thread::available_parallelism().map_or(1, usize::from);
            let kept = cores.min(workers.len() / 4);
            for (start, thread) in workers.split_off(kept) {
                drop(start);
                let _ = thread.join();
            }
            log::warn!("cannot start {wanted} threads ({error}); going on with {}", kept.max(1));
        }
        for (start, _) in &workers {
            let _ = start.send(());
        }
        workers.len()
    }

    /// Keeps the workers' queue filled, and passes on their rounds in order.
    fn collect(
        &self,
        queue: Sender<Job>,
        workers: usize,
        shared: &Shared,
        mut take: impl FnMut(PlayedRound) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let most_ahead = (LEAD * workers).max(1);
        let mut awaited = VecDeque::new();
        let mut index = 0;
        loop {
            while awaited.len() < most_ahead && index < self.most_rounds && !self.must_stop(shared) {
                let (result, played) = mpsc::channel();
                let job = Job { index, result };
                if workers == 0 {
                    self.run(job, shared);
                } else {
                    let _ = queue.send(job);
                }
                awaited.push_back(played);
                index += 1;
            }
            let Some(played) = awaited.pop_front() else {
                return Ok(());
            };
            if let Ok(round) = played.recv()
                && take(round?)?.is_break()
            {
                return Ok(());
            }
        }
    }

    fn must_stop(&self, shared: &Shared) -> bool {
        shared.has_enough.load(Ordering::Relaxed) || self.is_interrupted.load(Ordering::Relaxed)
    }

    fn run(&self, job: Job, shared: &Shared) {
        if !self.must_stop(shared) {
            // Nobody waits for a round that turned out not to be needed.
            let _ = job.result.send(self.play_round(job.index, shared));
        }
    }

    fn play_round(&self, index: u64, shared: &Shared) -> Result<PlayedRound> {
        let mut round = Round::new(self.setup.blank_replay(index), &self.setup.seats())?;
        // To stop on the very piece, it must look after every millisecond.
        let stride_ms = if self.pieces.is_some() { 1 } else { STRIDE_MS };
        let mut forfeits = Vec::new();
        while !self.is_complete(&round) && !self.must_stop(shared) {
            let from_ms = round.time_ms();
            let pieces_before = pieces_in(round.state());
            round.advance_to(from_ms + stride_ms);
            self.report_progress(pieces_in(round.state()) - pieces_before, shared);

            let new_forfeits = round.take_forfeits();
            // An interruption ends the outside programs. That is no fault of theirs, so it stays out of the replay.
            if !new_forfeits.is_empty() && self.is_interrupted.load(Ordering::Relaxed) {
                let replay = round.finish().cut_at(from_ms);
                return Ok(PlayedRound {
                    index,
                    state: replay.played()?,
                    replay,
                    forfeits,
                });
            }
            forfeits.extend(new_forfeits);
        }
        Ok(PlayedRound {
            index,
            replay: round.finish(),
            state: round.state().clone(),
            forfeits,
        })
    }

    fn is_complete(&self, round: &Round) -> bool {
        let has_placed_enough = |game: &Game| self.pieces.is_some_and(|pieces| game.pieces() >= pieces);
        let is_done = |game: &Game| game.lost().is_some() || has_placed_enough(game);
        round.has_ended() || round.state().games().iter().all(is_done)
    }

    fn report_progress(&self, new_pieces: u64, shared: &Shared) {
        if new_pieces > 0 {
            let before = shared.pieces_placed.fetch_add(new_pieces, Ordering::Relaxed);
            (self.progress)(before + new_pieces);
        }
    }
}

impl Shared {
    /// Waits for a job; `None` once there will be no more.
    fn next_job(&self) -> Option<Job> {
        let jobs = self.jobs.lock().unwrap_or_else(PoisonError::into_inner);
        jobs.recv().ok()
    }
}

fn pieces_in(round: &Match) -> u64 {
    round.games().iter().map(|game| u64::from(game.pieces())).sum()
}
