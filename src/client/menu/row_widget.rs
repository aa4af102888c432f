//! One row of a menu, as an egui widget in the game's own look. Only what can be clicked is drawn as a button.

use egui::accesskit::Role;
use egui::{Align2, Color32, Id, Sense, Ui, WidgetInfo};
use glam::{Vec2, vec2};
use twinwell_game::tr;

use super::row::{RowAction, percent};
use super::style::{UNSELECTED_INK, accent, draw_highlight, draw_progress_bar, fitted_text, warning_ink};
use super::text_field::{self, FieldResponse};
use super::{Activation, Face, KeyCap, Row, Value};
use crate::client::hud::theme::{FAINT, INK, MUTED, Type, ink};
use crate::client::hud::{Pen, to_egui};
use crate::client::scene::Rect;
use crate::client::scene::palette::{DANGER, FRIENDLY, PLAYERS, blend};

/// The room between a row's edge and its words.
const INSET: f32 = 13.0;
/// The least room between a label and its value.
const GAP: f32 = 14.0;
/// A choice, a narrow field and a progress bar take this share of their row, up to this width.
const CONTROL_SHARE: f32 = 0.42;
const CONTROL_WIDTH: f32 = 230.0;
const COLUMN_WIDTH: f32 = 150.0;
/// From one button to the next: of those with a name, and of those with a key.
const BUTTON_PITCH: f32 = 72.0;
const KEY_BUTTON_PITCH: f32 = 114.0;
const BUTTON_GAP: f32 = 6.0;
const BUTTON_HEIGHT: f32 = 25.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowStyle {
    List,
    Title,
    /// A frame with the label in its middle.
    Button,
}

pub struct RowWidget<'a, A> {
    pub row: &'a Row<A>,
    pub place: Rect,
    pub style: RowStyle,
    pub is_selected: bool,
    /// Which of its buttons is selected, if it is and one is.
    pub selected_button: Option<usize>,
    /// The text of its field, while that has the keyboard.
    pub typed: Option<&'a mut String>,
}

#[derive(Default)]
pub struct RowResponse {
    pub is_hovered: bool,
    /// The button under the pointer.
    pub button: Option<usize>,
    pub click: Option<Activation>,
    pub field: FieldResponse,
}

