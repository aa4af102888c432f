//! The keys that are known by the signs on them.

use twinwell_game::input::KeyCode;

/// The keys whose signs differ between layouts, and the signs that they have on a US keyboard.
#[rustfmt::skip]
const US_SIGNS: [(KeyCode, char); 47] = {
    use KeyCode::*;
    [
        (Backquote, '`'), (Digit1, '1'), (Digit2, '2'), (Digit3, '3'), (Digit4, '4'), (Digit5, '5'), (Digit6, '6'),
        (Digit7, '7'), (Digit8, '8'), (Digit9, '9'), (Digit0, '0'), (Minus, '-'), (Equal, '='),
        (KeyQ, 'q'), (KeyW, 'w'), (KeyE, 'e'), (KeyR, 'r'), (KeyT, 't'), (KeyY, 'y'), (KeyU, 'u'),
        (KeyI, 'i'), (KeyO, 'o'), (KeyP, 'p'), (BracketLeft, '['), (BracketRight, ']'), (Backslash, '\\'),
        (KeyA, 'a'), (KeyS, 's'), (KeyD, 'd'), (KeyF, 'f'), (KeyG, 'g'), (KeyH, 'h'), (KeyJ, 'j'),
        (KeyK, 'k'), (KeyL, 'l'), (Semicolon, ';'), (Quote, '\''),
        (KeyZ, 'z'), (KeyX, 'x'), (KeyC, 'c'), (KeyV, 'v'), (KeyB, 'b'), (KeyN, 'n'), (KeyM, 'm'),
        (Comma, ','), (Period, '.'), (Slash, '/'),
    ]
};
/// The like keys that a US keyboard lacks.
const INTERNATIONAL: [KeyCode; 3] = [KeyCode::IntlBackslash, KeyCode::IntlRo, KeyCode::IntlYen];

/// False for a key that is better known by a name, as Space and the keypad are.
pub fn is_shown_by(key: KeyCode, sign: char) -> bool {
    let has_a_sign = US_SIGNS.iter().any(|&(us_key, _)| us_key == key) || INTERNATIONAL.contains(&key);
    let is_visible = !sign.is_control() && !sign.is_whitespace();
    has_a_sign && is_visible
}

/// The key that types this on a US keyboard, in either case.
pub fn us_key_typing(text: &str) -> Option<KeyCode> {
    let typed = text.parse::<char>().ok()?.to_ascii_lowercase();
    let &(key, _) = US_SIGNS.iter().find(|&&(_, sign)| sign == typed)?;
    Some(key)
}
