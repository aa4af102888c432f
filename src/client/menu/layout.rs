//! Where a menu's rows go: on a card, under the game's name, or side by side.

use egui::accesskit::Role;
use egui::scroll_area::ScrollSource;
use egui::{Align2, PointerButton, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo};
use glam::{Vec2, vec2};
use twinwell_game::tr;

use super::hints::show_hints;
use super::row_widget::{RowResponse, RowStyle, RowWidget};
use super::style::{accent, fitted_text, warning_ink};
use super::{Activation, Menu, Outcome, Page, Value};
use crate::client::hud::theme::{INK, MUTED, Type, ink};
use crate::client::hud::{Pen, from_egui, to_egui};
use crate::client::scene::Rect;
use crate::client::scene::palette::PLAYERS;
use crate::client::screen::Capture;

pub const WIDE_CARD: MenuLayout = MenuLayout::Card { width: WIDE };
pub const NARROW_CARD: MenuLayout = MenuLayout::Card { width: 460.0 };

const WIDE: f32 = 640.0;
const ROW_HEIGHT: f32 = 32.0;
const TALL_ROW_HEIGHT: f32 = 50.0;
const TITLE_WIDTH: f32 = 470.0;
const TITLE_ROW_HEIGHT: f32 = 38.0;
/// The title's room above its rows, and below them.
const TITLE_HEAD: f32 = 136.0;
const TITLE_FOOT: f32 = 56.0;
const MOST_LIST_HEIGHT: f32 = 17.0 * ROW_HEIGHT;
/// The least room between a card and the picture's edge.
const MARGIN: f32 = 12.0;
const PADDING: f32 = 26.0;
/// A card's room above its rows, and below them.
const HEAD: f32 = 68.0;
const FOOT: f32 = 78.0;
/// The room for a scroll bar, which lies in the card's padding.
const SCROLL_BAR_WIDTH: f32 = 8.0;

#[derive(Clone, Copy)]
pub enum MenuLayout {
    /// A card in the middle of the picture, whose list scrolls.
    Card {
        width: f32,
    },
    /// A card where the title has its rows, so that the wells are seen beside it.
    SideCard,
    /// The game's name over bare rows.
    Title,
    /// Buttons side by side in this place.
    Buttons(Rect),
    Hidden,
}

/// Whether the title's menu is under its wells, and not at their left.
pub fn is_tall(picture: Vec2) -> bool {
    picture.x < 0.95 * picture.y
}

/// Where the title's rows end, in a picture that is not tall.
pub fn title_right(picture: Vec2) -> f32 {
    (0.24 * picture.x + TITLE_WIDTH / 2.0).max(24.0 + TITLE_WIDTH)
}

/// The part of the picture that the title's wells leave free.
fn room_at_the_side(picture: Vec2) -> Rect {
    let shares = if is_tall(picture) {
        [vec2(0.0, 0.54), Vec2::ONE]
    } else {
        [Vec2::ZERO, vec2(0.48, 1.0)]
    };
    Rect::around(shares.map(|share| picture * share))
}

/// What showing a menu has found.
#[derive(Default)]
struct Shown {
    /// Each with its row's index.
    rows: Vec<(usize, RowResponse)>,
    hints_at: Option<Vec2>,
    figure: Option<Rect>,
}

impl Menu {
    /// Returns what the mouse has done, and the place for the page's figure.
    pub(super) fn show<A>(
        &mut self,
        ui: &mut Ui,
        pen: &Pen,
        page: &Page<A>,
        layout: MenuLayout,
        capture: Capture,
    ) -> (Outcome, Option<Rect>) {
        self.keep_selection_within(page);
        let shown = match layout {
            MenuLayout::Card { width } => self.show_card(ui, pen, page, Rect::new(Vec2::ZERO, pen.size), width),
            MenuLayout::SideCard => self.show_card(ui, pen, page, room_at_the_side(pen.size), WIDE),
            MenuLayout::Title => self.show_title(ui, pen, page),
            MenuLayout::Buttons(place) => Shown {
                rows: self.show_buttons(ui, page, place),
                ..Shown::default()
            },
            MenuLayout::Hidden => Shown::default(),
        };
        let clicked_key = shown.hints_at.and_then(|at| show_hints(ui, pen, at, &page.hints));
        let outcome = match (clicked_key, capture) {
            (Some(key), _) => Outcome::Press(key),
            (None, Capture::Keys) => Outcome::Nothing,
            (None, Capture::Text) => self.follow_mouse_while_typing(ui, &shown.rows),
            (None, Capture::Nothing) => self.follow_mouse(ui, page, shown.rows),
        };
        (outcome, shown.figure)
    }

