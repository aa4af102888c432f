//! A match of several rounds, on the players' own clock: countdown, play, pause, result and rematch.

mod online;
mod take_over;

use std::time::Duration;

use anyhow::Result;
use twinwell_bot::{Coach, Placement, Profile};
use twinwell_game::{Replay, Settings};
use twinwell_rules::{Action, Event, Input, Match, Mode};

use self::online::Online;
use super::{Events, Round, Setup};

pub(super) const COUNTDOWN: Duration = Duration::from_secs(3);
/// A result stays for at least this long, and until no key has been pressed for `QUIET`.
const RESULT_SHOWN: Duration = Duration::from_millis(1200);
pub(super) const QUIET: Duration = Duration::from_millis(700);
/// With no person to press a key, the next round follows after this long.
const BOTS_GO_ON: Duration = Duration::from_secs(4);
/// Bots that outlast every person play on this many times as fast.
const HURRY: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Countdown {
        left: Duration,
    },
    Playing,
    Result {
        shown: Duration,
        /// The time until a key may leave the result.
        guarded: Duration,
    },
}

/// Where the round is played.
enum Table {
    Local(Round),
    Online(Online),
}

pub struct Session {
    setup: Setup,
    table: Table,
    /// Rounds begun before this one, over every match of the session.
    earlier_rounds: u64,
    wins: Vec<u32>,
    phase: Phase,
    paused: bool,
    /// Whether this round began as a replay, or has shown a hint.
    is_assisted: bool,
    /// For each player who has hints on.
    coaches: [Option<Coach>; 2],
    /// The round's time, finer than the rules' milliseconds.
    clock: Duration,
    /// Keys held through the countdown, which count as pressed when it ends.
    early_keys: Vec<(usize, Action)>,
    events: Events,
    ended: Vec<Replay>,
    forfeits: Vec<String>,
}

impl Session {
    pub fn new(setup: Setup) -> Result<Self> {
        Self::resume(setup.blank_replay(0), setup)
    }

    /// Begins this far into its first round, with no countdown.
    pub fn under_way(setup: Setup, played: Duration) -> Result<Self> {
        let mut session = Self::new(setup)?;
        session.advance(COUNTDOWN);
        session.advance(played);
        session.events.clear();
        Ok(session)
    }

    fn resume(so_far: Replay, setup: Setup) -> Result<Self> {
        let clock = Duration::from_millis(so_far.end_ms.into());
        Ok(Self {
            clock,
            ..Self::at(Table::Local(Round::in_real_time(so_far, &setup.seats())?), setup)
        })
    }

