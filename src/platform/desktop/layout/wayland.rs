//! Asking a Wayland compositor for its keymap, over a connection of our own.

use std::fs::File;
use std::os::unix::fs::FileExt;

use anyhow::{Context, Result, anyhow, ensure};
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_keyboard::{self, KeymapFormat, WlKeyboard};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::{Connection, Dispatch, QueueHandle, WEnum};

use super::{Keymap, xkb};

/// Real ones have under 100 KiB.
const MOST_KEYMAP_BYTES: u32 = 4 << 20;

/// What the compositor has said so far.
#[derive(Default)]
struct Answers {
    has_keyboard: bool,
    /// The keymap's text, and its length in bytes.
    keymap: Option<(File, u32)>,
}

pub fn keymap() -> Result<Keymap> {
    parse(&keymap_text()?)
}

fn parse(text: &[u8]) -> Result<Keymap> {
    let keymap = kbvm::xkb::Context::default()
        .keymap_from_bytes(Vec::new(), None, text)
        .map_err(|error| anyhow!("the keymap cannot be read: {error}"))?;
    let mut keys = Vec::new();
    for key in keymap.keys() {
        let mut keysyms = Vec::new();
        for group in key.groups() {
            let plain = group.and_then(|group| group.levels().next()?.symbols().first());
            keysyms.push(plain.copied().unwrap_or_default());
        }
        keys.push((key.keycode(), keysyms));
    }
    Ok(Keymap {
        layouts: xkb::layouts(&keys),
        // That is told only to the connection whose window has the focus.
        active: None,
    })
}

fn keymap_text() -> Result<Vec<u8>> {
    let connection = Connection::connect_to_env()?;
    let (globals, mut queue) = registry_queue_init(&connection)?;
    let mut answers = Answers::default();
    let seat: WlSeat = globals.bind(&queue.handle(), 1..=7, ())?;
    queue.roundtrip(&mut answers)?;
    ensure!(answers.has_keyboard, "there is no keyboard");
    seat.get_keyboard(&queue.handle(), ());
    queue.roundtrip(&mut answers)?;

    let (file, length) = answers.keymap.context("the keyboard has no keymap")?;
    ensure!(length <= MOST_KEYMAP_BYTES, "the keymap has {length} bytes");
    let mut text = vec![0; length as usize];
    // Other programs may share the file's position, so it must not be moved.
    file.read_exact_at(&mut text, 0)?;
    text.retain(|&byte| byte != 0);
    Ok(text)
}

impl Dispatch<WlRegistry, GlobalListContents> for Answers {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

impl Dispatch<WlSeat, ()> for Answers {
    fn event(answers: &mut Self, _: &WlSeat, event: wl_seat::Event, _: &(), _: &Connection, _: &QueueHandle<Self>) {
        if let wl_seat::Event::Capabilities {
            capabilities: WEnum::Value(capabilities),
        } = event
        {
            answers.has_keyboard = capabilities.contains(Capability::Keyboard);
        }
    }
}

impl Dispatch<WlKeyboard, ()> for Answers {
    fn event(
        answers: &mut Self,
        _: &WlKeyboard,
        event: wl_keyboard::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let wl_keyboard::Event::Keymap { format, fd, size } = event
            && format == WEnum::Value(KeymapFormat::XkbV1)
        {
            answers.keymap = Some((fd.into(), size));
        }
    }
}

#[cfg(test)]
mod tests {
    use twinwell_game::input::KeyCode::{BracketLeft, KeyA, KeyD};

    use super::*;
    use crate::platform::desktop::layout::Layout;

    #[test]
    fn a_keymap_of_two_groups_gives_two_layouts() {
        let text = "xkb_keymap {
            xkb_keycodes { <AC01> = 38; <AC03> = 40; <AD11> = 34; <SPCE> = 65; };
            xkb_symbols {
                key <AC01> { [a, A], [q, Q] };
                key <AC03> { [d, D] };
                key <AD11> { [bracketleft], [dead_circumflex, dead_diaeresis] };
                key <SPCE> { [space] };
            };
        };";
        let us = Layout::from([(KeyA, 'a'), (KeyD, 'd'), (BracketLeft, '[')]);
        let french = Layout::from([(KeyA, 'q'), (KeyD, 'd'), (BracketLeft, '^')]);
        assert_eq!(parse(text.as_bytes()).unwrap().layouts, [us, french]);
        assert!(parse(b"no keymap").is_err());
    }
}
