//! A bot at one of a round's wells.

use anyhow::Result;
use twinwell_bot::{Bot, Forfeit};
use twinwell_rules::{Action, Match};

use crate::{Replay, Seat};

/// Where a bot does its thinking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thinking {
    /// On the thread that plays the round, which waits for it.
    Inline,
    /// On a thread of its own, or in a browser's worker, as a round on a real clock needs.
    Threaded,
}

pub(super) struct SeatedBot {
    pub player: usize,
    bot: Bot,
    /// The least time between two of its keys.
    rest_ms: u32,
    rests_until_ms: u32,
}

/// Starts a bot for each seat that has one.
pub(super) fn start(record: &Replay, seats: &[Seat], thinking: Thinking, rest_ms: u32) -> Result<Vec<SeatedBot>> {
    let mut bots = Vec::new();
    for (player, seat) in seats.iter().enumerate() {
        let Some(mut bot) = seat.start_bot(&record.rules, record.bot_seed(player))? else {
            continue;
        };
        // The greedy bot answers too quickly to need a thread.
        if thinking == Thinking::Threaded && *seat != Seat::Greedy {
            bot = in_the_background(bot);
        }
        bots.push(SeatedBot {
            player,
            bot,
            rest_ms,
            rests_until_ms: 0,
        });
    }
    Ok(bots)
}

#[cfg(not(target_arch = "wasm32"))]
fn in_the_background(bot: Bot) -> Bot {
    bot.on_a_thread()
}

#[cfg(target_arch = "wasm32")]
fn in_the_background(bot: Bot) -> Bot {
    bot.in_a_worker()
}

impl SeatedBot {
    /// When it next has something to do; `None` if no round lasts that long.
    pub fn wakes_at_ms(&self) -> Option<u32> {
        let wakes_at_ms = self.bot.wakes_at_ms().max(self.rests_until_ms);
        (wakes_at_ms <= Match::LONGEST_MS).then_some(wakes_at_ms)
    }

    /// Whether it was due to press a key, and is still thinking.
    pub fn is_late(&self) -> bool {
        self.bot.is_late()
    }

    /// The key that it taps in the next millisecond, if any.
    pub fn act(&mut self, state: &Match, now_ms: u32) -> Result<Option<Action>, Forfeit> {
        if now_ms < self.rests_until_ms {
            return Ok(None);
        }
        let action = self.bot.act(state, self.player)?;
        if action.is_some() {
            self.rests_until_ms = now_ms + self.rest_ms;
        }
        Ok(action)
    }
}
