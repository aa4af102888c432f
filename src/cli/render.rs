//! `twinwell render`

use std::path::PathBuf;

use anyhow::{Result, bail};
use glam::vec2;

use super::args::{DEFAULT_SIZE, DrawArgs, MatchArgs};
use super::{WrongCall, say};
use crate::film::Film;
use crate::gl::{Gl, Target};
use crate::play::{Seat, Setup};
use crate::render::Quality;
use crate::scene::{HIGHEST_PITCH, LOWEST_PITCH};
use crate::screen::Screen;
use crate::store::{Replay, atomic, picture};

/// The bot match that is drawn when no replay is given.
const DEFAULT_SEED: u64 = 1;
const DEFAULT_AT_MS: u32 = 60_000;

#[derive(clap::Args)]
pub struct Args {
    /// A replay; without one, two bots play
    file: Option<PathBuf>,
    /// The moment to draw [default: a replay's end, or 60000]
    #[arg(long, value_name = "MS")]
    at: Option<u32>,
    /// Degrees round the wells; at 180 the camera is behind them
    #[arg(long, value_name = "DEG", allow_negative_numbers = true, value_parser = yaw)]
    yaw: Option<f32>,
    /// Degrees above the floor, 10 to 89
    #[arg(long, value_name = "DEG", allow_negative_numbers = true, value_parser = pitch)]
    pitch: Option<f32>,
    #[command(flatten)]
    draw: DrawArgs,
    /// The picture to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    #[command(flatten, next_help_heading = "The bot match, when there is no replay")]
    game: MatchArgs,
}

pub fn run(args: Args) -> Result<()> {
    if !args.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        bail!(WrongCall(format!("cannot tell how to write {}; end its name with .png", args.output.display())));
    }
    let mut film = match &args.file {
        Some(_) if args.game != MatchArgs::default() => {
            bail!(WrongCall("a replay has its own rules, seats and seed; leave out the file or those flags".into()))
        }
        Some(file) => Film::new(Replay::load(file)?)?,
        None => {
            let setup = Setup { seed: args.game.seed.unwrap_or(DEFAULT_SEED), ..args.game.setup(Seat::Greedy, 1)? };
            Film::of_bots(&setup, args.at.unwrap_or(DEFAULT_AT_MS))?
        }
    };
    atomic::check_writable(&args.output)?;
    film.seek(args.at.unwrap_or(u32::MAX));
    let orbit = film.scene.orbit_mut(0);
    orbit.set_angles(vec2(args.yaw.unwrap_or(orbit.angles().x), args.pitch.unwrap_or(orbit.angles().y)));

    let gl = Gl::headless()?;
    let target = Target::offscreen(&gl, args.draw.size.unwrap_or(DEFAULT_SIZE), 0)?;
    // One picture can afford the best, even in software.
    let mut screen =
        Screen::new(&gl, args.draw.strategy.unwrap_or_default(), args.draw.quality.unwrap_or(Quality::High))?;
    film.draw(&mut screen, &target)?;
    let drawn = target.read();
    gl.check()?;
    atomic::write(&args.output, &picture::png(&drawn)?)?;
    say(args.output.display())
}

fn yaw(text: &str) -> Result<f32> {
    text.parse()
        .ok()
        .filter(|degrees: &f32| degrees.is_finite())
        .ok_or_else(|| anyhow::anyhow!("use a number of degrees"))
}

fn pitch(text: &str) -> Result<f32> {
    let degrees = text.parse().ok().filter(|degrees| (LOWEST_PITCH..=HIGHEST_PITCH).contains(degrees));
    degrees.ok_or_else(|| anyhow::anyhow!("use {LOWEST_PITCH} to {HIGHEST_PITCH} degrees"))
}
