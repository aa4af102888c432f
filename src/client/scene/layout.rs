//! Where things go on screen. Lengths are in points, of which a 16:9 window is 720 high at any resolution.
//!
//! A player's board is the hold's column, the well's room, the column of coming pieces, and perhaps the layer map.
//! Nothing here depends on the camera's angles or zoom, so the HUD stands still while they change.

use glam::{Vec2, vec2};

use super::Rect;
use super::panel::{Form, GAP, Panel, PanelParams};

const DESIGN_HEIGHT: f32 = 720.0;
/// Menus and the line of hints need these widths, whatever the wells do.
const USUAL_WIDTH: f32 = 960.0;
const LEAST_WIDTH: f32 = 760.0;
const PORTRAIT_SIZE: Vec2 = vec2(720.0, 1240.0);
const LEAST_PORTRAIT_SIZE: Vec2 = vec2(660.0, 1080.0);
const LEAST_HEIGHT: f32 = 576.0;
const MARGIN: f32 = 14.0;
/// Between two boards.
const GUTTER: f32 = 16.0;
/// The line of hints at the foot of the picture.
const FOOTER: f32 = 32.0;
/// Kept free under a well for its pedestal. A flat well's call-outs stand there too.
const PEDESTAL_HEIGHT: f32 = 16.0;
const CALLOUT_HEIGHT: f32 = 42.0;
const CLOCK_SIZE: Vec2 = vec2(250.0, 70.0);
/// A column's usual height, and its height with a layer map in it where the window is tall.
const COLUMN_HEIGHT: f32 = 644.0;
const TALL_COLUMN_HEIGHT: f32 = 860.0;
/// At a UI scale of 1, each of two wells has this width, and one large well has that. At any scale it has half.
const WELL_WIDTH: f32 = 240.0;
const LARGE_WELL_WIDTH: f32 = 380.0;
/// A room is at most this much higher than its well needs.
const ROOM_TO_TILT: f32 = 1.2;
/// The layer map's width: with a board for each player, and with one large board.
const NARROW_MAP: f32 = 92.0;
const WIDE_MAP: f32 = 160.0;
/// The column for a small rival, and the least that it can do with.
const RIVAL_WIDTH: f32 = 270.0;
const LEAST_RIVAL_WIDTH: f32 = 170.0;
const CARD_SIZE: Vec2 = vec2(290.0, 250.0);
/// In a tall window, a small rival has this share of the height.
const RIVAL_SHARE: f32 = 0.32;
/// In a window that is narrower for its height than this, two full boards would leave their wells tiny.
const LEAST_ASPECT_FOR_FULL_BOARDS: f32 = 1.5;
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
    pub has_clock: bool,
    pub previews: usize,
    /// The player whose well is the large one, if one is.
    pub focus: Option<usize>,
    /// Whether one camera circles all the wells, so that nothing can stand between them.
    pub shares_a_stage: bool,
    /// The width that a well can use, for each point of its height.
    pub well_aspect: f32,
    /// Whether two panels give up their keys, to leave their wells more width.
    pub needs_width: bool,
    pub has_card: bool,
}

/// The widths of a board's parts.
#[derive(Clone, Copy)]
struct Widths {
    column: f32,
    room: f32,
    /// 0 unless the map has a column of its own.
    map: f32,
}

