//! The match state machine, which is the same for local, network and replayed rounds.
//!
//! ```text
//! Waiting ──> Countdown ──> Playing ──> Result
//!               ^  ^  resume   │          │
//!               │  └───────────┘          │
//!               └────── next round ───────┘
//! ```
//!
//! This file has the phases and the clock. Its neighbours add what only one kind of round has.

mod aid;
mod charge;
mod hints;
mod history;
mod keys;
mod lobby;
mod online;
mod pause;
mod practice;
mod replayed;
mod steering;
mod take_over;
#[cfg(test)]
mod tests;

use std::time::Duration;

use anyhow::Result;
use twinwell_bot::Coach;
use twinwell_rules::{Event, Match, Mode};

pub use self::aid::Aid;
use self::charge::Charge;
use self::keys::EarlyKey;
pub use self::practice::Practice;
use self::practice::PracticeState;
use crate::net::{NetError, NetMatch};
use crate::round::Thinking;
use crate::steering::Steering;
use crate::{Events, Finesse, Replay, Round, Score, Settings, Setup};

const COUNTDOWN: Duration = Duration::from_secs(3);
/// A result stays for at least this long, and until no key has been pressed for `QUIET`.
const RESULT_SHOWN: Duration = Duration::from_millis(1200);
const QUIET: Duration = Duration::from_millis(700);
/// With no person to press a key, the next round follows after this long.
const BOTS_GO_ON: Duration = Duration::from_secs(4);
/// Bots that have outlasted every person by `HURRY_AFTER_MS` play on this many times as fast.
const HURRY: u32 = 150;
const HURRY_AFTER_MS: u32 = 1500;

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

