//! Flags that several commands share.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use twinwell_game::names::named;
use twinwell_game::settings::{MOST_WINS, SeatChoice};
use twinwell_rules::{Mode, Rules};

use super::{WrongCall, tell};
use crate::compositor::AssetOverrides;
use crate::platform::desktop::Options;
use crate::platform::desktop::files::{load_rules, load_seat, parse_seat};
use crate::render::{Quality, StrategyName};
use twinwell_game::{Seat, Setup};

const SIDES: std::ops::RangeInclusive<u32> = 16..=8192;
pub const DEFAULT_SIZE: [u32; 2] = [1280, 720];

#[derive(clap::Args, Default, PartialEq)]
pub struct MatchArgs {
    /// A preset or a rule file; `twinwell rules` lists the presets [default: modern]
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<PathBuf>,
    /// versus, marathon, sprint, survival or items [default: versus for two, marathon for one]
    #[arg(long, value_name = "NAME", value_parser = mode)]
    mode: Option<Mode>,
    /// The left seat: human, none, bot:LEVEL (beginner, easy, normal, hard, max or greedy), bot:FILE.toml or tbp:PROGRAM
    #[arg(long, value_name = "SEAT")]
    p1: Option<String>,
    /// The right seat [default: bot:easy against a person, otherwise bot:greedy; none for marathon, sprint and survival]
    #[arg(long, value_name = "SEAT")]
    p2: Option<String>,
    /// Decides the pieces and the garbage; each later round takes the next number [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The wins needed to take a match [default: 3 in a window, otherwise 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_WINS)))]
    rounds: Option<u32>,
}

impl MatchArgs {
    pub fn setup(&self, default_first_seat: Seat, default_rounds: u32) -> Result<Setup> {
        let has_window = default_first_seat == Seat::Human;
        let first = self.p1.as_deref().map_or(Ok(default_first_seat), seat)?;
        let wants_rival = self.mode.is_none_or(Mode::is_duel) || first == Seat::Empty;
        let rival = if first == Seat::Human {
            SeatChoice::USUAL_RIVAL
        } else {
            SeatChoice::Greedy
        };
        let seats = [
            first,
            match &self.p2 {
                Some(text) => seat(text)?,
                None if wants_rival => load_seat(&rival)?,
                None => Seat::Empty,
            },
        ];
        if !has_window && seats.contains(&Seat::Human) {
            bail!(WrongCall(
                "a human needs a window; use `twinwell play`, or seat a bot".into()
            ));
        }
        self.seating(seats, default_rounds)
    }

    pub fn setup_for_a_guest(&self, default_first_seat: Seat, default_rounds: u32) -> Result<Setup> {
        let first = online_seat(self.p1.as_deref(), default_first_seat)?;
        if self.p2.is_some() {
            bail!(WrongCall("the right seat is the guest's; leave out --p2".into()));
        }
        self.seating([first, Seat::Remote], default_rounds)
    }

    fn seating(&self, seats: [Seat; 2], default_rounds: u32) -> Result<Setup> {
        let mode = match (self.mode, seats.iter().filter(|&seat| *seat != Seat::Empty).count()) {
            (_, 0) => bail!(WrongCall("both seats are none; put a player in --p1 or --p2".into())),
            (Some(mode), 1) if mode.is_duel() => {
                bail!(WrongCall(format!(
                    "{} needs two players; alone, use --mode marathon, sprint or survival",
                    mode.name()
                )))
            }
            (Some(mode), _) => mode,
            (None, 1) => Mode::Marathon,
            (None, _) => Mode::Versus,
        };
        let rules = self.rules.as_deref().map_or_else(|| Ok(Rules::default()), rules)?;
        let setup = Setup::new(
            rules,
            mode,
            self.seed.unwrap_or_else(crate::platform::desktop::random_seed),
            seats,
        );
        Ok(Setup {
            wins_needed: self.rounds.unwrap_or(default_rounds),
            ..setup
        })
    }
}

/// A name that is neither a preset nor a file is a wrong call. A fault inside a file is a failure.
pub fn rules(name_or_path: &Path) -> Result<Rules> {
    load_rules(name_or_path).map_err(|error| {
        if name_or_path.exists() {
            error
        } else {
            WrongCall(error.to_string()).into()
        }
    })
}

/// Likewise for a seat.
fn seat(text: &str) -> Result<Seat> {
    let choice = parse_seat(text).map_err(|error| WrongCall(error.to_string()))?;
    match load_seat(&choice) {
        Err(error) if matches!(choice, SeatChoice::Program(_)) => bail!(WrongCall(error.to_string())),
        loaded => loaded,
    }
}

/// Who plays at this end of a network game.
pub fn online_seat(text: Option<&str>, default: Seat) -> Result<Seat> {
    match text.map_or(Ok(default), seat)? {
        Seat::Empty => bail!(WrongCall("--p1 is none; someone has to play at this end".into())),
        seat => Ok(seat),
    }
}

#[derive(clap::Args, Default)]
pub struct DrawArgs {
    /// How locked cubes are drawn [default: cubes]
    #[arg(long, value_name = "NAME", value_parser = strategy)]
    pub strategy: Option<StrategyName>,
    /// The tier of shadows, multisampling and bloom
    #[arg(long, ignore_case = true, value_parser = super::choices::quality())]
    pub quality: Option<Quality>,
    /// Width and height in pixels [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<[u32; 2]>,
    /// Take shaders from this folder, and again whenever one is saved; a new folder gets copies to start from
    #[arg(long, value_name = "DIR")]
    shaders: Option<PathBuf>,
    /// Likewise for cubes.png
    #[arg(long, value_name = "DIR")]
    textures: Option<PathBuf>,
}

impl DrawArgs {
    pub fn options(&self) -> Result<Options> {
        let workbench = AssetOverrides {
            shaders: self.shaders.clone(),
            textures: self.textures.clone(),
        };
        for folder in workbench.furnish()? {
            tell(format_args!(
                "made {}, with copies of the built-in files",
                folder.display()
            ));
        }
        Ok(Options {
            size: self.size.unwrap_or(DEFAULT_SIZE),
            strategy: self.strategy.unwrap_or_default(),
            quality: self.quality,
            workbench,
        })
    }
}

fn mode(name: &str) -> Result<Mode> {
    named("the mode", name, Mode::ALL, Mode::name)
}

pub fn strategy(name: &str) -> Result<StrategyName> {
    let available: Vec<_> = StrategyName::available().collect();
    if name == "three-d" && !available.contains(&StrategyName::ThreeD) {
        bail!("this build lacks three-d; build with `cargo build --release --features three-d`");
    }
    named("the strategy", name, &available, |strategy| strategy.to_string())
}

pub fn size(text: &str) -> Result<[u32; 2]> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
    match text
        .split_once(['x', 'X', '×'])
        .map(|(width, height)| (side(width), side(height)))
    {
        Some((Some(width), Some(height))) => Ok([width, height]),
        _ => bail!(
            "use WIDTHxHEIGHT, such as 1280x720, with each side {} to {}",
            SIDES.start(),
            SIDES.end()
        ),
    }
}
