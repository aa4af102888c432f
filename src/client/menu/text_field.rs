//! A row's text field. egui does the editing, and the menu says when the field has the keyboard.

use egui::text::LayoutJob;
use egui::text_edit::TextEditState;
use egui::{Align2, Color32, Id, TextEdit, Ui};
use glam::vec2;

use super::Field;
use super::style::{UNSELECTED_INK, accent, warning_ink};
use crate::client::hud::theme::{FAINT, INK, MUTED, Type};
use crate::client::hud::{Pen, to_egui};
use crate::client::scene::Rect;

const PADDING: f32 = 8.0;

#[derive(Default)]
pub struct FieldResponse {
    pub has_pointer: bool,
    /// Whether the mouse has gone down in it, and so has placed its caret.
    pub is_pressed: bool,
}

/// `typed` is its text while it has the keyboard. It is a widget at other times too, so that the first click counts.
pub fn show(ui: &mut Ui, pen: &Pen, id: Id, place: Rect, field: &Field, typed: Option<&mut String>) -> FieldResponse {
    let is_open = typed.is_some();
    let mut saved = field.text.clone();
    let text = typed.unwrap_or(&mut saved);
    let inner = place.shrunk(vec2(PADDING, 0.0));
    draw_box(pen, place, field.is_wrong && *text == field.text, is_open);
    if text.is_empty() {
        let at = vec2(inner.min.x, inner.centre().y);
        let colour = if field.hint_is_value && !is_open {
            UNSELECTED_INK
        } else {
            MUTED.gamma_multiply(0.6)
        };
        pen.text_within(
            inner.size().x,
            at,
            Align2::LEFT_CENTER,
            Type::DETAIL,
            colour,
            &field.hint,
        );
    }

    let format = Type::DETAIL.format(if is_open { INK } else { UNSELECTED_INK });
    let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, _wrap_width: f32| {
        let job = LayoutJob::single_section(text.as_str().into(), format.clone());
        ui.painter().layout_job(job)
    };
    if is_open {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let keeps_every_key = egui::EventFilter {
        tab: true,
        horizontal_arrows: true,
        vertical_arrows: true,
        escape: true,
    };
    let edit = TextEdit::singleline(text)
        .id(id)
        .char_limit(field.longest)
        .event_filter(keeps_every_key)
        .return_key(None)
        .frame(egui::Frame::NONE)
        .font(format.font_id.clone())
        .layouter(&mut layouter)
        .desired_width(inner.size().x)
        .align(Align2::LEFT_CENTER);
    let response = ui.place(to_egui(inner), edit);
    text.retain(|letter| !letter.is_control());

    let is_pressed = response.is_pointer_button_down_on() || response.clicked();
    if !is_open && !is_pressed {
        // So a key opens it with the caret at its end.
        response.surrender_focus();
        ui.data_mut(|data| data.remove::<TextEditState>(id));
    }
    FieldResponse {
        has_pointer: ui.rect_contains_pointer(to_egui(place)),
        is_pressed,
    }
}

fn draw_box(pen: &Pen, place: Rect, is_wrong: bool, is_open: bool) {
    let edge = match (is_wrong, is_open) {
        (true, _) => warning_ink(),
        (false, true) => accent(),
        (false, false) => FAINT,
    };
    pen.fill(place, 6.0, Color32::from_black_alpha(150));
    pen.outline(place, 6.0, 1.0, edge);
}
