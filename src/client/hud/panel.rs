//! One player's HUD, put together: their name, their queue, their figures and their aids.

use egui::{Align2, Color32};
use glam::{Vec2, vec2};
use twinwell_game::input::Prompts;
use twinwell_game::language::{given_name, mode_name, rules_name};
use twinwell_game::{Pace, tr};
use twinwell_rules::{Game, Match};

use super::theme::{CARD, MUTED, Type, ink};
use super::{Pen, callout, clock, compass, figures, key_list, layer_map, queue, turn_arrows, well_tags};
use crate::client::scene::palette::PLAYERS;
use crate::client::scene::{Form, GAP, Layout, PADDING, Panel, Rect, Scene};

const LIGHT_SIZE: f32 = 10.0;
const LIGHT_SPACING: f32 = 15.0;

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
    /// Each person's presses beyond the fewest.
    pub extra_presses: [Option<u32>; 2],
    /// Over the network, the player who is at this computer.
    pub own_player: Option<usize>,
    /// The best sprint so far under these rules.
    pub pace: Option<&'a Pace>,
}

impl Hud<'_> {
    pub fn draw(&self, pen: &Pen, layout: &Layout, scene: &Scene, round: &Match) {
        for (player, panel) in layout.panels.iter().enumerate() {
            self.draw_panel(pen, panel, player, scene, round);
        }
    }

    fn draw_panel(&self, pen: &Pen, panel: &Panel, player: usize, scene: &Scene, round: &Match) {
        let game = &round.games()[player];
        let orbit = scene.orbit(player);
        // A lesson or a puzzle has a card to say what it is.
        if !scene.has_card || panel.form == Form::Rival {
            self.draw_heading(pen, panel, player, round);
        }
        figures::draw(pen, panel, game, round.mode(), self.extra_presses[player]);
        queue::draw(pen, panel, scene, round, player);
        if let Some(rect) = panel.clock {
            clock::draw(pen, rect, game, self.pace.filter(|_| self.keys[player].is_some()));
        }
        if let Some(rect) = panel.map {
            layer_map::draw(pen, rect, panel.text_scale, game, scene, player);
        }
        if let Some(keys) = self.keys[player] {
            if let Some(rect) = panel.keys {
                key_list::draw(pen, rect, keys, round, self.has_hints);
            }
            if let Some(rect) = panel.compass {
                compass::draw(pen, rect, orbit, keys, ink(PLAYERS[player]));
            }
            if !round.is_over() {
                let is_own = self.own_player == Some(player);
                well_tags::draw(pen, panel, player, scene, game, is_own, self.fit_ranks[player]);
                draw_turn_arrows(pen, panel, player, scene, game, keys);
            }
        }
        callout::draw(pen, panel, scene, round, player);
    }

    /// The player's name, and under it their wins or what is played. One's own stands on its colour.
    fn draw_heading(&self, pen: &Pen, panel: &Panel, player: usize, round: &Match) {
        let scale = panel.text_scale;
        let mut plate = panel.heading;
        plate.max.y -= GAP / 2.0;
        let (colour, faint_colour) = if self.own_player == Some(player) {
            pen.fill(plate, 8.0, ink(PLAYERS[player]));
            (CARD.to_opaque(), CARD.to_opaque())
        } else {
            pen.plate(plate);
            (ink(PLAYERS[player]), MUTED)
        };
        let width = plate.size().x - 2.0 * PADDING;
        let line = |y: f32| plate.min + vec2(PADDING, y * scale);
        let name = match round.games()[player].handicap_percent() {
            0 => given_name(&self.names[player]),
            percent => format!("{} −{percent}%", given_name(&self.names[player])),
        };
        pen.text_fitted(
            width,
            line(15.0),
            Align2::LEFT_CENTER,
            Type::PLAYER.scaled(scale),
            colour,
            &name,
        );

        let text = match self.wins {
            Some((wins, needed)) if round.games().len() == 2 => {
                if needed as f32 * LIGHT_SPACING * scale <= width {
                    draw_win_lights(pen, line(35.0), scale, wins[player], needed, colour);
                    return;
                }
                tr!("hud-wins", wins = wins[player], needed = needed)
            }
            _ => format!("{} · {}", rules_name(round.rules().name()), mode_name(round.mode())),
        };
        pen.text_fitted(
            width,
            line(35.0),
            Align2::LEFT_CENTER,
            Type::CAPTION.scaled(scale),
            faint_colour,
            &text,
        );
    }
}

fn draw_turn_arrows(pen: &Pen, panel: &Panel, player: usize, scene: &Scene, game: &Game, keys: Prompts) {
    let are_wanted = scene.style().has_turn_arrows && !game.rules().is_flat() && !scene.has_x_ray(player);
    // In a small window, they would be larger than the well.
    if are_wanted
        && panel.text_scale == 1.0
        && let Some(piece) = game.active()
    {
        let middle = scene.centroid_of(player, &piece) + scene.piece_offset(player);
        turn_arrows::draw(pen, panel, middle, scene.orbit(player), keys);
    }
}

/// `at` is the middle of their left end.
fn draw_win_lights(pen: &Pen, at: Vec2, scale: f32, wins: u32, needed: u32, colour: Color32) {
    for index in 0..needed {
        let corner = at + vec2(index as f32 * LIGHT_SPACING, -LIGHT_SIZE / 2.0) * scale;
        let light = Rect::new(corner, Vec2::splat(LIGHT_SIZE * scale));
        if index < wins {
            pen.fill(light, 3.0 * scale, colour);
        } else {
            pen.outline(light, 3.0 * scale, 1.2 * scale, colour);
        }
    }
}
