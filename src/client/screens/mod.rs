//! The screens, one to a file. `navigation.rs` has the ways to them.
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
mod navigation;
pub mod net_words;
mod network;
mod online_menu;
mod pause;
mod play;
mod records;
mod replays;
mod result;
mod review_panel;
mod sandbox_start;
mod setting_rows;
mod settings;
mod setup;
mod title;
mod trial_well;
mod viewer;
mod viewer_menu;

pub use self::confirm::ConfirmScreen;
pub use self::help::HelpScreen;
pub use self::invitation::InvitationScreen;
pub use self::keys::KeysScreen;
pub use self::navigation::open;
pub use self::settings::SettingsScreen;

use self::navigation::Destination;
use self::pause::PauseScreen;
use self::sandbox_start::SandboxStart;
use self::viewer::ViewerScreen;
