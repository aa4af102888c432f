//! A match of several rounds, on the players' own clock: countdown, play, pause, result and rematch.

use std::time::Duration;

use anyhow::Result;
use twinwell_rules::{Action, Event, Input, Match};

use super::{Events, Round, Seat, Setup};
use crate::store::{Replay, Settings};

const COUNTDOWN: Duration = Duration::from_secs(3);
/// A result stays for at least this long, and until no key has been pressed for `QUIET`.
const RESULT_SHOWN: Duration = Duration::from_millis(1200);
const QUIET: Duration = Duration::from_millis(700);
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

pub struct Session {
    setup: Setup,
    round: Round,
    /// Rounds begun before this one, over every match of the session.
    earlier_rounds: u64,
    wins: Vec<u32>,
    phase: Phase,
    paused: bool,
    /// Whether this round began as a replay.
    taken_over: bool,
    /// The round's time, finer than the rules' milliseconds.
    clock: Duration,
    /// Keys held through the countdown, which count as pressed when it ends.
    early_keys: Vec<(usize, Action)>,
    events: Events,
    ended: Vec<Replay>,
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

    /// A person plays on from the end of a replay, against a bot in any other seat.
    pub fn take_over(mut so_far: Replay, player: usize, settings: &Settings) -> Result<Self> {
        let seat = |index: usize| {
            if index == player {
                Seat::Human
            } else if index < so_far.players.len() {
                Seat::Greedy
            } else {
                Seat::Empty
            }
        };
        let mut setup = Setup::new(so_far.rules.clone(), so_far.mode, so_far.seed, [0, 1].map(seat));
        setup.personalise(settings);
        so_far
            .players
            .iter_mut()
            .zip(&setup.players)
            .for_each(|(track, (_, seated))| track.name.clone_from(&seated.name));
        // Handling holds for a whole round, so the person gets their own only if the round so far goes alike with it.
        let mut own = so_far.clone();
        own.players[player].start.handling = setup.players[player].1.start.handling;
        if own.begin()?.advance_to(own.end_ms) == so_far.begin()?.advance_to(so_far.end_ms) {
            so_far = own;
        }
        let mut session = Self { taken_over: true, ..Self::resume(so_far, setup)? };
        // The replay may end with keys down that nobody is holding now.
        for (index, &action) in
            (0..session.wins.len()).flat_map(|index| Action::ALL.iter().map(move |action| (index, action)))
        {
            session.round.send(index, Input::Release(action));
        }
        Ok(session)
    }

    fn resume(so_far: Replay, setup: Setup) -> Result<Self> {
        Ok(Self {
            clock: Duration::from_millis(so_far.end_ms.into()),
            round: Round::new(so_far, &setup.seats())?,
            earlier_rounds: 0,
            wins: vec![0; setup.players.len()],
            phase: Phase::Countdown { left: COUNTDOWN },
            paused: false,
            taken_over: false,
            early_keys: Vec::new(),
            events: Events::new(),
            ended: Vec::new(),
            setup,
        })
    }

    pub fn advance(&mut self, elapsed: Duration) {
        match &mut self.phase {
            _ if self.paused => {}
            Phase::Countdown { left } if *left > elapsed => *left -= elapsed,
            Phase::Countdown { .. } => {
                self.phase = Phase::Playing;
                for (player, action) in std::mem::take(&mut self.early_keys) {
                    self.input(player, Input::Press(action));
                }
            }
            Phase::Playing => {
                let hurried = self.only_bots_are_left();
                self.clock += if hurried { elapsed * HURRY } else { elapsed };
                self.play_to(self.clock.as_millis() as u32);
                self.events.retain(|(_, event)| !hurried || matches!(event, Event::Lost(_)));
            }
            Phase::Result { shown, guarded } => {
                (*shown, *guarded) = (*shown + elapsed, guarded.saturating_sub(elapsed))
            }
        }
    }

