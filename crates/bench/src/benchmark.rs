//! The method: check every picture, warm up, and then time the candidates in short turns.

use twinwell_gl::{Gl, Target};

use crate::candidate::check_names;
use crate::picture::Picture;
use crate::stopwatch::Stopwatch;
use crate::trial::{Clip, Trial};
use crate::yardstick::Yardstick;
use crate::{Candidate, DrawContext, Error, Plan, Report, Row, RuledOut, Scene, Step, SwapChain};

const CHECKED_ANGLES: u32 = 3;
/// Frames are also timed in flight in one round of so many.
const ROUNDS_PER_FLIGHT: u32 = 3;
/// If the plan allows it, a candidate that would take longer than this for a frame is left out.
const SLOWEST_FRAME_MS: f64 = 800.0;
/// Another lap is started only if the timed frames of all laps would then take no longer than this.
const ALL_LAPS_MS: f64 = 15_000.0;

/// How far [`Benchmark::measure`] has come.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// What it is about to do, in words.
    pub doing: String,
    /// The share of this scene that is done, from 0 to 1.
    pub share_done: f64,
}

/// Measures scenes one after another, and gathers the results in one [`Report`].
pub struct Benchmark<'a> {
    pub(crate) context: DrawContext,
    pub(crate) stopwatch: Stopwatch<'a>,
    pub(crate) report: Report,
    plan: Plan,
    yardstick: Yardstick,
    on_progress: Box<dyn FnMut(Progress) + 'a>,
}

impl<'a> Benchmark<'a> {
    /// One that draws off screen. Fails if the plan is outside its limits, or the driver's.
    pub fn new(gl: &Gl, plan: Plan) -> Result<Self, Error> {
        plan.check()?;
        let stopwatch = Stopwatch::new(gl, &plan)?;
        Ok(Self {
            context: DrawContext {
                gl: gl.clone(),
                shaders: plan.shaders.clone(),
                has_fragments: plan.has_fragments,
            },
            yardstick: Yardstick::new(gl, stopwatch.cpu_clock)?,
            stopwatch,
            on_progress: Box::new(|_| {}),
            report: Report::empty(gl.driver(), &plan),
            plan,
        })
    }

    /// Times the frames in this window, swaps included. Pictures are still checked off screen.
    pub fn in_window(mut self, window: &'a mut dyn SwapChain) -> Self {
        self.stopwatch.window = Some(window);
        self.report.conditions.window = true;
        self
    }

    /// Calls `on_progress` before each part of the work, and never while a clock runs.
    pub fn with_progress(mut self, on_progress: impl FnMut(Progress) + 'a) -> Self {
        self.on_progress = Box::new(on_progress);
        self
    }

    /// Checks each candidate's picture of the scene, times it, and adds its row to the report.
    ///
    /// The baseline always draws, for its picture. It is timed, and gives the others their gain, if it is in the list.
    pub fn measure<S: Scene>(&mut self, scene: &mut S, candidates: &[Candidate<S::Strategy>]) -> Result<(), Error> {
        check_names(candidates, &S::baseline())?;
        scene.describe(&mut self.report.conditions);

        let mut trials = self.build(scene, candidates)?;
        self.check_pictures(scene, &mut trials)?;

        let place_in_list = |trial: &Trial<S>| candidates.iter().position(|candidate| candidate.name == trial.name);
        trials.retain(|trial| place_in_list(trial).is_some());
        self.time_in_turns(scene, &mut trials)?;
        trials.sort_by_key(place_in_list);
        let rows: Vec<Row> = trials.into_iter().map(|trial| trial.into_row(scene)).collect();
        self.report.add(rows);
        Ok(())
    }

    /// What has been measured.
    pub fn finish(self) -> Report {
        self.report
    }

