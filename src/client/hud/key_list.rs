//! A player's keys, at the foot of their panel. Only those that do something under these rules are listed.

use egui::Align2;
use glam::vec2;
use twinwell_game::input::Control::{self, *};
use twinwell_game::input::Prompts;
use twinwell_rules::{Action, Match, Mode};

use super::Pen;
use super::theme::{MUTED, Type};
use crate::client::scene::Rect;

const ROW_HEIGHT: f32 = 21.0;
/// The room for a row's name, before its keys.
const NAME_WIDTH: f32 = 72.0;
const KEY_GAP: f32 = 3.0;

/// A name, and the controls whose keys follow it.
type Row = (&'static str, &'static [Control]);

pub fn draw(pen: &Pen, stats: Rect, keys: Prompts, round: &Match, has_hints: bool) {
    let rows = rows(round, has_hints);
    for (from_bottom, &(name, controls)) in rows.iter().rev().enumerate() {
        let y = stats.max.y - ROW_HEIGHT * (from_bottom as f32 + 0.5);
        pen.text(vec2(stats.min.x, y), Align2::LEFT_CENTER, Type::SMALL, MUTED, name);
        let mut x = stats.min.x + NAME_WIDTH;
        for label in controls.iter().filter_map(|&control| keys.label(control)) {
            let width = pen.key_cap_width(&label);
            pen.key_cap(vec2(x + width / 2.0, y), &label);
            x += width + KEY_GAP;
        }
    }
}

fn rows(round: &Match, has_hints: bool) -> Vec<Row> {
    let rules = round.rules();
    let mut rows: Vec<Row> = Vec::new();
    if rules.is_flat() {
        rows.push(("Move", &[Left, Right]));
        rows.push(("Turn", &[Cw]));
        if rules.turn_for(Action::Cw) != rules.turn_for(Action::Ccw) {
            rows.push(("Turn back", &[Ccw]));
        }
    } else {
        rows.push(("Move", &[Away, Left, Toward, Right]));
    }
    if rules.turn_for(Action::Flip).is_some() {
        rows.push(("Flip", &[Flip]));
    }
    if !rules.is_flat() {
        rows.push(("Spin", &[Spin, SpinBack]));
        rows.push(("Tip", &[Tip, TipBack]));
        rows.push(("Roll", &[Cw, Ccw]));
    }

    rows.push(("Soft drop", &[SoftDrop]));
    rows.push(("Hard drop", &[HardDrop]));
    if rules.has_hold() {
        rows.push(("Hold", &[Hold]));
    }
    if round.mode() == Mode::Items {
        rows.push(("Use item", &[Item]));
    }

    if !rules.is_flat() {
        if has_hints {
            rows.push(("X-ray, hint", &[XRay, Hint]));
        } else {
            rows.push(("X-ray", &[XRay]));
        }
        rows.push(("Orbit, top", &[OrbitLeft, OrbitRight, TopView]));
    } else if has_hints {
        rows.push(("Hints", &[Hint]));
    }
    rows
}
