//! Everything in the window, with no window: what is on show, the menus over it, and the player's files.

mod commands;
mod draw;
mod files;
mod happenings;
mod live;
mod network;
mod pages;
mod pointer;
mod setting_changes;
mod setting_rows;
mod sounds;
#[cfg(test)]
mod tests;
mod viewer;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;
use glam::Vec2;
use twinwell_game::{Replay, Settings};
use twinwell_rules::{Event, Kind, Match, Mode};

pub use self::happenings::Happening;

use self::files::Notice;
use self::happenings::Hands;
use self::live::Live;
use self::pages::{OpenPage, Page};
use self::pointer::Pointer;
use self::sounds::Sounds;
use crate::client::inspector::Inspector;
use crate::client::replay_player::ReplayPlayer;
use crate::client::scene::{Scene, Style};
use crate::client::sound::Sound;
use crate::platform::desktop::files::{ConfigFile, Folders};
use crate::platform::desktop::net::{Connection, Lobby};
use twinwell_game::{Phase, Seat, Session, Setup};

/// A pad's right stick, pushed all the way, turns the camera this fast.
const STICK_DEGREES_PER_SECOND: f32 = 160.0;

/// What the program was started to show.
pub enum Opening {
    Title,
    Match(Setup),
    Replay(Replay, u32),
    /// These two are with who plays at this end.
    Host(Lobby, Seat),
    Join(Connection, Seat),
}

/// Is handed each round as it ends or is left.
pub type Witness = Box<dyn FnMut(&Replay) -> Result<()>>;

/// What is behind the menus.
enum Show {
    /// Bots, behind the title. Their rounds are not saved.
    Attract(Live),
    Live(Live),
    /// With the match that was left to watch it, if any.
    Viewer(ReplayPlayer, Option<Box<Live>>),
}

pub struct Shell {
    folders: Folders,
    config: ConfigFile,
    show: Show,
    /// The open menus. The last is the one in front.
    pages: Vec<OpenPage>,
    inspector: Option<Inspector>,
    hands: Hands,
    pointer: Pointer,
    sounds: Sounds,
    notice: Option<Notice>,
    /// The round under way, as of its latest lock.
    unsaved: Arc<Mutex<Option<Replay>>>,
    lobby: Option<(Lobby, Seat)>,
    /// On X11, what was copied lasts only as long as this does.
    clipboard: Option<arboard::Clipboard>,
    pub witness: Option<Witness>,
    /// Set when the player has asked for these, for the window to carry out.
    pub wants_to_quit: bool,
    pub wants_screenshot: bool,
}

impl Shell {
    pub fn new(folders: Folders, opening: Opening) -> Result<Self> {
        let config = ConfigFile::load(folders.settings_file());
        let (settings, mut lobby) = (&config.settings, None);
        let (show, pages) = match opening {
            Opening::Title => (Show::attract(settings)?, vec![Page::Title]),
            Opening::Match(setup) => (Show::Live(Live::start(setup, settings)?), Vec::new()),
            Opening::Replay(replay, at_ms) => (Show::viewer(replay, at_ms, None)?, Vec::new()),
            Opening::Join(meeting, seat) => (Show::online(meeting, seat, settings)?, Vec::new()),
            Opening::Host(waiting, seat) => {
                lobby = Some((waiting, seat));
                (Show::attract(settings)?, vec![Page::Title, Page::Hosting])
            }
        };
        let mut shell = Self {
            folders,
            config,
            show,
            pages: pages.into_iter().map(OpenPage::new).collect(),
            inspector: None,
            hands: Hands::default(),
            pointer: Pointer::default(),
            sounds: Sounds::default(),
            notice: None,
            unsaved: Arc::default(),
            lobby,
            clipboard: None,
            witness: None,
            wants_to_quit: false,
            wants_screenshot: false,
        };
        std::mem::take(&mut shell.config.warnings)
            .into_iter()
            .for_each(|warning| shell.warn(warning));
        shell.apply_settings();
        Ok(shell)
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let seconds = elapsed.as_secs_f32();
        self.notice = self.notice.take().and_then(|notice| notice.aged(elapsed));
        for (player, stick) in self
            .hands
            .sticks
            .into_iter()
            .enumerate()
            .filter(|(_, stick)| *stick != Vec2::ZERO)
        {
            self.orbit(player, stick * STICK_DEGREES_PER_SECOND * seconds);
        }
        self.show.scene_mut().advance_cameras(seconds);
        let elapsed = if self.is_frozen() { Duration::ZERO } else { elapsed };
        match &mut self.show {
            Show::Attract(live) => {
                live.advance(elapsed);
                live.session.take_finished();
            }
            Show::Live(live) => {
                let events = live.advance(elapsed);
                self.sounds
                    .follow(live.session.state(), &live.scene, &events, Some(live.session.phase()));
                if events.iter().any(|(_, event)| matches!(event, Event::Locked(_)))
                    && let Ok(mut unsaved) = self.unsaved.lock()
                {
                    *unsaved = Some(live.session.so_far());
                }
                live.take_warnings().into_iter().for_each(|warning| self.warn(warning));
            }
            Show::Viewer(film, _) if self.pages.is_empty() => {
                let events = film.advance(elapsed);
                self.sounds.follow(film.state(), &film.scene, &events, None);
            }
            Show::Viewer(..) => {}
        }
        if let Show::Viewer(_, Some(left)) = &mut self.show {
            left.advance(elapsed);
        }
        self.keep_ended_rounds();
        self.follow_phase();
        self.follow_lobby();
    }

