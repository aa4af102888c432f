//! What each strategy is given to draw, what its clocks cover, and what is counted.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::time::Duration;

use twinwell_bench::gl::{Gl, Target};
use twinwell_bench::render::StrategyName;
use twinwell_bench::{
    Arena, ArenaDrawer, ArenaSettings, Benchmark, Candidate, DrawContext, Error, Plan, Report, Scene, Step,
};

use crate::quick_plan;

/// One well, which each strategy draws after a sleep of its own length. It notes every frame that is drawn.
struct Spy {
    arena: Arena,
    frame: u32,
    /// The sleep, the frame's number, and whether any pixel was drawn.
    drawn: RefCell<BTreeSet<(Duration, u32, bool)>>,
}

impl Scene for Spy {
    type Strategy = Duration;
    type Drawer = (Duration, ArenaDrawer);

    fn baseline() -> Candidate<Duration> {
        Candidate::new("quick", Duration::ZERO)
    }

    fn candidates() -> Vec<Candidate<Duration>> {
        vec![Self::baseline(), Candidate::new("slow", Duration::from_millis(50))]
    }

    fn name(&self) -> &str {
        "spy"
    }

    fn cubes(&self) -> u64 {
        self.arena.cubes()
    }

    fn drawer(&self, context: &DrawContext, &sleep: &Duration) -> Result<Self::Drawer, Error> {
        Ok((sleep, self.arena.drawer(context, &StrategyName::Faces.into())?))
    }

    fn go_to(&mut self, step: Step) -> Result<(), Error> {
        self.frame = step.frame;
        self.arena.go_to(step)
    }

    fn draw(&self, (sleep, drawer): &mut Self::Drawer, target: &Target) -> Result<(), Error> {
        std::thread::sleep(*sleep);
        let before = target.read()?;
        self.arena.draw(drawer, target)?;
        let has_changed = target.read()? != before;
        self.drawn.borrow_mut().insert((*sleep, self.frame, has_changed));
        Ok(())
    }
}

fn spy_on(mut plan: Plan) -> (Report, BTreeSet<(Duration, u32, bool)>) {
    plan.size = [64, 64];
    let mut spy = Spy {
        arena: Arena::new(ArenaSettings::new(1400)).unwrap(),
        frame: 0,
        drawn: RefCell::default(),
    };
    let mut benchmark = Benchmark::new(&Gl::headless().unwrap(), plan).unwrap();
    benchmark.measure(&mut spy, &Spy::candidates()).unwrap();
    (benchmark.finish(), spy.drawn.into_inner())
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_quick_strategy_and_a_slow_one_are_timed_in_the_same_views() {
    let mut plan = Plan::default();
    plan.repeats = 4;
    plan.most_laps = 2;
    let (report, drawn) = spy_on(plan);
    // Three pictures are checked. Then each round has a frame to lead in, and goes back and forth between the next two.
    let frames: BTreeSet<u32> = drawn.iter().map(|&(_, frame, _)| frame).collect();
    assert!(frames.is_subset(&[0, 240, 480, 1, 2, 180, 181, 182, 360, 361, 362, 540, 541, 542].into()));
    for frame in [1, 181, 361, 541] {
        let sleeps: BTreeSet<_> = drawn.iter().filter(|each| each.1 == frame).map(|each| each.0).collect();
        assert_eq!(sleeps.len(), 2);
    }
    let slow = &report.results[1];
    assert_eq!(slow.wall_ms.samples.len(), 8);
    assert!(slow.wall_ms.samples.concat().iter().all(|&ms| ms >= 50.0));
    assert_eq!(slow.wall_ms.p95, None);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn with_no_fragments_the_timed_frames_touch_no_pixel_and_the_checked_ones_do() {
    for has_fragments in [true, false] {
        let mut plan = quick_plan();
        plan.has_fragments = has_fragments;
        let (report, drawn) = spy_on(plan);
        assert_eq!(report.failures, [""; 0]);
        assert_eq!(drawn.contains(&(Duration::ZERO, 361, true)), has_fragments);
        assert!(report.results[0].in_flight_ms.is_some());
    }
}

fn measure_churn(most_laps: u32) -> Report {
    let mut plan = Plan::default();
    plan.size = [480, 270];
    plan.repeats = 2;
    plan.most_laps = most_laps;
    let mut settings = ArenaSettings::new(4200);
    settings.churn_percent = Some(30.0);
    settings.churn_cubes = 500;
    let candidates = [StrategyName::Cubes, StrategyName::Faces, StrategyName::Ray].map(Candidate::from);
    let mut benchmark = Benchmark::new(&Gl::headless().unwrap(), plan).unwrap();
    benchmark
        .measure(&mut Arena::new(settings).unwrap(), &candidates)
        .unwrap();
    benchmark.finish()
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_counters_repeat_exactly_and_hold_only_what_is_used() {
    let counters = |report: &Report| -> Vec<[u64; 4]> {
        let all = report.results.iter().map(|row| &row.counts);
        all.map(|counts| {
            [
                counts.draw_calls,
                counts.triangles,
                counts.upload_bytes,
                counts.held_bytes,
            ]
        })
        .collect()
    };
    let first = measure_churn(1);
    assert_eq!(counters(&first), counters(&measure_churn(3)));
    let cubes = &first.results[0];
    assert!(
        cubes.counts.held_bytes.abs_diff(8 * cubes.cubes) < 2048,
        "{:?}",
        cubes.counts
    );
}