    /// Whether every person has been out for a moment, as in a marathon, and is now only waiting for the result.
    fn only_bots_are_left(&self) -> bool {
        let (round, humans) = (self.state(), self.setup.humans());
        !humans.is_empty() && humans.iter().all(|&player| round.games()[player].time_ms() + 1500 < round.time_ms())
    }

    fn play_to(&mut self, time_ms: u32) {
        self.events.append(&mut self.round.advance_to(time_ms));
        if self.round.has_ended() {
            self.phase = Phase::Result { shown: Duration::ZERO, guarded: RESULT_SHOWN };
            self.state().winner().into_iter().for_each(|winner| self.wins[winner] += 1);
            self.ended.push(self.round.replay());
        }
    }

    /// A key's effect is played at once, so it shows in the very next frame. A release counts even while paused.
    pub fn input(&mut self, player: usize, input: Input) {
        match (self.phase, input) {
            (_, Input::Press(_)) if self.paused => {}
            (Phase::Playing, _) => {
                let at_ms = self.round.send(player, input);
                if matches!(input, Input::Press(_)) {
                    self.play_to(at_ms);
                }
            }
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
        let Phase::Result { guarded, .. } = &mut self.phase else { return false };
        if !guarded.is_zero() {
            *guarded = QUIET.max(*guarded);
        }
        !guarded.is_zero()
    }

    /// Whether bots alone have shown their result for long enough.
    pub fn goes_on_by_itself(&self) -> bool {
        matches!(self.phase, Phase::Result { shown, .. } if shown >= BOTS_GO_ON) && self.setup.humans().is_empty()
    }

    /// The next round, which after a decided match is a rematch.
    pub fn next_round(&mut self) -> Result<()> {
        if self.is_decided() {
            self.wins.fill(0);
        }
        self.abandon();
        self.earlier_rounds += 1;
        self.round = Round::new(self.setup.blank_replay(self.earlier_rounds), &self.setup.seats())?;
        (self.phase, self.clock, self.paused) = (Phase::Countdown { left: COUNTDOWN }, Duration::ZERO, false);
        self.taken_over = false;
        self.early_keys.clear();
        self.events.clear();
        Ok(())
    }

    pub fn new_match(&mut self) -> Result<()> {
        self.wins.fill(0);
        self.next_round()
    }

    /// Keeps the replay of a round that is being left in the middle.
    pub fn abandon(&mut self) {
        if self.phase == Phase::Playing {
            self.phase = Phase::Result { shown: Duration::ZERO, guarded: Duration::ZERO };
            self.ended.push(self.round.replay());
        }
    }

    /// Only a countdown or a round can be paused.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused && !matches!(self.phase, Phase::Result { .. });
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
        self.round.names()
    }

