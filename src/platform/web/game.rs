//! The game on a page. It plays each event at the moment of the browser's stamp, however late it gets to it.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use egui::{CursorIcon, OutputCommand};
use twinwell_game::input::pads::Pads;
use twinwell_game::language::Language;
use twinwell_game::tr;
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

use super::painter::Painter;
use super::request::Request;
use super::{letters, link, throwing};
use crate::client::{BrowserEffect, Client, Effect, GraphicsOptions, Locale, Opening, UserEvent, WindowEffect};
use crate::platform::files::{ConfigFile, Folders, Store, first_reports, local_storage};
use crate::platform::random_seed;

#[wasm_bindgen]
pub struct Game {
    pub(super) client: Client,
    pub(super) store: Store,
    pub(super) pads: Pads,
    pub(super) locale: Locale,
    /// `None` while the context is lost.
    pub(super) painter: Option<Painter>,
    pub(super) requests: Vec<Request>,
    /// The moment that the client has been brought up to, by the page's clock.
    now_ms: f64,
    /// What the page was last told by `Request::Showing`.
    showing: Option<(&'static str, bool, &'static str)>,
    /// And by `Request::Row`.
    row: Option<(String, String)>,
    /// The one that the row was found on.
    drawn_screen: &'static str,
}

#[wasm_bindgen]
impl Game {
    /// `languages` are the browser's, most wanted first.
    #[wasm_bindgen(constructor)]
    pub fn new(languages: Vec<String>, now_ms: f64) -> Result<Game, JsError> {
        let folders = Folders::all_in(Path::new(""));
        let config = ConfigFile::load(folders.settings_file());
        let locale = Locale {
            language: Language::first_spoken(languages),
            fonts: Some(letters::drawn_by_the_browser()),
        };
        let settings = config.settings.clone();
        let graphics = GraphicsOptions::default();
        let mut client = throwing(|| Client::new(settings, Opening::Title, graphics, locale.clone(), random_seed()))?;
        client.run_in_a_browser();
        let reports = first_reports(&folders, &config);
        let mut game = Self {
            client,
            store: Store::new(folders, config),
            pads: Pads::default(),
            locale,
            painter: None,
            requests: Vec::new(),
            now_ms,
            showing: None,
            row: None,
            drawn_screen: "",
        };
        for report in reports {
            game.report(report);
        }
        Ok(game)
    }

    /// Call it at the start, and whenever a lost context has been restored.
    #[wasm_bindgen(js_name = takeContext)]
    pub fn take_context(&mut self, context: WebGl2RenderingContext) -> Result<(), JsError> {
        self.painter = None;
        let painter = throwing(|| Painter::new(context))?;
        self.client.forget_textures();
        self.client.handle_report(painter.graphics_ready());
        self.painter = Some(painter);
        Ok(())
    }

    /// Call it at once, while the browser still ignores the freeing of what the context held.
    #[wasm_bindgen(js_name = loseContext)]
    pub fn lose_context(&mut self) {
        self.painter = None;
    }

    /// Lets time pass. Call it with an event's stamp, and then hand the event over.
    #[wasm_bindgen(js_name = advanceTo)]
    pub fn advance_to(&mut self, moment_ms: f64) {
        if moment_ms > self.now_ms {
            let elapsed = Duration::from_secs_f64((moment_ms - self.now_ms) / 1000.0);
            self.now_ms = moment_ms;
            self.client.advance(elapsed);
            self.carry_out_effects();
        }
    }

    /// Draws if the picture has changed, and returns whether it has. A browser does not tell how long a frame takes,
    /// so `frame_ms` is the time since the one before, or 0 after a rest.
    pub fn draw(&mut self, frame_ms: f64) -> bool {
        let Some(painter) = self.painter.as_mut().filter(|_| self.client.wants_frame()) else {
            return false;
        };
        self.client.ask_for_widgets();
        let (mut report, screenshot) = painter.draw(self.client.frame());
        self.drawn_screen = self.client.describe();
        self.tell_of_row(self.client.selected_row());
        report.time = Duration::from_secs_f64(frame_ms.max(0.0) / 1000.0);
        self.client.handle_report(UserEvent::Drawn(report));
        if let Some(picture) = screenshot {
            let name = jiff::Zoned::now().strftime("twinwell_%Y-%m-%d_%H-%M-%S").to_string();
            self.request_or_warn(Request::picture(&name, &picture));
        }
        true
    }

    /// Saves what would be lost with the page. The game is then at its title, in case the page comes back.
    pub fn leave(&mut self) {
        self.client.open_at_once(Opening::Title);
        self.carry_out_effects();
    }

    pub fn warn(&mut self, text: String) {
        self.report(UserEvent::Warning(text));
    }

