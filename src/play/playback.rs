//! Watching a replay: at any speed, from any moment.

use std::time::Duration;

use anyhow::Result;
use twinwell_game::Replay;
use twinwell_game::replay::skip_to;
use twinwell_rules::Match;

use super::Events;

/// A seek plays on from the nearest earlier of this many saved states.
const KEYFRAMES: u32 = 16;

pub struct Playback {
    replay: Replay,
    keyframes: Vec<Match>,
    state: Match,
    /// The position, which at a slow speed lies between milliseconds.
    position_ms: f64,
    pub speed: f64,
    pub paused: bool,
}

impl Playback {
    pub fn new(mut replay: Replay) -> Result<Self> {
        let mut state = replay.begin()?;
        let keyframe = |index| {
            skip_to(&mut state, replay.end_ms / KEYFRAMES * index);
            state.clone()
        };
        let keyframes: Vec<Match> = (0..KEYFRAMES).map(keyframe).collect();
        // A file written by hand may give an end after the round is over.
        skip_to(&mut state, replay.end_ms);
        replay.end_ms = state.time_ms();
        Ok(Self {
            replay,
            state: keyframes[0].clone(),
            keyframes,
            position_ms: 0.0,
            speed: 1.0,
            paused: false,
        })
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn state(&self) -> &Match {
        &self.state
    }

    pub fn at_end(&self) -> bool {
        self.state.time_ms() >= self.replay.end_ms
    }

    pub fn advance(&mut self, elapsed: Duration) -> Events {
        let step_ms = if self.paused {
            0.0
        } else {
            elapsed.as_secs_f64() * 1000.0 * self.speed
        };
        self.position_ms = (self.position_ms + step_ms).min(self.replay.end_ms.into());
        self.state.advance_to(self.position_ms.round() as u32)
    }

    /// Plays one millisecond, whatever the speed and even if paused.
    pub fn skip_millisecond(&mut self) -> Events {
        self.position_ms += 1.0;
        self.advance(Duration::ZERO)
    }

    pub fn seek(&mut self, time_ms: u32) {
        let time_ms = time_ms.min(self.replay.end_ms);
        let earlier = self.keyframes.iter().rfind(|keyframe| keyframe.time_ms() <= time_ms);
        self.state = earlier.unwrap_or(&self.keyframes[0]).clone();
        skip_to(&mut self.state, time_ms);
        self.position_ms = time_ms.into();
    }
}