/// A round that has ended or been cut short, as it was at that moment.
#[derive(Clone, Debug)]
pub struct FinishedRound {
    /// All that was played.
    pub replay: Replay,
    /// The players who may set a record with it.
    pub record_holders: Vec<usize>,
    /// The games at its end.
    pub state: Match,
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
    /// Whether this round began as a replay, or has used an aid.
    is_assisted: bool,
    /// The aid that cost this round its records.
    aid: Option<Aid>,
    steerings: [Steering; 2],
    /// For each player. Only those of people are kept up.
    finesse: Vec<Finesse>,
    /// For each player who has hints on.
    coaches: [Option<Coach>; 2],
    /// Keys held through the countdown, which count as pressed when it ends.
    early_keys: Vec<EarlyKey>,
    charges: Vec<Charge>,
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
            is_assisted: false,
            aid: None,
            steerings: Default::default(),
            finesse: round.state().games().iter().map(Finesse::new).collect(),
            coaches: [None, None],
            early_keys: Vec::new(),
            charges: Vec::new(),
            events: Events::new(),
            finished: Vec::new(),
            warnings: Vec::new(),
            switched_off: Vec::new(),
            setup,
            round,
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, elapsed: Duration) {
        self.run_protocol(|net, duel| net.advance(elapsed, duel));
        if self.is_paused() {
            return;
        }
        match self.phase {
            Phase::Waiting => {}
            Phase::Countdown { left } if left > elapsed => self.phase = Phase::Countdown { left: left - elapsed },
            Phase::Countdown { left } => {
                self.start_playing();
                // The rival has not waited for this end to notice that the countdown is over.
                if self.is_online() {
                    self.play_for(elapsed - left);
                }
            }
            Phase::Playing => self.play_for(elapsed),
            Phase::Result { shown, guarded } => {
                self.phase = Phase::Result {
                    shown: shown + elapsed,
                    guarded: guarded.saturating_sub(elapsed),
                };
            }
        }
    }

    fn start_playing(&mut self) {
        self.phase = Phase::Playing;
        self.is_under_way = true;
        self.press_early_keys();
    }

    fn play_for(&mut self, elapsed: Duration) {
        if self.round.playback().is_some() {
            self.play_back_for(elapsed);
        } else if self.only_bots_are_left() {
            self.hurry(elapsed);
        } else {
            self.clock += elapsed;
            self.play_to(whole_ms(self.clock));
        }
    }

    /// Plays up to and including `time_ms`. It stops on the way whenever a key or a stream is due.
    fn play_to(&mut self, time_ms: u32) {
        while self.is_under_way {
            let mut stop_ms = time_ms;
            if let Some(charge_ms) = self.next_charge_ms() {
                stop_ms = stop_ms.min(charge_ms);
            }
            if let Some(steering_ms) = self.next_steering_ms() {
                stop_ms = stop_ms.min(steering_ms);
            }
            if let Some(net) = &self.net {
                stop_ms = stop_ms.min(net.next_stream_ms());
            }
            let mut events = self.round.advance_to(stop_ms);
            self.notice_spawns(&events);
            self.events.append(&mut events);
            self.warnings.append(&mut self.round.take_forfeits());
            for player in self.setup.humans() {
                self.finesse[player].follow(&self.round.state().games()[player]);
            }
            if !self.accepts_practice_lock() {
                return;
            }
            if self.round.has_ended() {
                self.end_round();
                return;
            }
            self.repeat_charges();
            self.steer();
            self.run_protocol(NetMatch::stream_if_due);
            if stop_ms == time_ms {
                return;
            }
        }
    }

    /// Whether every person has been out for a moment, as in a marathon, and is now only waiting for the result.
    fn only_bots_are_left(&self) -> bool {
        let humans = self.setup.humans();
        let games = self.state().games();
        let is_out = |&player: &usize| games[player].time_ms() + HURRY_AFTER_MS < self.round.time_ms();
        !self.is_online() && !self.is_practice() && !humans.is_empty() && humans.iter().all(is_out)
    }

    /// A strong bot may never lose, so one that has won a marathon on points stops there.
    fn hurry(&mut self, elapsed: Duration) {
        let human = self.setup.humans()[0];
        let bot = 1 - human;
        let games = self.state().games();
        if self.setup.mode == Mode::Marathon && games[bot].score() > games[human].score() {
            self.round.forfeit(bot);
        }
        self.round.wait_for_bots();
        self.play_to(self.round.time_ms().saturating_add(whole_ms(elapsed * HURRY)));
        self.events.retain(|(_, event)| matches!(event, Event::Lost(_)));
    }

    /// The round has been played to its end.
    fn end_round(&mut self) {
        if let Some(net) = &mut self.net
            && let Some(duel) = self.round.duel_mut()
        {
            net.announce_end(duel);
        }
        self.keep_round(RESULT_SHOWN);
        self.score.count(self.round.state());
        if let Some(net) = &mut self.net
            && self.score.is_decided()
        {
            net.end_match();
        }
    }

    /// Stops the round, keeps it for `take_finished`, and shows its result.
    fn keep_round(&mut self, guarded: Duration) {
        let replay = self.round.finish();
        if !self.is_practice() {
            self.finished.push(FinishedRound {
                replay,
                record_holders: self.record_holders(),
                state: self.state().clone(),
            });
        }
        self.is_under_way = false;
        self.phase = Phase::Result {
            shown: Duration::ZERO,
            guarded,
        };
    }

    /// The next round, which after a decided match is a rematch. Over the network, it begins once both have asked.
    pub fn next_round(&mut self) -> Result<()> {
        if self.has_lobby() {
            self.ask_for_rematch();
        } else if self.is_online() {
            self.ask_for_round();
        } else if self.round.playback().is_some() {
            self.seek(0);
        } else if self.is_practice() {
            self.retry();
        } else if let Some(so_far) = self.taken_over.clone() {
            self.take_over_again(so_far)?;
        } else {
            self.abandon();
            let blank = self.setup.blank_replay(self.round_number + 1);
            self.begin_round(Round::local(blank, &self.setup.seats(), self.thinking)?);
        }
        Ok(())
    }

    /// The next round, with no wins. Over the network, the score stands, since it is the rival's too.
    pub fn new_match(&mut self) -> Result<()> {
        if !self.is_online() {
            self.score.reset();
        }
        self.next_round()
    }

    fn begin_round(&mut self, round: Round) {
        if self.score.is_decided() {
            self.score.reset();
        }
        self.round = round;
        self.reset_for_a_round();
    }

    /// Forgets all that belonged to the round before.
    fn reset_for_a_round(&mut self) {
        self.round_number += 1;
        self.phase = Phase::Countdown { left: COUNTDOWN };
        self.clock = Duration::ZERO;
        self.is_paused = false;
        self.is_assisted = false;
        self.aid = None;
        self.steerings = Default::default();
        self.finesse = self.state().games().iter().map(Finesse::new).collect();
        self.early_keys.clear();
        self.charges.clear();
        self.events.clear();
        self.restart_coaches();
    }

    /// Keeps a round that is being left in the middle. Over the network, this also says goodbye to the rival.
    pub fn abandon(&mut self) {
        if self.is_online() {
            self.disconnect(NetError::Leaving);
        } else if self.is_under_way {
            self.keep_round(Duration::ZERO);
        }
    }

    /// Whether bots alone have shown their result for long enough.
    pub fn goes_on_by_itself(&self) -> bool {
        let has_been_shown = matches!(self.phase, Phase::Result { shown, .. } if shown >= BOTS_GO_ON);
        let [has_asked, _] = self.readiness();
        has_been_shown && self.setup.humans().is_empty() && self.net_error().is_none() && !has_asked
    }

    /// Whether someone has the wins needed. Alone, every round is a whole match.
    pub fn is_decided(&self) -> bool {
        self.score.is_decided()
    }

    /// Sets the names and handling for the rounds to come.
    pub fn personalise(&mut self, settings: &Settings) {
        self.setup.personalise(settings);
    }

    /// The players' names in this round.
    pub fn names(&self) -> Vec<String> {
        self.round.record().names()
    }

    /// The players who may set a record with this round: people who played it from its start to their own end,
    /// with no handicap.
    pub fn record_holders(&self) -> Vec<usize> {
        if self.is_assisted {
            return Vec::new();
        }
        let state = self.state();
        let mut humans = self.setup.humans();
        humans.retain(|&player| state.games()[player].handicap_percent() == 0);
        humans.retain(|&player| state.is_over() || state.games()[player].active().is_none());
        humans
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
