//! Where a menu's rows go: on a card, under the game's name, or side by side.

use egui::accesskit::Role;
use egui::scroll_area::ScrollSource;
use egui::{Align2, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo};
use glam::{Vec2, vec2};

use super::row_widget::{RowResponse, RowStyle, RowWidget, accent};
use super::{Activation, Menu, Outcome, Page};
use crate::client::hud::theme::{INK, MUTED, Type, ink};
use crate::client::hud::{Pen, from_egui, to_egui};
use crate::client::scene::Rect;
use crate::client::scene::palette::{DANGER, PLAYERS, WHITE, blend};

pub const WIDE_CARD: MenuLayout = MenuLayout::Card { width: 620.0 };
pub const NARROW_CARD: MenuLayout = MenuLayout::Card { width: 460.0 };

const ROW_HEIGHT: f32 = 32.0;
const TITLE_ROW_HEIGHT: f32 = 38.0;
/// The title's room above its rows, and below them.
const TITLE_HEAD: f32 = 136.0;
const TITLE_FOOT: f32 = 56.0;
const MOST_ROWS_IN_VIEW: usize = 17;
const PADDING: f32 = 26.0;
/// A card's room above its rows, and below them.
const HEAD: f32 = 72.0;
const FOOT: f32 = 66.0;
/// The room for a scroll bar, which lies in the card's padding.
const SCROLL_BAR_WIDTH: f32 = 8.0;

#[derive(Clone, Copy)]
pub enum MenuLayout {
    /// A card in the middle of the picture, whose list scrolls.
    Card {
        width: f32,
    },
    /// The game's name over bare rows.
    Title,
    /// Buttons side by side in this place.
    Buttons(Rect),
    Hidden,
}

impl Menu {
    /// Unless it `takes_mouse`, its rows neither follow the pointer nor answer a click.
    pub(super) fn show<A>(
        &mut self,
        ui: &mut Ui,
        pen: &Pen,
        page: &Page<A>,
        layout: MenuLayout,
        takes_mouse: bool,
    ) -> Outcome {
        self.keep_selection_within(page);
        let responses = match layout {
            MenuLayout::Card { width } => self.show_card(ui, pen, page, width),
            MenuLayout::Title => self.show_title(ui, pen, page),
            MenuLayout::Buttons(place) => self.show_buttons(ui, page, place),
            MenuLayout::Hidden => Vec::new(),
        };

        let is_in_field = responses.iter().any(|(_, response)| response.has_pointer_in_field);
        if ui.input(|input| input.pointer.primary_pressed())
            && !is_in_field
            && let Some(text) = self.typed.take()
        {
            return Outcome::Activate(Activation::Leave(text));
        }
        if !takes_mouse {
            return Outcome::Nothing;
        }
        // A pointer that only rests on a row must not take the selection from the keys.
        let has_moved = ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
        for (index, response) in responses {
            if let Some(how) = response.click {
                self.selected = index;
                return Outcome::Activate(how);
            }
            if response.is_hovered && has_moved {
                self.selected = index;
            }
        }
        Outcome::Nothing
    }

    fn show_row<A>(
        &mut self,
        ui: &mut Ui,
        page: &Page<A>,
        index: usize,
        place: Rect,
        style: RowStyle,
    ) -> (usize, RowResponse) {
        let is_selected = index == self.selected;
        let typed = self.typed.as_mut().filter(|_| is_selected);
        let widget = RowWidget {
            row: &page.rows[index],
            place,
            style,
            is_selected,
            typed,
        };
        (index, widget.show(ui, ui.make_persistent_id(index)))
    }

    fn show_card<A>(&mut self, ui: &mut Ui, pen: &Pen, page: &Page<A>, width: f32) -> Vec<(usize, RowResponse)> {
        let rows_that_fit = ((pen.size.y - 24.0 - HEAD - FOOT) / ROW_HEIGHT) as usize;
        let rows_in_view = rows_that_fit.clamp(1, MOST_ROWS_IN_VIEW).min(page.rows.len());
        let list_height = ROW_HEIGHT * rows_in_view as f32;
        let size = vec2(width.min(pen.size.x - 16.0), HEAD + list_height + FOOT);
        let card = Rect::new((pen.size - size) / 2.0, size);

        pen.card(card, accent());
        // The card keeps the mouse from the scene behind it.
        let ground = ui.interact(to_egui(card), ui.make_persistent_id("card"), Sense::CLICK);
        ground.widget_info(|| WidgetInfo {
            current_text_value: Some(page.note.clone()),
            ..WidgetInfo::labeled(Role::Dialog, true, &page.title)
        });
        pen.text(
            card.min + vec2(PADDING, HEAD / 2.0 + 2.0),
            Align2::LEFT_CENTER,
            Type::HEADLINE,
            INK,
            &page.title,
        );
        let note_colour = if page.note_is_warning {
            ink(blend(DANGER, WHITE, 0.25))
        } else {
            MUTED
        };
        let note_at = vec2(card.centre().x, card.max.y - 47.0);
        pen.caption(size.x - 30.0, note_at, Type::SMALL, note_colour, &page.note);
        pen.hints(vec2(card.centre().x, card.max.y - 22.0), page.hints);

        let list = Rect::new(
            card.min + vec2(PADDING / 2.0, HEAD),
            vec2(size.x - PADDING, list_height),
        );
        self.show_list(ui, page, list)
    }

