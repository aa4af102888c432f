//! Passing messages at the top of the picture.

use std::fmt::Display;
use std::time::Duration;

const NOTICE_TIME: Duration = Duration::from_secs(3);
const WARNING_TIME: Duration = Duration::from_secs(8);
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
pub struct Notices(Vec<Notice>);

impl Notices {
    /// A plain notice replaces the one before it, and goes ahead of any warnings.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.0.retain(|notice| notice.is_warning);
        self.0.insert(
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
        let text = format!("{problem:#}");
        log::warn!("{text}");
        if let Some(same) = self.0.iter_mut().find(|notice| notice.text == text) {
            same.left = WARNING_TIME;
        } else if self.0.len() < MOST_WAITING {
            self.0.push(Notice {
                text,
                is_warning: true,
                left: WARNING_TIME,
            });
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        for notice in self.0.iter_mut().take(MOST_SHOWN) {
            notice.left = notice.left.saturating_sub(elapsed);
        }
        self.0.retain(|notice| !notice.left.is_zero());
    }

    pub fn shown(&self) -> &[Notice] {
        &self.0[..self.0.len().min(MOST_SHOWN)]
    }
}
