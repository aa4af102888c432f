//! A menu as data, and how it is drawn. Drawing returns where each part went, for the mouse.

use egui::{Align2, Color32};
use glam::{Vec2, vec2};

use super::Pen;
use super::theme::{FAINT, INK, MUTED, Type, ink};
use crate::client::scene::Rect;
use crate::client::scene::palette::{DANGER, FRIENDLY, PLAYERS, blend};

const ROW_HEIGHT: f32 = 32.0;
const TITLE_ROW_HEIGHT: f32 = 42.0;
const PADDING: f32 = 26.0;
const HEAD: f32 = 72.0;
const FOOT: f32 = 66.0;
const VALUE_WIDTH: f32 = 210.0;

/// A drawn key in a row.
#[derive(Clone, Debug)]
pub struct Cap {
    pub label: String,
    pub clashes: bool,
    pub held: bool,
}

#[derive(Clone, Debug, Default)]
pub enum Value {
    #[default]
    None,
    Text(String),
    /// One of several, with an arrow on each side.
    Choice(String),
    /// Being typed, or waited for.
    Entry(String),
    /// One list of caps for each column.
    Caps(Vec<Vec<Cap>>),
    /// The row is a heading, with these over its columns, and cannot be chosen.
    Heading(Vec<String>),
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub label: String,
    pub value: Value,
}

/// The part of a row that the mouse can be on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub area: Rect,
    pub row: usize,
    /// -1 or 1 on an arrow, and 0 elsewhere.
    pub step: i32,
}

pub struct Menu<'a> {
    pub title: &'a str,
    pub rows: &'a [Row],
    pub selected: usize,
    /// A line under the rows, and whether it is a warning.
    pub note: (&'a str, bool),
    pub hints: &'a [(&'a str, &'a str)],
}

