//! One round, as everything that decides it.

mod reader;
mod saved;
mod writer;

use anyhow::{Context, Result};
use twinwell_rules::{Arrival, Input, Match, Mode, Rules, Start};

pub use self::saved::SavedReplay;

/// The version of the file's layout. The rules have a revision of their own.
const VERSION: u32 = 1;
/// Two fast players fill about half of this in 24 hours.
pub const MOST_BYTES: u64 = 128 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub rules: Rules,
    pub mode: Mode,
    pub seed: u64,
    pub end_ms: u32,
    /// Whether the match passes attacks between its games. If not, each player's arrivals are all listed.
    pub exchange: bool,
    pub players: Vec<Track>,
}

/// One player's part. Both lists are in order of time.
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    pub name: String,
    pub start: Start,
    pub inputs: Vec<(u32, Input)>,
    pub arrivals: Vec<(u32, Arrival)>,
}

impl Track {
    pub fn new(name: String, start: Start) -> Self {
        Self {
            name,
            start,
            inputs: Vec::new(),
            arrivals: Vec::new(),
        }
    }
}

impl Replay {
    /// The round at its start, with every input and arrival queued.
    pub fn begin(&self) -> Result<Match> {
        let starts = self.players.iter().map(|track| track.start.clone()).collect();
        let round = Match::new(self.rules.clone(), self.mode, self.seed, starts)?;
        let mut round = if self.exchange { round } else { round.without_exchange() };
        for (player, track) in self.players.iter().enumerate() {
            for &(at_ms, input) in &track.inputs {
                round.send(player, at_ms, input);
            }
            for &(at_ms, arrival) in &track.arrivals {
                round
                    .deliver(player, at_ms, arrival)
                    .with_context(|| format!("player {}, at {at_ms} ms", player + 1))?;
            }
        }
        Ok(round)
    }

    /// The same round, ending at `end_ms`.
    pub fn cut_at(&self, end_ms: u32) -> Self {
        let mut cut = Self { end_ms, ..self.clone() };
        for track in &mut cut.players {
            track.inputs.retain(|&(at_ms, _)| at_ms <= end_ms);
            track.arrivals.retain(|&(at_ms, _)| at_ms <= end_ms);
        }
        cut
    }

    /// The round at its end.
    pub fn played(&self) -> Result<Match> {
        let mut round = self.begin()?;
        skip_to(&mut round, self.end_ms);
        Ok(round)
    }

    /// Two bots with one seed would have one pace, and mirror each other to a draw.
    pub fn bot_seed(&self, player: usize) -> u64 {
        self.seed.wrapping_mul(2).wrapping_add(player as u64)
    }

    pub fn names(&self) -> Vec<String> {
        self.players.iter().map(|track| track.name.clone()).collect()
    }
}

/// Plays on to `time_ms` a minute at a time, so that a long round's events are never all held at once.
pub fn skip_to(round: &mut Match, time_ms: u32) {
    for at_ms in (round.time_ms()..time_ms).step_by(60_000).chain([time_ms]) {
        round.advance_to(at_ms);
    }
}
