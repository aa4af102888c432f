//! Every key, and what the items do.

use anyhow::Result;
use twinwell_game::language::given_name;
use twinwell_game::tr;

use super::setting_rows::{ControlSet, wells_in_words};
use crate::client::menu::{Activation, KeyCap, Menu, MenuScreen, Page, Row, Value};
use crate::client::screen::{Context, Screen, Transition};
use crate::client::shared::Shared;

/// The id of what each does, and what is printed on its keys.
const OWN_KEYS: [(&str, &[&str]); 10] = [
    ("foot-pause", &["Esc", "F2", "Start"]),
    ("title-help", &["F1"]),
    ("help-keys", &["F3"]),
    ("menu-new-game", &["F4"]),
    ("help-inspector", &["F5"]),
    ("setting-split-view", &["F6"]),
    ("help-next-camera", &["F7"]),
    ("setting-full-screen", &["F11", "Alt+Enter"]),
    ("help-screenshot", &["F12"]),
    ("help-reset-view", &["Home"]),
];

/// These three have the ids of a row's label and of its value.
const CAMERA: [(&str, &str); 2] = [("help-orbit", "help-orbit-how"), ("foot-zoom", "foot-wheel")];

const MOUSE: [(&str, &str); 6] = [
    ("help-column", "help-point"),
    ("foot-spin", "foot-wheel"),
    ("help-next-side", "foot-right-click"),
    ("foot-drop", "foot-click"),
    ("help-hold", "help-middle-click"),
    ("foot-zoom", "help-ctrl-wheel"),
];

const ITEMS: [(&str, &str); 5] = [
    ("help-add", "help-add-does"),
    ("help-speed-up", "help-speed-up-does"),
    ("help-remove", "help-remove-does"),
    ("help-slow-down", "help-slow-down-does"),
    ("help-settle", "help-settle-does"),
];

#[derive(Default)]
pub struct HelpScreen {
    menu: Menu,
    /// Whether it has been turned to the other kind of well than the one that is played in.
    shows_other_wells: bool,
}

#[derive(Clone)]
pub struct OtherWells;

impl Screen for HelpScreen {
    fn name(&self) -> &'static str {
        "the help"
    }
}

impl MenuScreen for HelpScreen {
    type Action = OtherWells;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, cx: &Context) -> Page<OtherWells> {
        let flat = cx.plays_flat != self.shows_other_wells;
        let mut rows = vec![
            Row::back(tr!("menu-back")),
            Row::new(tr!("keys-wells"), Value::Choice(wells_in_words(flat)), OtherWells),
        ];
        rows.extend(control_rows(cx.shared, flat));

        if cx.shared.settings.plays_by_mouse(flat) {
            rows.push(Row::heading(tr!("help-mouse")));
            rows.extend(MOUSE.map(row_of_words));
        }

        rows.push(Row::heading(tr!("help-anywhere")));
        rows.extend(OWN_KEYS.map(row_of_keys));
        rows.extend(CAMERA.map(row_of_words));

        rows.push(Row::heading(tr!("help-items")));
        rows.extend(ITEMS.map(row_of_words));
        Page::of_settings(tr!("title-help"), rows).with_note(tr!("help-note"))
    }

    fn act(&mut self, _: &mut Context, _: OtherWells, _: Activation) -> Result<Transition> {
        self.shows_other_wells = !self.shows_other_wells;
        Ok(Transition::Stay)
    }
}

/// A heading, and each control with both players' keys.
fn control_rows(shared: &Shared, flat: bool) -> Vec<Row<OtherWells>> {
    let players = shared.settings.players.iter();
    let names = players.map(|player| given_name(&player.name)).collect();
    let heading = tr!(if flat { "help-flat" } else { "help-volumetric" });
    let mut rows = vec![Row::fact(heading, Value::Heading(names))];
    for &(control, _) in &shared.settings.bindings(flat)[0].0 {
        let columns = [0, 1].map(|player| ControlSet { player, flat }.key_caps(shared, control));
        rows.push(Row::inert(control.label(flat), Value::KeyCaps(columns.into())));
    }
    rows
}

fn row_of_keys((what, keys): (&str, &[&str])) -> Row<OtherWells> {
    let caps = keys.iter().map(|&label| KeyCap {
        label: label.into(),
        clashes: false,
        is_held: false,
    });
    Row::inert(tr!(what), Value::KeyCaps(vec![caps.collect()]))
}

fn row_of_words((label, value): (&str, &str)) -> Row<OtherWells> {
    Row::inert(tr!(label), Value::Text(tr!(value)))
}
