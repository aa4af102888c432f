//! Which cells of an arena's wells are filled, and in what colours.

use rand::Rng;
use twinwell_gl::glam::{UVec3, Vec2, Vec3, Vec3Swizzles, vec2};
use twinwell_render::{Material, Voxel};

use super::FILLED_SIZE;

const COLOURS: [[u8; 3]; 6] = [
    [66, 120, 255],
    [40, 225, 215],
    [130, 225, 60],
    [255, 200, 45],
    [255, 90, 80],
    [200, 100, 255],
];
/// Water, sand, grass, forest, rock and snow.
const LAND_COLOURS: [[u8; 3]; 6] = [
    [50, 110, 220],
    [225, 205, 130],
    [110, 195, 70],
    [45, 140, 70],
    [140, 130, 125],
    [240, 245, 255],
];
/// The waves whose sum is the land's height: radians a cell along x and z, and the share of the height.
const WAVES: [(Vec2, f32); 4] = [
    (vec2(0.11, 0.05), 0.4),
    (vec2(-0.07, 0.17), 0.3),
    (vec2(0.41, -0.29), 0.18),
    (vec2(0.53, 0.71), 0.12),
];

/// Which cells of an arena's wells are filled, and in what colours. All but the first are unkind to some voxel trick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// Cells at random, coloured by layer, as in the game.
    #[default]
    Layers,
    /// The same cells, each in a colour of its own, so that no faces can be merged.
    Random,
    /// Every second cell along each axis, so that no cube hides a face of another. It is always half full.
    Checkerboard,
    /// Hills, with a steep and mottled surface under much empty space. It is always about half full.
    Terrain,
}

impl Pattern {
    /// Every pattern.
    pub const ALL: &[Self] = &[Self::Layers, Self::Random, Self::Checkerboard, Self::Terrain];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Layers => "layers",
            Self::Random => "random",
            Self::Checkerboard => "checkerboard",
            Self::Terrain => "terrain",
        }
    }

    /// How full it is, if that is not a choice.
    pub fn fixed_fill_percent(self) -> Option<f64> {
        match self {
            Self::Layers | Self::Random => None,
            Self::Checkerboard | Self::Terrain => Some(50.0),
        }
    }

    /// The cubes of the well at `origin`.
    pub(super) fn voxels(self, origin: Vec3, fill_percent: f64, seed: u64, random: &mut impl Rng) -> Vec<Voxel> {
        let mut voxels = Vec::new();
        for index in 0..FILLED_SIZE.element_product() {
            let cell = cell_at(index);
            let roll = random.next_u32();
            let is_filled = match self {
                Self::Layers | Self::Random => is_within(roll, fill_percent),
                Self::Checkerboard => cell.element_sum().is_multiple_of(2),
                Self::Terrain => cell.y < land_height(origin.xz() + cell.xz().as_vec2(), seed),
            };
            if is_filled {
                voxels.push(Voxel::new(
                    cell.to_array().map(|at| at as i8),
                    self.material(cell.y, roll),
                ));
            }
        }
        voxels
    }

    /// `roll` is any random number. Its high bits have chosen whether the cell is filled, so the low ones are used.
    pub(super) fn material(self, layer: u32, roll: u32) -> Material {
        let [red, green, blue, _] = roll.to_le_bytes();
        Material::from_colour(match self {
            Self::Layers | Self::Checkerboard => COLOURS[layer as usize % COLOURS.len()],
            Self::Random => [red, green, blue].map(|part| 48 + (u32::from(part) * 13 / 16) as u8),
            Self::Terrain => {
                let band = (layer.saturating_sub(3) / 2) as usize;
                LAND_COLOURS[band.min(LAND_COLOURS.len() - 1)].map(|part| part - red % 4 * 8)
            }
        })
    }
}

/// Counts through the filled part of a well from the bottom. x changes fastest, then z, then y.
pub(super) fn cell_at(index: u32) -> UVec3 {
    let row = index / FILLED_SIZE.x;
    UVec3::new(index % FILLED_SIZE.x, row / FILLED_SIZE.z, row % FILLED_SIZE.z)
}

/// True for this percentage of all rolls.
pub(super) fn is_within(roll: u32, percent: f64) -> bool {
    u64::from(roll) < (percent / 100.0 * 2_f64.powi(32)) as u64
}

/// From 1 to 15 layers.
fn land_height(place: Vec2, seed: u64) -> u32 {
    let phase = (seed % 1000) as f32;
    let waves = WAVES.map(|(radians, share)| share * (place.dot(radians) + phase).sin());
    (8.0 + 7.0 * waves.iter().sum::<f32>()).round() as u32
}
