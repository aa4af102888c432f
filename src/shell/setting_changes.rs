//! Changing a setting by a step, and the match that the settings describe.

use anyhow::Result;
use twinwell_game::settings::{Group, Slot};

use super::Shell;
use super::happenings::Entry;
use crate::platform::desktop::files::load_setup;
use twinwell_game::Setup;

impl Shell {
    /// A step of 0 is Enter or a click: it goes forward, or starts an entry.
    pub(super) fn change_setting(&mut self, group: Group, key: &str, step: i32) {
        self.config.settings.step(group, key, step, &self.folders.offers());
        for field in self.config.settings.fields() {
            if step != 0 || field.group != group || field.key != key {
                continue;
            }
            match (field.slot, group) {
                (Slot::Name(text), Group::Player(player)) => {
                    self.hands.entry = Some(Entry::Name {
                        player,
                        text: text.clone(),
                    })
                }
                (Slot::Triggers(control, _), Group::Keys { player, flat }) => {
                    self.hands.entry = Some(Entry::Trigger { player, flat, control });
                }
                _ => {}
            }
        }
    }

    pub(super) fn next_match(&self) -> Result<Setup> {
        load_setup(&self.settings().game, crate::platform::desktop::random_seed())
    }
}
