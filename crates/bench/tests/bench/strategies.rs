//! Strategies from outside the renderer, right and wrong.

use std::cell::RefCell;
use std::time::Duration;

use twinwell_bench::gl::Gl;
use twinwell_bench::render::{self, GridLayout, Pass, Renderer, Strategy, StrategyName, VoxelGrid};
use twinwell_bench::{Arena, ArenaSettings, Benchmark, Candidate, Error, Report};

use crate::example::{self, ThreeFaces};
use crate::quick_plan;

const RIGHT: u8 = 0;
const LEAVES_OUT_A_WELL: u8 = 1;
const DRAWS_NOTHING: u8 = 2;
const SWAPS_RED_AND_BLUE: u8 = 3;
const IGNORES_CHANGES: u8 = 4;
const IS_RULED_OUT: u8 = 5;
const IS_SLOW: u8 = 6;
const IS_BROKEN: u8 = 7;

/// The example's strategy, with one of the flaws above.
struct Flawed<const FLAW: u8> {
    inner: ThreeFaces,
    has_drawn: bool,
}

impl<const FLAW: u8> Strategy for Flawed<FLAW> {
    fn new(renderer: &Renderer, layout: &GridLayout) -> Result<Self, render::Error> {
        Ok(Self {
            inner: ThreeFaces::new(renderer, layout)?,
            has_drawn: false,
        })
    }

    fn rebuild(&mut self, index: usize, grid: &VoxelGrid) -> Result<(), render::Error> {
        if FLAW == IGNORES_CHANGES && self.has_drawn {
            return Ok(());
        }
        let mut voxels = grid.voxels();
        if FLAW == SWAPS_RED_AND_BLUE {
            for voxel in &mut voxels {
                voxel.material.colour.reverse();
            }
        }
        let mut copy = grid.clone();
        copy.set_voxels(voxels)?;
        self.inner.rebuild(index, &copy)
    }

    fn draw(&mut self, pass: &Pass, grids: &[VoxelGrid], order: &[usize]) -> Result<(), render::Error> {
        self.has_drawn = true;
        match FLAW {
            LEAVES_OUT_A_WELL => self.inner.draw(pass, grids, &order[1..]),
            DRAWS_NOTHING => Ok(()),
            IS_RULED_OUT => Err(render::Error::Unsupported("it needs mesh shaders".into())),
            IS_BROKEN => Err(render::Error::NoDepth),
            IS_SLOW => {
                std::thread::sleep(Duration::from_millis(100));
                self.inner.draw(pass, grids, order)
            }
            _ => self.inner.draw(pass, grids, order),
        }
    }
}

/// Four wells, each of which locks a piece in every frame.
fn measure(candidates: &[Candidate]) -> Result<Report, Error> {
    let mut settings = ArenaSettings::new(5600);
    settings.churn_percent = Some(100.0);
    let mut benchmark = Benchmark::new(&Gl::headless()?, quick_plan())?;
    benchmark.measure(&mut Arena::new(settings)?, candidates)?;
    Ok(benchmark.finish())
}

