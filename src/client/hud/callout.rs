//! The words at a well's foot for its latest feat, item or danger.

use egui::{Align2, Color32};
use glam::vec2;
use twinwell_rules::{Event, Game, Spin};

use super::theme::{CARD, INK, Type, ink};
use super::{Pen, words};
use crate::client::scene::palette::{Colour, DANGER, WARNING, item_material};
use crate::client::scene::{Animations, Form, LONGEST_SECONDS, Panel, Rect, is_in_danger};

const SPIN_COLOUR: Colour = [215, 150, 255];

struct Callout {
    headline: String,
    /// A smaller line under it.
    details: String,
    colour: Color32,
}

pub fn draw(pen: &Pen, panel: &Panel, game: &Game, animations: &Animations) {
    // Under a large flat well there is room to spare. Elsewhere, the words lie over the foot.
    let has_room = panel.form != Form::Rival && game.rules().is_flat();
    for animation in animations.iter().rev() {
        if let Some(left) = animation.left_of(LONGEST_SECONDS)
            && let Some(callout) = Callout::of(&animation.event, game)
        {
            callout.draw(pen, panel, has_room, left);
            return;
        }
    }
    if is_in_danger(game) {
        // Halfway through its time, a callout is neither moving nor fading.
        Callout::plain("Danger".into(), ink(DANGER)).draw(pen, panel, has_room, 0.5);
    }
}

impl Callout {
    fn plain(headline: String, colour: Color32) -> Self {
        Self {
            headline,
            details: String::new(),
            colour,
        }
    }

    /// `None` for an event that is not worth a word, such as a plain single line in a flat well.
    fn of(event: &Event, game: &Game) -> Option<Self> {
        if let Event::ItemStruck(item) = *event {
            let name = words::item(item, game.rules());
            return Some(Self::plain(name, ink(item_material(item).colour)));
        }
        let Event::Scored {
            lines,
            spin,
            combo,
            back_to_back,
            emptied,
            ..
        } = *event
        else {
            return None;
        };

        let is_flat = game.rules().is_flat();
        let count = match lines {
            0 => "",
            1 if is_flat => "Single",
            1 => "Layer",
            2 => "Double",
            3 => "Triple",
            _ => "Quad",
        };
        let mut callout = match spin {
            _ if emptied => Self::plain("All clear".into(), ink(WARNING)),
            Some(Spin::Mini) => Self::plain(format!("Mini T-spin {count}"), ink(SPIN_COLOUR)),
            Some(_) => Self::plain(format!("T-spin {count}"), ink(SPIN_COLOUR)),
            None if is_flat && lines == 1 && combo == 0 => return None,
            None => Self::plain(count.into(), INK),
        };

        let mut details = Vec::new();
        if back_to_back {
            details.push("Back-to-back".to_string());
        }
        if combo > 0 {
            details.push(format!("Combo {combo}"));
        }
        callout.details = details.join(" · ");
        Some(callout)
    }

    /// `left` runs from 1 to 0. It jumps into place at the start, and fades over the last quarter.
    fn draw(&self, pen: &Pen, panel: &Panel, has_room: bool, left: f32) {
        let pen = pen.faded(4.0 * left);
        let headline = self.headline.trim().to_uppercase();
        let scale = panel
            .text_scale
            .min(panel.room.size().x / pen.width_of(Type::CALLOUT, &headline));
        let style = Type::CALLOUT.scaled((8.0 * scale).floor().max(1.0) / 8.0);
        let lowest = match panel.form {
            _ if has_room => panel.room.max.y,
            Form::Rival => panel.room.max.y - 30.0 * scale,
            // Clear of a tag at the well's foot, and of a replay's bar.
            Form::Full | Form::Compact => panel.room.max.y - 62.0 * scale,
        };
        let at = vec2(
            panel.well.centre().x,
            panel.well.max.y.min(lowest) + 2.0 + 8.0 * left.powi(16),
        );
        if !has_room {
            let size = vec2(pen.width_of(style, &headline) + 24.0, 27.0 * scale);
            pen.fill(
                Rect::new(at - vec2(size.x / 2.0, 1.0), size),
                size.y / 2.0,
                CARD.gamma_multiply(0.85),
            );
        }
        pen.text(at, Align2::CENTER_TOP, style, self.colour, &headline);
        if has_room {
            let below = at + vec2(0.0, 25.0 * scale);
            let details = self.details.to_uppercase();
            pen.text(
                below,
                Align2::CENTER_TOP,
                Type::LABEL.scaled(panel.text_scale),
                ink(WARNING),
                &details,
            );
        }
    }
}
