//! Where things go on screen. Lengths are in points, of which a 16:9 window is 720 high at any resolution.
//!
//! Nothing here depends on the camera's angles or zoom, so the HUD stands still while they change.

use glam::{Vec2, vec2};

use super::Rect;
use super::panel::{Columns, Form, GAP, Panel, PanelParams};

const DESIGN_HEIGHT: f32 = 720.0;
const MARGIN: f32 = 18.0;
/// The line of hints at the foot of the picture.
const FOOTER: f32 = 32.0;
/// Kept free under a flat well for its call-outs. A volumetric well needs the height, so they lie over its foot.
const CALLOUT_HEIGHT: f32 = 42.0;
const LEAST_PANEL_HEIGHT: f32 = 540.0;
const MOST_PANEL_HEIGHT: f32 = 630.0;
/// A well has at least this width at a UI scale of 1, and half of it at any.
const WELL_WIDTH: f32 = 240.0;
/// The layer map's width: with a panel for each player, and with one large panel.
const NARROW_MAP: f32 = 96.0;
const WIDE_MAP: f32 = 160.0;
/// The column for a small rival and for a card, and the least that a rival alone can do with.
const SIDE_WIDTH: f32 = 290.0;
const LEAST_SIDE_WIDTH: f32 = 170.0;
const CARD_HEIGHT: f32 = 250.0;
/// Every new scale makes egui draw its glyphs again, so a scale is a multiple of this.
const SCALE_STEP: f32 = 1.0 / 32.0;
/// With fewer pixels to a point than this, the usual type cannot be read, so panels say less in larger type.
const LEAST_READABLE_SCALE: f32 = 0.55;
const COMPACT_SCALE: f32 = 0.72;
const MOST_TEXT_SCALE: f32 = 1.9;

#[derive(Clone, Debug)]
pub struct Layout {
    pub pixels_per_point: f32,
    pub size: Vec2,
    /// One for each player, or none without a HUD.
    pub panels: Vec<Panel>,
    /// Free for a lesson's or a puzzle's card.
    pub card: Rect,
}

/// What has to be fitted in.
#[derive(Clone, Copy)]
pub(super) struct LayoutParams {
    pub players: usize,
    pub is_flat: bool,
    pub has_hold: bool,
    pub has_items: bool,
    pub previews: usize,
    /// The player whose well is the large one, if one is.
    pub focus: Option<usize>,
    /// The width that a well can use, for each point of its height.
    pub well_aspect: f32,
    /// Whether two panels give up their keys and figures, to leave their wells more width.
    pub needs_width: bool,
    pub has_card: bool,
}

impl Layout {
    /// With no panels yet.
    pub(super) fn new(size_px: Vec2, ui_scale: f32, params: LayoutParams) -> Self {
        let is_portrait = is_portrait(size_px);
        let usual = (size_px / params.usual_size(is_portrait)).min_element();
        let most = (size_px / params.least_size(is_portrait)).min_element();
        let pixels_per_point = ((usual * ui_scale).min(most) / SCALE_STEP).floor().max(1.0) * SCALE_STEP;
        let size = size_px / pixels_per_point;
        let card_size = vec2(SIDE_WIDTH, CARD_HEIGHT);
        Self {
            pixels_per_point,
            size,
            panels: Vec::new(),
            card: Rect::new(size - vec2(MARGIN, FOOTER + GAP) - card_size, card_size),
        }
    }

    /// What is left for the wells, with the title's menu on the left or at the bottom.
    pub(super) fn room_beside_title(&self) -> Rect {
        let shares = if is_portrait(self.size) {
            [vec2(0.06, 0.03), vec2(0.94, 0.54)]
        } else {
            [vec2(0.48, 0.06), vec2(0.96, 0.9)]
        };
        Rect::around(shares.map(|share| self.size * share))
    }

