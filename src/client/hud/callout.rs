//! The words for a well's latest feat, item, danger or outcome. They stand large in its empty upper part, and go to its
//! foot when the stack leaves no room there.

use egui::{Align2, Color32};
use glam::{Vec2, vec2};
use twinwell_game::tr;
use twinwell_rules::{Event, Game, Match, Spin};

use super::theme::{CARD, INK, Type, ink};
use super::{Pen, words};
use crate::client::scene::feat::Feat;
use crate::client::scene::palette::{Colour, DANGER, GOLD, PLAYERS, WARNING, item_material};
use crate::client::scene::{Animations, Form, LONGEST_SECONDS, Panel, Rect, Scene, is_in_danger};

/// The sizes that type may take, largest first. Each new size costs the font's atlas room, so there are few.
const SCALES: [f32; 6] = [1.25, 1.0, 0.8, 0.64, 0.5, 0.4];
const COMBO_COLOUR: Colour = [130, 255, 190];
/// Halfway through its time, a callout is neither moving nor fading.
const STEADY: f32 = 0.5;

struct Line {
    text: String,
    colour: Color32,
    style: Type,
    height: f32,
}

impl Line {
    fn large(text: String, colour: Colour) -> Self {
        Self {
            text: text.to_uppercase(),
            colour: ink(colour),
            style: Type::FEAT,
            height: 52.0,
        }
    }

    fn small(text: String, colour: Colour) -> Self {
        Self {
            style: Type::CALLOUT,
            height: 28.0,
            ..Self::large(text, colour)
        }
    }
}

struct Callout {
    lines: Vec<Line>,
    /// From 0 to 1: how large it would like to be.
    weight: f32,
    /// How much of its time is left, from 1 to 0.
    left: f32,
}

pub fn draw(pen: &Pen, panel: &Panel, scene: &Scene, round: &Match, player: usize) {
    let game = &round.games()[player];
    if game.pending() > 0 && !round.is_over() {
        let at = scene.meter_top(player, game, &panel.camera) * pen.pixel();
        draw_incoming(pen, panel, at, game);
    }

    let mut is_foot_taken = false;
    let latest = Callout::of_outcome(scene, round, player).or_else(|| Callout::latest(scene.animations(player), game));
    if let Some(callout) = latest {
        let air = scene.free_air(player, game, &panel.camera);
        let stood = air.is_some_and(|air| callout.draw_in(pen, air.scaled(pen.pixel())));
        if !stood {
            callout.draw_at_foot(pen, panel, game);
            is_foot_taken = true;
        }
    }
    if is_in_danger(game) && !round.is_over() && !is_foot_taken {
        Callout::steady(Line::large(tr!("callout-danger"), DANGER)).draw_at_foot(pen, panel, game);
    }
}

/// The number of rows that are coming, over the meter. It grows with them, and is red once they can rise.
fn draw_incoming(pen: &Pen, panel: &Panel, meter_top: Vec2, game: &Game) {
    let is_large = game.pending() >= 4 && panel.form != Form::Rival;
    let (style, radius) = if is_large {
        (Type::NAME, 18.0)
    } else {
        (Type::KEY, 11.0)
    };
    let centre = meter_top - vec2(0.0, radius + 4.0);
    pen.dot(centre, radius, ink(if game.ripe() > 0 { DANGER } else { WARNING }));
    pen.text(
        centre,
        Align2::CENTER_CENTER,
        style,
        CARD.to_opaque(),
        &game.pending().to_string(),
    );
}

impl Callout {
    fn steady(line: Line) -> Self {
        Self {
            lines: vec![line],
            weight: 1.0,
            left: STEADY,
        }
    }

    /// Someone alone has only the result's card.
    fn of_outcome(scene: &Scene, round: &Match, player: usize) -> Option<Self> {
        let winner = round.winner().filter(|_| round.games().len() == 2)?;
        let line = if winner == player && scene.ends_match {
            Line::large(tr!("callout-match-won"), GOLD)
        } else if winner == player {
            Line::large(tr!("callout-round-won"), PLAYERS[player])
        } else {
            round.games()[player].lost()?;
            Line::large(tr!("callout-knock-out"), DANGER)
        };
        Some(Self::steady(line))
    }

