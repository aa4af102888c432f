//! One player's keys and buttons: choosing a preset, binding them, and testing which the keyboard reports together.

use anyhow::Result;
use twinwell_game::input::{Bindings, Button, Control, KeyCode, KeyPreset, Trigger};
use twinwell_game::language::given_name;
use twinwell_game::settings::{Group, SeatChoice};
use twinwell_game::tr;

use super::setting_rows::ControlSet;
use crate::client::menu::{Activation, Face, Hint, Menu, MenuScreen, Page, Row, RowButton, Value};
use crate::client::screen::{Context, Press, Screen, Transition};
use crate::client::shared::Shared;
use crate::client::sound::Cue;

pub struct KeysScreen {
    menu: Menu,
    set: ControlSet,
    task: Task,
    /// Each set's keys that were no preset. They stay a choice, so that a look at the presets does not lose them.
    own_keys: Vec<(ControlSet, Bindings)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Choosing,
    /// The next press goes into this slot.
    Binding(Control, Slot),
    /// Keys do nothing but show.
    Testing,
}

/// A column of the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    FirstKey,
    SecondKey,
    Button,
}

#[derive(Clone)]
pub enum Action {
    TurnTo(ControlSet),
    Preset,
    Bind(Control, Slot),
    Test,
    Reset,
}

impl Slot {
    const ALL: [Self; 3] = [Self::FirstKey, Self::SecondKey, Self::Button];

    fn name(self) -> String {
        match self {
            Self::FirstKey => tr!("keys-first"),
            Self::SecondKey => tr!("keys-second"),
            Self::Button => tr!("keys-button"),
        }
    }

    /// Which of a control's triggers it shows.
    fn pick(self, triggers: &[Trigger]) -> Option<Trigger> {
        let mut triggers = triggers.iter().copied();
        match self {
            Self::FirstKey => triggers.find(|trigger| trigger.is_key()),
            Self::SecondKey => triggers.filter(|trigger| trigger.is_key()).nth(1),
            Self::Button => triggers.find(|trigger| !trigger.is_key()),
        }
    }
}

impl KeysScreen {
    pub fn new(flat: bool) -> Self {
        Self {
            menu: Menu::default(),
            set: ControlSet { player: 0, flat },
            task: Task::Choosing,
            own_keys: Vec::new(),
        }
    }

    fn bindings<'a>(&self, shared: &'a Shared) -> &'a Bindings {
        shared.settings.bindings(self.set.flat)[self.set.player]
    }

    fn bindings_mut<'a>(&self, shared: &'a mut Shared) -> &'a mut Bindings {
        let player = &mut shared.settings.players[self.set.player];
        &mut player.controls_mut(self.set.flat).bindings
    }

    /// A button goes into the button's slot, and a key into a key's, whichever slot was waiting.
    fn bind(&mut self, shared: &mut Shared, control: Control, waiting: Slot, trigger: Trigger) {
        if !Trigger::bindable().contains(&trigger) {
            let key = shared.key_labels.label(trigger);
            shared.notices.notify(tr!("keys-cannot-bind", key = key));
            return;
        }
        let slot = match (trigger, waiting) {
            (Trigger::Pad(_), _) => Slot::Button,
            (Trigger::Key(_), Slot::Button) => {
                shared.notices.notify(tr!("keys-needs-a-button"));
                return;
            }
            (Trigger::Key(_), slot) => slot,
        };
        let old = slot.pick(&self.set.triggers(shared, control));
        self.bindings_mut(shared).bind(control, old, trigger);
        shared.play(Cue::Hold);
        self.task = Task::Choosing;
    }

    fn clear(&self, shared: &mut Shared, control: Control, slot: Slot) {
        if let Some(trigger) = slot.pick(&self.set.triggers(shared, control)) {
            self.bindings_mut(shared).unbind(control, trigger);
        }
    }

    fn step_preset(&mut self, shared: &mut Shared, how: &Activation) {
        let bindings = self.bindings_mut(shared);
        let now = KeyPreset::of(bindings);
        if now.is_none() {
            self.own_keys.retain(|(set, _)| *set != self.set);
            self.own_keys.push((self.set, bindings.clone()));
        }
        // The player's own keys come after the presets.
        let own = self.own_keys.iter().find(|(set, _)| *set == self.set);
        let count = KeyPreset::ALL.len() + usize::from(own.is_some());
        let index = KeyPreset::ALL.iter().position(|&preset| Some(preset) == now);
        let next = how.next_index(index.unwrap_or(count - 1), count);
        if let Some(preset) = KeyPreset::ALL.get(next) {
            preset.apply_to(bindings);
        } else if let Some((_, own)) = own {
            bindings.replace_keys(|control| own.keys(control));
        }
    }

    fn control_row(&self, shared: &Shared, control: Control) -> Row<Action> {
        let triggers = self.set.triggers(shared, control);
        let button = |slot: Slot| RowButton {
            name: slot.name(),
            face: if self.task == Task::Binding(control, slot) {
                Face::Prompt(tr!("keys-press"))
            } else {
                Face::Key(slot.pick(&triggers).map(|trigger| self.set.key_cap(shared, trigger)))
            },
            action: Action::Bind(control, slot),
        };
        Row::of_buttons(control.label(self.set.flat), Slot::ALL.map(button).into())
    }

    /// A sentence on all that one of a player's triggers does.
    fn uses_in_words(&self, shared: &Shared, player: usize, trigger: Trigger) -> String {
        let key = shared.key_labels.label(trigger);
        let uses = Bindings::uses(shared.settings.bindings(self.set.flat), player, trigger);
        let in_words = |(owner, control): (usize, Control)| {
            let name = given_name(&shared.settings.players[owner].name);
            tr!(
                "keys-use",
                control = control.label(self.set.flat).to_lowercase(),
                name = name
            )
        };
        let both = |first: String, second: String| tr!("keys-both", first = first, second = second);
        match uses.into_iter().map(in_words).reduce(both) {
            Some(uses) => tr!("keys-uses", key = key, uses = uses),
            None => tr!("keys-not-bound", key = key),
        }
    }

    fn held_in_words(&self, shared: &Shared) -> String {
        match &shared.held[..] {
            [] => tr!("keys-test-note"),
            [only] => self.uses_in_words(shared, only.pad, only.trigger),
            several => {
                let labels = Vec::from_iter(several.iter().map(|held| shared.key_labels.label(held.trigger)));
                tr!("keys-held", keys = labels.join("  "))
            }
        }
    }

    /// Someone alone is not warned of keys that they have taken from the second player.
    fn with_clashes(&self, cx: &Context, page: Page<Action>) -> Page<Action> {
        let settings = &cx.shared.settings;
        let has_two_people = match &cx.match_view {
            Some(view) => view.session.setup().humans().len() == 2,
            None => settings.game.seats.iter().all(|seat| *seat == SeatChoice::Human),
        };
        let first_clash = |two_people: bool| {
            let mut clashes = settings.key_clashes(self.set.flat, two_people).into_iter();
            clashes.find(|clash| [clash.loser.0, clash.winner.0].contains(&self.set.player))
        };
        if let Some(clash) = first_clash(has_two_people || self.set.player == 1) {
            let uses = self.uses_in_words(cx.shared, self.set.player, clash.trigger);
            page.with_warning(tr!("keys-conflict", uses = uses))
        } else if self.own_keys.iter().any(|(set, _)| *set == self.set)
            && KeyPreset::of(self.bindings(cx.shared)).is_some()
        {
            page.with_warning(tr!("keys-own-are-replaced"))
        } else if first_clash(true).is_some() {
            page.with_note(tr!("keys-fine-alone", name = given_name(&settings.players[1].name)))
        } else {
            page
        }
    }
}

