//! Flags that several commands share.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use twinwell_game::names::named;
use twinwell_game::settings::{CameraMode, CubeMaterial, StageName};
use twinwell_game::settings::{MOST_WINS, SeatChoice};
use twinwell_game::text::shown;
use twinwell_game::{Seat, Setup};
use twinwell_render::{Quality, StrategyName};
use twinwell_rules::{Mode, Rules, Start};

use super::{tell, wrong_call};
use crate::client::{DEFAULT_STRATEGY, GraphicsOptions};
use crate::platform::desktop::AssetOverrides;
use crate::platform::desktop::Options;
use crate::platform::files::{load_rules, load_seat, parse_seat};
use crate::platform::random_seed;

const SIDES: std::ops::RangeInclusive<u32> = 16..=8192;
pub const DEFAULT_SIZE: [u32; 2] = [1280, 720];

#[derive(clap::Args, Default, PartialEq)]
pub struct MatchArgs {
    /// A preset or a rule file; `twinwell rules` lists the presets [default: modern]
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<PathBuf>,
    /// versus, marathon, sprint, survival, items, dig or blitz [default: versus for two, marathon for one]
    #[arg(long, value_name = "NAME", value_parser = mode)]
    mode: Option<Mode>,
    /// The left seat: human, none, bot:LEVEL (beginner, easy, normal, hard, max or greedy), bot:FILE.toml or tbp:PROGRAM
    #[arg(long, value_name = "SEAT")]
    p1: Option<String>,
    /// The right seat [default: bot:easy against a person, otherwise bot:greedy; none in a mode without attacks]
    #[arg(long, value_name = "SEAT")]
    p2: Option<String>,
    /// Decides the pieces and the garbage; each later round takes the next number [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The wins needed to take a match [default: 3 in a window, otherwise 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_WINS)))]
    rounds: Option<u32>,
    /// The share of the left player's attack, score and lines that does not count, up to 90 [default: 0]
    #[arg(long, value_name = "PERCENT", value_parser = handicap())]
    p1_handicap: Option<u32>,
    /// The same for the right player
    #[arg(long, value_name = "PERCENT", value_parser = handicap())]
    p2_handicap: Option<u32>,
}

fn handicap() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(..=i64::from(Start::MOST_HANDICAP_PERCENT))
}

impl MatchArgs {
    /// A match at this computer. A command has a window if its first seat is a person's by default.
    pub fn setup(&self, default_first_seat: Seat, default_rounds: u32) -> Result<Setup> {
        let has_window = default_first_seat == Seat::Human;
        let first = match &self.p1 {
            Some(text) => seat(text)?,
            None => default_first_seat,
        };
        let second = match &self.p2 {
            Some(text) => seat(text)?,
            None => load_seat(&self.default_rival(&first))?,
        };
        let seats = [first, second];
        if !has_window && seats.contains(&Seat::Human) {
            return Err(wrong_call("a human needs a window; use `twinwell play`, or seat a bot"));
        }
        self.setup_with(seats, default_rounds)
    }

    fn default_rival(&self, first: &Seat) -> SeatChoice {
        let needs_rival = self.mode.is_none_or(Mode::is_duel) || *first == Seat::Empty;
        if !needs_rival {
            SeatChoice::Empty
        } else if *first == Seat::Human {
            SeatChoice::USUAL_RIVAL
        } else {
            SeatChoice::Greedy
        }
    }

    /// A match that this computer hosts.
    pub fn setup_for_a_guest(&self, default_first_seat: Seat, default_rounds: u32) -> Result<Setup> {
        let first = online_seat(self.p1.as_deref(), default_first_seat)?;
        if self.p2.is_some() {
            return Err(wrong_call("the right seat is the guest's; leave out --p2"));
        }
        self.setup_with([first, Seat::Remote], default_rounds)
    }