    /// A scene's stages are its checked views, and then its rounds.
    pub(crate) fn notify(&mut self, stages_done: u32, cubes: u64, doing: String) {
        let most_stages = CHECKED_ANGLES + 1 + self.plan.repeats * self.plan.most_laps;
        (self.on_progress)(Progress {
            doing: format!("{cubes} cubes: {doing}"),
            share_done: f64::from(stages_done) / f64::from(most_stages),
        });
    }

    /// The baseline comes first.
    fn build<S: Scene>(&mut self, scene: &S, candidates: &[Candidate<S::Strategy>]) -> Result<Vec<Trial<S>>, Error> {
        let baseline = S::baseline();
        let first = Trial::new(&self.context, scene, &baseline);
        let mut trials = vec![first.map_err(|error| error.in_candidate(&baseline.name))?];
        for candidate in candidates {
            if candidate.name == baseline.name || self.leaves_out(scene, &candidate.name) {
                continue;
            }
            self.notify(0, scene.cubes(), format!("building {}", candidate.name));
            match Trial::new(&self.context, scene, candidate) {
                Ok(trial) => trials.push(trial),
                Err(error) => self.rule_out(scene, &candidate.name, error)?,
            }
        }
        Ok(trials)
    }

    /// Lists a candidate as ruled out. Fails if the error says that it is broken instead.
    pub(crate) fn rule_out(&mut self, scene: &impl Scene, name: &str, error: Error) -> Result<(), Error> {
        self.report.ruled_out.push(RuledOut::by(error, scene, name)?);
        Ok(())
    }

    /// Whether a candidate is too slow for this many cubes, going by its last size. If so, the report says so.
    fn leaves_out(&mut self, scene: &impl Scene, name: &str) -> bool {
        let mut rows = self.report.results.iter();
        let Some(last_row) = rows.rfind(|row| row.scene == scene.name() && row.strategy == name) else {
            return false;
        };
        let cubes = scene.cubes();
        let expected_ms = last_row.wall_ms.median * cubes as f64 / last_row.cubes.max(1) as f64;
        let is_left_out = self.plan.leaves_out_the_slow && expected_ms > SLOWEST_FRAME_MS;
        if is_left_out {
            let seconds = expected_ms / 1000.0;
            let what = format!("{name} at {cubes} cubes, which would take about {seconds:.1} s a frame");
            self.report.left_out.push(what);
        }
        is_left_out
    }

    fn check_pictures<S: Scene>(&mut self, scene: &mut S, trials: &mut Vec<Trial<S>>) -> Result<(), Error> {
        let gl = self.context.gl.clone();
        let target = Target::offscreen(&gl, self.plan.size, 0)?;
        for angle in 0..CHECKED_ANGLES {
            scene.go_to(Step::new(angle * Step::LOOP_FRAMES / CHECKED_ANGLES, self.plan.size))?;
            scene.come_to_rest();
            self.check_view(scene, trials, &target, angle)?;
        }
        if let Some(size) = scene.go_to_map() {
            self.check_view(scene, trials, &Target::offscreen(&gl, size, 0)?, CHECKED_ANGLES)?;
        }
        for trial in trials {
            self.report.failures.extend_from_slice(&trial.failures);
        }
        Ok(())
    }