fn preset_in_words(preset: Option<KeyPreset>) -> String {
    match preset {
        Some(KeyPreset::LeftSide) => tr!("keys-preset-left"),
        Some(KeyPreset::RightSide) => tr!("keys-preset-right"),
        Some(KeyPreset::Arrows) => tr!("keys-preset-arrows"),
        Some(KeyPreset::Wasd) => tr!("keys-preset-wasd"),
        Some(KeyPreset::NumberPad) => tr!("keys-preset-number-pad"),
        None => tr!("keys-preset-own"),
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
        let bindings = self.bindings(cx.shared);
        let preset = Value::Choice(preset_in_words(KeyPreset::of(bindings)));
        let mut rows = self.set.choosing_rows(cx.shared, Action::TurnTo);
        rows.push(Row::new(tr!("keys-preset"), preset, Action::Preset));
        rows.push(Row::fact("", Value::ButtonHeading(Slot::ALL.map(Slot::name).into())));
        for &(control, _) in &bindings.0 {
            rows.push(self.control_row(cx.shared, control));
        }
        rows.push(Row::button(tr!("keys-test"), Action::Test));
        rows.push(Row::button(tr!("menu-reset"), Action::Reset));
        rows.push(Row::back(tr!("menu-back")));

        let page = Page::new(tr!("keys-title"), rows).with_hints(vec![
            Hint::choose(),
            Hint::enter(tr!("foot-rebind")),
            Hint::keys(&[KeyCode::Delete], tr!("foot-clear")),
            Hint::gesture(tr!("foot-right-click"), tr!("foot-clear")),
            Hint::back(),
        ]);
        match self.task {
            Task::Testing => page.with_note(self.held_in_words(cx.shared)),
            Task::Binding(..) | Task::Choosing => self.with_clashes(cx, page),
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action, how: Activation) -> Result<Transition> {
        match action {
            Action::TurnTo(set) => self.set = set,
            Action::Preset => self.step_preset(cx.shared, &how),
            Action::Bind(control, slot) if how == Activation::Clear => self.clear(cx.shared, control, slot),
            Action::Bind(control, slot) => self.task = Task::Binding(control, slot),
            Action::Test => self.task = Task::Testing,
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
            Task::Binding(control, slot) if !press.is_repeat => {
                self.bind(cx.shared, control, slot, press.position.trigger);
            }
            Task::Binding(..) | Task::Testing => {}
        }
        Some(Transition::Stay)
    }

    fn captures_keys(&self) -> bool {
        self.task != Task::Choosing
    }
}
