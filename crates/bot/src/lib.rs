//! Computer players for Twinwell.
//!
//! A [`Bot`] sees a [`Game`](twinwell_rules::Game) as its player does, and acts only by pressing keys.
//!
//! ```
//! use twinwell_bot::Bot;
//! use twinwell_rules::{Input, Match, Mode, Rules, Start};
//!
//! let rules = Rules::default();
//! let start = Start::new(&rules);
//! let mut round = Match::new(rules, Mode::Sprint, 7, vec![start])?;
//! let mut bot = Bot::greedy(7);
//! while !round.is_over() {
//!     round.advance_to(bot.wakes_at_ms());
//!     if let Some(action) = bot.act(&round.games()[0]) {
//!         round.send(0, 0, Input::Press(action));
//!         round.send(0, 0, Input::Release(action));
//!     }
//! }
//! assert!(round.games()[0].has_finished());
//! # Ok::<(), twinwell_rules::Error>(())
//! ```
#![forbid(unsafe_code)]

mod greedy;
mod hands;
mod items;
mod reach;

pub use hands::Bot;
