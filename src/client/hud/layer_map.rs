//! A volumetric well's layers seen from above, turned to match the keys, with how many cubes each still needs.

use std::ops::Range;

use egui::{Align2, Color32};
use glam::{IVec3, Vec2, vec2};
use twinwell_game::input::Facing;
use twinwell_game::tr;
use twinwell_rules::{Game, Piece, Well};

use super::Pen;
use super::theme::{INK, MUTED, Type, ink};
use crate::client::scene::palette::{Colour, FRIENDLY, GARBAGE, HOLE, WHITE, blend};
use crate::client::scene::{HEADING, PADDING, Rect, Scene, Style, buried_holes, layers_after_drop, new_holes};

/// Between two layers.
const GAP: f32 = 7.0;
/// The room for the count beside a layer, and for the legend under them all.
const COUNT_WIDTH: f32 = 32.0;
const LEGEND_HEIGHT: f32 = 38.0;
const LEAST_HEIGHT_FOR_LEGEND: f32 = 360.0;
/// Even an empty well shows this many layers.
const LEAST_LAYERS: i32 = 4;
/// Rather than have smaller cells, the map leaves out the lowest layers. One pixel of each is the line.
const LEAST_CELL_PX: f32 = 4.0;
/// A layer that lacks no more cells than one piece has gets a bright count.
const NEARLY_FULL: u32 = 4;
const EMPTY: Colour = [13, 15, 34];

/// What the map shows in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Empty,
    Cube(Colour),
    Landing,
    Hole,
}

/// The well as the map shows it.
struct Map<'a> {
    well: &'a Well,
    /// Of each layer's cubes, in the order of its bits.
    colours: Vec<Vec<Option<Colour>>>,
    /// Those that there are, and those that a drop would add.
    holes: [Vec<u128>; 2],
    after_drop: Vec<u128>,
    ghost: Option<Piece>,
    hint: Option<Piece>,
    facing: Facing,
    style: Style,
    columns: i32,
    rows: i32,
}

/// Where the layers go. Every length is a whole number of pixels, so that no line drops out or doubles.
#[derive(Debug)]
struct Plan {
    layers: Range<i32>,
    /// From one line to the next.
    cell: f32,
    line: f32,
    /// From one layer to the next.
    spacing: f32,
}

pub fn draw(pen: &Pen, place: Rect, text_scale: f32, game: &Game, scene: &Scene, player: usize) {
    let mut map = Map::new(game, scene.orbit(player).facing(), scene.style());
    map.hint = scene.hints[player].map(|hint| hint.piece);
    // Large type leaves no room for the words, and the counts must speak for themselves.
    let has_words = text_scale == 1.0;
    let mut rect = place.shrunk(vec2(PADDING - 1.0, PADDING));
    let heading_height = if has_words { HEADING } else { 0.0 };
    rect.cut_top(heading_height);
    let legend = (has_words && rect.size().y >= LEAST_HEIGHT_FOR_LEGEND).then(|| rect.cut_bottom(LEGEND_HEIGHT));
    let plan = map.plan(rect.size() - vec2(COUNT_WIDTH, 0.0), pen.pixel());
    let size = plan.cell * IVec3::new(map.columns, map.rows, 0).truncate().as_vec2() + plan.line;
    let lowest_corner = pen.snap(vec2(rect.min.x, rect.max.y - size.y));

    pen.plate(place);
    if has_words {
        let at = vec2(rect.min.x, place.min.y + PADDING + 8.0);
        pen.text_fitted(
            rect.size().x,
            at,
            Align2::LEFT_CENTER,
            Type::CAPTION,
            MUTED,
            &tr!("map-from-above"),
        );
    }
    if let Some(legend) = legend {
        map.draw_legend(pen, legend);
    }

    let mut blocks = Vec::new();
    let mut holes = Vec::new();
    for (index, y) in plan.layers.clone().enumerate() {
        let grid = Rect::new(lowest_corner - vec2(0.0, plan.spacing * index as f32), size);
        blocks.push((grid, ink(blend(map.style.layer(y).colour, EMPTY, 0.62))));
        for row in 0..map.rows {
            for column in 0..map.columns {
                let corner = grid.min + plan.cell * vec2(column as f32, row as f32) + plan.line;
                let cell = Rect::new(corner, Vec2::splat(plan.cell - plan.line));
                let in_well = map.cell_at(column, row, y);
                let mark = map.mark_at(in_well);
                map.add_blocks(&mut blocks, mark, cell, plan.line);
                if map.is_hinted(in_well) {
                    let rim = plan.line * (cell.size().x / plan.line / 5.0).round();
                    blocks.push((cell.shrunk(Vec2::splat(rim)), ink(FRIENDLY)));
                } else if mark == Mark::Hole {
                    holes.push(cell);
                }
            }
        }
        map.draw_count(pen, y, grid, text_scale);
    }
    pen.blocks(blocks);
    for cell in holes {
        pen.diamond(cell.centre(), 0.44 * cell.size().x, ink(HOLE));
    }
}

