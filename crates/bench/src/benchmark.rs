//! The method: check every picture, then time the candidates in turns.

use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use twinwell_gl::{Gl, Target, Timer};

use crate::candidate::check_names;
use crate::trial::{Sample, Trial};
use crate::{Candidate, Error, Plan, Report, Scene, Step, picture};

const CHECKED_ANGLES: u32 = 3;
/// Unless the plan says otherwise, a repeat gets as many frames as fit this time, within these limits.
const REPEAT_TIME: Duration = Duration::from_millis(500);
const FEWEST_FRAMES: u32 = 2;
const MOST_FRAMES: u32 = 120;
/// If the plan allows it, a candidate that would take longer than this for a frame is left out.
const SLOWEST_FRAME_MS: f64 = 800.0;

/// A window for the timed frames. It must belong to the benchmark's context, and should have vsync off.
pub trait Window {
    /// Answers the window system, and gives the target for the next frame, which must have this size.
    /// An error, as for a window that was closed, ends the run.
    fn back_buffer(&mut self, size: [u32; 2]) -> Result<Target, Error>;

    /// Shows the frame. This is timed.
    fn swap(&mut self) -> Result<(), Error>;
}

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
    gl: Gl,
    plan: Plan,
    offscreen: Target,
    /// `None` if the driver has none.
    timer: Option<Timer>,
    window: Option<&'a mut dyn Window>,
    on_progress: Box<dyn FnMut(Progress) + 'a>,
    report: Report,
}

impl<'a> Benchmark<'a> {
    /// One that draws off screen. Fails if the plan is outside its limits, or the driver's.
    pub fn new(gl: &Gl, plan: Plan) -> Result<Self, Error> {
        plan.check()?;
        let driver = gl.driver();
        let timer = if driver.embedded { None } else { Some(Timer::new(gl)?) };
        Ok(Self {
            gl: gl.clone(),
            offscreen: Target::offscreen(gl, plan.size, 0)?,
            timer,
            window: None,
            on_progress: Box::new(|_| {}),
            report: Report::empty(driver, &plan),
            plan,
        })
    }

    /// Times the frames in this window, swaps included. Pictures are still checked off screen.
    pub fn in_window(mut self, window: &'a mut dyn Window) -> Self {
        self.window = Some(window);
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
        let baseline = scene.baseline();
        check_names(candidates, &baseline)?;
        scene.describe(&mut self.report.conditions);
        scene.rewind();
        let cubes = scene.cubes();

        let mut trials = vec![self.build(scene, &baseline, cubes)?];
        for candidate in candidates {
            if candidate.name != baseline.name && !self.leaves_out(scene.name(), &candidate.name, cubes) {
                trials.push(self.build(scene, candidate, cubes)?);
            }
        }
        for angle in (0..CHECKED_ANGLES).rev() {
            self.check_pictures(scene, &mut trials, angle, cubes)?;
        }
        for trial in &trials {
            self.report.failures.extend_from_slice(&trial.failures);
        }

        let place_in_list = |trial: &Trial<S>| candidates.iter().position(|candidate| candidate.name == trial.name);
        trials.retain(|trial| place_in_list(trial).is_some());
        self.time_in_turns(scene, &mut trials, cubes)?;
        trials.sort_by_key(place_in_list);
        for trial in trials {
            let mut row = trial.into_row(scene, cubes);
            if self.report.software {
                // llvmpipe's timer reads microseconds for a frame of any length.
                row.gpu_ms = None;
            }
            self.report.results.push(row);
        }
        Ok(())
    }

    /// What has been measured.
    pub fn finish(self) -> Report {
        self.report
    }

    /// A scene's stages are its checked angles, and then its repeats.
    fn notify(&mut self, stages_done: u32, doing: String) {
        let share_done = f64::from(stages_done) / f64::from(CHECKED_ANGLES + self.plan.repeats);
        (self.on_progress)(Progress { doing, share_done });
    }

    /// Whether a candidate is too slow for this many cubes, going by its last size. If so, the report says so.
    fn leaves_out(&mut self, scene: &str, name: &str, cubes: u64) -> bool {
        let last_row = self
            .report
            .results
            .iter()
            .rfind(|row| row.scene == scene && row.strategy == name);
        let Some(last_row) = last_row else { return false };
        let expected_ms = last_row.wall_ms.frames.median * cubes as f64 / last_row.cubes.max(1) as f64;
        let is_left_out = self.plan.leaves_out_the_slow && expected_ms > SLOWEST_FRAME_MS;
        if is_left_out {
            let seconds = expected_ms / 1000.0;
            let what = format!("{name} at {cubes} cubes, which would take about {seconds:.1} s a frame");
            self.report.left_out.push(what);
        }
        is_left_out
    }

