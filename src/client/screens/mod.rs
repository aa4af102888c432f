//! The screens, one to a file.
//!
//! The title, a match and a replay each show a world. The other screens are menus over the world beneath them.

mod confirm;
mod export;
mod handling;
mod help;
mod invitation;
mod keys;
mod leaderboard;
mod learning;
mod lobby;
pub mod net_words;
mod network;
mod online_menu;
mod pause;
mod play;
mod records;
mod replays;
mod result;
mod review_panel;
mod setting_rows;
mod settings;
mod setup;
mod title;
mod trial_well;
mod viewer;
mod viewer_menu;

use anyhow::Result;
use twinwell_game::{Seat, Session};

pub use self::confirm::ConfirmScreen;
pub use self::help::HelpScreen;
pub use self::invitation::InvitationScreen;
pub use self::keys::KeysScreen;
pub use self::settings::SettingsScreen;

use self::learning::SandboxStart;
use self::pause::PauseScreen;
use self::play::PlayScreen;
use self::title::TitleScreen;
use self::viewer::ViewerScreen;
use super::screen::{Screen, Transition};
use super::shared::Shared;
use super::{NetEffect, Opening};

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

fn back_to_the_title(shared: &mut Shared) -> Result<Transition> {
    Ok(Transition::Reset(open(Opening::Title, shared)?))
}
