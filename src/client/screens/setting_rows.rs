//! Settings as menu rows, for the screens that have them.

use twinwell_game::input::{Bindings, Control};
use twinwell_game::settings::{Group, LONGEST_NAME, Slot};

use crate::client::menu::{Activation, KeyCap, Row, Value};
use crate::client::shared::Shared;

/// One entry of the table of settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    pub group: Group,
    pub key: &'static str,
}

impl Setting {
    pub fn change(self, shared: &mut Shared, how: Activation) {
        match how {
            Activation::Enter => shared.settings.step(self.group, self.key, 0, &shared.offers),
            Activation::Step(step) => shared.settings.step(self.group, self.key, step, &shared.offers),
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
            Slot::Name(name) => Value::Field {
                text: name.to_string(),
                hint: "",
                longest: LONGEST_NAME,
            },
            slot => Value::Choice(slot.in_words()),
        };
        rows.push(Row::new(field.label, value, action(Setting { group, key: field.key })));
    }
    rows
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
        let name = shared.settings.players[self.player].name.clone();
        let wells = if self.flat { "flat" } else { "volumetric" };
        vec![
            Row::new(
                "Player",
                Value::Choice(name),
                action(Self {
                    player: 1 - self.player,
                    ..self
                }),
            ),
            Row::new(
                "Wells",
                Value::Choice(wells.into()),
                action(Self {
                    flat: !self.flat,
                    ..self
                }),
            ),
        ]
    }

    /// Each cap shows whether its key is down, and whether it has another use too.
    pub fn key_caps(self, shared: &Shared, control: Control) -> Vec<KeyCap> {
        let sets = shared.settings.bindings(self.flat);
        let mut caps = Vec::new();
        for &trigger in sets[self.player].triggers(control) {
            let uses = Bindings::uses(sets, self.player, trigger);
            let has_given_way = !uses.contains(&(self.player, control));
            if has_given_way {
                continue;
            }
            let label = if trigger.is_key() {
                shared.key_labels.label(trigger)
            } else {
                format!("Pad {}", shared.key_labels.label(trigger))
            };
            let is_held = shared
                .held
                .iter()
                .any(|held| held.trigger == trigger && (trigger.is_key() || held.pad == self.player));
            caps.push(KeyCap {
                label,
                clashes: uses.len() > 1,
                is_held,
            });
        }
        caps
    }
}
