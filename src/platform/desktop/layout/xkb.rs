//! XKB's keycodes and keysyms, which X11 and Wayland share, as layouts.

use kbvm::{Keycode, Keysym, syms};
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;

use super::Layout;
use crate::platform::desktop::keys;

/// `keys` has each key's plain keysym in each of its groups. A key with fewer groups than others starts over.
pub fn layouts(keys: &[(Keycode, Vec<Keysym>)]) -> Vec<Layout> {
    let groups = keys.iter().map(|(_, keysyms)| keysyms.len()).max().unwrap_or(0);
    let mut layouts = vec![Layout::new(); groups];
    for (keycode, keysyms) in keys {
        let position = PhysicalKey::from_scancode(keycode.to_evdev());
        for (layout, &keysym) in layouts.iter_mut().zip(keysyms.iter().cycle()) {
            if let Some((key, sign)) = sign_of(keysym).and_then(|sign| keys::label(position, sign)) {
                layout.insert(key, sign);
            }
        }
    }
    layouts
}

/// A dead key types nothing by itself, but has its accent printed on it.
fn sign_of(keysym: Keysym) -> Option<char> {
    match keysym {
        syms::dead_grave => Some('`'),
        syms::dead_acute => Some('´'),
        syms::dead_circumflex => Some('^'),
        syms::dead_tilde => Some('~'),
        syms::dead_macron => Some('¯'),
        syms::dead_breve => Some('˘'),
        syms::dead_abovedot => Some('˙'),
        syms::dead_diaeresis => Some('¨'),
        syms::dead_abovering => Some('˚'),
        syms::dead_doubleacute => Some('˝'),
        syms::dead_caron => Some('ˇ'),
        syms::dead_cedilla => Some('¸'),
        syms::dead_ogonek => Some('˛'),
        _ => keysym.char(),
    }
}
