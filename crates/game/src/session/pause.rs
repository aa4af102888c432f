//! Pausing a session. There is no pause over the network, where the rival plays on.

use super::{COUNTDOWN, Phase, Session};

impl Session {
    /// Pauses a countdown or a round, or resumes it. A person gets a whole countdown before play goes on.
    pub fn set_paused(&mut self, paused: bool) {
        if !self.can_stop_the_clock() {
            self.is_paused = false;
            return;
        }
        let resumes = self.is_paused && !paused;
        if resumes && !self.setup.humans().is_empty() && !self.waits_for_the_player() {
            self.phase = Phase::Countdown { left: COUNTDOWN };
        }
        if paused {
            self.stop_steering();
        }
        self.is_paused = paused;
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused && self.can_stop_the_clock()
    }

    fn can_stop_the_clock(&self) -> bool {
        matches!(self.phase, Phase::Countdown { .. } | Phase::Playing) && !self.is_online()
    }
}