    fn at(table: Table, setup: Setup) -> Self {
        Self {
            table,
            clock: Duration::ZERO,
            earlier_rounds: 0,
            wins: vec![0; setup.players.len()],
            phase: Phase::Countdown { left: COUNTDOWN },
            paused: false,
            is_assisted: false,
            coaches: [None, None],
            early_keys: Vec::new(),
            events: Events::new(),
            ended: Vec::new(),
            forfeits: Vec::new(),
            setup,
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let (is_hurried, is_online) = (self.only_bots_are_left(), self.is_online());
        match &mut self.phase {
            Phase::Result { shown, guarded } => {
                (*shown, *guarded) = (*shown + elapsed, guarded.saturating_sub(elapsed))
            }
            _ if self.paused || is_online => {}
            Phase::Countdown { left } if *left > elapsed => *left -= elapsed,
            Phase::Countdown { .. } => self.start_playing(),
            Phase::Playing if is_hurried => self.hurry(elapsed),
            Phase::Playing => {
                self.clock += elapsed;
                self.play_to(self.clock.as_millis() as u32);
            }
        }
        self.follow_link();
    }

    fn start_playing(&mut self) {
        self.phase = Phase::Playing;
        for (player, action) in std::mem::take(&mut self.early_keys) {
            self.input(player, Input::Press(action));
        }
    }

    fn show_result(&mut self) {
        self.phase = Phase::Result {
            shown: Duration::ZERO,
            guarded: RESULT_SHOWN,
        };
    }

    /// Whether every person has been out for a moment, as in a marathon, and is now only waiting for the result.
    fn only_bots_are_left(&self) -> bool {
        let (round, humans) = (self.state(), self.setup.humans());
        !humans.is_empty()
            && humans
                .iter()
                .all(|&player| round.games()[player].time_ms() + 1500 < round.time_ms())
    }

    /// A strong bot may never lose, so one that has won a marathon on points stops there.
    fn hurry(&mut self, elapsed: Duration) {
        let (Table::Local(round), bot) = (&mut self.table, 1 - self.setup.humans()[0]) else {
            return;
        };
        let games = round.state().games();
        if round.state().mode() == Mode::Marathon && games[bot].score() > games[1 - bot].score() {
            round.forfeit(bot);
        }
        round.waits_for_bots = true;
        self.play_to(self.state().time_ms() + (elapsed * HURRY).as_millis() as u32);
        self.events.retain(|(_, event)| matches!(event, Event::Lost(_)));
    }

    /// Turns a person's hints on or off. There are none against a rival who cannot see that they are on.
    pub fn toggle_hints(&mut self, player: usize) {
        if self.coaches[player].take().is_none() && self.setup.humans().contains(&player) && !self.is_online() {
            self.coaches[player] = new_coach();
        }
    }

    /// Where the coach would put a player's piece. Showing one costs the round its records.
    pub fn hint(&mut self, player: usize) -> Option<Placement> {
        let coach = self.coaches[player]
            .as_mut()
            .filter(|_| !matches!(self.phase, Phase::Result { .. }))?;
        coach
            .hint(self.table.state(), player)
            .inspect(|_| self.is_assisted = true)
    }

    /// Why bots have forfeited since this was last asked.
    pub fn take_forfeits(&mut self) -> Vec<String> {
        std::mem::take(&mut self.forfeits)
    }

    fn play_to(&mut self, time_ms: u32) {
        let Table::Local(round) = &mut self.table else { return };
        self.events.append(&mut round.advance_to(time_ms));
        self.forfeits.append(&mut round.forfeits);
        if round.has_ended() {
            round
                .state()
                .winner()
                .into_iter()
                .for_each(|winner| self.wins[winner] += 1);
            self.ended.push(round.finish());
            self.show_result();
        }
    }

    fn send(&mut self, player: usize, input: Input) {
        match &mut self.table {
            Table::Online(online) => online.link.send(input),
            Table::Local(round) => {
                let at_ms = round.send(player, input);
                if matches!(input, Input::Press(_)) {
                    self.play_to(at_ms);
                }
            }
        }
        self.follow_link();
    }

    /// A key's effect is played at once, so it shows in the very next frame. A release counts even while paused.
    pub fn input(&mut self, player: usize, input: Input) {
        match (self.phase, input) {
            (_, Input::Press(_)) if self.paused => {}
            (Phase::Playing, _) => self.send(player, input),
            (Phase::Countdown { .. }, Input::Press(action))
                if action.step().is_some() || action == Action::SoftDrop =>
            {
                self.early_keys.push((player, action));
            }
            (Phase::Countdown { .. }, Input::Release(action)) => self.early_keys.retain(|&key| key != (player, action)),
            _ => {}
        }
    }

    /// Whether a key press now belongs to the end of the round rather than to the result. If so, the wait starts again.
    pub fn absorbs_press(&mut self) -> bool {
        let Phase::Result { guarded, .. } = &mut self.phase else {
            return false;
        };
        if !guarded.is_zero() {
            *guarded = QUIET.max(*guarded);
        }
        !guarded.is_zero()
    }

    /// Whether bots alone have shown their result for long enough.
    pub fn goes_on_by_itself(&self) -> bool {
        matches!(self.phase, Phase::Result { shown, .. } if shown >= BOTS_GO_ON)
            && self.setup.humans().is_empty()
            && self.fault().is_none()
            && !self.readiness()[0]
    }

    /// The next round, which after a decided match is a rematch.
    pub fn next_round(&mut self) -> Result<()> {
        if let Table::Online(online) = &self.table {
            online.get_ready(&self.setup);
            self.follow_link();
            return Ok(());
        }
        if self.is_decided() {
            self.wins.fill(0);
        }
        self.abandon();
        self.earlier_rounds += 1;
        self.table = Table::Local(Round::in_real_time(
            self.setup.blank_replay(self.earlier_rounds),
            &self.setup.seats(),
        )?);
        (self.phase, self.clock, self.paused) = (Phase::Countdown { left: COUNTDOWN }, Duration::ZERO, false);
        self.is_assisted = false;
        self.coaches = self
            .coaches
            .each_ref()
            .map(|coach| coach.as_ref().and_then(|_| new_coach()));
        self.early_keys.clear();
        self.events.clear();
        Ok(())
    }

    pub fn new_match(&mut self) -> Result<()> {
        self.wins.fill(0);
        self.next_round()
    }

    /// Keeps the replay of a round that is being left in the middle. Over the network, this ends the connection.
    pub fn abandon(&mut self) {
        match &mut self.table {
            Table::Online(online) => online.link.leave(),
            Table::Local(round) if self.phase == Phase::Playing => {
                self.ended.push(round.finish());
                self.phase = Phase::Result {
                    shown: Duration::ZERO,
                    guarded: Duration::ZERO,
                };
            }
            Table::Local(_) => {}
        }
        self.follow_link();
    }

    /// Only a countdown or a round can be paused, and not over the network.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused && !matches!(self.phase, Phase::Result { .. }) && !self.is_online();
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether someone has the wins needed. Alone, every round is a whole match.
    pub fn is_decided(&self) -> bool {
        self.wins.len() == 1 || self.wins.iter().any(|&wins| wins >= self.setup.wins_needed)
    }

    /// Names and handling for the rounds to come.
    pub fn personalise(&mut self, settings: &Settings) {
        self.setup.personalise(settings);
    }

    pub fn names(&self) -> Vec<String> {
        match &self.table {
            Table::Local(round) => round.names(),
            Table::Online(online) => online.view.names.clone(),
        }
    }

    /// The players who may set a record with this round: people who played it from its start to their own end.
    pub fn record_holders(&self) -> Vec<usize> {
        let has_ended = |&player: &usize| self.state().is_over() || self.state().games()[player].active().is_none();
        self.setup
            .humans()
            .into_iter()
            .filter(|player| !self.is_assisted && has_ended(player))
            .collect()
    }

    pub fn so_far(&self) -> Replay {
        match &self.table {
            Table::Local(round) => round.so_far(),
            Table::Online(online) => online.link.so_far(),
        }
    }

    /// Changes with each new round.
    pub fn round_number(&self) -> u64 {
        self.network().map_or(self.earlier_rounds, |view| view.rounds_begun)
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn state(&self) -> &Match {
        self.table.state()
    }

    pub fn wins(&self) -> &[u32] {
        &self.wins
    }

    /// What has happened since this was last asked.
    pub fn take_events(&mut self) -> Events {
        std::mem::take(&mut self.events)
    }

    /// The rounds that have ended since this was last asked.
    pub fn take_replays(&mut self) -> Vec<Replay> {
        std::mem::take(&mut self.ended)
    }
}

impl Table {
    fn state(&self) -> &Match {
        match self {
            Self::Local(round) => round.state(),
            Self::Online(online) => &online.view.round,
        }
    }
}

fn new_coach() -> Option<Coach> {
    Profile::level("hard").map(|profile| Coach::new(&profile))
}
