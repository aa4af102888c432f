//! The panel beside each well.

use egui::{Align2, Color32};
use glam::{Vec2, vec2};
use twinwell_game::input::Prompts;
use twinwell_rules::{Game, Match, Mode};

use super::theme::{FAINT, INK, MUTED, Type, ink};
use super::{Pen, callout, compass, key_list, layer_map, words};
use crate::client::scene::palette::{DANGER, FRIENDLY, PLAYERS, item_material};
use crate::client::scene::{HEADING, Layout, Panel, Rect, Scene};

/// More wins needed than this are shown as a number rather than as lights.
const MOST_WIN_LIGHTS: u32 = 9;
/// A higher score needs smaller type.
const MOST_LARGE_SCORE: u64 = 9_999_999;
/// The rate of scoring is taken over at least this long, or it would leap about at the start.
const LEAST_RATE_MS: u32 = 10_000;
const MOST_ITEM_LINES: usize = 3;

/// What the HUD shows that is not in the round itself.
#[derive(Default)]
pub struct Hud<'a> {
    pub names: Vec<String>,
    /// Each player's wins, and the wins needed; `None` for a round on its own.
    pub wins: Option<(&'a [u32], u32)>,
    /// The keys of each player who is a person.
    pub keys: [Option<Prompts<'a>>; 2],
    pub has_hints: bool,
}

impl Hud<'_> {
    pub fn draw(&self, pen: &Pen, layout: &Layout, scene: &Scene, round: &Match) {
        if scene.is_split() {
            draw_divider(pen);
        }
        for (player, panel) in layout.panels.iter().enumerate() {
            self.draw_panel(pen, panel, player, scene, round);
        }
    }

    fn draw_panel(&self, pen: &Pen, panel: &Panel, player: usize, scene: &Scene, round: &Match) {
        let game = &round.games()[player];
        let colour = ink(PLAYERS[player]);
        let orbit = scene.orbit(player);
        self.draw_heading(pen, panel.stats, player, round);
        draw_stats(pen, panel.stats, game, round.mode());
        draw_hold_and_next(pen, panel, colour);
        if let Some(slot) = panel.hold
            && scene.hints[player].is_some_and(|hint| hint.holds)
        {
            draw_hint_to_hold(pen, slot);
        }
        if round.mode() == Mode::Items {
            draw_items(pen, panel, game);
        }
        if let Some(rect) = panel.map {
            layer_map::draw(pen, rect, game, orbit.facing(), scene.style());
        }
        if let Some(keys) = self.keys[player] {
            key_list::draw(pen, panel.stats, keys, round, self.has_hints);
            if let Some(rect) = panel.compass {
                compass::draw(pen, rect, orbit, keys, colour);
            }
        }
        let foot = vec2(panel.foot_x, panel.well.max.y);
        callout::draw(pen, foot, game, scene.animations(player));
    }

    /// The player's name, and under it their wins or what is played.
    fn draw_heading(&self, pen: &Pen, stats: Rect, player: usize, round: &Match) {
        let colour = ink(PLAYERS[player]);
        let width = stats.size().x;
        let at = stats.min - vec2(0.0, 4.0);
        pen.text_within(width, at, Align2::LEFT_TOP, Type::NAME, colour, &self.names[player]);

        let at = stats.min + vec2(0.0, 36.0);
        match self.wins {
            Some((wins, needed)) if round.games().len() == 2 => draw_wins(pen, at, wins[player], needed, colour),
            _ => {
                let title = format!("{} · {}", round.rules().name(), round.mode().name());
                pen.text_within(width, at, Align2::LEFT_CENTER, Type::SMALL, MUTED, &title);
            }
        }
    }
}

/// The line between the two halves of a split view. It stops short of the line of hints.
fn draw_divider(pen: &Pen) {
    let x = pen.size.x / 2.0;
    pen.line([vec2(x, 0.0), vec2(x, pen.size.y - 34.0)], 2.0, Color32::BLACK);
}

fn draw_wins(pen: &Pen, at: Vec2, wins: u32, needed: u32, colour: Color32) {
    if needed > MOST_WIN_LIGHTS {
        pen.label(at, Align2::LEFT_CENTER, &format!("{wins} of {needed} wins"));
        return;
    }
    for index in 0..needed {
        let light = Rect::new(at + vec2(index as f32 * 18.0, -6.0), Vec2::splat(12.0));
        // An outline of half its width fills the light.
        let line_width = if index < wins { 6.0 } else { 1.2 };
        pen.outline(light, 3.0, line_width, colour);
    }
}

