//! The card beside a lesson or a puzzle: what to do, the keys for it, and buttons for the mouse.

use egui::accesskit::Role;
use egui::{Align2, Color32, Sense, Ui, WidgetInfo};
use glam::{Vec2, vec2};
use twinwell_game::tr;

use super::Command;
use crate::client::hud::theme::{FAINT, INK, MUTED, Type, ink};
use crate::client::hud::{Pen, to_egui};
use crate::client::scene::Rect;
use crate::client::scene::palette::{FRIENDLY, PLAYERS, WARNING};

const PADDING: f32 = 16.0;
const KEY_ROW_HEIGHT: f32 = 25.0;
const BUTTON_HEIGHT: f32 = 26.0;
const GAP: f32 = 6.0;

pub struct Card {
    /// Such as "Puzzle 3 of 24".
    pub label: String,
    pub title: String,
    pub text: String,
    pub tone: Tone,
    pub keys: Vec<KeyRow>,
    pub buttons: Vec<(String, Command)>,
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

impl Card {
    /// Returns the command of a button that has been clicked.
    pub fn show(&self, ui: &mut Ui, pen: &Pen, place: Rect) -> Option<Command> {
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
        pen.label(at(14.0), Align2::LEFT_TOP, &self.label);
        pen.text_within(width, at(29.0), Align2::LEFT_TOP, Type::NAME, accent, &self.title);
        let text_size = pen
            .faded(0.0)
            .paragraph(width, Vec2::ZERO, Type::DETAIL, INK, &self.text)
            .size();
        let text_top = at(61.0) + vec2(text_size.x / 2.0, 0.0);
        pen.paragraph(width, text_top, Type::DETAIL, text_colour, &self.text);

        let buttons_top = place.size().y - BUTTON_HEIGHT - 12.0;
        let keys_top = buttons_top - GAP - KEY_ROW_HEIGHT * self.keys.len() as f32;
        for (index, row) in self.keys.iter().enumerate() {
            let corner = at(keys_top + KEY_ROW_HEIGHT * index as f32);
            row.show(ui, pen, Rect::new(corner, vec2(width, KEY_ROW_HEIGHT)));
        }
        self.show_buttons(ui, pen, Rect::new(at(buttons_top), vec2(width, BUTTON_HEIGHT)))
    }

    fn show_buttons(&self, ui: &mut Ui, pen: &Pen, strip: Rect) -> Option<Command> {
        let pitch = (strip.size().x + GAP) / self.buttons.len() as f32;
        let mut clicked = None;
        for (index, (label, command)) in self.buttons.iter().enumerate() {
            let corner = strip.min + vec2(pitch * index as f32, 0.0);
            let place = Rect::new(corner, vec2(pitch - GAP, BUTTON_HEIGHT));
            let response = ui.interact(to_egui(place), ui.make_persistent_id(label), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
            let is_hovered = response.contains_pointer();
            let colour = if is_hovered { INK } else { MUTED };
            pen.outline(place, 7.0, 1.0, if is_hovered { ink(PLAYERS[0]) } else { FAINT });
            pen.text(place.centre(), Align2::CENTER_CENTER, Type::SMALL, colour, label);
            if response.clicked() {
                clicked = Some(command.clone());
            }
        }
        clicked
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