impl<'a> Map<'a> {
    fn new(game: &'a Game, facing: Facing, style: Style) -> Self {
        let well = game.well();
        let floor = IVec3::new(well.width(), 0, well.depth());
        let mut colours = vec![vec![None; (floor.x * floor.z) as usize]; well.filled().len()];
        for ([x, y, z], cube) in well.cubes() {
            let colour = style.locked(false, y, cube.kind, None).colour;
            // A little darker than in the well, so that the landing place is the brightest thing here.
            colours[y as usize][(z * floor.x + x) as usize] = Some(blend(colour, EMPTY, 0.22));
        }
        Self {
            well,
            colours,
            holes: [buried_holes(well), new_holes(game)],
            after_drop: layers_after_drop(game),
            ghost: game.ghost(),
            hint: None,
            facing,
            style,
            columns: floor.dot(facing.right().abs()),
            rows: floor.dot(facing.toward().abs()),
        }
    }

    /// Layers are as large as they can be. They shrink only as the stack grows, and never with the falling piece.
    fn plan(&self, room: Vec2, pixel: f32) -> Plan {
        let room_px = (room / pixel).floor();
        let gap_px = (GAP / pixel).round().max(2.0);
        let line_px = (0.7 / pixel).round().max(1.0);
        let rows = self.rows as f32;
        let stack = self.well.filled().len() as i32;
        let wanted = (stack + 2).max(LEAST_LAYERS).min(self.well.height().max(stack));

        let widest = ((room_px.x - line_px) / self.columns as f32).floor();
        let highest = ((room_px.y / wanted as f32 - gap_px - line_px) / rows).floor();
        let cell_px = widest.min(highest.max(LEAST_CELL_PX)).max(2.0 * line_px);
        let spacing_px = cell_px * rows + line_px + gap_px;
        let fitting = (((room_px.y + gap_px) / spacing_px) as i32).max(1);
        let top = fitting.min(self.well.height()).max(wanted);
        Plan {
            layers: (top - fitting).max(0)..top,
            cell: cell_px * pixel,
            line: line_px * pixel,
            spacing: spacing_px * pixel,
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

    /// In the well, a hint shows through the stack, so only the map tells at which layer it is.
    fn is_hinted(&self, cell: IVec3) -> bool {
        self.hint.is_some_and(|hint| hint.cells().contains(&cell.to_array()))
    }

    fn mark_at(&self, cell: IVec3) -> Mark {
        let bit = cell.z * self.well.width() + cell.x;
        let is_in = |layers: &[u128]| layers.get(cell.y as usize).is_some_and(|layer| (layer >> bit) & 1 == 1);
        if let Some(colour) = self.colours.get(cell.y as usize).and_then(|layer| layer[bit as usize]) {
            Mark::Cube(colour)
        } else if is_in(&self.after_drop) {
            Mark::Landing
        } else if self.holes.iter().any(|holes| is_in(holes)) {
            Mark::Hole
        } else {
            Mark::Empty
        }
    }

    fn add_blocks(&self, blocks: &mut Vec<(Rect, Color32)>, mark: Mark, cell: Rect, line: f32) {
        match mark {
            Mark::Empty | Mark::Hole => blocks.push((cell, ink(EMPTY))),
            Mark::Cube(colour) => blocks.push((cell, ink(colour))),
            Mark::Landing => {
                let rim = line * (cell.size().x / line / 8.0).round().max(1.0);
                let colour = self
                    .ghost
                    .map_or(GARBAGE, |ghost| self.style.piece(ghost.kind()).colour);
                blocks.push((cell, ink(WHITE)));
                blocks.push((Rect::new(cell.min + rim, cell.size() - 2.0 * rim), ink(colour)));
            }
        }
    }

    /// How many cubes a layer needs, unless it is empty; or that the drop would clear it.
    fn draw_count(&self, pen: &Pen, y: i32, grid: Rect, text_scale: f32) {
        let area = (self.columns * self.rows) as u32;
        let count_in = |layers: &[u128]| layers.get(y as usize).map_or(0, |layer| layer.count_ones());
        let lacking = area - count_in(self.well.filled());
        let at = vec2(grid.max.x + 5.0, grid.centre().y);
        let clears = count_in(&self.after_drop) == area;
        let (number, words, colour) = match lacking {
            _ if clears => (0, "map-clears", ink(FRIENDLY)),
            _ if lacking == area => return,
            ..=NEARLY_FULL => (lacking, "map-to-go", INK),
            _ => (lacking, "map-to-go", MUTED),
        };
        let number = number.to_string();
        if text_scale == 1.0 && grid.size().y >= 30.0 {
            pen.text(at + vec2(0.0, 4.0), Align2::LEFT_BOTTOM, Type::COUNT, colour, &number);
            pen.text(at + vec2(0.0, 2.0), Align2::LEFT_TOP, Type::TINY, colour, &tr!(words));
        } else {
            pen.text(at, Align2::LEFT_CENTER, Type::KEY.scaled(text_scale), colour, &number);
        }
    }

    fn draw_legend(&self, pen: &Pen, rect: Rect) {
        let swatch = |row: f32| Rect::new(pen.snap(rect.min + vec2(0.0, 8.0 + 16.0 * row)), Vec2::splat(11.0));
        let mut blocks = Vec::new();
        self.add_blocks(&mut blocks, Mark::Landing, swatch(0.0), pen.pixel());
        pen.blocks(blocks);
        pen.diamond(swatch(1.0).centre(), 5.5, ink(HOLE));
        for (row, words) in [(0.0, "map-lands-here"), (1.0, "map-buried-hole")] {
            let at = swatch(row).centre() + vec2(9.0, 0.0);
            pen.text_fitted(
                rect.max.x - at.x + 3.0,
                at,
                Align2::LEFT_CENTER,
                Type::CAPTION,
                MUTED,
                &tr!(words),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use twinwell_rules::{Kind, Match, Mode, Rules, Start};

    use super::*;

    /// A column of cubes in the back left corner, over one hole.
    fn round_with_a_tower(preset: &str, height: usize) -> Match {
        let rules = Rules::preset(preset).unwrap();
        let empty = rules.empty_well();
        let empty_layer = vec![".".repeat(empty.width() as usize); empty.depth() as usize].join("/");
        let mut layers = vec![empty_layer.replacen('.', "#", 1); height];
        layers[height - 1] = empty_layer;
        let mut start = Start::new(&rules).with_queue(vec![Kind::O]);
        start.well = Well::from_rows(&rules, &layers).unwrap();
        Match::new(rules, Mode::Marathon, 1, vec![start]).unwrap()
    }

    #[test]
    fn at_any_size_cells_and_lines_are_whole_pixels_and_the_top_of_the_stack_is_shown() {
        for (preset, height) in [("deep", 2), ("deep", 12), ("pit", 2), ("pit", 19)] {
            let round = round_with_a_tower(preset, height);
            let map = Map::new(&round.games()[0], Facing::default(), Style::default());
            for step in 12..100 {
                let pixel = 32.0 / step as f32;
                let room = vec2(58.0, 480.0);
                let plan = map.plan(room, pixel);
                for length in [plan.cell, plan.line, plan.spacing] {
                    let pixels = length / pixel;
                    assert!(pixels > 0.99 && (pixels - pixels.round()).abs() < 0.001, "{plan:?}");
                }
                assert!(plan.cell > 1.99 * plan.line, "{plan:?}");
                assert!(plan.layers.contains(&(height as i32 - 1)), "{plan:?}");
                assert!(
                    plan.spacing * plan.layers.len() as f32 <= room.y + 2.0 * GAP,
                    "{plan:?}"
                );
            }
        }
    }

    #[test]
    fn a_hint_is_marked_in_its_own_layer_only() {
        let round = round_with_a_tower("deep", 2);
        let game = &round.games()[0];
        let mut map = Map::new(game, Facing::default(), Style::default());
        map.hint = game.ghost();
        assert_eq!([0, 1].map(|y| map.is_hinted(map.cell_at(1, 1, y))), [true, false]);
    }

    #[test]
    fn the_map_marks_cubes_holes_and_the_landing_place_and_turns_with_the_keys() {
        let round = round_with_a_tower("deep", 2);
        let from = |yaw| {
            Map::new(
                &round.games()[0],
                Facing::default().follow(yaw, false),
                Style::default(),
            )
        };
        let front = from(0.0);
        let mark = |map: &Map, column, row, y| map.mark_at(map.cell_at(column, row, y));
        assert_eq!(mark(&front, 0, 0, 0), Mark::Hole);
        assert!(matches!(mark(&front, 0, 0, 1), Mark::Cube(_)));
        assert_eq!(mark(&front, 1, 1, 0), Mark::Landing);
        assert_eq!(mark(&front, 3, 3, 0), Mark::Empty);
        assert_eq!(mark(&from(180.0), 3, 3, 0), Mark::Hole);
    }
}
