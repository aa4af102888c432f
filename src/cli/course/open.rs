//! `twinwell course open` and `diagnose`: a scene in the studio's window, or in a picture.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use twinwell_game::text::shown;
use twinwell_gl::Gl;
use twinwell_render::Mesh;

use crate::cli::{args, say, tell, wrong_call};
use crate::course::blind_fault::BlindFault;
use crate::course::catalogue;
use crate::course::inspector::Inspector;
use crate::course::marking::assignment::Language;
use crate::course::marking::glsl;
use crate::course::scene::Changes;
use crate::course::studio::Studio;
use crate::platform::desktop::studio_window::{self, Launch};
use crate::platform::files::{atomic, coursework, picture};

const WINDOW_SIZE: [u32; 2] = [1130, 600];
const PICTURE_SIZE: [u32; 2] = [480, 300];

#[derive(clap::Args)]
pub struct Args {
    /// A lesson such as `light`, one of its steps such as `light-diffuse`, or an assignment's folder such as `./light`
    #[arg(value_name = "SCENE|DIR")]
    what: PathBuf,
    /// Draw with the shaders in this folder, and again at each save; a folder with none gets copies of the scene's own
    #[arg(long, value_name = "DIR")]
    shaders: Option<PathBuf>,
    /// An OBJ or glTF file to stand in place of the knot
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    #[command(flatten)]
    show: ShowArgs,
}

#[derive(clap::Args)]
pub struct DiagnoseArgs {
    /// Any number; the same one always picks the same fault
    seed: u64,
    /// Check a diagnosis, and open nothing
    #[arg(long, value_name = "FAULT", conflicts_with_all = ["set", "size", "output"])]
    answer: Option<String>,
    #[command(flatten)]
    show: ShowArgs,
}

#[derive(clap::Args)]
struct ShowArgs {
    /// Change settings, by the names that the inspector gives them
    #[arg(long, value_name = "NAME=VALUE", num_args = 1.., value_parser = setting)]
    set: Vec<(String, Value)>,
    /// Width and height in pixels [default: 1130x600 for a window, 480x300 for a picture]
    #[arg(long, value_name = "WxH", value_parser = args::size)]
    size: Option<[u32; 2]>,
    /// Draw to this PNG file and print what each pass cost; no display is needed
    #[arg(short, long, value_name = "OUT.png")]
    output: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let mut folder = args.shaders;
    let mut inspector;
    let scene = catalogue::find(&args.what.to_string_lossy());
    // A scene's name means the scene, even beside a folder of that name.
    if scene.is_err() && args.what.is_dir() {
        if folder.is_some() {
            return Err(wrong_call(
                "an assignment's shaders are those in its folder; leave out --shaders",
            ));
        }
        inspector = assignment_inspector(&args.what)?;
        folder = Some(args.what);
    } else {
        let (steps, current) = scene.map_err(wrong_call)?;
        inspector = Inspector::new(steps, current);
        if let Some(folder) = &folder {
            // The student's shaders are for this step, and would not suit the others.
            inspector = Inspector::new(vec![inspector.steps.swap_remove(current)], 0);
            if !folder.exists() || coursework::read_shaders(folder)?.files.is_empty() {
                coursework::write_new(folder, &inspector.steps[0].shaders)?;
                tell(format_args!("Copied the scene's shaders to {}", shown(folder)));
            }
        } else if args.what.join(coursework::LABEL).exists() {
            tell(format_args!(
                "This is the lesson's scene. The folder of that name is ./{}",
                shown(&args.what)
            ));
        }
    }
    let model = args.model.map(Mesh::load).transpose()?;
    show(inspector, model, folder, args.show)
}

/// Its steps are the assignment's checks.
fn assignment_inspector(folder: &Path) -> Result<Inspector> {
    let assignment = coursework::assignment_in(folder)?;
    ensure!(
        assignment.language == Language::Glsl,
        "{} is in Rust; use `cargo run` in its folder",
        assignment.name
    );
    let mut steps = Vec::new();
    let mut expected = None;
    for check in &assignment.checks {
        let mut step = glsl::step_of(&assignment, check)?;
        expected = Some(step.shaders.clone());
        // A file that the folder lacks must not pass for solved.
        step.shaders.retain(|name, _| !assignment.solution().contains_key(name));
        steps.push(step);
    }
    let mut inspector = Inspector::new(steps, 0);
    inspector.expected = expected;
    Ok(inspector)
}

pub fn diagnose(args: DiagnoseArgs) -> Result<()> {
    let fault = BlindFault::from_seed(args.seed);
    if let Some(answer) = &args.answer {
        return say(fault.verdict(BlindFault::named(answer).map_err(wrong_call)?));
    }
    let mut step = BlindFault::healthy_step()?;
    step.name = format!("fault number {}", args.seed);
    let mut inspector = Inspector::new(vec![step], 0);
    inspector.fault = Some(fault);
    show(inspector, None, None, args.show)
}

fn show(mut inspector: Inspector, model: Option<Mesh>, folder: Option<PathBuf>, args: ShowArgs) -> Result<()> {
    let changes: Changes = args.set.into_iter().collect();
    inspector.scene = inspector
        .scene
        .with(&changes)
        .map_err(|error| wrong_call(format!("{error:#}")))?;
    let Some(output) = args.output else {
        let size = args.size.unwrap_or(WINDOW_SIZE);
        return studio_window::run(Launch {
            inspector,
            model,
            folder,
            size,
        });
    };
    if !output
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("png"))
    {
        return Err(wrong_call(format!("{} should end in .png", shown(&output))));
    }

    if let Some(folder) = &folder {
        let found = coursework::read_shaders(folder)?;
        for warning in found.misnamed {
            log::warn!("{warning}");
        }
        inspector.steps[inspector.current].shaders.extend(found.files);
    }
    let step = inspector.step()?;
    let size = args.size.unwrap_or(PICTURE_SIZE);
    let mut studio = Studio::new(&Gl::headless()?, model)?;
    // The first frame uploads everything, so the costs are those of the second.
    studio.picture(&step, [1, 1])?;
    let (drawn, passes) = studio.picture(&step, size)?;
    atomic::write(&output, &picture::png(&drawn)?)?;
    say(format_args!(
        "{:<10} {:>6} {:>10} {:>9}",
        "pass", "calls", "triangles", "bytes up"
    ))?;
    for pass in passes {
        say(format_args!(
            "{:<10} {:>6} {:>10} {:>9}",
            pass.name, pass.draw_calls, pass.triangles, pass.upload_bytes
        ))?;
    }
    Ok(())
}

/// A value is a number, `true`, `false`, a list such as `[0.2,0.8]`, or a word.
fn setting(text: &str) -> Result<(String, Value)> {
    let (name, value) = text.split_once('=').context("use NAME=VALUE, such as yaw=30")?;
    let value = value.trim().to_lowercase();
    let number = value.parse::<f64>().ok().map(Value::from);
    let parsed = serde_json::from_str(&value).ok().or(number);
    Ok((
        name.trim().to_lowercase().replace('-', "_"),
        parsed.unwrap_or(Value::String(value)),
    ))
}
