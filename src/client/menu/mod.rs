//! Menus. A screen says what its rows are and what each does, and gets keys, pad, mouse and looks from here.

mod hints;
mod layout;
mod navigation;
mod page;
mod row;
mod row_widget;
pub mod style;
mod text_field;

use std::ops::Range;

use anyhow::Result;
use twinwell_game::input::KeyCode;
use twinwell_game::tr;

pub use self::hints::{Hint, show_footer};
pub use self::layout::{MenuLayout, NARROW_CARD, WIDE_CARD, is_tall, title_right};
pub use self::page::Page;
pub use self::row::{Face, Field, KeyCap, Row, RowButton, Value, percent};

use self::row::RowAction;
use super::hud::Pen;
use super::scene::Rect;
use super::screen::{Capture, Context, Interface, Press, Transition};
use super::sound::Cue;

/// A screen that is a list of rows.
pub trait MenuScreen {
    /// What its rows can do.
    type Action: Clone;

    fn menu(&mut self) -> &mut Menu;

    fn page(&self, cx: &Context) -> Page<Self::Action>;

    fn act(&mut self, cx: &mut Context, action: Self::Action, how: Activation) -> Result<Transition>;

    /// Sees each press first, unless a field has the keyboard. Unless it returns `None`, the menu does not get it.
    fn intercept(&mut self, _cx: &mut Context, _press: Press) -> Option<Transition> {
        None
    }

    /// Whether it is waiting for any key at all.
    fn captures_keys(&self) -> bool {
        false
    }

    /// Draws whatever it has besides its rows, and says where they go.
    fn arrange(&self, _cx: &Context, _pen: &Pen) -> MenuLayout {
        WIDE_CARD
    }

    /// Fills the room that its page keeps above the rows.
    fn show_figure(&self, _cx: &Context, _ui: &egui::Ui, _pen: &Pen, _place: Rect) {}
}

/// How a row was worked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Activation {
    /// By Enter or a click.
    Enter,
    /// By left or right on a choice: -1 or 1.
    Step(i32),
    /// By Delete or a right click on a binding.
    Clear,
    /// By Enter in a text field.
    Submit(String),
    /// By Esc in a text field.
    Abandon(String),
    /// By leaving a text field in another way, such as a click elsewhere.
    Leave(String),
}

impl Activation {
    /// How far it moves a choice. Enter and a click go forward.
    pub fn steps(&self) -> i32 {
        match self {
            Self::Step(step) => *step,
            _ => 1,
        }
    }

    /// The place that it leads to from `index`, in a list of choices that comes round again.
    pub fn next_index(&self, index: usize, count: usize) -> usize {
        (index as i32 + self.steps()).rem_euclid(count as i32) as usize
    }
}

/// Where the player is in a menu.
#[derive(Default)]
pub struct Menu {
    selected: usize,
    /// Which of the selected row's buttons is selected, if one is.
    button: Option<usize>,
    /// The points of the list that lie above the view.
    scroll: f32,
    /// Whether a key has moved the selection since the list was last shown. Under the mouse, the list holds still.
    reveals_selection: bool,
    /// What has been typed into the selected row's field, while it has the keyboard.
    typed: Option<String>,
    /// The rows that its page had at first. The card keeps that size, so that no row moves when others come or go.
    first_row_count: Option<usize>,
    rows_in_view: Range<usize>,
    /// Whether the mouse has worked a row, and has stayed on the card since.
    is_worked_by_mouse: bool,
}

