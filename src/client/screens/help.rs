//! Every key, and what the items do.

use std::convert::Infallible;

use anyhow::Result;

use super::setting_rows::ControlSet;
use crate::client::menu::{Activation, KeyCap, Menu, MenuScreen, Page, Row, Value};
use crate::client::screen::{Context, Screen, Transition};

const OWN_KEYS: [(&str, &[&str]); 11] = [
    ("Pause", &["Esc", "F2", "Start"]),
    ("Orbit the camera", &["Drag", "Right stick"]),
    ("Zoom, and reset the view", &["Wheel", "Home"]),
    ("Help", &["F1"]),
    ("Change the keys", &["F3"]),
    ("New game", &["F4"]),
    ("Inspect the graphics", &["F5"]),
    ("An orbit for each player", &["F6"]),
    ("Next camera", &["F7"]),
    ("Full screen", &["F11", "Alt Enter"]),
    ("Screenshot", &["F12"]),
];

const MOUSE: [(&str, &[&str]); 6] = [
    ("Choose the column", &["Point"]),
    ("Spin", &["Wheel"]),
    ("Lay on the next side", &["Right click"]),
    ("Drop", &["Click"]),
    ("Hold the piece", &["Middle click"]),
    ("Zoom", &["Ctrl Wheel"]),
];

const ITEMS: [(&str, &str); 5] = [
    ("Orange chevrons", "add that many rows to the rival"),
    ("Orange bolt", "speeds the rival up for ten seconds"),
    ("Green bars", "remove that many of your rows"),
    ("Green hourglass", "slows you down for ten seconds"),
    ("Green arrow", "settles your stack into its holes"),
];

#[derive(Default)]
pub struct HelpScreen {
    menu: Menu,
}

impl Screen for HelpScreen {
    fn name(&self) -> &'static str {
        "the help"
    }
}

impl MenuScreen for HelpScreen {
    type Action = Infallible;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, cx: &Context) -> Page<Infallible> {
        let flat = cx.is_flat;
        let sets = cx.shared.settings.bindings(flat);
        let names = cx
            .shared
            .settings
            .players
            .iter()
            .map(|player| player.name.clone())
            .collect();
        let heading = if flat { "In a flat well" } else { "In a volumetric well" };
        let mut rows = vec![Row::back("Back"), Row::inert(heading, Value::Heading(names))];
        for &(control, _) in &sets[0].0 {
            let columns = vec![
                ControlSet { player: 0, flat }.key_caps(cx.shared, control),
                ControlSet { player: 1, flat }.key_caps(cx.shared, control),
            ];
            rows.push(Row::inert(control.label(flat), Value::KeyCaps(columns)));
        }

        if cx.shared.settings.plays_by_mouse(flat) {
            rows.push(Row::heading("With the mouse, over your well"));
            rows.extend(MOUSE.map(fixed_row));
        }

        rows.push(Row::heading("Anywhere"));
        rows.extend(OWN_KEYS.map(fixed_row));

        rows.push(Row::heading("Items: clear a marked cube to bank one"));
        for (mark, what) in ITEMS {
            rows.push(Row::inert(mark, Value::Text(what.into())));
        }
        Page::new("Help", rows).with_note("Alone, you can use either player's keys. Moves and turns follow the camera.")
    }

    fn act(&mut self, _: &mut Context, action: Infallible, _: Activation) -> Result<Transition> {
        match action {}
    }
}

/// A row for keys that cannot be changed.
fn fixed_row((what, keys): (&'static str, &[&str])) -> Row<Infallible> {
    let caps = keys.iter().map(|&label| KeyCap {
        label: label.into(),
        clashes: false,
        is_held: false,
    });
    Row::inert(what, Value::KeyCaps(vec![caps.collect()]))
}
