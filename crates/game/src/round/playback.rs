//! A round that is played back from its replay, from any moment.

use anyhow::Result;
use twinwell_rules::Match;

use crate::replay::skip_to;
use crate::{Events, Replay};

/// A seek plays on from the nearest earlier of this many saved states.
const KEYFRAMES: u32 = 16;

pub(crate) struct Playback {
    replay: Replay,
    keyframes: Vec<Match>,
    state: Match,
    /// As a multiple of real time.
    pub speed: f64,
}

impl Playback {
    pub fn new(mut replay: Replay) -> Result<Self> {
        let mut state = replay.begin()?;
        let mut keyframes = Vec::new();
        for index in 0..KEYFRAMES {
            skip_to(&mut state, replay.end_ms / KEYFRAMES * index);
            keyframes.push(state.clone());
        }
        // A file written by hand may give an end after the round is over.
        skip_to(&mut state, replay.end_ms);
        replay.end_ms = state.time_ms();
        Ok(Self {
            replay,
            state: keyframes[0].clone(),
            keyframes,
            speed: 1.0,
        })
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn state(&self) -> &Match {
        &self.state
    }

    pub fn advance_to(&mut self, time_ms: u32) -> Events {
        self.state.advance_to(time_ms.min(self.replay.end_ms))
    }

    pub fn seek(&mut self, time_ms: u32) {
        let time_ms = time_ms.min(self.replay.end_ms);
        let earlier = self.keyframes.iter().rfind(|keyframe| keyframe.time_ms() <= time_ms);
        self.state = earlier.unwrap_or(&self.keyframes[0]).clone();
        skip_to(&mut self.state, time_ms);
    }
}
