//! `twinwell render`: a moment of a round as a PNG, or some seconds of it as a GIF, with no display.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use glam::vec2;
use image::RgbImage;
use indicatif::ProgressBar;
use twinwell_game::settings::CameraMode;
use twinwell_game::text::shown;
use twinwell_game::{Seat, Settings, Setup};
use twinwell_gl::{Gl, Target};
use twinwell_render::{DebugView, Fault, Feature, Quality, RenderSettings};

use super::args::{DEFAULT_SIZE, DrawArgs, MatchArgs};
use super::{WrongCall, choices, progress_bar, say};
use crate::client::GifOrder;
use crate::client::replay_player::ReplayPlayer;
use crate::client::scene::{Framing, Orbit};
use crate::client::ui_layer::UiLayer;
use crate::compositor::Compositor;
use crate::platform::desktop::system_locale;
use crate::platform::files::gif::Gif;
use crate::platform::files::{ConfigFile, Folders, atomic, load_replay, picture};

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
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(GifOrder::MOST_SECONDS)))]
    seconds: Option<u32>,
    /// Degrees round the wells; at 180 the camera is behind them
    #[arg(long, value_name = "DEG", allow_negative_numbers = true, value_parser = degrees)]
    yaw: Option<f32>,
    /// Degrees above the floor, 10 to 89; with any camera but arena, 0 to 90
    #[arg(long, value_name = "DEG", allow_negative_numbers = true, value_parser = degrees)]
    pitch: Option<f32>,
    /// What to show, as in the inspector
    #[arg(long, value_name = "NAME", default_value = "shaded", ignore_case = true, value_parser = choices::debug_view())]
    view: DebugView,
    /// The inspector's switches to turn off
    #[arg(long, value_name = "A,..", value_delimiter = ',', ignore_case = true, value_parser = choices::feature())]
    off: Vec<Feature>,
    /// One of the inspector's faults
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = choices::fault())]
    fault: Option<Fault>,
    /// Draw only the wells, as large as they fit
    #[arg(long)]
    no_hud: bool,
    /// Print DONE/TOTAL on standard error as each frame of a GIF is drawn
    #[arg(long)]
    progress: bool,
    #[command(flatten)]
    draw: DrawArgs,
    /// The picture to write
    #[arg(short, long, value_name = "OUT.png|OUT.gif")]
    output: PathBuf,
    #[command(flatten, next_help_heading = "The bot match, when there is no replay")]
    game: MatchArgs,
}

#[derive(Clone, Copy)]
enum Format {
    Png,
    Gif { length_ms: u32 },
}

pub fn run(args: Args) -> Result<()> {
    let format = args.format()?;
    let camera = args.camera()?;
    let (length_ms, default_size) = match format {
        Format::Png => (0, DEFAULT_SIZE),
        Format::Gif { length_ms } => (length_ms, DEFAULT_GIF_SIZE),
    };
    let mut player = args.replay_player(length_ms)?;
    atomic::check_writable(&args.output)?;

    let end_ms = player.replay().end_ms;
    let from_ms = args.at.unwrap_or(end_ms.saturating_sub(length_ms)).min(end_ms);
    player.seek(from_ms);
    player.set_paused(matches!(format, Format::Png));
    player.framing = if args.no_hud { Framing::Nothing } else { Framing::Hud };
    player.scene.set_camera_mode(camera);
    player.set_theme(args.draw.options()?.graphics.theme(&Settings::default()));
    let orbit = player.scene.orbit_mut(0);
    let usual_angles = orbit.angles();
    orbit.set_angles(vec2(
        args.yaw.unwrap_or(usual_angles.x),
        args.pitch.unwrap_or(usual_angles.y),
    ));

    let mut offscreen = Offscreen::new(&args, args.draw.size.unwrap_or(default_size))?;
    let bytes = match format {
        Format::Png => picture::png(&offscreen.picture(&player)?)?,
        Format::Gif { length_ms } => gif(&mut offscreen, &mut player, from_ms, length_ms, args.progress)?,
    };
    atomic::write(&args.output, &bytes)?;
    say(args.output.display())
}

impl Args {
    /// The camera, if it can take the pitch.
    fn camera(&self) -> Result<CameraMode> {
        let mode = self.draw.camera.unwrap_or(CameraMode::Arena);
        let pitches = Orbit::pitches(mode);
        if let Some(pitch) = self.pitch
            && !pitches.contains(&pitch)
        {
            let (least, most) = pitches.into_inner();
            bail!(WrongCall(format!("--pitch is {pitch}; use {least} to {most} degrees")));
        }
        Ok(mode)
    }

