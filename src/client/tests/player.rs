//! Someone at the client. They find widgets as a screen reader does, and use only real input events.

use std::time::Duration;

use egui::accesskit::Role;
use egui::{Event, Modifiers, Pos2, pos2};
use twinwell_game::input::pads::PadEvent;
use twinwell_game::input::{Button, KeyCode};
use twinwell_game::language::Language;
use twinwell_game::{Seat, Settings, Setup};
use twinwell_rules::{Match, Mode, Rules};

use super::platform::FakePlatform;
use crate::client::scene::Scene;
use crate::client::widgets::Widget;
use crate::client::{Client, DrawRequest, GraphicsOptions, InputEvent, KeyEvent, KeyState, Locale, Opening, UserEvent};
use crate::platform::desktop::system_locale;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keys,
    Mouse,
    Pad,
}

impl Device {
    pub const ALL: [Self; 3] = [Self::Keys, Self::Mouse, Self::Pad];
}

pub struct Player {
    pub client: Client,
    pub platform: FakePlatform,
    /// What they work menus with.
    pub device: Device,
    pointer: Pos2,
}

impl Player {
    pub fn new(device: Device, settings: Settings, opening: Opening) -> Self {
        Self::on_a_system(Locale::default(), device, settings, opening)
    }

    /// The system is Chinese, and has this machine's fonts.
    pub fn in_chinese(device: Device, settings: Settings, opening: Opening) -> Self {
        let locale = Locale {
            language: Language::Chinese,
            ..system_locale()
        };
        let player = Self::on_a_system(locale, device, settings, opening);
        assert_eq!(
            player.client.language(),
            Language::Chinese,
            "install fonts-wqy-microhei"
        );
        player
    }

    pub fn on_a_system(locale: Locale, device: Device, settings: Settings, opening: Opening) -> Self {
        let client = Client::new(settings, opening, GraphicsOptions::default(), locale, 1).unwrap();
        let mut player = Self {
            client,
            platform: FakePlatform::default(),
            device,
            pointer: Pos2::ZERO,
        };
        player.point_at(pos2(1.0, 1.0));
        player
    }

    pub fn at_the_title(device: Device) -> Self {
        Self::new(device, Settings::default(), Opening::Title)
    }

    /// At the start of a countdown between two people.
    pub fn in_a_duel(device: Device, settings: Settings) -> Self {
        let mut setup = Setup::new(Rules::default(), Mode::Versus, 1, [Seat::Human, Seat::Human]);
        setup.wins_needed = 2;
        Self::new(device, settings, Opening::Match(setup))
    }

    // Time and events.

    pub fn wait(&mut self, ms: u64) -> &mut Self {
        let mut left = ms;
        while left > 0 {
            let step = left.min(100);
            self.client.advance(Duration::from_millis(step));
            self.answer_effects();
            left -= step;
        }
        self
    }

    pub fn send(&mut self, event: InputEvent) -> &mut Self {
        self.client.handle_input(event);
        self.answer_effects();
        self
    }

    pub fn hear(&mut self, event: UserEvent) -> &mut Self {
        self.client.handle_report(event);
        self.answer_effects();
        self
    }

    pub fn finish_review(&mut self) -> &mut Self {
        for reviewed in self.platform.reviewer.take().expect("a review") {
            self.hear(UserEvent::Reviewed(Box::new(reviewed)));
        }
        self
    }

    pub fn close(&mut self) {
        self.client.close();
        self.answer_effects();
    }

    fn answer_effects(&mut self) {
        for effect in self.client.take_effects() {
            if let Some(answer) = self.platform.carry_out(effect) {
                self.hear(answer);
            }
        }
        if self.platform.wants_paste {
            self.platform.wants_paste = false;
            self.send(InputEvent::Ui(Event::Paste(self.platform.clipboard.clone())));
        }
    }

    // Keys, buttons and the mouse.

    pub fn key(&mut self, key: KeyCode, state: KeyState) -> &mut Self {
        self.send(InputEvent::Key(KeyEvent {
            position: Some(key),
            meaning: None,
            state,
            editing: Vec::new(),
        }))
    }

