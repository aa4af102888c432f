//! The thread that reads and saves the player's files. A failure is a warning, and the game goes on.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use anyhow::Result;
use image::RgbImage;
use twinwell_game::text::shown;
use twinwell_game::{Replay, tr};

use super::mail::{Mail, Mailbox};
use super::net::{Lobby, USUAL_BIND};
use crate::client::{FileEffect, UserEvent};
use crate::platform::files::{self, ConfigFile, Folders, Store, picture};
use crate::platform::random_seed;

/// Is handed each round as it ends or is left.
pub type RoundListener = Box<dyn FnMut(&Replay) -> Result<()> + Send>;

pub enum FileJob {
    Effect(FileEffect),
    SaveScreenshot(RgbImage),
}

/// Dropping it waits until every job is done, so even a panic loses none.
pub struct FileThread {
    /// `None` asks the thread to end.
    jobs: Sender<Option<FileJob>>,
    thread: Option<JoinHandle<()>>,
}

impl FileThread {
    pub fn start(
        folders: Folders,
        config: ConfigFile,
        listener: Option<RoundListener>,
        mailbox: Mailbox,
    ) -> Result<Self> {
        let (jobs, inbox) = mpsc::channel();
        let mut clerk = Clerk {
            store: Store::new(folders, config),
            listener,
            mailbox,
        };
        let thread = thread::Builder::new()
            .name("files".into())
            .spawn(move || clerk.work_through(&inbox))?;
        Ok(Self {
            jobs,
            thread: Some(thread),
        })
    }

    pub fn send(&self, job: FileJob) {
        // The thread outlives this handle, unless it has panicked and said so.
        let _ = self.jobs.send(Some(job));
    }
}

