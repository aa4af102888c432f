//! A player's keys, at the foot of their panel. Only those that do something under these rules are listed.

use egui::Align2;
use glam::vec2;
use twinwell_game::input::Control::{self, *};
use twinwell_game::input::Prompts;
use twinwell_rules::{Action, Match, Mode};

use super::Pen;
use super::theme::{MUTED, Type, ink};
use super::turn_arrows::TURNS;
use crate::client::scene::Rect;

const ROW_HEIGHT: f32 = 21.0;
/// Rather than lie closer than this, the last rows are left out.
const LEAST_ROW_HEIGHT: f32 = 19.0;
/// The room for a row's name, before its keys.
const NAME_WIDTH: f32 = 78.0;
const KEY_GAP: f32 = 2.5;

/// A name, and the controls whose keys follow it.
type Row = (&'static str, &'static [Control]);

/// At the bottom of `rect`.
pub fn draw(pen: &Pen, rect: Rect, keys: Prompts, round: &Match, has_hints: bool) {
    let mut rows = rows(round, has_hints);
    rows.retain(|(_, controls)| controls.iter().any(|&control| keys.label(control).is_some()));
    rows.truncate((rect.size().y / LEAST_ROW_HEIGHT) as usize);
    let row_height = ROW_HEIGHT.min(rect.size().y / rows.len() as f32);
    for (from_bottom, &(name, controls)) in rows.iter().rev().enumerate() {
        let y = rect.max.y - row_height * (from_bottom as f32 + 0.5);
        // A turn has the colour of its arrow on the piece.
        let arrow = TURNS
            .iter()
            .find(|(turn, _)| *turn == controls[0] && !round.rules().is_flat());
        let colour = arrow.map_or(MUTED, |&(_, colour)| ink(colour));
        pen.text(vec2(rect.min.x, y), Align2::LEFT_CENTER, Type::SMALL, colour, name);

        let mut x = rect.min.x + NAME_WIDTH;
        for (index, label) in controls.iter().filter_map(|&control| keys.label(control)).enumerate() {
            let width = pen.key_cap_width(&label);
            let centre = vec2(x + width / 2.0, y);
            if arrow.is_some() && index == 0 {
                pen.tinted_key_cap(centre, &label, colour);
            } else {
                pen.key_cap(centre, &label);
            }
            x += width + KEY_GAP;
        }
        let remark = match *controls {
            [XRay] => "keep down",
            [_, back] if arrow.is_some() && keys.label(back).is_some() => "back",
            _ => continue,
        };
        pen.text(vec2(x + 3.0, y), Align2::LEFT_CENTER, Type::TINY, MUTED, remark);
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
        rows.push(("Spin flat", &[Spin, SpinBack]));
        rows.push(("Tip away", &[Tip, TipBack]));
        rows.push(("Roll right", &[Cw, Ccw]));
    }

    if !rules.is_flat() && has_hints {
        rows.push(("Best fit", &[BestFit]));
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
        rows.push(("X-ray", &[XRay]));
        rows.push(("Top view", &[TopView]));
        rows.push(("Orbit", &[OrbitLeft, OrbitRight]));
    }
    if has_hints {
        rows.push(("Hints", &[Hint]));
    }
    rows.push(("Drop one", &[RowDrop]));
    rows
}
