//! What lives on disk: settings, rule files, bot files, replays, records, puzzles, progress and pictures.
//!
//! Their formats are in `twinwell-game`, as text. This module finds, reads and writes the files.

pub mod atomic;
mod command_line;
mod config_file;
pub mod coursework;
mod folders;
pub mod gif;
mod load;
mod lock;
mod pace;
pub mod picture;
pub mod progress;
pub mod puzzles;
mod recorder;
pub mod records;
pub mod text;

pub use self::config_file::ConfigFile;
pub use self::folders::Folders;
pub use self::load::{load_replay, load_replay_with_warnings, load_rules, load_seat, load_setup, parse_seat};
pub use self::pace::best_pace;
pub use self::recorder::Recorder;
