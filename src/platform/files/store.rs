//! Carrying out the client's work on the player's files. A failure is a warning, and the game goes on.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use twinwell_game::records::Record;
use twinwell_game::text::shown;
use twinwell_game::{Position, Replay, ReplayOutline, SavedReplay, Seat, tr};

use super::{
    ConfigFile, Folders, best_pace, load_replay, load_replay_with_warnings, load_seat, load_setup, progress, puzzles,
    records, storage,
};
use crate::client::{FileEffect, Opening, UserEvent};
use crate::platform::random_seed;

pub struct Store {
    pub folders: Folders,
    config: ConfigFile,
    /// Those of the effect in hand.
    answers: Vec<UserEvent>,
}

impl Store {
    pub fn new(folders: Folders, config: ConfigFile) -> Self {
        Self {
            folders,
            config,
            answers: Vec::new(),
        }
    }

    /// Returns the answer, if there is one, after any warnings.
    pub fn carry_out(&mut self, effect: FileEffect) -> Vec<UserEvent> {
        if let Err(error) = self.try_to_carry_out(effect) {
            self.warn(&error);
        }
        std::mem::take(&mut self.answers)
    }

    fn try_to_carry_out(&mut self, effect: FileEffect) -> Result<()> {
        let answer = match effect {
            FileEffect::SaveSettings(settings) => {
                self.config.settings = *settings;
                return self.config.save().context(tr!("file-settings-not-saved"));
            }
            FileEffect::SaveProgress(gained) => {
                return progress::add(&self.folders, gained).context(tr!("file-progress-not-saved"));
            }
            // A platform that has a network answers this itself.
            FileEffect::HostMatch(_) => bail!(tr!("browser-no-network")),
            FileEffect::SaveRound { replay, candidates } => UserEvent::NewBests(self.save_round(&replay, candidates)?),
            FileEffect::StartMatch(game) => open(Opening::Match(load_setup(&game, random_seed())?)),
            FileEffect::CheckMatch(game) => {
                let setup = load_setup(&game, random_seed());
                UserEvent::MatchChecked(setup.map(Box::new).map_err(|error| format!("{error:#}")))
            }
            FileEffect::TakeOver { so_far, player, rival } => open(Opening::TakeOver {
                so_far: *so_far,
                player,
                rival: load_seat(&rival).unwrap_or(Seat::Greedy),
            }),
            FileEffect::ListOffers => UserEvent::Offers(self.folders.offers()),
            FileEffect::ListPuzzles => UserEvent::OwnPuzzles(puzzles::load(&self.folders)),
            FileEffect::ListReplays => UserEvent::Replays(self.saved_replays()),
            FileEffect::OutlineReplay(path) => {
                let outline = outline_replay(&path).map_err(|error| format!("{error:#}"));
                UserEvent::ReplayOutlined(path, outline)
            }
            FileEffect::DeleteReplay(path) => {
                storage::remove(&path).with_context(|| tr!("file-not-deleted", path = shown(&path)))?;
                UserEvent::ReplayDeleted(path)
            }
            FileEffect::ListRecords => UserEvent::Records(records::leaderboards(&self.folders)?),
            FileEffect::FindPace(rules) => UserEvent::Pace(best_pace(&self.folders, &rules)),
            FileEffect::OpenReplay(path) => self.open_replay(&path)?,
            FileEffect::OpenPosition(path) => {
                let position = Position::in_replay(&load_replay(&path)?, 0, 0)?;
                open(Opening::Practice(Box::new(position), None))
            }
            FileEffect::SavePosition(position) => {
                let path = self.folders.save_replay(&position)?;
                UserEvent::Notice(tr!("notice-saved", path = shown(&path)))
            }
            FileEffect::OpenRecord(name) => {
                // The book is a file that anyone may edit, so only a bare name is taken from it.
                let name = Path::new(&name).file_name().unwrap_or_default();
                let path = self.folders.replays().join(name);
                ensure!(storage::exists(&path), tr!("records-replay-deleted"));
                self.open_replay(&path)?
            }
        };
        self.answers.push(answer);
        Ok(())
    }

    /// A damaged book of records marks none, and is told of where it is needed.
    fn saved_replays(&self) -> Vec<SavedReplay> {
        let bests = records::load(&self.folders).unwrap_or_default();
        let mut replays = self.folders.saved_replays();
        for replay in &mut replays {
            let name = replay.path.file_name().unwrap_or_default();
            replay.holds_a_best = bests.iter().any(|best| name == best.replay.as_str());
        }
        replays
    }

    fn open_replay(&mut self, path: &Path) -> Result<UserEvent> {
        let (replay, warnings) = load_replay_with_warnings(path)?;
        self.answers.extend(warnings.into_iter().map(UserEvent::Warning));
        Ok(open(Opening::Replay { replay, at_ms: 0 }))
    }

    /// Returns the records that the round has set. They are entered even if the replay cannot be saved.
    fn save_round(&mut self, replay: &Replay, mut candidates: Vec<Record>) -> Result<Vec<Record>> {
        match self.folders.save_replay(replay) {
            Ok(path) => {
                for record in &mut candidates {
                    record.replay = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                }
            }
            Err(error) => self.warn(&error),
        }
        records::submit(&self.folders, candidates)
    }

    fn warn(&mut self, error: &anyhow::Error) {
        self.answers.push(UserEvent::Warning(format!("{error:#}")));
    }
}

/// Its warnings wait until it is watched.
fn outline_replay(path: &Path) -> Result<ReplayOutline> {
    let (replay, _) = load_replay_with_warnings(path)?;
    ReplayOutline::of(&replay)
}

fn open(opening: Opening) -> UserEvent {
    UserEvent::Open(Box::new(opening))
}

/// What a new client is told of the player's files.
pub fn first_reports(folders: &Folders, config: &ConfigFile) -> Vec<UserEvent> {
    let mut reports: Vec<UserEvent> = config.warnings.iter().cloned().map(UserEvent::Warning).collect();
    reports.push(match progress::load(folders) {
        Ok(progress) => UserEvent::Progress(progress),
        Err(error) => UserEvent::Warning(format!("{error:#}")),
    });
    reports
}
