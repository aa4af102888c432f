//! The rules of Twinwell, a falling-block game in flat and volumetric wells.
//!
//! ```
//! use twinwell_rules::{Action, Input, Kind, Match, Mode, Rules, Start};
//!
//! let rules = Rules::preset("modern").expect("a preset");
//! let start = Start::new(&rules).with_queue(vec![Kind::O]);
//! let mut round = Match::new(rules, Mode::Marathon, 7, vec![start])?;
//! round.send(0, 100, Input::Press(Action::HardDrop));
//! round.advance_to(500);
//! assert_eq!(round.games()[0].well().to_rows(), ["....OO....", "....OO...."]);
//! # Ok::<(), twinwell_rules::Error>(())
//! ```
//!
//! A [`Match`] is fully decided by its [`Revision`], rules, mode, seed and stamped inputs. The crate has no I/O, clock,
//! floats or threads, so a round plays out alike on every machine, however its time is sliced.
//!
//! A position is `[x, y, z]`: x runs right, y up and z toward the default camera, from the bottom left back cell.
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]

mod board;
mod checksum;
mod deal;
mod error;
mod event;
mod game;
mod handling;
mod input;
mod item;
mod kick;
mod kick_table;
mod loss;
mod matchup;
mod mode;
mod outcome;
mod perft;
mod piece;
mod random;
mod revision;
mod ruleset;
mod score;
mod spawn;
mod spin;
mod turn;
mod well;

pub use error::Error;
pub use event::Event;
pub use game::{Game, Placed, Start};
pub use handling::Handling;
pub use input::{Action, Arrival, Input};
pub use item::Item;
pub use loss::Loss;
pub use matchup::Match;
pub use mode::Mode;
pub use piece::{Kind, Piece};
pub use revision::Revision;
pub use ruleset::{Rules, Setting, Value};
pub use spin::Spin;
pub use well::{Cube, Well};

/// The number of the [latest revision](Revision::LATEST) of the rules. A change to any outcome is a new revision,
/// and old ones stay playable.
pub const REVISION: u32 = 1;