    /// A JSON list of what the page is to do.
    #[wasm_bindgen(js_name = takeRequests)]
    pub fn take_requests(&mut self) -> Result<String, JsError> {
        self.carry_out_effects();
        for (planner, question) in twinwell_bot::workers::take_questions()? {
            self.requests.push(Request::Think { planner, question });
        }
        let screen = self.client.describe();
        if screen != self.drawn_screen {
            self.tell_of_row(None);
        }
        let takes_touch_buttons = self.client.takes_touch_buttons();
        let language = self.client.language().tag();
        if self.showing != Some((screen, takes_touch_buttons, language)) {
            self.showing = Some((screen, takes_touch_buttons, language));
            self.requests.push(Request::Showing {
                screen,
                takes_touch_buttons,
                language,
            });
        }
        Ok(serde_json::to_string(&std::mem::take(&mut self.requests))?)
    }
}

impl Game {
    pub(super) fn report(&mut self, event: UserEvent) {
        if let UserEvent::Notice(text) | UserEvent::Warning(text) = &event {
            self.requests.push(Request::Announce { text: text.clone() });
        }
        self.client.handle_report(event);
    }

    fn tell_of_row(&mut self, row: Option<(String, String)>) {
        if row != self.row {
            self.row = row.clone();
            let (label, value) = row.unwrap_or_default();
            self.requests.push(Request::Row { label, value });
        }
    }

    pub(super) fn request_or_warn(&mut self, request: Result<Request>) {
        match request {
            Ok(request) => self.requests.push(request),
            Err(error) => self.warn(format!("{error:#}")),
        }
    }

    /// The answer to one effect may lead to more.
    fn carry_out_effects(&mut self) {
        loop {
            let effects = self.client.take_effects();
            if effects.is_empty() {
                break;
            }
            for effect in effects {
                self.carry_out(effect);
            }
        }
        if let Some(refusal) = local_storage::take_refusal() {
            self.warn(refusal);
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::File(effect) => {
                for answer in self.store.carry_out(effect) {
                    self.report(answer);
                }
            }
            Effect::Window(effect) => self.ask_window(effect),
            Effect::Browser(BrowserEffect::ShowFiles) => self.requests.push(Request::ShowFiles),
            Effect::Browser(BrowserEffect::Download(path)) => self.request_or_warn(Request::download(&path)),
            Effect::Browser(BrowserEffect::CopyLink(position)) => {
                self.report(UserEvent::Notice(tr!("browser-link-copied")));
                self.request_or_warn(link::fragment_of(&position).map(|fragment| Request::CopyLink { fragment }));
            }
            Effect::PlaySound(sound) => self.requests.push(Request::Sound {
                cue: sound.cue as usize,
                semitones: sound.semitones,
                pan: sound.pan,
                gain: sound.gain,
            }),
            Effect::SetMusic(music) => self.requests.push(Request::Music {
                stage: music.stage.name(),
                gain: music.gain,
                drive: music.drive,
            }),
            Effect::Review(order) => {
                let (reviewer, answer) = order.begin();
                self.report(answer);
                if reviewer.is_some() {
                    let player = order.player;
                    self.request_or_warn(order.replay.to_json().map(|replay| Request::Review { replay, player }));
                }
            }
            Effect::CancelReview => self.requests.push(Request::CancelReview),
            // In a browser, no menu leads to these.
            Effect::Net(_) | Effect::ExportGif(_) | Effect::CancelExport | Effect::Quit => {}
        }
    }

    fn ask_window(&mut self, effect: WindowEffect) {
        let request = match effect {
            WindowEffect::SetFullScreen(is_on) => Request::FullScreen { is_on },
            WindowEffect::SetClipboardKeys(are_on) => Request::ClipboardKeys { are_on },
            WindowEffect::KeepAwake(is_on) => Request::KeepAwake { is_on },
            WindowEffect::Copy(text) => Request::Copy { text },
            WindowEffect::Paste => Request::Paste,
            WindowEffect::Egui(output) => {
                for command in output.commands {
                    if let OutputCommand::CopyText(text) = command {
                        self.requests.push(Request::Copy { text });
                    }
                }
                Request::Cursor {
                    name: css_cursor(output.cursor_icon),
                    caret: output.ime.map(|ime| ime.cursor_rect.min.into()),
                }
            }
        };
        self.requests.push(request);
    }
}

fn css_cursor(icon: CursorIcon) -> &'static str {
    match icon {
        CursorIcon::PointingHand => "pointer",
        CursorIcon::Text => "text",
        CursorIcon::ResizeHorizontal => "ew-resize",
        _ => "default",
    }
}
