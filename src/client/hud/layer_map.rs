//! A volumetric well's layers seen from above, turned to match the keys, with what each still lacks.

use egui::{Align2, Color32};
use glam::{IVec3, Vec2, vec2};
use twinwell_game::input::Facing;
use twinwell_rules::{Game, Piece, Well};

use super::Pen;
use super::theme::{INK, MUTED, Type, ink};
use crate::client::scene::palette::{DANGER, blend};
use crate::client::scene::{HEADING, Rect, Style, buried_holes};

/// Between two layers.
const GAP: f32 = 6.0;
/// The room for the count of missing cells.
const COUNT_WIDTH: f32 = 20.0;
/// Even an empty well shows as many layers as fit with cells of this size.
const COMFORTABLE_CELL: f32 = 9.2;
/// Smaller cells have no lines between them.
const LEAST_LINED_CELL: f32 = 7.0;
/// Layers that lie closer than this have no room for a count.
const LEAST_COUNTED_SPACING: f32 = 12.0;
/// A layer that lacks no more cells than one piece has gets a bright count.
const NEARLY_FULL: i32 = 4;
const EMPTY: Color32 = Color32::from_rgb(13, 15, 34);

/// The well as the map shows it.
struct Map<'a> {
    well: &'a Well,
    holes: Vec<u128>,
    ghost: Option<Piece>,
    facing: Facing,
    style: Style,
    columns: i32,
    rows: i32,
}

pub fn draw(pen: &Pen, rect: Rect, game: &Game, facing: Facing, style: Style) {
    let map = Map::new(game, facing, style);
    let columns = map.columns as f32;
    let rows = map.rows as f32;

    // Layers are shown as large as they can be, and shrink only when the stack needs more of them.
    let height = rect.size().y - HEADING;
    let largest_cell = (rect.size().x - COUNT_WIDTH) / columns;
    let comfortable_layers = (height / (largest_cell.min(COMFORTABLE_CELL) * rows + GAP)) as i32;
    let needed_layers = map.well.filled().len() as i32 + 1;
    let layers = comfortable_layers.max(needed_layers).min(map.well.height());
    let spacing = (height / layers as f32).min(largest_cell * rows + GAP);
    let cell_size = (spacing - GAP.min(spacing / 4.0)) / rows;

    let top = rect.max.y - spacing * layers as f32;
    pen.label(vec2(rect.min.x, top - HEADING + 3.0), Align2::LEFT_TOP, "lacks");

    let mut blocks = Vec::new();
    for y in 0..layers {
        let corner = vec2(rect.min.x, rect.max.y - spacing * y as f32 - cell_size * rows);
        let grid = Rect::new(corner, cell_size * vec2(columns, rows));
        map.add_layer(&mut blocks, y, grid, cell_size);
        if spacing >= LEAST_COUNTED_SPACING {
            map.draw_count(pen, y, grid);
        }
    }
    pen.blocks(blocks);
}

impl<'a> Map<'a> {
    fn new(game: &'a Game, facing: Facing, style: Style) -> Self {
        let well = game.well();
        let floor = IVec3::new(well.width(), 0, well.depth());
        Self {
            well,
            holes: buried_holes(well),
            ghost: game.ghost(),
            facing,
            style,
            columns: floor.dot(facing.right().abs()),
            rows: floor.dot(facing.toward().abs()),
        }
    }

    /// The well's cell that is shown at this column, from the left, and row, from the top.
    fn cell_at(&self, column: i32, row: i32, y: i32) -> IVec3 {
        let right = self.facing.right();
        let toward = self.facing.toward();
        // Along an axis that the map runs against, it starts from the last cell.
        let runs_against = (right + toward).min(IVec3::ZERO).abs();
        let top_left = IVec3::new(self.well.width() - 1, 0, self.well.depth() - 1) * runs_against;
        (top_left + right * column + toward * row).with_y(y)
    }

    fn colour_of(&self, cell: IVec3) -> Color32 {
        let bit = cell.z * self.well.width() + cell.x;
        let is_in = |layers: &[u128]| layers.get(cell.y as usize).is_some_and(|layer| (layer >> bit) & 1 == 1);
        if is_in(self.well.filled()) {
            ink(self.style.layer(cell.y).colour)
        } else if self.ghost.is_some_and(|ghost| ghost.cells().contains(&cell.into())) {
            INK
        } else if is_in(&self.holes) {
            ink(blend(DANGER, [0; 3], 0.55))
        } else {
            EMPTY
        }
    }

    fn add_layer(&self, blocks: &mut Vec<(Rect, Color32)>, y: i32, grid: Rect, cell_size: f32) {
        let border = Rect {
            min: grid.min - 1.0,
            max: grid.max + 1.0,
        };
        blocks.push((border, ink(blend(self.style.layer(y).colour, [10, 12, 30], 0.68))));

        // Large cells are drawn one by one with lines between. Small ones are joined into runs, for fewer triangles.
        let has_lines = cell_size >= LEAST_LINED_CELL;
        let inset = Vec2::splat(if has_lines { 0.5 } else { 0.0 });
        for row in 0..self.rows {
            let colours: Vec<Color32> = (0..self.columns)
                .map(|column| self.colour_of(self.cell_at(column, row, y)))
                .collect();
            let mut corner = grid.min + vec2(0.0, cell_size * row as f32);
            for run in colours.chunk_by(|one, next| !has_lines && one == next) {
                let size = cell_size * vec2(run.len() as f32, 1.0);
                blocks.push((Rect::new(corner + inset, size - 2.0 * inset), run[0]));
                corner.x += size.x;
            }
        }
    }

    /// How many cells a layer lacks, unless it lacks them all.
    fn draw_count(&self, pen: &Pen, y: i32, grid: Rect) {
        let filled = self.well.filled().get(y as usize).map_or(0, |layer| layer.count_ones());
        if filled == 0 {
            return;
        }
        let lacking = self.columns * self.rows - filled as i32;
        let colour = if lacking <= NEARLY_FULL { INK } else { MUTED };
        let at = vec2(grid.max.x + 5.0, grid.centre().y);
        pen.text(at, Align2::LEFT_CENTER, Type::KEY, colour, &lacking.to_string());
    }
}
