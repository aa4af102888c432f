//! One round in play: the match, its bots, and the record of every key.

use anyhow::Result;
use twinwell_bot::Bot;
use twinwell_game::Replay;
use twinwell_rules::{Arrival, Input, Match, Rules};

use super::{Events, Seat};

pub struct Round {
    state: Match,
    bots: Vec<(usize, Bot)>,
    record: Replay,
    /// Whether the clock stops for a bot that is late. It must not while a person is playing.
    pub waits_for_bots: bool,
    /// Why bots have forfeited, until someone takes these to show them.
    pub forfeits: Vec<String>,
}

impl Round {
    /// Plays on from the end of `so_far`, which for a new round is time 0.
    pub fn new(so_far: Replay, seats: &[Seat]) -> Result<Self> {
        Self::seated(so_far, seats, Seat::start_bot)
    }

    pub fn in_real_time(so_far: Replay, seats: &[Seat]) -> Result<Self> {
        Self::seated(so_far, seats, Seat::start_bot_in_real_time)
    }

    fn seated(so_far: Replay, seats: &[Seat], start: fn(&Seat, &Rules, u64) -> Result<Option<Bot>>) -> Result<Self> {
        let (state, mut bots) = (
            if so_far.end_ms > 0 {
                so_far.played()
            } else {
                so_far.begin()
            }?,
            Vec::new(),
        );
        for (player, seat) in seats.iter().enumerate() {
            bots.extend(start(seat, &so_far.rules, so_far.bot_seed(player))?.map(|bot| (player, bot)));
        }
        Ok(Self {
            state,
            bots,
            record: so_far,
            waits_for_bots: false,
            forfeits: Vec::new(),
        })
    }

    pub fn state(&self) -> &Match {
        &self.state
    }

    /// People and bots both enter here. The input is played in the next millisecond, which is returned.
    pub fn send(&mut self, player: usize, input: Input) -> u32 {
        let at_ms = self.state.send(player, 0, input);
        self.record.players[player].inputs.push((at_ms, input));
        at_ms
    }

    pub fn forfeit(&mut self, player: usize) {
        self.deliver(player, Arrival::Forfeit);
        self.bots.retain(|&(seat, _)| seat != player);
    }

    fn deliver(&mut self, player: usize, arrival: Arrival) {
        let stamped = self.state.deliver(player, 0, arrival);
        self.record.players[player]
            .arrivals
            .extend(stamped.map(|at_ms| (at_ms, arrival)));
    }

    /// Bots act at times of their own choosing, so the result does not depend on how often this is called.
    pub fn advance_to(&mut self, time_ms: u32) -> Events {
        let mut events = Events::new();
        loop {
            let wakes_at_ms = |bot: &Bot| {
                if self.waits_for_bots && bot.is_late() {
                    self.state.time_ms()
                } else {
                    bot.wakes_at_ms()
                }
            };
            let stop_ms = self
                .bots
                .iter()
                .map(|(_, bot)| wakes_at_ms(bot))
                .fold(time_ms, u32::min);
            for (player, event) in self.state.advance_to(stop_ms) {
                // A network round that is taken over has no other end to pass its attacks on.
                if let Some(arrival) = event.arrival().filter(|_| !self.record.exchange) {
                    self.deliver(1 - player, arrival);
                }
                events.push((player, event));
            }
            if self.has_ended() {
                return events;
            }
            self.let_bots_act();
            if stop_ms == time_ms || (self.waits_for_bots && self.bots.iter().any(|(_, bot)| bot.is_late())) {
                return events;
            }
        }
    }

    fn let_bots_act(&mut self) {
        let act = |(player, bot): &mut (usize, Bot)| Some((*player, bot.act(&self.state, *player).transpose()?));
        for (player, action) in self.bots.iter_mut().filter_map(act).collect::<Vec<_>>() {
            match action {
                Ok(action) => _ = [Input::Press(action), Input::Release(action)].map(|input| self.send(player, input)),
                Err(cause) => {
                    self.forfeits
                        .push(format!("{} forfeits: it {cause}", self.record.players[player].name));
                    self.forfeit(player);
                }
            }
        }
    }

    /// Whether it is over, or has run out of time.
    pub fn has_ended(&self) -> bool {
        self.state.is_over() || self.state.time_ms() >= Match::LONGEST_MS
    }

    pub fn names(&self) -> Vec<String> {
        self.record.names()
    }

    /// Ends the bots, and any programs of theirs, and returns the round so far.
    pub fn finish(&mut self) -> Replay {
        self.bots.clear();
        self.so_far()
    }

    pub fn so_far(&self) -> Replay {
        self.record.cut_at(self.state.time_ms())
    }
}
