//! One round in play: how it is simulated, and the bots that press keys in it.

mod bots;
mod local;
mod playback;

use anyhow::Result;
use twinwell_rules::{Input, Match};

use self::bots::SeatedBot;
pub(crate) use self::bots::Thinking;
pub(crate) use self::local::LocalRound;
pub(crate) use self::playback::Playback;
use crate::language::given_name;
use crate::net::Duel;
use crate::{Events, Replay, Seat, tr};

/// The rest between a bot's keys over the network, which keeps the fastest bot within the protocol's limit on keys.
const NETWORK_BOT_REST_MS: u32 = 5;

/// Where a round's inputs come from, and so how it is stepped.
enum Simulation {
    /// Every player is at this computer.
    Local(Box<LocalRound>),
    /// One player is at this computer, and the other's inputs come in a stream.
    Network(Box<Duel>),
    /// Every input is known already.
    Replayed(Box<Playback>),
}

/// One round. It has no clock: whoever owns it says how far to play.
pub struct Round {
    simulation: Simulation,
    bots: Vec<SeatedBot>,
    /// Whether time stops for a bot that is late. It must not while a person is playing.
    waits_for_bots: bool,
    /// Why bots have forfeited, until someone takes these to show them.
    forfeits: Vec<String>,
}

impl Round {
    /// Plays on from the end of `so_far`, which for a new round is time 0. Its bots think on the caller's thread, so
    /// the same round always goes the same way.
    pub fn new(so_far: Replay, seats: &[Seat]) -> Result<Self> {
        Self::local(so_far, seats, Thinking::Inline)
    }

    pub(crate) fn local(so_far: Replay, seats: &[Seat], thinking: Thinking) -> Result<Self> {
        let local = LocalRound::new(so_far)?;
        let bots = bots::start(local.record(), seats, thinking, 0)?;
        Ok(Self::of(Simulation::Local(Box::new(local)), bots))
    }

    pub(crate) fn without_bots(local: LocalRound) -> Self {
        Self::of(Simulation::Local(Box::new(local)), Vec::new())
    }

    pub(crate) fn network(duel: Duel, seats: &[Seat], thinking: Thinking) -> Result<Self> {
        let bots = bots::start(duel.record(), seats, thinking, NETWORK_BOT_REST_MS)?;
        Ok(Self::of(Simulation::Network(Box::new(duel)), bots))
    }

    pub(crate) fn replayed(replay: Replay) -> Result<Self> {
        let playback = Playback::new(replay)?;
        Ok(Self::of(Simulation::Replayed(Box::new(playback)), Vec::new()))
    }

    fn of(simulation: Simulation, bots: Vec<SeatedBot>) -> Self {
        Self {
            simulation,
            bots,
            waits_for_bots: false,
            forfeits: Vec::new(),
        }
    }

    /// The games as they stand.
    pub fn state(&self) -> &Match {
        match &self.simulation {
            Simulation::Local(local) => local.state(),
            Simulation::Network(duel) => duel.state(),
            Simulation::Replayed(playback) => playback.state(),
        }
    }

    /// The latest millisecond that has been played at this computer.
    pub fn time_ms(&self) -> u32 {
        match &self.simulation {
            Simulation::Network(duel) => duel.until_ms().saturating_sub(1),
            Simulation::Local(_) | Simulation::Replayed(_) => self.state().time_ms(),
        }
    }

    /// Whether it is over, or has run out of time.
    pub fn has_ended(&self) -> bool {
        let decisive = match &self.simulation {
            Simulation::Network(duel) => duel.agreed(),
            Simulation::Local(_) | Simulation::Replayed(_) => self.state(),
        };
        decisive.is_over() || decisive.time_ms() >= Match::LONGEST_MS
    }

    /// The rules, the players and every input that is known.
    pub(crate) fn record(&self) -> &Replay {
        match &self.simulation {
            Simulation::Local(local) => local.record(),
            Simulation::Network(duel) => duel.record(),
            Simulation::Replayed(playback) => playback.replay(),
        }
    }

    /// People and bots both enter here. Returns the millisecond in which the input will be played, which is the next
    /// one, or `None` if that player's inputs do not come from this computer or the rival could not play this one.
    pub(crate) fn send(&mut self, player: usize, input: Input) -> Option<u32> {
        match &mut self.simulation {
            Simulation::Local(local) => Some(local.send(player, input)),
            Simulation::Network(duel) if player == duel.own() => duel.send(input),
            Simulation::Network(_) | Simulation::Replayed(_) => None,
        }
    }

