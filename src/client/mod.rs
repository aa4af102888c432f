//! All that is in the window, without the window.
//!
//! The client is a function. Events and the time go in, and effects and frames come out. It touches no file, socket,
//! clock or GL, so every screen can be tested with none of them.

mod attract;
mod auto_quality;
#[cfg(any(test, target_arch = "wasm32"))]
mod browser;
mod camera_choice;
mod camera_control;
mod card;
mod drawing;
mod effect;
mod event;
pub mod frame;
mod graphics_options;
mod hint_keys;
pub mod hud;
mod inspector;
mod keyboard;
mod locale;
mod match_view;
mod menu;
mod mouse_play;
mod notice_view;
mod notices;
mod pointer;
mod published;
mod puzzles;
pub mod replay_player;
mod round_sounds;
pub mod scene;
pub mod scene_frame;
mod screen;
mod screen_stack;
mod screens;
mod shared;
mod shortcuts;
pub mod sound;
#[cfg(test)]
mod tests;
#[cfg_attr(
    not(target_arch = "wasm32"),
    allow(dead_code, reason = "only a browser reports fingers")
)]
pub mod touch;
pub mod ui_layer;
pub mod widgets;
mod world;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use twinwell_game::input::Debouncer;
use twinwell_game::language::Language;
use twinwell_game::text::shown;
use twinwell_game::{Settings, tr};

pub use self::drawing::DrawRequest;
pub use self::effect::{BrowserEffect, Effect, FileEffect, GifOrder, NetEffect, ReviewOrder, WindowEffect};
pub use self::event::{
    ExportEnd, FrameReport, InputEvent, KeyEvent, KeyState, Measurements, OpenLobby, Opening, Probe, UserEvent,
    WindowSize,
};
pub use self::graphics_options::{DEFAULT_STRATEGY, GraphicsOptions};
pub use self::locale::Locale;

use self::camera_choice::CameraChoice;
use self::camera_control::CameraControl;
use self::drawing::Display;
use self::inspector::Inspector;
use self::mouse_play::MousePlay;
use self::published::Published;
use self::scene::{Style, heat};
use self::screen::Transition;
use self::screen_stack::ScreenStack;
use self::screens::{InvitationScreen, SettingsScreen, net_words};
use self::shared::Shared;
use self::sound::Music;
use self::touch::Fingers;

/// The game time that one stall can add, such as the computer's sleep. A rival's clock knows no such limit.
const LONGEST_STALL: Duration = Duration::from_millis(250);

pub struct Client {
    shared: Shared,
    screens: ScreenStack,
    debouncer: Debouncer,
    camera: CameraControl,
    camera_choice: CameraChoice,
    mouse: MousePlay,
    fingers: Fingers,
    inspector: Option<Inspector>,
    display: Display,
    locale: Locale,
    language: Language,
    has_focus: bool,
    /// The setting, but for a change that would move a menu under the pointer.
    ui_scale_percent: u32,
    /// The settings as they were last saved.
    saved_settings: Settings,
    published: Published,
}

impl Client {
    /// `seed` is for the bots behind the title.
    pub fn new(
        settings: Settings,
        opening: Opening,
        graphics: GraphicsOptions,
        locale: Locale,
        seed: u64,
    ) -> Result<Self> {
        let mut shared = Shared::new(settings.clone(), seed);
        let language = choose_language(&locale, &mut shared);
        let screens = ScreenStack::new(screens::open(opening, &mut shared)?);
        let mut client = Self {
            shared,
            screens,
            debouncer: Debouncer::default(),
            camera: CameraControl::default(),
            camera_choice: CameraChoice::new(graphics.camera),
            mouse: MousePlay::default(),
            fingers: Fingers::default(),
            inspector: None,
            display: Display::new(graphics, locale.ui_layer()),
            locale,
            language,
            has_focus: true,
            ui_scale_percent: settings.ui_scale_percent,
            saved_settings: settings,
            published: Published::AT_THE_START,
        };
        client.advance(Duration::ZERO);
        Ok(client)
    }

    /// The one that the window is in.
    pub fn language(&self) -> Language {
        self.language
    }

