//! `twinwell bench`

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use twinwell_game::Replay;
use twinwell_rules::{Mode, Rules};

use super::args::{self, DEFAULT_SIZE};
use super::{WrongCall, progress_bar, say, say_json, tell};
use crate::bench::{self, Output, Plan, Report, SceneName};
use crate::client::replay_player::ReplayPlayer;
use crate::gl::{Gl, SimpleWindow};
use crate::platform::desktop::files::{atomic, load_replay};
use crate::render::{Quality, StrategyName};
use twinwell_game::Setup;

const DEFAULT_CUBES: [u64; 4] = [1400, 10_000, 100_000, 1_000_000];
/// A bot match is drawn from here, once it has a stack, and is played for this much longer.
const BOTS_FROM_MS: u32 = 45_000;
const BOTS_PLAY_ON_MS: u32 = 120_000;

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
    window: bool,
    /// Print the results as JSON rather than as a table
    #[arg(long)]
    json: bool,
    /// Write index.html, with charts and pictures, in this folder
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// Show the change since an earlier run's --json, and whether it exceeds the noise
    #[arg(long, value_name = "OLD.json")]
    compare: Option<PathBuf>,
    #[command(flatten, next_help_heading = "For --scene match")]
    played: PlayedArgs,
}

#[derive(clap::Args, Default, PartialEq)]
struct PlayedArgs {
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
    #[arg(long, ignore_case = true, value_parser = super::choices::quality())]
    quality: Option<Quality>,
}

pub fn run(args: Args) -> Result<()> {
    args.check_flags_suit_the_scene()?;
    let old = args.compare.as_deref().map(Report::load).transpose()?;
    let page = args
        .report
        .as_ref()
        .map(|folder| atomic::make_folder(folder).map(|()| folder.join("index.html")))
        .transpose()?;
    page.as_deref().map(atomic::check_writable).transpose()?;
    let replay = (args.scene == SceneName::Match)
        .then(|| args.played.replay(args.seed))
        .transpose()?;

    let size = args.size.unwrap_or(DEFAULT_SIZE);
    let output = match args.window {
        true => {
            let size = winit::dpi::PhysicalSize::<u32>::from(size);
            let attributes = winit::window::Window::default_attributes()
                .with_title("Twinwell")
                .with_resizable(false)
                .with_inner_size(size);
            let window = SimpleWindow::with_attributes(attributes)?;
            window.gl_window().set_vsync(false);
            Output::Window(Box::new(window))
        }
        false => Output::OffScreen(Gl::headless()?),
    };
    let quality = args.played.quality.unwrap_or(Quality::Low);
    let plan = Plan {
        scene: args.scene,
        may_leave_out: args.cubes.is_empty() && args.strategies.is_empty(),
        cubes: distinct_or(&args.cubes, DEFAULT_CUBES),
        fill_percent: args.fill.unwrap_or(88.0),
        churn_percent: args.churn.unwrap_or(10.0),
        replay: replay.map(|(replay, from_ms)| (replay, from_ms, quality)),
        strategies: distinct_or(&args.strategies, StrategyName::available()),
        frames: args.frames,
        repeats: args.repeats,
        seed: args.seed,
        size,
    };
    let (mut report, pictures) = bench::run(&plan, output, &progress_bar(1))?;
    report.comparison = old.map(|old| bench::compare(&old, &report)).unwrap_or_default();

    let printed = if args.json {
        say_json(&report)
    } else {
        say(bench::table(&report))
    };
    if let Some(page) = page {
        atomic::write(&page, bench::page(&report, &pictures)?.as_bytes())?;
        tell(format_args!("wrote {}", page.display()));
    }
    ensure!(
        report.failures.is_empty(),
        "a picture failed its check: {}",
        report.failures.join("; ")
    );
    printed
}

impl Args {
    fn check_flags_suit_the_scene(&self) -> Result<()> {
        let complaint = match self.scene {
            SceneName::Match if !self.cubes.is_empty() || self.fill.is_some() => {
                "--cubes and --fill are for --scene arena or churn"
            }
            SceneName::Arena | SceneName::Churn if self.played != PlayedArgs::default() => {
                "--replay, --rules, --at and --quality need --scene match"
            }
            SceneName::Arena | SceneName::Match if self.churn.is_some() => "--churn needs --scene churn",
            _ => return Ok(()),
        };
        bail!(WrongCall(complaint.into()))
    }
}

impl PlayedArgs {
    /// The replay, and the moment to start from.
    fn replay(&self, seed: u64) -> Result<(Replay, u32)> {
        if let Some(path) = &self.replay {
            return load_replay(path).map(|replay| (replay.clone(), self.at.unwrap_or(replay.end_ms / 2)));
        }
        let rules = self
            .rules
            .as_deref()
            .map_or_else(|| Ok(Rules::default()), args::rules)?;
        let from_ms = self.at.unwrap_or(BOTS_FROM_MS);
        let film = ReplayPlayer::of_bots(
            &Setup::of_bots(rules, Mode::Versus, seed),
            from_ms.saturating_add(BOTS_PLAY_ON_MS),
        )?;
        Ok((film.replay().clone(), from_ms))
    }
}

/// The list without its repeats, or if it is empty, the default.
fn distinct_or<T: Copy + PartialEq>(given: &[T], default: impl IntoIterator<Item = T>) -> Vec<T> {
    let firsts = given
        .iter()
        .enumerate()
        .filter(|&(index, thing)| !given[..index].contains(thing));
    if given.is_empty() {
        default.into_iter().collect()
    } else {
        firsts.map(|(_, &thing)| thing).collect()
    }
}

fn count(text: &str) -> Result<u64> {
    let text = text
        .trim()
        .to_lowercase()
        .replace('_', "")
        .replace('k', "e3")
        .replace('m', "e6");
    let number = text.parse().ok().filter(|number| (1.0..1e18).contains(number));
    number
        .map(|number: f64| number.round() as u64)
        .ok_or_else(|| anyhow!("use a number of 1 or more, such as 5000, 100k or 1m"))
}

fn percent(text: &str) -> Result<f64> {
    let percent = text
        .trim()
        .trim_end_matches('%')
        .parse()
        .ok()
        .filter(|percent| (1.0..=100.0).contains(percent));
    percent.ok_or_else(|| anyhow!("use a percentage from 1 to 100"))
}
