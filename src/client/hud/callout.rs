//! The words under a well for its latest feat, item or danger.

use egui::{Align2, Color32};
use glam::{Vec2, vec2};
use twinwell_rules::{Event, Game, Spin};

use super::theme::{INK, Type, ink};
use super::{Pen, words};
use crate::client::scene::palette::{DANGER, WARNING, item_paint};
use crate::client::scene::{Effects, LONGEST_SECONDS, is_in_danger};

pub fn draw(pen: &Pen, foot: Vec2, game: &Game, effects: &Effects) {
    let latest = effects
        .iter()
        .rev()
        .find_map(|effect| Some((wording(&effect.event, game)?, effect.left_of(LONGEST_SECONDS)?)));
    let danger = is_in_danger(game).then(|| (("DANGER".into(), String::new(), ink(DANGER)), 0.5));
    let Some(((headline, details, colour), left)) = latest.or(danger) else {
        return;
    };
    let (pen, at) = (pen.faded(4.0 * left), foot + vec2(0.0, 2.0 + 8.0 * left.powi(16)));
    pen.text(at, Align2::CENTER_TOP, Type::CALLOUT, colour, &headline.to_uppercase());
    pen.text(
        at + vec2(0.0, 25.0),
        Align2::CENTER_TOP,
        Type::LABEL,
        ink(WARNING),
        &details.to_uppercase(),
    );
}

/// A headline, a smaller line and a colour. A plain single line in a flat well is not worth a word.
fn wording(event: &Event, game: &Game) -> Option<(String, String, Color32)> {
    match *event {
        Event::ItemStruck(item) => Some((
            words::item(item, game.rules()),
            String::new(),
            ink(item_paint(item).colour),
        )),
        Event::Scored {
            lines,
            spin,
            combo,
            back_to_back,
            emptied,
            ..
        } => {
            let single = if game.rules().is_flat() { "Single" } else { "Layer" };
            let count = ["", single, "Double", "Triple", "Quad"][lines.min(4) as usize];
            let (headline, colour) = match spin {
                _ if emptied => ("All clear".into(), ink(WARNING)),
                Some(Spin::Mini) => (format!("Mini T-spin {count}"), ink([215, 150, 255])),
                Some(_) => (format!("T-spin {count}"), ink([215, 150, 255])),
                None if count == "Single" && combo == 0 => return None,
                None => (count.to_string(), INK),
            };
            let details = [
                back_to_back.then(|| "Back-to-back".to_string()),
                (combo > 0).then(|| format!("Combo {combo}")),
            ];
            Some((
                headline.trim().into(),
                details.into_iter().flatten().collect::<Vec<_>>().join(" · "),
                colour,
            ))
        }
        _ => None,
    }
}