impl<A> RowWidget<'_, A> {
    pub fn show(mut self, ui: &mut Ui, id: Id) -> RowResponse {
        let mut pen = Pen::new(ui, self.place.size());
        if matches!(self.row.action, RowAction::Disabled) {
            pen = pen.faded(0.35);
        }
        let mut response = self.interact(ui, id);
        self.draw_selection(&pen);
        if self.style == RowStyle::Button {
            self.draw_as_button(&pen);
            return response;
        }

        let mut room = self.place.shrunk(vec2(INSET, 0.0));
        self.show_buttons(ui, id, &pen, &mut room, &mut response);
        let value_left = self.show_value(ui, id, &pen, room, &mut response);
        room.max.x = value_left - GAP;
        self.draw_label(&pen, room);
        response
    }

    fn interact(&self, ui: &Ui, id: Id) -> RowResponse {
        let row = self.row;
        let whole = ui.interact(to_egui(self.place), id, Sense::CLICK);
        let role = if row.acts() { Role::Button } else { Role::ListItem };
        if !matches!(row.value, Value::Heading(_) | Value::ButtonHeading(_)) {
            whole.widget_info(|| WidgetInfo {
                current_text_value: Some(row.value_in_words()),
                ..WidgetInfo::selected(role, true, self.is_selected, &row.label)
            });
        }
        RowResponse {
            is_hovered: whole.contains_pointer() && row.is_selectable(),
            click: (whole.clicked() && row.acts()).then_some(Activation::Enter),
            ..RowResponse::default()
        }
    }

    fn ink(&self) -> Color32 {
        if self.is_selected { INK } else { UNSELECTED_INK }
    }

    fn draw_selection(&self, pen: &Pen) {
        if !self.is_selected {
            return;
        }
        let place = self.place.shrunk(vec2(0.0, 1.5));
        if self.selected_button.is_some() {
            pen.fill(place, 8.0, accent().gamma_multiply(0.06));
        } else if self.row.acts() {
            draw_highlight(pen, place, 8.0);
        } else if self.style != RowStyle::Button {
            let mark = Rect::new(place.min, place.size().with_x(3.0));
            pen.fill(mark.shrunk(vec2(0.0, 6.0)), 1.5, accent());
        }
    }

    fn draw_as_button(&self, pen: &Pen) {
        if self.row.acts() && !self.is_selected {
            pen.outline(self.place, 8.0, 1.0, FAINT);
        }
        let room = self.place.size().x - 12.0;
        let centre = self.place.centre();
        fitted_text(
            pen,
            room,
            centre,
            Align2::CENTER_CENTER,
            Type::BODY,
            self.ink(),
            &self.row.label,
        );
    }

    fn draw_label(&self, pen: &Pen, room: Rect) {
        let Row { label, detail, .. } = self.row;
        let left = vec2(room.min.x, room.centre().y);
        let line = |lower: f32, style: Type, colour: Color32, text: &str| {
            let at = left + vec2(0.0, lower);
            fitted_text(pen, room.size().x, at, Align2::LEFT_CENTER, style, colour, text);
        };
        match self.row.value {
            Value::Heading(_) | Value::ButtonHeading(_) => line(5.0, Type::LABEL, accent(), &label.to_uppercase()),
            Value::Problem(_) => {}
            _ if detail.is_empty() => line(0.0, self.label_type(), self.ink(), label),
            _ => {
                line(-9.0, self.label_type(), self.ink(), label);
                line(11.0, Type::SMALL, MUTED, detail);
            }
        }
    }

    fn label_type(&self) -> Type {
        if self.style == RowStyle::Title {
            Type::NUMBER
        } else {
            Type::BODY
        }
    }

    /// At the right of `room`. Returns where it begins.
    fn show_value(&mut self, ui: &mut Ui, id: Id, pen: &Pen, room: Rect, response: &mut RowResponse) -> f32 {
        let right = vec2(room.max.x, room.centre().y);
        let label_width = pen.width_of(self.label_type(), &self.row.label);
        let beside_label = room.size().x - label_width.min(0.6 * room.size().x) - GAP - 1.0;
        let rightmost = |width: f32| Rect::around([room.min.with_x(room.max.x - width), room.max]);
        let control = rightmost((CONTROL_SHARE * self.place.size().x).min(CONTROL_WIDTH));
        let text_at_right = |style: Type, colour: Color32, text: &str| {
            fitted_text(pen, beside_label, right, Align2::RIGHT_CENTER, style, colour, text)
                .min
                .x
        };

        match &self.row.value {
            Value::None => return room.max.x + GAP,
            Value::Text(text) => return text_at_right(Type::DETAIL, MUTED, text),
            Value::Highlight(text) => return text_at_right(Type::BODY, ink(FRIENDLY), text),
            Value::KeyCaps(columns) => return draw_key_columns(pen, right, columns),
            Value::Heading(titles) => return draw_column_titles(pen, right, titles),
            Value::ButtonHeading(titles) => return draw_button_titles(pen, right, titles),
            Value::Problem(text) => pen.caption(room.size().x, room.centre(), Type::SMALL, warning_ink(), text),
            Value::Progress(share) => draw_progress(pen, control, *share),
            Value::Choice(text) => {
                if let Some(step) = self.show_choice(ui, id, pen, control, text) {
                    response.click = Some(Activation::Step(step));
                }
            }
            Value::Field(field) => {
                let place = if field.is_wide {
                    rightmost(beside_label)
                } else {
                    control
                };
                let frame = with_height(place, BUTTON_HEIGHT);
                response.field = text_field::show(ui, pen, id.with("field"), frame, field, self.typed.take());
                return place.min.x;
            }
        }
        control.min.x
    }

    /// Returns the step of an arrow that has been clicked.
    fn show_choice(&self, ui: &Ui, id: Id, pen: &Pen, place: Rect, text: &str) -> Option<i32> {
        let middle = place.centre();
        fitted_text(
            pen,
            place.size().x - 36.0,
            middle,
            Align2::CENTER_CENTER,
            Type::BODY,
            self.ink(),
            text,
        );
        if !self.row.acts() {
            return None;
        }
        let mut clicked = None;
        for (step, name) in [(-1, "arrow-previous"), (1, "arrow-next")] {
            let sign = step as f32;
            let tip = middle + vec2(sign * (place.size().x / 2.0 - 5.0), 0.0);
            let size = vec2(36.0, place.size().y);
            let arrow = ui.interact(to_egui(Rect::new(tip - size / 2.0, size)), id.with(name), Sense::CLICK);
            arrow.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!(name, label = &self.row.label)));
            let colour = match (arrow.contains_pointer(), self.is_selected) {
                (true, _) => INK,
                (false, true) => accent(),
                (false, false) => MUTED.gamma_multiply(0.5),
            };
            pen.line(
                [tip + vec2(-5.0 * sign, -5.0), tip, tip + vec2(-5.0 * sign, 5.0)],
                1.8,
                colour,
            );
            if arrow.clicked() {
                clicked = Some(step);
            }
        }
        clicked
    }

    /// Takes their room off the right of `room`.
    fn show_buttons(&self, ui: &Ui, id: Id, pen: &Pen, room: &mut Rect, response: &mut RowResponse) {
        for (index, button) in self.row.buttons.iter().enumerate().rev() {
            let has_name = matches!(button.face, Face::Name);
            let pitch = if has_name { BUTTON_PITCH } else { KEY_BUTTON_PITCH };
            let cell = Rect::around([room.min.with_x(room.max.x - pitch + BUTTON_GAP), room.max]);
            room.max.x -= pitch;

            let own = ui.interact(to_egui(cell), id.with(index), Sense::CLICK);
            let name = format!("{}: {}", self.row.label, button.name);
            own.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
            if own.contains_pointer() {
                response.button = Some(index);
            }
            if own.clicked() {
                response.click = Some(Activation::Enter);
            } else if own.secondary_clicked() {
                response.click = Some(Activation::Clear);
            }
            let is_selected = self.selected_button == Some(index);
            draw_button(
                pen,
                with_height(cell, BUTTON_HEIGHT),
                &button.name,
                &button.face,
                is_selected,
            );
        }
        if !self.row.buttons.is_empty() {
            room.max.x -= BUTTON_GAP;
        }
    }
}

