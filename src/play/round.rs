//! One round in play: the match, its bots, and the record of every key.

use anyhow::Result;
use twinwell_bot::Bot;
use twinwell_rules::{Input, Match};

use super::{Events, Seat};
use crate::store::{Replay, skip_to};

pub struct Round {
    state: Match,
    bots: Vec<(usize, Bot)>,
    record: Replay,
}

impl Round {
    /// Plays on from the end of `so_far`, which for a new round is time 0.
    pub fn new(so_far: Replay, seats: &[Seat]) -> Result<Self> {
        let mut state = so_far.begin()?;
        if so_far.end_ms > 0 {
            skip_to(&mut state, so_far.end_ms);
        }
        // Two bots with one pace would mirror each other to a draw.
        let bot = |player: usize| (player, Bot::greedy(so_far.seed.wrapping_mul(2).wrapping_add(player as u64)));
        let bots = (0..seats.len()).filter(|&player| seats[player] == Seat::Greedy).map(bot).collect();
        Ok(Self { state, bots, record: so_far })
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

    /// Bots act at times of their own choosing, so the result does not depend on how often this is called.
    pub fn advance_to(&mut self, time_ms: u32) -> Events {
        let mut events = Events::new();
        loop {
            let stop_ms = self.bots.iter().map(|(_, bot)| bot.wakes_at_ms()).fold(time_ms, u32::min);
            events.append(&mut self.state.advance_to(stop_ms));
            if self.has_ended() {
                return events;
            }
            for index in 0..self.bots.len() {
                let (player, bot) = &mut self.bots[index];
                if let (player, Some(action)) = (*player, bot.act(&self.state.games()[*player])) {
                    self.send(player, Input::Press(action));
                    self.send(player, Input::Release(action));
                }
            }
            if stop_ms == time_ms {
                return events;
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

    /// The round so far.
    pub fn replay(&self) -> Replay {
        self.record.cut_at(self.state.time_ms())
    }
}
