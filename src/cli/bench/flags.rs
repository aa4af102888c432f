//! The flags of `twinwell bench`, and the plan and the scenes that they ask for.

use std::path::PathBuf;

use anyhow::{Result, bail};
use twinwell_bench::{Arena, ArenaSettings, Candidate, Pattern, Plan, Scene};
use twinwell_game::Setup;
use twinwell_game::names::named;
use twinwell_render::Quality;
use twinwell_rules::{Mode, Rules};

use super::match_scene::Recording;
use super::results::OutputArgs;
use crate::cli::args::{self, DEFAULT_SIZE};
use crate::cli::{choices, wrong_call};
use crate::client::replay_player::ReplayPlayer;
use crate::platform::files::load_replay;

/// A bot match is drawn from here, once it has a stack, and is played for this much longer.
const BOTS_FROM_MS: u32 = 45_000;
const BOTS_PLAY_ON_MS: u32 = 120_000;

const DEFAULT_CHURN_PERCENT: f64 = 10.0;
/// The baseline must draw whatever size is found, for its picture, and in software this many take it seconds.
const DEFAULT_BUDGET_CUBES: u64 = 4_000_000;
const MOST_SIZES: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum SceneName {
    /// A grid of still wells, plainly lit.
    Arena,
    /// The same, with some wells locking a piece each frame.
    Churn,
    /// A replay, drawn as the game draws it.
    Match,
    /// Cubes that all move and turn in every frame.
    Swarm,
    /// A flight inside a cloud of still cubes, most of them out of sight.
    Flythrough,
    /// Still objects of 64 meshes and 64 materials.
    Meshes,
}

#[derive(clap::Args)]
pub struct Args {
    /// List the scenes, and the strategies that can draw each on this driver
    #[arg(long, conflicts_with_all = ["cubes", "strategies", "window", "budget_ms", "compare", "csv", "report"])]
    pub(super) list: bool,
    /// What to draw [default: arena]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub(super) scene: Option<SceneName>,
    /// Numbers of instances, which a scene may round, as an arena does to whole wells; 10k and 1m are understood
    /// [default for an arena: 1400,10k,100k,1m]
    #[arg(long, value_name = "N,..", value_delimiter = ',', value_parser = count)]
    cubes: Vec<u64>,
    /// Any of the scene's strategies, which --list shows [default: all that can draw it]
    #[arg(long, value_name = "A,..", value_delimiter = ',')]
    strategies: Vec<String>,
    /// Frames to time in a row in each turn [default: the round's view, as often as fits 40 ms; 10 for match]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    frames: Option<u32>,
    /// Rounds, in each of which every strategy has a turn [default: 12; with --cubes or --strategies, up to 48 if quick]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1000))]
    repeats: Option<u32>,
    /// Fills the scene, or deals the bot match
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(super) seed: u64,
    /// Width and height in pixels [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = args::size)]
    size: Option<[u32; 2]>,
    /// Time frames in a window, swap included, without vsync
    #[arg(long)]
    pub(super) window: bool,
    /// Throw the timed frames away before they are rasterised, which leaves submission and vertices
    #[arg(long)]
    no_fragments: bool,
    /// Find the most instances that each strategy draws in this time, up to --cubes or else 4m
    #[arg(long, value_name = "MS", value_parser = budget_ms, conflicts_with = "compare")]
    pub(super) budget_ms: Option<f64>,
    /// Take shaders from this folder; a new folder gets copies to start from
    #[arg(long, value_name = "DIR")]
    shaders: Option<PathBuf>,
    /// Show the change since an earlier run's --json, and whether it exceeds the noise
    #[arg(long, value_name = "OLD.json")]
    pub(super) compare: Option<PathBuf>,
    #[command(flatten)]
    pub(super) output: OutputArgs,
    /// Draw this OBJ or glTF model in place of the scene's own; with no --scene, the scene is meshes
    #[arg(long, value_name = "FILE", help_heading = "For --scene swarm, flythrough and meshes")]
    pub(super) mesh: Option<PathBuf>,
    #[command(flatten, next_help_heading = "For --scene arena and churn")]
    arena: ArenaArgs,
    #[command(flatten, next_help_heading = "For --scene match")]
    match_scene: MatchSceneArgs,
}

