//! A volumetric well's layers seen from above, turned to match the keys, with what each still lacks.

use egui::{Align2, Color32};
use glam::{IVec3, Vec2, vec2};
use twinwell_game::input::Facing;
use twinwell_rules::Game;

use super::Pen;
use super::theme::{INK, MUTED, Type, ink};
use crate::client::scene::palette::{DANGER, blend};
use crate::client::scene::{HEADING, Rect, Style, buried_holes};

const GAP: f32 = 6.0;
/// The room for the count of missing cells.
const COUNT_WIDTH: f32 = 20.0;
const EMPTY: Color32 = Color32::from_rgb(13, 15, 34);

pub fn draw(pen: &Pen, area: Rect, game: &Game, facing: Facing, style: Style) {
    let well = game.well();
    let size = IVec3::new(well.width(), 0, well.depth());
    let (right, toward) = (facing.right(), facing.toward());
    let (columns, rows) = (size.dot(right.abs()), size.dot(toward.abs()));
    // The cell at the map's top left.
    let first = (size - 1) * (right + toward).min(IVec3::ZERO).abs();

    // Layers are shown as large as they can be, and shrink only when the stack needs more of them.
    let (room, widest) = (area.size().y - HEADING, (area.size().x - COUNT_WIDTH) / columns as f32);
    let comfortable = (room / (widest.min(9.2) * rows as f32 + GAP)) as i32;
    let layers = comfortable.max(well.filled().len() as i32 + 1).min(well.height());
    let pitch = (room / layers as f32).min(widest * rows as f32 + GAP);
    let cell = (pitch - GAP.min(pitch / 4.0)) / rows as f32;
    pen.label(
        vec2(area.min.x, area.max.y - pitch * layers as f32 - HEADING + 3.0),
        Align2::LEFT_TOP,
        "lacks",
    );

    let (holes, ghost) = (buried_holes(well), game.ghost());
    let mut blocks = Vec::new();
    for y in 0..layers {
        let filled = well.filled().get(y as usize).copied().unwrap_or(0);
        let colour = style.layer(y).colour;
        let grid = Rect::new(
            vec2(area.min.x, area.max.y - pitch * y as f32 - cell * rows as f32),
            cell * vec2(columns as f32, rows as f32),
        );
        let ink_of = |column: i32, row: i32| {
            let at = (first + right * column + toward * row).with_y(y);
            let is_in = |bits: u128| bits >> (at.z * well.width() + at.x) & 1 == 1;
            match () {
                _ if is_in(filled) => ink(colour),
                _ if ghost.is_some_and(|ghost| ghost.cells().contains(&at.into())) => INK,
                _ if holes.get(y as usize).is_some_and(|&holes| is_in(holes)) => ink(blend(DANGER, [0; 3], 0.55)),
                _ => EMPTY,
            }
        };
        blocks.push((
            Rect {
                min: grid.min - 1.0,
                max: grid.max + 1.0,
            },
            ink(blend(colour, [10, 12, 30], 0.68)),
        ));
        // Large cells are drawn one by one with lines between. Small ones are joined into runs, for fewer triangles.
        let line = if cell >= 7.0 { 0.5 } else { 0.0 };
        for row in 0..rows {
            let inks: Vec<Color32> = (0..columns).map(|column| ink_of(column, row)).collect();
            let mut corner = grid.min + vec2(0.0, cell * row as f32);
            for run in inks.chunk_by(|a, b| a == b && line == 0.0) {
                let size = cell * vec2(run.len() as f32, 1.0);
                blocks.push((Rect::new(corner + line, size - Vec2::splat(2.0 * line)), run[0]));
                corner.x += size.x;
            }
        }
        if filled != 0 && pitch >= 12.0 {
            let lacking = columns * rows - filled.count_ones() as i32;
            let colour = if lacking <= 4 { INK } else { MUTED };
            pen.text(
                vec2(grid.max.x + 5.0, grid.centre().y),
                Align2::LEFT_CENTER,
                Type::KEY,
                colour,
                &lacking.to_string(),
            );
        }
    }
    pen.blocks(blocks);
}
