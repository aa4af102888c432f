//! The flags of `twinwell bench`, and the plan and the scenes that they ask for.

use std::path::PathBuf;

use anyhow::{Result, bail};
use twinwell_bench::{ArenaSettings, Candidate, Plan};
use twinwell_game::Setup;
use twinwell_render::{Quality, StrategyName};
use twinwell_rules::{Mode, Rules};

use super::match_scene::MatchScene;
use crate::cli::args::{self, DEFAULT_SIZE};
use crate::cli::{WrongCall, choices};
use crate::client::replay_player::ReplayPlayer;
use crate::platform::desktop::files::load_replay;

const DEFAULT_CUBES: [u64; 4] = [1400, 10_000, 100_000, 1_000_000];
/// A bot match is drawn from here, once it has a stack, and is played for this much longer.
const BOTS_FROM_MS: u32 = 45_000;
const BOTS_PLAY_ON_MS: u32 = 120_000;

const DEFAULT_CHURN_PERCENT: f64 = 10.0;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum SceneName {
    /// A grid of still wells, plainly lit.
    Arena,
    /// The same, with some wells locking a piece each frame.
    Churn,
    /// A replay, drawn as the game draws it.
    Match,
}

#[derive(clap::Args)]
pub struct Args {
    /// What to draw
    #[arg(long, value_name = "NAME", default_value = "arena", ignore_case = true)]
    scene: SceneName,
    /// Sizes of the arena, rounded to whole wells; 10k and 1m are understood [default: 1400,10k,100k,1m]
    #[arg(long, value_name = "N,..", value_delimiter = ',', value_parser = count)]
    cubes: Vec<u64>,
    /// How full the arena's wells are [default: 88]
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    fill: Option<f64>,
    /// For churn: the share of the wells that lock a piece each frame [default: 10]
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    churn: Option<f64>,
    /// Any of per-cube, baked, stream, cubes, faces, ray and three-d [default: all that this build has]
    #[arg(long, value_name = "A,..", value_delimiter = ',', value_parser = args::strategy)]
    strategies: Vec<StrategyName>,
    /// Timed frames in each repeat [default: as many as fit half a second, 2 to 120]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    frames: Option<u32>,
    /// Turns that each strategy gets
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..=1000))]
    repeats: u32,
    /// Fills the arena, or deals the bot match
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Width and height in pixels [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = args::size)]
    size: Option<[u32; 2]>,
    /// Time frames in a window, swap included, without vsync
    #[arg(long)]
    pub(super) window: bool,
    /// Print the results as JSON rather than as a table
    #[arg(long)]
    pub(super) json: bool,
    /// Write index.html, with charts and pictures, in this folder
    #[arg(long, value_name = "DIR")]
    pub(super) report: Option<PathBuf>,
    /// Show the change since an earlier run's --json, and whether it exceeds the noise
    #[arg(long, value_name = "OLD.json")]
    pub(super) compare: Option<PathBuf>,
    #[command(flatten, next_help_heading = "For --scene match")]
    match_scene: MatchSceneArgs,
}

#[derive(clap::Args, Default, PartialEq)]
struct MatchSceneArgs {
    /// The replay to draw; without one, two bots play
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// The bots' rules [default: modern]
    #[arg(long, value_name = "NAME|FILE", conflicts_with = "replay")]
    rules: Option<PathBuf>,
    /// The moment to start from [default: a replay's middle, or 45000]
    #[arg(long, value_name = "MS")]
    at: Option<u32>,
    /// The tier to draw at; above low, ray fails its check, since it cannot multisample [default: low]
    #[arg(long, ignore_case = true, value_parser = choices::quality())]
    quality: Option<Quality>,
}

impl Args {
    pub(super) fn check_flags_suit_the_scene(&self) -> Result<()> {
        let problem = match self.scene {
            SceneName::Match if !self.cubes.is_empty() || self.fill.is_some() => {
                "--cubes and --fill are for --scene arena or churn"
            }
            SceneName::Arena | SceneName::Churn if self.match_scene != MatchSceneArgs::default() => {
                "--replay, --rules, --at and --quality need --scene match"
            }
            SceneName::Arena | SceneName::Match if self.churn.is_some() => "--churn needs --scene churn",
            _ => return Ok(()),
        };
        bail!(WrongCall(problem.into()))
    }