    /// A result opens its page, and bots go on from theirs by themselves.
    fn follow_phase(&mut self) {
        let (Show::Live(live) | Show::Attract(live)) = &self.show else {
            return;
        };
        let is_played = matches!(self.show, Show::Live(_));
        if live.session.is_called_off() {
            self.run(commands::Command::ToTitle, 0);
        } else if live.session.goes_on_by_itself() && (!is_played || matches!(self.page(), Some(Page::Result))) {
            self.run(commands::Command::NextRound, 0);
        } else if is_played {
            match (
                matches!(live.session.phase(), Phase::Result { .. }),
                self.pages.first().map(|open| &open.page),
            ) {
                // Over the network, a round can end or begin under a menu.
                (true, None | Some(Page::Aside)) => self.pages = vec![OpenPage::new(Page::Result)],
                (false, Some(Page::Result)) => self.pages.clear(),
                _ => return,
            }
            self.hands.entry = None;
            self.pointer.hits.clear();
            self.follow_pause();
        }
    }

    /// Saves what would otherwise be lost.
    pub fn close(&mut self) {
        self.inspector = None;
        self.leave_round();
        self.hands
            .entry
            .take_if(|entry| matches!(entry, happenings::Entry::Invitation(_)));
        self.finish_entry();
        self.save_settings();
    }

    /// Whether the picture stays as it is until something happens.
    pub fn is_still(&self) -> bool {
        let frozen = match &self.show {
            Show::Attract(_) => false,
            Show::Live(live) => live.session.is_paused() || live.rests_at_result(),
            Show::Viewer(film, _) => film.is_paused() || !self.pages.is_empty(),
        };
        let is_stopped = self.is_frozen() && !self.is_online();
        (frozen || is_stopped)
            && self.lobby.is_none()
            && self.notice.is_none()
            && !self.show.scene().is_gliding()
            && self.hands.sticks == [Vec2::ZERO; 2]
    }

    pub fn settings(&self) -> &Settings {
        &self.config.settings
    }

    /// Whether text is being typed, so that the system's input method should be on.
    pub fn wants_text(&self) -> bool {
        matches!(
            self.hands.entry,
            Some(happenings::Entry::Name { .. } | happenings::Entry::Invitation(_))
        )
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.sounds.take(self.settings().effects_percent as f32 / 100.0)
    }

    /// The music rests during a pause, unless its volume is being set.
    pub fn music_gain(&self) -> f32 {
        let paused = matches!(&self.show, Show::Live(live) if live.session.is_paused())
            && !matches!(self.page(), Some(Page::Settings));
        if paused {
            0.0
        } else {
            self.settings().music_percent as f32 / 100.0
        }
    }

