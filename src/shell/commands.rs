//! What a menu row or one of the game's own keys does.

use std::path::PathBuf;

use anyhow::Result;
use twinwell_game::settings::Group;

use super::happenings::Entry;
use super::live::Live;
use super::pages::{OpenPage, Page};
use super::{Shell, Show};
use crate::client::hud::menu::Value;
use crate::client::inspector::Inspector;
use crate::client::sound::Cue;
use crate::platform::desktop::files::{load_replay, records};
use twinwell_game::Session;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Nothing,
    Open(Page),
    /// Opens a page, or closes it if it is in front.
    Toggle(Page),
    /// Replaces the page in front, and keeps the selection.
    TurnTo(Page),
    Back,
    ListReplays,
    ListRecords,
    Change(Group, &'static str),
    Reset(Group),
    TestKeys,
    Play,
    Host,
    CopyInvitation,
    PasteInvitation,
    TypeInvitation,
    GiveUp,
    NewMatch,
    NextRound,
    Watch(PathBuf),
    WatchLastRound,
    TakeOver(usize),
    LeaveReplay,
    ToTitle,
    Inspect,
    ResetView,
    SplitView,
    FullScreen,
    Screenshot,
    Quit,
}

impl Shell {
    /// Moves over rows that can be chosen.
    pub(super) fn move_selection(&mut self, rows: i32, wraps: bool) {
        let lines = self.lines();
        let choices: Vec<usize> = (0..lines.len())
            .filter(|&row| !matches!(lines[row].0.value, Value::Heading(_)))
            .collect();
        let Some(open) = self.pages.last_mut() else { return };
        let (wanted, count) = (
            choices.partition_point(|&row| row < open.selected) as i32 + rows,
            choices.len() as i32,
        );
        open.selected = choices[if wraps {
            wanted.rem_euclid(count)
        } else {
            wanted.clamp(0, count - 1)
        } as usize];
        open.scrolls = true;
        self.sounds.play(Cue::Move);
    }

    /// Works the selected row. Left and right, which are steps of -1 and 1, work only on a choice.
    pub(super) fn activate(&mut self, step: i32) {
        let selected = self.pages.last().map_or(0, |open| open.selected);
        let line = self
            .lines()
            .into_iter()
            .nth(selected)
            .filter(|(row, _)| step == 0 || matches!(row.value, Value::Choice(_)));
        if let Some((_, command)) = line.filter(|(_, command)| *command != Command::Nothing) {
            self.sounds.play(Cue::Turn);
            self.run(command, step);
        }
    }

    pub(super) fn run(&mut self, command: Command, step: i32) {
        // The rows that the last frame drew may be gone.
        if !matches!(command, Command::Change(..) | Command::TurnTo(_)) {
            self.pointer.hits.clear();
        }
        let outcome = self.try_to(command, step);
        self.or_warn(outcome);
        self.follow_pause();
    }

    /// A match is paused for exactly as long as a menu is over it, or the inspector has frozen it.
    pub(super) fn follow_pause(&mut self) {
        let is_frozen = self.is_frozen();
        let is_paused = !self.pages.is_empty() || is_frozen;
        if let Show::Live(live) = &mut self.show {
            if is_paused {
                live.release_all();
            }
            live.session.set_paused(!self.pages.is_empty());
            live.session.set_frozen(is_frozen);
        }
    }

