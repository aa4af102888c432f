//! What a menu does with a setting: show it in words, change it by a step, or reset it.

use std::path::PathBuf;

use twinwell_rules::Mode;

use super::{
    CameraMode, CubeMaterial, GameSettings, Group, QualityChoice, RulesChoice, SeatChoice, Settings, Slot, StageName,
};
use crate::language::{Language, mode_name};
use crate::{rule_file, tr};

/// The player's own files, which a menu offers after the built-in choices.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Offers {
    pub rule_files: Vec<PathBuf>,
    pub bot_files: Vec<PathBuf>,
}

impl Offers {
    pub fn rules(&self) -> Vec<RulesChoice> {
        let presets = rule_file::preset_names().into_iter().map(RulesChoice::Preset);
        let files = self.rule_files.iter().cloned().map(RulesChoice::File);
        presets.chain(files).collect()
    }

    fn seats(&self, may_be_empty: bool) -> Vec<SeatChoice> {
        let mut seats = SeatChoice::built_in();
        seats.retain(|seat| may_be_empty || *seat != SeatChoice::Empty);
        seats.extend(self.bot_files.iter().cloned().map(SeatChoice::BotFile));
        seats
    }
}

impl Settings {
    /// Moves a setting to its next or previous value. A step of 0 is Enter or a click, which goes forward and comes
    /// round again. Names and triggers have no next value, and stay as they are.
    pub fn step(&mut self, group: Group, key: &str, step: i32, offers: &Offers) {
        for field in self.fields() {
            if field.group == group && field.key == key {
                field.slot.step(step, offers);
            }
        }
        if group == Group::Game {
            self.game.reconcile_seats(key);
        }
    }

    /// Puts every setting of a group back to its default.
    pub fn reset(&mut self, group: Group) {
        let mut defaults = Self::default();
        for (field, default) in self.fields().into_iter().zip(defaults.fields()) {
            if field.group == group {
                field.slot.take_value_of(default.slot);
            }
        }
    }
}

impl GameSettings {
    /// The match in a few words, such as "modern · versus · easy bot".
    pub fn in_words(&self) -> String {
        let rival = match &self.seats[1] {
            SeatChoice::Human => tr!("seats-two-players"),
            SeatChoice::Empty => tr!("seats-alone"),
            bot => bot.in_words(),
        };
        format!("{} · {} · {rival}", self.rules.in_words(), mode_name(self.mode))
    }

    /// Keeps the match playable: whichever of the mode and the right seat was not just changed gives way.
    fn reconcile_seats(&mut self, changed_key: &str) {
        let rival = &mut self.seats[1];
        let lacks_a_rival = self.mode.is_duel() && *rival == SeatChoice::Empty;
        match changed_key {
            "mode" if lacks_a_rival => *rival = SeatChoice::USUAL_RIVAL,
            "mode" if !self.mode.is_duel() && *rival != SeatChoice::Human => *rival = SeatChoice::Empty,
            "p2" if lacks_a_rival => self.mode = Mode::Marathon,
            _ => {}
        }
    }
}

/// The soft drop's speeds that a menu offers, before the instant one.
const SPEEDS: [u32; 11] = [1, 2, 5, 10, 15, 20, 25, 30, 40, 60, 100];

/// The offered speed that is next faster, or next slower. 0 is instant.
fn next_speed(factor: u32, is_faster: bool) -> u32 {
    let now = if factor == 0 { u32::MAX } else { factor };
    if is_faster {
        SPEEDS.into_iter().find(|&speed| speed > now).unwrap_or(0)
    } else {
        SPEEDS.into_iter().rfind(|&speed| speed < now).unwrap_or(SPEEDS[0])
    }
}