    /// Gives each player a panel, and a room for their well.
    pub(super) fn add_panels(&mut self, params: LayoutParams) {
        let is_small = self.pixels_per_point < LEAST_READABLE_SCALE;
        let is_pair = params.players == 2 && params.focus.is_none();
        let panel = PanelParams {
            form: if is_small || (is_pair && params.needs_width) {
                Form::Compact
            } else {
                Form::Full
            },
            text_scale: if is_small {
                (COMPACT_SCALE / self.pixels_per_point).min(MOST_TEXT_SCALE)
            } else {
                1.0
            },
            is_flat: params.is_flat,
            has_hold: params.has_hold,
            has_items: params.has_items,
            previews: params.previews,
        };
        match (is_pair, is_portrait(self.size)) {
            (true, false) => self.add_pair(params, panel),
            (true, true) => self.add_pair_in_portrait(params, panel),
            (false, false) => self.add_focus(params, panel),
            (false, true) => self.add_focus_in_portrait(params, panel),
        }
        if params.focus == Some(1) {
            self.panels = self
                .panels
                .iter()
                .rev()
                .map(|panel| panel.mirrored(self.size.x))
                .collect();
            self.card = self.card.mirrored(self.size.x);
        }
    }

    /// Panel, well, well, panel.
    fn add_pair(&mut self, params: LayoutParams, panel: PanelParams) {
        let map_width = params.map_width(NARROW_MAP);
        let middle = self.size.x / 2.0 - GAP / 2.0;
        let wells = self.band_for_wells(params);
        let free_width = middle - MARGIN - panel.width() - GAP - with_gap(map_width);
        let room_width = free_width.min(params.well_aspect * wells.size().y);

        let left = MARGIN + free_width - room_width;
        let mut columns = Columns::from(left, self.band_for_panels());
        let mut first = panel.place(&mut columns);
        first.map = columns.take_if_any(map_width);
        first.room = columns.take(room_width).with_height_of(wells);
        self.add_with_its_mirror_image(first);
    }

    /// The wells side by side, each over its panel.
    fn add_pair_in_portrait(&mut self, params: LayoutParams, panel: PanelParams) {
        let (wells, panels) = self.bands_in_portrait(params);
        let half_width = self.size.x / 2.0 - MARGIN - GAP / 2.0;
        let map_width = params.map_width((half_width - panel.width() - GAP).min(WIDE_MAP));
        let spare_width = half_width - panel.width() - with_gap(map_width);

        let mut columns = Columns::from(MARGIN + spare_width / 2.0, panels);
        let mut first = panel.place(&mut columns);
        first.map = columns.take_if_any(map_width);
        first.room = Columns::from(MARGIN, wells).take(half_width);
        self.add_with_its_mirror_image(first);
    }

    fn add_with_its_mirror_image(&mut self, first: Panel) {
        let second = first.mirrored(self.size.x);
        self.panels = vec![first, second];
    }

    /// Panel, large well, layer map, and then a column for the rival and the card.
    fn add_focus(&mut self, params: LayoutParams, panel: PanelParams) {
        let wells = self.band_for_wells(params);
        let wanted_width = params.well_aspect * wells.size().y;
        let free_width = self.size.x - 2.0 * MARGIN - panel.width() - GAP;

        // The map and the side column give way to the well, from their full widths down to their least.
        let full_widths = vec2(params.map_width(WIDE_MAP), params.side_width(SIDE_WIDTH));
        let least_widths = vec2(params.map_width(NARROW_MAP), params.side_width(LEAST_SIDE_WIDTH));
        let taken = |widths: Vec2| with_gap(widths.x) + with_gap(widths.y);
        let shortfall = wanted_width + taken(full_widths) - free_width;
        let squeeze = shortfall / (taken(full_widths) - taken(least_widths)).max(1.0);
        let widths = full_widths.lerp(least_widths, squeeze.clamp(0.0, 1.0));
        let room_width = wanted_width.min(free_width - taken(widths));

        // The well is as near to the middle as the rest allows.
        let centred = (self.size.x - room_width) / 2.0 - GAP - panel.width();
        let furthest = MARGIN + free_width - room_width - taken(widths);
        let mut columns = Columns::from(centred.min(furthest).max(MARGIN), self.band_for_panels());
        let mut own = panel.place(&mut columns);
        own.room = columns.take(room_width).with_height_of(wells);
        own.map = columns.take_if_any(widths.x);
        self.panels.push(own);

        if let Some(mut side) = columns.take_if_any(widths.y) {
            if params.has_card {
                self.card = Rect::new(vec2(side.min.x, side.max.y - CARD_HEIGHT), self.card.size());
                side.max.y = self.card.min.y - GAP;
            }
            if params.players == 2 {
                self.panels.push(panel.place_rival(side));
            }
        }
    }

