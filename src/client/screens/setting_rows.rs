//! Settings as menu rows, for the screens that have them.

use twinwell_game::input::{Bindings, Clash, Control, Trigger};
use twinwell_game::language::given_name;
use twinwell_game::names::LONGEST_NAME;
use twinwell_game::settings::{Group, Slot};
use twinwell_game::tr;

use crate::client::menu::{Activation, Field, KeyCap, Row, Value};
use crate::client::shared::Shared;

/// One entry of the table of settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    pub group: Group,
    pub key: &'static str,
}

impl Setting {
    pub fn label(self, shared: &Shared) -> String {
        let mut settings = shared.settings.clone();
        let mut fields = settings.fields().into_iter();
        let field = fields.find(|field| field.group == self.group && field.key == self.key);
        field.map(|field| field.label).unwrap_or_default()
    }

    pub fn change(self, shared: &mut Shared, how: Activation) {
        match how {
            Activation::Enter => shared.settings.step(self.group, self.key, 0, &shared.offers),
            Activation::Step(step) => shared.settings.step(self.group, self.key, step, &shared.offers),
            Activation::Clear | Activation::Abandon(_) => {}
            // The only settings that are typed are names. An empty one leaves the old name.
            Activation::Submit(name) | Activation::Leave(name) => {
                if let Group::Player(player) = self.group
                    && !name.trim().is_empty()
                {
                    shared.settings.players[player].name = name.trim().into();
                }
            }
        }
    }
}

/// The rows of a group, but for the keys in `without`. `action` makes a screen's own action of each.
pub fn rows<A>(shared: &Shared, group: Group, without: &[&str], action: fn(Setting) -> A) -> Vec<Row<A>> {
    let mut settings = shared.settings.clone();
    let mut rows = Vec::new();
    for field in settings.fields() {
        if field.group != group || without.contains(&field.key) {
            continue;
        }
        let value = match &field.slot {
            Slot::Name(name) => Value::Field(Field {
                text: name.to_string(),
                longest: LONGEST_NAME,
                ..Field::default()
            }),
            slot => Value::Choice(slot.in_words()),
        };
        rows.push(Row::new(field.label, value, action(Setting { group, key: field.key })));
    }
    rows
}

/// The first player's name, which is the one that a rival over the network sees.
pub fn own_name_row<A>(shared: &Shared, action: fn(Setting) -> A) -> Row<A> {
    let mut row = rows(shared, Group::Player(0), &[], action).remove(0);
    row.label = tr!("net-your-name");
    row
}

/// What the menus call these controls and switches of the handling, which are given by their keys in the file.
pub fn labels_of_controls(shared: &Shared, flat: bool, keys: &[&str]) -> Vec<String> {
    let groups = [Group::Keys { player: 0, flat }, Group::Handling { player: 0, flat }];
    let mut settings = shared.settings.clone();
    let mut fields = settings.fields();
    fields.retain(|field| groups.contains(&field.group) && keys.contains(&field.key));
    fields.into_iter().map(|field| field.label).collect()
}

pub fn wells_in_words(flat: bool) -> String {
    tr!(if flat { "keys-flat" } else { "keys-volumetric" })
}

/// One player's keys or handling, for one kind of well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ControlSet {
    pub player: usize,
    pub flat: bool,
}

impl ControlSet {
    /// Two rows, which turn to the other player and to the other kind of well.
    pub fn choosing_rows<A>(self, shared: &Shared, action: fn(Self) -> A) -> Vec<Row<A>> {
        let name = given_name(&shared.settings.players[self.player].name);
        vec![
            Row::new(
                tr!("keys-player"),
                Value::Choice(name),
                action(Self {
                    player: 1 - self.player,
                    ..self
                }),
            ),
            Row::new(
                tr!("keys-wells"),
                Value::Choice(wells_in_words(self.flat)),
                action(Self {
                    flat: !self.flat,
                    ..self
                }),
            ),
        ]
    }

    /// The control's keys and then its buttons, but for a spare default that has given way to another use.
    pub fn triggers(self, shared: &Shared, control: Control) -> Vec<Trigger> {
        let sets = shared.settings.bindings(self.flat);
        let mut triggers = sets[self.player].triggers(control).to_vec();
        triggers.retain(|&trigger| Bindings::uses(sets, self.player, trigger).contains(&(self.player, control)));
        triggers
    }

    pub fn key_caps(self, shared: &Shared, control: Control) -> Vec<KeyCap> {
        let triggers = self.triggers(shared, control).into_iter();
        triggers.map(|trigger| self.key_cap(shared, trigger)).collect()
    }

    /// It shows whether the trigger is down, and whether one of the player's controls loses it to another.
    pub fn key_cap(self, shared: &Shared, trigger: Trigger) -> KeyCap {
        let sets = shared.settings.bindings(self.flat);
        let is_bound_twice = Bindings::uses(sets, self.player, trigger).len() > 1;
        let is_lost = |clash: &Clash| clash.trigger == trigger && clash.loser.0 == self.player;
        let mut held = shared.held.iter();
        let label = shared.key_labels.label(trigger);
        KeyCap {
            label: if trigger.is_key() {
                label
            } else {
                tr!("keys-on-pad", button = label)
            },
            clashes: is_bound_twice && shared.settings.key_clashes(self.flat, true).iter().any(is_lost),
            is_held: held.any(|held| held.trigger == trigger && (trigger.is_key() || held.pad == self.player)),
        }
    }
}
