//! One row of a menu, as an egui widget in the game's own look.

use egui::accesskit::Role;
use egui::text::LayoutJob;
use egui::{Align2, Color32, Id, Sense, TextEdit, Ui, WidgetInfo};
use glam::{Vec2, vec2};

use super::{Activation, KeyCap, Row, Value};
use crate::client::hud::theme::{FAINT, INK, MUTED, Type, ink};
use crate::client::hud::{Pen, to_egui};
use crate::client::scene::Rect;
use crate::client::scene::palette::{DANGER, FRIENDLY, PLAYERS, blend};

/// The room between a row's edge and its words.
const INSET: f32 = 13.0;
const CHOICE_WIDTH: f32 = 210.0;
const COLUMN_WIDTH: f32 = 150.0;
const UNSELECTED_INK: Color32 = Color32::from_rgb(192, 200, 228);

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
    /// The text of its field, while that has the keyboard.
    pub typed: Option<&'a mut String>,
}

#[derive(Default)]
pub struct RowResponse {
    pub is_hovered: bool,
    pub click: Option<Activation>,
    pub has_pointer_in_field: bool,
}

pub fn accent() -> Color32 {
    ink(PLAYERS[0])
}

impl<A> RowWidget<'_, A> {
    pub fn show(mut self, ui: &mut Ui, id: Id) -> RowResponse {
        let pen = Pen::new(ui, self.place.size());
        if let Value::Heading(columns) = &self.row.value {
            self.draw_heading(&pen, columns);
            return RowResponse::default();
        }

        let whole = ui.interact(to_egui(self.place), id, Sense::CLICK);
        whole.widget_info(|| WidgetInfo {
            current_text_value: Some(self.row.value.in_words()),
            ..WidgetInfo::selected(Role::Button, true, self.is_selected, &self.row.label)
        });
        let mut response = RowResponse {
            is_hovered: whole.contains_pointer(),
            ..RowResponse::default()
        };
        if whole.clicked() {
            response.click = Some(Activation::Enter);
        }
        if self.is_selected {
            draw_highlight(&pen, self.place);
        }
        if self.style == RowStyle::Button {
            self.draw_as_button(&pen);
            return response;
        }

        let size = if self.style == RowStyle::Title {
            Type::NUMBER
        } else {
            Type::BODY
        };
        let longest_label = self.place.size().x * 0.6;
        let label = pen.text_within(
            longest_label,
            self.left(),
            Align2::LEFT_CENTER,
            size,
            self.ink(),
            &self.row.label,
        );
        let room = self.right().x - label.max.x - 16.0;
        match (&self.row.value, self.typed.take()) {
            (Value::Field { longest, .. }, Some(typed)) => {
                response.has_pointer_in_field = self.show_field(ui, id.with("field"), room, typed, *longest);
            }
            (Value::Field { text, hint, .. }, None) => {
                let shown = if text.is_empty() { hint } else { text.as_str() };
                pen.text_within(room, self.right(), Align2::RIGHT_CENTER, Type::DETAIL, MUTED, shown);
            }
            (Value::Text(text), _) => {
                pen.text_within(room, self.right(), Align2::RIGHT_CENTER, Type::DETAIL, MUTED, text);
            }
            (Value::Highlight(text), _) => {
                pen.text_within(
                    room,
                    self.right(),
                    Align2::RIGHT_CENTER,
                    Type::BODY,
                    ink(FRIENDLY),
                    text,
                );
            }
            (Value::Choice(text), _) => {
                if let Some(step) = self.show_choice(ui, id, &pen, text) {
                    response.click = Some(Activation::Step(step));
                }
            }
            (Value::KeyCaps(columns), _) => {
                for (index, caps) in columns.iter().enumerate() {
                    draw_key_caps(&pen, self.column(index, columns.len()), caps);
                }
            }
            (Value::None | Value::Heading(_), _) => {}
        }
        response
    }

    fn left(&self) -> Vec2 {
        vec2(self.place.min.x + INSET, self.place.centre().y)
    }

    fn right(&self) -> Vec2 {
        vec2(self.place.max.x - INSET, self.place.centre().y)
    }

    /// The right end of one of `count` columns.
    fn column(&self, index: usize, count: usize) -> Vec2 {
        self.right() - vec2(COLUMN_WIDTH * (count - 1 - index) as f32, 0.0)
    }

    fn ink(&self) -> Color32 {
        if self.is_selected { INK } else { UNSELECTED_INK }
    }

    fn draw_heading(&self, pen: &Pen, columns: &[String]) {
        let lower = vec2(0.0, 5.0);
        pen.text(
            self.left() + lower,
            Align2::LEFT_CENTER,
            Type::LABEL,
            accent(),
            &self.row.label.to_uppercase(),
        );
        for (index, heading) in columns.iter().enumerate() {
            let at = self.column(index, columns.len()) + lower;
            pen.text_within(
                COLUMN_WIDTH - 10.0,
                at,
                Align2::RIGHT_CENTER,
                Type::SMALL,
                ink(PLAYERS[index % 2]),
                heading,
            );
        }
    }

    fn draw_as_button(&self, pen: &Pen) {
        if !self.is_selected {
            pen.outline(self.place, 8.0, 1.0, FAINT);
        }
        let colour = if self.is_selected { INK } else { MUTED };
        let room = self.place.size().x - 8.0;
        pen.text_within(
            room,
            self.place.centre(),
            Align2::CENTER_CENTER,
            Type::BODY,
            colour,
            &self.row.label,
        );
    }

    /// Returns the step of an arrow that has been clicked.
    fn show_choice(&self, ui: &Ui, id: Id, pen: &Pen, text: &str) -> Option<i32> {
        let middle = self.right() - vec2(CHOICE_WIDTH / 2.0, 0.0);
        pen.text_within(
            CHOICE_WIDTH - 40.0,
            middle,
            Align2::CENTER_CENTER,
            Type::BODY,
            self.ink(),
            text,
        );
        let mut clicked = None;
        for (step, name) in [(-1, "previous"), (1, "next")] {
            let sign = step as f32;
            let tip = middle + vec2(sign * (CHOICE_WIDTH / 2.0 - 5.0), 0.0);
            let colour = if self.is_selected { accent() } else { FAINT };
            pen.line(
                [tip + vec2(-5.0 * sign, -5.0), tip, tip + vec2(-5.0 * sign, 5.0)],
                1.8,
                colour,
            );

            let size = vec2(40.0, self.place.size().y);
            let arrow = ui.interact(to_egui(Rect::new(tip - size / 2.0, size)), id.with(name), Sense::CLICK);
            arrow.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{}: {name}", self.row.label)));
            if arrow.clicked() {
                clicked = Some(step);
            }
        }
        clicked
    }

    /// Returns whether the pointer is on the field.
    fn show_field(&self, ui: &mut Ui, id: Id, room: f32, typed: &mut String, longest: usize) -> bool {
        let place = Rect {
            min: vec2(self.right().x - room.max(1.0), self.place.min.y),
            max: vec2(self.right().x, self.place.max.y),
        };
        let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, _wrap_width: f32| {
            ui.painter().layout_job(LayoutJob::single_section(
                text.as_str().into(),
                Type::BODY.format(ink(FRIENDLY)),
            ))
        };
        // The menu says when the field has the keyboard, so that a pad can open and close it too.
        ui.memory_mut(|memory| memory.request_focus(id));
        let keeps_every_key = egui::EventFilter {
            tab: true,
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: true,
        };
        let field = TextEdit::singleline(typed)
            .id(id)
            .char_limit(longest)
            .event_filter(keeps_every_key)
            .return_key(None)
            .frame(egui::Frame::NONE)
            .font(Type::BODY.format(INK).font_id)
            .layouter(&mut layouter)
            .align(Align2::RIGHT_CENTER);
        let response = ui.place(to_egui(place), field);
        typed.retain(|letter| !letter.is_control());
        response.contains_pointer()
    }
}

fn draw_highlight(pen: &Pen, place: Rect) {
    let place = Rect {
        min: place.min + vec2(0.0, 1.5),
        max: place.max - vec2(0.0, 1.5),
    };
    pen.fill(place, 8.0, accent().gamma_multiply(0.16));
    pen.outline(place, 8.0, 1.2, accent().gamma_multiply(0.75));
}

/// From `right` leftward.
fn draw_key_caps(pen: &Pen, mut right: Vec2, caps: &[KeyCap]) {
    for cap in caps.iter().rev() {
        let size = vec2(pen.key_cap_width(&cap.label), 20.0);
        let place = Rect::new(right - size * vec2(1.0, 0.5), size);
        if cap.is_held || cap.clashes {
            let colour = if cap.is_held { FRIENDLY } else { DANGER };
            pen.fill(place, 4.0, ink(blend(colour, [0; 3], 0.4)));
        }
        pen.key_cap(place.centre(), &cap.label);
        right.x -= size.x + 5.0;
    }
}
