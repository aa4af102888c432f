//! The two players at the head of the lobby, each on their well's side and in its colour.

use egui::accesskit::Role;
use egui::{Align2, Sense, Ui, WidgetInfo};
use glam::vec2;
use twinwell_game::language::given_name;
use twinwell_game::{Session, tr};

use crate::client::hud::theme::{FAINT, MUTED, Type, ink};
use crate::client::hud::{Pen, to_egui};
use crate::client::menu::style::fitted_text;
use crate::client::scene::Rect;
use crate::client::scene::palette::{FRIENDLY, PLAYERS};

pub const HEIGHT: f32 = 108.0;
const GAP: f32 = 14.0;

pub fn show(ui: &Ui, pen: &Pen, place: Rect, session: &Session) {
    let Some(lobby) = session.lobby() else { return };
    let width = (place.size().x - GAP) / 2.0;
    for (player, name) in lobby.names.iter().enumerate() {
        let corner = place.min + vec2(player as f32 * (width + GAP), 0.0);
        let column = Rect::new(corner, vec2(width, HEIGHT - GAP));
        let name = &given_name(name);
        let is_ready = lobby.is_ready[player];
        let side = tr!(if player == 0 {
            "lobby-left-well"
        } else {
            "lobby-right-well"
        });
        let heading = if session.setup().humans() == [player] {
            tr!("lobby-own-well", side = side)
        } else {
            side
        };
        let state = tr!(if is_ready {
            "lobby-is-ready"
        } else {
            "lobby-is-not-ready"
        });

        let response = ui.interact(
            to_egui(column),
            ui.make_persistent_id(("player", player)),
            Sense::hover(),
        );
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(format!("{name}, {state}")),
            ..WidgetInfo::labeled(Role::ListItem, true, &heading)
        });

        let colour = ink(PLAYERS[player]);
        let at = |y: f32| corner + vec2(16.0, y);
        pen.fill(column, 0.0, colour.gamma_multiply(0.07));
        pen.fill(Rect::new(corner, column.size().with_x(3.0)), 0.0, colour);
        pen.label(at(18.0), Align2::LEFT_CENTER, &heading);
        fitted_text(
            pen,
            width - 28.0,
            at(44.0),
            Align2::LEFT_CENTER,
            Type::NAME,
            colour,
            name,
        );
        let (lamp, words) = if is_ready {
            (ink(FRIENDLY), ink(FRIENDLY))
        } else {
            (FAINT, MUTED)
        };
        pen.dot(at(74.0) + vec2(5.0, 0.0), 5.0, lamp);
        pen.text(
            at(74.0) + vec2(17.0, 0.0),
            Align2::LEFT_CENTER,
            Type::DETAIL,
            words,
            &state,
        );
    }
}
