//! A computer player: it looks, thinks, and then presses keys at its own pace.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use twinwell_rules::{Action, Game, Match};

use crate::gravity::Gravity;
use crate::greedy::Greedy;
use crate::observation::Observation;
use crate::reach::Drops;
use crate::route::RouteFollower;
use crate::search::Search;
use crate::worker::Worker;
use crate::{Forfeit, Profile, items};

/// A volumetric well takes this many times as long to read.
const VOLUMETRIC_LOOK: u32 = 2;
/// A bot hurries, as people do, once a piece would land in less than this, to at most twice its usual pace.
const UNHURRIED_FALL_MS: u64 = 2000;
/// How often a bot that is thinking on a thread is asked for its answer.
const POLL_MS: u32 = 2;

/// A computer player. The same seed in the same round presses the same keys at the same times.
pub struct Bot {
    worker: Worker,
    look_ms: u32,
    key_ms: u32,
    slip_percent: u32,
    hurries: bool,
    drops: Drops,
    random: Xoshiro256PlusPlus,
    wakes_at_ms: u32,
    task: Option<Task>,
    /// Ends an outside program when the bot is dropped, even while its thread is still waiting for it.
    #[cfg(feature = "outside-bots")]
    program: Option<crate::tbp::ProgramGuard>,
}

/// The work on one piece.
struct Task {
    /// The well's count of changes when the bot looked. A lock, or garbage that rises at once, ends the task.
    well_changes: u32,
    key_ms: u32,
    slips: bool,
    is_late: bool,
    /// `None` until the planner has answered.
    follower: Option<RouteFollower>,
}

impl Bot {
    /// A bot that searches ahead, as its profile says.
    pub fn new(profile: &Profile, seed: u64) -> Self {
        let worker = Worker::new(Search::new(profile.clone(), seed));
        let drops = if profile.tucks > 0 { Drops::ToRest } else { Drops::None };
        Self {
            slip_percent: profile.slip_percent as u32,
            ..Self::paced(worker, profile, drops, seed)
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
            ..Self::paced(Worker::new(Greedy), &pace, Drops::None, seed)
        }
    }

    /// Starts a program that speaks the Tetris Bot Protocol, to play at the pace of `pace`. It gets `thinking` of real
    /// time for each piece. Fails if the rules are not the protocol's, or if the program cannot be started.
    #[cfg(feature = "outside-bots")]
    pub fn outside(
        program: std::process::Command,
        rules: &twinwell_rules::Rules,
        pace: &Profile,
        thinking: std::time::Duration,
        seed: u64,
    ) -> Result<Self, Forfeit> {
        let (planner, guard) = crate::tbp::OutsidePlanner::start(program, rules, thinking)?;
        let mut bot = Self::paced(Worker::new(planner), pace, Drops::ByRow, seed);
        bot.program = Some(guard);
        Ok(bot)
    }

    fn paced(worker: Worker, pace: &Profile, drops: Drops, seed: u64) -> Self {
        Self {
            worker,
            look_ms: pace.look_ms as u32,
            key_ms: pace.key_ms as u32,
            slip_percent: 0,
            hurries: true,
            drops,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            wakes_at_ms: 0,
            task: None,
            #[cfg(feature = "outside-bots")]
            program: None,
        }
    }

    /// The same bot, thinking on a thread of its own, so that [`act`](Self::act) never waits. If its thought takes
    /// longer than its look, it [is late](Self::is_late), and the round may then go differently from run to run.
    #[cfg(feature = "threads")]
    pub fn on_a_thread(self) -> Self {
        Self {
            worker: self.worker.on_a_thread(),
            ..self
        }
    }

    /// As `on_a_thread`, for a browser, whose page carries the questions: see the `workers` module.
    #[doc(hidden)]
    #[cfg(feature = "internal-workers")]
    pub fn in_a_worker(self) -> Self {
        Self {
            worker: self.worker.in_a_worker(),
            ..self
        }
    }

    /// When [`act`](Self::act) next has something to do; `u32::MAX` once its game has ended.
    pub fn wakes_at_ms(&self) -> u32 {
        self.wakes_at_ms
    }

    /// Whether it was due to press a key, and is still thinking.
    pub fn is_late(&self) -> bool {
        self.task.as_ref().is_some_and(|task| task.is_late)
    }

    /// Looks at the round, and returns the key to tap in its next millisecond, if any. Only an outside bot can fail.
    ///
    /// # Panics
    /// If there is no such player.
    pub fn act(&mut self, round: &Match, player: usize) -> Result<Option<Action>, Forfeit> {
        let game = &round.games()[player];
        if game.active().is_none() {
            self.wakes_at_ms = u32::MAX;
            self.task = None;
        }
        if game.time_ms() < self.wakes_at_ms && !self.is_late() {
            return Ok(None);
        }
        let task = match &mut self.task {
            Some(task) if task.well_changes == game.well().changes() => task,
            _ => {
                self.look(round, player);
                return Ok(None);
            }
        };
        if task.follower.is_none()
            && let Some(plan) = self.worker.answer()
        {
            task.follower = Some(RouteFollower::new(plan?, self.drops));
        }
        task.is_late = task.follower.is_none();
        let Some(follower) = &mut task.follower else {
            self.wakes_at_ms = game.time_ms() + POLL_MS;
            return Ok(None);
        };
        if items::worth_using(game) {
            self.wakes_at_ms = game.time_ms() + task.key_ms;
            return Ok(Some(Action::Item));
        }
        let action = follower.next_key(game, Gravity::of(game, task.key_ms), task.slips);
        let goes_on_at_once = match action {
            Some(Action::HardDrop) => true,
            Some(Action::SoftDrop) => follower.is_sinking(game),
            _ => false,
        };
        let wait_ms = if goes_on_at_once { 1 } else { task.key_ms };
        self.wakes_at_ms = game.time_ms() + wait_ms;
        Ok(action)
    }

    /// Starts the work on a new piece, or on a changed stack.
    fn look(&mut self, round: &Match, player: usize) {
        let game = &round.games()[player];
        let look_factor = if game.rules().is_flat() { 1 } else { VOLUMETRIC_LOOK };
        let look_ms = self.vary(self.look_ms * look_factor, game);
        let key_ms = self.vary(self.key_ms, game);
        if let Some(observation) = Observation::of(round, player, look_ms, key_ms) {
            self.worker.ask(observation);
        }
        self.task = Some(Task {
            well_changes: game.well().changes(),
            key_ms,
            slips: self.random.next_u32() % 100 < self.slip_percent,
            is_late: false,
            follower: None,
        });
        self.wakes_at_ms = game.time_ms() + look_ms;
    }

    /// A wait for this piece: within a quarter of the usual one, and less in a hurry.
    fn vary(&mut self, usual_ms: u32, game: &Game) -> u32 {
        let empty_layers = (game.well().height() - game.well().filled().len() as i32).max(1) as u64;
        let (_, row_us) = game.fall_us();
        let shortest_fall_ms = if self.hurries {
            UNHURRIED_FALL_MS / 2
        } else {
            UNHURRIED_FALL_MS
        };
        let fall_ms = (empty_layers * u64::from(row_us) / 1000).clamp(shortest_fall_ms, UNHURRIED_FALL_MS);
        let hurried_ms = (u64::from(usual_ms) * fall_ms / UNHURRIED_FALL_MS) as u32;
        let percent = 75 + self.random.next_u32() % 51;
        (hurried_ms * percent / 100).max(1)
    }
}

impl std::fmt::Debug for Bot {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Bot")
            .field("wakes_at_ms", &self.wakes_at_ms)
            .finish_non_exhaustive()
    }
}
