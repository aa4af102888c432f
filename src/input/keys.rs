//! The names of physical keys. A key is named for what it is on a US keyboard, wherever it really is.

pub use winit::keyboard::KeyCode;

/// The few characters that go on a drawn key cap.
pub fn key_label(key: KeyCode) -> String {
    use KeyCode::*;
    let sign = match key {
        ArrowLeft => "←",
        ArrowRight => "→",
        ArrowUp => "↑",
        ArrowDown => "↓",
        Comma => ",",
        Period => ".",
        Slash => "/",
        Semicolon => ";",
        Quote => "'",
        BracketLeft => "[",
        BracketRight => "]",
        Backslash => "\\",
        Backquote => "`",
        Minus => "-",
        Equal => "=",
        _ => return key_name(key).replace("Numpad", "Num "),
    };
    sign.into()
}

fn key_name(key: KeyCode) -> String {
    let name = format!("{key:?}");
    ["Key", "Digit", "Arrow"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name).into()
}