    /// What is on show, for the log.
    pub fn describe(&self) -> &'static str {
        match (self.page(), &self.show) {
            (Some(Page::Result), Show::Live(live)) if !live.is_guarded() => "the result, ready for a key",
            (Some(page), _) => page.describe(),
            (None, _) if self.inspector.is_some() => "the inspector",
            (None, Show::Live(live)) if matches!(live.session.phase(), Phase::Countdown { .. }) => "the countdown",
            (None, Show::Viewer(..)) => "the replay",
            (None, _) => "the round",
        }
    }

    /// Whether the inspector has stopped time.
    fn is_frozen(&self) -> bool {
        self.inspector.as_ref().is_some_and(|inspector| inspector.is_frozen)
    }

    fn page(&self) -> Option<&Page> {
        self.pages.last().map(|open| &open.page)
    }

    fn orbit(&mut self, player: usize, degrees: Vec2) {
        let Settings {
            orbit_speed_percent,
            invert_pitch,
            ..
        } = *self.settings();
        let scale = Vec2::new(1.0, if invert_pitch { -1.0 } else { 1.0 }) * orbit_speed_percent as f32 / 100.0;
        self.show.scene_mut().orbit_mut(player).drag(degrees * scale);
    }

    /// Brings what is on show into line with the settings. Handling is part of a round, so it waits for the next.
    fn apply_settings(&mut self) {
        let settings = &self.config.settings;
        let style = Style {
            patterns: settings.colour_blind,
            reduced_motion: settings.reduced_motion,
            ui_scale: settings.ui_scale_percent as f32 / 100.0,
        };
        let split = settings.split_view && !matches!(self.show, Show::Attract(_));
        let (scene, round) = self.show.parts_mut();
        scene.set_style(style, round);
        scene.set_split(split);
        if let Show::Live(live) = &mut self.show {
            live.apply(settings);
        }
    }
}

impl Show {
    fn attract(settings: &Settings) -> Result<Self> {
        let rules = settings.game.rules.preset().unwrap_or_default();
        let mut setup = Setup::of_bots(rules, Mode::Versus, crate::platform::desktop::random_seed());
        // With the same pieces, two bots would build the same stack.
        setup.players[1].1.start.queue.push(Kind::T);
        Ok(Self::Attract(Live::new(
            Session::under_way(setup, Duration::from_secs(25))?,
            settings,
        )))
    }

    fn online(meeting: Connection, seat: Seat, settings: &Settings) -> Result<Self> {
        let mut live = Live::new(
            Session::online(meeting.config.clone(), meeting.own, seat, settings)?,
            settings,
        );
        live.connection = Some(meeting);
        Ok(Self::Live(live))
    }

    fn viewer(replay: Replay, at_ms: u32, left: Option<Box<Live>>) -> Result<Self> {
        let mut film = ReplayPlayer::new(replay)?;
        film.seek(at_ms);
        Ok(Self::Viewer(film, left))
    }

    /// Whether another show in its place would hang up on someone.
    fn is_connected(&self) -> bool {
        match self {
            Self::Attract(live) | Self::Live(live) => live.session.is_connected(),
            Self::Viewer(_, left) => left.as_ref().is_some_and(|live| live.session.is_connected()),
        }
    }

    fn round(&self) -> &Match {
        match self {
            Self::Attract(live) | Self::Live(live) => live.session.state(),
            Self::Viewer(film, _) => film.state(),
        }
    }

    fn scene(&self) -> &Scene {
        match self {
            Self::Attract(live) | Self::Live(live) => &live.scene,
            Self::Viewer(film, _) => &film.scene,
        }
    }

    fn scene_mut(&mut self) -> &mut Scene {
        self.parts_mut().0
    }

    fn parts_mut(&mut self) -> (&mut Scene, &Match) {
        match self {
            Self::Attract(live) | Self::Live(live) => (&mut live.scene, live.session.state()),
            Self::Viewer(film, _) => film.scene_and_state(),
        }
    }
}
