//! The card beside a lesson, a puzzle, a practice or a review: what to do, the keys for it, and buttons for the mouse.

use egui::accesskit::Role;
use egui::{Align2, Color32, Sense, Ui, WidgetInfo};
use glam::{Vec2, vec2};
use twinwell_game::tr;

use crate::client::hud::theme::{CARD, FAINT, INK, MUTED, Type, ink};
use crate::client::hud::{Pen, to_egui};
use crate::client::scene::Rect;
use crate::client::scene::palette::{FRIENDLY, PLAYERS, WARNING};

const PADDING: f32 = 16.0;
const KEY_ROW_HEIGHT: f32 = 25.0;
const BUTTON_HEIGHT: f32 = 26.0;
const GAP: f32 = 6.0;
const LONGEST_COMMENT: usize = 70;

/// `C` is what its buttons can do.
pub struct Card<C> {
    /// Such as "Puzzle 3 of 24".
    pub label: String,
    pub title: String,
    pub text: String,
    pub tone: Tone,
    pub keys: Vec<KeyRow>,
    /// Row by row.
    pub buttons: Vec<Vec<Button<C>>>,
}

pub struct Button<C> {
    pub label: String,
    pub command: C,
    /// That of a swatch, which it is filled with.
    pub colour: Option<Color32>,
    pub is_chosen: bool,
}

impl<C> Button<C> {
    pub fn new(label: String, command: C) -> Self {
        Self {
            label,
            command,
            colour: None,
            is_chosen: false,
        }
    }
}

/// Somebody's text, as much of it as a card has room for.
pub fn comment_in_short(comment: &str) -> String {
    let mut short: String = comment.replace('\n', " ").chars().take(LONGEST_COMMENT).collect();
    if comment.chars().count() > LONGEST_COMMENT {
        short.push('…');
    }
    short
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Success,
    Setback,
}

pub struct KeyRow {
    pub caps: Vec<String>,
    pub what: String,
    /// Whether this is the thing to do now.
    pub is_next: bool,
}

impl<C: Clone> Card<C> {
    /// Returns the command of a button that has been clicked.
    pub fn show(&self, ui: &mut Ui, pen: &Pen, place: Rect) -> Option<C> {
        let (accent, text_colour) = match self.tone {
            Tone::Plain => (ink(PLAYERS[0]), INK),
            Tone::Success => (ink(FRIENDLY), ink(FRIENDLY)),
            Tone::Setback => (ink(WARNING), ink(WARNING)),
        };
        pen.card(place, accent);
        // The card keeps the mouse from the well behind it.
        let ground = ui.interact(to_egui(place), ui.make_persistent_id("card"), Sense::CLICK);
        ground.widget_info(|| WidgetInfo {
            current_text_value: Some(self.text.clone()),
            ..WidgetInfo::labeled(Role::Dialog, true, &self.title)
        });

        let width = place.size().x - 2.0 * PADDING;
        let at = |y: f32| place.min + vec2(PADDING, y);
        pen.within(place).label(at(14.0), Align2::LEFT_TOP, &self.label);
        pen.text_fitted(width, at(29.0), Align2::LEFT_TOP, Type::NAME, accent, &self.title);
        let text_size = pen
            .faded(0.0)
            .paragraph(width, Vec2::ZERO, Type::DETAIL, INK, &self.text)
            .size();
        let rows = self.buttons.iter().filter(|row| !row.is_empty());
        let buttons_top = place.size().y - (BUTTON_HEIGHT + GAP) * rows.clone().count() as f32 - GAP;
        let keys_top = buttons_top - GAP - KEY_ROW_HEIGHT * self.keys.len() as f32;
        let text_top = at(61.0) + vec2(text_size.x / 2.0, 0.0);
        let text_pen = pen.within(Rect::new(place.min, vec2(place.size().x, keys_top + GAP)));
        text_pen.paragraph(width, text_top, Type::DETAIL, text_colour, &self.text);
        for (index, row) in self.keys.iter().enumerate() {
            let corner = at(keys_top + KEY_ROW_HEIGHT * index as f32);
            row.show(ui, pen, Rect::new(corner, vec2(width, KEY_ROW_HEIGHT)));
        }
        let mut clicked = None;
        for (row_index, row) in rows.enumerate() {
            let pitch = vec2((width + GAP) / row.len() as f32, BUTTON_HEIGHT + GAP);
            for (index, button) in row.iter().enumerate() {
                let corner = at(buttons_top) + pitch * vec2(index as f32, row_index as f32);
                if button.show(ui, pen, Rect::new(corner, pitch - GAP)) {
                    clicked = Some(button.command.clone());
                }
            }
        }
        clicked
    }
}

impl<C> Button<C> {
    /// Returns whether it has been clicked.
    fn show(&self, ui: &mut Ui, pen: &Pen, place: Rect) -> bool {
        let response = ui.interact(to_egui(place), ui.make_persistent_id(&self.label), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &self.label));
        let is_hovered = response.contains_pointer();
        let colour = match self.colour {
            Some(colour) => {
                pen.fill(
                    place,
                    7.0,
                    if self.is_chosen || is_hovered {
                        colour
                    } else {
                        colour.gamma_multiply(0.6)
                    },
                );
                CARD.to_opaque()
            }
            None if is_hovered => INK,
            None => MUTED,
        };
        if self.is_chosen {
            pen.outline(place, 7.0, 2.0, INK);
        } else {
            pen.outline(place, 7.0, 1.0, if is_hovered { ink(PLAYERS[0]) } else { FAINT });
        }
        pen.text_fitted(
            place.size().x - 2.0,
            place.centre(),
            Align2::CENTER_CENTER,
            Type::SMALL,
            colour,
            &self.label,
        );
        response.clicked()
    }
}

impl KeyRow {
    fn show(&self, ui: &mut Ui, pen: &Pen, place: Rect) {
        let now = tr!("tutorial-now");
        let name = if self.is_next { &now } else { &self.what };
        let response = ui.interact(to_egui(place), ui.make_persistent_id(("keys", name)), Sense::hover());
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(self.caps.join(" ")),
            ..WidgetInfo::labeled(Role::ListItem, true, name)
        });

        let y = place.centre().y;
        let mut x = place.min.x + GAP;
        let mut colour: Color32 = MUTED;
        if self.is_next {
            colour = ink(FRIENDLY);
            pen.fill(place, 7.0, colour.gamma_multiply(0.14));
            x =
                pen.text(
                    vec2(x, y),
                    Align2::LEFT_CENTER,
                    Type::LABEL,
                    colour,
                    &now.to_uppercase(),
                )
                .max
                .x + GAP;
        }
        for label in &self.caps {
            let width = pen.key_cap_width(label);
            pen.key_cap(vec2(x + width / 2.0, y), label);
            x += width + 3.0;
        }
        let room = place.max.x - x - GAP;
        pen.text_within(
            room,
            vec2(x + 4.0, y),
            Align2::LEFT_CENTER,
            Type::DETAIL,
            colour,
            &self.what,
        );
    }
}
