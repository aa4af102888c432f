//! Draws the files in `textures/`. Run `cargo run --example textures` from the repository's root.
//!
//! `cubes.png` is a column of square tiles, in the order of `Tile` in `src/client/scene_frame.rs`. Red and green tilt the
//! face's normal, blue is its brightness and alpha is a glowing mark. Shapes are distances: negative is inside.

use glam::{Mat2, Vec2, Vec4, vec2, vec3};
use image::{ImageResult, Rgba, RgbaImage};

const SIDE: u32 = 64;
const ICON_SIDE: u32 = 256;
const BEVEL: f32 = 0.115;

type Shape = Box<dyn Fn(Vec2) -> f32>;

enum Tile {
    Plain,
    /// A shape pressed into the face.
    Engraved(Shape),
    /// A shape that glows on a dark face.
    Glowing(Shape),
}

fn main() -> ImageResult<()> {
    let mut tiles = vec![Tile::Plain, garbage()];
    tiles.extend(items());
    tiles.extend(patterns());
    let picture = RgbaImage::from_fn(SIDE, SIDE * tiles.len() as u32, |x, y| {
        let point = (vec2(x as f32, (y % SIDE) as f32) + 0.5) / SIDE as f32 - 0.5;
        pixel(texel(&tiles[(y / SIDE) as usize], vec2(point.x, -point.y)))
    });
    picture.save("textures/cubes.png")?;
    RgbaImage::from_fn(ICON_SIDE, ICON_SIDE, icon).save("textures/icon.png")
}

/// A cube in each player's colour, seen from a corner, on a dark tile.
fn icon(x: u32, y: u32) -> Rgba<u8> {
    let point = ((vec2(x as f32, y as f32) + 0.5) / ICON_SIDE as f32 - 0.5) * vec2(1.0, -1.0);
    let cover = |distance: f32| 1.0 - ramp(distance * ICON_SIDE as f32, -0.5, 0.5);
    let ground = vec3(0.05, 0.05, 0.15).lerp(vec3(0.13, 0.1, 0.3), 0.5 + point.y);
    let cubes = [
        (vec2(0.185, 0.107), vec3(1.0, 0.36, 0.62)),
        (vec2(-0.185, -0.107), vec3(0.27, 0.8, 1.0)),
    ];
    let mut colour = ground;
    for (centre, cube_colour) in cubes {
        // Each face is a rhombus between two of the three edges that meet at the nearest corner.
        for (degrees, light) in [(30.0, 1.15), (150.0, 0.8), (270.0, 0.52)] {
            let edge = |degrees: f32| 0.245 * Vec2::from_angle(degrees.to_radians());
            let on_face = Mat2::from_cols(edge(degrees), edge(degrees + 120.0)).inverse() * (point - centre) - 0.5;
            let distance = 0.21 * rounded_box(on_face, Vec2::splat(0.46), 0.1);
            colour = colour.lerp(cube_colour * light, cover(distance));
        }
    }
    pixel(colour.extend(cover(rounded_box(point, Vec2::splat(0.48), 0.16))))
}

fn pixel(channels: Vec4) -> Rgba<u8> {
    Rgba(
        channels
            .to_array()
            .map(|channel| (channel.clamp(0.0, 1.0) * 255.0).round() as u8),
    )
}

fn texel(tile: &Tile, point: Vec2) -> Vec4 {
    let border = |point| rounded_box(point, Vec2::splat(0.5), 0.09);
    let inset = -border(point);
    let on_bevel = 1.0 - ramp(inset, BEVEL - 0.02, BEVEL + 0.012);
    // The face is a shallow dome, which slides a highlight across it.
    let tilt =
        slope(|point| rounded_box(point, Vec2::splat(0.5 - BEVEL), 0.02), point) * on_bevel * 0.75 + point * 0.42;
    let seam = 0.06 + 0.94 * ramp(inset, 0.004, 0.04);
    let brightness = seam * (0.8 + 0.2 * on_bevel);
    let inside = |shape: &Shape| 1.0 - ramp(shape(point), -0.012, 0.012);
    let (brightness, glow) = match tile {
        Tile::Plain => (brightness, 0.0),
        Tile::Engraved(shape) => (brightness * (1.0 - 0.8 * inside(shape) * (1.0 - on_bevel)), 0.0),
        Tile::Glowing(shape) => (seam * (0.03 + 0.97 * on_bevel), inside(shape)),
    };
    (tilt * 0.5 + 0.5).extend(brightness).extend(glow)
}

