//! What lives on disk: rule files and replays.

pub mod atomic;
pub mod names;
pub mod picture;
mod replay;
mod replay_reader;
mod replay_writer;
pub mod rule_file;
mod state;
pub mod text;

pub use self::replay::{Replay, Track, skip_to};
pub use self::state::State;
