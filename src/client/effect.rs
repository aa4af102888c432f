//! All that the client asks the platform to do. An answer, where there is one, comes back as a `UserEvent`.

use std::path::PathBuf;

use twinwell_game::learning::Progress;
use twinwell_game::net::{Invitation, Message};
use twinwell_game::records::Record;
use twinwell_game::review::Reviewer;
use twinwell_game::settings::{GameSettings, SeatChoice};
use twinwell_game::{Replay, Settings};
use twinwell_render::Quality;

use super::UserEvent;
use super::sound::{Music, Sound};

pub enum Effect {
    File(FileEffect),
    Net(NetEffect),
    Window(WindowEffect),
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a browser is asked"))]
    Browser(BrowserEffect),
    PlaySound(Sound),
    SetMusic(Music),
    /// Answered by `Exporting` as it goes, and then by `ExportEnded`. There is one at a time.
    ExportGif(GifOrder),
    CancelExport,
    /// Answered by `ReviewBegun`, and then by `Reviewed` for each move. It ends any review before it.
    Review(Box<ReviewOrder>),
    CancelReview,
    Quit,
}

pub struct ReviewOrder {
    pub replay: Replay,
    pub player: usize,
}

impl ReviewOrder {
    /// The reviewer, if there can be one, and the first answer.
    pub fn begin(&self) -> (Option<Reviewer>, UserEvent) {
        match Reviewer::new(&self.replay, self.player) {
            Ok(reviewer) => {
                let answer = UserEvent::ReviewBegun {
                    player: self.player,
                    pieces: reviewer.pieces(),
                };
                (Some(reviewer), answer)
            }
            Err(error) => (None, UserEvent::Warning(format!("{error:#}"))),
        }
    }
}

/// A stretch of a saved round, and how to draw it.
#[derive(Clone, Debug, PartialEq)]
pub struct GifOrder {
    pub replay: PathBuf,
    pub from_ms: u32,
    pub seconds: u32,
    /// In pixels.
    pub size: [u32; 2],
    pub quality: Quality,
}

impl GifOrder {
    pub const MOST_SECONDS: u32 = 600;
}

/// Work on the player's files. It is done in the order in which it is asked for.
pub enum FileEffect {
    SaveSettings(Box<Settings>),
    /// Adds this to the progress that is saved.
    SaveProgress(Progress),
    /// Answered by `NewBests`, with those of the candidates that are records.
    SaveRound {
        replay: Box<Replay>,
        candidates: Vec<Record>,
    },
    /// Reads the rule and bot files that the settings name, and answers with `Open`.
    StartMatch(GameSettings),
    /// Likewise, but answers with `MatchChecked`.
    CheckMatch(GameSettings),
    /// Likewise, but opens a lobby and answers with `Hosting` or `HostingFailed`.
    HostMatch(GameSettings),
    /// Reads the rival's file, if it has one, and answers with `Open`.
    TakeOver {
        so_far: Box<Replay>,
        player: usize,
        rival: SeatChoice,
    },
    ListOffers,
    /// Answered by `OwnPuzzles`.
    ListPuzzles,
    ListReplays,
    /// Answered by `ReplayOutlined`.
    OutlineReplay(PathBuf),
    /// Answered by `ReplayDeleted`.
    DeleteReplay(PathBuf),
    ListRecords,
    /// Answered by `Pace`.
    FindPace(Box<twinwell_rules::Rules>),
    OpenReplay(PathBuf),
    /// Opens a saved position for practice.
    OpenPosition(PathBuf),
    /// Answered by a `Notice` of its path.
    SavePosition(Box<Replay>),
    /// Opens the replay that a record names.
    OpenRecord(String),
}

pub enum NetEffect {
    /// Answered by `Open` or `CallFailed`.
    Join(Invitation),
    /// Stops hosting or calling.
    CloseLobby,
    Send(Message),
    /// Hangs up, once all that was sent has left.
    Disconnect,
}

pub enum WindowEffect {
    SetFullScreen(bool),
    /// While a round is played, every key is the game's, and none reaches for the clipboard.
    SetClipboardKeys(bool),
    /// While a round or a replay runs, the screensaver must not start. It does not notice a pad.
    KeepAwake(bool),
    Copy(String),
    /// Answered by egui's paste event, whose text is empty if the clipboard has none.
    Paste,
    /// What egui wants of the cursor, the clipboard and the input method. Positions are in logical pixels.
    Egui(Box<egui::PlatformOutput>),
}

/// What a browser has in place of folders that the player can look into.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a browser is asked"))]
pub enum BrowserEffect {
    Download(PathBuf),
    /// Shows the page's list of the player's files.
    ShowFiles,
    /// Copies an address that opens this position.
    CopyLink(Box<Replay>),
}

impl From<BrowserEffect> for Effect {
    fn from(effect: BrowserEffect) -> Self {
        Self::Browser(effect)
    }
}

impl From<FileEffect> for Effect {
    fn from(effect: FileEffect) -> Self {
        Self::File(effect)
    }
}

impl From<NetEffect> for Effect {
    fn from(effect: NetEffect) -> Self {
        Self::Net(effect)
    }
}

impl From<WindowEffect> for Effect {
    fn from(effect: WindowEffect) -> Self {
        Self::Window(effect)
    }
}