    /// The first trial is the baseline. The view after the last angle is the map.
    fn check_view<S: Scene>(
        &mut self,
        scene: &S,
        trials: &mut Vec<Trial<S>>,
        target: &Target,
        view: u32,
    ) -> Result<(), Error> {
        let cubes = scene.cubes();
        let is_map = view == CHECKED_ANGLES;
        let view_name = if is_map {
            "from above".into()
        } else {
            format!("angle {}", view + 1)
        };
        let baseline_name = trials[0].name.clone();
        let subpixel_bits = self.context.gl.driver().subpixel_bits;
        let mut baseline: Option<Picture> = None;
        for mut trial in std::mem::take(trials) {
            self.notify(view, cubes, format!("checking the picture of {}", trial.name));
            let picture = match trial.take_picture(scene, target) {
                Ok(picture) => picture,
                Err(error) if baseline.is_none() => return Err(error.in_candidate(&trial.name)),
                Err(error) => {
                    self.rule_out(scene, &trial.name, error)?;
                    continue;
                }
            };
            let difference = picture.difference_from(baseline.as_ref().unwrap_or(&picture), is_map, subpixel_bits);
            if let Some(failure) = difference.failure(&baseline_name, scene.edges_px()) {
                let place = format!("{} at {cubes} cubes, {view_name}", trial.name);
                trial.failures.push(format!("{place}, {failure}"));
            }
            trial.counts.differing_pixels = trial.counts.differing_pixels.max(difference.colours);
            trial.counts.differing_depths = trial.counts.differing_depths.max(difference.depths);
            if view == 0 {
                trial.counts.cover_percent = picture.cover_percent();
                trial.picture = Some(picture.colours.clone());
            }
            baseline.get_or_insert(picture);
            trials.push(trial);
        }
        Ok(())
    }

    /// The frames of one of so many rounds, which are spread evenly over the scene's loop.
    pub(crate) fn clip(&self, scene: &impl Scene, round: u32, rounds: u32) -> Clip {
        Clip {
            lead_in: Step::new(round * Step::LOOP_FRAMES / rounds, self.plan.size),
            frames_in_a_row: self.plan.frames.or(scene.frames_in_a_row()),
        }
    }

    /// Short turns, with each round starting one further on, spread any drift of the machine over all candidates.
    fn time_in_turns<S: Scene>(&mut self, scene: &mut S, trials: &mut [Trial<S>]) -> Result<(), Error> {
        if trials.is_empty() {
            return Ok(());
        }
        let cubes = scene.cubes();
        let rounds = self.plan.repeats;
        for trial in trials.iter_mut() {
            self.notify(CHECKED_ANGLES + 1, cubes, format!("warming up {}", trial.name));
            let clip = self.clip(scene, 0, rounds);
            let outcome = trial.warm_up(scene, &mut self.stopwatch, clip);
            outcome.map_err(|error| error.in_candidate(&trial.name))?;
        }
        let most_laps = self.plan.most_laps.min(Plan::MOST_REPEATS / rounds);
        for laps_done in 1..=most_laps {
            self.time_lap(scene, trials, laps_done - 1)?;
            let clock = self.report.clock();
            let spent_ms: f64 = trials.iter().map(|trial| trial.total_ms(clock)).sum();
            if spent_ms + spent_ms / f64::from(laps_done) > ALL_LAPS_MS {
                break;
            }
        }
        Ok(self.context.gl.check()?)
    }

    /// Every lap has the same views, so the counts do not depend on how many there are.
    fn time_lap<S: Scene>(&mut self, scene: &mut S, trials: &mut [Trial<S>], lap: u32) -> Result<(), Error> {
        let rounds = self.plan.repeats;
        for round in 0..rounds {
            let clip = self.clip(scene, round, rounds);
            let rounds_done = lap * rounds + round;
            for trial in trials.iter_mut() {
                let doing = format!("timing {}, round {}", trial.name, rounds_done + 1);
                self.notify(CHECKED_ANGLES + 1 + rounds_done, scene.cubes(), doing);
                let outcome = self.take_turn(scene, trial, clip, round.is_multiple_of(ROUNDS_PER_FLIGHT));
                outcome.map_err(|error| error.in_candidate(&trial.name))?;
            }
            trials.rotate_left(1);
        }
        Ok(())
    }

    fn take_turn<S: Scene>(
        &mut self,
        scene: &mut S,
        trial: &mut Trial<S>,
        clip: Clip,
        also_in_flight: bool,
    ) -> Result<(), Error> {
        let before = self.yardstick.read()?;
        trial.time_turn(scene, &mut self.stopwatch, clip)?;
        trial.add_yardstick(before, self.yardstick.read()?);
        if also_in_flight {
            trial.time_in_flight(scene, &mut self.stopwatch, clip)?;
        }
        Ok(())
    }
}
