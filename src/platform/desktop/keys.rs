//! winit's keys, as the game's.

use twinwell_game::input::KeyCode;
use winit::keyboard::{Key, KeyCode as WinitKeyCode, KeyLocation, NamedKey};

/// Declares [`key_code`] for keys that have the same name on both sides.
macro_rules! same_names {
    ($($name:ident)+) => {
        /// `None` for a key that the game has no use for.
        pub fn key_code(key: WinitKeyCode) -> Option<KeyCode> {
            match key {
                $(WinitKeyCode::$name => Some(KeyCode::$name),)+
                _ => None,
            }
        }

        #[cfg(test)]
        const TRANSLATED: &[WinitKeyCode] = &[$(WinitKeyCode::$name),+];
    };
}

same_names! {
    KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM
    KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ
    Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
    ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Tab Backspace CapsLock
    Comma Period Slash Semicolon Quote BracketLeft BracketRight Backslash Backquote Minus Equal
    IntlBackslash IntlRo IntlYen
    ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight SuperLeft SuperRight
    ContextMenu Insert Delete End PageUp PageDown Pause ScrollLock NumLock Convert NonConvert KanaMode
    Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
    NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter
    Escape Home F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
}

/// What the player's layout makes of a key, where that is one of the keys that the menus and the game itself use.
/// The keypad always means itself, since with Num Lock off it would stand for Home and the arrows.
pub fn meaning(key: &Key, location: KeyLocation) -> Option<KeyCode> {
    if location == KeyLocation::Numpad {
        return None;
    }
    Some(match key.as_ref() {
        Key::Named(NamedKey::Escape) => KeyCode::Escape,
        Key::Named(NamedKey::Enter) => KeyCode::Enter,
        Key::Named(NamedKey::Tab) => KeyCode::Tab,
        Key::Named(NamedKey::Space) => KeyCode::Space,
        Key::Named(NamedKey::Home) => KeyCode::Home,
        Key::Named(NamedKey::PageUp) => KeyCode::PageUp,
        Key::Named(NamedKey::PageDown) => KeyCode::PageDown,
        Key::Named(NamedKey::ArrowLeft) => KeyCode::ArrowLeft,
        Key::Named(NamedKey::ArrowRight) => KeyCode::ArrowRight,
        Key::Named(NamedKey::ArrowUp) => KeyCode::ArrowUp,
        Key::Named(NamedKey::ArrowDown) => KeyCode::ArrowDown,
        // These three have no use here, but where they have traded places with Escape they must not be taken for it.
        Key::Named(NamedKey::CapsLock) => KeyCode::CapsLock,
        Key::Named(NamedKey::Control) => KeyCode::ControlLeft,
        Key::Named(NamedKey::Backspace) => KeyCode::Backspace,
        Key::Character(",") => KeyCode::Comma,
        Key::Character(".") => KeyCode::Period,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_of_the_game_can_be_pressed() {
        let reached: Vec<KeyCode> = TRANSLATED.iter().filter_map(|&key| key_code(key)).collect();
        assert_eq!(reached, [KeyCode::BINDABLE, KeyCode::RESERVED].concat());
    }
}
