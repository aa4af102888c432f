//! Menus. A screen says what its rows are and what each does, and gets keys, pad, mouse and looks from here.

mod layout;
mod navigation;
mod row;
mod row_widget;

use std::sync::Arc;

use anyhow::Result;

pub use self::layout::{MenuLayout, NARROW_CARD, WIDE_CARD};
pub use self::row::{KeyCap, Row, Value};

use self::row::RowAction;
use super::hud::Pen;
use super::screen::{Capture, Context, Interface, Press, Transition};
use super::sound::Cue;

/// Keys, and what they do, for the line at a menu's foot.
pub type Hints = &'static [(&'static str, &'static str)];

pub const PLAIN_HINTS: Hints = &[("↑ ↓", "Choose"), ("Enter", "Go"), ("Esc", "Back")];
pub const SETTING_HINTS: Hints = &[("↑ ↓", "Choose"), ("← →", "Change"), ("Enter", "Go"), ("Esc", "Back")];
const CAPTURE_HINTS: Hints = &[("Esc", "Stop")];

/// A screen that is a list of rows.
pub trait MenuScreen {
    /// What its rows can do.
    type Action: Clone;

    fn menu(&mut self) -> &mut Menu;

    fn page(&self, cx: &Context) -> Page<Self::Action>;

    fn act(&mut self, cx: &mut Context, action: Self::Action, how: Activation) -> Result<Transition>;

    /// Sees each press first. Unless it returns `None`, the menu does not get the press.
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
}

/// How a row was worked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Activation {
    /// By Enter or a click.
    Enter,
    /// By left or right on a choice: -1 or 1.
    Step(i32),
    /// By Enter in a text field.
    Submit(String),
    /// By leaving a text field in another way, such as a click elsewhere.
    Leave(String),
}

/// What a menu says at this moment.
pub struct Page<A> {
    pub title: String,
    /// Shared, so that a long list need not be copied for each frame.
    pub rows: Arc<[Row<A>]>,
    /// A line under the rows.
    pub note: String,
    pub note_is_warning: bool,
    pub hints: Hints,
    /// Whether the rows lie side by side, so that left and right move between them.
    pub is_horizontal: bool,
}

impl<A> Page<A> {
    pub fn new(title: impl Into<String>, rows: impl Into<Arc<[Row<A>]>>) -> Self {
        let note = String::new();
        Self {
            title: title.into(),
            rows: rows.into(),
            note,
            note_is_warning: false,
            hints: PLAIN_HINTS,
            is_horizontal: false,
        }
    }

    pub fn with_note(self, note: impl Into<String>) -> Self {
        Self {
            note: note.into(),
            ..self
        }
    }

    pub fn with_warning(self, warning: impl Into<String>) -> Self {
        Self {
            note_is_warning: true,
            ..self.with_note(warning)
        }
    }

    pub fn with_hints(self, hints: Hints) -> Self {
        Self { hints, ..self }
    }
}

/// Where the player is in a menu.
#[derive(Default)]
pub struct Menu {
    selected: usize,
    /// The points of the list that lie above the view.
    scroll: f32,
    /// Whether a key has moved the selection since the list was last shown. Under the mouse, the list holds still.
    reveals_selection: bool,
    /// What has been typed into the selected row's field, while it has the keyboard.
    typed: Option<String>,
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

    /// Gives the selected row's field the keyboard, with this text in it.
    pub fn start_typing(&mut self, text: String) {
        self.typed = Some(text);
    }
}

/// What a key or the mouse comes to.
enum Outcome {
    Nothing,
    Back,
    /// For the selected row.
    Activate(Activation),
}

impl<S: MenuScreen> Interface for S {
    fn press(&mut self, cx: &mut Context, press: Press) -> Result<Transition> {
        if let Some(transition) = self.intercept(cx, press) {
            return Ok(transition);
        }
        let page = self.page(cx);
        let outcome = self.menu().press(cx.shared, &page, press);
        carry_out(self, cx, &page, outcome)
    }

    fn show(&mut self, cx: &mut Context, ui: &mut egui::Ui, pen: &Pen) -> Result<Transition> {
        let layout = self.arrange(cx, pen);
        let mut page = self.page(cx);
        if self.capture() != Capture::Nothing {
            page.hints = CAPTURE_HINTS;
        }
        let takes_mouse = self.capture() == Capture::Nothing;
        let outcome = self.menu().show(ui, pen, &page, layout, takes_mouse);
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

    fn stop_typing(&mut self, cx: &mut Context) {
        let Some(text) = self.menu().typed.take() else { return };
        let page = self.page(cx);
        if let Err(error) = carry_out(self, cx, &page, Outcome::Activate(Activation::Leave(text))) {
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
    let how = match outcome {
        Outcome::Nothing => return Ok(Transition::Stay),
        Outcome::Back => return Ok(Transition::Pop),
        Outcome::Activate(how) => how,
    };
    let row = &page.rows[screen.menu().selected];
    let cue = match (&how, &row.value) {
        (Activation::Enter, _) | (Activation::Step(_), Value::Choice(_)) => Cue::Turn,
        (Activation::Step(_), _) => return Ok(Transition::Stay),
        (Activation::Submit(_) | Activation::Leave(_), _) => Cue::Hold,
    };
    if !matches!(row.action, RowAction::Nothing) {
        cx.shared.play(cue);
    }
    match (&row.action, &row.value) {
        (RowAction::Nothing, _) => Ok(Transition::Stay),
        (RowAction::Back, _) => Ok(Transition::Pop),
        (RowAction::Do(_), Value::Field { text, .. }) if how == Activation::Enter => {
            screen.menu().start_typing(text.clone());
            Ok(Transition::Stay)
        }
        (RowAction::Do(action), _) => screen.act(cx, action.clone(), how),
    }
}
