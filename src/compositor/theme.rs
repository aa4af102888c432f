//! What a stage and a cube material mean to the renderer: a look, and the light that comes from all round.

use anyhow::Result;
use glam::{Vec2, Vec3, vec2, vec3};
use image::RgbaImage;
use twinwell_game::settings::{CubeMaterial, StageName};
use twinwell_render::{Finish, Gamma, Lighting, Look, Quality};

use super::Assets;
use crate::client::scene_frame::{Theme, Tile};

/// Panels of light stand all round, so that a cube has something to mirror from any side.
const SOFTBOXES: f32 = 5.0;

/// The low tier departs from the physical model to be cheap in software. Its gamma is 2, its lighting has fixed
/// strengths, and its materials are painted on.
pub fn look(assets: &Assets, theme: Theme, quality: Quality) -> Result<Look> {
    let mut look = Look::physical();
    // Two wells need no more.
    look.shadow_map_side = 512;
    look.shaders = assets.shaders.clone();
    let stage_file = format!("#include \"stage_{}.glsl\"", theme.stage.name());
    look.shaders.insert("stage.glsl", stage_file);
    look.tiles = image::load_from_memory(&assets.tiles_png)?.into_rgba8();
    look.finishes = finishes(theme.material);
    if quality == Quality::Low {
        look.gamma = Gamma::Two;
        look.lighting = Lighting::Arcade;
        paint(&mut look.tiles, theme.material);
    }
    Ok(look)
}

/// Garbage and items look the same whatever the pieces are made of.
fn is_of_a_piece(tile_index: u32) -> bool {
    let index_of = |tile: Tile| u32::from(u8::from(tile));
    tile_index == index_of(Tile::Plain) || tile_index >= index_of(Tile::Pattern(0))
}

/// One for each tile up to the first pattern, which stands for the rest.
fn finishes(material: CubeMaterial) -> Vec<Finish> {
    let mut of_pieces = match material {
        CubeMaterial::Lacquer => Finish::LACQUER,
        CubeMaterial::Glass => Finish::GLASS,
        CubeMaterial::Metal => Finish::METAL,
    };
    // A little scattered light keeps a colour readable from every side, and lets a shadow show on it.
    of_pieces.metallic *= 0.85;
    of_pieces.transmission *= 0.8;
    let mut of_the_rest = Finish::METAL;
    of_the_rest.metallic = 0.55;
    of_the_rest.roughness = 0.5;
    let first_pattern = u32::from(u8::from(Tile::Pattern(0)));
    let finish_of = |tile_index| {
        if is_of_a_piece(tile_index) {
            of_pieces
        } else {
            of_the_rest
        }
    };
    (0..=first_pattern).map(finish_of).collect()
}

/// Changes the tiles' brightness to suggest a material, at no cost to a frame.
fn paint(tiles: &mut RgbaImage, material: CubeMaterial) {
    let side = tiles.width();
    for (x, y, texel) in tiles.enumerate_pixels_mut() {
        if is_of_a_piece(y / side) {
            let point = (vec2(x as f32, (y % side) as f32) + 0.5) / side as f32 - 0.5;
            let (gain, glow) = sheen(material, point);
            texel[2] = (f32::from(texel[2]) * gain) as u8;
            texel[3] = texel[3].max((f32::from(texel[2]) * glow) as u8);
        }
    }
}

/// What multiplies the brightness at a point of a tile, and the glow there. The point runs from -0.5 to 0.5.
fn sheen(material: CubeMaterial, point: Vec2) -> (f32, f32) {
    let band = |at: f32, middle: f32, width: f32| (-((at - middle) / width).powi(2)).exp();
    let outward = point.abs().max_element();
    let slant = point.x + point.y;
    match material {
        CubeMaterial::Lacquer => (1.0, 0.0),
        CubeMaterial::Glass => {
            let rim = band(outward, 0.43, 0.04);
            let far_edges = band((point - 0.04).abs().max_element(), 0.22, 0.03);
            let streak = band(slant, -0.3, 0.07);
            (0.42 + 0.7 * rim + 0.3 * far_edges, 0.3 * rim + 0.4 * streak)
        }
        CubeMaterial::Metal => {
            let shine = band(slant, -0.15, 0.2);
            let brushing = 0.07 * (150.0 * point.y).sin() * (61.0 * point.y).cos();
            (0.5 + 0.6 * shine + brushing, 0.22 * shine)
        }
    }
}

/// The light that cubes take from a direction. It has the stage's colours, but is far brighter than its sky.
pub fn environment_light(stage: StageName, direction: Vec3) -> Vec3 {
    let [sky, horizon, ground] = match stage {
        StageName::Orbit => [vec3(0.4, 0.42, 0.55), vec3(0.5, 0.55, 0.8), vec3(0.12, 0.17, 0.34)],
        StageName::Lagoon => [vec3(0.4, 0.36, 0.55), vec3(0.95, 0.55, 0.38), vec3(0.22, 0.13, 0.2)],
        StageName::Aurora => [vec3(0.34, 0.52, 0.5), vec3(0.45, 0.62, 0.7), vec3(0.13, 0.23, 0.3)],
    };
    let far_end = if direction.y > 0.0 { sky } else { ground };
    let gradient = far_end.lerp(horizon, (-5.0 * direction.y.abs()).exp());

    let ramp = |value: f32, from: f32, to: f32| ((value - from) / (to - from)).clamp(0.0, 1.0);
    let across = (SOFTBOXES * (direction.x.atan2(direction.z) + 0.22)).cos();
    let high_panel = ramp(across, 0.35, 0.5) * ramp((direction.y - 0.33).abs(), 0.13, 0.1);
    // The upright faces of a well that is seen from above mirror these.
    let low_panel = ramp(across, -0.7, -0.85) * ramp((direction.y + 0.36).abs(), 0.1, 0.06);
    let skylight = ramp(direction.y, 0.86, 0.92);
    gradient * 0.55 + Vec3::splat(4.0 * high_panel + 1.6 * skylight) + horizon * 3.5 * low_panel
}