fn draw_stats(pen: &Pen, stats: Rect, game: &Game, mode: Mode) {
    let draw_stat = |offset: Vec2, label: &str, style: Type, colour: Color32, value: &str| {
        let at = stats.min + offset;
        let width = stats.size().x - offset.x;
        pen.label(at, Align2::LEFT_TOP, label);
        pen.text_within(width, at + vec2(0.0, 13.0), Align2::LEFT_TOP, style, colour, value);
    };

    let score = game.score();
    let score_type = if score <= MOST_LARGE_SCORE {
        Type::SCORE
    } else {
        Type::NUMBER
    };
    draw_stat(vec2(0.0, 58.0), "score", score_type, INK, &words::number(score));
    draw_stat(vec2(0.0, 120.0), "level", Type::NUMBER, INK, &game.level().to_string());

    let lines = if mode == Mode::Sprint {
        format!("{}/{}", game.lines(), game.rules().sprint_lines())
    } else {
        game.lines().to_string()
    };
    draw_stat(vec2(80.0, 120.0), words::lines(game.rules()), Type::NUMBER, INK, &lines);
    draw_stat(
        vec2(0.0, 168.0),
        "time",
        Type::NUMBER,
        INK,
        &words::time(game.time_ms()),
    );

    let last_place = vec2(80.0, 168.0);
    if game.pending() > 0 {
        let pending = game.pending().to_string();
        draw_stat(last_place, "garbage", Type::NUMBER, ink(DANGER), &pending);
    } else if mode == Mode::Marathon {
        let per_minute = score.saturating_mul(60_000) / u64::from(game.time_ms().max(LEAST_RATE_MS));
        draw_stat(last_place, "per min", Type::NUMBER, INK, &words::number(per_minute));
    } else if mode != Mode::Sprint {
        draw_stat(last_place, "garbage", Type::NUMBER, MUTED, "0");
    }
}

/// The frames round the held and coming pieces. The pieces themselves are cubes, which the scene has drawn.
fn draw_hold_and_next(pen: &Pen, panel: &Panel, colour: Color32) {
    let draw_frame = |label: &str, rect: Rect| {
        pen.label(vec2(rect.centre().x, rect.min.y - HEADING), Align2::CENTER_TOP, label);
        pen.outline(rect, 8.0, 1.0, colour.gamma_multiply(0.3));
    };
    if let Some(slot) = panel.hold {
        draw_frame("hold", slot);
    }
    if let Some(first) = panel.previews.first()
        && let Some(last) = panel.previews.last()
    {
        draw_frame("next", Rect::around([first.min, last.max]));
    }
}

fn draw_hint_to_hold(pen: &Pen, slot: Rect) {
    pen.outline(slot, 8.0, 2.5, ink(FRIENDLY));
    let at = vec2(slot.centre().x, slot.max.y - 3.0);
    pen.text(at, Align2::CENTER_BOTTOM, Type::KEY, ink(FRIENDLY), "Hold first");
}

/// The slots of the banked items, and under them the next item and those that are at work on this well.
fn draw_items(pen: &Pen, panel: &Panel, game: &Game) {
    let first_slot = panel.items[0];
    pen.label(first_slot.min - vec2(0.0, 18.0), Align2::LEFT_TOP, "items");
    for slot in panel.items {
        pen.outline(slot, 6.0, 1.0, FAINT);
    }

    let mut lines = Vec::new();
    if let Some(&next) = game.banked_items().first() {
        lines.push((format!("Next: {}", words::item(next, game.rules())), INK));
    }
    for (item, left_ms) in game.effects() {
        let when = match left_ms {
            Some(left_ms) => format!("{} s", left_ms.div_ceil(1000)),
            None => "at lock".into(),
        };
        let name = words::item(item, game.rules());
        lines.push((format!("{name} · {when}"), ink(item_material(item).colour)));
    }
    for (index, (text, colour)) in lines.iter().take(MOST_ITEM_LINES).enumerate() {
        let at = vec2(first_slot.min.x, first_slot.max.y + 5.0 + 16.0 * index as f32);
        pen.text(at, Align2::LEFT_TOP, Type::SMALL, *colour, text);
    }
}
