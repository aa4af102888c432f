//! The one table of settings, which the file is read and written by and the menus are made from.

use std::ops::RangeInclusive;

use twinwell_rules::{Handling, Mode, Start};

use super::{
    CameraMode, CubeMaterial, GameSettings, Player, QualityChoice, RulesChoice, SeatChoice, Settings, StageName,
};
use crate::input::{Control, Trigger};
use crate::language::Language;
use crate::tr;

/// The rules' limit on each number of a player's handling.
const HANDLING_RANGE: RangeInclusive<u32> = 0..=10_000;

/// A table of the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Game,
    Picture,
    Camera,
    Sound,
    Pads,
    Input,
    Player(usize),
    Handling { player: usize, flat: bool },
    Keys { player: usize, flat: bool },
}

impl Group {
    /// The names of the tables that lead to it.
    pub fn path(self) -> Vec<String> {
        let own_table = |player: usize| format!("player{}", player + 1);
        let prefix = |flat: bool| if flat { "" } else { "volumetric_" };
        match self {
            Self::Game => vec!["game".into()],
            Self::Picture => vec!["picture".into()],
            Self::Camera => vec!["camera".into()],
            Self::Sound => vec!["sound".into()],
            Self::Pads => vec!["pads".into()],
            Self::Input => vec!["input".into()],
            Self::Player(player) => vec![own_table(player)],
            Self::Handling { player, flat } => vec![own_table(player), format!("{}handling", prefix(flat))],
            Self::Keys { player, flat } => vec![own_table(player), format!("{}keys", prefix(flat))],
        }
    }
}