    /// In the window, a warning names a file in one of these folders without the folder. The log has it whole.
    pub fn know_own_folders(&mut self, folders: &[&Path]) {
        self.shared.notices.know_own_folders(folders);
    }

    /// Lets time pass. To stamp an event, call this with the time up to it, and then hand the event over.
    pub fn advance(&mut self, elapsed: Duration) {
        // The client may have been made on another thread.
        self.language.use_on_this_thread();
        let is_online = self.screens.match_view().is_some_and(|view| view.session.is_online());
        let elapsed = if is_online { elapsed } else { elapsed.min(LONGEST_STALL) };
        let had_notices = !self.shared.notices.shown().is_empty();
        self.shared.is_animating = had_notices;
        self.shared.is_frozen = self.inspector.as_ref().is_some_and(Inspector::is_frozen);
        self.shared.notices.advance(elapsed);
        self.screens.update(&mut self.shared, elapsed);
        self.follow_settings();
        self.advance_debouncer(elapsed);
        self.advance_mouse(elapsed);

        let scene = self.screens.world_mut().scene_mut();
        let was_gliding = scene.is_gliding();
        let cameras_move = self.camera.advance(elapsed, scene, &self.shared.settings);
        self.shared.is_animating |= was_gliding || cameras_move;
        self.display.advance(elapsed, self.shared.is_animating);
        if let Some(inspector) = &mut self.inspector {
            inspector.ui.advance(elapsed);
        }
        self.publish();
    }

    pub fn handle_input(&mut self, event: InputEvent) {
        match event {
            InputEvent::Key(key) => self.on_key(key),
            InputEvent::Pad(place, event) => self.on_pad(place, event),
            InputEvent::Ui(event) => {
                if matches!(event, egui::Event::PointerMoved(_)) {
                    self.mouse.finger = None;
                }
                self.on_ui_event(event);
            }
            InputEvent::Focus(has_focus) => self.on_focus(has_focus),
            InputEvent::Resized(size) => self.display.size = size,
            InputEvent::KeyLabels(labels) => self.on_key_labels(labels),
        }
        self.settle();
    }

    pub fn handle_report(&mut self, event: UserEvent) {
        match event {
            UserEvent::Open(opening) => self.open(*opening),
            // Wherever the player has got to, a lobby that is open must be on show.
            UserEvent::Hosting(lobby) => {
                self.screens
                    .change(&mut self.shared, Transition::push(InvitationScreen::hosting(lobby)));
            }
            UserEvent::Notice(text) => self.shared.notices.notify(text),
            UserEvent::Warning(text) => self.shared.notices.warn(text),
            UserEvent::Offers(offers) => self.shared.offers = offers,
            UserEvent::Progress(progress) => self.shared.progress.merge(progress),
            UserEvent::OwnPuzzles(own) => self.shared.puzzles = puzzles::built_in_and(own),
            UserEvent::GraphicsReady {
                quality,
                has_wireframes,
            } => {
                self.display.auto_quality.start_at(quality);
                self.display.has_wireframes = has_wireframes;
            }
            UserEvent::FramePeriod(period) => self.display.auto_quality.follow_monitor(period),
            UserEvent::AssetsChanged => {}
            UserEvent::HostingFailed(ref why) => {
                self.shared.notices.warn(net_words::lobby_error(why));
                self.tell_screens(&event);
            }
            UserEvent::Exporting(share_done) => {
                if let Some(export) = &mut self.shared.export {
                    export.share_done = share_done;
                }
            }
            UserEvent::ExportEnded(end) => self.end_export(end),
            UserEvent::Drawn(report) => {
                // A frame must not call for another just by being drawn.
                self.on_drawn(report);
                return;
            }
            event => self.tell_screens(&event),
        }
        self.settle();
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.shared.take_effects()
    }

    /// Asks for whatever would otherwise be lost to be saved.
    pub fn close(&mut self) {
        self.screens.leave_all(&mut self.shared);
        self.follow_settings();
    }

    /// Whether time has to keep passing, even if nothing else happens.
    pub fn is_animating(&self) -> bool {
        self.shared.is_animating
    }

