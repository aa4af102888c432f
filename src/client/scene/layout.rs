//! Where things go on screen. Lengths are in points, of which a 16:9 window is 720 high at any resolution.

use glam::{Vec2, vec2};
use twinwell_render::Camera;

use super::Rect;

const DESIGN_HEIGHT: f32 = 720.0;
const PANEL_HEIGHT: f32 = 540.0;
const MARGIN: f32 = 18.0;
const GAP: f32 = 14.0;
/// Kept free under the wells, for call-outs and the line of hints.
const FOOT: f32 = 74.0;
/// The least width left for one well between the panels.
const WELL_ROOM: f32 = 240.0;
const STATS_WIDTH: f32 = 164.0;
const QUEUE_WIDTH: f32 = 88.0;
const MAP_WIDTH: f32 = 66.0;
/// Every new scale makes egui draw its glyphs again, so a scale is a multiple of this.
const SCALE_STEP: f32 = 1.0 / 32.0;
/// The height of a heading, such as the one over the hold.
pub const HEADING: f32 = 20.0;

/// One player's HUD.
#[derive(Clone, Debug)]
pub struct Panel {
    /// The camera that shows this player's well.
    pub camera: Camera,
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
    /// Free for a lesson's or a puzzle's card.
    pub card: Rect,
}

/// A side of the picture, or of a view's wells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Left,
    Right,
}

/// What the panels hold, and so how large they are and where they can go.
#[derive(Clone, Copy)]
pub(super) struct LayoutParams {
    pub players: usize,
    pub is_flat: bool,
    pub has_hold: bool,
    pub previews: usize,
    /// In a portrait window, the panels go under the wells.
    pub is_portrait: bool,
}

/// Where a well is on screen, for placing its panel.
pub(super) struct WellOnScreen {
    pub camera: Camera,
    pub rect: Rect,
    pub foot_x: f32,
    /// All the wells of its view, which the panel keeps clear of.
    pub all_wells: Rect,
    /// The side that its panel is on.
    pub side: Side,
}

impl LayoutParams {
    pub fn pixels_per_point(self, size_px: Vec2, ui_scale: f32) -> f32 {
        let usual = (size_px / self.usual_size()).min_element();
        let most = (size_px / self.least_size()).min_element();
        let scale = (usual * ui_scale).min(most);
        (scale / SCALE_STEP).floor().max(1.0) * SCALE_STEP
    }

    /// The points that the picture has at least, at a UI scale of 1.
    fn usual_size(self) -> Vec2 {
        let two_panels = 2.0 * self.width_with_margins();
        if self.is_portrait {
            vec2(two_panels, 2.3 * PANEL_HEIGHT)
        } else {
            vec2(two_panels + self.players as f32 * WELL_ROOM, DESIGN_HEIGHT)
        }
    }

    /// However large the player wants the UI, the panels must fit, and leave something for the wells.
    fn least_size(self) -> Vec2 {
        let players = self.players as f32;
        if self.is_portrait {
            vec2(players * self.width_with_margins(), 1.6 * PANEL_HEIGHT)
        } else {
            let width = 2.0 * self.width_with_margins() + players * WELL_ROOM / 2.0;
            vec2(width, PANEL_HEIGHT + 2.0 * MARGIN)
        }
    }

    fn panel_width(self) -> f32 {
        let map = if self.is_flat { 0.0 } else { GAP + MAP_WIDTH };
        STATS_WIDTH + GAP + QUEUE_WIDTH + map
    }

    fn width_with_margins(self) -> f32 {
        self.panel_width() + 2.0 * MARGIN
    }

    /// What is left of a view for its wells, with panels on these sides.
    pub fn room_beside_panels(self, view: Rect, panel_sides: &[Side]) -> Rect {
        let taken = |side: Side| {
            if panel_sides.contains(&side) && !self.is_portrait {
                self.width_with_margins()
            } else {
                MARGIN
            }
        };
        let foot = if self.is_portrait {
            FOOT + GAP + PANEL_HEIGHT
        } else {
            FOOT
        };
        Rect {
            min: view.min + vec2(taken(Side::Left), MARGIN / 2.0),
            max: view.max - vec2(taken(Side::Right), foot),
        }
    }

