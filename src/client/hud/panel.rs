//! The panel beside each well.

use egui::{Align2, Color32};
use glam::{Vec2, vec2};
use twinwell_game::input::Prompts;
use twinwell_rules::{Game, Match, Mode};

use super::theme::{FAINT, INK, MUTED, Type, ink};
use super::{Pen, callout, compass, key_list, layer_map, turn_arrows, well_tags, words};
use crate::client::scene::palette::{DANGER, FRIENDLY, PLAYERS, item_material};
use crate::client::scene::{Form, HEADING, Layout, Panel, Rect, Scene};

const LIGHT_SPACING: f32 = 18.0;
/// Wins whose lights would be wider than this are shown as a number.
const MOST_LIGHTS_WIDTH: f32 = 162.0;
const FIGURE_WIDTH: f32 = 80.0;
/// What a full panel has over its keys.
const STATS_HEIGHT: f32 = 166.0;
const STATS_AND_ITEMS_HEIGHT: f32 = 276.0;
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
    /// The place of the pose that Best fit has chosen for each player, and how many there are.
    pub fit_ranks: [Option<(usize, usize)>; 2],
}

impl Hud<'_> {
    pub fn draw(&self, pen: &Pen, layout: &Layout, scene: &Scene, round: &Match) {
        for (player, panel) in layout.panels.iter().enumerate() {
            self.draw_panel(pen, panel, player, scene, round);
        }
    }

    fn draw_panel(&self, pen: &Pen, panel: &Panel, player: usize, scene: &Scene, round: &Match) {
        let game = &round.games()[player];
        let colour = ink(PLAYERS[player]);
        let orbit = scene.orbit(player);
        // A lesson or a puzzle has a card to say what it is, and no score.
        if !scene.has_card {
            self.draw_heading(pen, panel, player, round);
        }
        match panel.form {
            Form::Rival if scene.has_card => self.draw_name(pen, panel, player),
            _ if scene.has_card => {}
            Form::Full => draw_stats(pen, panel.stats, game, round.mode()),
            Form::Compact | Form::Rival => draw_brief_stats(pen, panel, game, round.mode()),
        }
        draw_hold_and_next(pen, panel, colour);
        if let Some(slot) = panel.hold {
            if self.keys[player].is_some() && game.holding_loses() {
                mark_hold(pen, slot, ink(DANGER), "Hold loses");
            } else if scene.hints[player].is_some_and(|hint| hint.holds) {
                mark_hold(pen, slot, ink(FRIENDLY), "Hold first");
            }
        }
        draw_items(pen, panel, game);
        if let Some(rect) = panel.map {
            layer_map::draw(pen, rect, panel.text_scale, game, orbit.facing(), scene.style());
        }
        if let Some(keys) = self.keys[player] {
            if panel.form == Form::Full {
                let mut rect = panel.stats;
                rect.cut_top(if panel.items.is_empty() {
                    STATS_HEIGHT
                } else {
                    STATS_AND_ITEMS_HEIGHT
                });
                key_list::draw(pen, rect, keys, round, self.has_hints);
            }
            if let Some(rect) = panel.compass {
                compass::draw(pen, rect, orbit, keys, colour);
            }
            well_tags::draw(pen, self, panel, player, scene, game);
            if !round.rules().is_flat() {
                draw_over_well(pen, panel, player, scene, game, keys);
            }
        }
        callout::draw(pen, panel, scene, round, player);
    }

    fn draw_name(&self, pen: &Pen, panel: &Panel, player: usize) {
        let name_type = if panel.form == Form::Compact {
            Type::COUNT
        } else {
            Type::NAME
        };
        let at = panel.heading.min - vec2(0.0, 4.0);
        pen.text_within(
            panel.heading.size().x,
            at,
            Align2::LEFT_TOP,
            name_type.scaled(panel.text_scale),
            ink(PLAYERS[player]),
            &self.names[player],
        );
    }

    /// The player's name, and under it their wins or what is played.
    fn draw_heading(&self, pen: &Pen, panel: &Panel, player: usize, round: &Match) {
        self.draw_name(pen, panel, player);
        let colour = ink(PLAYERS[player]);
        let scale = panel.text_scale;
        let width = panel.heading.size().x;
        let at = panel.heading.min + vec2(0.0, 36.0 * scale);
        let small = Type::SMALL.scaled(scale);
        match self.wins {
            Some((wins, needed)) if round.games().len() == 2 => {
                if needed as f32 * LIGHT_SPACING * scale <= width.min(MOST_LIGHTS_WIDTH * scale) {
                    draw_win_lights(pen, at, scale, wins[player], needed, colour);
                } else {
                    let text = format!("{} of {needed} wins", wins[player]);
                    pen.text_within(width, at, Align2::LEFT_CENTER, small, MUTED, &text);
                }
            }
            _ => {
                let title = format!("{} · {}", round.rules().name(), round.mode().name());
                pen.text_within(width, at, Align2::LEFT_CENTER, small, MUTED, &title);
            }
        }
    }
}