impl Layout {
    /// With no panels yet.
    pub(super) fn new(size_px: Vec2, ui_scale: f32, params: LayoutParams) -> Self {
        let (usual_size, least_size) = params.sizes(size_px);
        let usual = (size_px / usual_size).min_element();
        let most = (size_px / least_size).min_element();
        let pixels_per_point = ((usual * ui_scale).min(most) / SCALE_STEP).floor().max(1.0) * SCALE_STEP;
        let size = size_px / pixels_per_point;
        Self {
            pixels_per_point,
            size,
            panels: Vec::new(),
            card: Rect::new(size - vec2(MARGIN, FOOTER + GAP) - CARD_SIZE, CARD_SIZE),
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
        let panel = if self.pixels_per_point < LEAST_READABLE_SCALE {
            PanelParams {
                form: Form::Compact,
                text_scale: (COMPACT_SCALE / self.pixels_per_point).min(MOST_TEXT_SCALE),
                has_map_under: !params.is_flat,
                ..params.panel(self.size)
            }
        } else {
            params.panel(self.size)
        };
        let whole = Rect::around([vec2(MARGIN, MARGIN / 2.0), self.size - vec2(MARGIN, FOOTER)]);
        match (params.is_pair(), is_portrait(self.size)) {
            (true, is_portrait) if params.shares_a_stage => self.add_stage(whole, is_portrait, params, panel),
            (true, is_portrait) => self.add_pair(whole, is_portrait, params, panel),
            (false, false) => self.add_focus(whole, params, panel),
            (false, true) => self.add_focus_in_portrait(whole, params, panel),
        }
        if params.focus == Some(1) {
            self.panels.reverse();
        }
    }

    /// Two boards alike: side by side, or in a tall window one over the other.
    fn add_pair(&mut self, whole: Rect, is_portrait: bool, params: LayoutParams, panel: PanelParams) {
        let axis = if is_portrait { Vec2::Y } else { Vec2::X };
        for (player, cell) in halves(whole, axis).into_iter().enumerate() {
            let mut widths = Widths::beside_room(panel, NARROW_MAP);
            widths.room = params.room_width(cell).min(cell.size().x - widths.total());
            // The boards keep near to each other, and what is to spare goes to the picture's edges.
            let spare = cell.size().x - widths.total();
            let share_on_the_left = match player {
                _ if is_portrait => 0.5,
                0 => 0.75,
                _ => 0.25,
            };
            self.add_board(cell, cell.min.x + share_on_the_left * spare, widths, params, panel);
        }
    }

    /// An orbit carries the wells all over the stage, so each player's columns stand together at its side or under it.
    fn add_stage(&mut self, whole: Rect, is_portrait: bool, params: LayoutParams, panel: PanelParams) {
        let column = panel.width();
        let width = 2.0 * column + GAP;
        let mut stage = whole;
        let (band, inset) = if is_portrait {
            let band = stage.cut_bottom(0.44 * whole.size().y);
            (band, (whole.size().x / 2.0 - width) / 2.0)
        } else {
            let spare = (whole.size().x / 2.0 - width - GAP - params.room_width(whole)).max(0.0);
            stage.min.x += spare + width + GAP;
            stage.max.x -= spare + width + GAP;
            (whole, spare)
        };
        let band = columns_band(band, COLUMN_HEIGHT);
        let lefts = [whole.min.x + inset, whole.max.x - inset - width];
        for (left, room) in lefts.into_iter().zip(halves(stage, Vec2::X)) {
            let mut own = panel.place(band.column(left, column), band.column(left + column + GAP, column));
            give_room(&mut own, room, params);
            self.panels.push(own);
        }
    }

    /// One large board, with a card on its left and a small rival on the side of their seat.
    fn add_focus(&mut self, whole: Rect, params: LayoutParams, panel: PanelParams) {
        let rival_is_left = params.focus == Some(1);
        let card_overhang = params.card_overhang(panel);
        // From the room to the picture's margin on each side, given the widths of the map and the rival.
        let reaches = |map_and_rival: Vec2| {
            let beside = Widths::beside_room(panel, map_and_rival.x);
            let rival = with_gap(map_and_rival.y);
            let rival = if rival_is_left {
                vec2(rival, 0.0)
            } else {
                vec2(0.0, rival)
            };
            vec2(card_overhang, with_gap(beside.map)) + beside.column + GAP + rival
        };
        // Alone, the well is in the very middle.
        let taken = |reaches: Vec2| match params.players {
            1 => 2.0 * reaches.max_element(),
            _ => reaches.element_sum(),
        };

        // The map and the rival give way to the well, from their full widths down to their least.
        let rivals = (params.players - 1) as f32;
        let full = vec2(WIDE_MAP, rivals * RIVAL_WIDTH);
        let least = vec2(NARROW_MAP, rivals * LEAST_RIVAL_WIDTH);
        let wanted = params.room_width(whole);
        let shortfall = wanted + taken(reaches(full)) - whole.size().x;
        let squeeze = shortfall / (taken(reaches(full)) - taken(reaches(least))).max(1.0);
        let map_and_rival = full.lerp(least, squeeze.clamp(0.0, 1.0));
        let reach = reaches(map_and_rival);
        let mut widths = Widths::beside_room(panel, map_and_rival.x);
        widths.room = wanted.min(whole.size().x - taken(reach));

        let centred = whole.centre().x - widths.room / 2.0;
        let room_left = centred
            .min(whole.max.x - reach.y - widths.room)
            .max(whole.min.x + reach.x);
        self.add_board(whole, room_left - GAP - widths.column, widths, params, panel);
        if params.players == 2 {
            let rival_left = if rival_is_left {
                room_left - reach.x
            } else {
                room_left + widths.room + reach.y - map_and_rival.y
            };
            let column = columns_band(whole, COLUMN_HEIGHT).column(rival_left, map_and_rival.y);
            self.panels.push(panel.place_rival(column));
        }
    }

    /// One large board, over the card and the rival.
    fn add_focus_in_portrait(&mut self, mut cell: Rect, params: LayoutParams, panel: PanelParams) {
        let has_rival = params.players == 2;
        let mut band_height = if has_rival { RIVAL_SHARE * cell.size().y } else { 0.0 };
        let mut band_width = if has_rival { RIVAL_WIDTH } else { 0.0 };
        if params.has_card {
            band_height = band_height.max(CARD_SIZE.y + GAP);
            band_width = with_gap(band_width) + CARD_SIZE.x;
        }
        let band = cell.cut_bottom(band_height);
        let band = band.column(band.centre().x - band_width / 2.0, band_width);

        let mut widths = Widths::beside_room(panel, 0.0);
        widths.room = params.room_width(cell).min(cell.size().x - widths.total());
        self.add_board(cell, cell.centre().x - widths.total() / 2.0, widths, params, panel);
        self.card = Rect::new(band.min, CARD_SIZE);
        if has_rival {
            let column = band.column(band.max.x - RIVAL_WIDTH, RIVAL_WIDTH);
            self.panels.push(panel.place_rival(column));
        }
    }

    /// A board that starts at `left`, in the middle of a cell's height.
    fn add_board(&mut self, cell: Rect, left: f32, widths: Widths, params: LayoutParams, panel: PanelParams) {
        let is_tall = panel.has_map_under && is_portrait(self.size);
        let band = columns_band(cell, if is_tall { TALL_COLUMN_HEIGHT } else { COLUMN_HEIGHT });
        let room_height = ROOM_TO_TILT * widths.room / params.well_aspect + params.foot_height();
        let room_band = cell.middle_band(room_height.max(band.size().y + 2.0 * MARGIN));

        let mut first = band.column(left, widths.column);
        let room = room_band.column(first.max.x + GAP, widths.room);
        let second = band.column(room.max.x + GAP, widths.column);
        if params.has_card && !params.is_pair() && !is_portrait(self.size) {
            self.card = Rect::new(first.max - CARD_SIZE, CARD_SIZE);
            first.max.y = self.card.min.y - GAP;
        }
        let mut own = panel.place(first, second);
        if widths.map > 0.0 {
            own.map = Some(band.column(second.max.x + GAP, widths.map));
        }
        give_room(&mut own, room, params);
        self.panels.push(own);
    }
}

impl Widths {
    /// With no room yet. `map` is the map's width if it has a column.
    fn beside_room(panel: PanelParams, map: f32) -> Self {
        Self {
            column: panel.width(),
            room: 0.0,
            map: if panel.is_flat || panel.has_map_under { 0.0 } else { map },
        }
    }

