//! `twinwell render`

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use glam::vec2;
use image::RgbImage;

use super::args::{DEFAULT_SIZE, DrawArgs, MatchArgs};
use super::{WrongCall, progress_bar, say};
use crate::client::replay_player::ReplayPlayer;
use crate::client::scene::{Framing, HIGHEST_PITCH, LOWEST_PITCH};
use crate::client::ui_layer::UiLayer;
use crate::compositor::Compositor;
use crate::gl::{Gl, Target};
use crate::platform::desktop::files::{atomic, load_replay, picture};
use crate::render::{DebugView, Fault, Feature, Quality, RenderSettings};
use twinwell_game::{Seat, Setup};

/// The bot match that is drawn when no replay is given.
const DEFAULT_SEED: u64 = 1;
const DEFAULT_AT_MS: u32 = 60_000;

const DEFAULT_GIF_SECONDS: u32 = 6;
const DEFAULT_GIF_SIZE: [u32; 2] = [800, 450];
const LONGEST_GIF_SIDE: u32 = 2048;
const GIF_FRAME_MS: u32 = 40;
const PALETTE_SAMPLES: u32 = 8;

#[derive(clap::Args)]
pub struct Args {
    /// A replay; without one, two bots play
    file: Option<PathBuf>,
    /// The moment to draw, or to start a GIF from [default: a replay's end, or 60000]
    #[arg(long, value_name = "MS")]
    at: Option<u32>,
    /// The length of a GIF [default: 6]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=600))]
    seconds: Option<u32>,
    /// Degrees round the wells; at 180 the camera is behind them
    #[arg(long, value_name = "DEG", allow_negative_numbers = true, value_parser = yaw)]
    yaw: Option<f32>,
    /// Degrees above the floor, 10 to 89
    #[arg(long, value_name = "DEG", allow_negative_numbers = true, value_parser = pitch)]
    pitch: Option<f32>,
    /// What to show, as in the inspector
    #[arg(long, value_name = "NAME", default_value = "shaded", ignore_case = true)]
    view: DebugView,
    /// The inspector's switches to turn off
    #[arg(long, value_name = "A,..", value_delimiter = ',', ignore_case = true)]
    off: Vec<Feature>,
    /// One of the inspector's faults
    #[arg(long, value_name = "NAME", ignore_case = true)]
    fault: Option<Fault>,
    /// Draw only the wells, as large as they fit
    #[arg(long)]
    no_hud: bool,
    #[command(flatten)]
    draw: DrawArgs,
    /// The picture to write
    #[arg(short, long, value_name = "OUT.png|OUT.gif")]
    output: PathBuf,
    #[command(flatten, next_help_heading = "The bot match, when there is no replay")]
    game: MatchArgs,
}

