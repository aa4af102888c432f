//! The game between the rules and the window: typed settings, records, replays and bindings.
//!
//! Every format goes in and out as text. Nothing here opens a window, a file or a socket, or reads a clock.
//!
//! **This crate is internal to Twinwell.** It makes no promise of stability, and any release may change any item.

#![allow(missing_docs, reason = "the crate is internal")]

pub mod input;
pub mod names;
pub mod records;
pub mod replay;
pub mod rule_file;
pub mod settings;
mod state;
pub mod text;

pub use self::replay::{Replay, SavedReplay, Track};
pub use self::settings::Settings;
pub use self::state::State;
