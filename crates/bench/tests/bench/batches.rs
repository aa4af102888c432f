//! The scenes that techniques draw: their work, their limits, and a technique from outside the renderer.

use twinwell_bench::gl::Gl;
use twinwell_bench::render::{self, Batch, Mesh, Pass, Renderer, Technique, TechniqueFactory, TechniqueName};
use twinwell_bench::{BatchSettings, Benchmark, Candidate, Counts, Flythrough, Meshes, Plan, Report, Scene, Swarm};

use super::quick_plan;

fn measure<S: Scene>(mut plan: Plan, mut scene: S, candidates: &[Candidate<S::Strategy>]) -> Report {
    plan.frames = Some(1);
    plan.repeats = 1;
    let mut benchmark = Benchmark::new(&Gl::headless().unwrap(), plan).unwrap();
    benchmark.measure(&mut scene, candidates).unwrap();
    benchmark.finish()
}

fn counts(report: &Report, name: &str) -> Counts {
    let row = report.results.iter().find(|row| row.strategy == name);
    row.unwrap().counts.clone()
}

/// `quat32` without the last object of every `N`, and with its first poses for ever if it `IS_STILL`.
struct Flawed<const N: usize, const IS_STILL: bool> {
    inner: render::BatchRenderer,
    kept: Option<Batch>,
}

impl<const N: usize, const IS_STILL: bool> Technique for Flawed<N, IS_STILL> {
    fn new(_: &Renderer, _: &Batch) -> Result<Self, render::Error> {
        Ok(Self {
            inner: render::BatchRenderer::new(TechniqueName::Quat32),
            kept: None,
        })
    }

    fn update(&mut self, batch: &Batch) -> Result<(), render::Error> {
        if self.kept.is_none() || !IS_STILL {
            let numbered = (1..).zip(batch.objects());
            let kept = numbered.filter(|(number, _)| number % N != 0).map(|(_, object)| object);
            self.kept = Some(Batch::new(batch.meshes().to_vec(), kept.collect())?);
        }
        Ok(())
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), render::Error> {
        self.inner.draw(pass, self.kept.as_ref().unwrap())
    }
}

/// At this size a cube is about a pixel wide, so the picture is nearly all edges.
#[test]
fn a_swarm_passes_rounding_but_not_missing_or_still_cubes() {
    let candidates = [
        TechniqueName::Splats.into(),
        Candidate::new("right", TechniqueFactory::of::<Flawed<{ usize::MAX }, false>>()),
        Candidate::new("gappy", TechniqueFactory::of::<Flawed<40, false>>()),
        Candidate::new("still", TechniqueFactory::of::<Flawed<{ usize::MAX }, true>>()),
    ];
    let swarm = Swarm::new(&BatchSettings::new(40_000)).unwrap();
    let report = measure(quick_plan(), swarm, &candidates);
    let failed: Vec<bool> = report.results.iter().map(|row| row.picture_failed).collect();
    assert_eq!(failed, [false, false, true, true], "{:?}", report.failures);
    assert_eq!(counts(&report, "splats").upload_bytes, 32 * 40_000);
}

#[test]
fn in_a_flythrough_each_kind_of_culling_draws_less() {
    let scene = Flythrough::new(&BatchSettings::new(100_000)).unwrap();
    let report = measure(quick_plan(), scene, &Flythrough::candidates());
    assert_eq!(report.failures, [""; 0]);
    let cubes = |name| counts(&report, name).triangles / 12;
    assert_eq!(cubes("mat4"), 100_000);
    assert_eq!(counts(&report, "mat4").upload_bytes, 0);
    assert!(cubes("frustum") < 30_000 && cubes("compute") < cubes("frustum"));
    assert!(cubes("occlusion") < cubes("frustum"));
    assert!(cubes("software-occlusion") < cubes("compute"));
    assert_eq!(cubes("queries"), cubes("occlusion"));
}

#[test]
fn with_no_fragments_culling_by_pixels_is_ruled_out() {
    let mut plan = quick_plan();
    plan.has_fragments = false;
    let scene = Flythrough::new(&BatchSettings::new(1)).unwrap();
    let report = measure(plan, scene, &Flythrough::candidates());
    assert_eq!(report.failures, [""; 0]);
    let names: Vec<&str> = report.ruled_out.iter().map(|each| each.strategy.as_str()).collect();
    assert_eq!(names, ["queries", "occlusion"]);
}

#[test]
fn meshes_take_a_call_an_object_a_call_a_mesh_or_one_call() {
    let scene = Meshes::new(&BatchSettings::new(1000)).unwrap();
    let report = measure(quick_plan(), scene, &Meshes::candidates());
    assert_eq!(report.failures, [""; 0]);
    let calls: Vec<u64> = report.results.iter().map(|row| row.counts.draw_calls).collect();
    assert_eq!(calls, [1000, 1000, 64, 1]);
    for row in &report.results {
        assert_eq!(row.counts.triangles, counts(&report, "calls").triangles);
    }
}

#[test]
fn a_scene_outside_its_limits_is_refused() {
    let refusal = |settings: &BatchSettings| Swarm::new(settings).err().unwrap().to_string();
    assert!(refusal(&BatchSettings::new(0)).ends_with("use 1 to 16000000"));
    assert!(refusal(&BatchSettings::new(u64::MAX)).ends_with("use 1 to 16000000"));
    let spheres = BatchSettings::new(1_000_000).with_mesh("ball", Mesh::sphere(64));
    assert!(refusal(&spheres.unwrap()).ends_with("use up to 124007 instances"));
    assert!(BatchSettings::new(1).with_mesh("two\nlines", Mesh::cube()).is_err());
}