    fn total(self) -> f32 {
        2.0 * (self.column + GAP) + self.room + with_gap(self.map)
    }
}

impl LayoutParams {
    fn is_pair(self) -> bool {
        self.players == 2 && self.focus.is_none()
    }

    /// The panel for a picture of this shape, if it has pixels enough.
    fn panel(self, size: Vec2) -> PanelParams {
        let is_tight = if is_portrait(size) {
            self.shares_a_stage
        } else {
            size.x < LEAST_ASPECT_FOR_FULL_BOARDS * size.y || (self.shares_a_stage && !self.is_flat)
        };
        let is_compact = self.is_pair() && (is_tight || self.needs_width);
        PanelParams {
            form: if is_compact { Form::Compact } else { Form::Full },
            text_scale: 1.0,
            is_flat: self.is_flat,
            has_hold: self.has_hold,
            has_items: self.has_items,
            previews: self.previews,
            has_figures: !self.has_card,
            has_map_under: !self.is_flat && (is_compact || (is_portrait(size) && !self.is_pair())),
        }
    }

    /// The points that a picture of this shape has at least: at a UI scale of 1, and however large the player wants it.
    fn sizes(self, shape: Vec2) -> (Vec2, Vec2) {
        if is_portrait(shape) {
            return (PORTRAIT_SIZE, LEAST_PORTRAIT_SIZE);
        }
        let panel = self.panel(shape);
        let board = Widths::beside_room(panel, NARROW_MAP);
        let map = with_gap(board.map);
        let (beside_wells, wells) = if self.is_pair() {
            (2.0 * board.total() + GUTTER, 2.0 * WELL_WIDTH)
        } else if self.players == 2 {
            let rival = with_gap(LEAST_RIVAL_WIDTH);
            (board.total() + self.card_overhang(panel) + rival, LARGE_WELL_WIDTH)
        } else {
            let wider_side = map.max(self.card_overhang(panel));
            (board.total() - map + 2.0 * wider_side, LARGE_WELL_WIDTH)
        };
        let taken = beside_wells + 2.0 * MARGIN;
        (
            vec2(USUAL_WIDTH.max(taken + wells), DESIGN_HEIGHT),
            vec2(LEAST_WIDTH.max(taken + wells / 2.0), LEAST_HEIGHT),
        )
    }