fn strategies(report: &Report) -> Vec<&str> {
    report.results.iter().map(|row| row.strategy.as_str()).collect()
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_example_runs_and_passes_its_picture_check() {
    example::main().unwrap();
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn an_outside_strategy_is_counted_tabled_and_charted_beside_a_built_in_one() {
    let report = measure(&[Candidate::of::<ThreeFaces>("three-faces"), StrategyName::Cubes.into()]).unwrap();
    assert_eq!(report.failures, Vec::<String>::new());
    assert_eq!(strategies(&report), ["three-faces", "cubes"]);
    let ours = &report.results[1].counts;
    let theirs = &report.results[0].counts;
    assert_eq!(theirs.draw_calls, 4);
    assert_eq!(2 * theirs.triangles, ours.triangles);
    assert_eq!(theirs.upload_bytes, ours.upload_bytes);

    assert!(report.to_table().contains("three-faces"));
    let page = report.to_html().unwrap();
    let first_chart = &page[..page.find("</svg>").unwrap()];
    assert!(first_chart.contains("three-faces"));
    let read_back = Report::from_json(&serde_json::to_string(&report).unwrap()).unwrap();
    assert_eq!(strategies(&read_back), strategies(&report));
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn each_wrong_strategy_fails_the_picture_check_and_the_right_one_passes() {
    let report = measure(&[
        Candidate::of::<Flawed<RIGHT>>("right"),
        Candidate::of::<Flawed<DRAWS_NOTHING>>("blank"),
        Candidate::of::<Flawed<LEAVES_OUT_A_WELL>>("short"),
        Candidate::of::<Flawed<SWAPS_RED_AND_BLUE>>("tinted"),
        Candidate::of::<Flawed<IGNORES_CHANGES>>("stale"),
    ])
    .unwrap();
    let failure_of = |name: &str| {
        report
            .failures
            .iter()
            .find(|failure| failure.starts_with(&format!("{name} at ")))
    };
    assert_eq!(failure_of("right"), None);
    assert!(failure_of("blank").unwrap().ends_with("drew a blank picture"));
    for name in ["short", "tinted", "stale"] {
        assert!(failure_of(name).expect(name).contains("differs from cubes in"));
        assert!(report.to_table().contains(&format!("FAILED: {name} at")));
    }
    // The baseline drew its picture, but was not in the list to be timed.
    assert_eq!(strategies(&report), ["right", "blank", "short", "tinted", "stale"]);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_strategy_that_cannot_run_is_listed_with_its_reason_and_a_broken_one_is_an_error() {
    let mesh = Candidate::of::<Flawed<IS_RULED_OUT>>("mesh");
    let report = measure(&[mesh, StrategyName::Cubes.into()]).unwrap();
    assert_eq!(strategies(&report), ["cubes"]);
    assert!(
        report
            .to_table()
            .contains("Ruled out: mesh, since it needs mesh shaders.")
    );

    let error = measure(&[Candidate::of::<Flawed<IS_BROKEN>>("typo")]).unwrap_err();
    assert!(error.to_string().starts_with("the strategy typo failed: "), "{error}");
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn names_that_cannot_be_told_apart_and_empty_plans_are_refused() {
    let refusal = |names: &[&str]| {
        let candidates: Vec<_> = names.iter().map(|&name| Candidate::of::<ThreeFaces>(name)).collect();
        measure(&candidates).unwrap_err().to_string()
    };
    assert_eq!(refusal(&["mine", "mine"]), "two strategies are named mine; rename one");
    assert_eq!(refusal(&["cubes"]), "two strategies are named cubes; rename one");
    assert_eq!(
        refusal(&[""]),
        "a strategy is named \"\"; use 1 to 40 printable characters"
    );
    assert_eq!(refusal(&[]), "there are no strategies to measure; give at least one");

    let mut plan = quick_plan();
    plan.repeats = 0;
    let error = Benchmark::new(&Gl::headless().unwrap(), plan).err().unwrap();
    assert_eq!(error.to_string(), "repeats is 0; use 1 to 1000");
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_candidates_take_turns_and_each_round_starts_one_further_on() {
    let timed = RefCell::new(Vec::new());
    let mut benchmark = Benchmark::new(&Gl::headless().unwrap(), quick_plan())
        .unwrap()
        .with_progress(|progress| {
            if let Some((_, turn)) = progress.doing.split_once("timing ") {
                timed.borrow_mut().push(turn.to_string());
            }
        });
    let candidates = [StrategyName::Cubes.into(), StrategyName::Ray.into()];
    benchmark
        .measure(&mut Arena::new(ArenaSettings::new(1400)).unwrap(), &candidates)
        .unwrap();
    assert_eq!(
        *timed.borrow(),
        ["cubes, round 1", "ray, round 1", "ray, round 2", "cubes, round 2"]
    );
}

/// A sleep never ends early, so ten times its 100 ms is over the limit on any machine.
#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_slow_strategy_is_left_out_of_a_larger_size_and_the_report_says_so() {
    let mut plan = quick_plan();
    plan.leaves_out_the_slow = true;
    let mut benchmark = Benchmark::new(&Gl::headless().unwrap(), plan).unwrap();
    for cubes in [1400, 14_000] {
        let mut arena = Arena::new(ArenaSettings::new(cubes)).unwrap();
        benchmark
            .measure(&mut arena, &[Candidate::of::<Flawed<IS_SLOW>>("slow")])
            .unwrap();
    }
    let report = benchmark.finish();
    assert_eq!(strategies(&report), ["slow"]);
    assert!(report.to_table().contains("Left out to save time: slow at 14"));
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_failure_is_marked_in_its_row_and_failures_are_listed_in_order() {
    let report = measure(&[
        Candidate::of::<Flawed<DRAWS_NOTHING>>("blank"),
        Candidate::of::<Flawed<RIGHT>>("right"),
        Candidate::of::<Flawed<SWAPS_RED_AND_BLUE>>("tinted"),
    ])
    .unwrap();
    assert!(
        report.failures.len() == 8 && report.failures.is_sorted(),
        "{:?}",
        report.failures
    );
    let table = report.to_table();
    let is_marked = |name| {
        table
            .lines()
            .find(|line| line.contains(name))
            .unwrap()
            .contains("FAILED")
    };
    assert_eq!(
        [" blank  ", " right  ", " tinted  "].map(is_marked),
        [true, false, true]
    );
}
