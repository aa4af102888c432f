//! What helps a person to place their piece: the column under the mouse, and a hint's keys.

use egui::Align2;
use glam::{Vec2, vec2};
use twinwell_game::steering::Steering;
use twinwell_game::tr;
use twinwell_rules::Match;

use super::Pen;
use super::pen::KEY_CAP_HEIGHT;
use super::tag::Tag;
use super::theme::{CARD, INK, MUTED, Type, ink};
use crate::client::hint_keys::HintStep;
use crate::client::scene::palette::{FRIENDLY, WARNING};
use crate::client::scene::{Layout, Rect, Scene};

const ROUTE_HEIGHT: f32 = 46.0;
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

        let panel = &layout.panels[player];
        let top = vec2(panel.well.centre().x, panel.well.min.y + 0.27 * panel.well.size().y);
        match self.hint {
            Some([]) => {
                let tag = Tag::new(tr!("tag-hint-out-of-reach"), ink(WARNING));
                tag.draw(pen, top, panel.room, panel.text_scale);
            }
            Some(steps) => draw_route(pen, top, steps),
            None => {}
        }
    }
}

/// The keys in order, each over its word, with the next one lit. It hangs from `top`, and is kept in the picture.
fn draw_route(pen: &Pen, top: Vec2, steps: &[HintStep]) {
    let count_of = |step: &HintStep| match step.presses {
        1 => String::new(),
        presses => format!(" ×{presses}"),
    };
    let key_width = |step: &HintStep| pen.key_cap_width(&step.label) + pen.width_of(Type::KEY, &count_of(step));
    let step_width = |step: &HintStep| key_width(step).max(pen.width_of(Type::SMALL, &tr!(step.word)));
    let width = steps.iter().map(|step| step_width(step) + GAP).sum::<f32>() - GAP + 2.0 * PADDING;
    let corner = top.with_x((top.x - width / 2.0).min(pen.size.x - width).max(0.0));
    let ground = Rect::new(corner, vec2(width, ROUTE_HEIGHT));
    pen.faded(0.85).fill(ground, 8.0, CARD);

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
        pen.text(under_cap, Align2::CENTER_TOP, Type::SMALL, colour, &tr!(step.word));
        left += step_width(step) + GAP;
    }
}