    /// The format that the output's name asks for, if the other flags suit it.
    fn format(&self) -> Result<Format> {
        let extension = self.output.extension().unwrap_or_default();
        if extension.eq_ignore_ascii_case("png") {
            if self.seconds.is_some() {
                bail!(WrongCall(
                    "--seconds is the length of a GIF; end the output's name with .gif".into()
                ));
            }
            Ok(Format::Png)
        } else if extension.eq_ignore_ascii_case("gif") {
            let [width, height] = self.draw.size.unwrap_or(DEFAULT_GIF_SIZE);
            if width.max(height) > LONGEST_GIF_SIDE {
                bail!(WrongCall(format!(
                    "a GIF's side is at most {LONGEST_GIF_SIDE} pixels; use a smaller --size"
                )));
            }
            Ok(Format::Gif {
                length_ms: 1000 * self.seconds.unwrap_or(DEFAULT_GIF_SECONDS),
            })
        } else {
            let output = shown(&self.output);
            bail!(WrongCall(format!(
                "cannot tell how to write {output}; end its name with .png or .gif"
            )))
        }
    }

    /// The replay, or a bot match that goes on for `length_ms` after the first picture.
    fn replay_player(&self, length_ms: u32) -> Result<ReplayPlayer> {
        if let Some(file) = &self.file {
            if self.game != MatchArgs::default() {
                bail!(WrongCall(
                    "a replay has its own rules, seats and seed; leave out the file or those flags".into()
                ));
            }
            return ReplayPlayer::new(load_replay(file)?);
        }
        let setup = Setup {
            seed: self.game.seed.unwrap_or(DEFAULT_SEED),
            ..self.game.setup(Seat::Greedy, 1)?
        };
        super::stop_bots_on_a_signal(&setup)?;
        ReplayPlayer::of_bots(&setup, self.at.unwrap_or(DEFAULT_AT_MS).saturating_add(length_ms))
    }
}

/// All that it takes to turn a moment into a picture.
struct Offscreen {
    gl: Gl,
    target: Target,
    compositor: Compositor,
    ui: UiLayer,
}

impl Offscreen {
    fn new(args: &Args, size: [u32; 2]) -> Result<Self> {
        // A GIF has hundreds of frames, and too few colours to show the finer light.
        let usual_quality = match args.format()? {
            Format::Png => Quality::High,
            Format::Gif { .. } => Quality::Low,
        };
        let gl = Gl::headless()?;
        let target = Target::offscreen(&gl, size, 0)?;
        let options = args.draw.options()?;
        // With no player waiting for the frame, even software can afford the best.
        let mut settings = RenderSettings::new(
            options.graphics.strategy,
            options.graphics.quality.unwrap_or(usual_quality),
        );
        settings.view = args.view;
        settings.fault = args.fault;
        settings.off.extend(&args.off);
        let compositor = Compositor::new(&gl, settings, options.assets.load()?);
        Ok(Self {
            gl,
            target,
            compositor,
            ui: hud_layer(args),
        })
    }

    fn picture(&mut self, player: &ReplayPlayer) -> Result<RgbImage> {
        let mut frame = player.frame(&mut self.ui, self.target.size());
        frame.scene.inject_fault(self.compositor.settings.fault);
        self.compositor.draw(&self.target, &mut frame)?;
        // A window goes on with the built-in shaders, but a file must show those that were asked for.
        if let Some(error) = self.compositor.error() {
            bail!("{error}");
        }
        let picture = self.target.read()?;
        self.gl.check()?;
        Ok(picture)
    }
}

/// The HUD is in the language that the window would be in.
fn hud_layer(args: &Args) -> UiLayer {
    let locale = system_locale();
    if !args.no_hud {
        let settings = ConfigFile::load(Folders::locate().settings_file()).settings;
        match locale.language_for(settings.language) {
            Ok(language) => language.use_on_this_thread(),
            Err(advice) => log::warn!("{advice}"),
        }
    }
    locale.ui_layer()
}

fn gif(
    offscreen: &mut Offscreen,
    player: &mut ReplayPlayer,
    from_ms: u32,
    length_ms: u32,
    prints_progress: bool,
) -> Result<Vec<u8>> {
    let frames = length_ms / GIF_FRAME_MS;
    let total = PALETTE_SAMPLES + frames;
    let bar = if prints_progress {
        ProgressBar::hidden()
    } else {
        progress_bar(total.into())
    };
    // If nobody is left to read the lines, the command stops.
    let count_a_frame = || -> io::Result<()> {
        bar.inc(1);
        if prints_progress {
            writeln!(io::stderr(), "{}/{total}", bar.position())?;
        }
        Ok(())
    };
    let mut samples = Vec::new();
    for index in 0..PALETTE_SAMPLES {
        player.seek(from_ms + length_ms * index / PALETTE_SAMPLES);
        samples.push(offscreen.picture(player)?);
        count_a_frame()?;
    }

    let mut gif = Gif::new(&samples, GIF_FRAME_MS as u16 / 10)?;
    player.seek(from_ms);
    for _ in 0..frames {
        gif.add(&offscreen.picture(player)?)?;
        // A millisecond at a time, so that each effect has its exact age, as after a seek.
        for _ in 0..GIF_FRAME_MS {
            player.advance(Duration::from_millis(1));
        }
        count_a_frame()?;
    }
    gif.finish()
}

fn degrees(text: &str) -> Result<f32> {
    match text.parse::<f32>() {
        Ok(degrees) if degrees.is_finite() => Ok(degrees),
        _ => bail!("use a number of degrees"),
    }
}
