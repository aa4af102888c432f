//! Saving rounds, records, settings and screenshots. A failure is a warning, and the game goes on.

use std::time::Duration;

use anyhow::Result;
use image::RgbImage;
use twinwell_game::Replay;
use twinwell_game::records::Record;

use super::live::Ended;
use super::{Shell, Show};
use crate::platform::desktop::files::{picture, records};
use twinwell_game::Summary;

/// A message at the top of the picture.
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
    left: Duration,
}

impl Notice {
    pub fn aged(self, elapsed: Duration) -> Option<Self> {
        Some(Self {
            left: self.left.checked_sub(elapsed)?,
            ..self
        })
    }
}

impl Shell {
    pub fn warn(&mut self, problem: impl std::fmt::Display) {
        log::warn!("{problem:#}");
        self.notice = Some(Notice {
            text: format!("{problem:#}"),
            is_warning: true,
            left: Duration::from_secs(8),
        });
    }

    pub(super) fn tell(&mut self, text: String) {
        self.notice = Some(Notice {
            text,
            is_warning: false,
            left: Duration::from_secs(3),
        });
    }

    pub(super) fn or_warn<T>(&mut self, outcome: Result<T>) -> Option<T> {
        outcome.map_err(|error| self.warn(error)).ok()
    }

    pub fn save_screenshot(&mut self, picture: &RgbImage) {
        let saved = picture::png(picture).and_then(|png| self.folders.save_screenshot(&png));
        self.or_warn(saved)
            .into_iter()
            .for_each(|path| self.tell(format!("Saved {}", path.display())));
    }

    pub(super) fn save_settings(&mut self) {
        let saved = self
            .config
            .save()
            .map_err(|error| error.context("the settings hold until the game closes, but are not saved"));
        self.or_warn(saved);
    }

    /// Saves the round under way without touching the shell, for an end that comes in the middle of a frame.
    #[cfg(target_os = "linux")]
    pub fn rescue(&self) -> impl Fn() + Send + Sync + use<> {
        let (folders, unsaved) = (self.folders.clone(), self.unsaved.clone());
        move || {
            let Some(replay) = unsaved.lock().ok().and_then(|mut unsaved| unsaved.take()) else {
                return;
            };
            let _ = folders
                .save_replay(&replay)
                .inspect_err(|error| log::warn!("{error:#}"));
        }
    }

    /// Saves a round that is being left in the middle.
    pub(super) fn leave_round(&mut self) {
        if let Show::Live(live) = &mut self.show {
            live.session.abandon();
            live.exchange_messages();
        }
        self.keep_ended_rounds();
    }

    pub(super) fn keep_ended_rounds(&mut self) {
        let Show::Live(live) = &mut self.show else { return };
        for twinwell_game::FinishedRound { replay, .. } in live.session.take_finished() {
            let _ = self.unsaved.lock().map(|mut unsaved| unsaved.take());
            let bests = self.save_round(&replay).unwrap_or_default();
            let summaries = self.or_warn(Summary::of(&replay)).unwrap_or_default();
            if let Show::Live(live) = &mut self.show {
                live.ended = Some(Ended {
                    replay,
                    summaries,
                    bests,
                });
            }
        }
    }

    /// Returns the records that it set.
    fn save_round(&mut self, replay: &Replay) -> Option<Vec<Record>> {
        let witnessed = self.witness.as_mut().map_or(Ok(()), |witness| witness(replay));
        self.or_warn(witnessed);
        let saved = self.folders.save_replay(replay);
        let file = self.or_warn(saved)?.file_name()?.to_string_lossy().into_owned();

        let Show::Live(live) = &self.show else { return None };
        let earned = |player: usize| {
            Record::earned(live.session.state(), player, &replay.players[player].name)
                .into_iter()
                .map(|record| Record {
                    replay: file.clone(),
                    ..record
                })
        };
        let candidates = live.session.record_holders().into_iter().flat_map(earned).collect();
        self.or_warn(records::submit(&self.folders, candidates))
    }
}
