//! Drawing the notices and an export's progress, clear of a menu at the picture's side and of a lone well.

use egui::accesskit::Role;
use egui::{Color32, Sense, Ui, WidgetInfo};
use glam::{Vec2, vec2};
use twinwell_game::tr;

use super::hud::theme::{CARD, FAINT, INK, Type, ink};
use super::hud::{Pen, to_egui};
use super::menu::style::draw_progress_bar;
use super::menu::{is_tall, percent, title_right};
use super::scene::palette::WARNING;
use super::scene::{Layout, Panel, Rect};
use super::shared::Shared;

const MARGIN: f32 = 12.0;
const GAP: f32 = 5.0;
const PADDING: Vec2 = vec2(14.0, 8.0);
const LEAST_WIDTH: f32 = 220.0;
const MOST_WIDTH: f32 = 760.0;
const MOST_ERROR_LINES: usize = 6;

/// `asset_error` is why the student's shaders or textures cannot be used.
pub fn show(ui: &Ui, pen: &Pen, layout: &Layout, shared: &Shared, asset_error: Option<&str>) {
    let mut room = Rect::around([Vec2::splat(MARGIN), pen.size - MARGIN]);
    if layout.panels.is_empty() && !is_tall(pen.size) {
        room.min.x = (pen.size.x / 2.0).max(title_right(pen.size) + MARGIN);
    } else if let [panel] = &layout.panels[..]
        && asset_error.is_none()
        && left_edge(panel) - 2.0 * MARGIN >= LEAST_WIDTH
    {
        // A lone well's new piece is in the middle of the top.
        room.max.x = left_edge(panel) - MARGIN;
    }
    if let Some(error) = asset_error {
        let lines: Vec<&str> = error.lines().take(MOST_ERROR_LINES).collect();
        show_one(ui, pen, &mut room, &lines.join("\n"), ink(WARNING));
    }
    for notice in shared.notices.shown() {
        let colour = if notice.is_warning { ink(WARNING) } else { INK };
        show_one(ui, pen, &mut room, &notice.text, colour);
    }
    if let Some(export) = &shared.export {
        let text = tr!("export-notice", percent = percent(export.share_done));
        let place = show_one(ui, pen, &mut room, &text, INK);
        let corner = vec2(place.min.x + PADDING.x, place.max.y - 6.0);
        let bar = Rect::new(corner, vec2(place.size().x - 2.0 * PADDING.x, 2.0));
        draw_progress_bar(pen, bar, export.share_done);
    }
}

fn left_edge(panel: &Panel) -> f32 {
    let left_column = [panel.hold, panel.rates, panel.keys].into_iter().flatten();
    left_column.map(|part| part.min.x).fold(panel.room.min.x, f32::min)
}

/// Takes its place off the top of `room`, and returns that place.
fn show_one(ui: &Ui, pen: &Pen, room: &mut Rect, text: &str, colour: Color32) -> Rect {
    let at = vec2(room.centre().x, room.min.y + PADDING.y);
    let width = room.size().x.min(MOST_WIDTH) - 2.0 * PADDING.x;
    // It is set once unseen, to learn how large a ground it needs.
    let words = pen.faded(0.0).paragraph(width, at, Type::SMALL, colour, text);
    let place = Rect::new(words.min - PADDING, words.size() + 2.0 * PADDING);
    pen.fill(place, 10.0, CARD);
    pen.outline(place, 10.0, 1.0, FAINT);
    pen.paragraph(width, at, Type::SMALL, colour, text);
    let id = ui.make_persistent_id(("notice", place.min.y as u32));
    let response = ui.interact(to_egui(place), id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Alert, true, text));
    room.min.y = place.max.y + GAP;
    place
}
