//! Where things go on screen. Lengths are in points, of which a 16:9 window is 720 high at any resolution.

use glam::{Vec2, vec2};

use super::lens::Rect;

const DESIGN_HEIGHT: f32 = 720.0;
const PANEL_HEIGHT: f32 = 540.0;
const MARGIN: f32 = 18.0;
const GAP: f32 = 14.0;
/// Kept free under the wells, for call-outs and the line of hints.
const FOOT: f32 = 74.0;
/// The least width left for one well between the panels.
const WELL_ROOM: f32 = 240.0;
const STATS_WIDTH: f32 = 164.0;
const RACK_WIDTH: f32 = 88.0;
const MAP_WIDTH: f32 = 66.0;
/// The height of a heading, such as the one over the hold.
pub const HEADING: f32 = 20.0;

/// One player's HUD.
#[derive(Clone, Debug)]
pub struct Panel {
    /// The well and the air over its rim.
    pub well: Rect,
    /// Where across the picture the middle of the well's foot is.
    pub foot_x: f32,
    pub stats: Rect,
    pub hold: Option<Rect>,
    pub previews: Vec<Rect>,
    pub items: [Rect; 3],
    /// Both only for a volumetric well.
    pub map: Option<Rect>,
    pub compass: Option<Rect>,
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub pixels_per_point: f32,
    pub size: Vec2,
    pub panels: Vec<Panel>,
}

/// What the panels hold, and so how large they are and where they can go.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub players: usize,
    pub flat: bool,
    pub hold: bool,
    pub previews: usize,
    /// In a tall window, the panels go under the wells.
    pub tall: bool,
}

impl Plan {
    pub fn pixels_per_point(self, size_px: Vec2, ui_scale: f32) -> f32 {
        let (panel, players) = (self.panel_width() + 2.0 * MARGIN, self.players as f32);
        let wanted = match self.tall {
            true => vec2(2.0 * panel, 2.3 * PANEL_HEIGHT),
            false => vec2(2.0 * panel + players * WELL_ROOM, DESIGN_HEIGHT),
        };
        // However large the player wants it, the panels must fit, and leave something for the wells.
        let least = match self.tall {
            true => vec2(players * panel, 1.6 * PANEL_HEIGHT),
            false => vec2(2.0 * panel + players * WELL_ROOM / 2.0, PANEL_HEIGHT + 2.0 * MARGIN),
        };
        let scale = ((size_px / wanted).min_element() * ui_scale).min((size_px / least).min_element());
        // Every new scale makes egui draw its glyphs again, so there are only so many.
        ((scale * 32.0).floor() / 32.0).max(1.0 / 32.0)
    }

    fn panel_width(self) -> f32 {
        STATS_WIDTH + GAP + RACK_WIDTH + if self.flat { 0.0 } else { GAP + MAP_WIDTH }
    }

    /// What is left of a view for its wells, with a panel on its left, its right or both.
    pub fn well_room(self, view: Rect, [left, right]: [bool; 2]) -> Rect {
        let side = |has_panel: bool| {
            if has_panel && !self.tall {
                self.panel_width() + 2.0 * MARGIN
            } else {
                MARGIN
            }
        };
        let foot = if self.tall { FOOT + GAP + PANEL_HEIGHT } else { FOOT };
        Rect {
            min: view.min + vec2(side(left), MARGIN / 2.0),
            max: view.max - vec2(side(right), foot),
        }
    }

    pub fn room_beside_title(self, view: Rect) -> Rect {
        let (low, high) = if self.tall {
            (vec2(0.06, 0.03), vec2(0.94, 0.54))
        } else {
            (vec2(0.48, 0.06), vec2(0.96, 0.9))
        };
        Rect {
            min: view.max * low,
            max: view.max * high,
        }
    }

    /// The panel of a well. It stays within `home`, and clear of `wells`, which is all the wells of its view.
    pub fn panel(self, home: Rect, wells: Rect, well: Rect, foot_x: f32, on_left: bool) -> Panel {
        let size = vec2(self.panel_width(), PANEL_HEIGHT);
        let corner = match (self.tall, on_left) {
            (true, _) => vec2(well.centre().x - size.x / 2.0, wells.max.y + FOOT + GAP - 2.0 * MARGIN),
            (false, true) => vec2(wells.min.x - MARGIN - size.x, well.centre().y - size.y / 2.0 + MARGIN),
            (false, false) => vec2(wells.max.x + MARGIN, well.centre().y - size.y / 2.0 + MARGIN),
        };
        let corner = corner
            .min(home.max - size - vec2(MARGIN, 2.0 * MARGIN))
            .max(home.min + MARGIN);

        // Columns run from the outside in, so the two panels mirror each other.
        let column = |from: f32, width: f32| {
            Rect::new(
                corner + vec2(if on_left { from } else { size.x - from - width }, 0.0),
                vec2(width, size.y),
            )
        };
        let (stats, rack) = (column(0.0, STATS_WIDTH), column(STATS_WIDTH + GAP, RACK_WIDTH));
        let slot = |top: f32, height: f32| Rect::new(rack.min + vec2(0.0, top), vec2(RACK_WIDTH, height));
        let slot_height: f32 = if self.flat { 60.0 } else { 74.0 };
        let first_preview = HEADING + if self.hold { slot_height + GAP + HEADING } else { 0.0 };
        let compass_top = size.y - RACK_WIDTH;
        let preview_height = slot_height.min((compass_top - GAP - first_preview) / self.previews.max(1) as f32);
        Panel {
            well,
            foot_x,
            stats,
            hold: self.hold.then(|| slot(HEADING, slot_height)),
            previews: (0..self.previews)
                .map(|index| slot(first_preview + index as f32 * preview_height, preview_height))
                .collect(),
            items: [0.0, 1.0, 2.0].map(|index| Rect::new(stats.min + vec2(index * 42.0, 236.0), Vec2::splat(36.0))),
            map: (!self.flat).then(|| column(size.x - MAP_WIDTH, MAP_WIDTH)),
            compass: (!self.flat).then(|| slot(compass_top, RACK_WIDTH)),
        }
    }
}