    fn latest(animations: &Animations, game: &Game) -> Option<Self> {
        // An attack follows the score that earned it, so going backward it is met first.
        let mut rows_sent = 0;
        for animation in animations.iter().rev() {
            let Some(left) = animation.left_of(LONGEST_SECONDS) else {
                continue;
            };
            match animation.event {
                Event::Attacked(rows) => rows_sent = rows,
                Event::ItemStruck(item) => {
                    let line = Line::large(words::item(item, game.rules()), item_material(item).colour);
                    return Some(Self {
                        lines: vec![line],
                        weight: 0.4,
                        left,
                    });
                }
                Event::Scored { .. } => {
                    if let Some(callout) = Self::of_score(&animation.event, game, rows_sent) {
                        return Some(Self { left, ..callout });
                    }
                }
                _ => {}
            }
        }
        None
    }

    /// `None` for a plain single line in a flat well, which is not worth a word.
    fn of_score(event: &Event, game: &Game, rows_sent: u32) -> Option<Self> {
        let is_flat = game.rules().is_flat();
        let feat = Feat::of(event, is_flat)?;
        let Event::Scored {
            lines: cleared,
            spin,
            combo,
            chain,
            emptied,
            kind: spun,
            ..
        } = *event
        else {
            return None;
        };
        let count = match cleared {
            _ if emptied => Some(tr!("callout-all-clear")),
            0 => None,
            1 if !is_flat => Some(tr!("callout-layer")),
            1 if spin.is_none() => None,
            1 => Some(tr!("callout-single")),
            2 => Some(tr!("callout-double")),
            3 => Some(tr!("callout-triple")),
            _ => Some(tr!("callout-quad")),
        };
        let letter = spun.letter().to_string();
        let spin = spin.map(|spin| match spin {
            Spin::Mini => tr!("callout-mini-spin", piece = letter.as_str()),
            _ => tr!("callout-spin", piece = letter.as_str()),
        });
        let combo = (combo > 0).then(|| tr!("callout-combo", count = combo));

        let mut lines = Vec::new();
        if chain > 0 {
            lines.push(Line::small(tr!("callout-chain", count = chain), GOLD));
        }
        let has_name = spin.is_some() || count.is_some();
        for name in [spin, count].into_iter().flatten() {
            lines.push(Line::large(name, feat.colour));
        }
        if let Some(combo) = combo {
            let line = if has_name { Line::small } else { Line::large };
            lines.push(line(combo, COMBO_COLOUR));
        }
        if rows_sent > 0 {
            let sent = if is_flat {
                tr!("callout-sent", count = rows_sent)
            } else {
                tr!("callout-layers-sent", count = rows_sent)
            };
            lines.push(Line::small(sent, WARNING));
        }
        (!lines.is_empty()).then_some(Self {
            lines,
            weight: feat.weight,
            left: STEADY,
        })
    }

    /// It drops into place at the start, and fades over the last quarter.
    fn pen_and_drop(&self, pen: &Pen) -> (Pen, f32) {
        (pen.faded(4.0 * self.left), -12.0 * self.left.powi(24))
    }

    /// Returns whether there was room.
    fn draw_in(&self, pen: &Pen, air: Rect) -> bool {
        let height: f32 = self.lines.iter().map(|line| line.height).sum();
        let widths = self.lines.iter().map(|line| pen.width_of(line.style, &line.text));
        let size = vec2(widths.fold(0.0, f32::max), height);
        let wanted = 0.6 + 0.7 * self.weight;
        let fits = |scale: &f32| *scale <= wanted && (size * *scale).cmple(air.size() * vec2(0.94, 1.0)).all();
        let Some(scale) = SCALES.into_iter().find(fits) else {
            return false;
        };

        let (pen, drop) = self.pen_and_drop(pen);
        let under_rim = (air.size().y - height * scale).min(0.12 * air.size().x);
        let mut top = air.min.y + under_rim + drop;
        for line in &self.lines {
            let centre = vec2(air.centre().x, top + line.height * scale / 2.0);
            // A small line has a least size, or it could not be read.
            let style = line.style.scaled(scale.max(14.0 / line.height));
            pen.text(centre + 2.0 * scale, Align2::CENTER_CENTER, style, CARD, &line.text);
            let flash = self.left.powi(12);
            pen.text(
                centre,
                Align2::CENTER_CENTER,
                style,
                line.colour.lerp_to_gamma(INK, flash),
                &line.text,
            );
            top += line.height * scale;
        }
        true
    }

