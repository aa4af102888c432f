//! `twinwell bench`

mod flags;
mod match_scene;
mod window;

use std::cell::Cell;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use twinwell_bench::{Arena, Benchmark, Progress, Report};
use twinwell_game::text::shown;
use twinwell_gl::Gl;

pub use self::flags::Args;
use self::match_scene::MatchScene;
use self::window::BenchWindow;
use super::{progress_bar, say, say_json, tell};
use crate::platform::desktop::files::{atomic, text};

const LARGEST_OLD_REPORT: u64 = 16 * text::MIB;
/// The progress bar's steps for each size of a scene.
const BAR_STEPS: u64 = 100;

pub fn run(args: Args) -> Result<()> {
    // Whatever can be refused is refused before the long part.
    args.check_flags_suit_the_scene()?;
    let old_report = args.compare.as_deref().map(load_report).transpose()?;
    let page = args.report.as_deref().map(prepare_page).transpose()?;
    let match_scene = args.load_match_scene()?;

    let mut report = measure(&args, match_scene)?;
    if let Some(old_report) = old_report {
        for warning in report.compare_with(&old_report) {
            log::warn!("{warning}");
        }
    }

    // The page is written even if nobody reads the output.
    let printed = if args.json {
        say_json(&report)
    } else {
        say(table(&report))
    };
    if let Some(page) = page {
        atomic::write(&page, report.to_html()?.as_bytes())?;
        tell(format_args!("wrote {}", shown(&page)));
    }
    check_pictures_passed(&report)?;
    printed
}

fn load_report(path: &Path) -> Result<Report> {
    let json = text::read(path, LARGEST_OLD_REPORT)?;
    match Report::from_json(&json) {
        Ok(report) => Ok(report),
        Err(twinwell_bench::Error::NotAReport(cause)) => {
            bail!("{} is not the output of `twinwell bench --json`: {cause}", shown(path))
        }
        Err(error) => bail!("{}: {error}", shown(path)),
    }
}

/// The path of the page in this folder, once it is known that it can be written.
fn prepare_page(folder: &Path) -> Result<PathBuf> {
    atomic::make_folder(folder)?;
    let page = folder.join("index.html");
    atomic::check_writable(&page)?;
    Ok(page)
}

/// Measures the match, or without one, the arena at each size.
fn measure(args: &Args, match_scene: Option<MatchScene>) -> Result<Report> {
    let plan = args.plan();
    let mut window = if args.window {
        Some(BenchWindow::open(plan.size)?)
    } else {
        None
    };
    let gl = match &window {
        Some(window) => window.gl().clone(),
        None => Gl::headless()?,
    };

    let bar = progress_bar(BAR_STEPS);
    let sizes_done = Cell::new(0);
    let mut benchmark = Benchmark::new(&gl, plan)?.with_progress(|progress: Progress| {
        bar.set_position(sizes_done.get() * BAR_STEPS + (progress.share_done * BAR_STEPS as f64) as u64);
        bar.set_message(progress.doing);
    });
    if let Some(window) = &mut window {
        benchmark = benchmark.in_window(window);
    }

    if let Some(mut scene) = match_scene {
        benchmark.measure(&mut scene, &args.candidates())?;
    } else {
        let candidates = args.candidates();
        let arenas = args.arenas();
        for settings in &arenas {
            settings.check_fits(gl.driver(), &candidates)?;
        }
        bar.set_length(arenas.len() as u64 * BAR_STEPS);
        for settings in arenas {
            benchmark.measure(&mut Arena::new(settings)?, &candidates)?;
            sizes_done.set(sizes_done.get() + 1);
        }
    }
    Ok(benchmark.finish())
}

fn table(report: &Report) -> String {
    let mut table = report.to_table();
    if !report.left_out.is_empty() {
        table += "\nName a strategy with --strategies to run it at every size.";
    }
    table
}

fn check_pictures_passed(report: &Report) -> Result<()> {
    if !report.failures.is_empty() {
        bail!("a picture failed its check: {}", report.failures.join("; "));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::WrongCall;

    /// No built-in strategy is wrong, so twinwell-bench's own tests are the ones that make a picture fail.
    #[test]
    fn a_failed_picture_fails_the_command_but_is_no_wrong_call() {
        let mut report = Report::from_json(include_str!("../../../tests/fixtures/v1/bench.json")).unwrap();
        assert!(check_pictures_passed(&report).is_ok());

        report.failures.push("ray drew a blank picture".into());
        let error = check_pictures_passed(&report).unwrap_err();
        assert_eq!(
            error.to_string(),
            "a picture failed its check: ray drew a blank picture"
        );
        assert!(!error.is::<WrongCall>());
    }
}