/// A setting's place in [`Settings`], with its limits.
pub enum Slot<'a> {
    Switch(&'a mut bool),
    Number {
        value: &'a mut u32,
        range: RangeInclusive<u32>,
        /// How far one press in a menu moves it.
        step: u32,
        unit: &'static str,
        /// The message that a menu shows for 0, unless this is empty.
        zero: &'static str,
    },
    /// A multiple of gravity, where 0 is instant, and so the fastest.
    Speed {
        factor: &'a mut u32,
        range: RangeInclusive<u32>,
    },
    Language(&'a mut Option<Language>),
    Mode(&'a mut Mode),
    Quality(&'a mut QualityChoice),
    Stage(&'a mut StageName),
    Material(&'a mut CubeMaterial),
    Camera {
        mode: &'a mut Option<CameraMode>,
        flat: bool,
    },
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
    /// Its name in the file.
    pub key: &'static str,
    /// Its name in a menu, in the current language.
    pub label: String,
    pub slot: Slot<'a>,
}

impl Settings {
    /// Every setting, in the order of the file and of the menus.
    #[rustfmt::skip]
    pub fn fields(&mut self) -> Vec<Field<'_>> {
        use Group::{Camera, Input, Pads, Picture, Sound};
        use Slot::Switch;
        let mut fields = game_fields(&mut self.game);
        fields.extend([
            field(Picture, "language", "setting-language", Slot::Language(&mut self.language)),
            field(Picture, "quality", "setting-quality", Slot::Quality(&mut self.quality)),
            field(Picture, "stage", "setting-stage", Slot::Stage(&mut self.stage)),
            field(Picture, "cube_material", "setting-cube-material", Slot::Material(&mut self.cube_material)),
            field(Picture, "ghost_percent", "setting-ghost-percent",
                number(&mut self.ghost_percent, 0..=100, 10, "%", "value-off")),
            field(Picture, "colour_blind", "setting-colour-blind", Switch(&mut self.colour_blind)),
            field(Picture, "reduced_motion", "setting-reduced-motion", Switch(&mut self.reduced_motion)),
            field(Picture, "ui_scale_percent", "setting-ui-scale-percent",
                number(&mut self.ui_scale_percent, 60..=125, 5, "%", "")),
            field(Picture, "full_screen", "setting-full-screen", Switch(&mut self.full_screen)),
            field(Picture, "turn_arrows", "setting-turn-arrows", Switch(&mut self.turn_arrows)),
            field(Picture, "colours_by_piece", "setting-colours-by-piece", Switch(&mut self.colours_by_piece)),
            field(Camera, "volumetric", "setting-camera-volumetric",
                Slot::Camera { mode: &mut self.volumetric_camera, flat: false }),
            field(Camera, "flat", "setting-camera-flat", Slot::Camera { mode: &mut self.flat_camera, flat: true }),
            field(Camera, "orbit_speed_percent", "setting-orbit-speed-percent",
                number(&mut self.orbit_speed_percent, 10..=400, 10, "%", "")),
            field(Camera, "invert_pitch", "setting-invert-pitch", Switch(&mut self.invert_pitch)),
            field(Camera, "split_view", "setting-split-view", Switch(&mut self.split_view)),
            field(Sound, "effects_percent", "setting-effects-percent",
                number(&mut self.effects_percent, 0..=100, 5, "%", "value-off")),
            field(Sound, "music_percent", "setting-music-percent",
                number(&mut self.music_percent, 0..=100, 5, "%", "value-off")),
            field(Pads, "first_pad_player", "setting-first-pad-player",
                number(&mut self.first_pad_player, 1..=2, 1, "", "")),
            field(Input, "debounce_ms", "setting-debounce-ms",
                number(&mut self.debounce_ms, 0..=50, 1, " ms", "value-off")),
            field(Input, "mouse_play", "setting-mouse-play", Switch(&mut self.mouse_play)),
            field(Input, "flat_mouse_play", "setting-flat-mouse-play", Switch(&mut self.flat_mouse_play)),
        ]);
        for (player, own) in self.players.iter_mut().enumerate() {
            fields.extend(player_fields(player, own));
        }
        fields
    }
}

#[rustfmt::skip]
fn game_fields(game: &mut GameSettings) -> Vec<Field<'_>> {
    use Group::Game;
    let [left, right] = &mut game.seats;
    let [left_handicap, right_handicap] = game.handicap_percents.each_mut()
        .map(|percent| number(percent, 0..=Start::MOST_HANDICAP_PERCENT, 10, "%", "value-off"));
    vec![
        field(Game, "rules", "setting-rules", Slot::Rules(&mut game.rules)),
        field(Game, "mode", "setting-mode", Slot::Mode(&mut game.mode)),
        field(Game, "p1", "setting-p1", Slot::Seat { seat: left, may_be_empty: false }),
        field(Game, "p2", "setting-p2", Slot::Seat { seat: right, may_be_empty: true }),
        field(Game, "start_level", "setting-start-level",
            number(&mut game.start_level, 0..=20, 1, "", "value-as-the-rules-say")),
        field(Game, "rounds", "setting-rounds", number(&mut game.rounds, 1..=99, 1, "", "")),
        field(Game, "p1_handicap_percent", "setting-p1-handicap", left_handicap),
        field(Game, "p2_handicap_percent", "setting-p2-handicap", right_handicap),
    ]
}

fn player_fields(player: usize, own: &mut Player) -> Vec<Field<'_>> {
    let name_label = ["setting-left-name", "setting-right-name"][player];
    let name = Slot::Name(&mut own.name);
    let mut fields = vec![field(Group::Player(player), "name", name_label, name)];
    for (flat, controls) in [(true, &mut own.flat), (false, &mut own.volumetric)] {
        let handling = Group::Handling { player, flat };
        fields.extend(handling_fields(handling, &mut controls.handling));
        for (control, triggers) in &mut controls.bindings.0 {
            fields.push(Field {
                group: Group::Keys { player, flat },
                key: control.key(),
                label: control.label(flat),
                slot: Slot::Triggers(*control, triggers),
            });
        }
    }
    fields
}

#[rustfmt::skip]
fn handling_fields(group: Group, handling: &mut Handling) -> Vec<Field<'_>> {
    vec![
        field(group, "das_ms", "setting-das-ms",
            number(&mut handling.das_ms, HANDLING_RANGE, 5, " ms", "")),
        field(group, "arr_ms", "setting-arr-ms",
            number(&mut handling.arr_ms, HANDLING_RANGE, 5, " ms", "value-to-the-wall")),
        field(group, "soft_drop_factor", "setting-soft-drop-factor",
            Slot::Speed { factor: &mut handling.soft_drop_factor, range: HANDLING_RANGE }),
        field(group, "drop_guard_ms", "setting-drop-guard-ms",
            number(&mut handling.drop_guard_ms, HANDLING_RANGE, 10, " ms", "value-off")),
        field(group, "spawn_pause_ms", "setting-spawn-pause-ms",
            number(&mut handling.spawn_pause_ms, HANDLING_RANGE, 5, " ms", "value-off")),
        field(group, "soft_drop_pauses", "setting-soft-drop-pauses",
            Slot::Switch(&mut handling.soft_drop_pauses)),
        field(group, "act_on_spawn", "setting-act-on-spawn",
            Slot::Switch(&mut handling.act_on_spawn)),
        field(group, "fall_while_sliding", "setting-fall-while-sliding",
            Slot::Switch(&mut handling.fall_while_sliding)),
        field(group, "reversal_resets_das", "setting-reversal-resets-das",
            Slot::Switch(&mut handling.reversal_resets_das)),
    ]
}

/// `label` is a message's id.
fn field<'a>(group: Group, key: &'static str, label: &str, slot: Slot<'a>) -> Field<'a> {
    Field {
        group,
        key,
        label: tr!(label),
        slot,
    }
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
