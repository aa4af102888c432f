//! Computer players for Twinwell.
//!
//! A [`Bot`] sees a round as its player does, and acts only by pressing keys. A [`Profile`] says how well and how fast.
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

#![forbid(unsafe_code)]

mod bot;
mod coach;
mod gravity;
mod greedy;
mod hands;
mod items;
mod mind;
mod profile;
mod profile_file;
mod reach;
mod search;
mod sight;
mod tbp;
mod thinker;
mod weights;

pub use bot::Bot;
pub use coach::Coach;
pub use mind::{Forfeit, Placement};
pub use profile::Profile;
pub use profile_file::FileError;
pub use search::perft;
pub use tbp::stop_programs;
