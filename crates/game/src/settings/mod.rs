//! The player's settings. `fields.rs` gives each its key, its limits and its place in the menus.

mod camera_mode;
mod choices;
mod clashes;
mod fields;
mod file;
mod looks;
mod menu;

use twinwell_rules::{Handling, Mode, Rules};

pub use self::camera_mode::CameraMode;
pub use self::choices::{Level, QualityChoice, RulesChoice, SeatChoice};
pub use self::fields::{Field, Group, Slot};
pub use self::file::{Reading, Warning};
pub use self::looks::{CubeMaterial, StageName};
pub use self::menu::Offers;
use crate::input::Bindings;
use crate::language::Language;

pub const MOST_WINS: u32 = 1000;
pub const USUAL_GHOST_PERCENT: u32 = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub game: GameSettings,
    /// `None` is the system's.
    pub language: Option<Language>,
    pub players: [Player; 2],
    pub quality: QualityChoice,
    pub stage: StageName,
    pub cube_material: CubeMaterial,
    pub ghost_percent: u32,
    pub colour_blind: bool,
    pub reduced_motion: bool,
    pub ui_scale_percent: u32,
    pub full_screen: bool,
    pub turn_arrows: bool,
    pub colours_by_piece: bool,
    /// `None` is the usual camera for the match.
    pub flat_camera: Option<CameraMode>,
    pub volumetric_camera: Option<CameraMode>,
    pub orbit_speed_percent: u32,
    pub invert_pitch: bool,
    pub split_view: bool,
    pub effects_percent: u32,
    pub music_percent: u32,
    pub first_pad_player: u32,
    pub debounce_ms: u32,
    /// Whether the mouse places pieces in volumetric wells, and in flat ones.
    pub mouse_play: bool,
    pub flat_mouse_play: bool,
}

/// The match that the title's *Quick match* starts.
#[derive(Clone, Debug, PartialEq)]
pub struct GameSettings {
    pub rules: RulesChoice,
    pub mode: Mode,
    pub seats: [SeatChoice; 2],
    /// 0 leaves it to the rules.
    pub start_level: u32,
    pub rounds: u32,
    /// Each seat's, in a match of two at this computer.
    pub handicap_percents: [u32; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub name: String,
    pub flat: Controls,
    pub volumetric: Controls,
}

/// How one player plays in one kind of well.
#[derive(Clone, Debug, PartialEq)]
pub struct Controls {
    pub handling: Handling,
    pub bindings: Bindings,
}

impl Controls {
    /// The handling is that of the first preset with this kind of well.
    fn standard(player: usize, flat: bool) -> Self {
        let rules = Rules::presets().into_iter().find(|rules| rules.is_flat() == flat);
        Self {
            handling: rules.unwrap_or_default().handling(),
            bindings: Bindings::standard(player, flat),
        }
    }
}

impl Player {
    fn standard(player: usize) -> Self {
        Self {
            name: format!("Player {}", player + 1),
            flat: Controls::standard(player, true),
            volumetric: Controls::standard(player, false),
        }
    }

    pub fn controls(&self, flat: bool) -> &Controls {
        if flat { &self.flat } else { &self.volumetric }
    }

    pub fn controls_mut(&mut self, flat: bool) -> &mut Controls {
        if flat { &mut self.flat } else { &mut self.volumetric }
    }
}

impl Settings {
    pub fn camera_mut(&mut self, flat: bool) -> &mut Option<CameraMode> {
        if flat {
            &mut self.flat_camera
        } else {
            &mut self.volumetric_camera
        }
    }

    pub fn bindings(&self, flat: bool) -> [&Bindings; 2] {
        self.players.each_ref().map(|player| &player.controls(flat).bindings)
    }

    pub fn plays_by_mouse(&self, flat: bool) -> bool {
        if flat { self.flat_mouse_play } else { self.mouse_play }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            game: GameSettings {
                rules: RulesChoice::Preset(Rules::default().name().into()),
                mode: Mode::Versus,
                seats: [SeatChoice::Human, SeatChoice::USUAL_RIVAL],
                start_level: 0,
                rounds: 3,
                handicap_percents: [0; 2],
            },
            language: None,
            players: [0, 1].map(Player::standard),
            quality: QualityChoice::Auto,
            stage: StageName::default(),
            cube_material: CubeMaterial::default(),
            ghost_percent: USUAL_GHOST_PERCENT,
            colour_blind: false,
            reduced_motion: false,
            ui_scale_percent: 100,
            full_screen: false,
            turn_arrows: true,
            colours_by_piece: false,
            flat_camera: None,
            volumetric_camera: None,
            orbit_speed_percent: 100,
            invert_pitch: false,
            split_view: false,
            effects_percent: 80,
            music_percent: 50,
            first_pad_player: 1,
            debounce_ms: 5,
            mouse_play: true,
            flat_mouse_play: false,
        }
    }
}
