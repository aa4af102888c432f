//! A round whose players are all at this computer, and the record of every key in it.

use anyhow::Result;
use twinwell_rules::{Arrival, Handling, Input, Match};

use crate::{Events, Replay};

pub(crate) struct LocalRound {
    state: Match,
    record: Replay,
}

impl LocalRound {
    /// `state` is the start of `blank`, which may have been eased in a way that a replay cannot say.
    pub fn from_start(state: Match, blank: Replay) -> Self {
        Self { state, record: blank }
    }

    /// For practice. No replay leads to that state, so the record starts again.
    pub fn jump_to(&mut self, state: Match) {
        self.state = state;
        for track in &mut self.record.players {
            track.inputs.clear();
            track.arrivals.clear();
        }
    }

    pub fn set_gravity(&mut self, is_on: bool) {
        self.state.set_gravity(is_on);
    }

    pub fn set_handling(&mut self, handling: Handling) -> Result<()> {
        Ok(self.state.set_handling(handling)?)
    }

    /// Plays on from the end of `so_far`.
    pub fn new(so_far: Replay) -> Result<Self> {
        // In a new round even millisecond 0 is still to be played, so that a key can be stamped with it.
        let state = if so_far.end_ms == 0 {
            so_far.begin()?
        } else {
            so_far.played()?
        };
        Ok(Self { state, record: so_far })
    }

    pub fn state(&self) -> &Match {
        &self.state
    }

    pub fn record(&self) -> &Replay {
        &self.record
    }

    /// Returns the input's stamp, which is the next millisecond.
    pub fn send(&mut self, player: usize, input: Input) -> u32 {
        let at_ms = self.state.send(player, 0, input);
        self.record.players[player].inputs.push((at_ms, input));
        at_ms
    }

    pub fn forfeit(&mut self, player: usize) {
        self.deliver(player, Arrival::Forfeit);
    }

    pub fn advance_to(&mut self, time_ms: u32) -> Events {
        let events = self.state.advance_to(time_ms);
        // A network round that is taken over has no other end to pass its attacks on.
        if !self.record.exchange {
            for (player, event) in &events {
                if let Some(arrival) = event.arrival() {
                    self.deliver(1 - player, arrival);
                }
            }
        }
        events
    }

    pub fn deliver(&mut self, player: usize, arrival: Arrival) {
        if let Ok(at_ms) = self.state.deliver(player, 0, arrival) {
            self.record.players[player].arrivals.push((at_ms, arrival));
        }
    }
}
