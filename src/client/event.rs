//! All that goes into the client: what the player does, and what the platform has to report.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use twinwell_game::fumen::Fumen;
use twinwell_game::input::KeyCode;
use twinwell_game::input::pads::PadEvent;
use twinwell_game::learning::{Progress, PuzzleFile};
use twinwell_game::net::{AddressNote, Invitation, LobbyError, MatchConfig, Message, NetError};
use twinwell_game::records::{Leaderboard, Record};
use twinwell_game::review::ReviewedMove;
use twinwell_game::settings::Offers;
use twinwell_game::{Position, Replay, ReplayOutline, SavedReplay, Seat, Setup};

use twinwell_gl::PassStats;
use twinwell_render::Quality;

/// Something that the player did.
#[derive(Clone, Debug)]
pub enum InputEvent {
    Key(KeyEvent),
    /// With the pad's place, from 0.
    Pad(usize, PadEvent),
    /// The pointer, the wheel or an input method. Positions are in logical pixels.
    Ui(egui::Event),
    /// Whether the window now has the keyboard.
    Focus(bool),
    Resized(WindowSize),
    /// What the keys at these positions type with no modifier, in the player's layout.
    KeyLabels(Vec<(KeyCode, char)>),
}

impl InputEvent {
    /// Whether a key or a pad's button has gone down.
    pub fn is_press(&self) -> bool {
        match self {
            Self::Key(key) => key.state == KeyState::Down,
            Self::Pad(_, PadEvent::Button(_, is_down)) => *is_down,
            _ => false,
        }
    }
}

#[derive(Clone, Debug)]
pub struct KeyEvent {
    /// Where the key is, by its name on a US keyboard. Bindings go by this.
    pub position: Option<KeyCode>,
    /// What the player's layout makes of it, by the same names. The game's own keys go by this.
    pub meaning: Option<KeyCode>,
    pub state: KeyState,
    /// What the key does in a text field.
    pub editing: Vec<egui::Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyState {
    Down,
    /// The system's repeat of a held key, which menus follow and the game ignores.
    Repeat,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WindowSize {
    pub pixels: [u32; 2],
    /// How many pixels make one logical pixel.
    pub scale_factor: f32,
}

/// Something that the platform has to report. Most answer an [`Effect`](super::Effect).
pub enum UserEvent {
    Open(Box<Opening>),
    Notice(String),
    Warning(String),
    /// The match that the settings describe, or why it cannot be played.
    MatchChecked(Result<Box<Setup>, String>),
    Offers(Offers),
    /// What was saved in earlier sittings.
    Progress(Progress),
    OwnPuzzles(Vec<PuzzleFile>),
    Replays(Vec<SavedReplay>),
    /// With why the file cannot be read, if it cannot.
    ReplayOutlined(PathBuf, Result<ReplayOutline, String>),
    ReplayDeleted(PathBuf),
    /// How much of the GIF is drawn, from 0 to 1.
    Exporting(f32),
    ExportEnded(ExportEnd),
    /// With the moves that are to come.
    ReviewBegun {
        player: usize,
        pieces: u32,
    },
    Reviewed(Box<ReviewedMove>),
    Records(Vec<Leaderboard>),
    /// The records that the round saved last has set.
    NewBests(Vec<Record>),
    /// The best sprint under the rules that were asked about, if there is one.
    Pace(Option<twinwell_game::Pace>),
    /// The platform is listening for a guest.
    Hosting(OpenLobby),
    HostingFailed(LobbyError),
    CallFailed(LobbyError),
    /// A caller was not let in, and the host goes on waiting.
    TurnedAway(LobbyError),
    Received(Message),
    Disconnected(NetError),
    /// There is an OpenGL context.
    GraphicsReady {
        /// The tier that suits its driver.
        quality: Quality,
        has_wireframes: bool,
    },
    /// The time between frames that suits the monitor.
    FramePeriod(Duration),
    Drawn(FrameReport),
    /// A shader or a texture has been saved, so the picture has changed.
    AssetsChanged,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExportEnd {
    Saved(PathBuf),
    Cancelled,
    Failed(String),
}

/// What to show, in place of whatever was there.
pub enum Opening {
    Title,
    Match(Setup),
    Replay {
        replay: Replay,
        at_ms: u32,
    },
    /// A person plays on from the end of `so_far`, against `rival` in any other seat.
    TakeOver {
        so_far: Replay,
        player: usize,
        rival: Seat,
    },
    /// With the fumen whose first page the position is.
    Practice(Box<Position>, Option<Arc<Fumen>>),
    /// The title, under the invitation of a lobby that is already open.
    Lobby(OpenLobby),
    /// A match over a connection that is already made. `own` is this end's player, and `seat` who plays it.
    Online {
        config: MatchConfig,
        own: usize,
        seat: Seat,
    },
}

/// A port on which a guest is waited for.
pub struct OpenLobby {
    pub invitation: Invitation,
    /// What the host should know of the invitation's address, such as that it works only on this computer.
    pub address_note: Option<AddressNote>,
}

/// Asks for a frame to be measured.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    /// The well whose instances are to be read back from the driver.
    pub well: Option<usize>,
}

/// How drawing a frame went.
#[derive(Clone, Debug, Default)]
pub struct FrameReport {
    /// From the start of drawing to the end of the swap.
    pub time: Duration,
    /// Why the student's shaders or textures cannot be used.
    pub error: Option<String>,
    /// Only for a frame that asked for a [`Probe`].
    pub measurements: Option<Measurements>,
}

#[derive(Clone, Debug, Default)]
pub struct Measurements {
    pub time: Duration,
    pub passes: Vec<PassStats>,
    /// The probed well's instance buffer, as the driver has it.
    pub instance_bytes: Vec<u8>,
}