    fn follow_mouse_while_typing(&mut self, ui: &Ui, rows: &[(usize, RowResponse)]) -> Outcome {
        let is_in_own_field = |(index, row): &(usize, RowResponse)| *index == self.selected && row.field.has_pointer;
        if ui.input(|input| input.pointer.primary_pressed()) && !rows.iter().any(is_in_own_field) {
            let text = self.typed.take().unwrap_or_default();
            return self.activate(Activation::Leave(text));
        }
        Outcome::Nothing
    }

    fn follow_mouse<A>(&mut self, ui: &Ui, page: &Page<A>, rows: Vec<(usize, RowResponse)>) -> Outcome {
        if page.is_question && ui.input(repeats_a_click) {
            return Outcome::Nothing;
        }
        // A pointer that only rests on a row must not take the selection from the keys.
        let has_moved = ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
        for (index, response) in rows {
            if let Value::Field(field) = &page.rows[index].value
                && response.field.is_pressed
                && page.rows[index].acts()
            {
                self.start_typing(index, field.text.clone());
                return Outcome::Nothing;
            }
            if response.click.is_some() || (response.is_hovered && has_moved) {
                self.selected = index;
                self.button = response.button;
                self.keep_selection_within(page);
            }
            if let Some(how) = response.click {
                self.is_worked_by_mouse = true;
                return self.activate(how);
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
        let widget = RowWidget {
            row: &page.rows[index],
            place,
            style,
            is_selected,
            selected_button: self.button.filter(|_| is_selected),
            typed: self.typed.as_mut().filter(|_| is_selected),
        };
        (index, widget.show(ui, ui.make_persistent_id(index)))
    }

    /// In the middle of `room`.
    fn show_card<A>(&mut self, ui: &mut Ui, pen: &Pen, page: &Page<A>, room: Rect, width: f32) -> Shown {
        let row_height = row_height(page);
        let around_list = HEAD + page.figure_height + FOOT;
        let most_height = (room.size().y - 2.0 * MARGIN - around_list).min(MOST_LIST_HEIGHT);
        let row_count = *self.first_row_count.get_or_insert(page.rows.len());
        let list_height = row_height * row_count.min((most_height / row_height) as usize).max(1) as f32;
        let size = vec2(width.min(room.size().x - 2.0 * MARGIN), around_list + list_height);
        let card = Rect::new(room.centre() - size / 2.0, size);

        pen.card(card, accent());
        // The card keeps the mouse from the scene behind it.
        let ground = ui.interact(to_egui(card), ui.make_persistent_id("card"), Sense::CLICK);
        ground.widget_info(|| WidgetInfo {
            current_text_value: Some(page.note.clone()),
            ..WidgetInfo::labeled(Role::Dialog, true, &page.title)
        });
        self.is_worked_by_mouse &= ground.contains_pointer();

        let inner_width = size.x - 2.0 * PADDING;
        let title_at = card.min + vec2(PADDING, HEAD / 2.0 + 3.0);
        fitted_text(
            pen,
            inner_width,
            title_at,
            Align2::LEFT_CENTER,
            Type::HEADLINE,
            INK,
            &page.title,
        );
        let note_colour = if page.note_is_warning { warning_ink() } else { MUTED };
        let note_at = vec2(card.centre().x, card.max.y - 56.0);
        pen.caption(inner_width, note_at, Type::SMALL, note_colour, &page.note);

        let figure = Rect::new(card.min + vec2(PADDING, HEAD), vec2(inner_width, page.figure_height));
        let list = Rect::new(
            vec2(card.min.x + PADDING / 2.0, figure.max.y),
            vec2(size.x - PADDING, list_height),
        );
        Shown {
            rows: self.show_list(ui, page, list),
            hints_at: Some(vec2(card.centre().x, card.max.y - 22.0)),
            figure: (page.figure_height > 0.0).then_some(figure),
        }
    }

    /// Only the rows in view become widgets, so a list of thousands costs no more than a short one.
    fn show_list<A>(&mut self, ui: &mut Ui, page: &Page<A>, list: Rect) -> Vec<(usize, RowResponse)> {
        let row_height = row_height(page);
        if self.reveals_selection {
            // A row to spare at each end shows that there is more, and keeps a heading in view.
            let top = row_height * (self.selected as f32 - 1.0);
            let bottom = row_height * (self.selected as f32 + 2.0);
            let most_scroll = row_height * page.rows.len() as f32 - list.size().y;
            self.scroll = self
                .scroll
                .min(top)
                .max(bottom - list.size().y)
                .min(most_scroll)
                .max(0.0);
            self.reveals_selection = false;
        }
        // A list that has lost rows ends in blank ones until it is scrolled back, so that the rest hold still.
        let rows_to_the_foot = ((self.scroll + list.size().y - 0.5) / row_height).ceil() as usize;
        let row_count = page.rows.len().max(rows_to_the_foot);
        let area = ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .scroll_source(ScrollSource::SCROLL_BAR | ScrollSource::MOUSE_WHEEL)
            .vertical_scroll_offset(self.scroll);

        let with_scroll_bar = Rect {
            max: list.max + vec2(SCROLL_BAR_WIDTH, 0.0),
            ..list
        };
        let mut ui = ui.new_child(UiBuilder::new().id_salt("list").max_rect(to_egui(with_scroll_bar)));
        ui.spacing_mut().item_spacing.y = 0.0;
        show_scroll_bar_always(&mut ui);
        let output = area.show_rows(&mut ui, row_height, row_count, |ui, in_view| {
            self.rows_in_view = in_view.clone();
            let mut responses = Vec::new();
            for index in in_view {
                let (_, place) = ui.allocate_space(egui::vec2(list.size().x.max(0.0), row_height));
                if index < page.rows.len() {
                    responses.push(self.show_row(ui, page, index, from_egui(place), RowStyle::List));
                }
            }
            responses
        });
        self.scroll = output.state.clamped_offset().y;
        output.inner
    }

    /// On the left of a landscape picture, and at the foot of a tall one.
    fn show_title<A>(&mut self, ui: &mut Ui, pen: &Pen, page: &Page<A>) -> Shown {
        let count = page.rows.len() as f32;
        let row_height = TITLE_ROW_HEIGHT.min((pen.size.y - TITLE_HEAD - TITLE_FOOT) / count);
        let size = vec2(TITLE_WIDTH, TITLE_HEAD + row_height * count);
        let corner = if is_tall(pen.size) {
            vec2((pen.size.x - size.x) / 2.0, pen.size.y - size.y - TITLE_FOOT)
        } else {
            vec2(title_right(pen.size) - size.x, (pen.size.y - size.y) / 2.0 - 16.0)
        };
        draw_logo(pen, corner);

        let mut rows = Vec::new();
        for index in 0..page.rows.len() {
            let top = TITLE_HEAD + row_height * index as f32;
            let place = Rect::new(corner + vec2(0.0, top), vec2(size.x, row_height));
            rows.push(self.show_row(ui, page, index, place, RowStyle::Title));
        }
        Shown {
            rows,
            hints_at: Some(corner + vec2(size.x / 2.0, size.y + 30.0)),
            figure: None,
        }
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

fn repeats_a_click(input: &egui::InputState) -> bool {
    let pointer = &input.pointer;
    pointer.button_double_clicked(PointerButton::Primary) || pointer.button_triple_clicked(PointerButton::Primary)
}

fn row_height<A>(page: &Page<A>) -> f32 {
    if page.has_tall_rows {
        TALL_ROW_HEIGHT
    } else {
        ROW_HEIGHT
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
    pen.label(corner + vec2(14.0, 94.0), Align2::LEFT_TOP, &tr!("title-motto"));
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