impl Slot<'_> {
    /// What a menu's row shows.
    pub fn in_words(&self) -> String {
        match self {
            Self::Switch(on) => tr!(if **on { "value-on" } else { "value-off" }),
            Self::Language(language) => Language::choice_in_words(**language),
            Self::Number { value, zero, .. } if **value == 0 && !zero.is_empty() => tr!(zero),
            Self::Number { value, unit, .. } => format!("{value}{unit}"),
            Self::Speed { factor, .. } if **factor == 0 => tr!("value-instant"),
            Self::Speed { factor, .. } => format!("{factor}×"),
            Self::Mode(mode) => mode_name(**mode),
            Self::Camera { mode, .. } => CameraMode::choice_in_words(**mode),
            Self::Quality(quality) => tr!(&format!("quality-name-{}", quality.name())),
            Self::Stage(stage) => tr!(&format!("stage-name-{}", stage.name())),
            Self::Material(material) => tr!(&format!("material-name-{}", material.name())),
            Self::Seat { seat, .. } => seat.in_words(),
            Self::Rules(rules) => rules.in_words(),
            Self::Name(name) => name.to_string(),
            Self::Triggers(_, triggers) => {
                let labels: Vec<String> = triggers.iter().map(|trigger| trigger.label()).collect();
                labels.join(" ")
            }
        }
    }

    fn step(self, step: i32, offers: &Offers) {
        let is_click = step == 0;
        let steps = if is_click { 1 } else { step };
        match self {
            Self::Switch(on) => *on = !*on,
            Self::Language(language) => cycle(language, &Language::CHOICES, steps),
            Self::Number { value, range, .. } if is_click && value == range.end() => *value = *range.start(),
            Self::Number { value, range, step, .. } => {
                let moved = value.saturating_add_signed(steps * step as i32);
                *value = moved.clamp(*range.start(), *range.end());
            }
            Self::Speed { factor, .. } if is_click && *factor == 0 => *factor = SPEEDS[0],
            Self::Speed { factor, .. } => *factor = next_speed(*factor, steps > 0),
            Self::Mode(mode) => cycle(mode, Mode::ALL, steps),
            Self::Camera { mode, flat } => cycle(mode, &CameraMode::choices(flat), steps),
            Self::Quality(quality) => cycle(quality, &QualityChoice::ALL, steps),
            Self::Stage(stage) => cycle(stage, &StageName::ALL, steps),
            Self::Material(material) => cycle(material, &CubeMaterial::ALL, steps),
            Self::Seat { seat, may_be_empty } => cycle(seat, &offers.seats(may_be_empty), steps),
            Self::Rules(rules) => cycle(rules, &offers.rules(), steps),
            Self::Name(_) | Self::Triggers(..) => {}
        }
    }

    /// `other` is the same setting's slot in other settings.
    fn take_value_of(self, other: Slot) {
        match (self, other) {
            (Self::Switch(own), Slot::Switch(other)) => *own = *other,
            (Self::Language(own), Slot::Language(other)) => *own = *other,
            (Self::Number { value: own, .. }, Slot::Number { value: other, .. }) => *own = *other,
            (Self::Speed { factor: own, .. }, Slot::Speed { factor: other, .. }) => *own = *other,
            (Self::Mode(own), Slot::Mode(other)) => *own = *other,
            (Self::Camera { mode: own, .. }, Slot::Camera { mode: other, .. }) => *own = *other,
            (Self::Quality(own), Slot::Quality(other)) => *own = *other,
            (Self::Stage(own), Slot::Stage(other)) => *own = *other,
            (Self::Material(own), Slot::Material(other)) => *own = *other,
            (Self::Seat { seat: own, .. }, Slot::Seat { seat: other, .. }) => own.clone_from(other),
            (Self::Rules(own), Slot::Rules(other)) => own.clone_from(other),
            (Self::Name(own), Slot::Name(other)) => own.clone_from(other),
            (Self::Triggers(_, own), Slot::Triggers(_, other)) => own.clone_from(other),
            _ => unreachable!("all settings have the same table"),
        }
    }
}

/// Moves along a list that comes round again. A value that is not in the list counts as its first.
fn cycle<T: Clone + PartialEq>(value: &mut T, all: &[T], steps: i32) {
    let index = all.iter().position(|one| one == value).unwrap_or(0);
    let next = (index as i32 + steps).rem_euclid(all.len() as i32);
    *value = all[next as usize].clone();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Control, KeyCode, Trigger};

    #[test]
    fn an_arrow_stops_at_a_numbers_end_and_a_click_comes_round() {
        let mut settings = Settings {
            music_percent: 98,
            ..Settings::default()
        };
        for (step, expected) in [(1, 100), (1, 100), (0, 0), (-1, 0), (0, 5)] {
            settings.step(Group::Sound, "music_percent", step, &Offers::default());
            assert_eq!(settings.music_percent, expected);
        }
    }

    #[test]
    fn the_players_files_come_after_the_built_in_choices() {
        let offers = Offers {
            rule_files: vec!["rules/mine.toml".into()],
            bot_files: vec!["bots/slow.toml".into()],
        };
        let mut settings = Settings::default();
        settings.step(Group::Game, "rules", -1, &offers);
        settings.step(Group::Game, "p2", -3, &offers);
        assert_eq!(settings.game.in_words(), "mine.toml · versus · slow.toml bot");
    }

    #[test]
    fn every_label_and_every_choice_is_in_chinese() {
        Language::Chinese.use_on_this_thread();
        let mut settings = Settings::default();
        for _ in 0..12 {
            for field in settings.fields() {
                if matches!(field.slot, Slot::Name(_) | Slot::Triggers(..)) {
                    continue;
                }
                let value = field.slot.in_words();
                let is_a_number = value.starts_with(|first: char| first.is_ascii_digit());
                assert!(!field.label.is_ascii(), "{}", field.label);
                assert!(!value.is_ascii() || is_a_number || value == "English", "{value}");
                field.slot.step(-1, &Offers::default());
            }
        }
    }

    #[test]
    fn the_left_seat_is_never_empty() {
        let mut settings = Settings::default();
        settings.step(Group::Game, "p1", -1, &Offers::default());
        assert_eq!(settings.game.seats[0], SeatChoice::Greedy);
    }

    #[test]
    fn the_mode_and_the_right_seat_give_way_to_each_other() {
        let mut settings = Settings::default();
        for (key, step, expected) in [
            ("mode", 1, "modern · marathon · alone"),
            ("mode", -1, "modern · versus · easy bot"),
            ("p2", -2, "modern · versus · two players"),
            ("p2", -1, "modern · marathon · alone"),
        ] {
            settings.step(Group::Game, key, step, &Offers::default());
            assert_eq!(settings.game.in_words(), expected);
        }
    }

    #[test]
    fn a_reset_touches_only_its_group() {
        let mut expected = Settings::default();
        expected.players[0].flat.handling.das_ms = 5;
        let mut settings = expected.clone();
        let bindings = &mut settings.players[0].flat.bindings;
        bindings.rebind(Control::Hold, Trigger::Key(KeyCode::Tab));
        settings.reset(Group::Keys { player: 0, flat: true });
        assert_eq!(settings, expected);
    }
}