impl Drop for FileThread {
    fn drop(&mut self) {
        let _ = self.jobs.send(None);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// The thread's own state.
struct Clerk {
    store: Store,
    listener: Option<RoundListener>,
    mailbox: Mailbox,
}

impl Clerk {
    fn work_through(&mut self, inbox: &Receiver<Option<FileJob>>) {
        let saves_settings = |job: &Option<FileJob>| matches!(job, Some(FileJob::Effect(FileEffect::SaveSettings(_))));
        while let Ok(first) = inbox.recv() {
            let mut waiting = vec![first];
            waiting.extend(inbox.try_iter());
            // Each save of the settings may have to wait for a lock, and only the latest matters.
            let latest_settings = waiting.iter().rposition(saves_settings);
            for (index, job) in waiting.into_iter().enumerate() {
                if saves_settings(&job) && Some(index) != latest_settings {
                    continue;
                }
                let Some(job) = job else { return };
                if let Err(error) = self.work(job) {
                    self.warn(&error);
                }
            }
        }
    }

    fn work(&mut self, job: FileJob) -> Result<()> {
        match job {
            FileJob::Effect(FileEffect::HostMatch(game)) => {
                match Lobby::host(USUAL_BIND, files::load_setup(&game, random_seed())?.config()) {
                    Ok(lobby) => self.mailbox.send(Mail::Hosting(lobby)),
                    Err(error) => self.mailbox.report(UserEvent::HostingFailed(error.into())),
                };
            }
            FileJob::Effect(effect) => {
                if let FileEffect::SaveRound { replay, .. } = &effect
                    && let Some(listener) = &mut self.listener
                    && let Err(error) = listener(replay)
                {
                    self.warn(&error);
                }
                for answer in self.store.carry_out(effect) {
                    self.mailbox.report(answer);
                }
            }
            FileJob::SaveScreenshot(picture) => {
                let path = self.store.folders.save_screenshot(&picture::png(&picture)?)?;
                self.mailbox
                    .report(UserEvent::Notice(tr!("notice-saved", path = shown(&path))));
            }
        }
        Ok(())
    }

    fn warn(&self, error: &anyhow::Error) {
        self.mailbox.report(UserEvent::Warning(format!("{error:#}")));
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use twinwell_game::Settings;
    use twinwell_game::records::Record;

    use super::*;
    use crate::platform::files::records;

    /// All that the thread answers to these effects.
    fn answers(home: &Path, effects: Vec<FileEffect>) -> Vec<UserEvent> {
        let folders = Folders::all_in(home);
        let config = ConfigFile::load(folders.settings_file());
        let (mailbox, inbox) = Mailbox::new();
        let thread = FileThread::start(folders, config, None, mailbox).unwrap();
        for effect in effects {
            thread.send(FileJob::Effect(effect));
        }
        drop(thread);
        let report = |(_, mail)| match mail {
            Mail::Event(event) => event,
            _ => panic!("that is no report"),
        };
        inbox.try_iter().map(report).collect()
    }

    fn save_a_scoring_round() -> FileEffect {
        let replay = Replay::from_json(r#"{"version": 1, "players": [{"inputs": [[5, "hard_drop"]]}]}"#).unwrap();
        let candidates = Record::earned(&replay.played().unwrap(), 0, "Ann");
        FileEffect::SaveRound {
            replay: Box::new(replay),
            candidates,
        }
    }

    fn save_split_view() -> FileEffect {
        FileEffect::SaveSettings(Box::new(Settings {
            split_view: true,
            ..Settings::default()
        }))
    }

    #[test]
    fn what_is_saved_is_found_again() {
        let home = tempfile::tempdir().unwrap();
        let effects = vec![
            save_split_view(),
            save_a_scoring_round(),
            FileEffect::ListReplays,
            FileEffect::ListRecords,
        ];
        let [
            UserEvent::NewBests(bests),
            UserEvent::Replays(replays),
            UserEvent::Records(records),
        ] = &answers(home.path(), effects)[..]
        else {
            panic!("each has its answer");
        };
        assert_eq!((replays.len(), bests), (1, &vec![records[0].best_record()]));
        assert!(replays[0].holds_a_best);
        assert!(ConfigFile::load(home.path().join("config.toml")).settings.split_view);

        // Whatever folders a record names, its replay is looked for among the saved ones.
        let name = format!("../../{}", records[0].best.replay);
        assert!(matches!(
            &answers(home.path(), vec![FileEffect::OpenRecord(name)])[..],
            [UserEvent::Open(_)]
        ));
    }

    #[test]
    fn a_deleted_replay_is_gone_and_its_record_stays_and_says_so() {
        let home = tempfile::tempdir().unwrap();
        answers(home.path(), vec![save_a_scoring_round()]);
        let folders = Folders::all_in(home.path());
        let path = folders.saved_replays().remove(0).path;
        let effects = vec![
            FileEffect::OutlineReplay(path.clone()),
            FileEffect::DeleteReplay(path.clone()),
            FileEffect::OutlineReplay(path.clone()),
            FileEffect::OpenRecord(records::load(&folders).unwrap().remove(0).replay),
        ];
        let [
            UserEvent::ReplayOutlined(_, Ok(outline)),
            UserEvent::ReplayDeleted(deleted),
            UserEvent::ReplayOutlined(_, Err(_)),
            UserEvent::Warning(warning),
        ] = &answers(home.path(), effects)[..]
        else {
            panic!("each has its answer");
        };
        assert_eq!((&outline.names[0][..], outline.is_over), ("Player 1", false));
        assert_eq!((deleted, path.exists()), (&path, false));
        assert_eq!(warning, "The replay of this record has been deleted");
        assert_eq!(records::load(&folders).unwrap().len(), 1);
    }

    #[test]
    fn a_best_is_kept_even_if_its_replay_cannot_be() {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("replays"), "not a folder").unwrap();
        let [UserEvent::Warning(warning), UserEvent::NewBests(bests)] =
            &answers(home.path(), vec![save_a_scoring_round()])[..]
        else {
            panic!("a warning comes first, and then the best");
        };
        assert!(warning.starts_with("the round is not saved"), "{warning}");
        assert_eq!(
            (bests.len(), &records::load(&Folders::all_in(home.path())).unwrap()),
            (1, bests)
        );
    }

    #[test]
    fn many_changes_behind_a_held_lock_wait_for_it_at_most_twice() {
        let home = tempfile::tempdir().unwrap();
        let lock = std::fs::File::create(home.path().join("config.lock")).unwrap();
        lock.lock().unwrap();
        let warnings = answers(home.path(), (0..30).map(|_| save_split_view()).collect()).len();
        assert!((1..=2).contains(&warnings), "{warnings}");
    }

    #[test]
    fn settings_that_cannot_be_saved_are_a_warning() {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("file"), "").unwrap();
        let answers = answers(&home.path().join("file/inside"), vec![save_split_view()]);
        assert!(matches!(&answers[..], [UserEvent::Warning(warning)] if warning.contains("are not saved")));
    }
}
