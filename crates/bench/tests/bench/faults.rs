//! Small faults, planted in the shaders of `ray`, which the picture check must find in an arena of any size.

use twinwell_bench::gl::Gl;
use twinwell_bench::render::StrategyName;
use twinwell_bench::{Arena, ArenaSettings, Benchmark};

use crate::quick_plan;

const DEPTH_LINE: &str = "gl_FragDepth =";

/// The failures of `ray` once some text in `ray.frag` has been replaced.
fn failures(settings: ArenaSettings, old: &str, new: &str) -> Vec<String> {
    let mut plan = quick_plan();
    plan.size = [1280, 720];
    plan.frames = Some(1);
    plan.repeats = 1;
    let text = plan.shaders.get("ray.frag").unwrap().to_string();
    assert!(text.contains(old));
    plan.shaders.insert("ray.frag", text.replace(old, new));
    let mut benchmark = Benchmark::new(&Gl::headless().unwrap(), plan).unwrap();
    let mut arena = Arena::new(settings).unwrap();
    benchmark.measure(&mut arena, &[StrategyName::Ray.into()]).unwrap();
    benchmark.finish().failures
}

/// The failures once this statement is run for each pixel of the first well, and for no other.
fn failures_with_one_well(settings: ArenaSettings, statement: &str) -> Vec<String> {
    let plant = format!("float offset = 0.0; if (max(hit.x, hit.z) < 10.5) {{ {statement} }} {DEPTH_LINE} offset +");
    failures(settings, DEPTH_LINE, &plant)
}

/// As many wells as a million cubes fill, each as small on the screen, but quick to draw.
fn many_sparse_wells() -> ArenaSettings {
    let mut settings = ArenaSettings::new(57_000);
    settings.fill_percent = 5.0;
    settings
}

fn assert_seen_from_above(failures: &[String], what: &str) {
    let is_seen = |failure: &String| failure.contains(&format!("from above, {what}"));
    assert!(failures.iter().any(is_seen), "{failures:?}");
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_plant_that_does_nothing_passes() {
    assert_eq!(failures_with_one_well(many_sparse_wells(), ""), [""; 0]);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn one_well_missing_from_a_million_cubes_is_seen() {
    let failures = failures_with_one_well(ArenaSettings::new(1_000_000), "discard;");
    assert_seen_from_above(&failures, "differs from cubes in 100 of");
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn one_column_missing_from_one_well_is_seen() {
    let mut settings = ArenaSettings::new(16_000);
    settings.fill_percent = 100.0;
    let failures = failures_with_one_well(settings, "if (floor(hit.xz) == vec2(4.0)) discard;");
    assert_seen_from_above(&failures, "differs from cubes in 1 of");
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn one_well_at_a_wrong_depth_is_seen() {
    let mut full = ArenaSettings::new(16_000);
    full.fill_percent = 100.0;
    for settings in [full, many_sparse_wells()] {
        let failures = failures_with_one_well(settings, "offset = 0.001;");
        assert_seen_from_above(&failures, "has another depth than cubes");
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_depth_of_the_box_in_place_of_the_cubes_is_seen_from_every_side() {
    let failures = failures(ArenaSettings::new(1400), DEPTH_LINE, "float unused =");
    assert_eq!(failures.len(), 4, "{failures:?}");
    assert!(failures.iter().all(|failure| failure.contains("has another depth")));
}
