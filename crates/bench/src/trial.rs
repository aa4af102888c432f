//! One candidate in one scene, while it is being measured.

use twinwell_gl::{Counters, Gl, Target};
use twinwell_render::Rebuilds;

use crate::picture::Picture;
use crate::statistics::median;
use crate::stopwatch::{Sample, Stopwatch, milliseconds};
use crate::yardstick::Reading;
use crate::{Candidate, Clock, Counts, DrawContext, Error, Row, Scene, Step, Timing, YardstickTimes};

/// Shaders, caches and clock speeds settle in this time.
const WARM_UP_MS: f64 = 100.0;
/// Unless its frames are given, a turn has as many as fit this time.
const TURN_MS: f64 = 40.0;
const MOST_FRAMES_IN_A_TURN: u32 = 50;
/// Fewer frames than this never fill a driver's queue.
const FEWEST_IN_FLIGHT: u32 = 3;
/// Unless its frames are given, a strategy that is slower than this is not timed in flight, which saves minutes.
const SLOWEST_IN_FLIGHT_MS: f64 = 100.0;

/// The frames of one round. Every candidate gets the same.
#[derive(Clone, Copy)]
pub(crate) struct Clip {
    /// The untimed frame that comes before the first.
    pub lead_in: Step,
    /// `None` goes back and forth between two frames for as long as the turn lasts. The scene then changes as much as
    /// it does in play, yet a fast strategy sees no more of it than a slow one.
    pub frames_in_a_row: Option<u32>,
}

impl Clip {
    fn step(self, index: u32) -> Step {
        let frame = self.lead_in.frame + 1 + index % self.frames_in_a_row.unwrap_or(2);
        Step::new(frame, self.lead_in.size)
    }
}

pub(crate) struct Trial<S: Scene> {
    pub name: String,
    /// The first picture that was checked.
    pub picture: Option<image::RgbImage>,
    /// Why its picture failed, in each view where it did.
    pub failures: Vec<String>,
    /// What is known of them so far.
    pub counts: Counts,
    gl: Gl,
    drawer: S::Drawer,
    /// About how long a frame takes, going by the warm-up.
    frame_ms: f64,
    rounds: Vec<Vec<Sample>>,
    cpu_ms: Vec<Vec<f64>>,
    in_flight_ms: Vec<Vec<f64>>,
    yardstick: YardstickTimes,
    /// Summed over the counted frames.
    work: Counters,
    counted_frames: u64,
    /// Those before the first turn, which also pay for first allocations, and so are left out.
    early_rebuilds: Rebuilds,
}

impl<S: Scene> Trial<S> {
    pub fn new(context: &DrawContext, scene: &S, candidate: &Candidate<S::Strategy>) -> Result<Self, Error> {
        let gl = &context.gl;
        let held_before = gl.counters().held_bytes;
        let drawer = scene.drawer(context, &candidate.strategy)?;
        Ok(Self {
            name: candidate.name.clone(),
            picture: None,
            failures: Vec::new(),
            counts: Counts {
                held_bytes: gl.counters().held_bytes.saturating_sub(held_before),
                ..Counts::default()
            },
            gl: gl.clone(),
            drawer,
            frame_ms: 0.0,
            rounds: Vec::new(),
            cpu_ms: Vec::new(),
            in_flight_ms: Vec::new(),
            yardstick: YardstickTimes::default(),
            work: Counters::default(),
            counted_frames: 0,
            early_rebuilds: Rebuilds::default(),
        })
    }

    /// Draws the present frame, untimed, and reads it back.
    pub fn take_picture(&mut self, scene: &S, target: &Target) -> Result<Picture, Error> {
        // The last candidate's picture must not stand in for one that draws nothing.
        target.clear(Some([0.0; 3]));
        let held_before = self.gl.counters().held_bytes;
        scene.draw(&mut self.drawer, target)?;
        self.counts.held_bytes = (self.counts.held_bytes + self.gl.counters().held_bytes).saturating_sub(held_before);
        self.gl.check()?;
        Picture::read(target)
    }

    /// Draws for a set time, and learns from that how many frames fit a turn.
    pub fn warm_up(&mut self, scene: &mut S, stopwatch: &mut Stopwatch, clip: Clip) -> Result<(), Error> {
        self.lead_in(scene, stopwatch, clip)?;
        let mut frames_ms = Vec::new();
        let mut total_ms = 0.0;
        while total_ms < WARM_UP_MS {
            let sample = self.finished_frame(scene, stopwatch, clip.step(frames_ms.len() as u32))?;
            frames_ms.push(sample.wall);
            total_ms += sample.wall.max(0.01);
        }
        self.frame_ms = median(&frames_ms);
        let fitting = ((TURN_MS / self.frame_ms) as u32).clamp(1, MOST_FRAMES_IN_A_TURN);
        let enough_for_the_clock = (milliseconds(stopwatch.cpu_clock.shortest_turn()) / self.frame_ms.max(0.01)).ceil();
        self.counts.frames = clip.frames_in_a_row.unwrap_or(fitting).max(enough_for_the_clock as u32);
        self.early_rebuilds = scene.rebuilds(&self.drawer);
        Ok(())
    }

