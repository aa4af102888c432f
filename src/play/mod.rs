//! A running match: its clock, pause, seats, rounds and recording. No window and no GL.

mod playback;
mod round;
mod session;
mod setup;
mod summary;

pub use self::playback::Playback;
pub use self::round::Round;
pub use self::session::{Phase, Session};
pub use self::setup::{Seat, Setup};
pub use self::summary::Summary;

/// What happened, and to which player.
pub type Events = Vec<(usize, twinwell_rules::Event)>;