impl Menu<'_> {
    /// A card in the middle of the picture. `first` is the first row in view, which if it `scrolls` moves to keep
    /// the selection there.
    pub fn draw(&self, pen: &Pen, width: f32, first: &mut usize, scrolls: bool) -> Vec<Hit> {
        let shown = (((pen.size.y - 24.0 - HEAD - FOOT) / ROW_HEIGHT) as usize)
            .clamp(1, 17)
            .min(self.rows.len());
        if scrolls {
            // A row to spare at each end shows that there is more, and keeps a heading in view.
            *first = (*first)
                .min(self.selected.saturating_sub(1))
                .max((self.selected + 2).saturating_sub(shown));
        }
        *first = (*first).min(self.rows.len() - shown);
        let size = vec2(width.min(pen.size.x - 16.0), HEAD + FOOT + ROW_HEIGHT * shown as f32);
        let card = Rect::new((pen.size - size) / 2.0, size);
        pen.card(card, accent());
        pen.text(
            card.min + vec2(PADDING, HEAD / 2.0 + 2.0),
            Align2::LEFT_CENTER,
            Type::HEADLINE,
            INK,
            self.title,
        );
        let list = Rect::new(
            card.min + vec2(PADDING / 2.0, HEAD),
            vec2(size.x - PADDING, ROW_HEIGHT * shown as f32),
        );
        if shown < self.rows.len() {
            let share = |row: usize| list.min.y + list.size().y * row as f32 / self.rows.len() as f32;
            pen.fill(
                Rect {
                    min: vec2(card.max.x - 8.0, share(*first)),
                    max: vec2(card.max.x - 5.0, share(*first + shown).max(share(*first) + 8.0)),
                },
                1.5,
                MUTED,
            );
        }
        let colour = if self.note.1 {
            ink(blend(DANGER, [255; 3], 0.25))
        } else {
            MUTED
        };
        pen.text_within(
            size.x - 30.0,
            vec2(card.centre().x, card.max.y - 47.0),
            Align2::CENTER_CENTER,
            Type::SMALL,
            colour,
            self.note.0,
        );
        pen.hints(vec2(card.centre().x, card.max.y - 22.0), self.hints);
        let place = |index: usize| {
            Rect::new(
                list.min + vec2(0.0, ROW_HEIGHT * (index - *first) as f32),
                vec2(list.size().x, ROW_HEIGHT),
            )
        };
        (*first..*first + shown)
            .flat_map(|index| self.row(pen, index, place(index), Type::BODY))
            .collect()
    }

    /// The game's name over bare rows, on the left of a landscape picture and at the foot of a tall one.
    pub fn draw_as_title(&self, pen: &Pen) -> Vec<Hit> {
        let size = vec2(440.0, 150.0 + TITLE_ROW_HEIGHT * self.rows.len() as f32);
        let corner = match pen.size.x < 0.95 * pen.size.y {
            true => vec2((pen.size.x - size.x) / 2.0, pen.size.y - size.y - 70.0),
            false => vec2(
                (0.24 * pen.size.x - size.x / 2.0).max(24.0),
                (pen.size.y - size.y) / 2.0 - 16.0,
            ),
        };
        let first_half = pen.text(
            corner + vec2(10.0, 0.0),
            Align2::LEFT_TOP,
            Type::LOGO,
            ink(PLAYERS[0]),
            "TWIN",
        );
        pen.text(
            vec2(first_half.max.x + 2.0, corner.y),
            Align2::LEFT_TOP,
            Type::LOGO,
            ink(PLAYERS[1]),
            "WELL",
        );
        pen.label(
            corner + vec2(14.0, 94.0),
            Align2::LEFT_TOP,
            "Two wells · three dimensions",
        );
        pen.hints(vec2(corner.x + size.x / 2.0, corner.y + size.y + 30.0), self.hints);
        let place = |index: usize| {
            Rect::new(
                corner + vec2(0.0, 150.0 + TITLE_ROW_HEIGHT * index as f32),
                vec2(size.x, TITLE_ROW_HEIGHT),
            )
        };
        (0..self.rows.len())
            .flat_map(|index| self.row(pen, index, place(index), Type::NUMBER))
            .collect()
    }

    /// Rows of buttons side by side, as under a result.
    pub fn draw_across(&self, pen: &Pen, area: Rect) -> Vec<Hit> {
        let width = area.size().x / self.rows.len() as f32;
        let button = |(row, Row { label, .. }): (usize, &Row)| {
            let area = Rect::new(
                area.min + vec2(width * row as f32 + 4.0, 0.0),
                vec2(width - 8.0, area.size().y),
            );
            if row == self.selected {
                highlight(pen, area)
            } else {
                pen.outline(area, 8.0, 1.0, FAINT)
            }
            pen.text_within(
                width - 16.0,
                area.centre(),
                Align2::CENTER_CENTER,
                Type::BODY,
                if row == self.selected { INK } else { MUTED },
                label,
            );
            Hit { area, row, step: 0 }
        };
        self.rows.iter().enumerate().map(button).collect()
    }

    fn row(&self, pen: &Pen, row: usize, area: Rect, style: Type) -> Vec<Hit> {
        let (Row { label, value }, chosen) = (&self.rows[row], row == self.selected);
        let (left, right) = (
            vec2(area.min.x + PADDING / 2.0, area.centre().y),
            vec2(area.max.x - PADDING / 2.0, area.centre().y),
        );
        let column = |index: usize, count: usize| right - vec2(150.0 * (count - 1 - index) as f32, 0.0);
        if let Value::Heading(columns) = value {
            pen.text(
                left + vec2(0.0, 5.0),
                Align2::LEFT_CENTER,
                Type::LABEL,
                accent(),
                &label.to_uppercase(),
            );
            for (index, heading) in columns.iter().enumerate() {
                pen.text_within(
                    140.0,
                    column(index, columns.len()) + vec2(0.0, 5.0),
                    Align2::RIGHT_CENTER,
                    Type::SMALL,
                    ink(PLAYERS[index % 2]),
                    heading,
                );
            }
            return Vec::new();
        }
        if chosen {
            highlight(pen, area);
        }
        let colour = if chosen { INK } else { ink([192, 200, 228]) };
        let label = pen.text_within(area.size().x * 0.6, left, Align2::LEFT_CENTER, style, colour, label);
        let (room, mut hits) = (right.x - label.max.x - 16.0, Vec::new());
        match value {
            Value::Text(text) => _ = pen.text_within(room, right, Align2::RIGHT_CENTER, Type::DETAIL, MUTED, text),
            Value::Entry(text) => {
                _ = pen.text_within(room, right, Align2::RIGHT_CENTER, Type::BODY, ink(FRIENDLY), text)
            }
            Value::Choice(text) => {
                let middle = right - vec2(VALUE_WIDTH / 2.0, 0.0);
                pen.text_within(
                    VALUE_WIDTH - 40.0,
                    middle,
                    Align2::CENTER_CENTER,
                    Type::BODY,
                    colour,
                    text,
                );
                for step in [-1, 1] {
                    let (sign, tip) = (step as f32, middle + vec2(step as f32 * (VALUE_WIDTH / 2.0 - 5.0), 0.0));
                    pen.line(
                        [tip + vec2(-5.0 * sign, -5.0), tip, tip + vec2(-5.0 * sign, 5.0)],
                        1.8,
                        if chosen { accent() } else { FAINT },
                    );
                    hits.push(Hit {
                        area: Rect::new(tip - vec2(20.0, ROW_HEIGHT / 2.0), vec2(40.0, ROW_HEIGHT)),
                        row,
                        step,
                    });
                }
            }
            Value::Caps(columns) => columns
                .iter()
                .enumerate()
                .for_each(|(index, list)| caps(pen, column(index, columns.len()), list)),
            Value::None | Value::Heading(_) => {}
        }
        hits.push(Hit { area, row, step: 0 });
        hits
    }
}

fn accent() -> Color32 {
    ink(PLAYERS[0])
}

fn highlight(pen: &Pen, area: Rect) {
    let area = Rect {
        min: area.min + vec2(0.0, 1.5),
        max: area.max - vec2(0.0, 1.5),
    };
    pen.fill(area, 8.0, accent().gamma_multiply(0.16));
    pen.outline(area, 8.0, 1.2, accent().gamma_multiply(0.75));
}

fn caps(pen: &Pen, mut right: Vec2, caps: &[Cap]) {
    for cap in caps.iter().rev() {
        let size = vec2(pen.key_cap_width(&cap.label), 20.0);
        let area = Rect::new(right - size * vec2(1.0, 0.5), size);
        if cap.held || cap.clashes {
            pen.fill(
                area,
                4.0,
                ink(blend(if cap.held { FRIENDLY } else { DANGER }, [0; 3], 0.4)),
            );
        }
        pen.key_cap(area.centre(), &cap.label);
        right.x -= size.x + 5.0;
    }
}