    /// The large well and the rival, over the panel, the layer map and the card.
    fn add_focus_in_portrait(&mut self, params: LayoutParams, panel: PanelParams) {
        let (wells, panels) = self.bands_in_portrait(params);
        let width = self.size.x - 2.0 * MARGIN;
        let rival_width = if params.players == 2 { 0.28 * width } else { 0.0 };
        let mut rooms = Columns::from(MARGIN, wells);
        let room = rooms.take(width - with_gap(rival_width));

        let panel_width = if params.has_card {
            width - GAP - SIDE_WIDTH
        } else {
            width
        };
        let map_width = params.map_width((panel_width - panel.width() - GAP).min(1.25 * WIDE_MAP));
        let spare_width = panel_width - panel.width() - with_gap(map_width);
        let mut columns = Columns::from(MARGIN + spare_width / 2.0, panels);
        let mut own = panel.place(&mut columns);
        own.map = columns.take_if_any(map_width);
        own.room = room;
        self.card = Rect::new(vec2(self.card.min.x, panels.min.y), self.card.size());
        self.panels.push(own);

        if let Some(mut side) = rooms.take_if_any(rival_width) {
            side.min.y += MARGIN;
            self.panels.push(panel.place_rival(side));
        }
    }

    fn band_for_wells(&self, params: LayoutParams) -> Rect {
        self.band(MARGIN / 2.0, self.size.y - FOOTER - params.callout_height())
    }

    fn band_for_panels(&self) -> Rect {
        let free_height = self.size.y - FOOTER;
        let height = (free_height - MARGIN).min(MOST_PANEL_HEIGHT);
        let top = (free_height - height) / 2.0 + MARGIN / 4.0;
        self.band(top, top + height)
    }

    /// For the wells, and under them for the panels.
    fn bands_in_portrait(&self, params: LayoutParams) -> (Rect, Rect) {
        let bottom = self.size.y - FOOTER - GAP;
        let top = bottom - LEAST_PANEL_HEIGHT;
        let wells = self.band(MARGIN / 2.0, top - 2.0 * GAP - params.callout_height());
        (wells, self.band(top, bottom))
    }

    fn band(&self, top: f32, bottom: f32) -> Rect {
        Rect::around([vec2(0.0, top), vec2(self.size.x, bottom)])
    }
}

impl LayoutParams {
    /// The points that the picture has at least, at a UI scale of 1.
    fn usual_size(self, is_portrait: bool) -> Vec2 {
        if is_portrait {
            vec2(self.two_panels(), 2.3 * LEAST_PANEL_HEIGHT)
        } else {
            vec2(self.two_panels() + self.players as f32 * WELL_WIDTH, DESIGN_HEIGHT)
        }
    }

    /// However large the player wants the UI, the panels must fit, and leave something for the wells.
    fn least_size(self, is_portrait: bool) -> Vec2 {
        if is_portrait {
            vec2(self.two_panels(), 1.6 * LEAST_PANEL_HEIGHT)
        } else {
            let width = self.two_panels() + self.players as f32 * WELL_WIDTH / 2.0;
            vec2(width, LEAST_PANEL_HEIGHT + 2.0 * MARGIN)
        }
    }

    fn two_panels(self) -> f32 {
        2.0 * (MARGIN + PanelParams::FULL_WIDTH + GAP + with_gap(self.map_width(NARROW_MAP)))
    }

    /// A flat well has no map.
    fn map_width(self, width: f32) -> f32 {
        if self.is_flat { 0.0 } else { width }
    }

    /// A card cannot be narrowed, and someone alone with no card needs no column.
    fn side_width(self, width: f32) -> f32 {
        if self.has_card {
            SIDE_WIDTH
        } else if self.players == 2 {
            width
        } else {
            0.0
        }
    }

    fn callout_height(self) -> f32 {
        if self.is_flat { CALLOUT_HEIGHT } else { 0.0 }
    }
}

fn is_portrait(size: Vec2) -> bool {
    size.x < 0.95 * size.y
}

/// The width that a column takes, which is none if it is left out.
fn with_gap(width: f32) -> f32 {
    if width > 0.0 { width + GAP } else { 0.0 }
}
