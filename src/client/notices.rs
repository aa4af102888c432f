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
                left: NOTICE_TIME,
            },
        );
    }

    /// Every warning gets its time on show. One that is repeated only stays longer.
    pub fn warn(&mut self, problem: impl Display) {
        let mut text = format!("{problem:#}");
        log::warn!("{text}");
        for folder in &self.own_folders {
            text = text.replace(folder, "");
        }
        let left = warning_time(&text);
        if let Some(same) = self.list.iter_mut().find(|notice| notice.text == text) {
            same.left = left;
        } else if self.list.len() < MOST_WAITING {
            self.list.push(Notice {
                text,
                is_warning: true,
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
