//! A running match: its clock, pause, seats, rounds and recording. No window and no GL.

mod batch;
mod playback;
mod round;
mod seat;
mod session;
mod setup;
mod summary;
#[cfg(test)]
mod tests;

pub use self::batch::Batch;
pub use self::playback::Playback;
pub use self::round::Round;
pub use self::seat::Seat;
pub use self::session::{Phase, Session};
pub use self::setup::Setup;
pub use self::summary::Summary;

/// What happened, and to which player.
pub type Events = Vec<(usize, twinwell_rules::Event)>;
