//! The panel's parts, set one under another.

use egui::{Align2, Color32};
use glam::{Vec2, vec2};

use super::controls::Control;
use crate::client::hud::Pen;
use crate::client::hud::theme::{FAINT, INK, MUTED, Type, ink};
use crate::client::scene::Rect;
use crate::client::scene::palette::{Colour, PLAYERS};

const ROW: f32 = 17.0;
const CHIP: f32 = 22.0;
const GAP: f32 = 4.0;
const LABEL_WIDTH: f32 = 84.0;

pub(super) struct Sheet<'a> {
    pub pen: &'a Pen,
    /// The room that is still free.
    pub room: Rect,
    pub hits: Vec<(Rect, Control)>,
}

impl Sheet<'_> {
    pub fn take(&mut self, height: f32) -> Rect {
        self.room.min.y += height;
        Rect::new(self.room.min - vec2(0.0, height), vec2(self.room.size().x, height))
    }

    pub fn heading(&mut self, text: &str) {
        self.heading_over(text, &[]);
    }

    pub fn heading_over(&mut self, text: &str, columns: &[&str]) {
        let line = self.take(27.0);
        let line = Rect {
            min: line.min + vec2(0.0, 7.0),
            ..line
        };
        self.pen
            .label(vec2(line.min.x, line.centre().y), Align2::LEFT_CENTER, text);
        for (index, column) in columns.iter().enumerate() {
            self.pen
                .label(cell(line, index, columns.len()), Align2::RIGHT_CENTER, column);
        }
    }

    pub fn row(&mut self, label: &str, values: &[String], colour: Color32) {
        let line = self.take(ROW);
        self.pen.text(
            vec2(line.min.x, line.centre().y),
            Align2::LEFT_CENTER,
            Type::SMALL,
            MUTED,
            label,
        );
        for (index, value) in values.iter().enumerate() {
            self.pen.text(
                cell(line, index, values.len()),
                Align2::RIGHT_CENTER,
                Type::SMALL,
                colour,
                value,
            );
        }
    }

    pub fn note(&mut self, text: &str) {
        let words = self.pen.wrapped(
            self.room.size().x,
            self.room.min + vec2(0.0, GAP),
            Type::SMALL,
            MUTED,
            text,
        );
        self.take(words.size().y + GAP);
    }

    /// Buttons that flow like words. Each has its label, and whether it is lit.
    pub fn chips(&mut self, colour: Colour, chips: impl IntoIterator<Item = (String, bool, Control)>) {
        let mut at = self.take(CHIP + GAP).min;
        for (label, is_lit, control) in chips {
            let size = vec2(self.pen.width_of(Type::SMALL, &label) + 14.0, CHIP);
            if at.x + size.x > self.room.max.x {
                at = self.take(CHIP + GAP).min;
            }
            let area = Rect::new(at, size);
            self.pen.fill(
                area,
                6.0,
                if is_lit {
                    ink(colour).gamma_multiply(0.22)
                } else {
                    Color32::TRANSPARENT
                },
            );
            self.pen
                .outline(area, 6.0, 1.0, if is_lit { ink(colour) } else { FAINT });
            self.pen.text(
                area.centre(),
                Align2::CENTER_CENTER,
                Type::SMALL,
                if is_lit { INK } else { MUTED },
                &label,
            );
            self.hits.push((area, control));
            at.x += size.x + GAP;
        }
    }

    pub fn slider(&mut self, label: &str, value: &str, share: f32, control: Control) {
        let line = self.take(CHIP);
        let (track, y) = (
            Rect {
                min: line.min + vec2(LABEL_WIDTH + 10.0, 0.0),
                max: line.max - vec2(60.0, 0.0),
            },
            line.centre().y,
        );
        let knob = vec2(track.min.x + share * track.size().x, y);
        self.pen
            .text(vec2(line.min.x, y), Align2::LEFT_CENTER, Type::SMALL, MUTED, label);
        self.pen.line([vec2(track.min.x, y), vec2(track.max.x, y)], 3.0, FAINT);
        self.pen.line([vec2(track.min.x, y), knob], 3.0, ink(PLAYERS[0]));
        self.pen.dot(knob, 6.0, INK);
        self.pen
            .text(vec2(line.max.x, y), Align2::RIGHT_CENTER, Type::SMALL, INK, value);
        self.hits.push((track, control));
    }
}

/// The right end of one of a line's columns.
fn cell(line: Rect, index: usize, count: usize) -> Vec2 {
    vec2(
        line.max.x - (line.size().x - LABEL_WIDTH) * (count - 1 - index) as f32 / count as f32,
        line.centre().y,
    )
}
