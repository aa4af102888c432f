//! The ways to a new stack of screens: the platform's openings, and the destinations that screens ask for.

use std::sync::Arc;

use anyhow::Result;
use twinwell_game::fumen::Fumen;
use twinwell_game::learning::LADDER;
use twinwell_game::{Replay, Seat, Session};
use twinwell_rules::Rules;

use super::learning::{self, LadderScreen, Opener, PracticeMenu, PuzzlesScreen};
use super::play::PlayScreen;
use super::title::TitleScreen;
use super::{InvitationScreen, SandboxStart, ViewerScreen};
use crate::client::screen::{Screen, Transition};
use crate::client::shared::Shared;
use crate::client::{NetEffect, Opening};

/// The screens that an opening begins with, bottom first.
pub fn open(opening: Opening, shared: &mut Shared) -> Result<Vec<Box<dyn Screen>>> {
    Ok(match opening {
        Opening::Title => vec![Box::new(TitleScreen::new(shared)?)],
        Opening::Lobby(lobby) => {
            vec![
                Box::new(TitleScreen::new(shared)?),
                Box::new(InvitationScreen::hosting(lobby)),
            ]
        }
        Opening::Replay { replay, at_ms } => vec![Box::new(ViewerScreen::new(replay, at_ms)?)],
        Opening::Match(mut setup) => {
            setup.personalise(&shared.settings);
            vec![Box::new(PlayScreen::new(Session::new(setup)?, shared))]
        }
        Opening::Practice(position, fumen) => {
            let start = SandboxStart {
                fumen,
                ..SandboxStart::at(*position)
            };
            vec![Box::new(learning::open_sandbox(start, shared)?)]
        }
        Opening::TakeOver { so_far, player, rival } => {
            let session = Session::take_over(so_far, player, rival, &shared.settings)?;
            vec![Box::new(PlayScreen::new(session, shared))]
        }
        Opening::Online { config, own, seat } => {
            let session = if seat == Seat::Human {
                Session::online_with_lobby(config, own, &shared.settings)
            } else {
                Session::online(config, own, seat, &shared.settings)
            };
            let session = session.inspect_err(|_| shared.emit(NetEffect::Disconnect))?;
            vec![Box::new(PlayScreen::new(session, shared))]
        }
    })
}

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
            Self::Lesson(index) => vec![Box::new(learning::open_lesson(index, shared)?)],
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
            Self::Puzzle(index) => vec![Box::new(learning::open_puzzle(index, shared)?)],
            Self::PracticeMenu => vec![
                Box::new(TitleScreen::new(shared)?),
                Box::new(PracticeMenu::new(shared.settings.game.rules.preset())),
            ],
            Self::Sandbox(start) => vec![Box::new(learning::open_sandbox(*start, shared)?)],
            Self::Drill(fumen, rules) => vec![Box::new(learning::open_drill(fumen, *rules, None, shared)?)],
            Self::Opener(opener) => {
                let fumen = Arc::new(opener.fumen()?);
                vec![Box::new(learning::open_drill(
                    fumen,
                    Rules::default(),
                    Some(opener),
                    shared,
                )?)]
            }
            Self::Review(replay, player, at_ms) => vec![Box::new(ViewerScreen::reviewing(*replay, player, at_ms)?)],
        };
        Ok(Transition::Reset(screens))
    }
}