    /// The players who may set a record with this round: people who played it from its start to their own end.
    pub fn record_holders(&self) -> Vec<usize> {
        let has_ended = |&player: &usize| self.state().is_over() || self.state().games()[player].active().is_none();
        self.setup.humans().into_iter().filter(|player| !self.taken_over && has_ended(player)).collect()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn state(&self) -> &Match {
        self.round.state()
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

#[cfg(test)]
mod tests {
    use twinwell_rules::{Mode, Rules};

    use super::*;

    fn ms(ms: u64) -> Duration {
        Duration::from_millis(ms)
    }

    fn session(seats: [Seat; 2]) -> Session {
        Session::new(Setup { wins_needed: 2, ..Setup::new(Rules::default(), Mode::Versus, 3, seats) }).unwrap()
    }

    fn lose_a_round(session: &mut Session, player: usize) {
        session.advance(COUNTDOWN);
        while session.phase() == Phase::Playing {
            session.input(player, Input::Press(Action::HardDrop));
        }
    }

    fn left_edge(session: &Session) -> i32 {
        session.state().games()[0].active().unwrap().bounds().0[0]
    }

    #[test]
    fn the_countdown_ignores_drops_but_keeps_a_held_direction() {
        let mut session = session([Seat::Human; 2]);
        let spawn_x = left_edge(&session);
        for input in [
            Input::Press(Action::HardDrop),
            Input::Press(Action::Right),
            Input::Release(Action::Right),
            Input::Press(Action::Left),
        ] {
            session.input(0, input);
        }
        session.advance(ms(2999));
        assert_eq!(left_edge(&session), spawn_x);
        session.advance(ms(1));
        assert_eq!(
            (session.phase(), left_edge(&session), session.state().games()[0].pieces()),
            (Phase::Playing, spawn_x - 1, 0)
        );
    }

    #[test]
    fn a_pause_stops_the_clock_and_still_takes_releases() {
        let mut session = session([Seat::Human; 2]);
        session.advance(COUNTDOWN);
        session.input(0, Input::Press(Action::Left));
        let x = left_edge(&session);
        session.set_paused(true);
        session.input(0, Input::Release(Action::Left));
        session.input(0, Input::Press(Action::HardDrop));
        session.advance(ms(5000));
        session.set_paused(false);
        session.advance(ms(900));
        assert_eq!((session.state().time_ms(), left_edge(&session), session.state().games()[0].pieces()), (900, x, 0));
    }

    #[test]
    fn mashing_never_skips_the_result() {
        let mut session = session([Seat::Human; 2]);
        lose_a_round(&mut session, 0);
        for _ in 0..50 {
            session.advance(ms(400));
            assert!(session.absorbs_press());
        }
        session.advance(QUIET);
        assert!(!session.absorbs_press());
    }

    #[test]
    fn a_match_runs_to_the_wins_needed_and_a_rematch_starts_afresh() {
        let mut session = session([Seat::Human; 2]);
        for (loser, wins, decided) in [(0, [0, 1], false), (1, [1, 1], false), (0, [1, 2], true), (1, [1, 0], false)] {
            lose_a_round(&mut session, loser);
            assert_eq!((session.wins(), session.is_decided()), (&wins[..], decided));
            session.next_round().unwrap();
        }
        assert_eq!(session.take_replays().iter().map(|replay| replay.seed).collect::<Vec<_>>(), [3, 4, 5, 6]);
    }

    #[test]
    fn a_person_who_is_out_of_a_marathon_has_their_record_and_soon_the_result() {
        let mut session =
            Session::new(Setup::new(Rules::default(), Mode::Marathon, 3, [Seat::Human, Seat::Greedy])).unwrap();
        session.advance(COUNTDOWN);
        assert!(session.record_holders().is_empty());
        (0..20).for_each(|_| session.input(0, Input::Press(Action::HardDrop)));
        assert_eq!((session.record_holders(), session.phase()), (vec![0], Phase::Playing));
        (0..80).for_each(|_| session.advance(ms(100)));
        assert_eq!(session.state().winner(), Some(1));
    }

    #[test]
    fn taking_over_brings_the_persons_name_and_their_handling_unless_it_would_change_the_past() {
        let mut settings = Settings::default();
        settings.players[0].flat.handling.arr_ms = 0;
        for (input, arr_ms) in [("left", 0), ("+left", 50)] {
            let json = format!(
                r#"{{"version": 1, "end_ms": 170, "players": [{{"name": "Old", "inputs": [[1, "{input}"]]}}]}}"#
            );
            let replay = Session::take_over(Replay::from_json(&json).unwrap(), 0, &settings).unwrap().round.replay();
            assert_eq!((replay.names(), replay.players[0].start.handling.arr_ms), (vec!["Player 1".into()], arr_ms));
        }
    }

    #[test]
    fn bots_play_alike_at_any_frame_rate_and_an_abandoned_round_replays_exactly() {
        let checksums = [7, 1000].map(|frame_ms| {
            let mut session = session([Seat::Greedy; 2]);
            session.advance(COUNTDOWN);
            (0..21_000 / frame_ms).for_each(|_| session.advance(ms(frame_ms)));
            let live = session.state().checksum();
            session.new_match().unwrap();
            let mut replayed = session.take_replays()[0].begin().unwrap();
            replayed.advance_to(21_000);
            assert_eq!(replayed.checksum(), live);
            live
        });
        assert_eq!(checksums[0], checksums[1]);
    }
}
