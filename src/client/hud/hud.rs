//! The panel beside each well.

use egui::{Align2, Color32};
use glam::vec2;
use twinwell_game::input::Prompts;
use twinwell_rules::{Game, Match, Mode};

use super::theme::{FAINT, INK, MUTED, Type, ink};
use super::{Pen, callout, compass, key_list, layer_map, words};
use crate::client::scene::palette::{DANGER, FRIENDLY, PLAYERS, item_paint};
use crate::client::scene::{HEADING, Layout, Panel, Rect, Scene};

/// More wins needed than this are shown as a number rather than as lights.
const MOST_PIPS: u32 = 9;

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
            pen.line(
                [vec2(pen.size.x / 2.0, 0.0), vec2(pen.size.x / 2.0, pen.size.y - 34.0)],
                2.0,
                Color32::BLACK,
            );
        }
        for (player, (panel, game)) in layout.panels.iter().zip(round.games()).enumerate() {
            self.heading(pen, panel.stats, player, round);
            numbers(pen, panel.stats, game, round.mode());
            rack(pen, panel, ink(PLAYERS[player]));
            if let Some(hold) = panel
                .hold
                .filter(|_| scene.hints[player].is_some_and(|hint| hint.holds))
            {
                pen.outline(hold, 8.0, 2.5, ink(FRIENDLY));
                pen.text(
                    vec2(hold.centre().x, hold.max.y - 3.0),
                    Align2::CENTER_BOTTOM,
                    Type::KEY,
                    ink(FRIENDLY),
                    "Hold first",
                );
            }
            if round.mode() == Mode::Items {
                items(pen, panel, game);
            }
            if let Some(keys) = self.keys[player] {
                key_list::draw(pen, panel.stats, keys, round, self.has_hints);
            }
            if let Some(area) = panel.map {
                layer_map::draw(pen, area, game, scene.orbit(player).facing(), scene.style());
            }
            if let (Some(area), Some(keys)) = (panel.compass, self.keys[player]) {
                compass::draw(pen, area, scene.orbit(player), keys, ink(PLAYERS[player]));
            }
            callout::draw(pen, vec2(panel.foot_x, panel.well.max.y), game, scene.effects(player));
        }
    }

    fn heading(&self, pen: &Pen, stats: Rect, player: usize, round: &Match) {
        let colour = ink(PLAYERS[player]);
        pen.text_within(
            stats.size().x,
            stats.min - vec2(0.0, 4.0),
            Align2::LEFT_TOP,
            Type::NAME,
            colour,
            &self.names[player],
        );
        let at = stats.min + vec2(0.0, 36.0);
        match self.wins.filter(|_| round.games().len() == 2) {
            Some((wins, needed)) if needed <= MOST_PIPS => (0..needed).for_each(|pip| {
                let light = Rect::new(at + vec2(pip as f32 * 18.0, -6.0), vec2(12.0, 12.0));
                pen.outline(light, 3.0, if pip < wins[player] { 6.0 } else { 1.2 }, colour);
            }),
            Some((wins, needed)) => pen.label(at, Align2::LEFT_CENTER, &format!("{} of {needed} wins", wins[player])),
            None => {
                let title = format!("{} · {}", round.rules().name(), round.mode().name());
                pen.text_within(stats.size().x, at, Align2::LEFT_CENTER, Type::SMALL, MUTED, &title);
            }
        }
    }
}

fn numbers(pen: &Pen, stats: Rect, game: &Game, mode: Mode) {
    let figure = |x: f32, y: f32, label: &str, style, colour, value: &str| {
        let at = stats.min + vec2(x, y);
        pen.label(at, Align2::LEFT_TOP, label);
        pen.text_within(
            stats.size().x - x,
            at + vec2(0.0, 13.0),
            Align2::LEFT_TOP,
            style,
            colour,
            value,
        );
    };
    let score_type = if game.score() < 10_000_000 {
        Type::SCORE
    } else {
        Type::NUMBER
    };
    figure(0.0, 58.0, "score", score_type, INK, &words::number(game.score()));
    figure(0.0, 120.0, "level", Type::NUMBER, INK, &game.level().to_string());
    let goal = if mode == Mode::Sprint {
        format!("/{}", game.rules().sprint_lines())
    } else {
        String::new()
    };
    figure(
        80.0,
        120.0,
        words::lines(game.rules()),
        Type::NUMBER,
        INK,
        &format!("{}{goal}", game.lines()),
    );
    figure(0.0, 168.0, "time", Type::NUMBER, INK, &words::time(game.time_ms()));
    if mode == Mode::Marathon && game.pending() == 0 {
        let per_minute = game.score().saturating_mul(60_000) / u64::from(game.time_ms().max(10_000));
        figure(80.0, 168.0, "per min", Type::NUMBER, INK, &words::number(per_minute));
    } else if mode != Mode::Sprint || game.pending() > 0 {
        figure(
            80.0,
            168.0,
            "garbage",
            Type::NUMBER,
            if game.pending() > 0 { ink(DANGER) } else { MUTED },
            &game.pending().to_string(),
        );
    }
}

/// The frames round the held and coming pieces. The pieces themselves are cubes, which the scene has drawn.
fn rack(pen: &Pen, panel: &Panel, colour: Color32) {
    let queue = panel
        .previews
        .first()
        .zip(panel.previews.last())
        .map(|(first, last)| Rect {
            min: first.min,
            max: last.max,
        });
    for (label, area) in [("hold", panel.hold), ("next", queue)] {
        let Some(area) = area else { continue };
        pen.label(vec2(area.centre().x, area.min.y - HEADING), Align2::CENTER_TOP, label);
        pen.outline(area, 8.0, 1.0, colour.gamma_multiply(0.3));
    }
}

fn items(pen: &Pen, panel: &Panel, game: &Game) {
    let first = panel.items[0];
    pen.label(first.min - vec2(0.0, 18.0), Align2::LEFT_TOP, "items");
    panel.items.iter().for_each(|&slot| pen.outline(slot, 6.0, 1.0, FAINT));
    let next = game
        .banked_items()
        .first()
        .map(|&item| (format!("Next: {}", words::item(item, game.rules())), INK));
    let at_work = game.effects().map(|(item, left_ms)| {
        let when = left_ms.map_or("at lock".into(), |left_ms| format!("{} s", left_ms.div_ceil(1000)));
        (
            format!("{} · {when}", words::item(item, game.rules())),
            ink(item_paint(item).colour),
        )
    });
    for (line, (text, colour)) in next.into_iter().chain(at_work).take(3).enumerate() {
        pen.text(
            vec2(first.min.x, first.max.y + 5.0 + 16.0 * line as f32),
            Align2::LEFT_TOP,
            Type::SMALL,
            colour,
            &text,
        );
    }
}
