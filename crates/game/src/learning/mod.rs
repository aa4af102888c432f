//! The ways into the game: the tutorial's lessons, puzzles, drills, the ladder, and how far the player has got.

mod drill;
mod ladder;
mod lessons;
mod progress;
mod puzzle;
#[cfg(test)]
mod tests;

pub use self::drill::Drill;
pub use self::ladder::{LADDER, Rung};
pub use self::lessons::{LESSONS, Lesson, Task};
pub use self::progress::Progress;
pub use self::puzzle::{Puzzle, PuzzleFile};