    pub fn tap(&mut self, keys: &[KeyCode]) -> &mut Self {
        for &key in keys {
            self.key(key, KeyState::Down).wait(10).key(key, KeyState::Up).wait(10);
        }
        self
    }

    /// As a key that makes these events in a text field.
    pub fn edit(&mut self, editing: Vec<Event>) -> &mut Self {
        self.send(InputEvent::Key(KeyEvent {
            position: None,
            meaning: None,
            state: KeyState::Down,
            editing,
        }))
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.edit(vec![Event::Text(text.into())])
    }

    pub fn edit_key(&mut self, key: egui::Key, modifiers: Modifiers) -> &mut Self {
        let event = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        };
        self.edit(vec![event(true), event(false)])
    }

    pub fn push(&mut self, button: Button) -> &mut Self {
        for is_down in [true, false] {
            self.send(InputEvent::Pad(0, PadEvent::Button(button, is_down)))
                .wait(10);
        }
        self
    }

    pub fn point_at(&mut self, place: Pos2) -> &mut Self {
        self.pointer = place;
        self.send(InputEvent::Ui(Event::PointerMoved(place)))
    }

    pub fn mouse_button(&mut self, pressed: bool) -> &mut Self {
        let button = egui::PointerButton::Primary;
        self.send(InputEvent::Ui(Event::PointerButton {
            pos: self.pointer,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        }))
    }

    pub fn click_at(&mut self, place: Pos2) -> &mut Self {
        self.point_at(place)
            .mouse_button(true)
            .wait(10)
            .mouse_button(false)
            .wait(10)
    }

    pub fn click(&mut self, label: &str) -> &mut Self {
        let place = self.widget(label).place;
        self.click_at(place.center())
    }

    /// Positive notches scroll up.
    pub fn wheel_in_no_time(&mut self, notches: f32) -> &mut Self {
        self.send(InputEvent::Ui(Event::MouseWheel {
            unit: egui::MouseWheelUnit::Line,
            delta: egui::vec2(0.0, notches),
            phase: egui::TouchPhase::Move,
            source: egui::MouseWheelSource::Wheel,
            modifiers: Modifiers::NONE,
        }))
    }

    /// It waits for the glide to end.
    pub fn wheel(&mut self, notches: f32) -> &mut Self {
        self.wheel_in_no_time(notches);
        for _ in 0..6 {
            self.wait(100).frame();
        }
        self
    }

    // Menus, by whichever device is theirs.

    /// Goes to a row and works it.
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.go_to(label);
        match self.device {
            Device::Keys => self.tap(&[KeyCode::Enter]),
            Device::Pad => self.push(Button::South),
            Device::Mouse => {
                let place = self.widget(label).place;
                self.click_at(place.left_center() + egui::vec2(20.0, 0.0))
            }
        }
    }

    /// Goes to a choice and takes its previous value.
    pub fn step_back(&mut self, label: &str) -> &mut Self {
        self.go_to(label);
        match self.device {
            Device::Keys => self.tap(&[KeyCode::ArrowLeft]),
            Device::Pad => self.push(Button::Left),
            Device::Mouse => self.click(&format!("{label}: previous")),
        }
    }

    pub fn go_back(&mut self) -> &mut Self {
        match self.device {
            Device::Keys => self.tap(&[KeyCode::Escape]),
            Device::Pad => self.push(Button::East),
            Device::Mouse => self.choose("Back"),
        }
    }

    pub fn open_menu(&mut self) -> &mut Self {
        if self.device == Device::Pad {
            self.push(Button::Start)
        } else if self.device == Device::Keys {
            self.tap(&[KeyCode::Escape])
        } else if self.sees("Esc Pause") {
            self.click("Esc Pause")
        } else {
            self.click("Esc Menu")
        }
    }

    /// Works one of the buttons at a row's right, which is this many steps from the row's left.
    pub fn choose_button(&mut self, label: &str, button: &str, steps: usize) -> &mut Self {
        self.go_to(label);
        if self.device == Device::Mouse {
            return self.click(&format!("{label}: {button}"));
        }
        for (key, pad, times) in [
            (KeyCode::ArrowLeft, Button::Left, 2),
            (KeyCode::ArrowRight, Button::Right, steps),
            (KeyCode::Enter, Button::South, 1),
        ] {
            for _ in 0..times {
                if self.device == Device::Pad {
                    self.push(pad)
                } else {
                    self.tap(&[key])
                };
            }
        }
        self
    }

    /// Ends typing, and keeps the text.
    pub fn submit(&mut self) -> &mut Self {
        if self.device == Device::Pad {
            self.push(Button::South)
        } else {
            self.tap(&[KeyCode::Enter])
        }
    }

    /// Selects a row, or for the mouse, scrolls until the whole of it is in view.
    pub fn go_to(&mut self, label: &str) {
        for attempt in 0..60 {
            if self.has_reached(label) {
                return;
            }
            match self.device {
                Device::Keys => self.tap(&[KeyCode::ArrowDown]),
                Device::Pad => self.push(Button::Down),
                Device::Mouse => {
                    let middle = self.card().map_or(pos2(640.0, 360.0), |card| card.place.center());
                    self.point_at(middle).wheel(if attempt == 0 { 100.0 } else { -4.0 })
                }
            };
        }
        panic!("{:?} cannot reach {label} in {}", self.device, self.showing());
    }

    fn has_reached(&mut self, label: &str) -> bool {
        if self.device != Device::Mouse {
            return self.selected() == label;
        }
        let scale = self.frame().frame.ui[0].pixels_per_point / self.client.display.size.scale_factor;
        let margin = egui::vec2(0.0, 66.0 * scale);
        let view = self
            .card()
            .map_or(egui::Rect::EVERYTHING, |card| card.place.shrink2(margin));
        self.widgets()
            .iter()
            .any(|row| row.has_label(label) && view.contains_rect(row.place))
    }

    // What they see.

    pub fn showing(&self) -> &'static str {
        self.client.describe()
    }

    pub fn frame(&mut self) -> DrawRequest {
        let request = self.client.frame();
        self.answer_effects();
        request
    }

    /// Of the menus, and then of the inspector.
    pub fn widgets(&mut self) -> Vec<Widget> {
        self.client.ask_for_widgets();
        self.frame();
        self.client.widgets()
    }

    pub fn widget(&mut self, label: &str) -> Widget {
        let found = self.widgets().into_iter().find(|widget| widget.has_label(label));
        found.unwrap_or_else(|| panic!("there is no {label} in {}", self.showing()))
    }

    pub fn sees(&mut self, label: &str) -> bool {
        self.widgets().iter().any(|widget| widget.has_label(label))
    }

    pub fn selected(&mut self) -> String {
        let row = self.widgets().into_iter().find(Widget::is_selected);
        row.and_then(|row| row.node.label().map(String::from))
            .unwrap_or_default()
    }

    pub fn value_of(&mut self, label: &str) -> String {
        self.widget(label).node.value().unwrap_or_default().into()
    }

    pub fn card(&mut self) -> Option<Widget> {
        let mut widgets = self.widgets().into_iter();
        widgets.find(|widget| widget.node.role() == Role::Dialog)
    }

    /// The line under a menu's rows.
    pub fn note(&mut self) -> String {
        self.card().unwrap().node.value().unwrap_or_default().into()
    }

    pub fn notices(&self) -> Vec<&str> {
        self.client
            .shared
            .notices
            .shown()
            .iter()
            .map(|notice| notice.text.as_str())
            .collect()
    }

    pub fn settings(&self) -> &Settings {
        &self.client.shared.settings
    }

    pub fn round(&self) -> &Match {
        self.client.screens.world().round()
    }

    pub fn scene(&self) -> &Scene {
        self.client.screens.world().scene()
    }

    pub fn wins(&mut self) -> Vec<u32> {
        self.client.screens.match_view().unwrap().session.wins().to_vec()
    }

    pub fn left_edge(&self, player: usize) -> i32 {
        self.round().games()[player].active().unwrap().bounds().0[0]
    }

    /// Drops the first player's pieces until the round is over, and waits for the result to take keys.
    pub fn lose_by_dropping(&mut self) -> &mut Self {
        while self.showing() == "the round" {
            self.tap(&[KeyCode::Space]);
        }
        self.wait(2000)
    }
}

impl Widget {
    fn has_label(&self, label: &str) -> bool {
        self.node.role() != Role::Dialog && self.node.label() == Some(label)
    }
}