    /// Ends the game of a player at this computer, in the next millisecond.
    pub(crate) fn forfeit(&mut self, player: usize) {
        match &mut self.simulation {
            Simulation::Local(local) => local.forfeit(player),
            Simulation::Network(duel) if player == duel.own() => duel.forfeit(),
            Simulation::Network(_) | Simulation::Replayed(_) => {}
        }
        self.bots.retain(|bot| bot.player != player);
    }

    /// From now on, time stops whenever a bot that thinks on a thread is late.
    pub(crate) fn wait_for_bots(&mut self) {
        self.waits_for_bots = true;
    }

    /// Plays up to and including `time_ms`. Bots act at times of their own choosing, so the result does not depend on
    /// how often this is called.
    pub fn advance_to(&mut self, time_ms: u32) -> Events {
        let mut events = Events::new();
        loop {
            let stop_ms = self.next_stop_ms(time_ms);
            events.append(&mut self.simulate_to(stop_ms));
            if self.has_ended() {
                return events;
            }
            self.let_bots_act();
            if stop_ms == time_ms || self.is_held_up() {
                return events;
            }
        }
    }

    /// How far the round can be played towards `time_ms` before a bot has something to do.
    fn next_stop_ms(&self, time_ms: u32) -> u32 {
        if self.is_held_up() {
            return time_ms.min(self.time_ms());
        }
        let wakes = self.bots.iter().filter_map(SeatedBot::wakes_at_ms);
        wakes.fold(time_ms, u32::min)
    }

    fn is_held_up(&self) -> bool {
        self.waits_for_bots && self.bots.iter().any(SeatedBot::is_late)
    }

    fn simulate_to(&mut self, time_ms: u32) -> Events {
        match &mut self.simulation {
            Simulation::Local(local) => local.advance_to(time_ms),
            Simulation::Replayed(playback) => playback.advance_to(time_ms),
            Simulation::Network(duel) => {
                duel.play_until(time_ms.saturating_add(1));
                duel.take_events()
            }
        }
    }

    fn let_bots_act(&mut self) {
        let now_ms = self.time_ms();
        // The bots are taken out for the moment, since each reads the round that it then changes.
        for mut bot in std::mem::take(&mut self.bots) {
            match bot.act(self.state(), now_ms) {
                Ok(None) => self.bots.push(bot),
                Ok(Some(action)) => {
                    self.send(bot.player, Input::Press(action));
                    self.send(bot.player, Input::Release(action));
                    self.bots.push(bot);
                }
                Err(cause) => {
                    let name = &self.record().players[bot.player].name;
                    self.forfeits.push(tr!(
                        "notice-forfeit",
                        name = given_name(name),
                        cause = cause.to_string()
                    ));
                    self.forfeit(bot.player);
                }
            }
        }
    }

    /// Why bots have forfeited since this was last asked.
    pub fn take_forfeits(&mut self) -> Vec<String> {
        std::mem::take(&mut self.forfeits)
    }

    /// Stops the round, and returns it as far as it went.
    pub fn finish(&mut self) -> Replay {
        self.stop();
        self.so_far()
    }

    /// Ends the bots, and any programs of theirs. Over the network, it goes back to what both ends agree on.
    pub(crate) fn stop(&mut self) {
        self.bots.clear();
        if let Some(duel) = self.duel_mut() {
            duel.stop();
        }
    }

    /// The replay up to now. Over the network, it goes as far as both games are known.
    pub fn so_far(&self) -> Replay {
        let end_ms = match &self.simulation {
            Simulation::Network(duel) => duel.agreed().time_ms(),
            Simulation::Local(_) | Simulation::Replayed(_) => self.time_ms(),
        };
        self.record().cut_at(end_ms)
    }

    pub(crate) fn local_mut(&mut self) -> Option<&mut LocalRound> {
        match &mut self.simulation {
            Simulation::Local(local) => Some(local),
            Simulation::Network(_) | Simulation::Replayed(_) => None,
        }
    }

    pub(crate) fn duel_mut(&mut self) -> Option<&mut Duel> {
        match &mut self.simulation {
            Simulation::Network(duel) => Some(duel),
            Simulation::Local(_) | Simulation::Replayed(_) => None,
        }
    }

    pub(crate) fn playback(&self) -> Option<&Playback> {
        match &self.simulation {
            Simulation::Replayed(playback) => Some(playback),
            Simulation::Local(_) | Simulation::Network(_) => None,
        }
    }

    pub(crate) fn playback_mut(&mut self) -> Option<&mut Playback> {
        match &mut self.simulation {
            Simulation::Replayed(playback) => Some(playback),
            Simulation::Local(_) | Simulation::Network(_) => None,
        }
    }
}
