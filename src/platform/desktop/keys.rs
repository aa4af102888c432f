//! winit's keys, as the game's.

use twinwell_game::input::KeyCode;
use winit::keyboard::{Key, KeyCode as WinitKeyCode, KeyLocation, NamedKey, PhysicalKey};

use crate::platform::key_signs;

/// Declares [`key_code`] for keys that have the same name on both sides.
macro_rules! same_names {
    ($($name:ident)+) => {
        /// `None` for a key that the game has no use for.
        fn key_code(key: WinitKeyCode) -> Option<KeyCode> {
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

/// Where a key is. The client lets that stand in for a missing meaning, so a key that the layout has made into
/// something else, such as Compose, must not be reported in the place of Escape or another of the game's own keys.
pub fn position(key: PhysicalKey, meaning: Option<KeyCode>) -> Option<KeyCode> {
    let PhysicalKey::Code(code) = key else { return None };
    key_code(code).filter(|position| meaning.is_some() || !KeyCode::RESERVED.contains(position))
}

/// The key that is to be shown by this sign; `None` if it is better known by a name, as Space and the keypad are.
pub fn label(position: PhysicalKey, sign: char) -> Option<(KeyCode, char)> {
    let PhysicalKey::Code(code) = position else { return None };
    let key = key_code(code)?;
    key_signs::is_shown_by(key, sign).then_some((key, sign))
}

/// What the player's layout makes of a key, as the key that makes the same on a US keyboard.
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
        Key::Named(NamedKey::F1) => KeyCode::F1,
        Key::Named(NamedKey::F2) => KeyCode::F2,
        Key::Named(NamedKey::F3) => KeyCode::F3,
        Key::Named(NamedKey::F4) => KeyCode::F4,
        Key::Named(NamedKey::F5) => KeyCode::F5,
        Key::Named(NamedKey::F6) => KeyCode::F6,
        Key::Named(NamedKey::F7) => KeyCode::F7,
        Key::Named(NamedKey::F8) => KeyCode::F8,
        Key::Named(NamedKey::F9) => KeyCode::F9,
        Key::Named(NamedKey::F10) => KeyCode::F10,
        Key::Named(NamedKey::F11) => KeyCode::F11,
        Key::Named(NamedKey::F12) => KeyCode::F12,
        // These three have no use here, but where they have traded places with Escape they must not be taken for it.
        Key::Named(NamedKey::CapsLock) => KeyCode::CapsLock,
        Key::Named(NamedKey::Control) => KeyCode::ControlLeft,
        Key::Named(NamedKey::Backspace) => KeyCode::Backspace,
        Key::Character(text) => key_signs::us_key_typing(text)?,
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

    #[test]
    fn a_key_means_what_the_layout_makes_of_it() {
        let meant = |key: Key| meaning(&key, KeyLocation::Standard);
        assert_eq!(meant(Key::Named(NamedKey::F5)), Some(KeyCode::F5));
        assert_eq!(meant(Key::Character(",".into())), Some(KeyCode::Comma));
        // On Dvorak this is where a US keyboard has its comma, for which it must not be taken.
        assert_eq!(meant(Key::Character("W".into())), Some(KeyCode::KeyW));
        // A Russian keyboard has no comma of its own, so there the position has to do.
        assert_eq!(meant(Key::Character("б".into())), None);
        assert_eq!(meaning(&Key::Named(NamedKey::Home), KeyLocation::Numpad), None);
    }

    #[test]
    fn a_key_in_the_place_of_escape_is_not_taken_for_it() {
        let compose = meaning(&Key::Named(NamedKey::Compose), KeyLocation::Standard);
        assert_eq!(position(WinitKeyCode::Escape.into(), compose), None);
        assert_eq!(
            position(WinitKeyCode::CapsLock.into(), compose),
            Some(KeyCode::CapsLock)
        );
    }

    #[test]
    fn only_a_key_that_is_known_by_its_sign_is_labelled() {
        assert_eq!(label(WinitKeyCode::Digit2.into(), 'é'), Some((KeyCode::Digit2, 'é')));
        assert_eq!(
            label(WinitKeyCode::IntlBackslash.into(), '<'),
            Some((KeyCode::IntlBackslash, '<'))
        );
        assert_eq!(label(WinitKeyCode::NumpadAdd.into(), '+'), None);
        assert_eq!(label(WinitKeyCode::Space.into(), ' '), None);
        assert_eq!(label(WinitKeyCode::KeyA.into(), '\t'), None);
    }
}
