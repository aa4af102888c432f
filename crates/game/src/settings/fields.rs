//! The one table of settings, which the file is read and written by and the menus are made from.

use std::ops::RangeInclusive;

use twinwell_rules::Mode;

use super::{Controls, QualityChoice, RulesChoice, SeatChoice, Settings};
use crate::input::{Control, Trigger};

/// A table of the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Game,
    Picture,
    Camera,
    Sound,
    Pads,
    Player(usize),
    Handling { player: usize, flat: bool },
    Keys { player: usize, flat: bool },
}

impl Group {
    /// The names of the tables that lead to it.
    pub fn path(self) -> Vec<String> {
        let own = |player: usize| format!("player{}", player + 1);
        let kind = |flat, name: &str| {
            if flat {
                name.into()
            } else {
                format!("volumetric_{name}")
            }
        };
        match self {
            Self::Player(player) => vec![own(player)],
            Self::Handling { player, flat } => vec![own(player), kind(flat, "handling")],
            Self::Keys { player, flat } => vec![own(player), kind(flat, "keys")],
            other => vec![format!("{other:?}").to_lowercase()],
        }
    }
}

/// A setting's place in [`Settings`], with its limits.
pub enum Slot<'a> {
    Switch(&'a mut bool),
    /// With a menu's step, the unit, and the word for 0 if it has one.
    Number {
        value: &'a mut u32,
        range: RangeInclusive<u32>,
        step: u32,
        unit: &'static str,
        zero: &'static str,
    },
    Mode(&'a mut Mode),
    Quality(&'a mut QualityChoice),
    Seat {
        seat: &'a mut SeatChoice,
        may_be_empty: bool,
    },
    Rules(&'a mut RulesChoice),
    Name(&'a mut String),
    Triggers(Control, &'a mut Vec<Trigger>),
}

pub struct Field<'a> {
    pub group: Group,
    pub key: &'static str,
    pub label: &'static str,
    pub slot: Slot<'a>,
}

fn number<'a>(
    value: &'a mut u32,
    range: RangeInclusive<u32>,
    step: u32,
    unit: &'static str,
    zero: &'static str,
) -> Slot<'a> {
    Slot::Number {
        value,
        range,
        step,
        unit,
        zero,
    }
}

impl Settings {
    #[rustfmt::skip]
    pub fn fields(&mut self) -> Vec<Field<'_>> {
        use Group::*;
        let field = |group, key, label, slot| Field { group, key, label, slot };
        let [first_seat, second_seat] = &mut self.game.seats;
        let mut fields = vec![
            field(Game, "rules", "Rules", Slot::Rules(&mut self.game.rules)),
            field(Game, "mode", "Mode", Slot::Mode(&mut self.game.mode)),
            field(Game, "p1", "Left seat", Slot::Seat { seat: first_seat, may_be_empty: false }),
            field(Game, "p2", "Right seat", Slot::Seat { seat: second_seat, may_be_empty: true }),
            field(Game, "start_level", "Start level", number(&mut self.game.start_level, 0..=20, 1, "", "as the rules say")),
            field(Game, "rounds", "Wins needed", number(&mut self.game.rounds, 1..=99, 1, "", "")),
            field(Picture, "quality", "Quality", Slot::Quality(&mut self.quality)),
            field(Picture, "colour_blind", "Colour-blind palette and patterns", Slot::Switch(&mut self.colour_blind)),
            field(Picture, "reduced_motion", "Reduced motion", Slot::Switch(&mut self.reduced_motion)),
            field(Picture, "ui_scale_percent", "Text and panel size", number(&mut self.ui_scale_percent, 60..=125, 5, "%", "")),
            field(Picture, "full_screen", "Full screen", Slot::Switch(&mut self.full_screen)),
            field(Camera, "orbit_speed_percent", "Orbit speed", number(&mut self.orbit_speed_percent, 10..=400, 10, "%", "")),
            field(Camera, "invert_pitch", "Invert up and down", Slot::Switch(&mut self.invert_pitch)),
            field(Camera, "split_view", "A camera for each player", Slot::Switch(&mut self.split_view)),
            field(Sound, "effects_percent", "Effects", number(&mut self.effects_percent, 0..=100, 5, "%", "off")),
            field(Sound, "music_percent", "Music", number(&mut self.music_percent, 0..=100, 5, "%", "off")),
            field(Pads, "first_pad_player", "The first pad is for player", number(&mut self.first_pad_player, 1..=2, 1, "", "")),
        ];
        for (player, own) in self.players.iter_mut().enumerate() {
            fields.push(field(Player(player), "name", ["Left name", "Right name"][player], Slot::Name(&mut own.name)));
            for (flat, Controls { handling, bindings }) in [(true, &mut own.flat), (false, &mut own.volumetric)] {
                let group = Handling { player, flat };
                fields.extend([
                    field(group, "das_ms", "Delay before a repeat", number(&mut handling.das_ms, 0..=10_000, 5, " ms", "")),
                    field(group, "arr_ms", "Time between repeats", number(&mut handling.arr_ms, 0..=10_000, 5, " ms", "to the wall")),
                    field(group, "soft_drop_factor", "Soft drop speed", number(&mut handling.soft_drop_factor, 0..=10_000, 5, "×", "to the floor")),
                    field(group, "drop_guard_ms", "Drop guard after a timed lock", number(&mut handling.drop_guard_ms, 0..=10_000, 10, " ms", "off")),
                    field(group, "spawn_pause_ms", "Repeat pause after a spawn", number(&mut handling.spawn_pause_ms, 0..=10_000, 5, " ms", "off")),
                    field(group, "act_on_spawn", "A held turn or hold acts on spawn", Slot::Switch(&mut handling.act_on_spawn)),
                ]);
                for (control, triggers) in &mut bindings.0 {
                    let (key, label) = control.names(flat);
                    fields.push(field(Keys { player, flat }, key, label, Slot::Triggers(*control, triggers)));
                }
            }
        }
        fields
    }
}
