//! The mouse and Best fit in a session: when they count, and how their keys enter the round.

use twinwell_rules::{Action, Event, Input};

use super::{Aid, Phase, Session};
use crate::Events;
use crate::steering::{Gesture, Steering};

impl Session {
    /// Who has a player's piece, and where it is being sent.
    pub fn steering(&self, player: usize) -> &Steering {
        &self.steerings[player]
    }

    /// In a countdown the mouse can only point, and the piece sets off when play starts.
    pub fn gesture(&mut self, player: usize, gesture: Gesture) {
        let counts = match (self.phase, gesture) {
            (_, Gesture::LetGo) => true,
            (Phase::Countdown { .. }, Gesture::Point(_)) | (Phase::Playing, _) => !self.is_paused(),
            _ => false,
        };
        if !counts || !self.setup.humans().contains(&player) {
            return;
        }
        let game = &self.round.state().games()[player];
        if let Some(action) = self.steerings[player].gesture(game, gesture) {
            self.tap(player, action);
        }
    }

    /// Sends a person's piece to the next pose that fits at its spot, which costs the round its records. Like hints,
    /// it is not to be had against a rival who cannot see it used.
    pub fn best_fit(&mut self, player: usize) {
        let is_playing = self.phase == Phase::Playing && !self.is_paused();
        if !is_playing || self.is_online() || !self.setup.humans().contains(&player) {
            return;
        }
        // A direction that is still down would drag the piece off again.
        for direction in self.steerings[player].directions_down().to_vec() {
            self.input(player, Input::Release(direction));
        }
        let steering = &mut self.steerings[player];
        steering.step_through_fits(&self.round.state().games()[player]);
        if steering.fit_rank().is_some() {
            self.note_aid(Aid::BestFit);
        }
    }

    /// Stops every piece that is on its way, and forgets any drop that waits for one.
    pub fn stop_steering(&mut self) {
        for steering in &mut self.steerings {
            steering.cancel();
        }
    }

    /// Tells the steering of a person's own key. Returns whether the key is to be played now.
    pub(super) fn steering_allows(&mut self, player: usize, input: Input) -> bool {
        let Some(game) = self.round.state().games().get(player) else {
            return true;
        };
        match input {
            // In a countdown only a direction does anything.
            Input::Press(action) if self.phase == Phase::Playing || action.step().is_some() => {
                return self.steerings[player].hear_press(game, action);
            }
            Input::Press(_) => {}
            Input::Release(action) => self.steerings[player].hear_release(game, action),
        }
        true
    }

    /// The last millisecond that can be played before a steered key is due.
    pub(super) fn next_steering_ms(&self) -> Option<u32> {
        let due_ms = self.steerings.iter().filter_map(Steering::wakes_at_ms).min()?;
        Some(due_ms.max(self.round.time_ms()))
    }

    /// A target is for one piece only.
    pub(super) fn notice_spawns(&mut self, events: &Events) {
        for (player, event) in events {
            if *event == Event::Spawned {
                self.steerings[*player].hear_spawn(self.round.time_ms());
            }
        }
    }

    /// Queues the steered keys that are due in the next millisecond.
    pub(super) fn steer(&mut self) {
        let now_ms = self.round.time_ms();
        for player in 0..self.state().games().len() {
            let game = &self.round.state().games()[player];
            if let Some(action) = self.steerings[player].act(game, now_ms) {
                self.tap(player, action);
            }
        }
    }

    fn tap(&mut self, player: usize, action: Action) {
        self.round.send(player, Input::Press(action));
        self.round.send(player, Input::Release(action));
    }
}