    fn build<S: Scene>(
        &mut self,
        scene: &mut S,
        candidate: &Candidate<S::Strategy>,
        cubes: u64,
    ) -> Result<Trial<S>, Error> {
        self.notify(0, format!("{cubes} cubes: building {}", candidate.name));
        Trial::new(&self.gl, scene, candidate, &self.offscreen).map_err(|error| error.in_candidate(&candidate.name))
    }

    /// The first trial is the baseline. These frames are also the warm-up, and tell how many frames fit a repeat.
    fn check_pictures<S: Scene>(
        &mut self,
        scene: &mut S,
        trials: &mut [Trial<S>],
        angle: u32,
        cubes: u64,
    ) -> Result<(), Error> {
        scene.step(Step {
            frame: angle,
            frames: CHECKED_ANGLES,
            size: self.plan.size,
        })?;
        scene.come_to_rest();
        let angles_done = CHECKED_ANGLES - 1 - angle;
        let baseline_name = trials[0].name.clone();
        let mut baseline_picture = None;
        for trial in trials {
            self.notify(
                angles_done,
                format!("{cubes} cubes: checking the picture of {}", trial.name),
            );
            // The last candidate's picture must not stand in for one that draws nothing.
            self.offscreen.clear(Some([0.0; 3]));
            self.gl.finish();
            let started = Instant::now();
            trial.draw(scene, &self.offscreen)?;
            self.gl.finish();
            trial.frames = self.frames_per_repeat(scene, started.elapsed());

            let picture = self.offscreen.read()?;
            let baseline_picture = baseline_picture.get_or_insert_with(|| picture.clone());
            let differing = picture::differing_pixels(&picture, baseline_picture);
            if let Some(failure) = picture::failure(&picture, differing, &baseline_name) {
                let place = format!("{} at {cubes} cubes, angle {}", trial.name, angle + 1);
                // The angles are checked from the last to the first.
                trial.failures.insert(0, format!("{place}, {failure}"));
            }
            trial.differing_pixels = trial.differing_pixels.max(differing);
            trial.picture = Some(picture);
        }
        Ok(())
    }

    fn frames_per_repeat(&self, scene: &impl Scene, one_frame: Duration) -> u32 {
        if let Some(frames) = self.plan.frames {
            frames
        } else if scene.changes_as_it_plays() {
            MOST_FRAMES
        } else {
            let fitting = REPEAT_TIME.div_duration_f64(one_frame) as u32;
            fitting.clamp(FEWEST_FRAMES, MOST_FRAMES)
        }
    }

    /// Taking turns, and starting each round of turns one further on, spreads any drift of the machine over all.
    fn time_in_turns<S: Scene>(&mut self, scene: &mut S, trials: &mut [Trial<S>], cubes: u64) -> Result<(), Error> {
        if trials.is_empty() {
            return Ok(());
        }
        for repeat in 0..self.plan.repeats {
            for trial in trials.iter_mut() {
                let doing = format!("{cubes} cubes: timing {}, repeat {}", trial.name, repeat + 1);
                self.notify(CHECKED_ANGLES + repeat, doing);
                self.time_repeat(scene, trial)?;
            }
            trials.rotate_left(1);
        }
        Ok(self.gl.check()?)
    }

    fn time_repeat<S: Scene>(&mut self, scene: &mut S, trial: &mut Trial<S>) -> Result<(), Error> {
        scene.rewind();
        trial.catch_up(scene, &self.offscreen)?;
        self.gl.finish();
        let mut samples = Vec::new();
        for frame in 0..trial.frames {
            scene.step(Step {
                frame,
                frames: trial.frames,
                size: self.plan.size,
            })?;
            let before = self.gl.counters();
            samples.push(self.time_frame(scene, trial)?);
            trial.count_work(before, self.gl.counters());
        }
        trial.repeats.push(samples);
        Ok(())
    }

    /// The frame is finished before the clocks stop.
    fn time_frame<S: Scene>(&mut self, scene: &S, trial: &mut Trial<S>) -> Result<Sample, Error> {
        let back_buffer = match &mut self.window {
            Some(window) => Some(window.back_buffer(self.plan.size)?),
            None => None,
        };
        let target = back_buffer.as_ref().unwrap_or(&self.offscreen);

        let wall_start = Instant::now();
        let cpu_start = ProcessTime::try_now().map_err(Error::other)?;
        match &self.timer {
            Some(timer) => timer.time(|| trial.draw(scene, target))?,
            None => trial.draw(scene, target)?,
        }
        if let Some(window) = &mut self.window {
            window.swap()?;
        }
        self.gl.finish();
        Ok(Sample {
            wall: wall_start.elapsed(),
            cpu: cpu_start.try_elapsed().map_err(Error::other)?,
            gpu: self.timer.as_ref().map_or(Duration::ZERO, Timer::elapsed),
        })
    }
}