/// What a person is shown on their own volumetric well.
fn draw_over_well(pen: &Pen, panel: &Panel, player: usize, scene: &Scene, game: &Game, keys: Prompts) {
    // In a small window, they would be larger than the well.
    let has_arrows = scene.style().has_turn_arrows && panel.text_scale == 1.0 && !scene.has_x_ray(player);
    if has_arrows && let Some(piece) = game.active() {
        let middle = scene.centroid_of(player, &piece) + scene.piece_offset(player);
        turn_arrows::draw(pen, panel, middle, scene.orbit(player), keys);
    }
}

fn draw_win_lights(pen: &Pen, at: Vec2, scale: f32, wins: u32, needed: u32, colour: Color32) {
    for index in 0..needed {
        let corner = at + vec2(index as f32 * LIGHT_SPACING, -6.0) * scale;
        // An outline of half its width fills the light.
        let line_width = if index < wins { 6.0 } else { 1.2 };
        pen.outline(
            Rect::new(corner, Vec2::splat(12.0 * scale)),
            3.0 * scale,
            line_width * scale,
            colour,
        );
    }
}

/// As many figures as fit side by side, the most useful first.
fn draw_brief_stats(pen: &Pen, panel: &Panel, game: &Game, mode: Mode) {
    let scale = panel.text_scale;
    let mut figures = vec![
        (words::lines(game.rules()), lines_in_words(game, mode), INK),
        ("score", words::number(game.score()), INK),
    ];
    if mode == Mode::Marathon {
        figures.reverse();
    } else if mode != Mode::Sprint {
        let colour = if game.pending() > 0 { ink(DANGER) } else { MUTED };
        figures.push(("garbage", game.pending().to_string(), colour));
    }
    figures.truncate(((panel.stats.size().x / (FIGURE_WIDTH * scale)) as usize).max(1));
    let width = panel.stats.size().x / figures.len() as f32;
    for (index, (label, value, colour)) in figures.iter().enumerate() {
        let at = panel.stats.min + vec2(index as f32 * width, 0.0);
        pen.text(
            at,
            Align2::LEFT_TOP,
            Type::LABEL.scaled(scale),
            MUTED,
            &label.to_uppercase(),
        );
        let below = at + vec2(0.0, 13.0 * scale);
        pen.text_within(
            width,
            below,
            Align2::LEFT_TOP,
            Type::NUMBER.scaled(scale),
            *colour,
            value,
        );
    }
}

fn lines_in_words(game: &Game, mode: Mode) -> String {
    if mode == Mode::Sprint {
        format!("{}/{}", game.lines(), game.rules().sprint_lines())
    } else {
        game.lines().to_string()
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
    draw_stat(vec2(0.0, 6.0), "score", score_type, INK, &words::number(score));
    draw_stat(vec2(0.0, 68.0), "level", Type::NUMBER, INK, &game.level().to_string());

    let lines = lines_in_words(game, mode);
    draw_stat(vec2(80.0, 68.0), words::lines(game.rules()), Type::NUMBER, INK, &lines);
    draw_stat(
        vec2(0.0, 116.0),
        "time",
        Type::NUMBER,
        INK,
        &words::time(game.time_ms()),
    );

    let last_place = vec2(80.0, 116.0);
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
        let at = vec2(rect.centre().x, rect.min.y - HEADING * panel.text_scale);
        pen.text(
            at,
            Align2::CENTER_TOP,
            Type::LABEL.scaled(panel.text_scale),
            MUTED,
            label,
        );
        pen.outline(rect, 8.0, 1.0, colour.gamma_multiply(0.3));
    };
    if let Some(slot) = panel.hold {
        draw_frame("HOLD", slot);
    }
    if let Some(first) = panel.previews.first()
        && let Some(last) = panel.previews.last()
    {
        draw_frame("NEXT", Rect::around([first.min, last.max]));
    }
}

fn mark_hold(pen: &Pen, slot: Rect, colour: Color32, words: &str) {
    pen.outline(slot, 8.0, 2.5, colour);
    let at = vec2(slot.centre().x, slot.max.y - 3.0);
    pen.text(at, Align2::CENTER_BOTTOM, Type::KEY, colour, words);
}

/// The slots of the banked items, and under them the next item and those that are at work on this well.
fn draw_items(pen: &Pen, panel: &Panel, game: &Game) {
    let Some(first_slot) = panel.items.first() else { return };
    for &slot in &panel.items {
        pen.outline(slot, 6.0, 1.0, FAINT);
    }
    if panel.form != Form::Full {
        return;
    }
    pen.label(first_slot.min - vec2(0.0, 18.0), Align2::LEFT_TOP, "items");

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
