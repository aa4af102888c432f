//! The screens of the tutorial, the puzzles, the ladder and practice, and the ways between them.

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

use std::sync::Arc;

use anyhow::Result;
use twinwell_game::fumen::Fumen;
use twinwell_game::learning::LADDER;
use twinwell_game::{Replay, Session, tr};
use twinwell_rules::Rules;

pub use self::ladder::LadderScreen;
use self::openers::Opener;
pub use self::practice_menu::PracticeMenu;
pub use self::puzzles::PuzzlesScreen;
pub use self::sandbox::{SandboxStart, open as open_sandbox};
pub use self::tutorial::offer_tutorial;

use super::{HelpScreen, PlayScreen, SettingsScreen, TitleScreen, ViewerScreen};
use crate::client::screen::{Screen, Transition};
use crate::client::shared::Shared;
use crate::client::shortcuts::Edit;
use crate::client::{FileEffect, WindowEffect};

/// Somewhere to go, in place of all that is on show. The numbers are places in their lists.
#[derive(Clone)]
pub enum Destination {
    Title,
    Lesson(usize),
    Ladder,
    Rung(usize),
    Puzzles,
    Puzzle(usize),
    PracticeMenu,
    Sandbox(Box<SandboxStart>),
    Drill(Arc<Fumen>, Box<Rules>),
    Opener(Opener),
    /// The review of a player, at a moment.
    Review(Box<Replay>, usize, u32),
}

impl Destination {
    pub fn go(self, shared: &mut Shared) -> Result<Transition> {
        let screens: Vec<Box<dyn Screen>> = match self {
            Self::Title => vec![Box::new(TitleScreen::new(shared)?)],
            Self::Lesson(index) => vec![Box::new(tutorial::open(index, shared)?)],
            Self::Ladder => vec![Box::new(TitleScreen::new(shared)?), Box::new(LadderScreen::new(shared))],
            Self::Rung(index) => {
                let mut setup = LADDER[index].setup(shared.next_seed())?;
                setup.personalise(&shared.settings);
                let mut screen = PlayScreen::new(Session::new(setup)?, shared);
                screen.rung = Some(index);
                vec![Box::new(screen)]
            }
            Self::Puzzles => vec![
                Box::new(TitleScreen::new(shared)?),
                Box::new(PuzzlesScreen::new(shared)),
            ],
            Self::Puzzle(index) => vec![Box::new(puzzle::open(index, shared)?)],
            Self::PracticeMenu => vec![
                Box::new(TitleScreen::new(shared)?),
                Box::new(PracticeMenu::new(shared.settings.game.rules.preset())),
            ],
            Self::Sandbox(start) => vec![Box::new(sandbox::open(*start, shared)?)],
            Self::Drill(fumen, rules) => vec![Box::new(drill::open(fumen, *rules, None, shared)?)],
            Self::Opener(opener) => {
                let fumen = Arc::new(opener.fumen()?);
                vec![Box::new(drill::open(fumen, Rules::default(), Some(opener), shared)?)]
            }
            Self::Review(replay, player, at_ms) => vec![Box::new(ViewerScreen::reviewing(*replay, player, at_ms)?)],
        };
        Ok(Transition::Reset(screens))
    }
}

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