impl Menu {
    pub fn starting_at(row: usize) -> Self {
        Self {
            selected: row,
            reveals_selection: true,
            ..Self::default()
        }
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    /// As it was last shown.
    pub fn rows_in_view(&self) -> Range<usize> {
        self.rows_in_view.clone()
    }

    /// Gives a row's field the keyboard, with this text in it.
    pub fn start_typing(&mut self, row: usize, text: String) {
        self.selected = row;
        self.button = None;
        self.reveals_selection |= !self.rows_in_view.contains(&row);
        self.typed = Some(text);
    }

    fn activate(&self, how: Activation) -> Outcome {
        Outcome::Activate {
            row: self.selected,
            button: self.button,
            how,
        }
    }
}

/// What a key or the mouse comes to.
enum Outcome {
    Nothing,
    Back,
    /// A key in the line of hints has been clicked.
    Press(KeyCode),
    Activate {
        row: usize,
        button: Option<usize>,
        how: Activation,
    },
}

impl<S: MenuScreen> Interface for S {
    fn press(&mut self, cx: &mut Context, press: Press) -> Result<Transition> {
        if self.menu().typed.is_none()
            && let Some(transition) = self.intercept(cx, press)
        {
            return Ok(transition);
        }
        let page = self.page(cx);
        let outcome = self.menu().press(cx.shared, &page, press);
        carry_out(self, cx, &page, outcome)
    }

    fn show(&mut self, cx: &mut Context, ui: &mut egui::Ui, pen: &Pen) -> Result<Transition> {
        let layout = self.arrange(cx, pen);
        let mut page = self.page(cx);
        let capture = self.capture();
        if capture != Capture::Nothing {
            page.hints = vec![Hint::escape(tr!("foot-stop"))];
        }
        let (outcome, figure) = self.menu().show(ui, pen, &page, layout, capture);
        if let Some(place) = figure {
            self.show_figure(cx, ui, pen, place);
        }
        carry_out(self, cx, &page, outcome)
    }

    fn capture(&mut self) -> Capture {
        if self.menu().typed.is_some() {
            Capture::Text
        } else if self.captures_keys() {
            Capture::Keys
        } else {
            Capture::Nothing
        }
    }

    fn holds_still(&mut self) -> bool {
        self.menu().is_worked_by_mouse
    }

    fn stop_typing(&mut self, cx: &mut Context) {
        let Some(text) = self.menu().typed.take() else { return };
        let page = self.page(cx);
        let outcome = self.menu().activate(Activation::Leave(text));
        if let Err(error) = carry_out(self, cx, &page, outcome) {
            cx.shared.notices.warn(error);
        }
    }
}

fn carry_out<S: MenuScreen>(
    screen: &mut S,
    cx: &mut Context,
    page: &Page<S::Action>,
    outcome: Outcome,
) -> Result<Transition> {
    let (index, button, how) = match outcome {
        Outcome::Nothing => return Ok(Transition::Stay),
        Outcome::Back => return Ok(Transition::Pop),
        Outcome::Press(key) => {
            cx.shared.clicked_key = Some(key);
            return Ok(Transition::Stay);
        }
        Outcome::Activate { row, button, how } => (row, button, how),
    };
    let row = &page.rows[index];
    let button = button.map(|button| &row.buttons[button]);
    let applies = match how {
        Activation::Step(_) => matches!(row.value, Value::Choice(_)),
        Activation::Clear => button.is_some_and(|button| matches!(button.face, Face::Key(Some(_)))),
        _ => true,
    };
    if !applies || !row.acts() {
        return Ok(Transition::Stay);
    }
    let is_a_move = matches!(how, Activation::Enter | Activation::Step(_));
    cx.shared.play(if is_a_move { Cue::Turn } else { Cue::Hold });

    match (button, &row.action, &row.value) {
        (Some(button), _, _) => screen.act(cx, button.action.clone(), how),
        (None, RowAction::Do(_), Value::Field(field)) if how == Activation::Enter => {
            screen.menu().start_typing(index, field.text.clone());
            Ok(Transition::Stay)
        }
        (None, RowAction::Do(action), _) => screen.act(cx, action.clone(), how),
        (None, RowAction::Back, _) => Ok(Transition::Pop),
        (None, _, _) => Ok(Transition::Stay),
    }
}
