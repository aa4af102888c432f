//! One round, as everything that decides it.

mod layout;
mod reader;
mod saved;
#[cfg(test)]
mod tests;
mod writer;

use anyhow::{Context, Result, ensure};
use twinwell_rules::{Arrival, Input, Match, Mode, Revision, Rules, Start};

pub use self::saved::{ReplayOutline, SavedReplay};

/// The version of the file's layout. The rules have a revision of their own.
const VERSION: u32 = 1;
/// Two fast players fill about half of this in 24 hours.
pub const MOST_BYTES: u64 = 128 << 20;
/// Entries of `inputs`, for both players together. A recording reaches [`MOST_BYTES`] first.
const MOST_INPUTS: usize = 10_000_000;
/// One player's presses and releases within any second. The events of a second are all held and animated at once, so
/// this bounds the cost of playing a replay. The fastest bot makes less than a tenth of it.
const MOST_INPUTS_A_SECOND: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub revision: Revision,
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

    /// The stamp of its last input or arrival.
    fn last_ms(&self) -> Option<u32> {
        let last_input_ms = self.inputs.last().map(|&(at_ms, _)| at_ms);
        let last_arrival_ms = self.arrivals.last().map(|&(at_ms, _)| at_ms);
        last_input_ms.max(last_arrival_ms)
    }

    fn check_pace(&self) -> Result<()> {
        for burst in self.inputs.windows(MOST_INPUTS_A_SECOND + 1) {
            let (first_ms, _) = burst[0];
            let (last_ms, _) = burst[MOST_INPUTS_A_SECOND];
            ensure!(
                last_ms - first_ms >= 1000,
                "inputs has too many in the second from {first_ms} ms; \
                 use at most {MOST_INPUTS_A_SECOND} presses and releases in any second"
            );
        }
        Ok(())
    }
}

impl Replay {
    /// The round at its start, with every input and arrival queued.
    pub fn begin(&self) -> Result<Match> {
        let starts = self.players.iter().map(|track| track.start.clone()).collect();
        let mut round = Match::with_revision(self.revision, self.rules.clone(), self.mode, self.seed, starts)?;
        if !self.exchange {
            round = round.without_exchange();
        }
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
        let mut cut = self.clone();
        cut.end_ms = end_ms;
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

    /// Whether it is only a place for one player to start from.
    pub fn is_position(&self) -> bool {
        matches!(&self.players[..], [only] if only.inputs.is_empty()) && self.end_ms == 0
    }

    /// Two bots with one seed would have one pace, and mirror each other to a draw.
    pub fn bot_seed(&self, player: usize) -> u64 {
        self.seed.wrapping_mul(2).wrapping_add(player as u64)
    }

    pub fn names(&self) -> Vec<String> {
        self.players.iter().map(|track| track.name.clone()).collect()
    }
}

/// Plays on to `time_ms` a second at a time, so that a long round's events are never all held at once.
pub fn skip_to(round: &mut Match, time_ms: u32) {
    for at_ms in (round.time_ms()..time_ms).step_by(1000) {
        round.advance_to(at_ms);
    }
    round.advance_to(time_ms);
}