    /// The large words in one line on a plate, and the small ones in a line under that.
    fn draw_at_foot(&self, pen: &Pen, panel: &Panel, game: &Game) {
        let (pen, drop) = self.pen_and_drop(pen);
        let (large, small): (Vec<&Line>, Vec<&Line>) = self.lines.iter().partition(|line| line.height > 40.0);
        let joined = |lines: &[&Line], by: &str| lines.iter().map(|line| &*line.text).collect::<Vec<_>>().join(by);
        let headline = joined(&large, " ");
        let details = joined(&small, " · ");

        let fitting = panel.room.size().x / (pen.width_of(Type::CALLOUT, &headline) + 24.0);
        let scale = (8.0 * panel.text_scale.min(fitting)).floor().max(1.0) / 8.0;
        let style = Type::CALLOUT.scaled(scale);
        let detail_style = Type::LABEL.scaled(panel.text_scale);
        let has_details = !details.is_empty() && panel.form != Form::Rival;
        let mut size = vec2(pen.width_of(style, &headline) + 24.0, 27.0 * scale);
        if has_details {
            size = vec2(
                size.x.max(pen.width_of(detail_style, &details) + 24.0),
                size.y + 15.0 * panel.text_scale,
            );
        }

        // Under a large flat well there is room to spare. Elsewhere, the words lie over the pedestal.
        let lowest = match panel.form {
            Form::Rival => panel.room.max.y - size.y,
            _ if game.rules().is_flat() && panel.clock.is_some() => panel.room.max.y + 16.0 - size.y,
            _ if game.rules().is_flat() => panel.room.max.y,
            // Clear of a tag at the well's foot, and of a replay's bar.
            Form::Full | Form::Compact => panel.room.max.y - 35.0 * scale - size.y,
        };
        let at = vec2(panel.well.centre().x, panel.well.max.y.min(lowest) + 2.0 - 0.5 * drop);
        let colour = large.first().map_or(INK, |line| line.colour);
        let plate = Rect::new(at - vec2(size.x / 2.0, 1.0), size);
        pen.fill(plate, 13.0 * scale, CARD);
        pen.outline(plate, 13.0 * scale, 1.5, colour);
        pen.text(at, Align2::CENTER_TOP, style, colour, &headline);
        if has_details {
            pen.text(
                at + vec2(0.0, 24.0 * scale),
                Align2::CENTER_TOP,
                detail_style,
                ink(GOLD),
                &details,
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use twinwell_game::Replay;

    use crate::client::replay_player::ReplayPlayer;

    use super::*;

    #[test]
    fn a_feat_is_named_with_its_chain_its_combo_and_the_rows_that_it_sent() {
        let board = ["#####.####"; 13];
        let quads = r#"[[10, "cw"], [20, "hard_drop"], [30, "cw"], [40, "hard_drop"], [50, "cw"], [60, "hard_drop"]]"#;
        let players = format!(r#"[{{"board": {board:?}, "queue": "III", "inputs": {quads}}}, {{}}]"#);
        let json = format!(r#"{{"version": 1, "rules": "modern", "end_ms": 100, "players": {players}}}"#);
        let mut player = ReplayPlayer::new(Replay::from_json(&json).unwrap()).unwrap();
        let mut words_at = |ms| {
            player.seek(ms);
            let callout = Callout::latest(player.scene.animations(0), &player.state().games()[0]).unwrap();
            callout.lines.into_iter().map(|line| line.text).collect::<Vec<_>>()
        };
        assert_eq!(words_at(25), ["QUAD", "4 ROWS SENT"]);
        assert_eq!(words_at(65), ["BACK-TO-BACK ×2", "QUAD", "2 COMBO", "6 ROWS SENT"]);
    }
}
