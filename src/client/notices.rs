//! Passing messages at the top of the picture.

use std::fmt::Display;
use std::path::{MAIN_SEPARATOR, Path};
use std::time::Duration;

use twinwell_game::text::shown;

const NOTICE_TIME: Duration = Duration::from_secs(3);
const SHORTEST_WARNING_TIME: Duration = Duration::from_secs(8);
const LONGEST_WARNING_TIME: Duration = Duration::from_secs(20);
/// A slow reader's pace, which leaves time for the other warnings on show.
const TIME_TO_READ_A_LETTER: Duration = Duration::from_millis(150);
/// This many are on show at once. The rest wait their turn.
const MOST_SHOWN: usize = 4;
/// Warnings beyond this many go only to the log.
const MOST_WAITING: usize = 40;

pub struct Notice {
    pub text: String,
    pub is_warning: bool,
    is_of_a_paste: bool,
    left: Duration,
}

#[derive(Default)]
pub struct Notices {
    list: Vec<Notice>,
    /// Each with the separator that follows it in a file's path.
    own_folders: Vec<String>,
}

impl Notices {
    pub fn know_own_folders(&mut self, folders: &[&Path]) {
        let with_separator = |folder: &Path| {
            let path = shown(folder);
            format!("{}{MAIN_SEPARATOR}", path.trim_end_matches(MAIN_SEPARATOR))
        };
        self.own_folders = folders.iter().copied().map(with_separator).collect();
        // A folder as short as the root is part of paths that have nothing to do with it.
        self.own_folders.retain(|folder| folder.len() > "C:/".len());
    }

    /// A plain notice replaces the one before it, and goes ahead of any warnings.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.list.retain(|notice| notice.is_warning);
        self.list.insert(
            0,
            Notice {
                text: text.into(),
                is_warning: false,
                is_of_a_paste: false,
                left: NOTICE_TIME,
            },
        );
    }

    /// Every warning gets its time on show. One that is repeated only stays longer.
    pub fn warn(&mut self, problem: impl Display) {
        self.add_warning(problem, false);
    }

    /// What was wrong with one paste is of no interest after the next.
    pub fn hear_of_paste(&mut self, problem: Option<impl Display>) {
        self.list.retain(|notice| !notice.is_of_a_paste);
        if let Some(problem) = problem {
            self.add_warning(problem, true);
        }
    }

    fn add_warning(&mut self, problem: impl Display, is_of_a_paste: bool) {
        let mut text = format!("{problem:#}");
        log::warn!("{text}");
        for folder in &self.own_folders {
            text = text.replace(folder, "");
        }
        begin_with_a_capital(&mut text);
        let left = warning_time(&text);
        if let Some(same) = self.list.iter_mut().find(|notice| notice.text == text) {
            same.left = left;
        } else if self.list.len() < MOST_WAITING {
            self.list.push(Notice {
                text,
                is_warning: true,
                is_of_a_paste,
                left,
            });
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        for notice in self.list.iter_mut().take(MOST_SHOWN) {
            notice.left = notice.left.saturating_sub(elapsed);
        }
        self.list.retain(|notice| !notice.left.is_zero());
    }

    pub fn shown(&self) -> &[Notice] {
        &self.list[..self.list.len().min(MOST_SHOWN)]
    }
}

/// Errors begin in lower case, to follow the program's name in a terminal. A file's name must keep its case.
fn begin_with_a_capital(text: &mut str) {
    let first_word = text.split(' ').next().unwrap_or_default();
    let is_a_plain_word = first_word.chars().all(|letter| letter.is_ascii_lowercase());
    if is_a_plain_word && let Some(first_letter) = text.get_mut(..1) {
        first_letter.make_ascii_uppercase();
    }
}

fn warning_time(text: &str) -> Duration {
    let time_to_read = TIME_TO_READ_A_LETTER * text.chars().count() as u32;
    time_to_read.clamp(SHORTEST_WARNING_TIME, LONGEST_WARNING_TIME)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_in_one_of_the_games_folders_is_named_without_the_folder() {
        let folder = Path::new("home").join("twinwell");
        let mut notices = Notices::default();
        notices.know_own_folders(&[&folder]);
        notices.warn(format!("{}:4: see other/my.toml", shown(&folder.join("config.toml"))));
        assert_eq!(notices.shown()[0].text, "config.toml:4: see other/my.toml");
    }

    #[test]
    fn a_warning_begins_with_a_capital_unless_it_begins_with_a_file() {
        for (problem, shown) in [
            ("the disk is full", "The disk is full"),
            ("my.toml: no", "my.toml: no"),
            ("", ""),
        ] {
            let mut notices = Notices::default();
            notices.warn(problem);
            assert_eq!(notices.shown()[0].text, shown);
        }
    }

    #[test]
    fn a_long_warning_stays_longer_than_a_short_one_but_not_for_good() {
        let mut notices = Notices::default();
        for letters in [10, 100, 1000] {
            notices.warn("x".repeat(letters));
        }
        for (seconds, still_shown) in [(7, 3), (2, 2), (7, 1), (4, 0)] {
            notices.advance(Duration::from_secs(seconds));
            assert_eq!(notices.shown().len(), still_shown);
        }
    }
}