#[derive(clap::Args)]
struct ArenaArgs {
    /// One of layers, random, checkerboard and terrain [default: layers]
    #[arg(long, value_name = "NAME", value_parser = pattern)]
    pattern: Option<Pattern>,
    /// How full the wells are, for layers and random [default: 88]
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    fill: Option<f64>,
    /// For churn: the share of the wells that lock a piece each frame [default: 10]
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    churn: Option<f64>,
    /// For churn: the cubes that a lock changes, up to the whole well's 1604 [default: 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(4..=1604))]
    churn_cubes: Option<u32>,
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
    /// The tier to draw at [default: low]
    #[arg(long, ignore_case = true, value_parser = choices::quality())]
    quality: Option<Quality>,
}

impl Args {
    pub(super) fn scene(&self) -> SceneName {
        match self.scene {
            Some(scene) => scene,
            None if self.mesh.is_some() => SceneName::Meshes,
            None => SceneName::Arena,
        }
    }

    pub(super) fn check_flags_go_together(&self) -> Result<()> {
        let scene = self.scene();
        let is_match = scene == SceneName::Match;
        let is_arena = matches!(scene, SceneName::Arena | SceneName::Churn);
        let ArenaArgs {
            pattern,
            fill,
            churn,
            churn_cubes,
        } = self.arena;
        let problem = if is_match && (!self.cubes.is_empty() || fill.is_some()) {
            "--cubes and --fill are for other scenes than match, whose replay decides its cubes"
        } else if is_match && self.budget_ms.is_some() {
            "--budget-ms is for other scenes than match, whose replay decides its cubes"
        } else if !is_match && self.match_scene != MatchSceneArgs::default() {
            "--replay, --rules, --at and --quality need --scene match"
        } else if (is_match || is_arena) && self.mesh.is_some() {
            "--mesh needs --scene swarm, flythrough or meshes"
        } else if !is_arena && (pattern.is_some() || fill.is_some()) {
            "--pattern and --fill need --scene arena or churn"
        } else if scene != SceneName::Churn && (churn.is_some() || churn_cubes.is_some()) {
            "--churn and --churn-cubes need --scene churn"
        } else if fill.is_some() && pattern.and_then(Pattern::fixed_fill_percent).is_some() {
            "--fill needs --pattern layers or random; the others are half full"
        } else if self.budget_ms.is_some() && self.cubes.len() > 1 {
            "with --budget-ms, --cubes is one number: the most to try"
        } else if self.cubes.len() > MOST_SIZES {
            &format!("--cubes has {} sizes; give up to {MOST_SIZES}", self.cubes.len())
        } else if self.output.fail_above.is_some() && self.compare.is_none() {
            "--fail-above needs --compare OLD.json"
        } else {
            return Ok(());
        };
        Err(wrong_call(problem))
    }

    pub(super) fn plan(&self) -> Result<Plan> {
        let mut plan = Plan::default();
        plan.size = self.size.unwrap_or(DEFAULT_SIZE);
        plan.frames = self.frames;
        plan.repeats = self.repeats.unwrap_or(plan.repeats);
        plan.has_fragments = !self.no_fragments;
        plan.shaders = args::assets(self.shaders.clone(), None)?.load()?.shaders;
        let is_survey = self.cubes.is_empty() && self.strategies.is_empty();
        plan.leaves_out_the_slow = is_survey;
        if is_survey || self.repeats.is_some() || self.budget_ms.is_some() {
            plan.most_laps = 1;
        }
        Ok(plan)
    }

    /// In the order in which they were named.
    pub(super) fn candidates<S: Scene>(&self) -> Result<Vec<Candidate<S::Strategy>>> {
        let mut all = S::candidates();
        if self.strategies.is_empty() {
            return Ok(all);
        }
        let names: Vec<String> = all.iter().map(|candidate| candidate.name().into()).collect();
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        let mut chosen = Vec::new();
        for given in &self.strategies {
            let name = named("the strategy", given, &names, |name| name).map_err(wrong_call)?;
            if let Some(index) = all.iter().position(|candidate| candidate.name() == name) {
                chosen.push(all.remove(index));
            }
        }
        Ok(chosen)
    }