    /// What is left of a view for its wells, with the title's menu on the left or at the bottom.
    pub fn room_beside_title(self, view: Rect) -> Rect {
        let shares = if self.is_portrait {
            [vec2(0.06, 0.03), vec2(0.94, 0.54)]
        } else {
            [vec2(0.48, 0.06), vec2(0.96, 0.9)]
        };
        Rect::around(shares.map(|share| view.max * share))
    }

    /// The panel of a well, in a picture of this size.
    pub fn panel(self, picture_size: Vec2, well: &WellOnScreen) -> Panel {
        let size = vec2(self.panel_width(), PANEL_HEIGHT);
        let corner = self.panel_corner(picture_size, size, well);
        // Columns run from the outside in, so the two panels mirror each other.
        let column = |from_outside: f32, width: f32| {
            let x = match well.side {
                Side::Left => from_outside,
                Side::Right => size.x - from_outside - width,
            };
            Rect::new(corner + vec2(x, 0.0), vec2(width, size.y))
        };
        let stats = column(0.0, STATS_WIDTH);
        let queue = column(STATS_WIDTH + GAP, QUEUE_WIDTH);
        let map = column(size.x - MAP_WIDTH, MAP_WIDTH);

        // The queue's column has the hold, the previews and, at its foot, the compass.
        let slot = |top: f32, height: f32| Rect::new(queue.min + vec2(0.0, top), vec2(QUEUE_WIDTH, height));
        let slot_height: f32 = if self.is_flat { 60.0 } else { 74.0 };
        let hold_height = if self.has_hold {
            HEADING + slot_height + GAP
        } else {
            0.0
        };
        let previews_top = hold_height + HEADING;
        let compass_top = size.y - QUEUE_WIDTH;
        let previews_height = compass_top - GAP - previews_top;
        let preview_height = slot_height.min(previews_height / self.previews.max(1) as f32);
        let preview = |index: usize| slot(previews_top + index as f32 * preview_height, preview_height);
        let item = |index: usize| Rect::new(stats.min + vec2(index as f32 * 42.0, 236.0), Vec2::splat(36.0));

        let is_volumetric = !self.is_flat;
        Panel {
            camera: well.camera,
            well: well.rect,
            foot_x: well.foot_x,
            stats,
            hold: self.has_hold.then(|| slot(HEADING, slot_height)),
            previews: (0..self.previews).map(preview).collect(),
            items: std::array::from_fn(item),
            map: is_volumetric.then_some(map),
            compass: is_volumetric.then(|| slot(compass_top, QUEUE_WIDTH)),
        }
    }

    /// As near to its well as it can be, within its player's share of the picture.
    fn panel_corner(self, picture_size: Vec2, size: Vec2, well: &WellOnScreen) -> Vec2 {
        let beside_y = well.rect.centre().y - size.y / 2.0 + MARGIN;
        let below_y = well.all_wells.max.y + FOOT + GAP - 2.0 * MARGIN;
        let wanted = match well.side {
            _ if self.is_portrait => vec2(well.rect.centre().x - size.x / 2.0, below_y),
            Side::Left => vec2(well.all_wells.min.x - MARGIN - size.x, beside_y),
            Side::Right => vec2(well.all_wells.max.x + MARGIN, beside_y),
        };

        let share_width = picture_size.x / self.players as f32;
        let share_x = if well.side == Side::Left { 0.0 } else { share_width };
        let share = Rect::new(vec2(share_x, 0.0), vec2(share_width, picture_size.y));
        let furthest = share.max - size - vec2(MARGIN, 2.0 * MARGIN);
        wanted.min(furthest).max(share.min + MARGIN)
    }
}