    /// Times a turn of finished frames, and gives their median by the wall's clock.
    pub fn time_turn(&mut self, scene: &mut S, stopwatch: &mut Stopwatch, clip: Clip) -> Result<f64, Error> {
        self.lead_in(scene, stopwatch, clip)?;
        let mut samples = Vec::new();
        for index in 0..self.counts.frames {
            let before = self.gl.counters();
            samples.push(self.finished_frame(scene, stopwatch, clip.step(index))?);
            // Only the frames that are drawn at any speed are counted, so that the counts repeat exactly.
            if index < clip.frames_in_a_row.unwrap_or(1) {
                self.count_work(before);
            }
        }
        let mut cpu_ms: Vec<f64> = samples.iter().map(|sample| sample.cpu).collect();
        stopwatch.cpu_clock.even_out(&mut cpu_ms);
        self.cpu_ms.push(cpu_ms);
        let mut wall_ms: Vec<f64> = samples.iter().map(|sample| sample.wall).collect();
        // In a browser the two clocks are one.
        if cfg!(target_arch = "wasm32") {
            stopwatch.cpu_clock.even_out(&mut wall_ms);
            for (sample, &wall) in samples.iter_mut().zip(&wall_ms) {
                sample.wall = wall;
            }
        }
        self.rounds.push(samples);
        Ok(median(&wall_ms))
    }

    /// How long all of its finished frames have taken.
    pub fn total_ms(&self, clock: Clock) -> f64 {
        match clock {
            Clock::Wall => self.rounds.iter().flatten().map(|sample| sample.wall).sum(),
            Clock::Cpu => self.cpu_ms.iter().flatten().sum(),
        }
    }

    /// Notes how fast the machine was on each side of the last turn.
    pub fn add_yardstick(&mut self, before: Reading, after: Reading) {
        self.yardstick.wall.push(before.wall.midpoint(after.wall));
        self.yardstick.cpu.push(before.cpu.midpoint(after.cpu));
    }

    pub fn time_in_flight(&mut self, scene: &mut S, stopwatch: &mut Stopwatch, clip: Clip) -> Result<(), Error> {
        if clip.frames_in_a_row.is_none() && self.frame_ms > SLOWEST_IN_FLIGHT_MS {
            return Ok(());
        }
        self.lead_in(scene, stopwatch, clip)?;
        let frames = self.counts.frames.max(FEWEST_IN_FLIGHT);
        let frame_ms = stopwatch.frames_in_flight(frames, |index, target| {
            scene.go_to(clip.step(index))?;
            scene.draw(&mut self.drawer, target)
        })?;
        self.in_flight_ms.push(vec![frame_ms]);
        Ok(())
    }

    fn lead_in(&mut self, scene: &mut S, stopwatch: &Stopwatch, clip: Clip) -> Result<(), Error> {
        scene.go_to(clip.lead_in)?;
        scene.catch_up(&mut self.drawer, &stopwatch.offscreen)?;
        stopwatch.offscreen.finish();
        Ok(())
    }

    fn finished_frame(&mut self, scene: &mut S, stopwatch: &mut Stopwatch, step: Step) -> Result<Sample, Error> {
        scene.go_to(step)?;
        stopwatch.finished_frame(|target| scene.draw(&mut self.drawer, target))
    }

    fn count_work(&mut self, before: Counters) {
        let after = self.gl.counters();
        self.work.draw_calls += after.draw_calls - before.draw_calls;
        self.work.triangles += after.triangles - before.triangles;
        self.work.upload_bytes += after.upload_bytes - before.upload_bytes;
        self.counted_frames += 1;
    }

    /// After at least one turn.
    pub fn into_row(self, scene: &S) -> Row {
        let gpu_ms = self.timing(|sample| sample.gpu);
        // llvmpipe's timer reads microseconds for a frame of any length.
        let has_gpu_time = !self.gl.driver().software && gpu_ms.median > 0.0;
        Row {
            scene: scene.name().into(),
            baseline: S::baseline().name,
            cubes: scene.cubes(),
            wall_ms: self.timing(|sample| sample.wall),
            submit_ms: Some(self.timing(|sample| sample.submit)),
            gpu_ms: has_gpu_time.then_some(gpu_ms),
            counts: self.final_counts(scene),
            cpu_ms: Timing::of(self.cpu_ms),
            in_flight_ms: (!self.in_flight_ms.is_empty()).then(|| Timing::of(self.in_flight_ms)),
            yardstick: self.yardstick,
            ns_per_instance: 0.0,
            gain: None,
            picture_failed: !self.failures.is_empty(),
            strategy: self.name,
            picture: self.picture,
        }
    }

    fn timing(&self, clock: impl Fn(&Sample) -> f64) -> Timing {
        let rounds = self.rounds.iter();
        Timing::of(rounds.map(|samples| samples.iter().map(&clock).collect()).collect())
    }

    fn final_counts(&self, scene: &S) -> Counts {
        let per_frame = |total: u64| (total + self.counted_frames / 2) / self.counted_frames;
        let rebuilds = scene.rebuilds(&self.drawer);
        let rebuild_time = rebuilds.time.saturating_sub(self.early_rebuilds.time);
        let rebuild_count = rebuilds.count.saturating_sub(self.early_rebuilds.count);
        Counts {
            draw_calls: per_frame(self.work.draw_calls),
            triangles: per_frame(self.work.triangles),
            upload_bytes: per_frame(self.work.upload_bytes),
            rebuild_ms: milliseconds(rebuild_time / rebuild_count.max(1)),
            ..self.counts.clone()
        }
    }
}
