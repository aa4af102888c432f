//! Working a menu with keys or a pad.

use twinwell_game::input::Trigger::{Key, Pad};
use twinwell_game::input::{Button, KeyCode};

use super::{Activation, Menu, Outcome, Page};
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
            _ if press.is_back_key() => Self::Back,
            _ => return None,
        })
    }
}

impl Menu {
    pub(super) fn press<A>(&mut self, shared: &mut Shared, page: &Page<A>, press: Press) -> Outcome {
        self.keep_selection_within(page);
        if self.typed.is_some() {
            return self.press_in_field(press);
        }
        let choices = page.rows.iter().filter(|row| !row.is_heading()).count() as i32;
        let current = page.rows[..self.selected]
            .iter()
            .filter(|row| !row.is_heading())
            .count() as i32;
        let wanted = match Command::of(press) {
            None => return Outcome::Nothing,
            Some(Command::Back) => return Outcome::Back,
            Some(Command::Enter) => return Outcome::Activate(Activation::Enter),
            Some(Command::Horizontal(step)) if !page.is_horizontal => return Outcome::Activate(Activation::Step(step)),
            Some(Command::Horizontal(step) | Command::Vertical(step)) => (current + step).rem_euclid(choices),
            Some(Command::Page(step)) => (current + step * ROWS_PER_PAGE).clamp(0, choices - 1),
        };
        let mut selectable = (0..page.rows.len()).filter(|&index| !page.rows[index].is_heading());
        self.selected = selectable.nth(wanted as usize).unwrap_or(0);
        self.reveals_selection = true;
        shared.play(Cue::Move);
        Outcome::Nothing
    }

    /// The field itself gets its letters and editing keys from egui.
    fn press_in_field(&mut self, press: Press) -> Outcome {
        match press.meaning {
            _ if press.is_repeat => Outcome::Nothing,
            _ if press.is_back_key() => {
                self.typed = None;
                Outcome::Nothing
            }
            Key(KeyCode::Enter | KeyCode::NumpadEnter) | Pad(_) => {
                Outcome::Activate(Activation::Submit(self.typed.take().unwrap_or_default()))
            }
            Key(_) => Outcome::Nothing,
        }
    }

    /// A page can lose rows while it is open.
    pub(super) fn keep_selection_within<A>(&mut self, page: &Page<A>) {
        self.selected = self.selected.min(page.rows.len() - 1);
    }
}
