//! The ladder's opponents: those that are beaten, the next, and those that are still locked.

use anyhow::Result;
use twinwell_game::language::given_name;
use twinwell_game::learning::LADDER;
use twinwell_game::tr;

use super::{Destination, numbered};
use crate::client::menu::{Activation, Menu, MenuScreen, Page, Row, Value};
use crate::client::screen::{Context, Screen, Transition};
use crate::client::shared::Shared;

pub struct LadderScreen {
    menu: Menu,
}

impl LadderScreen {
    pub fn new(shared: &Shared) -> Self {
        Self {
            menu: Menu::starting_at(shared.progress.next_rung().unwrap_or(LADDER.len() - 1)),
        }
    }
}

impl Screen for LadderScreen {
    fn name(&self) -> &'static str {
        "the ladder"
    }

    fn plays_flat(&self) -> Option<bool> {
        Some(false)
    }
}

impl MenuScreen for LadderScreen {
    /// The opponent's place in the ladder.
    type Action = usize;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, cx: &Context) -> Page<usize> {
        let progress = &cx.shared.progress;
        let mut rows = Vec::new();
        for (index, rung) in LADDER.iter().enumerate() {
            let label = numbered(index, &given_name(rung.name));
            rows.push(if progress.beaten.contains(rung.name) {
                Row::new(label, Value::Highlight(tr!("ladder-beaten")), index)
            } else if progress.next_rung() == Some(index) {
                Row::new(label, Value::Text(rung.in_words()), index)
            } else {
                Row::inert(label, Value::Text(tr!("ladder-locked")))
            });
        }
        rows.push(Row::back(tr!("menu-back")));

        let selected = self.menu.selected();
        let note = match (LADDER.get(selected), progress.next_rung()) {
            (_, None) => tr!("ladder-top-note"),
            (Some(rung), Some(next)) if selected > next && !progress.beaten.contains(rung.name) => {
                let name = given_name(LADDER[selected - 1].name);
                tr!("ladder-locked-note", rung = rung.in_words(), name = name)
            }
            (Some(rung), Some(next)) if selected != next => rung.in_words(),
            _ => tr!("ladder-note"),
        };
        Page::new(tr!("ladder-title"), rows).with_note(note)
    }

    fn act(&mut self, cx: &mut Context, index: usize, _: Activation) -> Result<Transition> {
        Destination::Rung(index).go(cx.shared)
    }
}
