//! The frames round the held piece, the coming pieces and the items.
//!
//! What is in them is cubes, which the scene has drawn already. So only a frame's heading has a ground.

use egui::{Align2, Color32};
use glam::{Vec2, vec2};
use twinwell_game::tr;
use twinwell_rules::{Game, Match};

use super::theme::{CARD, INK, MUTED, PLATE, Type, ink};
use super::{Pen, words};
use crate::client::scene::palette::{DANGER, FRIENDLY, PLAYERS, item_material};
use crate::client::scene::{HEADING, PADDING, Panel, Rect, Scene};

const RADIUS: f32 = 8.0;
const ITEM_LINE_HEIGHT: f32 = 15.0;
const MOST_ITEM_LINES: usize = 3;
/// A warning's glow swells and fades in this time, which is too slow to be a flash.
const PULSE_MS: u32 = 800;

/// How a frame looks.
struct Look {
    heading: String,
    ground: Color32,
    ink: Color32,
    edge: Color32,
    edge_width: f32,
}

impl Look {
    fn plain(heading: String, colour: Color32) -> Self {
        Self {
            heading,
            ground: PLATE,
            ink: colour,
            edge: colour.gamma_multiply(0.45),
            edge_width: 1.0,
        }
    }

    fn lit(heading: String, colour: Color32, ink: Color32) -> Self {
        Self {
            heading,
            ground: colour,
            ink,
            edge: colour,
            edge_width: 3.0,
        }
    }

    fn draw(&self, pen: &Pen, slots: Rect, scale: f32) {
        let whole = with_heading(slots, scale);
        let strip = Rect::new(whole.min, vec2(whole.size().x, HEADING * scale));
        pen.within(strip).fill(whole, RADIUS, self.ground);
        pen.outline(whole, RADIUS, self.edge_width, self.edge);
        let width = strip.size().x - PADDING;
        let heading = self.heading.to_uppercase();
        pen.text_fitted(
            width,
            strip.centre(),
            Align2::CENTER_CENTER,
            Type::HEADING.scaled(scale),
            self.ink,
            &heading,
        );
    }
}

pub fn draw(pen: &Pen, panel: &Panel, scene: &Scene, round: &Match, player: usize) {
    let game = &round.games()[player];
    let colour = ink(PLAYERS[player]);
    let scale = panel.text_scale;
    if let Some(slot) = panel.hold {
        let look = if game.holding_loses() && !round.is_over() {
            let time_ms = if scene.style().reduced_motion {
                0
            } else {
                game.time_ms()
            };
            cross_out(pen, slot, scale, time_ms);
            Look::lit(tr!("hud-hold-loses"), ink(DANGER), Color32::WHITE)
        } else if scene.hints[player].is_some_and(|hint| hint.holds) {
            Look::lit(tr!("hud-hold-first"), ink(FRIENDLY), CARD.to_opaque())
        } else {
            Look::plain(tr!("hud-hold"), colour)
        };
        look.draw(pen, slot, scale);
    }
    if let Some(first) = panel.previews.first()
        && let Some(last) = panel.previews.last()
    {
        Look::plain(tr!("hud-next"), colour).draw(pen, Rect::around([first.min, last.max]), scale);
    }
    for &slot in &panel.items {
        pen.outline(slot, 6.0, 1.0, colour.gamma_multiply(0.45));
    }
    if let Some(rect) = panel.item_words {
        draw_item_words(pen, rect, game);
    }
}

fn with_heading(slots: Rect, scale: f32) -> Rect {
    Rect {
        min: slots.min - vec2(0.0, HEADING * scale),
        ..slots
    }
}

/// A red glow round the hold, and a cross over it, which needs no eye for colour.
fn cross_out(pen: &Pen, slot: Rect, scale: f32, time_ms: u32) {
    let turns = (time_ms % PULSE_MS) as f32 / PULSE_MS as f32;
    let strength = 0.75 + 0.25 * (turns * std::f32::consts::TAU).cos();
    let red = ink(DANGER);
    pen.glow(with_heading(slot, scale), RADIUS, 18.0, red.gamma_multiply(strength));
    let arm = Vec2::splat(0.3 * slot.size().y);
    for (width, colour) in [(9.0, CARD), (5.0, Color32::WHITE)] {
        for arm in [arm, arm * vec2(1.0, -1.0)] {
            pen.line([slot.centre() - arm, slot.centre() + arm], width * scale, colour);
        }
    }
}

/// The next item, and those that are at work on this well.
fn draw_item_words(pen: &Pen, rect: Rect, game: &Game) {
    let mut lines = Vec::new();
    match game.banked_items().first() {
        Some(&next) => lines.push((tr!("hud-next-item", item = words::item(next, game.rules())), INK)),
        None => lines.push((tr!("hud-no-items"), MUTED)),
    }
    for (item, left_ms) in game.effects() {
        let name = words::item(item, game.rules());
        let text = match left_ms {
            Some(left_ms) => tr!("hud-item-for", item = name, seconds = left_ms.div_ceil(1000)),
            None => tr!("hud-item-at-lock", item = name),
        };
        lines.push((text, ink(item_material(item).colour)));
    }
    pen.plate(rect);
    let width = rect.size().x - 2.0 * PADDING;
    for (index, (text, colour)) in lines.iter().take(MOST_ITEM_LINES).enumerate() {
        let at = rect.min + vec2(PADDING, 11.0 + ITEM_LINE_HEIGHT * index as f32);
        pen.text_fitted(width, at, Align2::LEFT_CENTER, Type::CAPTION, *colour, text);
    }
}