fn garbage() -> Tile {
    Tile::Engraved(Box::new(|point| (point.abs() - 0.24).length() - 0.045))
}

/// In the order of the rules' `Item::ALL`.
fn items() -> Vec<Tile> {
    let stacked = |count: u8, stroke: fn(f32) -> Vec<Vec2>| {
        let middle = f32::from(count - 1) / 2.0;
        let paths = (0..count).map(|index| stroke((f32::from(index) - middle) * 0.19));
        strokes(paths.collect())
    };
    let chevron = |y| vec![vec2(-0.22, y - 0.07), vec2(0.0, y + 0.08), vec2(0.22, y - 0.07)];
    let bar = |y| vec![vec2(-0.22, y), vec2(0.22, y)];
    let bolt = vec![vec2(0.1, 0.28), vec2(-0.16, -0.02), vec2(0.16, 0.02), vec2(-0.1, -0.28)];
    let hourglass = vec![
        vec2(-0.18, 0.25),
        vec2(0.18, 0.25),
        vec2(-0.18, -0.25),
        vec2(0.18, -0.25),
        vec2(-0.18, 0.25),
    ];
    let arrow = vec![
        vec2(-0.17, 0.06),
        vec2(0.0, -0.1),
        vec2(0.0, 0.27),
        vec2(0.0, -0.1),
        vec2(0.17, 0.06),
    ];
    let hostile = (1..=3)
        .map(|count| stacked(count, chevron))
        .chain([strokes(vec![bolt])]);
    let friendly = (1..=3)
        .map(|count| stacked(count, bar))
        .chain([strokes(vec![hourglass]), strokes(vec![arrow, bar(-0.26)])]);
    hostile.chain(friendly).map(Tile::Glowing).collect()
}

/// One for each kind of piece, for players who cannot go by colour.
fn patterns() -> Vec<Tile> {
    let line = |x: f32, y: f32| vec![vec2(-x, -y), vec2(x, y)];
    let triangle = vec![
        vec2(-0.22, -0.18),
        vec2(0.0, 0.22),
        vec2(0.22, -0.18),
        vec2(-0.22, -0.18),
    ];
    let shapes: Vec<Shape> = vec![
        Box::new(|point| (point.y.abs() - 0.13).abs() - 0.055),
        Box::new(|point| (point.length() - 0.2).abs() - 0.055),
        strokes(vec![triangle]),
        Box::new(|point| (point.x - point.y).abs() - 0.12),
        strokes(vec![line(0.22, 0.22), line(0.22, -0.22)]),
        Box::new(|point| point.length() - 0.17),
        strokes(vec![line(0.26, 0.0), line(0.0, 0.26)]),
        strokes(vec![vec![vec2(-0.22, 0.18), vec2(0.0, -0.2), vec2(0.22, 0.18)]]),
        Box::new(|point| (point.x.abs() - 0.13).abs() - 0.055),
        Box::new(|point| point.abs().element_sum() - 0.28),
        Box::new(|point| (point.abs().max_element() - 0.2).abs() - 0.05),
        Box::new(|point| -point.x * point.y * 4.0),
    ];
    shapes.into_iter().map(Tile::Engraved).collect()
}

fn strokes(paths: Vec<Vec<Vec2>>) -> Shape {
    Box::new(move |point| {
        let mut nearest = f32::MAX;
        for &[start, end] in paths.iter().flat_map(|path| path.array_windows()) {
            let along = end - start;
            let offset = point - start;
            let share = (offset.dot(along) / along.length_squared()).clamp(0.0, 1.0);
            nearest = nearest.min((offset - along * share).length());
        }
        nearest - 0.05
    })
}

fn rounded_box(point: Vec2, half: Vec2, radius: f32) -> f32 {
    let outside = point.abs() - half + radius;
    outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0) - radius
}

/// The direction in which a distance grows.
fn slope(distance: impl Fn(Vec2) -> f32, point: Vec2) -> Vec2 {
    let change = |step: Vec2| distance(point + step * 0.01) - distance(point - step * 0.01);
    vec2(change(Vec2::X), change(Vec2::Y)).normalize_or_zero()
}

fn ramp(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}
