//! `twinwell bench`

mod batch_scenes;
mod flags;
mod list;
mod match_scene;
pub(super) mod results;
mod scenes;
mod window;

use std::cell::Cell;

use anyhow::Result;
use twinwell_bench::{Benchmark, Error, Progress, Report, Scene};
use twinwell_gl::Gl;

pub use self::flags::Args;
use self::window::BenchWindow;
use super::progress_bar;

/// The progress bar's steps for each size of a scene.
const BAR_STEPS: u64 = 100;

/// Something to do with a scene, whatever its type.
pub trait SceneVisitor {
    /// `make` makes the scene with about so many instances. `usual_sizes` are for a call with no `--cubes`.
    fn visit<S: Scene>(&mut self, usual_sizes: &[u64], make: impl Fn(u64) -> Result<S, Error>) -> Result<()>;
}

pub fn run(args: Args) -> Result<()> {
    // Whatever can be refused is refused before the long part.
    args.check_flags_go_together()?;
    if args.list {
        return list::run(&args);
    }
    let old = args.compare.as_deref().map(results::load).transpose()?;
    args.output.prepare()?;
    args.scene().visit(&args, &mut Run { args: &args, old })
}

struct Run<'a> {
    args: &'a Args,
    old: Option<Report>,
}

impl SceneVisitor for Run<'_> {
    fn visit<S: Scene>(&mut self, usual_sizes: &[u64], make: impl Fn(u64) -> Result<S, Error>) -> Result<()> {
        let report = measure(self.args, usual_sizes, make)?;
        self.args.output.deliver(report, self.old.take())
    }
}

fn measure<S: Scene>(args: &Args, usual_sizes: &[u64], make: impl Fn(u64) -> Result<S, Error>) -> Result<Report> {
    let candidates = args.candidates::<S>()?;
    let sizes = args.sizes(usual_sizes);
    let plan = args.plan()?;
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
    let parts_done = Cell::new(0);
    let mut benchmark = Benchmark::new(&gl, plan)?.with_progress(|progress: Progress| {
        bar.set_position(parts_done.get() * BAR_STEPS + (progress.share_done * BAR_STEPS as f64) as u64);
        bar.set_message(progress.doing);
    });
    if let Some(window) = &mut window {
        benchmark = benchmark.in_window(window);
    }

    if let Some(budget_ms) = args.budget_ms {
        bar.set_length(candidates.len() as u64 * BAR_STEPS);
        for one in candidates.chunks(1) {
            benchmark.find_budgets(&make, one, budget_ms, sizes[0])?;
            parts_done.set(parts_done.get() + 1);
        }
    } else {
        bar.set_length(sizes.len() as u64 * BAR_STEPS);
        let mut measured = Vec::new();
        for cubes in sizes {
            let mut scene = make(cubes)?;
            // Two sizes can round to one, whose rows could not be told apart.
            if !measured.contains(&scene.cubes()) {
                measured.push(scene.cubes());
                benchmark.measure(&mut scene, &candidates)?;
            }
            parts_done.set(parts_done.get() + 1);
        }
    }
    Ok(benchmark.finish())
}
