//! The game between the rules and the window: settings, records, replays, bindings, matches and the network protocol.
//!
//! Every format goes in and out as text. Nothing here opens a window, a file or a socket, or reads a clock.
//!
//! **This crate is internal to Twinwell.** It makes no promise of stability, and any release may change any item.

#![allow(missing_docs, reason = "the crate is internal")]

pub mod bot_file;
pub mod finesse;
pub mod fumen;
pub mod holes;
pub mod input;
pub mod language;
pub mod learning;
pub mod names;
pub mod net;
mod pace;
mod position;
pub mod records;
pub mod replay;
pub mod review;
mod round;
pub mod rule_file;
mod score;
mod seat;
mod session;
pub mod settings;
mod setup;
mod solution;
mod state;
pub mod steering;
mod summary;
mod syntax;
pub mod text;
mod versioned;

pub use self::finesse::Finesse;
pub use self::pace::Pace;
pub use self::position::{Paint, Position};
pub use self::replay::{Replay, ReplayOutline, SavedReplay, Track};
pub use self::round::Round;
pub use self::score::Score;
pub use self::seat::Seat;
pub use self::session::{Aid, FinishedRound, Phase, Practice, Session};
pub use self::settings::Settings;
pub use self::setup::Setup;
pub use self::solution::{Solution, Target};
pub use self::state::State;
pub use self::summary::{Summary, Totals};

/// What happened, and to which player.
pub type Events = Vec<(usize, twinwell_rules::Event)>;
