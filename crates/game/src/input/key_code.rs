//! The keys of a keyboard, by their place.

/// Declares the enum and the list of its bindable keys together, so that the two cannot differ.
macro_rules! key_codes {
    (bindable: $($bindable:ident)+; reserved: $($reserved:ident)+;) => {
        /// A key, named for what it is on a US keyboard. The names are those of winit's `KeyCode`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum KeyCode {
            $($bindable,)+
            $($reserved,)+
        }

        impl KeyCode {
            /// The keys that a player may bind.
            pub const BINDABLE: &[Self] = &[$(Self::$bindable),+];
            /// The keys that are the game's own.
            pub const RESERVED: &[Self] = &[$(Self::$reserved),+];
        }
    };
}

key_codes! {
    bindable:
        KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM
        KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ
        Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
        ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Tab Backspace CapsLock
        Comma Period Slash Semicolon Quote BracketLeft BracketRight Backslash Backquote Minus Equal
        IntlBackslash IntlRo IntlYen
        ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight SuperLeft SuperRight
        ContextMenu Insert Delete End PageUp PageDown Pause ScrollLock NumLock Convert NonConvert KanaMode
        Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
        NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter;
    reserved:
        Escape Home F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12;
}