    /// How much wider a card is than the column over it.
    fn card_overhang(self, panel: PanelParams) -> f32 {
        if self.has_card {
            CARD_SIZE.x - panel.width()
        } else {
            0.0
        }
    }

    /// What a well can use in a cell of this height.
    fn room_width(self, cell: Rect) -> f32 {
        self.well_aspect * (cell.size().y - self.foot_height())
    }

    /// What is kept free under a well.
    fn foot_height(self) -> f32 {
        if self.has_clock {
            PEDESTAL_HEIGHT + GAP + CLOCK_SIZE.y
        } else if self.is_flat {
            CALLOUT_HEIGHT
        } else {
            PEDESTAL_HEIGHT
        }
    }
}

/// Gives a panel the room for its well, and its clock under that.
fn give_room(panel: &mut Panel, mut room: Rect, params: LayoutParams) {
    let mut foot = room.cut_bottom(params.foot_height());
    panel.room = room;
    if params.has_clock {
        let width = CLOCK_SIZE.x.min(room.size().x);
        panel.clock = Some(
            foot.cut_bottom(CLOCK_SIZE.y)
                .column(room.centre().x - width / 2.0, width),
        );
    }
}

/// The band of a cell that its columns stand in. It ends over a replay's seek bar.
fn columns_band(cell: Rect, height: f32) -> Rect {
    cell.middle_band(height.min(cell.size().y - 2.0 * MARGIN))
}

/// Two halves along an axis, with a gutter between them.
fn halves(whole: Rect, axis: Vec2) -> [Rect; 2] {
    let step = axis * (whole.size() + GUTTER) / 2.0;
    let first = Rect::new(whole.min, whole.size() - step);
    [first, first.shifted(step)]
}

fn is_portrait(size: Vec2) -> bool {
    size.x < 0.95 * size.y
}

/// The width that a column takes, which is none if it is left out.
fn with_gap(width: f32) -> f32 {
    if width > 0.0 { width + GAP } else { 0.0 }
}
