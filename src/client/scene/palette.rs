//! The colours of players, pieces, layers and items.

use glam::{U8Vec3, Vec3, Vec4};
use twinwell_game::settings::USUAL_GHOST_PERCENT;
use twinwell_render::Material;
use twinwell_rules::{Item, Kind};

use crate::client::scene_frame::{Theme, Tile};

pub type Colour = [u8; 3];

pub const PLAYERS: [Colour; 2] = [[70, 205, 255], [255, 110, 175]];
pub const DANGER: Colour = [255, 62, 62];
pub const WARNING: Colour = [255, 186, 64];
pub const FRIENDLY: Colour = [90, 255, 170];
pub const GOLD: Colour = [255, 205, 80];
pub const WHITE: Colour = [255; 3];
/// No layer is white, in either palette.
pub const HOLE: Colour = WHITE;
const HOSTILE: Colour = [255, 120, 70];
pub const GARBAGE: Colour = [128, 134, 156];

/// In the order of `Kind::ALL`.
#[rustfmt::skip]
const PIECES: [Colour; 12] = [
    [40, 220, 245], [255, 214, 50], [188, 88, 255], [84, 226, 90], [255, 66, 88], [66, 112, 255],
    [255, 146, 40], [255, 120, 200], [238, 212, 165], [200, 240, 70], [150, 150, 255], [255, 170, 140],
];

/// Hues that the common kinds of colour blindness keep apart, each at a lightness of its own.
#[rustfmt::skip]
const DISTINCT_PIECES: [Colour; 12] = [
    [120, 205, 255], [255, 245, 110], [215, 120, 185], [0, 175, 135], [205, 70, 10], [30, 90, 215],
    [245, 175, 20], [250, 250, 250], [150, 110, 255], [175, 230, 200], [140, 95, 60], [255, 190, 190],
];

/// Neighbours differ in both hue and lightness. A seventh layer starts again, too far off to be mistaken.
const LAYERS: [Colour; 6] = [
    [66, 120, 255],
    [40, 225, 215],
    [130, 225, 60],
    [255, 200, 45],
    [255, 90, 80],
    [200, 100, 255],
];

/// How the player wants things to look.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub theme: Theme,
    pub ghost_percent: u32,
    /// A palette for the colour-blind, with a pattern for each piece.
    pub patterns: bool,
    /// No flash, shake or debris.
    pub reduced_motion: bool,
    pub ui_scale: f32,
    /// Whether a volumetric stack keeps its pieces' colours, in place of its layers'.
    pub colours_by_piece: bool,
    pub has_turn_arrows: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            theme: Theme::default(),
            ghost_percent: USUAL_GHOST_PERCENT,
            patterns: false,
            reduced_motion: false,
            ui_scale: 1.0,
            colours_by_piece: false,
            has_turn_arrows: true,
        }
    }
}

impl Style {
    pub fn piece(self, kind: Kind) -> Material {
        self.material(&PIECES, kind as usize)
    }

    pub fn layer(self, y: i32) -> Material {
        self.material(&LAYERS, y.rem_euclid(LAYERS.len() as i32) as usize)
    }

    /// A cube in a flat well has its piece's colour, and one in a volumetric well usually its layer's.
    /// Garbage has no `kind`.
    pub fn locked(self, is_flat: bool, y: i32, kind: Option<Kind>, item: Option<Item>) -> Material {
        if let Some(item) = item {
            return item_material(item);
        }
        let is_by_piece = is_flat || self.colours_by_piece;
        match kind {
            Some(kind) if is_by_piece => self.piece(kind),
            Some(_) => self.layer(y),
            None if is_by_piece => Material::new(GARBAGE, Tile::Garbage),
            None => Material::new(blend(self.layer(y).colour, GARBAGE, 0.62), Tile::Garbage),
        }
    }

    fn material(self, colours: &[Colour], index: usize) -> Material {
        if self.patterns {
            Material::new(DISTINCT_PIECES[index], Tile::Pattern(index as u8))
        } else {
            Material::new(colours[index], Tile::Plain)
        }
    }
}

pub fn item_material(item: Item) -> Material {
    let colour = if item.is_hostile() { HOSTILE } else { FRIENDLY };
    let mark = Item::ALL.iter().position(|&other| other == item).unwrap_or(0);
    Material::new(colour, Tile::Mark(mark as u8))
}

pub fn blend(from: Colour, to: Colour, share: f32) -> Colour {
    (rgb(from).lerp(rgb(to), share) * 255.0).round().as_u8vec3().into()
}

pub fn rgb(colour: Colour) -> Vec3 {
    U8Vec3::from(colour).as_vec3() / 255.0
}

/// A colour as linear light, near enough.
pub fn light_of(colour: Colour) -> Vec3 {
    rgb(colour) * rgb(colour)
}

/// A tint that covers this share of what is behind it.
pub fn cover(colour: Colour, share: f32) -> Vec4 {
    rgb(colour).extend(1.0) * share
}

/// A tint that adds light and hides nothing.
pub fn glow(colour: Colour, strength: f32) -> Vec4 {
    (rgb(colour) * strength).extend(0.0)
}