    fn setup_with(&self, seats: [Seat; 2], default_rounds: u32) -> Result<Setup> {
        let players = seats.iter().filter(|&seat| *seat != Seat::Empty).count();
        let mode = self.mode_for(players)?;
        let rules = match &self.rules {
            Some(name_or_path) => rules(name_or_path)?,
            None => Rules::default(),
        };
        let mut setup = Setup::new(rules, mode, self.seed.unwrap_or_else(random_seed), seats);
        setup.wins_needed = self.rounds.unwrap_or(default_rounds);
        let handicaps = [self.p1_handicap, self.p2_handicap].map(Option::unwrap_or_default);
        if handicaps != [0; 2] && (players == 1 || setup.seats().contains(&Seat::Remote)) {
            return Err(wrong_call("a handicap is for a match of two at this computer"));
        }
        setup.set_handicaps(handicaps);
        Ok(setup)
    }

    fn mode_for(&self, players: usize) -> Result<Mode> {
        if players == 0 {
            return Err(wrong_call("both seats are none; put a player in --p1 or --p2"));
        }
        let usual = if players == 1 { Mode::Marathon } else { Mode::Versus };
        let mode = self.mode.unwrap_or(usual);
        if players == 1 && mode.is_duel() {
            let name = mode.name();
            let advice =
                format!("{name} needs two players; alone, use --mode marathon, sprint, survival, dig or blitz");
            return Err(wrong_call(advice));
        }
        Ok(mode)
    }
}

/// A name that is neither a preset nor a file is a wrong call. A fault inside a file is a failure.
pub fn rules(name_or_path: &Path) -> Result<Rules> {
    match load_rules(name_or_path) {
        Err(error) if !name_or_path.exists() => Err(wrong_call(error)),
        loaded => loaded,
    }
}

/// Likewise for a seat.
fn seat(text: &str) -> Result<Seat> {
    let choice = parse_seat(text).map_err(wrong_call)?;
    match load_seat(&choice) {
        Err(error) if matches!(choice, SeatChoice::Program(_)) => Err(wrong_call(error)),
        loaded => loaded,
    }
}

/// Who plays at this end of a network game.
pub fn online_seat(text: Option<&str>, default: Seat) -> Result<Seat> {
    let Some(text) = text else { return Ok(default) };
    match seat(text)? {
        Seat::Empty => Err(wrong_call("--p1 is none; someone has to play at this end")),
        seat => Ok(seat),
    }
}

#[derive(clap::Args)]
pub struct DrawArgs {
    /// How locked cubes are drawn [default: exposed]
    #[arg(long, value_name = "NAME", value_parser = strategy)]
    pub strategy: Option<StrategyName>,
    /// The tier of lighting and effects
    #[arg(long, ignore_case = true, value_parser = super::choices::quality())]
    pub quality: Option<Quality>,
    /// How the wells are framed [default: arena for a replay or a picture; otherwise as the settings say]
    #[arg(long, ignore_case = true, value_parser = super::choices::camera())]
    pub camera: Option<CameraMode>,
    /// The place to play in [default: orbit for a picture; otherwise as the settings say]
    #[arg(long, ignore_case = true, value_parser = super::choices::stage())]
    pub stage: Option<StageName>,
    /// What the cubes are made of [default: lacquer for a picture; otherwise as the settings say]
    #[arg(long, ignore_case = true, value_parser = super::choices::material())]
    pub material: Option<CubeMaterial>,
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
        let assets = assets(self.shaders.clone(), self.textures.clone())?;
        Ok(Options {
            size: self.size.unwrap_or(DEFAULT_SIZE),
            graphics: GraphicsOptions {
                strategy: self.strategy.unwrap_or(DEFAULT_STRATEGY),
                quality: self.quality,
                camera: self.camera,
                stage: self.stage,
                material: self.material,
            },
            assets,
        })
    }
}

/// The folders of `--shaders` and `--textures`. One that is new gets copies of the built-in files.
pub fn assets(shaders: Option<PathBuf>, textures: Option<PathBuf>) -> Result<AssetOverrides> {
    let assets = AssetOverrides { shaders, textures };
    for folder in assets.furnish()? {
        tell(format_args!(
            "made {}, with copies of the built-in files",
            shown(folder)
        ));
    }
    Ok(assets)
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
    if let Some((width, height)) = text.split_once(['x', 'X', '×'])
        && let Some(width) = side(width)
        && let Some(height) = side(height)
    {
        return Ok([width, height]);
    }
    bail!(
        "use WIDTHxHEIGHT, such as 1280x720, with each side {} to {}",
        SIDES.start(),
        SIDES.end()
    )
}
