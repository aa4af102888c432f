//! What lives on disk: settings, rule files, replays and records.

pub mod atomic;
mod config_file;
mod fields;
mod folders;
pub mod names;
pub mod picture;
pub mod records;
mod replay;
mod replay_reader;
mod replay_writer;
pub mod rule_file;
mod settings;
mod state;
pub mod text;

pub use self::config_file::ConfigFile;
pub use self::fields::{Field, Group, Slot};
pub use self::folders::{Folders, SavedReplay};
pub use self::replay::{Replay, Track, skip_to};
pub use self::settings::{LONGEST_NAME, MOST_WINS, SEAT_NAMES, Settings, USUAL_RIVAL};
pub use self::state::State;
