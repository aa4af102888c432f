//! What a saved round's file is called, and what a list reads back from that name.

use std::path::PathBuf;

use super::Replay;
use crate::text::shown;

const LONGEST_RULES_NAME: usize = 24;

/// A file among the saved rounds, and what its name says.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedReplay {
    pub path: PathBuf,
    pub when: String,
    pub what: String,
}

impl SavedReplay {
    /// A name that the game did not give is shown whole, as `when`.
    pub fn at(path: PathBuf) -> Self {
        let stem = shown(path.file_stem().unwrap_or_default().as_ref());
        let parts: Vec<&str> = stem.split('_').collect();
        match parts.as_slice() {
            [day, time, rest @ ..] if time.len() == "hh-mm-ss".len() => Self {
                path,
                when: format!("{day}  {}", time.replace('-', ":")),
                what: rest.join(" · "),
            },
            _ => Self {
                path,
                when: stem,
                what: String::new(),
            },
        }
    }

    /// What follows the date and the time in the name of this round's file.
    pub fn name_ending(replay: &Replay) -> String {
        // A ruleset's name is somebody's text, and must not become a path.
        let harmless = |letter: char| if letter.is_alphanumeric() { letter } else { '-' };
        let letters = replay.rules.name().chars().map(harmless);
        let rules: String = letters.take(LONGEST_RULES_NAME).collect();
        let seconds = replay.end_ms / 1000;
        format!(
            "_{rules}_{}_{}m{:02}s.json",
            replay.mode.name(),
            seconds / 60,
            seconds % 60
        )
    }
}
