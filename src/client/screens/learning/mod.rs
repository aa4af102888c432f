//! The screens of the tutorial, the puzzles and the ladder, and the ways between them.

mod card;
mod choice;
mod ladder;
mod practice;
mod puzzle;
mod puzzles;
mod tutorial;

use anyhow::Result;
use twinwell_game::learning::LADDER;
use twinwell_game::{Replay, Session};

pub use self::ladder::LadderScreen;
pub use self::puzzles::PuzzlesScreen;
pub use self::tutorial::offer_tutorial;

use super::{HelpScreen, PlayScreen, SettingsScreen, TitleScreen, ViewerScreen};
use crate::client::screen::{Screen, Transition};
use crate::client::shared::Shared;

/// Somewhere to go, in place of all that is on show. The numbers are places in their lists.
#[derive(Clone, Copy, Debug)]
pub enum Destination {
    Title,
    Lesson(usize),
    Ladder,
    Rung(usize),
    Puzzles,
    Puzzle(usize),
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
    Retry,
    ToggleHint,
    ShowSolution(Box<Replay>),
    Settings,
    Help,
    Go(Destination),
}

impl Command {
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
            (Self::Retry, Some(session)) => session.retry(),
            (Self::ToggleHint, Some(session)) => session.toggle_hints(0),
            (_, None) => {}
        }
        Ok(Transition::Stay)
    }
}
