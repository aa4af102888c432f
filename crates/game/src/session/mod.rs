//! The match state machine, which is the same for local, network and replayed rounds.
//!
//! ```text
//! Waiting ──> Countdown ──> Playing ──> Result
//!               ^  ^  resume   │          │
//!               │  └───────────┘          │
//!               └────── next round ───────┘
//! ```
//!
//! This file has the state. `clock.rs` and `rounds.rs` move it on, and the others add what only one kind of round has.

mod aid;
mod clock;
mod held_keys;
mod hints;
mod history;
mod keys;
mod lobby;
mod online;
mod pause;
mod practice;
mod replayed;
mod rounds;
mod steering;
mod take_over;
#[cfg(test)]
mod tests;

use std::time::Duration;

use anyhow::Result;
use twinwell_bot::Coach;
use twinwell_rules::Match;

pub use self::aid::Aid;
use self::aid::Assistance;
use self::held_keys::HeldKeys;
pub use self::practice::Practice;
use self::practice::PracticeState;
pub use self::rounds::FinishedRound;
use crate::net::NetMatch;
use crate::round::Thinking;
use crate::steering::Steering;
use crate::{Events, Finesse, Replay, Round, Score, Settings, Setup};

const COUNTDOWN: Duration = Duration::from_secs(3);
/// A result stays for at least this long, and until no key has been pressed for `QUIET`.
const RESULT_SHOWN: Duration = Duration::from_millis(1200);
const QUIET: Duration = Duration::from_millis(700);

/// Where a match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Over the network: the match's first round has not begun, or the connection ended during a countdown.
    Waiting,
    /// Before a round, or before it goes on after a pause.
    Countdown {
        /// The time until play starts.
        left: Duration,
    },
    /// A round is under way. A replay never leaves this phase.
    Playing,
    /// A round has ended.
    Result {
        /// The time since it ended.
        shown: Duration,
        /// The time until a key may leave the result.
        guarded: Duration,
    },
}

/// A match of any number of rounds. Time, keys and messages go in; events, finished rounds and messages come out.
pub struct Session {
    setup: Setup,
    round: Round,
    /// The protocol, if the rival is at another computer.
    net: Option<NetMatch>,
    /// `None` unless this is practice.
    practice: Option<PracticeState>,
    /// The replay that was taken over, which each round then goes on from.
    taken_over: Option<Replay>,
    thinking: Thinking,
    /// Counts every round of the session, over all its matches.
    round_number: u64,
    score: Score,
    phase: Phase,
    /// The round's time, finer than the rules' milliseconds.
    clock: Duration,
    /// Whether play has started and not yet ended. It stays so through a pause and the countdown after it.
    is_under_way: bool,
    is_paused: bool,
    assistance: Assistance,
    steerings: [Steering; 2],
    /// For each player. Only those of people are kept up.
    finesse: Vec<Finesse>,
    /// For each player who has hints on.
    coaches: [Option<Coach>; 2],
    held_keys: HeldKeys,
    events: Events,
    finished: Vec<FinishedRound>,
    warnings: Vec<String>,
    switched_off: Vec<&'static str>,
}

impl Session {
    /// A match at this computer, at the start of its first countdown.
    pub fn new(setup: Setup) -> Result<Self> {
        let round = Round::local(setup.blank_replay(0), &setup.seats(), Thinking::Threaded)?;
        Ok(Self::with_round(setup, round))
    }

    /// Begins this far into its first round, with no countdown.
    pub fn under_way(setup: Setup, played: Duration) -> Result<Self> {
        let mut session = Self::new(setup)?;
        session.advance(COUNTDOWN);
        session.advance(played);
        session.events.clear();
        Ok(session)
    }

    fn with_round(setup: Setup, round: Round) -> Self {
        Self {
            net: None,
            practice: None,
            taken_over: None,
            thinking: Thinking::Threaded,
            round_number: 0,
            score: Score::new(setup.players.len(), setup.wins_needed),
            phase: Phase::Countdown { left: COUNTDOWN },
            clock: Duration::from_millis(round.time_ms().into()),
            is_under_way: false,
            is_paused: false,
            assistance: Assistance::None,
            steerings: Default::default(),
            finesse: round.state().games().iter().map(Finesse::new).collect(),
            coaches: [None, None],
            held_keys: HeldKeys::default(),
            events: Events::new(),
            finished: Vec::new(),
            warnings: Vec::new(),
            switched_off: Vec::new(),
            setup,
            round,
        }
    }

    /// Sets the names and handling for the rounds to come.
    pub fn personalise(&mut self, settings: &Settings) {
        self.setup.personalise(settings);
        self.take_own_handling();
    }

    /// The players' names in this round.
    pub fn names(&self) -> Vec<String> {
        self.round.record().names()
    }

    /// A copy of the round's replay up to now.
    pub fn so_far(&self) -> Replay {
        self.round.so_far()
    }

    /// Changes with each new round.
    pub fn round_number(&self) -> u64 {
        self.round_number
    }

    /// Where the match stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Who plays what.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The games as they stand.
    pub fn state(&self) -> &Match {
        self.round.state()
    }

    /// A person's count of extra presses in this round.
    pub fn finesse(&self, player: usize) -> &Finesse {
        &self.finesse[player]
    }

    /// The count of this match's rounds.
    pub fn score(&self) -> &Score {
        &self.score
    }

    /// Each player's wins in this match.
    pub fn wins(&self) -> &[u32] {
        self.score.wins()
    }

    /// What has happened since this was last asked.
    pub fn take_events(&mut self) -> Events {
        std::mem::take(&mut self.events)
    }

    /// The rounds that have ended since this was last asked.
    pub fn take_finished(&mut self) -> Vec<FinishedRound> {
        std::mem::take(&mut self.finished)
    }

    /// What the player has not yet been told: why a bot has forfeited.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }
}

fn whole_ms(time: Duration) -> u32 {
    u32::try_from(time.as_millis()).unwrap_or(u32::MAX)
}
