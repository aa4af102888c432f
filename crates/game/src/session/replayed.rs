//! A session that watches a replay, at any speed and from any moment.

use std::time::Duration;

use anyhow::Result;

use super::{Phase, Session, whole_ms};
use crate::{Replay, Round, Seat, Setup, Track};

/// A faster replay would show whole minutes in one frame.
const MOST_SPEED: f64 = 1024.0;

impl Session {
    /// Watches a replay from its start, with no countdown and no result. It takes no keys.
    pub fn replayed(replay: Replay) -> Result<Self> {
        let seat = |track: &Track| (Seat::Remote, Track::new(track.name.clone(), track.start.clone()));
        let setup = Setup {
            rules: replay.rules.clone(),
            mode: replay.mode,
            seed: replay.seed,
            wins_needed: 1,
            players: replay.players.iter().map(seat).collect(),
        };
        let mut session = Self::with_round(setup, Round::replayed(replay)?);
        session.phase = Phase::Playing;
        Ok(session)
    }

    /// The whole replay that is watched. For a round in play, whose `end_ms` is not yet known, use `so_far`.
    pub fn replay(&self) -> &Replay {
        self.round.record()
    }

    /// Whether a replay has been watched to its end.
    pub fn at_end(&self) -> bool {
        self.round.playback().is_some() && self.round.time_ms() >= self.replay().end_ms
    }

    /// Jumps to a moment of a replay, with no events.
    pub fn seek(&mut self, time_ms: u32) {
        if let Some(playback) = self.round.playback_mut() {
            playback.seek(time_ms);
            self.clock = Duration::from_millis(self.round.time_ms().into());
        }
    }

    /// Plays one millisecond of a replay, whatever the speed and even if it is paused.
    pub fn step_millisecond(&mut self) {
        if self.round.playback().is_some() {
            self.play_back_to(self.clock + Duration::from_millis(1));
        }
    }

    /// How fast time passes, as a multiple of real time. It is 1 except in a replay.
    pub fn speed(&self) -> f64 {
        self.round.playback().map_or(1.0, |playback| playback.speed)
    }

    /// Sets a replay's speed, within 0 to 1024.
    pub fn set_speed(&mut self, speed: f64) {
        if let Some(playback) = self.round.playback_mut()
            && !speed.is_nan()
        {
            playback.speed = speed.clamp(0.0, MOST_SPEED);
        }
    }

    pub(super) fn play_back_for(&mut self, elapsed: Duration) {
        self.play_back_to(self.clock + elapsed.mul_f64(self.speed()));
    }

    fn play_back_to(&mut self, time: Duration) {
        let end = Duration::from_millis(self.replay().end_ms.into());
        self.clock = time.min(end);
        // The nearest millisecond is shown, so that sixty steps of a sixtieth of a second end on 1000 and not on 999.
        let nearest_ms = whole_ms(self.clock + Duration::from_micros(500));
        self.events.append(&mut self.round.advance_to(nearest_ms));
    }
}
