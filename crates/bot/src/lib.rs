//! Computer players for Twinwell.
//!
//! A [`Bot`] sees a round as its player does, and acts only by pressing keys. A [`Profile`] says how well and how fast.
//! A [`Judge`] says how good a placement was.
//!
//! ```
//! use twinwell_bot::{Bot, Profile};
//! use twinwell_rules::{Input, Match, Mode, Rules, Start};
//!
//! let rules = Rules::default();
//! let start = Start::new(&rules);
//! let mut round = Match::new(rules, Mode::Sprint, 7, vec![start])?;
//! let mut bot = Bot::new(&Profile::level("normal").expect("a level"), 7);
//! while !round.is_over() {
//!     round.advance_to(bot.wakes_at_ms());
//!     if let Some(action) = bot.act(&round, 0)? {
//!         round.send(0, 0, Input::Press(action));
//!         round.send(0, 0, Input::Release(action));
//!     }
//! }
//! assert!(round.games()[0].has_finished());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! Both are on by default. With neither, the crate starts no thread or process and reads no clock.
//!
//! | Feature | Adds |
//! |---|---|
//! | `threads` | `Bot::on_a_thread`, and a thread for each [`Coach`] |
//! | `outside-bots` | `Bot::outside` and `stop_programs`, for programs that speak the Tetris Bot Protocol |

#![forbid(unsafe_code)]

mod bot;
mod coach;
mod gravity;
mod greedy;
mod items;
mod judge;
mod observation;
mod planner;
mod profile;
mod profile_file;
mod reach;
mod route;
mod search;
mod settings;
#[cfg(feature = "outside-bots")]
mod tbp;
mod verdict;
mod weights;
mod worker;
#[doc(hidden)]
#[cfg(feature = "internal-workers")]
pub mod workers;

pub use bot::Bot;
pub use coach::Coach;
pub use judge::Judge;
pub use planner::{Forfeit, Placement};
pub use profile::Profile;
pub use profile_file::FileError;
pub use search::perft;
#[cfg(feature = "outside-bots")]
pub use tbp::stop_programs;
pub use verdict::{Reason, Verdict};