pub fn run(args: Args) -> Result<()> {
    let is_gif = match args
        .output
        .extension()
        .unwrap_or_default()
        .to_ascii_lowercase()
        .to_str()
    {
        Some("gif") => true,
        Some("png") if args.seconds.is_none() => false,
        Some("png") => bail!(WrongCall(
            "--seconds is the length of a GIF; end the output's name with .gif".into()
        )),
        _ => bail!(WrongCall(format!(
            "cannot tell how to write {}; end its name with .png or .gif",
            args.output.display()
        ))),
    };
    if is_gif
        && args
            .draw
            .size
            .is_some_and(|size| size.iter().any(|&side| side > LONGEST_GIF_SIDE))
    {
        bail!(WrongCall(format!(
            "a GIF's side is at most {LONGEST_GIF_SIDE} pixels; use a smaller --size"
        )));
    }
    let length_ms = if is_gif {
        1000 * args.seconds.unwrap_or(DEFAULT_GIF_SECONDS)
    } else {
        0
    };
    let mut film = args.film(length_ms)?;
    atomic::check_writable(&args.output)?;
    let end_ms = film.replay().end_ms;
    let from_ms = args.at.unwrap_or(end_ms.saturating_sub(length_ms)).min(end_ms);
    film.seek(from_ms);
    film.framing = if args.no_hud { Framing::Nothing } else { Framing::Hud };
    let orbit = film.scene.orbit_mut(0);
    orbit.set_angles(vec2(
        args.yaw.unwrap_or(orbit.angles().x),
        args.pitch.unwrap_or(orbit.angles().y),
    ));

    let gl = Gl::headless()?;
    let target = Target::offscreen(
        &gl,
        args.draw
            .size
            .unwrap_or(if is_gif { DEFAULT_GIF_SIZE } else { DEFAULT_SIZE }),
        0,
    )?;
    // With no player waiting for the frame, even software can afford the best.
    let options = args.draw.options()?;
    let mut recipe = RenderSettings {
        view: args.view,
        fault: args.fault,
        ..RenderSettings::new(options.strategy, options.quality.unwrap_or(Quality::High))
    };
    recipe.off.extend(&args.off);
    let mut screen = Compositor::new(&gl, recipe, options.workbench.load()?)?;
    let mut ui = UiLayer::new();
    let mut shoot = |film: &ReplayPlayer| {
        let mut frame = film.frame(&mut ui, target.size());
        frame.scene.inject_fault(args.fault);
        screen.draw(&target, &mut frame).map(|_| target.read())
    };
    let bytes = if is_gif {
        gif(film, from_ms, length_ms, shoot)?
    } else {
        picture::png(&shoot(&film)?)?
    };
    gl.check()?;
    atomic::write(&args.output, &bytes)?;
    say(args.output.display())
}

impl Args {
    fn film(&self, length_ms: u32) -> Result<ReplayPlayer> {
        match &self.file {
            Some(_) if self.game != MatchArgs::default() => {
                bail!(WrongCall(
                    "a replay has its own rules, seats and seed; leave out the file or those flags".into()
                ))
            }
            Some(file) => ReplayPlayer::new(load_replay(file)?),
            None => {
                let setup = Setup {
                    seed: self.game.seed.unwrap_or(DEFAULT_SEED),
                    ..self.game.setup(Seat::Greedy, 1)?
                };
                super::stop_bots_on_a_signal(&setup)?;
                ReplayPlayer::of_bots(&setup, self.at.unwrap_or(DEFAULT_AT_MS).saturating_add(length_ms))
            }
        }
    }
}

fn gif(
    mut film: ReplayPlayer,
    from_ms: u32,
    length_ms: u32,
    mut shoot: impl FnMut(&ReplayPlayer) -> Result<RgbImage>,
) -> Result<Vec<u8>> {
    let bar = progress_bar((length_ms / GIF_FRAME_MS + PALETTE_SAMPLES).into());
    let sample = |index| {
        film.seek(from_ms + length_ms * index / PALETTE_SAMPLES);
        bar.inc(1);
        shoot(&film)
    };
    let samples: Vec<RgbImage> = (0..PALETTE_SAMPLES).map(sample).collect::<Result<_>>()?;
    let mut gif = picture::Gif::new(&samples, GIF_FRAME_MS as u16 / 10)?;
    film.seek(from_ms);
    for _ in 0..length_ms / GIF_FRAME_MS {
        gif.add(&shoot(&film)?)?;
        // A millisecond at a time, so that each effect has its exact age, as in a still picture.
        (0..GIF_FRAME_MS).for_each(|_| _ = film.advance(Duration::from_millis(1)));
        bar.inc(1);
    }
    gif.finish()
}

fn yaw(text: &str) -> Result<f32> {
    text.parse()
        .ok()
        .filter(|degrees: &f32| degrees.is_finite())
        .ok_or_else(|| anyhow::anyhow!("use a number of degrees"))
}

fn pitch(text: &str) -> Result<f32> {
    let degrees = text
        .parse()
        .ok()
        .filter(|degrees| (LOWEST_PITCH..=HIGHEST_PITCH).contains(degrees));
    degrees.ok_or_else(|| anyhow::anyhow!("use {LOWEST_PITCH} to {HIGHEST_PITCH} degrees"))
}
