//! A computer player: it looks, thinks, and then presses keys at its own pace.

use std::process::Command;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use twinwell_rules::{Action, Game, Match, Rules};

use crate::gravity::Gravity;
use crate::greedy::Greedy;
use crate::hands::Hands;
use crate::reach::Drops;
use crate::search::Search;
use crate::sight::Sight;
use crate::thinker::Thinker;
use crate::{Forfeit, Profile, items, tbp};

/// A volumetric well takes this many times as long to read.
const VOLUMETRIC_LOOK: u32 = 2;
/// A bot hurries, as people do, once a piece would land in less than this, to at most twice its usual pace.
const UNHURRIED_FALL_MS: u64 = 2000;
/// How often a bot that is thinking on a thread is asked for its answer.
const POLL_MS: u32 = 2;

/// A computer player. The same seed in the same round presses the same keys at the same times.
pub struct Bot {
    thinker: Thinker,
    look_ms: u32,
    key_ms: u32,
    slip_percent: u32,
    hurries: bool,
    drops: Drops,
    chance: Xoshiro256PlusPlus,
    wakes_at_ms: u32,
    turn: Option<Turn>,
    /// Ends an outside program when the bot is dropped, even while its thread is still waiting for it.
    _leash: Option<tbp::Leash>,
}

/// The work on one piece.
struct Turn {
    /// The well's count of changes when the bot looked. A lock, or garbage that rises at once, ends the turn.
    well_changes: u32,
    key_ms: u32,
    slips: bool,
    is_late: bool,
    /// `None` until the mind has answered.
    hands: Option<Hands>,
}

impl Bot {
    /// A bot that searches ahead, as its profile says.
    pub fn new(profile: &Profile, seed: u64) -> Self {
        let thinker = Thinker::new(Search::new(profile.clone(), seed));
        let drops = if profile.tucks > 0 { Drops::ToRest } else { Drops::None };
        Self {
            slip_percent: profile.slip_percent as u32,
            ..Self::paced(thinker, profile, drops, seed)
        }
    }

    /// A bot that tries each placement of the falling piece and takes the one that leaves the best stack.
    /// The seed varies only its pace.
    pub fn greedy(seed: u64) -> Self {
        let pace = Profile {
            look_ms: 300,
            key_ms: 100,
            ..Profile::default()
        };
        // It seldom attacks, so a round between two of its kind ends only because gravity overtakes them.
        Self {
            hurries: false,
            ..Self::paced(Thinker::new(Greedy), &pace, Drops::None, seed)
        }
    }

    /// Starts a program that speaks the Tetris Bot Protocol, to play at the pace of `pace`. It gets `thinking` of real
    /// time for each piece. Fails if the rules are not the protocol's, or if the program cannot be started.
    pub fn outside(
        program: Command,
        rules: &Rules,
        pace: &Profile,
        thinking: Duration,
        seed: u64,
    ) -> Result<Self, Forfeit> {
        let (mind, leash) = tbp::Outsider::start(program, rules, thinking)?;
        Ok(Self {
            _leash: Some(leash),
            ..Self::paced(Thinker::new(mind), pace, Drops::ByRow, seed)
        })
    }

    fn paced(thinker: Thinker, pace: &Profile, drops: Drops, seed: u64) -> Self {
        let (look_ms, key_ms, chance) = (
            pace.look_ms as u32,
            pace.key_ms as u32,
            Xoshiro256PlusPlus::seed_from_u64(seed),
        );
        Self {
            thinker,
            look_ms,
            key_ms,
            slip_percent: 0,
            hurries: true,
            drops,
            chance,
            wakes_at_ms: 0,
            turn: None,
            _leash: None,
        }
    }

    /// The same bot, thinking on a thread of its own, so that [`act`](Self::act) never waits. If its thought takes
    /// longer than its look, it [is late](Self::is_late), and the round may then go differently from run to run.
    pub fn on_a_thread(self) -> Self {
        Self {
            thinker: self.thinker.on_a_thread(),
            ..self
        }
    }

    /// When [`act`](Self::act) next has something to do; `u32::MAX` once its game has ended.
    pub fn wakes_at_ms(&self) -> u32 {
        self.wakes_at_ms
    }

    /// Whether it was due to press a key, and is still thinking.
    pub fn is_late(&self) -> bool {
        self.turn.as_ref().is_some_and(|turn| turn.is_late)
    }

    /// Looks at the round, and returns the key to tap in its next millisecond, if any. Only an outside bot can fail.
    ///
    /// # Panics
    /// If there is no such player.
    pub fn act(&mut self, round: &Match, player: usize) -> Result<Option<Action>, Forfeit> {
        let game = &round.games()[player];
        if game.active().is_none() {
            (self.wakes_at_ms, self.turn) = (u32::MAX, None);
        }
        if game.time_ms() < self.wakes_at_ms && !self.is_late() {
            return Ok(None);
        }
        let Some(turn) = self
            .turn
            .as_mut()
            .filter(|turn| turn.well_changes == game.well().changes())
        else {
            self.look(round, player);
            return Ok(None);
        };
        if turn.hands.is_none() {
            turn.hands = self
                .thinker
                .answer()
                .transpose()?
                .map(|advice| Hands::new(advice, self.drops));
        }
        turn.is_late = turn.hands.is_none();
        let (action, wait_ms) = match &mut turn.hands {
            None => (None, POLL_MS),
            Some(_) if items::worth_using(game) => (Some(Action::Item), turn.key_ms),
            Some(hands) => {
                let action = hands.next_key(game, Gravity::of(game, turn.key_ms), turn.slips);
                let goes_on =
                    action == Some(Action::HardDrop) || (action == Some(Action::SoftDrop) && hands.is_sinking(game));
                (action, if goes_on { 1 } else { turn.key_ms })
            }
        };
        self.wakes_at_ms = game.time_ms() + wait_ms;
        Ok(action)
    }

    fn look(&mut self, round: &Match, player: usize) {
        let game = &round.games()[player];
        let (look_ms, key_ms) = self.pace(game);
        Sight::of(round, player, look_ms, key_ms)
            .into_iter()
            .for_each(|sight| self.thinker.ask(sight));
        let slips = self.chance.next_u32() % 100 < self.slip_percent;
        self.turn = Some(Turn {
            well_changes: game.well().changes(),
            key_ms,
            slips,
            is_late: false,
            hands: None,
        });
        self.wakes_at_ms = game.time_ms() + look_ms;
    }

    /// The look and the time between keys for this piece: each within a quarter of the usual, and less in a hurry.
    fn pace(&mut self, game: &Game) -> (u32, u32) {
        let air = (game.well().height() - game.well().filled().len() as i32).max(1) as u64;
        let least_ms = UNHURRIED_FALL_MS / if self.hurries { 2 } else { 1 };
        let fall_ms = (air * u64::from(game.fall_us().1) / 1000).clamp(least_ms, UNHURRIED_FALL_MS);
        let look_ms = self.look_ms * if game.rules().is_flat() { 1 } else { VOLUMETRIC_LOOK };
        let mut vary = |usual_ms: u32| {
            let hurried_ms = (u64::from(usual_ms) * fall_ms / UNHURRIED_FALL_MS) as u32;
            (hurried_ms * (75 + self.chance.next_u32() % 51) / 100).max(1)
        };
        (vary(look_ms), vary(self.key_ms))
    }
}

impl std::fmt::Debug for Bot {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Bot")
            .field("wakes_at_ms", &self.wakes_at_ms)
            .finish_non_exhaustive()
    }
}
