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

pub fn draw(pen: &Pen, stats: Rect, keys: Prompts, round: &Match, has_hints: bool) {
    for (row, (what, controls)) in rows(round, has_hints).into_iter().rev().enumerate() {
        let y = stats.max.y - ROW_HEIGHT * (row as f32 + 0.5);
        pen.text(vec2(stats.min.x, y), Align2::LEFT_CENTER, Type::SMALL, MUTED, what);
        let mut x = stats.min.x + 72.0;
        for label in controls.iter().filter_map(|&control| keys.label(control)) {
            let width = pen.key_cap_width(&label);
            pen.key_cap(vec2(x + width / 2.0, y), &label);
            x += width + 3.0;
        }
    }
}

fn rows(round: &Match, has_hints: bool) -> Vec<(&'static str, &'static [Control])> {
    let rules = round.rules();
    let (flat, both_ways) = (
        rules.is_flat(),
        rules.turn_for(Action::Cw) != rules.turn_for(Action::Ccw),
    );
    let rows: [(bool, &str, &[Control]); 15] = [
        (
            true,
            "Move",
            if flat {
                &[Left, Right]
            } else {
                &[Away, Left, Toward, Right]
            },
        ),
        (flat, "Turn", &[Cw]),
        (flat && both_ways, "Turn back", &[Ccw]),
        (rules.turn_for(Action::Flip).is_some(), "Flip", &[Flip]),
        (!flat, "Spin", &[Spin, SpinBack]),
        (!flat, "Tip", &[Tip, TipBack]),
        (!flat, "Roll", &[Cw, Ccw]),
        (true, "Soft drop", &[SoftDrop]),
        (true, "Hard drop", &[HardDrop]),
        (rules.has_hold(), "Hold", &[Hold]),
        (round.mode() == Mode::Items, "Use item", &[Item]),
        (flat && has_hints, "Hints", &[Hint]),
        (!flat && !has_hints, "X-ray", &[XRay]),
        (!flat && has_hints, "X-ray, hint", &[XRay, Hint]),
        (!flat, "Orbit, top", &[OrbitLeft, OrbitRight, TopView]),
    ];
    rows.into_iter()
        .filter(|row| row.0)
        .map(|(_, what, controls)| (what, controls))
        .collect()
}
