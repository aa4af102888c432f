//! Changing a setting by a step, and the match that the settings describe.

use std::path::Path;

use anyhow::Result;
use twinwell_rules::{Mode, Rules, Value as RuleValue};

use super::Shell;
use super::happenings::Entry;
use crate::input::Bindings;
use crate::play::{Seat, Setup};
use crate::store::names::named;
use crate::store::{Group, Slot, USUAL_RIVAL, rule_file};

impl Shell {
    /// A step of 0 is Enter or a click: it goes forward, or starts an entry.
    pub(super) fn change_setting(&mut self, group: Group, key: &str, step: i32) {
        let forward = if step == 0 { 1 } else { step };
        let cycle = |current: &mut String, all: Vec<String>| {
            let at = all
                .iter()
                .position(|one| one.eq_ignore_ascii_case(current))
                .unwrap_or(0);
            current.clone_from(&all[(at as i32 + forward).rem_euclid(all.len() as i32) as usize]);
        };
        let rule_files = self
            .folders
            .rule_files()
            .into_iter()
            .map(|path| path.to_string_lossy().into_owned());
        let bot_files = self
            .folders
            .bot_files()
            .into_iter()
            .map(|path| format!("bot:{}", path.display()));
        let Some(field) = self
            .config
            .settings
            .fields()
            .into_iter()
            .find(|field| field.group == group && field.key == key)
        else {
            return;
        };
        match (field.slot, group) {
            (Slot::Switch(on), _) => *on ^= true,
            (Slot::Number { value, range, .. }, _) if step == 0 && value == range.end() => *value = *range.start(),
            (Slot::Number { value, range, step, .. }, _) => {
                *value = value
                    .saturating_add_signed(forward * step as i32)
                    .clamp(*range.start(), *range.end())
            }
            (Slot::Word(word, words), _) => cycle(word, words.into_iter().map(String::from).collect()),
            (Slot::Seat(seat, words), _) => cycle(
                seat,
                words.iter().map(|word| word.to_string()).chain(bot_files).collect(),
            ),
            (Slot::Rules(name), _) => cycle(name, rule_file::preset_names().into_iter().chain(rule_files).collect()),
            (Slot::Name(text), Group::Player(player)) if step == 0 => {
                self.hands.entry = Some(Entry::Name {
                    player,
                    text: text.clone(),
                })
            }
            (Slot::Triggers(_), Group::Keys { player, flat }) if step == 0 => {
                let control = Bindings::standard(player, flat)
                    .0
                    .into_iter()
                    .map(|bound| bound.0)
                    .find(|control| control.names(flat).0 == key);
                self.hands.entry = control.map(|control| Entry::Trigger { player, flat, control });
            }
            _ => {}
        }
        if group == Group::Game {
            self.reconcile_seats(key);
        }
    }

    /// Keeps the set-up playable: whichever of the mode and the right seat was not just changed gives way.
    fn reconcile_seats(&mut self, changed: &str) {
        let game = &mut self.config.settings.game;
        let is_duel = Mode::ALL.iter().any(|mode| mode.name() == game.mode && mode.is_duel());
        match (changed, is_duel, game.seats[1].as_str()) {
            ("mode", true, "none") => game.seats[1] = USUAL_RIVAL.into(),
            ("mode", false, seat) if seat != "human" => game.seats[1] = "none".into(),
            ("p2", true, "none") => game.mode = Mode::Marathon.name().into(),
            _ => {}
        }
    }

    pub(super) fn next_match(&self) -> Result<Setup> {
        let game = &self.settings().game;
        let start_level = (game.start_level > 0).then_some(("start_level", RuleValue::Number(game.start_level.into())));
        let rules: Rules = rule_file::load(Path::new(&game.rules))?.with(start_level)?;
        let (mode, seats) = (
            named("the mode", &game.mode, Mode::ALL, Mode::name)?,
            [Seat::load(&game.seats[0])?, Seat::load(&game.seats[1])?],
        );
        Ok(Setup {
            wins_needed: game.rounds,
            ..Setup::new(rules, mode, Setup::random_seed(), seats)
        })
    }
}
