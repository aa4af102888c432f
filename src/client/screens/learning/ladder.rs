//! The ladder's opponents: those that are beaten, the next, and those that are still locked.

use anyhow::Result;
use twinwell_game::learning::LADDER;

use super::Destination;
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
            let label = format!("{}  {}", index + 1, rung.name);
            rows.push(if progress.beaten.contains(rung.name) {
                Row::new(label, Value::Highlight("beaten".into()), index)
            } else if progress.next_rung() == Some(index) {
                Row::new(label, Value::Text(rung.in_words()), index)
            } else {
                Row::inert(label, Value::Text("locked".into()))
            });
        }
        rows.push(Row::back("Back"));

        let selected = self.menu.selected();
        let note = match (LADDER.get(selected), progress.next_rung()) {
            (_, None) => "You have beaten them all.".into(),
            (Some(rung), Some(next)) if selected > next && !progress.beaten.contains(rung.name) => {
                format!("{}. Beat {} first.", rung.in_words(), LADDER[selected - 1].name)
            }
            (Some(rung), Some(next)) if selected != next => rung.in_words(),
            _ => "Win one round to open the next opponent.".into(),
        };
        Page::new("The 3D ladder", rows).with_note(note)
    }

    fn act(&mut self, cx: &mut Context, index: usize, _: Activation) -> Result<Transition> {
        Destination::Rung(index).go(cx.shared)
    }
}