/// About the same middle.
fn with_height(place: Rect, height: f32) -> Rect {
    place.shrunk(vec2(0.0, (place.size().y - height) / 2.0))
}

fn draw_button(pen: &Pen, place: Rect, name: &str, face: &Face, is_selected: bool) {
    let plain_ink = if is_selected { INK } else { UNSELECTED_INK };
    let (text, colour) = match face {
        Face::Name => (name, plain_ink),
        Face::Prompt(prompt) => (prompt.as_str(), ink(FRIENDLY)),
        Face::Key(None) => ("+", MUTED.gamma_multiply(0.6)),
        Face::Key(Some(cap)) => {
            pen.fill(place, 6.0, tint_of(cap).unwrap_or(FAINT.gamma_multiply(0.6)));
            (cap.label.as_str(), INK)
        }
    };
    if is_selected {
        draw_highlight(pen, place, 6.0);
    } else {
        pen.outline(place, 6.0, 1.0, FAINT);
    }
    // A sign such as a comma is only a speck at the size of a word.
    let style = if text.chars().count() == 1 {
        Type::COUNT.scaled(0.85)
    } else {
        Type::SMALL
    };
    fitted_text(
        pen,
        place.size().x - 8.0,
        place.centre(),
        Align2::CENTER_CENTER,
        style,
        colour,
        text,
    );
}

fn tint_of(cap: &KeyCap) -> Option<Color32> {
    let colour = if cap.is_held { FRIENDLY } else { DANGER };
    (cap.is_held || cap.clashes).then(|| ink(blend(colour, [0; 3], 0.5)))
}

fn draw_progress(pen: &Pen, mut place: Rect, share: f32) {
    let right = vec2(place.max.x, place.centre().y);
    pen.text(right, Align2::RIGHT_CENTER, Type::DETAIL, INK, &percent(share));
    place.max.x -= 48.0;
    draw_progress_bar(pen, with_height(place, 6.0), share);
}

/// The right end of one of `count` columns, of which the last ends at `right`.
fn column_end(right: Vec2, pitch: f32, index: usize, count: usize) -> Vec2 {
    right - vec2(pitch * (count - 1 - index) as f32, 0.0)
}

/// Each of these three returns where it begins.
fn draw_column_titles(pen: &Pen, right: Vec2, titles: &[String]) -> f32 {
    for (index, title) in titles.iter().enumerate() {
        let at = column_end(right, COLUMN_WIDTH, index, titles.len()) + vec2(0.0, 5.0);
        let colour = ink(PLAYERS[index % 2]);
        pen.text_within(
            COLUMN_WIDTH - 10.0,
            at,
            Align2::RIGHT_CENTER,
            Type::SMALL,
            colour,
            title,
        );
    }
    right.x - COLUMN_WIDTH * titles.len() as f32
}

fn draw_button_titles(pen: &Pen, right: Vec2, titles: &[String]) -> f32 {
    let to_middle = vec2((BUTTON_GAP - KEY_BUTTON_PITCH) / 2.0, 5.0);
    for (index, title) in titles.iter().enumerate() {
        let at = column_end(right, KEY_BUTTON_PITCH, index, titles.len()) + to_middle;
        pen.label(at, Align2::CENTER_CENTER, title);
    }
    right.x - KEY_BUTTON_PITCH * titles.len() as f32
}

fn draw_key_columns(pen: &Pen, right: Vec2, columns: &[Vec<KeyCap>]) -> f32 {
    let mut left = right.x;
    for (index, caps) in columns.iter().enumerate() {
        let mut end = column_end(right, COLUMN_WIDTH, index, columns.len());
        for cap in caps.iter().rev() {
            let size = vec2(pen.key_cap_width(&cap.label), 20.0);
            let place = Rect::new(end - size * vec2(1.0, 0.5), size);
            if let Some(tint) = tint_of(cap) {
                pen.fill(place, 4.0, tint);
            }
            pen.key_cap(place.centre(), &cap.label);
            end.x -= size.x + 5.0;
        }
        left = left.min(end.x);
    }
    left
}
