//! The DOM's keys, as the game's.

use egui::{Event, Modifiers};
use serde::Deserialize;
use twinwell_game::input::KeyCode;

use crate::client::{KeyEvent, KeyState};
use crate::platform::key_signs;

/// A `KeyboardEvent`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DomKey {
    /// Where it is.
    code: String,
    /// What the layout makes of it.
    key: String,
    is_down: bool,
    is_repeat: bool,
    has_shift: bool,
    has_alt: bool,
    /// Ctrl, or on a Mac Command.
    has_command: bool,
}

impl DomKey {
    pub fn to_event(&self) -> KeyEvent {
        let meaning = self.meaning();
        // A key that the layout has made into something else must not pass for one of the game's own.
        let position = named(&self.code).filter(|key| meaning.is_some() || !KeyCode::RESERVED.contains(key));
        let state = match (self.is_down, self.is_repeat) {
            (false, _) => KeyState::Up,
            (true, true) => KeyState::Repeat,
            (true, false) => KeyState::Down,
        };
        KeyEvent {
            position,
            meaning,
            state,
            editing: self.editing(),
        }
    }

    /// The keypad always means itself, since with Num Lock off it would stand for Home and the arrows.
    fn meaning(&self) -> Option<KeyCode> {
        match self.key.as_str() {
            _ if self.code.starts_with("Numpad") => None,
            " " => Some(KeyCode::Space),
            "Control" => Some(KeyCode::ControlLeft),
            key => key_signs::us_key_typing(key).or_else(|| named(key)),
        }
    }

    fn editing(&self) -> Vec<Event> {
        let mut events = Vec::new();
        if let Some(key) = egui::Key::from_name(&self.key) {
            events.push(Event::Key {
                key,
                physical_key: None,
                pressed: self.is_down,
                repeat: self.is_repeat,
                modifiers: Modifiers {
                    alt: self.has_alt,
                    ctrl: self.has_command,
                    shift: self.has_shift,
                    mac_cmd: false,
                    command: self.has_command,
                },
            });
        }
        // Any longer text is the name of a key.
        if self.is_down && !self.has_command && self.key.chars().count() == 1 {
            events.push(Event::Text(self.key.clone()));
        }
        events
    }
}

/// The game names its keys as the DOM does, but for two.
fn named(name: &str) -> Option<KeyCode> {
    let name = name.replace("Meta", "Super");
    let mut keys = KeyCode::BINDABLE.iter().chain(KeyCode::RESERVED);
    keys.find(|key| format!("{key:?}") == name).copied()
}

/// The key that is to be shown by this sign, if it is one of those that are.
pub fn label(code: &str, sign: &str) -> Option<(KeyCode, char)> {
    let key = named(code)?;
    let sign = sign.parse().ok()?;
    key_signs::is_shown_by(key, sign).then_some((key, sign))
}
