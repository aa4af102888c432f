//! A player's keys, at the foot of their panel. Only those that do something under these rules are listed.

use egui::Align2;
use glam::vec2;
use twinwell_game::input::Control::{self, *};
use twinwell_game::input::Prompts;
use twinwell_game::tr;
use twinwell_rules::{Action, Match, Mode};

use super::Pen;
use super::theme::{MUTED, Type, ink};
use super::turn_arrows::TURNS;
use crate::client::scene::{PADDING, Rect};

const ROW_HEIGHT: f32 = 21.0;
/// Rather than lie closer than this, the last rows are left out.
const LEAST_ROW_HEIGHT: f32 = 19.0;
const KEY_GAP: f32 = 1.5;
/// A row's later keys are left out rather than leave its name less room than this.
const LEAST_NAME_WIDTH: f32 = 30.0;

/// The id of a name, and the controls whose keys follow it.
type Row = (&'static str, &'static [Control]);

/// At the bottom of `rect`.
pub fn draw(pen: &Pen, mut rect: Rect, keys: Prompts, round: &Match, has_hints: bool) {
    let mut rows = rows(round, has_hints);
    rows.retain(|(_, controls)| controls.iter().any(|&control| keys.label(control).is_some()));
    let free_height = rect.size().y - PADDING;
    rows.truncate((free_height / LEAST_ROW_HEIGHT) as usize);
    let row_height = ROW_HEIGHT.min(free_height / rows.len() as f32);
    let plate = rect.cut_bottom(row_height * rows.len() as f32 + PADDING);
    pen.plate(plate);
    let mut inside = plate.shrunk(vec2(PADDING - 1.0, PADDING / 2.0));
    for row in rows {
        draw_row(pen, inside.cut_top(row_height), row, keys, round.rules().is_flat());
    }
}

/// The name on the left, and the keys on the right.
fn draw_row(pen: &Pen, line: Rect, (name, controls): Row, keys: Prompts, is_flat: bool) {
    // A turn has the colour of its arrow on the piece.
    let arrow = TURNS.iter().find(|(turn, _)| *turn == controls[0] && !is_flat);
    let colour = arrow.map_or(MUTED, |&(_, colour)| ink(colour));
    let mut labels: Vec<String> = controls.iter().filter_map(|&control| keys.label(control)).collect();
    let width_of = |labels: &[String]| {
        labels
            .iter()
            .map(|label| pen.key_cap_width(label) + KEY_GAP)
            .sum::<f32>()
    };
    while labels.len() > 1 && width_of(&labels) > line.size().x - LEAST_NAME_WIDTH {
        labels.pop();
    }

    let y = line.centre().y;
    let mut x = line.max.x + KEY_GAP - width_of(&labels);
    let room = x - line.min.x - 2.0;
    pen.text_fitted(
        room,
        vec2(line.min.x, y),
        Align2::LEFT_CENTER,
        Type::CAPTION,
        colour,
        &tr!(name),
    );
    for (index, label) in labels.iter().enumerate() {
        let width = pen.key_cap_width(label);
        let centre = vec2(x + width / 2.0, y);
        if arrow.is_some() && index == 0 {
            pen.tinted_key_cap(centre, label, colour);
        } else {
            pen.key_cap(centre, label);
        }
        x += width + KEY_GAP;
    }
}

fn rows(round: &Match, has_hints: bool) -> Vec<Row> {
    let rules = round.rules();
    let mut rows: Vec<Row> = Vec::new();
    if rules.is_flat() {
        rows.push(("act-move", &[Left, Right]));
        rows.push(("act-turn", &[Cw]));
        if rules.turn_for(Action::Cw) != rules.turn_for(Action::Ccw) {
            rows.push(("act-turn-back", &[Ccw]));
        }
    } else {
        rows.push(("act-move", &[Away, Left, Toward, Right]));
    }
    if rules.turn_for(Action::Flip).is_some() {
        rows.push(("act-flip", &[Flip]));
    }
    if !rules.is_flat() {
        rows.push(("act-spin-flat", &[Spin, SpinBack]));
        rows.push(("act-tip-away", &[Tip, TipBack]));
        rows.push(("act-roll-right", &[Cw, Ccw]));
    }

    if !rules.is_flat() && has_hints {
        rows.push(("control-best-fit", &[BestFit]));
    }
    rows.push(("control-soft-drop", &[SoftDrop]));
    rows.push(("control-hard-drop", &[HardDrop]));
    if rules.has_hold() {
        rows.push(("control-hold", &[Hold]));
    }
    if round.mode() == Mode::Items {
        rows.push(("control-item", &[Item]));
    }

    if !rules.is_flat() {
        rows.push(("act-x-ray", &[XRay]));
        rows.push(("control-top-view", &[TopView]));
        rows.push(("act-orbit", &[OrbitLeft, OrbitRight]));
    }
    if has_hints {
        rows.push(("act-hints", &[Hint]));
    }
    rows.push(("act-drop-one", &[RowDrop]));
    rows
}
