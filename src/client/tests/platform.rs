//! A platform for tests. It keeps in memory what the desktop keeps on disk, and notes all else that it is asked.

use std::path::Path;

use twinwell_game::learning::{Progress, PuzzleFile};
use twinwell_game::net::{AddressNote, Invitation, Message};
use twinwell_game::records::{Record, RecordBook};
use twinwell_game::review::Reviewer;
use twinwell_game::settings::Offers;
use twinwell_game::{Position, Replay, ReplayOutline, SavedReplay, Seat, Settings};

use crate::client::sound::{Music, Sound};
use crate::client::{
    BrowserEffect, Effect, ExportEnd, FileEffect, GifOrder, NetEffect, OpenLobby, Opening, UserEvent, WindowEffect,
};
use crate::platform::files::load_setup;

pub const INVITATION: &str = "twinwell join 127.0.0.1:5 7K2M-Q901";

#[derive(Default)]
pub struct FakePlatform {
    pub settings: Option<Settings>,
    /// Each is named for its place in the list.
    pub replays: Vec<Replay>,
    pub deleted_replays: Vec<usize>,
    /// Every result, best or not.
    pub records: Vec<Record>,
    pub export: Option<GifOrder>,
    pub offers: Offers,
    pub progress: Progress,
    pub puzzles: Vec<PuzzleFile>,
    /// How often files have been read or written.
    pub file_jobs: usize,
    /// While it is, answers about files are kept back.
    pub is_slow: bool,
    pub late_answers: Vec<UserEvent>,
    pub is_hosting: bool,
    pub address_note: Option<AddressNote>,
    pub called: Option<Invitation>,
    pub sent: Vec<Message>,
    pub has_hung_up: bool,
    pub clipboard: String,
    pub wants_paste: bool,
    pub takes_text: bool,
    pub is_full_screen: bool,
    pub keeps_awake: bool,
    pub sounds: Vec<Sound>,
    pub music: Option<Music>,
    pub has_quit: bool,
    pub asked_of_the_browser: Vec<BrowserEffect>,
    /// Its moves are handed over by `Player::finish_review`.
    pub reviewer: Option<Reviewer>,
}

impl FakePlatform {
    pub fn carry_out(&mut self, effect: Effect) -> Option<UserEvent> {
        match effect {
            Effect::File(effect) if self.is_slow => {
                let answer = self.work_on_files(effect);
                self.late_answers.extend(answer);
            }
            Effect::File(effect) => return self.work_on_files(effect),
            Effect::Net(NetEffect::Join(invitation)) => self.called = Some(invitation),
            Effect::Net(NetEffect::CloseLobby) => {
                self.is_hosting = false;
                self.called = None;
            }
            Effect::Net(NetEffect::Send(message)) => self.sent.push(message),
            Effect::Net(NetEffect::Disconnect) => self.has_hung_up = true,
            Effect::Window(WindowEffect::SetFullScreen(is_on)) => self.is_full_screen = is_on,
            Effect::Window(WindowEffect::SetClipboardKeys(_)) => {}
            Effect::Window(WindowEffect::KeepAwake(is_wanted)) => self.keeps_awake = is_wanted,
            Effect::Window(WindowEffect::Copy(text)) => self.clipboard = text,
            Effect::Window(WindowEffect::Paste) => self.wants_paste = true,
            Effect::Window(WindowEffect::Egui(output)) => self.takes_text = output.ime.is_some(),
            Effect::PlaySound(sound) => self.sounds.push(sound),
            Effect::SetMusic(music) => self.music = Some(music),
            Effect::ExportGif(order) => self.export = Some(order),
            Effect::CancelExport => return self.export.take().map(|_| UserEvent::ExportEnded(ExportEnd::Cancelled)),
            Effect::Review(order) => {
                let (reviewer, answer) = order.begin();
                self.reviewer = reviewer;
                return Some(answer);
            }
            Effect::CancelReview => self.reviewer = None,
            Effect::Browser(effect) => self.asked_of_the_browser.push(effect),
            Effect::Quit => self.has_quit = true,
        }
        None
    }