    /// With `--budget-ms` there is one: the most to try.
    pub(super) fn sizes(&self, usual: &[u64]) -> Vec<u64> {
        if !self.cubes.is_empty() {
            self.cubes.clone()
        } else if self.budget_ms.is_some() {
            vec![DEFAULT_BUDGET_CUBES]
        } else {
            usual.to_vec()
        }
    }

    pub(super) fn arena(&self, scene: SceneName, cubes: u64) -> ArenaSettings {
        let mut settings = ArenaSettings::new(cubes);
        settings.seed = self.seed;
        settings.pattern = self.arena.pattern.unwrap_or_default();
        settings.fill_percent = self.arena.fill.unwrap_or(settings.fill_percent);
        if scene == SceneName::Churn {
            settings.churn_percent = Some(self.arena.churn.unwrap_or(DEFAULT_CHURN_PERCENT));
            settings.churn_cubes = self.arena.churn_cubes.unwrap_or(settings.churn_cubes);
        }
        settings
    }

    /// Refuses a size that the memory would not hold, before any smaller one has been measured.
    pub(super) fn check_arena_fits(&self, scene: SceneName, usual_sizes: &[u64]) -> Result<()> {
        if self.list {
            return Ok(());
        }
        let candidates = self.candidates::<Arena>()?;
        for cubes in self.sizes(usual_sizes) {
            self.arena(scene, cubes).check_fits(&candidates)?;
        }
        Ok(())
    }

    /// Reads the replay, or has the bots play one.
    pub(super) fn recording(&self) -> Result<Recording> {
        let MatchSceneArgs {
            replay,
            rules,
            at,
            quality,
        } = &self.match_scene;
        let (replay, from_ms) = if let Some(path) = replay {
            let replay = load_replay(path)?;
            let from_ms = at.unwrap_or(replay.end_ms / 2);
            (replay, from_ms)
        } else {
            let rules = match rules {
                Some(name_or_file) => args::rules(name_or_file)?,
                None => Rules::default(),
            };
            let from_ms = at.unwrap_or(BOTS_FROM_MS);
            // Any moment will do for a list.
            let end_ms = if self.list {
                1000
            } else {
                from_ms.saturating_add(BOTS_PLAY_ON_MS)
            };
            let player = ReplayPlayer::of_bots(&Setup::of_bots(rules, Mode::Versus, self.seed), end_ms)?;
            (player.replay().clone(), from_ms)
        };
        Ok(Recording {
            replay,
            from_ms,
            quality: quality.unwrap_or(Quality::Low),
            seed: self.seed,
        })
    }
}

fn pattern(name: &str) -> Result<Pattern> {
    named("the pattern", name, Pattern::ALL, Pattern::name)
}

fn budget_ms(text: &str) -> Result<f64> {
    match text.trim().trim_end_matches("ms").trim_end().parse() {
        Ok(ms) if (0.01..=10_000.0).contains(&ms) => Ok(ms),
        _ => bail!("use milliseconds from 0.01 to 10000, such as 16.7"),
    }
}

fn count(text: &str) -> Result<u64> {
    let plain = text.trim().to_lowercase().replace('_', "");
    let with_exponent = plain.replace('k', "e3").replace('m', "e6");
    match with_exponent.parse::<f64>() {
        Ok(number) if (1.0..1e18).contains(&number) => Ok(number.round() as u64),
        _ => bail!("use a number of 1 or more, such as 5000, 100k or 1m; a comma separates two sizes"),
    }
}

fn percent(text: &str) -> Result<f64> {
    match text.trim().trim_end_matches('%').parse() {
        Ok(percent) if (1.0..=100.0).contains(&percent) => Ok(percent),
        _ => bail!("use a percentage from 1 to 100"),
    }
}
