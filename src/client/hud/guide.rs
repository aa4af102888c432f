//! What helps a person to place their piece: the column under the mouse, Best fit's choice, and a hint's keys.

use egui::Align2;
use glam::{Vec2, vec2};
use twinwell_game::steering::Steering;
use twinwell_rules::Match;

use super::Pen;
use super::pen::KEY_CAP_HEIGHT;
use super::theme::{CARD, INK, MUTED, Type, ink};
use crate::client::hint_keys::HintStep;
use crate::client::scene::palette::{FRIENDLY, WARNING};
use crate::client::scene::{Layout, Rect, Scene};

const ROUTE_HEIGHT: f32 = 46.0;
const TAG_HEIGHT: f32 = 24.0;
const PADDING: f32 = 10.0;
const GAP: f32 = 12.0;

pub struct Guide<'a> {
    pub steering: &'a Steering,
    /// Empty if the hint is out of reach.
    pub hint: Option<&'a [HintStep]>,
}

impl Guide<'_> {
    pub fn draw(&self, pen: &Pen, layout: &Layout, player: usize, scene: &Scene, round: &Match) {
        if let Some(column) = self.steering.pointed_column() {
            let corners = scene.column_top(layout, player, round.games()[player].well(), column);
            pen.line(corners.into_iter().chain([corners[0]]), 2.0, INK);
        }

        let well = layout.panels[player].well;
        let mut top = vec2(well.centre().x, well.min.y + 0.27 * well.size().y);
        match self.hint {
            Some([]) => top.y = draw_tag(pen, top, "The hint is out of reach", ink(WARNING)),
            Some(steps) => top.y = draw_route(pen, top, steps),
            None => {}
        }
        if let Some((place, count)) = self.steering.fit_rank() {
            // At the well's foot it hides nothing, unless another tag needs that place.
            if !scene.has_x_ray(player) && scene.orbit(player).overhead() <= 0.5 {
                top.y = layout.panels[player].room.max.y - TAG_HEIGHT;
            }
            draw_tag(pen, top, &format!("Best fit at this spot: {place} of {count}"), INK);
        }
    }
}

/// A dark ground, hung from the middle of its top and kept in the picture.
fn draw_ground(pen: &Pen, top: Vec2, size: Vec2) -> Rect {
    let left = (top.x - size.x / 2.0).min(pen.size.x - size.x).max(0.0);
    let ground = Rect::new(vec2(left, top.y), size);
    pen.faded(0.85).fill(ground, 8.0, CARD);
    ground
}

/// Returns the top for whatever comes under it.
fn draw_tag(pen: &Pen, top: Vec2, text: &str, colour: egui::Color32) -> f32 {
    let size = vec2(pen.width_of(Type::SMALL, text) + 2.0 * PADDING, TAG_HEIGHT);
    let ground = draw_ground(pen, top, size);
    pen.text(ground.centre(), Align2::CENTER_CENTER, Type::SMALL, colour, text);
    ground.max.y + 4.0
}

/// The keys in order, each over its word, with the next one lit. Returns the top for whatever comes under it.
fn draw_route(pen: &Pen, top: Vec2, steps: &[HintStep]) -> f32 {
    let count_of = |step: &HintStep| match step.presses {
        1 => String::new(),
        presses => format!(" ×{presses}"),
    };
    let key_width = |step: &HintStep| pen.key_cap_width(&step.label) + pen.width_of(Type::KEY, &count_of(step));
    let step_width = |step: &HintStep| key_width(step).max(pen.width_of(Type::SMALL, step.word));
    let width = steps.iter().map(|step| step_width(step) + GAP).sum::<f32>() - GAP + 2.0 * PADDING;
    let ground = draw_ground(pen, top, vec2(width, ROUTE_HEIGHT));

    let mut left = ground.min.x + PADDING;
    for (index, step) in steps.iter().enumerate() {
        let middle = left + step_width(step) / 2.0;
        let cap_size = vec2(pen.key_cap_width(&step.label), KEY_CAP_HEIGHT);
        let cap = Rect::new(vec2(middle - key_width(step) / 2.0, ground.min.y + 6.0), cap_size);
        pen.key_cap(cap.centre(), &step.label);
        let colour = if index == 0 { ink(FRIENDLY) } else { MUTED };
        if index == 0 {
            pen.outline(cap, 4.0, 1.5, colour);
        }
        let after_cap = vec2(cap.max.x, cap.centre().y);
        pen.text(after_cap, Align2::LEFT_CENTER, Type::KEY, INK, &count_of(step));
        let under_cap = vec2(middle, cap.max.y + 2.0);
        pen.text(under_cap, Align2::CENTER_TOP, Type::SMALL, colour, step.word);
        left += step_width(step) + GAP;
    }
    ground.max.y + 4.0
}
