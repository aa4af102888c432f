//! The benchmark's scenes, measured with whatever strategies WebGL 2 allows.

use anyhow::{Result, bail};
use js_sys::Function;
use twinwell_bench::{
    Arena, ArenaSettings, BatchSettings, Benchmark, Error, Flythrough, Meshes, Plan, Progress, Report, Scene, Swarm,
};
use twinwell_gl::Gl;
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

use super::throwing;

/// As `twinwell bench churn` has it.
const CHURN_PERCENT: f64 = 10.0;

struct Run<'a> {
    gl: Gl,
    plan: Plan,
    sizes: &'a [u32],
    on_progress: &'a Function,
}

/// Returns JSON: the `report` as `twinwell bench --json` prints it, its `html` and its `csv`. `on_progress` gets the
/// share that is done, and words for what comes next. A worker has no events to be interrupted by.
#[wasm_bindgen(js_name = runBenchmark)]
pub fn run_benchmark(
    context: WebGl2RenderingContext,
    scene: &str,
    sizes: &[u32],
    repeats: u32,
    threads: usize,
    on_progress: &Function,
) -> Result<String, JsError> {
    throwing(|| {
        let mut plan = Plan::default();
        plan.repeats = repeats;
        plan.most_laps = 1;
        plan.leaves_out_the_slow = true;
        let run = Run {
            gl: Gl::from_webgl2(context)?,
            plan,
            sizes,
            on_progress,
        };
        let mut report = match scene {
            "arena" => run.measure(|cubes| Arena::new(ArenaSettings::new(cubes)))?,
            "churn" => run.measure(|cubes| {
                let mut settings = ArenaSettings::new(cubes);
                settings.churn_percent = Some(CHURN_PERCENT);
                Arena::new(settings)
            })?,
            "swarm" => run.measure(|cubes| Swarm::new(&BatchSettings::new(cubes)))?,
            "flythrough" => run.measure(|cubes| Flythrough::new(&BatchSettings::new(cubes)))?,
            "meshes" => run.measure(|cubes| Meshes::new(&BatchSettings::new(cubes)))?,
            _ => bail!("there is no such scene; use arena, churn, swarm, flythrough or meshes"),
        };
        report.conditions.threads = threads;
        let json = serde_json::to_string(&report)?;
        Ok(serde_json::json!({"report": json, "html": report.to_html()?, "csv": report.to_csv()?}).to_string())
    })
}

impl Run<'_> {
    fn measure<S: Scene>(self, make: impl Fn(u64) -> Result<S, Error>) -> Result<Report> {
        let sizes_done = std::cell::Cell::new(0.0);
        let tell = |progress: Progress| {
            let share = (sizes_done.get() + progress.share_done) / self.sizes.len() as f64;
            // The measuring goes on whether or not anyone hears of it.
            let _ = self
                .on_progress
                .call2(&JsValue::NULL, &share.into(), &progress.doing.into());
        };
        let mut benchmark = Benchmark::new(&self.gl, self.plan.clone())?.with_progress(tell);
        let mut measured = Vec::new();
        for &cubes in self.sizes {
            let mut scene = make(cubes.into())?;
            // Two sizes can round to one, whose rows could not be told apart.
            if !measured.contains(&scene.cubes()) {
                measured.push(scene.cubes());
                benchmark.measure(&mut scene, &S::candidates())?;
            }
            sizes_done.set(sizes_done.get() + 1.0);
        }
        Ok(benchmark.finish())
    }
}