    /// Only the rows in view become widgets, so a list of thousands costs no more than a short one.
    fn show_list<A>(&mut self, ui: &mut Ui, page: &Page<A>, list: Rect) -> Vec<(usize, RowResponse)> {
        if self.reveals_selection {
            // A row to spare at each end shows that there is more, and keeps a heading in view.
            let top = ROW_HEIGHT * (self.selected as f32 - 1.0);
            let bottom = ROW_HEIGHT * (self.selected as f32 + 2.0);
            self.scroll = self.scroll.min(top).max(bottom - list.size().y);
            self.reveals_selection = false;
        }
        let most_scroll = ROW_HEIGHT * page.rows.len() as f32 - list.size().y;
        let area = ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .scroll_source(ScrollSource::SCROLL_BAR | ScrollSource::MOUSE_WHEEL)
            .vertical_scroll_offset(self.scroll.min(most_scroll).max(0.0));

        let with_scroll_bar = Rect {
            max: list.max + vec2(SCROLL_BAR_WIDTH, 0.0),
            ..list
        };
        let mut ui = ui.new_child(UiBuilder::new().id_salt("list").max_rect(to_egui(with_scroll_bar)));
        ui.spacing_mut().item_spacing.y = 0.0;
        show_scroll_bar_always(&mut ui);
        let output = area.show_rows(&mut ui, ROW_HEIGHT, page.rows.len(), |ui, in_view| {
            let mut responses = Vec::new();
            for index in in_view {
                let (_, place) = ui.allocate_space(egui::vec2(list.size().x.max(0.0), ROW_HEIGHT));
                responses.push(self.show_row(ui, page, index, from_egui(place), RowStyle::List));
            }
            responses
        });
        self.scroll = output.state.clamped_offset().y;
        output.inner
    }

    /// On the left of a landscape picture, and at the foot of a tall one.
    fn show_title<A>(&mut self, ui: &mut Ui, pen: &Pen, page: &Page<A>) -> Vec<(usize, RowResponse)> {
        let rows = page.rows.len() as f32;
        let row_height = TITLE_ROW_HEIGHT.min((pen.size.y - TITLE_HEAD - TITLE_FOOT) / rows);
        let size = vec2(470.0, TITLE_HEAD + row_height * rows);
        let corner = if pen.size.x < 0.95 * pen.size.y {
            vec2((pen.size.x - size.x) / 2.0, pen.size.y - size.y - TITLE_FOOT)
        } else {
            vec2(
                (0.24 * pen.size.x - size.x / 2.0).max(24.0),
                (pen.size.y - size.y) / 2.0 - 16.0,
            )
        };
        draw_logo(pen, corner);
        pen.hints(vec2(corner.x + size.x / 2.0, corner.y + size.y + 30.0), page.hints);

        let mut responses = Vec::new();
        for index in 0..page.rows.len() {
            let top = TITLE_HEAD + row_height * index as f32;
            let place = Rect::new(corner + vec2(0.0, top), vec2(size.x, row_height));
            responses.push(self.show_row(ui, page, index, place, RowStyle::Title));
        }
        responses
    }

    fn show_buttons<A>(&mut self, ui: &mut Ui, page: &Page<A>, strip: Rect) -> Vec<(usize, RowResponse)> {
        let width = strip.size().x / page.rows.len() as f32;
        let mut responses = Vec::new();
        for index in 0..page.rows.len() {
            let corner = strip.min + vec2(width * index as f32 + 4.0, 0.0);
            let place = Rect::new(corner, vec2(width - 8.0, strip.size().y));
            responses.push(self.show_row(ui, page, index, place, RowStyle::Button));
        }
        responses
    }
}

fn draw_logo(pen: &Pen, corner: Vec2) {
    let first_half = pen.text(
        corner + vec2(10.0, 0.0),
        Align2::LEFT_TOP,
        Type::LOGO,
        ink(PLAYERS[0]),
        "TWIN",
    );
    pen.text(
        vec2(first_half.max.x + 2.0, corner.y),
        Align2::LEFT_TOP,
        Type::LOGO,
        ink(PLAYERS[1]),
        "WELL",
    );
    pen.label(
        corner + vec2(14.0, 94.0),
        Align2::LEFT_TOP,
        "Two wells · three dimensions",
    );
}

/// egui's own hides until the pointer comes near, and then someone with a pad could not tell that there is more.
fn show_scroll_bar_always(ui: &mut Ui) {
    let style = ui.style_mut();
    style.spacing.scroll.floating_width = 3.0;
    style.spacing.scroll.bar_width = 6.0;
    style.spacing.scroll.dormant_handle_opacity = 1.0;
    style.spacing.scroll.active_handle_opacity = 1.0;
    style.spacing.scroll.active_background_opacity = 0.0;
    style.visuals.widgets.inactive.fg_stroke.color = MUTED;
}
