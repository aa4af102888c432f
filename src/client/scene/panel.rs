//! The places of the parts of one player's HUD: a column with the hold, and a column with the coming pieces.

use glam::{Vec2, vec2};
use twinwell_render::Camera;

use super::Rect;

/// Between two columns, and between two parts of one.
pub const GAP: f32 = 10.0;
/// The height of a heading, such as the one over the hold.
pub const HEADING: f32 = 20.0;
/// Inside the edge of a plate.
pub const PADDING: f32 = 7.0;
/// A large figure under its label, and a small one beside its label.
pub const RATE_HEIGHT: f32 = 41.0;
pub const STAT_HEIGHT: f32 = 23.0;
const MOST_FIGURES: usize = 4;
const FULL_WIDTH: f32 = 128.0;
const COMPACT_WIDTH: f32 = 104.0;
/// What a compact column needs for each unit of its text's scale.
const WIDTH_FOR_TEXT: f32 = 76.0;
/// The name and the wins, or the score.
const NAME_HEIGHT: f32 = 50.0;
/// A preview is left out rather than made lower than this.
const LEAST_PREVIEW_HEIGHT: f32 = 30.0;
/// The lines under a full panel's items, which name them.
const ITEM_WORDS_HEIGHT: f32 = 52.0;
const COMPASS_SIZE: f32 = 92.0;
const LEAST_KEYS_HEIGHT: f32 = 60.0;
/// A layer map under the coming pieces keeps this share of their column.
const MAP_SHARE: f32 = 0.42;
/// A small well is at most this many times as high as its column is wide.
const RIVAL_HEIGHT_PER_WIDTH: f32 = 1.3;

/// How much a panel says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// Every figure, and the keys.
    #[default]
    Full,
    /// Narrower columns, with no keys.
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
    pub score: Option<Rect>,
    /// A heading stands over the hold, and over the first preview.
    pub hold: Option<Rect>,
    pub previews: Vec<Rect>,
    /// The large figures for how fast they play, and the small ones for how far they have got.
    pub rates: Option<Rect>,
    pub stats: Option<Rect>,
    pub items: Vec<Rect>,
    pub item_words: Option<Rect>,
    pub keys: Option<Rect>,
    /// Only in a sprint.
    pub clock: Option<Rect>,
    /// Both only for a volumetric well.
    pub map: Option<Rect>,
    pub compass: Option<Rect>,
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
    /// A lesson or a puzzle has a card to say what it is, and no score.
    pub has_figures: bool,
    /// Whether the layer map is under the coming pieces, and not in a column of its own.
    pub has_map_under: bool,
}

impl PanelParams {
    /// Of either column.
    pub fn width(self) -> f32 {
        match self.form {
            Form::Full => FULL_WIDTH,
            Form::Compact | Form::Rival => COMPACT_WIDTH.max(WIDTH_FOR_TEXT * self.text_scale),
        }
    }

    /// A panel in these two columns, which has yet to be given its room.
    pub fn place(self, mut left: Rect, mut right: Rect) -> Panel {
        let mut panel = Panel {
            form: self.form,
            text_scale: self.text_scale,
            ..Panel::default()
        };
        if self.has_figures {
            panel.heading = left.cut_top(NAME_HEIGHT * self.text_scale);
            panel.score = Some(right.cut_top(NAME_HEIGHT * self.text_scale));
        }
        if self.has_map_under {
            panel.map = Some(right.cut_bottom(MAP_SHARE * right.size().y));
        }
        if self.has_hold {
            left.cut_top(HEADING * self.text_scale);
            panel.hold = take_top(&mut left, self.slot_height() + PADDING);
        }
        self.place_previews(&mut panel, &mut right);
        if self.form == Form::Full {
            self.place_items(&mut panel, &mut right);
            panel.rates = self.take_figures(&mut left, RATE_HEIGHT);
            panel.stats = self.take_figures(&mut right, STAT_HEIGHT);
            panel.keys = (left.size().y >= LEAST_KEYS_HEIGHT).then_some(left);
            if !self.is_flat && right.size().y >= COMPASS_SIZE {
                let strip = right.cut_bottom(COMPASS_SIZE);
                let size = Vec2::splat(COMPASS_SIZE);
                panel.compass = Some(Rect::new(strip.centre() - size / 2.0, size));
            }
        } else {
            self.place_items(&mut panel, &mut left);
            panel.rates = self.take_figures(&mut left, RATE_HEIGHT);
            panel.stats = self.take_figures(&mut left, STAT_HEIGHT);
        }
        // The map grows into whatever is left over it.
        if let Some(map) = &mut panel.map
            && panel.compass.is_none()
        {
            map.min.y = right.min.y;
        }
        panel
    }

    fn slot_height(self) -> f32 {
        let per_width = if self.is_flat { 0.42 } else { 0.52 };
        per_width * self.width()
    }

    /// As many as fit. With items, they leave room for those.
    fn place_previews(self, panel: &mut Panel, column: &mut Rect) {
        if self.previews == 0 {
            return;
        }
        column.cut_top(HEADING * self.text_scale);
        let share = if self.has_items && self.form == Form::Full {
            0.5
        } else {
            1.0
        };
        let free_height = share * column.size().y - GAP;
        let fitting = (free_height / (LEAST_PREVIEW_HEIGHT * self.text_scale)) as usize;
        let count = self.previews.min(fitting.max(1));
        let height = self.slot_height().min(free_height / count as f32);
        for _ in 0..count {
            panel.previews.push(column.cut_top(height));
        }
        column.cut_top(GAP);
    }

    fn place_items(self, panel: &mut Panel, column: &mut Rect) {
        const SLOTS: usize = 3;
        if !self.has_items {
            return;
        }
        let pitch = (self.width() + GAP / 2.0) / SLOTS as f32;
        let size = Vec2::splat(pitch - GAP / 2.0);
        let Some(strip) = take_top(column, size.y) else { return };
        for index in 0..SLOTS {
            panel
                .items
                .push(Rect::new(strip.min + vec2(index as f32 * pitch, 0.0), size));
        }
        if self.form == Form::Full {
            panel.item_words = take_top(column, ITEM_WORDS_HEIGHT);
        }
    }

    /// A plate for as many figures as fit.
    fn take_figures(self, column: &mut Rect, each: f32) -> Option<Rect> {
        let each = each * self.text_scale;
        let count = (((column.size().y - 2.0 * PADDING) / each) as usize).min(MOST_FIGURES);
        if count == 0 || !self.has_figures {
            return None;
        }
        take_top(column, count as f32 * each + 2.0 * PADDING)
    }

    /// A small well that fills a column from its top.
    pub fn place_rival(self, mut column: Rect) -> Panel {
        let heading = column.cut_top(NAME_HEIGHT * self.text_scale);
        let figures_height = RATE_HEIGHT * self.text_scale + 2.0 * PADDING;
        let most_height = RIVAL_HEIGHT_PER_WIDTH * column.size().x.max(240.0);
        let room = column.cut_top((column.size().y - 2.0 * GAP - figures_height).min(most_height));
        column.cut_top(2.0 * GAP);
        Panel {
            form: Form::Rival,
            text_scale: self.text_scale,
            room,
            heading,
            rates: self.has_figures.then(|| column.cut_top(figures_height)),
            ..Panel::default()
        }
    }
}

/// A strip off the top of a column, and a gap after it; `None` if it does not fit.
fn take_top(column: &mut Rect, height: f32) -> Option<Rect> {
    if column.size().y < height {
        return None;
    }
    let strip = column.cut_top(height);
    column.cut_top(GAP);
    Some(strip)
}
