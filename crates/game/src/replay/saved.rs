//! What a saved round's file is called, and what a list says of it.

use std::path::PathBuf;

use anyhow::Result;
use twinwell_rules::Mode;

use super::Replay;
use crate::names::plain_name;
use crate::text::shown;

const LONGEST_RULES_NAME: usize = 24;

/// A file among the saved rounds, and what its name says.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedReplay {
    pub path: PathBuf,
    pub when: String,
    /// Whether it is the replay of a personal best.
    pub holds_a_best: bool,
}

/// What only playing a saved round through can tell.
#[derive(Clone, Debug, PartialEq)]
pub struct ReplayOutline {
    /// The ruleset's name.
    pub rules: String,
    pub mode: Mode,
    pub end_ms: u32,
    pub names: Vec<String>,
    /// Each player's.
    pub scores: Vec<u64>,
    /// Whether it was played to its end, and not left in the middle.
    pub is_over: bool,
    pub is_position: bool,
    pub winner: Option<usize>,
}

impl ReplayOutline {
    pub fn of(replay: &Replay) -> Result<Self> {
        let round = replay.played()?;
        let plain = |name: &str| plain_name(name).unwrap_or_default();
        Ok(Self {
            rules: plain(replay.rules.name()),
            mode: replay.mode,
            end_ms: replay.end_ms,
            names: replay.players.iter().map(|track| plain(&track.name)).collect(),
            scores: round.games().iter().map(|game| game.score()).collect(),
            is_over: round.is_over(),
            is_position: replay.is_position(),
            winner: round.winner(),
        })
    }
}

impl SavedReplay {
    /// A name that the game did not give is shown whole, as `when`.
    pub fn at(path: PathBuf) -> Self {
        let stem = shown(path.file_stem().unwrap_or_default().as_ref());
        let when = match (Self::date_in(&stem), stem.split('_').nth(1)) {
            (Some(date), Some(time)) if has_shape(time, "00-00-00") => format!("{date} {}", time.replace('-', ":")),
            _ => stem,
        };
        Self {
            path,
            when,
            holds_a_best: false,
        }
    }

    /// The date with which a file's name begins, if the game gave that name.
    pub fn date_in(name: &str) -> Option<&str> {
        let (date, _) = name.split_once('_')?;
        has_shape(date, "0000-00-00").then_some(date)
    }

    /// What follows the date and the time in the name of this round's file.
    pub fn name_ending(replay: &Replay) -> String {
        // A ruleset's name is somebody's text, and must not become a path.
        let harmless = |letter: char| if letter.is_alphanumeric() { letter } else { '-' };
        let letters = replay.rules.name().chars().map(harmless);
        let rules: String = letters.take(LONGEST_RULES_NAME).collect();
        if replay.is_position() {
            return format!("_{rules}_position.json");
        }
        let seconds = replay.end_ms / 1000;
        format!(
            "_{rules}_{}_{}m{:02}s.json",
            replay.mode.name(),
            seconds / 60,
            seconds % 60
        )
    }
}

/// Whether the text is `shape`, with any digit for each 0.
fn has_shape(text: &str, shape: &str) -> bool {
    text.replace(|letter: char| letter.is_ascii_digit(), "0") == shape
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_the_game_gave_is_read_as_a_time_and_any_other_is_shown_whole() {
        for (name, when) in [
            ("2026-12-25_14-12-30_modern_marathon_0m33s.json", "2026-12-25 14:12:30"),
            ("my_greatest_round.json", "my_greatest_round"),
        ] {
            assert_eq!(SavedReplay::at(name.into()).when, when);
        }
    }
}
