//! Asking an X server for its keymap, over a connection of our own.

use anyhow::Result;
use kbvm::{Keycode, Keysym};
use x11rb::connection::RequestConnection;
use x11rb::protocol::xkb::{ConnectionExt, GetMapRequest, ID, MapPart};

use super::{Keymap, xkb};

/// The bits of a key's `group_info` that count its groups.
const GROUP_COUNT: u8 = 0x0f;

pub fn keymap() -> Result<Keymap> {
    let (connection, _screen) = x11rb::connect(None)?;
    connection.xkb_use_extension(1, 0)?.reply()?;
    let keyboard = ID::USE_CORE_KBD.into();
    let state = connection.xkb_get_state(keyboard)?.reply()?;
    let request = GetMapRequest {
        device_spec: keyboard,
        full: MapPart::KEY_SYMS,
        ..GetMapRequest::default()
    };
    let reply = connection.send_trait_request_with_reply(request)?.reply()?;

    let mut keys = Vec::new();
    for (keycode, key) in (u32::from(reply.first_key_sym)..).zip(reply.map.syms_rtrn.unwrap_or_default()) {
        // Each group has `width` keysyms, of which the first is the one with no modifier.
        let plain = key.syms.iter().step_by(usize::from(key.width).max(1));
        let groups = usize::from(key.group_info & GROUP_COUNT);
        keys.push((
            Keycode::from_x11(keycode),
            plain.take(groups).copied().map(Keysym).collect(),
        ));
    }
    Ok(Keymap {
        layouts: xkb::layouts(&keys),
        active: Some(u8::from(state.group).into()),
    })
}
