//! One player's keys and buttons: binding them, and testing which of them the keyboard reports together.

use anyhow::Result;
use twinwell_game::input::{Bindings, Button, Control, KeyCode, Trigger};
use twinwell_game::settings::Group;

use super::setting_rows::ControlSet;
use crate::client::menu::{Activation, Menu, MenuScreen, Page, Row, Value};
use crate::client::screen::{Context, Press, Screen, Transition};
use crate::client::shared::Shared;
use crate::client::sound::Cue;

pub struct KeysScreen {
    menu: Menu,
    set: ControlSet,
    task: Task,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Choosing,
    /// The next press is bound to this control.
    Binding(Control),
    /// Keys do nothing but show.
    Testing,
}

#[derive(Clone)]
pub enum Action {
    TurnTo(ControlSet),
    Begin(Task),
    Reset,
}

impl KeysScreen {
    pub fn new(flat: bool) -> Self {
        Self {
            menu: Menu::default(),
            set: ControlSet { player: 0, flat },
            task: Task::Choosing,
        }
    }

    fn bind(&mut self, shared: &mut Shared, control: Control, trigger: Trigger) {
        if !Trigger::bindable().contains(&trigger) {
            shared.notices.notify(format!(
                "{} cannot be bound; press another key, or Esc",
                shared.key_labels.label(trigger)
            ));
            return;
        }
        shared.settings.players[self.set.player]
            .controls_mut(self.set.flat)
            .bindings
            .rebind(control, trigger);
        shared.play(Cue::Hold);
        self.task = Task::Choosing;
    }

    /// A sentence on all that one of a player's triggers does.
    fn uses_in_words(&self, shared: &Shared, player: usize, trigger: Trigger) -> String {
        let mut uses = Vec::new();
        for (owner, control) in Bindings::uses(shared.settings.bindings(self.set.flat), player, trigger) {
            let label = control.label(self.set.flat);
            uses.push(format!(
                "{} for {}",
                label.to_lowercase(),
                shared.settings.players[owner].name
            ));
        }
        if uses.is_empty() {
            uses.push("not bound".into());
        }
        format!("{} is {}", shared.key_labels.label(trigger), uses.join(" and "))
    }

    fn held_in_words(&self, shared: &Shared) -> String {
        match &shared.held[..] {
            [] => "Hold keys together to see which of them your keyboard reports.".into(),
            [only] => self.uses_in_words(shared, only.pad, only.trigger),
            several => {
                let labels: Vec<String> = several
                    .iter()
                    .map(|held| shared.key_labels.label(held.trigger))
                    .collect();
                format!("Held: {}", labels.join("  "))
            }
        }
    }

    fn first_clash(&self, shared: &Shared) -> Option<Trigger> {
        let sets = shared.settings.bindings(self.set.flat);
        let mut triggers = sets[self.set.player]
            .0
            .iter()
            .flat_map(|(_, triggers)| triggers.iter().copied());
        triggers.find(|&trigger| Bindings::uses(sets, self.set.player, trigger).len() > 1)
    }
}

impl Screen for KeysScreen {
    fn name(&self) -> &'static str {
        "the keys"
    }

    /// The mouse has no Esc, so a click ends a task too.
    fn click(&mut self) {
        self.task = Task::Choosing;
    }
}

impl MenuScreen for KeysScreen {
    type Action = Action;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, cx: &Context) -> Page<Action> {
        let mut rows = self.set.choosing_rows(cx.shared, Action::TurnTo);
        for (control, _) in &cx.shared.settings.bindings(self.set.flat)[self.set.player].0 {
            let value = if self.task == Task::Binding(*control) {
                Value::Highlight("Press a key or a button".into())
            } else {
                Value::KeyCaps(vec![self.set.key_caps(cx.shared, *control)])
            };
            let label = control.label(self.set.flat);
            rows.push(Row::new(label, value, Action::Begin(Task::Binding(*control))));
        }
        rows.push(Row::button("Test keys and buttons", Action::Begin(Task::Testing)));
        rows.push(Row::button("Reset these to the defaults", Action::Reset));
        rows.push(Row::back("Back"));

        let hints = &[("↑ ↓", "Choose"), ("Enter", "Rebind"), ("Esc", "Back")];
        let page = Page::new("Keys and buttons", rows).with_hints(hints);
        if self.task == Task::Testing {
            page.with_note(self.held_in_words(cx.shared))
        } else if let Some(trigger) = self.first_clash(cx.shared) {
            page.with_warning(format!(
                "Conflict: {}",
                self.uses_in_words(cx.shared, self.set.player, trigger)
            ))
        } else {
            page
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action, _: Activation) -> Result<Transition> {
        match action {
            Action::TurnTo(set) => self.set = set,
            Action::Begin(task) => self.task = task,
            Action::Reset => cx.shared.settings.reset(Group::Keys {
                player: self.set.player,
                flat: self.set.flat,
            }),
        }
        Ok(Transition::Stay)
    }

    fn intercept(&mut self, cx: &mut Context, press: Press) -> Option<Transition> {
        let stops = matches!(
            press.meaning,
            Trigger::Key(KeyCode::Escape) | Trigger::Pad(Button::Start)
        );
        match self.task {
            Task::Choosing => return None,
            _ if stops => self.task = Task::Choosing,
            Task::Binding(control) if !press.is_repeat => self.bind(cx.shared, control, press.position.trigger),
            Task::Binding(_) | Task::Testing => {}
        }
        Some(Transition::Stay)
    }

    fn captures_keys(&self) -> bool {
        self.task != Task::Choosing
    }
}