    /// `None` unless the scene is `match`.
    pub(super) fn load_match_scene(&self) -> Result<Option<MatchScene>> {
        match self.scene {
            SceneName::Match => Ok(Some(self.match_scene.load(self.seed)?)),
            SceneName::Arena | SceneName::Churn => Ok(None),
        }
    }

    pub(super) fn plan(&self) -> Plan {
        let mut plan = Plan::default();
        plan.size = self.size.unwrap_or(DEFAULT_SIZE);
        plan.frames = self.frames;
        plan.repeats = self.repeats;
        plan.leaves_out_the_slow = self.cubes.is_empty() && self.strategies.is_empty();
        plan
    }

    pub(super) fn candidates<S: From<StrategyName>>(&self) -> Vec<Candidate<S>> {
        if self.strategies.is_empty() {
            return Candidate::built_in();
        }
        without_repeats(&self.strategies)
            .into_iter()
            .map(Candidate::from)
            .collect()
    }

    pub(super) fn arenas(&self) -> Vec<ArenaSettings> {
        let sizes = if self.cubes.is_empty() {
            DEFAULT_CUBES.to_vec()
        } else {
            without_repeats(&self.cubes)
        };
        let mut arenas = Vec::new();
        for cubes in sizes {
            let mut settings = ArenaSettings::new(cubes);
            settings.seed = self.seed;
            if let Some(percent) = self.fill {
                settings.fill_percent = percent;
            }
            if self.scene == SceneName::Churn {
                settings.churn_percent = Some(self.churn.unwrap_or(DEFAULT_CHURN_PERCENT));
            }
            arenas.push(settings);
        }
        arenas
    }
}

impl MatchSceneArgs {
    /// Reads the replay, or has the bots play one.
    fn load(&self, seed: u64) -> Result<MatchScene> {
        let (player, from_ms) = match &self.replay {
            Some(path) => {
                let replay = load_replay(path)?;
                let from_ms = self.at.unwrap_or(replay.end_ms / 2);
                (ReplayPlayer::new(replay)?, from_ms)
            }
            None => {
                let from_ms = self.at.unwrap_or(BOTS_FROM_MS);
                (self.play_bots(seed, from_ms.saturating_add(BOTS_PLAY_ON_MS))?, from_ms)
            }
        };
        Ok(MatchScene {
            player,
            from_ms,
            quality: self.quality.unwrap_or(Quality::Low),
            seed,
        })
    }

    fn play_bots(&self, seed: u64, end_ms: u32) -> Result<ReplayPlayer> {
        let rules = match &self.rules {
            Some(name_or_file) => args::rules(name_or_file)?,
            None => Rules::default(),
        };
        ReplayPlayer::of_bots(&Setup::of_bots(rules, Mode::Versus, seed), end_ms)
    }
}

fn without_repeats<T: Copy + PartialEq>(given: &[T]) -> Vec<T> {
    let mut distinct = Vec::new();
    for &thing in given {
        if !distinct.contains(&thing) {
            distinct.push(thing);
        }
    }
    distinct
}

fn count(text: &str) -> Result<u64> {
    let plain = text.trim().to_lowercase().replace('_', "");
    let with_exponent = plain.replace('k', "e3").replace('m', "e6");
    match with_exponent.parse::<f64>() {
        Ok(number) if (1.0..1e18).contains(&number) => Ok(number.round() as u64),
        _ => bail!("use a number of 1 or more, such as 5000, 100k or 1m"),
    }
}

fn percent(text: &str) -> Result<f64> {
    match text.trim().trim_end_matches('%').parse() {
        Ok(percent) if (1.0..=100.0).contains(&percent) => Ok(percent),
        _ => bail!("use a percentage from 1 to 100"),
    }
}