    fn try_to(&mut self, command: Command, step: i32) -> Result<()> {
        match (command, &mut self.show) {
            (Command::Nothing, _) => {}
            (Command::Toggle(page), _) if self.pages.last().is_some_and(|open| open.page.title() == page.title()) => {
                drop(self.pages.pop())
            }
            (Command::Open(page) | Command::Toggle(page), _) => self.pages.push(OpenPage::new(page)),
            (Command::TurnTo(page), _) => self
                .pages
                .last_mut()
                .into_iter()
                .for_each(|open| open.page = page.clone()),
            (Command::Back, _) => drop(
                self.pages
                    .pop_if(|open| !matches!(open.page, Page::Title | Page::Result)),
            ),
            (Command::ListReplays, _) => self
                .pages
                .push(OpenPage::new(Page::Replays(self.folders.saved_replays()))),
            (Command::ListRecords, _) => self
                .pages
                .push(OpenPage::new(Page::Records(records::load(&self.folders)?))),
            (Command::Change(group, key), _) => {
                self.change_setting(group, key, step);
                if (group, key) == (Group::Game, "rules") {
                    self.show = Show::attract(self.settings())?;
                }
                self.settings_changed();
            }
            (Command::TestKeys, _) => self.hands.entry = Some(Entry::Test),
            (Command::Reset(group), _) => self.reset(group),
            (Command::NextRound, Show::Attract(live)) => live.restart(Session::next_round)?,
            (Command::NextRound, Show::Live(live)) if live.session.is_online() => live.restart(Session::next_round)?,
            (Command::NewMatch, show) if show.is_connected() => {
                self.tell("Leave this match first, from its menu".into())
            }
            (Command::NewMatch, Show::Live(live)) if live.session.is_online() => return self.try_to(Command::Play, 0),
            (Command::GiveUp, Show::Live(live)) => {
                live.session.give_up();
                self.pages.clear();
            }
            (Command::Host, _) => self.host()?,
            (Command::CopyInvitation, _) => self.copy_invitation()?,
            (Command::PasteInvitation, _) => self.paste_invitation()?,
            (Command::TypeInvitation, _) => self.hands.entry = Some(Entry::Invitation(String::new())),
            (Command::NextRound, Show::Live(_)) => self.restart(Session::next_round)?,
            (Command::NewMatch, Show::Live(_)) => self.restart(Session::new_match)?,
            (Command::Play | Command::NewMatch | Command::NextRound, _) => {
                self.put_on(Show::Live(Live::start(self.next_match()?, self.settings())?), None)
            }
            (Command::Watch(path), _) => self.put_on(Show::viewer(load_replay(&path)?, 0, None)?, None),
            (Command::WatchLastRound, Show::Live(live)) => {
                let Some(replay) = live.ended.as_ref().map(|ended| ended.replay.clone()) else {
                    return Ok(());
                };
                let before = std::mem::replace(&mut self.show, Show::viewer(replay, 0, None)?);
                if let (Show::Live(live), Show::Viewer(_, left)) = (before, &mut self.show) {
                    *left = Some(Box::new(live));
                }
                self.pages.clear();
                self.apply_settings();
            }
            (Command::TakeOver(player), Show::Viewer(film, _)) => {
                let session = Session::take_over(
                    film.replay().cut_at(film.state().time_ms()),
                    player,
                    crate::platform::desktop::files::load_seat(&self.config.settings.game.seats[1])
                        .unwrap_or(twinwell_game::Seat::Greedy),
                    &self.config.settings,
                )?;
                self.put_on(Show::Live(Live::new(session, self.settings())), None);
            }
            (Command::LeaveReplay, Show::Viewer(_, left)) => match left.take() {
                Some(live) => self.put_on(Show::Live(*live), Some(Page::Result)),
                None => self
                    .try_to(Command::ToTitle, 0)
                    .and_then(|()| self.try_to(Command::ListReplays, 0))?,
            },
            (Command::WatchLastRound | Command::TakeOver(_) | Command::LeaveReplay | Command::GiveUp, _) => {}
            (Command::ToTitle, _) => self.put_on(Show::attract(self.settings())?, Some(Page::Title)),
            (Command::Inspect, _) if self.inspector.is_some() => {
                // What was frozen stays paused, so that closing the panel costs nobody their piece.
                let was_frozen = self.inspector.take().is_some_and(|inspector| inspector.is_frozen);
                let pauses = was_frozen && self.pages.is_empty() && !self.is_online();
                self.pages.extend(pauses.then(|| OpenPage::new(Page::Pause)));
            }
            (Command::Inspect, _) => {
                // The pause menu would stand in front of what is to be inspected.
                self.inspector.insert(Inspector::default()).is_frozen =
                    self.pages.pop_if(|open| open.page == Page::Pause).is_some();
            }
            (Command::ResetView, show) => show.scene_mut().reset_cameras(),
            (Command::SplitView, _) => return self.try_to(Command::Change(Group::Camera, "split_view"), 0),
            (Command::FullScreen, _) => return self.try_to(Command::Change(Group::Picture, "full_screen"), 0),
            (Command::Screenshot, _) => self.wants_screenshot = true,
            (Command::Quit, _) => self.wants_to_quit = true,
        }
        Ok(())
    }

    pub(super) fn put_on(&mut self, show: Show, page: Option<Page>) {
        self.leave_round();
        (self.show, self.pages) = (show, Vec::from_iter(page.map(OpenPage::new)));
        self.apply_settings();
    }

    fn restart(&mut self, how: fn(&mut Session) -> Result<()>) -> Result<()> {
        self.leave_round();
        self.pages.clear();
        if let Show::Live(live) = &mut self.show {
            live.restart(how)
        } else {
            Ok(())
        }
    }

    fn reset(&mut self, group: Group) {
        self.config.settings.reset(group);
        self.settings_changed();
    }

    pub(super) fn settings_changed(&mut self) {
        self.apply_settings();
        self.save_settings();
    }
}
