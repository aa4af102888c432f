//! The line of keys at the foot of a menu or of the picture. Each key in it is a button, which presses that key.

use egui::accesskit::Role;
use egui::{Align2, Sense, Ui, WidgetInfo};
use glam::{Vec2, vec2};
use twinwell_game::input::{KeyCode, Trigger};
use twinwell_game::tr;

use super::style::accent;
use crate::client::hud::theme::{CARD, INK, MUTED, Type};
use crate::client::hud::{Pen, to_egui};
use crate::client::scene::Rect;
use crate::client::shared::Shared;

const GAP: f32 = 18.0;
/// Between a key and what follows it.
const SPACE: f32 = 5.0;
const HEIGHT: f32 = 24.0;

pub struct Hint {
    keys: Vec<KeyCode>,
    /// In place of keys: something that a click cannot do, such as a drag. It is plain text.
    gesture: String,
    what: String,
}

impl Hint {
    pub fn keys(keys: &[KeyCode], what: String) -> Self {
        Self {
            keys: keys.to_vec(),
            gesture: String::new(),
            what,
        }
    }

    pub fn gesture(gesture: String, what: String) -> Self {
        Self {
            keys: Vec::new(),
            gesture,
            what,
        }
    }

    pub fn choose() -> Self {
        Self::keys(&[KeyCode::ArrowUp, KeyCode::ArrowDown], tr!("foot-choose"))
    }

    pub fn sideways(what: String) -> Self {
        Self::keys(&[KeyCode::ArrowLeft, KeyCode::ArrowRight], what)
    }

    pub fn enter(what: String) -> Self {
        Self::keys(&[KeyCode::Enter], what)
    }

    pub fn escape(what: String) -> Self {
        Self::keys(&[KeyCode::Escape], what)
    }

    pub fn back() -> Self {
        Self::escape(tr!("menu-back"))
    }

    pub fn orbit() -> Self {
        Self::gesture(tr!("foot-drag"), tr!("foot-orbit"))
    }

    fn width(&self, pen: &Pen) -> f32 {
        let caps: f32 = self.keys.iter().map(|&key| pen.key_cap_width(&cap(key)) + SPACE).sum();
        let gesture = if self.gesture.is_empty() {
            0.0
        } else {
            pen.width_of(Type::KEY, &self.gesture) + SPACE
        };
        caps + gesture + pen.width_of(Type::SMALL, &self.what)
    }

    /// From the middle of its left end. Returns a key that has been clicked.
    fn show(&self, ui: &Ui, pen: &Pen, mut at: Vec2) -> Option<KeyCode> {
        let end = at.x + self.width(pen);
        let mut clicked = None;
        let mut colour = MUTED;
        for &key in &self.keys {
            let label = cap(key);
            let width = pen.key_cap_width(&label);
            // A lone key's words are part of its button.
            let (name, right) = match self.keys.len() {
                1 => (format!("{label} {}", self.what), end),
                _ => (label.clone(), at.x + width),
            };
            let reach = vec2(SPACE / 2.0, HEIGHT / 2.0);
            let place = Rect::around([at - reach, at.with_x(right) + reach]);
            let response = ui.interact(to_egui(place), ui.make_persistent_id(("hint", key)), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
            let centre = at + vec2(width / 2.0, 0.0);
            if response.contains_pointer() {
                pen.tinted_key_cap(centre, &label, accent());
                colour = INK;
            } else {
                pen.key_cap(centre, &label);
            }
            if response.clicked() {
                clicked = Some(key);
            }
            at.x += width + SPACE;
        }
        if !self.gesture.is_empty() {
            at.x = pen.text(at, Align2::LEFT_CENTER, Type::KEY, INK, &self.gesture).max.x + SPACE;
        }
        pen.text(at, Align2::LEFT_CENTER, Type::SMALL, colour, &self.what);
        clicked
    }
}

fn cap(key: KeyCode) -> String {
    Trigger::Key(key).label()
}

/// A centred line. Returns a key that has been clicked.
pub(super) fn show_hints(ui: &Ui, pen: &Pen, centre: Vec2, hints: &[Hint]) -> Option<KeyCode> {
    let mut at = centre - vec2(line_width(pen, hints) / 2.0, 0.0);
    let mut clicked = None;
    for hint in hints {
        clicked = clicked.or(hint.show(ui, pen, at));
        at.x += hint.width(pen) + GAP;
    }
    clicked
}

fn line_width(pen: &Pen, hints: &[Hint]) -> f32 {
    hints.iter().map(|hint| hint.width(pen) + GAP).sum::<f32>() - GAP
}

/// The line at the foot of a match, a replay or a lesson. The first hint is the way out, so it is framed and stands in
/// the corner. Of the others, those that do not fit are left out, last first.
pub fn show_footer(ui: &Ui, pen: &Pen, shared: &mut Shared, hints: &[Hint]) {
    let [way_out, others @ ..] = hints else { return };
    let y = pen.size.y - 16.0;
    let frame = Rect::new(vec2(12.0, y - 13.0), vec2(way_out.width(pen) + 16.0, 26.0));
    pen.fill(frame, 7.0, CARD);
    pen.outline(frame, 7.0, 1.0, accent().gamma_multiply(0.6));
    let way_out_clicked = way_out.show(ui, pen, vec2(frame.min.x + 5.0, y));

    let room = pen.size.x - 2.0 * (frame.max.x + GAP);
    let mut shown = others;
    while line_width(pen, shown) > room
        && let [all_but_the_last @ .., _] = shown
    {
        shown = all_but_the_last;
    }
    let other_clicked = show_hints(ui, &pen.faded(0.75), vec2(pen.size.x / 2.0, y), shown);
    if let Some(key) = way_out_clicked.or(other_clicked) {
        shared.clicked_key = Some(key);
    }
}
