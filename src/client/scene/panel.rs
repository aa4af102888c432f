//! The places of the parts of one player's HUD.

use glam::{Vec2, vec2};
use twinwell_render::Camera;

use super::Rect;

/// Between two columns.
pub(super) const GAP: f32 = 12.0;
/// The height of a heading, such as the one over the hold.
pub const HEADING: f32 = 20.0;
const STATS_WIDTH: f32 = 160.0;
const QUEUE_WIDTH: f32 = 84.0;
/// The name and the wins.
const NAME_HEIGHT: f32 = 52.0;
/// A figure with its label.
const FIGURE_HEIGHT: f32 = 46.0;
/// A preview is left out rather than made lower than this.
const LEAST_PREVIEW_HEIGHT: f32 = 30.0;
const ITEM_SIZE: f32 = 36.0;
/// A small well is at most this many times as high as its column is wide.
const RIVAL_HEIGHT_PER_WIDTH: f32 = 1.3;

/// How much a panel says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// Every figure, and the keys.
    #[default]
    Full,
    /// One column, with the name and the score over the queue.
    Compact,
    /// A name over a small well, and a row of figures under it.
    Rival,
}

/// One player's HUD.
#[derive(Clone, Debug, Default)]
pub struct Panel {
    pub form: Form,
    /// Type is this many times its usual size.
    pub text_scale: f32,
    /// Kept free for the well, whatever the camera does.
    pub room: Rect,
    /// The camera that shows this player's well.
    pub camera: Camera,
    /// What the well and the air over its rim now cover.
    pub well: Rect,
    /// The name and the wins.
    pub heading: Rect,
    /// The figures, and in a full panel the items and the keys under them.
    pub stats: Rect,
    pub hold: Option<Rect>,
    pub previews: Vec<Rect>,
    pub items: Vec<Rect>,
    /// Both only for a volumetric well.
    pub map: Option<Rect>,
    pub compass: Option<Rect>,
}

impl Panel {
    /// The same on the other side of a picture of this width.
    pub(super) fn mirrored(&self, width: f32) -> Self {
        let mirror = |rect: Rect| rect.mirrored(width);
        // Items are used from the left on either side.
        let items_shift = vec2(mirror(self.stats).min.x - self.stats.min.x, 0.0);
        Self {
            room: mirror(self.room),
            heading: mirror(self.heading),
            stats: mirror(self.stats),
            hold: self.hold.map(mirror),
            previews: self.previews.iter().copied().map(mirror).collect(),
            items: self.items.iter().map(|item| item.shifted(items_shift)).collect(),
            map: self.map.map(mirror),
            compass: self.compass.map(mirror),
            ..*self
        }
    }
}

/// What a panel holds.
#[derive(Clone, Copy)]
pub(super) struct PanelParams {
    pub form: Form,
    pub text_scale: f32,
    pub is_flat: bool,
    pub has_hold: bool,
    pub has_items: bool,
    pub previews: usize,
}

impl PanelParams {
    pub const FULL_WIDTH: f32 = STATS_WIDTH + GAP + QUEUE_WIDTH;

    /// Without the layer map.
    pub fn width(self) -> f32 {
        match self.form {
            Form::Full => Self::FULL_WIDTH,
            Form::Compact | Form::Rival => QUEUE_WIDTH * self.text_scale,
        }
    }

    /// A panel in the next columns, which has yet to be given its room and its map.
    pub fn place(self, columns: &mut Columns) -> Panel {
        let mut panel = Panel {
            form: self.form,
            text_scale: self.text_scale,
            ..Panel::default()
        };
        let mut queue;
        if self.form == Form::Full {
            panel.stats = columns.take(STATS_WIDTH);
            panel.heading = panel.stats.cut_top(NAME_HEIGHT);
            panel.items = self.item_slots(panel.stats.min + vec2(0.0, 184.0), ITEM_SIZE);
            queue = columns.take(QUEUE_WIDTH);
            if !self.is_flat {
                panel.compass = Some(queue.cut_bottom(QUEUE_WIDTH));
            }
        } else {
            queue = columns.take(self.width());
            panel.heading = queue.cut_top(NAME_HEIGHT * self.text_scale);
            panel.stats = queue.cut_top(FIGURE_HEIGHT * self.text_scale);
            if self.has_items {
                let size = 0.3 * self.width();
                panel.items = self.item_slots(queue.cut_top(size + GAP).min, size);
            }
        }
        self.place_queue(&mut panel, queue);
        panel
    }

    /// The hold, and under it as many previews as fit.
    fn place_queue(self, panel: &mut Panel, mut column: Rect) {
        let heading = HEADING * self.text_scale;
        let usual_height = if self.is_flat { 60.0 } else { 74.0 };
        let slot_height = (usual_height * self.text_scale).min(column.size().y / 4.0);
        if self.has_hold {
            column.cut_top(heading);
            panel.hold = Some(column.cut_top(slot_height));
            column.cut_top(GAP);
        }
        column.cut_top(heading);
        column.cut_bottom(GAP);
        let fitting = (column.size().y / (LEAST_PREVIEW_HEIGHT * self.text_scale)) as usize;
        let count = self.previews.min(fitting.max(1));
        let height = slot_height.min(column.size().y / count.max(1) as f32);
        for _ in 0..count {
            panel.previews.push(column.cut_top(height));
        }
    }

    fn item_slots(self, corner: Vec2, size: f32) -> Vec<Rect> {
        if !self.has_items {
            return Vec::new();
        }
        let slot = |index: usize| Rect::new(corner + vec2(index as f32 * size * 7.0 / 6.0, 0.0), Vec2::splat(size));
        (0..3).map(slot).collect()
    }

    /// A small well that fills a column from its top.
    pub fn place_rival(self, mut column: Rect) -> Panel {
        let heading = column.cut_top(NAME_HEIGHT * self.text_scale);
        let figures_height = FIGURE_HEIGHT * self.text_scale;
        let most_height = RIVAL_HEIGHT_PER_WIDTH * column.size().x.max(240.0);
        let room = column.cut_top((column.size().y - GAP - figures_height).min(most_height));
        column.cut_top(GAP);
        Panel {
            form: Form::Rival,
            text_scale: self.text_scale,
            room,
            heading,
            stats: column.cut_top(figures_height),
            ..Panel::default()
        }
    }
}

/// Hands out the columns of a band, from left to right.
pub(super) struct Columns {
    x: f32,
    band: Rect,
}

impl Columns {
    pub fn from(x: f32, band: Rect) -> Self {
        Self { x, band }
    }

    pub fn take(&mut self, width: f32) -> Rect {
        let column = Rect::new(self.band.min.with_x(self.x), self.band.size().with_x(width));
        self.x += width + GAP;
        column
    }

    /// `None` for a width of 0.
    pub fn take_if_any(&mut self, width: f32) -> Option<Rect> {
        (width > 0.0).then(|| self.take(width))
    }
}
