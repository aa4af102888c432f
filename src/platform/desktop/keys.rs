//! winit's keys, as the game's.

use twinwell_game::input::KeyCode;
use winit::keyboard::KeyCode as WinitKeyCode;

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_of_the_game_can_be_pressed() {
        let reached: Vec<KeyCode> = TRANSLATED.iter().filter_map(|&key| key_code(key)).collect();
        assert_eq!(reached, [KeyCode::BINDABLE, KeyCode::RESERVED].concat());
    }
}
