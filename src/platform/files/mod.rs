//! What is kept: settings, rule files, bot files, replays, records, puzzles, progress and pictures.
//!
//! Their formats are in `twinwell-game`, as text. This module finds, reads and writes the files, through `storage`,
//! which is the disk or a browser's local storage.

#[cfg(not(target_arch = "wasm32"))]
pub mod atomic;
mod command_line;
mod config_file;
#[cfg(not(target_arch = "wasm32"))]
pub mod coursework;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod folders;
#[cfg(not(target_arch = "wasm32"))]
pub mod gif;
mod load;
#[cfg(target_arch = "wasm32")]
pub mod local_storage;
#[cfg(not(target_arch = "wasm32"))]
mod lock;
mod pace;
pub mod picture;
pub mod progress;
pub mod puzzles;
#[cfg(not(target_arch = "wasm32"))]
mod recorder;
pub mod records;
mod store;
pub mod text;

pub use self::config_file::ConfigFile;
#[cfg(not(target_arch = "wasm32"))]
use self::disk as storage;
pub use self::folders::Folders;
pub use self::load::{load_replay, load_replay_with_warnings, load_rules, load_seat, load_setup, parse_seat};
#[cfg(target_arch = "wasm32")]
use self::local_storage as storage;
pub use self::pace::best_pace;
#[cfg(not(target_arch = "wasm32"))]
pub use self::recorder::Recorder;
pub use self::store::{Store, first_reports};