    fn work_on_files(&mut self, effect: FileEffect) -> Option<UserEvent> {
        self.file_jobs += 1;
        Some(match effect {
            FileEffect::SaveSettings(settings) => {
                self.settings = Some(*settings);
                return None;
            }
            FileEffect::SaveProgress(gained) => {
                self.progress.merge(gained);
                return None;
            }
            FileEffect::ListPuzzles => UserEvent::OwnPuzzles(self.puzzles.clone()),
            FileEffect::SaveRound { replay, mut candidates } => {
                for record in &mut candidates {
                    record.replay = self.replays.len().to_string();
                }
                self.replays.push(*replay);
                self.records.extend(candidates.clone());
                UserEvent::NewBests(candidates)
            }
            FileEffect::StartMatch(game) => match load_setup(&game, 1) {
                Ok(setup) => open(Opening::Match(setup)),
                Err(error) => UserEvent::Warning(error.to_string()),
            },
            FileEffect::CheckMatch(game) => {
                UserEvent::MatchChecked(load_setup(&game, 1).map(Box::new).map_err(|error| error.to_string()))
            }
            FileEffect::HostMatch(_) => {
                self.is_hosting = true;
                UserEvent::Hosting(OpenLobby {
                    invitation: Invitation::parse(INVITATION).unwrap(),
                    address_note: self.address_note.clone(),
                })
            }
            FileEffect::TakeOver { so_far, player, .. } => open(Opening::TakeOver {
                so_far: *so_far,
                player,
                rival: Seat::Greedy,
            }),
            FileEffect::ListOffers => UserEvent::Offers(self.offers.clone()),
            FileEffect::ListReplays => {
                let kept = (0..self.replays.len()).filter(|index| !self.deleted_replays.contains(index));
                UserEvent::Replays(kept.map(saved_replay).collect())
            }
            FileEffect::OutlineReplay(path) => {
                let replay = self.replays.get(index_of(&path)).ok_or("it is no replay".to_string());
                UserEvent::ReplayOutlined(path, replay.map(|replay| ReplayOutline::of(replay).unwrap()))
            }
            FileEffect::DeleteReplay(path) => {
                self.deleted_replays.push(index_of(&path));
                UserEvent::ReplayDeleted(path)
            }
            FileEffect::ListRecords => {
                let mut book = RecordBook::default();
                book.enter(self.records.clone(), "2027-01-02");
                UserEvent::Records(book.leaderboards().to_vec())
            }
            FileEffect::OpenReplay(path) => self.open_replay(&path),
            FileEffect::OpenPosition(path) => {
                let position = Position::in_replay(&self.replays[index_of(&path)], 0, 0).unwrap();
                open(Opening::Practice(Box::new(position), None))
            }
            FileEffect::SavePosition(position) => {
                self.replays.push(*position);
                return None;
            }
            FileEffect::OpenRecord(name) => self.open_replay(name.as_ref()),
            FileEffect::FindPace(rules) => {
                let sprints = self.records.iter().filter(|record| record.is_sprint_under(&rules));
                let best = sprints.min_by_key(|record| record.value);
                let replay_of = |record: &Record| self.replays.get(record.replay.parse::<usize>().ok()?);
                UserEvent::Pace(best.map(|record| twinwell_game::Pace::of(record, &rules, replay_of(record))))
            }
        })
    }

    fn open_replay(&self, path: &Path) -> UserEvent {
        let replay = self.replays[index_of(path)].clone();
        open(Opening::Replay { replay, at_ms: 0 })
    }
}

fn index_of(path: &Path) -> usize {
    path.to_str().unwrap().parse().unwrap()
}

pub fn saved_replay(index: usize) -> SavedReplay {
    SavedReplay {
        path: index.to_string().into(),
        when: format!("#{index}"),
        holds_a_best: false,
    }
}

pub fn open(opening: Opening) -> UserEvent {
    UserEvent::Open(Box::new(opening))
}
