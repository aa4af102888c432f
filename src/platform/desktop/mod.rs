//! The desktop: a window, files, sockets, sound and pads for the client.
//!
//! Four threads share the work, so that nothing slow ever stands between a key and its time stamp.
//!
//! | Thread | Does |
//! |---|---|
//! | `window_thread` | The winit loop. It makes the window and the GL context, and stamps each event as it arrives |
//! | `client_thread` | Brings the client up to each event's stamp, hands the event over, and passes the effects on |
//! | `render_thread` | Draws a frame that is made just when it is ready for one |
//! | `file_thread` | Reads and saves |
//!
//! `layout`, `screensaver` and `review_thread` each have a thread too, which sleeps until it is asked for something.

mod asset_overrides;
pub mod audio;
mod client_thread;
mod file_thread;
mod frame_log;
mod gif_export;
mod input;
mod keys;
mod layout;
mod locale;
mod mail;
mod memory;
pub mod net;
mod network;
mod pacer;
pub mod pads;
mod render_thread;
mod review_thread;
mod screensaver;
mod state_log;
pub mod studio_window;
mod window_thread;

use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use twinwell_game::fumen::Fumen;
use twinwell_game::{Position, Replay, Seat, Setup};

pub use self::asset_overrides::AssetOverrides;
pub use self::file_thread::RoundListener;
pub use self::locale::system_locale;

use self::net::{Connection, Lobby};
use self::network::Network;
use super::files::{self, ConfigFile, Folders};
use super::random_seed;
use crate::client::{Client, GraphicsOptions, Opening};

pub struct Options {
    /// In logical pixels.
    pub size: [u32; 2],
    pub graphics: GraphicsOptions,
    pub assets: AssetOverrides,
}

/// What the program was started to show.
pub enum Start {
    Title,
    Match(Setup),
    Replay {
        replay: Replay,
        at_ms: u32,
    },
    Practice(Box<Position>, Option<Arc<Fumen>>),
    /// These two are with who plays at this end.
    Host(Lobby, Seat),
    Join(Connection, Seat),
}

/// All that is ready before there is a window.
struct Launch {
    started: Instant,
    options: Options,
    client: Client,
    network: Network,
    folders: Folders,
    config: ConfigFile,
    listener: Option<RoundListener>,
}

/// Opens the window, and returns once it is closed and everything is saved.
pub fn run(start: Start, listener: Option<RoundListener>, options: Options) -> Result<()> {
    let started = Instant::now();
    let event_loop = twinwell_gl::event_loop()?;
    let folders = Folders::locate();
    let config = ConfigFile::load(folders.settings_file());

    let mut network = Network::default();
    let opening = match start {
        Start::Title => Opening::Title,
        Start::Match(setup) => Opening::Match(setup),
        Start::Replay { replay, at_ms } => Opening::Replay { replay, at_ms },
        Start::Practice(position, fumen) => Opening::Practice(position, fumen),
        Start::Host(lobby, seat) => Opening::Lobby(network.wait_in(lobby, seat)),
        Start::Join(connection, seat) => network.connect(connection, seat),
    };
    let mut client = Client::new(
        config.settings.clone(),
        opening,
        options.graphics,
        system_locale(),
        random_seed(),
    )?;
    client.know_own_folders(&[&folders.config, &folders.data]);
    for report in files::first_reports(&folders, &config) {
        client.handle_report(report);
    }
    window_thread::run(
        event_loop,
        Launch {
            started,
            options,
            client,
            network,
            folders,
            config,
            listener,
        },
    )
}