    /// What is on show, for the log.
    pub fn describe(&self) -> &'static str {
        if self.inspector.is_some() && !self.screens.has_a_menu_in_front() {
            "the inspector"
        } else {
            self.screens.front().name()
        }
    }

    /// A file can be slow to read. If the player has gone elsewhere meanwhile, what comes of it is no longer wanted.
    fn open(&mut self, opening: Opening) {
        let is_from_a_file = matches!(
            opening,
            Opening::Match(_) | Opening::Replay { .. } | Opening::TakeOver { .. } | Opening::Practice(..)
        );
        if is_from_a_file && !self.shared.awaits_opening {
            return;
        }
        match screens::open(opening, &mut self.shared) {
            Ok(screens) => self.screens.change(&mut self.shared, Transition::Reset(screens)),
            Err(error) => self.shared.notices.warn(error),
        }
    }

    fn end_export(&mut self, end: ExportEnd) {
        self.shared.export = None;
        let notices = &mut self.shared.notices;
        match &end {
            ExportEnd::Saved(path) => notices.notify(tr!("notice-saved", path = shown(path))),
            ExportEnd::Cancelled => {}
            ExportEnd::Failed(cause) => notices.warn(tr!("export-failed", cause = cause.as_str())),
        }
        self.tell_screens(&UserEvent::ExportEnded(end));
    }

    fn tell_screens(&mut self, event: &UserEvent) {
        self.screens
            .with_each(&mut self.shared, |screen, cx| screen.hear(cx, event));
    }

    /// Lets the screens see what an event has done, so that its sound and its picture wait for nothing.
    fn settle(&mut self) {
        self.advance(Duration::ZERO);
        self.display.is_stale = true;
    }

    fn follow_settings(&mut self) {
        if self.shared.settings != self.saved_settings {
            let cameras = |settings: &Settings| [settings.flat_camera, settings.volumetric_camera];
            if cameras(&self.shared.settings) != cameras(&self.saved_settings) {
                self.camera_choice.asked = None;
            }
            if self.shared.settings.language != self.saved_settings.language {
                self.language = choose_language(&self.locale, &mut self.shared);
            }
            self.display
                .options
                .give_way(&self.saved_settings, &self.shared.settings);
            self.saved_settings = self.shared.settings.clone();
            self.shared
                .emit(FileEffect::SaveSettings(Box::new(self.saved_settings.clone())));
            if let Some(view) = self.screens.match_view() {
                view.apply(&self.shared);
            }
        }

        let settings = &self.shared.settings;
        if !self.screens.holds_still() {
            self.ui_scale_percent = settings.ui_scale_percent;
        }
        let world = self.screens.world_mut();
        world.set_style(Style {
            theme: self.display.options.theme(settings),
            ghost_percent: settings.ghost_percent,
            patterns: settings.colour_blind,
            reduced_motion: settings.reduced_motion,
            ui_scale: self.ui_scale_percent as f32 / 100.0,
            colours_by_piece: settings.colours_by_piece,
            has_turn_arrows: settings.turn_arrows,
        });
        self.follow_camera_choice();
    }

    fn publish(&mut self) {
        let is_paused = self.screens.match_view().is_some_and(|view| view.session.is_paused());
        // The music rests during a pause, unless its volume is being set.
        let music_rests = is_paused && self.screens.front().name() != SettingsScreen::NAME;
        let music_percent = if music_rests {
            0
        } else {
            self.shared.settings.music_percent
        };
        // The bots behind the title stir nobody.
        let world = self.screens.world();
        let heat = if world.hud().is_some() {
            heat(world.round())
        } else {
            0.0
        };
        let now = Published {
            music: Music {
                stage: world.scene().style().theme.stage,
                gain: music_percent as f32 / 100.0,
                drive: Music::drive_at(heat),
            },
            full_screen: self.shared.settings.full_screen,
            clipboard_keys: !self.screens.is_playing() || self.inspector.is_some(),
            keep_awake: self.screens.front().is_running(self.shared.is_frozen),
        };
        self.published.change_to(now, &mut self.shared);
    }
}

/// Puts the setting's language to use, or English with a warning if no font can show it.
fn choose_language(locale: &Locale, shared: &mut Shared) -> Language {
    let language = locale.language_for(shared.settings.language).unwrap_or_else(|advice| {
        shared.notices.warn(advice);
        Language::English
    });
    language.use_on_this_thread();
    language
}
