//! The passing of time: through a countdown, a round and its result.

use std::time::Duration;

use twinwell_rules::{Event, Mode};

use super::{Phase, Session, whole_ms};
use crate::net::NetMatch;

/// Bots that have outlasted every person by `HURRY_AFTER_MS` play on this many times as fast.
const HURRY: u32 = 150;
const HURRY_AFTER_MS: u32 = 1500;

impl Session {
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

    pub(super) fn start_playing(&mut self) {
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
    pub(super) fn play_to(&mut self, time_ms: u32) {
        while self.is_under_way {
            let mut stop_ms = time_ms;
            if let Some(repeat_ms) = self.held_keys.next_repeat_ms() {
                stop_ms = stop_ms.min(repeat_ms);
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
            self.held_keys.repeat(&mut self.round);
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
}
