//! The panel's widgets, in the game's type and colours. Each is set under the one before.

use std::ops::RangeInclusive;

use egui::text::LayoutJob;
use egui::{Align2, Button, Color32, Label, Sense, Slider, SliderClamping, Stroke, TextStyle, Ui};
use glam::{Vec2, vec2};

use crate::client::hud::theme::{FAINT, INK, MUTED, Type, ink};
use crate::client::hud::{Pen, from_egui};
use crate::client::scene::Rect;
use crate::client::scene::palette::{Colour, PLAYERS};

const ROW_HEIGHT: f32 = 17.0;
const CHIP_HEIGHT: f32 = 22.0;
const GAP: f32 = 4.0;
const LABEL_WIDTH: f32 = 84.0;

pub fn set_style(ui: &mut Ui) {
    let style = ui.style_mut();
    style.spacing.item_spacing = egui::vec2(GAP, 0.0);
    style.spacing.button_padding = egui::vec2(6.0, 0.0);
    style.spacing.interact_size = egui::vec2(62.0, 18.0);
    style.spacing.slider_width = 176.0;
    style.spacing.slider_rail_height = 3.0;
    style.interaction.selectable_labels = false;
    style
        .text_styles
        .insert(TextStyle::Button, Type::SMALL.format(INK).font_id);
    style.visuals.override_text_color = Some(INK);
    style.visuals.selection.bg_fill = ink(PLAYERS[0]).gamma_multiply(0.7);
    style.visuals.widgets.inactive.bg_fill = Color32::from_rgb(52, 57, 90);
    style.visuals.widgets.inactive.weak_bg_fill = FAINT;
}

/// Takes the next line of the sheet. Returns its place, and a pen to draw there.
pub fn line(ui: &mut Ui, height: f32) -> (Rect, Pen) {
    let (place, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), height), Sense::hover());
    let place = from_egui(place);
    (place, Pen::new(ui, place.size()))
}

pub fn heading(ui: &mut Ui, text: &str) {
    heading_over(ui, text, &[]);
}

pub fn heading_over(ui: &mut Ui, text: &str, columns: &[&str]) {
    ui.add_space(7.0);
    let (place, pen) = line(ui, 20.0);
    pen.label(vec2(place.min.x, place.centre().y), Align2::LEFT_CENTER, text);
    for (index, column) in columns.iter().enumerate() {
        pen.label(cell(place, index, columns.len()), Align2::RIGHT_CENTER, column);
    }
}

pub fn row(ui: &mut Ui, label: &str, values: &[String], colour: Color32) {
    let (place, pen) = line(ui, ROW_HEIGHT);
    pen.text(
        vec2(place.min.x, place.centre().y),
        Align2::LEFT_CENTER,
        Type::SMALL,
        MUTED,
        label,
    );
    for (index, value) in values.iter().enumerate() {
        pen.text(
            cell(place, index, values.len()),
            Align2::RIGHT_CENTER,
            Type::SMALL,
            colour,
            value,
        );
    }
}

pub fn note(ui: &mut Ui, text: &str) {
    ui.add_space(GAP);
    ui.add(Label::new(small(text, MUTED)).wrap());
}

/// Lets the chips that `add` makes flow like words.
pub fn chips(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.y = GAP;
        add(ui);
    });
    ui.add_space(GAP);
}

/// Returns whether it has been clicked.
pub fn chip(ui: &mut Ui, label: &str, is_lit: bool, colour: Colour) -> bool {
    let (text, ground, edge) = if is_lit {
        (INK, ink(colour).gamma_multiply(0.22), ink(colour))
    } else {
        (MUTED, Color32::TRANSPARENT, FAINT)
    };
    let button = Button::new(small(label, text))
        .selected(is_lit)
        .wrap_mode(egui::TextWrapMode::Extend)
        .fill(ground)
        .stroke(Stroke::new(1.0, edge))
        .corner_radius(6.0)
        .min_size(egui::vec2(0.0, CHIP_HEIGHT));
    ui.add(button).clicked()
}

/// A logarithmic slider with a value that can be typed. It shows `usual` until the student has `chosen` another.
pub fn slider(ui: &mut Ui, label: &str, unit: &str, range: RangeInclusive<f32>, usual: f32, chosen: &mut Option<f32>) {
    let mut value = chosen.unwrap_or(usual);
    ui.horizontal(|ui| {
        ui.set_min_height(CHIP_HEIGHT);
        let name = ui.label(small(label, MUTED));
        ui.add_space(LABEL_WIDTH + 10.0 - name.rect.width() - GAP);
        let slider = Slider::new(&mut value, range)
            .logarithmic(true)
            .clamping(SliderClamping::Edits)
            .trailing_fill(true)
            .suffix(unit)
            .custom_formatter(|value, _| {
                if value < 1.0 {
                    format!("{value:.4}")
                } else {
                    format!("{value:.1}")
                }
            });
        if ui.add(slider).labelled_by(name.id).changed() {
            *chosen = Some(value);
        }
    });
}

fn small(text: &str, colour: Color32) -> LayoutJob {
    LayoutJob::single_section(text.into(), Type::SMALL.format(colour))
}

/// The right end of one of a line's columns.
fn cell(line: Rect, index: usize, count: usize) -> Vec2 {
    let column_width = (line.size().x - LABEL_WIDTH) / count as f32;
    vec2(line.max.x - column_width * (count - 1 - index) as f32, line.centre().y)
}
