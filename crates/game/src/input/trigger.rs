//! Physical keys and pad buttons, and their names. A key is named for what it is on a US keyboard.

use std::sync::LazyLock;

use super::KeyCode;
use crate::tr;

/// A pad's button, by its place: South is A on one maker's pads and a cross on another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Button {
    South,
    East,
    West,
    North,
    Left,
    Right,
    Up,
    Down,
    L1,
    R1,
    L2,
    R2,
    L3,
    R3,
    Select,
    Start,
}

/// Something that can be bound to a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Trigger {
    Key(KeyCode),
    Pad(Button),
}

/// A trigger on one device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DeviceTrigger {
    pub trigger: Trigger,
    /// For a button, which set of bindings its pad uses: 0 or 1.
    pub pad: usize,
}

impl From<KeyCode> for DeviceTrigger {
    fn from(key: KeyCode) -> Self {
        Self {
            trigger: Trigger::Key(key),
            pad: 0,
        }
    }
}

impl Trigger {
    /// All that a player may bind. A pad's Start always pauses.
    pub fn bindable() -> Vec<Self> {
        use Button::*;
        let buttons = [
            South, East, West, North, Left, Right, Up, Down, L1, R1, L2, R2, L3, R3, Select,
        ];
        let keys = KeyCode::BINDABLE.iter().copied().map(Self::Key);
        keys.chain(buttons.map(Self::Pad)).collect()
    }

    /// The bindable trigger with this [name](Self::name), in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        static NAMED: LazyLock<Vec<(String, Trigger)>> = LazyLock::new(|| {
            Trigger::bindable()
                .into_iter()
                .map(|trigger| (trigger.name(), trigger))
                .collect()
        });
        let (_, trigger) = NAMED
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name.trim()))?;
        Some(*trigger)
    }

    pub fn is_key(self) -> bool {
        matches!(self, Self::Key(_))
    }

    /// Its name in the settings file.
    pub fn name(self) -> String {
        match self {
            Self::Pad(button) => format!("Pad{button:?}"),
            Self::Key(key) => {
                let name = format!("{key:?}");
                let short = ["Key", "Digit", "Arrow"]
                    .iter()
                    .find_map(|prefix| name.strip_prefix(prefix));
                short.unwrap_or(&name).into()
            }
        }
    }

    /// Its key cap on a US keyboard.
    pub fn label(self) -> String {
        #[rustfmt::skip]
        const SIGNS: [(&str, &str); 17] = [
            ("Left", "←"), ("Right", "→"), ("Up", "↑"), ("Down", "↓"), ("Comma", ","), ("Period", "."), ("Slash", "/"),
            ("Semicolon", ";"), ("Quote", "'"), ("BracketLeft", "["), ("BracketRight", "]"), ("Backslash", "\\"),
            ("Backquote", "`"), ("Minus", "-"), ("Equal", "="), ("PageUp", "PgUp"), ("PageDown", "PgDn"),
        ];
        let name = self.name().replace("Pad", "");
        if let Some(&(_, sign)) = SIGNS.iter().find(|(named, _)| *named == name) {
            return sign.into();
        }
        match self {
            Self::Key(key) => key_label(key, name),
            Self::Pad(Button::South) => tr!("button-south"),
            Self::Pad(Button::East) => tr!("button-east"),
            Self::Pad(Button::West) => tr!("button-west"),
            Self::Pad(Button::North) => tr!("button-north"),
            Self::Pad(_) => name,
        }
    }
}

/// Most keys have their names printed on them in every country.
fn key_label(key: KeyCode, name: String) -> String {
    use KeyCode::*;
    match key {
        Space => tr!("key-space"),
        Enter => tr!("key-enter"),
        Backspace => tr!("key-backspace"),
        ShiftLeft => tr!("key-on-the-left", key = "Shift"),
        ShiftRight => tr!("key-on-the-right", key = "Shift"),
        ControlLeft => tr!("key-on-the-left", key = "Ctrl"),
        ControlRight => tr!("key-on-the-right", key = "Ctrl"),
        AltLeft => tr!("key-on-the-left", key = "Alt"),
        AltRight => tr!("key-on-the-right", key = "Alt"),
        SuperLeft => tr!("key-on-the-left", key = "Super"),
        SuperRight => tr!("key-on-the-right", key = "Super"),
        NumpadAdd => tr!("key-on-the-number-pad", key = "+"),
        NumpadSubtract => tr!("key-on-the-number-pad", key = "-"),
        NumpadMultiply => tr!("key-on-the-number-pad", key = "*"),
        NumpadDivide => tr!("key-on-the-number-pad", key = "/"),
        NumpadDecimal => tr!("key-on-the-number-pad", key = "."),
        NumpadEnter => tr!("key-on-the-number-pad", key = tr!("key-enter")),
        Escape => "Esc".into(),
        _ => match name.strip_prefix("Numpad") {
            Some(digit) => tr!("key-on-the-number-pad", key = digit),
            None => name,
        },
    }
}
