//! The screens of the tutorial, the puzzles, the ladder and practice, and the commands that they share.

mod choice;
mod drill;
mod ladder;
mod openers;
mod painter;
mod practice;
mod practice_menu;
mod puzzle;
mod puzzles;
mod sandbox;
mod sandbox_menu;
mod tutorial;

use anyhow::Result;
use twinwell_game::fumen::Fumen;
use twinwell_game::{Replay, Session, tr};

pub use self::drill::open as open_drill;
pub use self::ladder::LadderScreen;
pub use self::openers::Opener;
pub use self::practice_menu::PracticeMenu;
pub use self::puzzle::open as open_puzzle;
pub use self::puzzles::PuzzlesScreen;
pub use self::sandbox::open as open_sandbox;
pub use self::tutorial::{offer_tutorial, open as open_lesson};

use super::{Destination, HelpScreen, SandboxStart, SettingsScreen, ViewerScreen};
use crate::client::screen::{Edit, Transition};
use crate::client::shared::Shared;
use crate::client::{FileEffect, WindowEffect};

/// The label of a list's row. `index` counts from 0.
fn numbered(index: usize, name: &str) -> String {
    format!("{}  {name}", index + 1)
}

/// What a button on a card, or a row of a choice, does.
#[derive(Clone)]
pub enum Command {
    Undo,
    Redo,
    Retry,
    SavePosition,
    CopyFumen,
    PasteFumen,
    ToggleHint,
    ShowSolution(Box<Replay>),
    Settings,
    Help,
    Go(Destination),
}

impl Command {
    fn of_edit(edit: Edit) -> Self {
        match edit {
            Edit::Undo => Self::Undo,
            Edit::Redo => Self::Redo,
            Edit::Copy => Self::CopyFumen,
            Edit::Paste => Self::PasteFumen,
        }
    }

    /// `session` is the practice that is going on, if any is.
    fn carry_out(self, session: Option<&mut Session>, shared: &mut Shared) -> Result<Transition> {
        match (self, session) {
            (Self::Go(destination), _) => return destination.go(shared),
            (Self::Settings, _) => return Ok(Transition::push(SettingsScreen::default())),
            (Self::Help, _) => return Ok(Transition::push(HelpScreen::default())),
            (Self::ShowSolution(replay), Some(session)) => {
                session.note_help();
                return Ok(Transition::push(ViewerScreen::new(*replay, 0)?));
            }
            (Self::Undo, Some(session)) => session.undo(),
            (Self::Redo, Some(session)) => session.redo(),
            (Self::SavePosition, Some(session)) => {
                shared.emit(FileEffect::SavePosition(Box::new(session.position().to_replay())))
            }
            (Self::CopyFumen, Some(session)) => {
                shared.emit(WindowEffect::Copy(Fumen::write(&session.position())?));
                shared.notices.notify(tr!("fumen-copied"));
            }
            (Self::PasteFumen, _) => shared.emit(WindowEffect::Paste),
            (Self::Retry, Some(session)) => session.retry(),
            (Self::ToggleHint, Some(session)) => session.toggle_hints(0),
            (_, None) => {}
        }
        Ok(Transition::Stay)
    }
}
