//! Working a menu with keys or a pad.

use twinwell_game::input::Trigger::{Key, Pad};
use twinwell_game::input::{Button, KeyCode};

use super::{Activation, Menu, Outcome, Page, Row};
use crate::client::screen::Press;
use crate::client::shared::Shared;
use crate::client::sound::Cue;

const ROWS_PER_PAGE: i32 = 10;

#[derive(Clone, Copy)]
enum Command {
    /// Each of these three is with -1 or 1.
    Vertical(i32),
    Horizontal(i32),
    Page(i32),
    Enter,
    Clear,
    Back,
}

impl Command {
    /// W, A, S and D are a second set of arrows, so they go by position.
    fn of(press: Press) -> Option<Self> {
        Some(match (press.meaning, press.position.trigger) {
            (Key(KeyCode::ArrowUp) | Pad(Button::Up), _) | (_, Key(KeyCode::KeyW)) => Self::Vertical(-1),
            (Key(KeyCode::ArrowDown | KeyCode::Tab) | Pad(Button::Down), _) | (_, Key(KeyCode::KeyS)) => {
                Self::Vertical(1)
            }
            (Key(KeyCode::ArrowLeft) | Pad(Button::Left), _) | (_, Key(KeyCode::KeyA)) => Self::Horizontal(-1),
            (Key(KeyCode::ArrowRight) | Pad(Button::Right), _) | (_, Key(KeyCode::KeyD)) => Self::Horizontal(1),
            (Key(KeyCode::PageUp) | Pad(Button::L1), _) => Self::Page(-1),
            (Key(KeyCode::PageDown) | Pad(Button::R1), _) => Self::Page(1),
            _ if press.is_repeat => return None,
            (Key(KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space), _) => Self::Enter,
            (Pad(Button::South | Button::Start), _) => Self::Enter,
            (Key(KeyCode::Delete | KeyCode::Backspace) | Pad(Button::West), _) => Self::Clear,
            _ if press.is_back_key() => Self::Back,
            _ => return None,
        })
    }
}

impl Menu {
    pub(super) fn press<A>(&mut self, shared: &mut Shared, page: &Page<A>, press: Press) -> Outcome {
        self.keep_selection_within(page);
        self.is_worked_by_mouse = false;
        if self.typed.is_some() {
            return self.press_in_field(page, press);
        }
        let row = &page.rows[self.selected];
        match Command::of(press) {
            None => return Outcome::Nothing,
            Some(Command::Back) => return Outcome::Back,
            Some(Command::Enter) => return self.activate(Activation::Enter),
            Some(Command::Clear) => return self.activate(Activation::Clear),
            Some(Command::Horizontal(step)) if page.is_horizontal => self.move_selection(page, step, true),
            Some(Command::Horizontal(step)) if row.buttons.is_empty() => return self.activate(Activation::Step(step)),
            Some(Command::Horizontal(step)) => self.move_along(row, step),
            Some(Command::Vertical(step)) => self.move_selection(page, step, true),
            Some(Command::Page(step)) => self.move_selection(page, step * ROWS_PER_PAGE, false),
        }
        shared.play(Cue::Move);
        Outcome::Nothing
    }

    /// By this many of the rows that can be selected.
    fn move_selection<A>(&mut self, page: &Page<A>, steps: i32, comes_round: bool) {
        let selectable = Vec::from_iter((0..page.rows.len()).filter(|&index| page.rows[index].is_selectable()));
        let count = selectable.len() as i32;
        let wanted = selectable.partition_point(|&index| index < self.selected) as i32 + steps;
        let place = if comes_round {
            wanted.rem_euclid(count)
        } else {
            wanted.clamp(0, count - 1)
        };
        self.selected = selectable[place as usize];
        self.reveals_selection = true;

        // Down a table of buttons the column stays. Elsewhere a row is entered at its own action.
        if page.rows[self.selected].columns().contains(&None) {
            self.button = None;
        }
        self.keep_selection_within(page);
    }

    fn move_along<A>(&mut self, row: &Row<A>, step: i32) {
        let columns = row.columns();
        let now = columns.iter().position(|&column| column == self.button).unwrap_or(0);
        self.button = columns[now.saturating_add_signed(step as isize).min(columns.len() - 1)];
    }

    /// The field itself gets its letters and editing keys from egui.
    fn press_in_field<A>(&mut self, page: &Page<A>, press: Press) -> Outcome {
        let (ending, step): (fn(String) -> Activation, i32) = match press.meaning {
            _ if press.is_repeat => return Outcome::Nothing,
            _ if press.is_back_key() => (Activation::Abandon, 0),
            Key(KeyCode::ArrowUp) | Pad(Button::Up) => (Activation::Leave, -1),
            Key(KeyCode::ArrowDown | KeyCode::Tab) | Pad(Button::Down) => (Activation::Leave, 1),
            Key(KeyCode::Enter | KeyCode::NumpadEnter) | Pad(_) => (Activation::Submit, 0),
            Key(_) => return Outcome::Nothing,
        };
        let text = self.typed.take().unwrap_or_default();
        let outcome = self.activate(ending(text));
        if step != 0 {
            self.move_selection(page, step, true);
        }
        outcome
    }

    /// A page can lose rows while it is open, or disable the one that is selected.
    pub(super) fn keep_selection_within<A>(&mut self, page: &Page<A>) {
        let start = self.selected.min(page.rows.len() - 1);
        let mut below_then_above = (start..page.rows.len()).chain((0..start).rev());
        self.selected = below_then_above
            .find(|&index| page.rows[index].is_selectable())
            .unwrap_or(start);
        let columns = page.rows[self.selected].columns();
        if !columns.contains(&self.button) {
            self.button = columns[0];
        }
    }
}
