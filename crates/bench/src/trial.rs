//! One candidate in one scene, while it is being measured.

use std::time::Duration;

use image::RgbImage;
use twinwell_gl::{Counters, Gl, Target};
use twinwell_render::Rebuilds;

use crate::{Candidate, Counts, Error, Row, Scene, Step, Timing, picture};

/// The time that one frame took, by each clock.
pub(crate) struct Sample {
    pub wall: Duration,
    pub cpu: Duration,
    /// Zero if the driver has no timer.
    pub gpu: Duration,
}

pub(crate) struct Trial<S: Scene> {
    pub name: String,
    drawer: S::Drawer,
    /// The timed frames in each repeat.
    pub frames: u32,
    /// The last picture that was checked.
    pub picture: Option<RgbImage>,
    /// At the worst angle so far.
    pub differing_pixels: u64,
    /// Why its picture failed, at each angle where it did.
    pub failures: Vec<String>,
    /// The samples of each repeat so far.
    pub repeats: Vec<Vec<Sample>>,
    /// Summed over the timed frames.
    work: Counters,
    held_bytes: u64,
    /// Those of the first frame, which also pays for first allocations, and so is left out.
    first_rebuilds: Rebuilds,
}

impl<S: Scene> Trial<S> {
    /// Builds a candidate and draws one frame, which uploads the whole scene and compiles the shaders.
    pub fn new(gl: &Gl, scene: &mut S, candidate: &Candidate<S::Strategy>, target: &Target) -> Result<Self, Error> {
        let held_before = gl.counters().held_bytes;
        let mut drawer = scene.drawer(gl, &candidate.strategy)?;
        scene.rewind();
        scene.step(Step {
            frame: 0,
            frames: 1,
            size: target.size(),
        })?;
        scene.draw(&mut drawer, target)?;
        gl.finish();
        gl.check()?;
        Ok(Self {
            name: candidate.name.clone(),
            frames: 0,
            picture: None,
            differing_pixels: 0,
            failures: Vec::new(),
            repeats: Vec::new(),
            work: Counters::default(),
            held_bytes: gl.counters().held_bytes.saturating_sub(held_before),
            first_rebuilds: scene.rebuilds(&drawer),
            drawer,
        })
    }

    pub fn catch_up(&mut self, scene: &S, target: &Target) -> Result<(), Error> {
        scene
            .catch_up(&mut self.drawer, target)
            .map_err(|error| error.in_candidate(&self.name))
    }

    pub fn draw(&mut self, scene: &S, target: &Target) -> Result<(), Error> {
        scene
            .draw(&mut self.drawer, target)
            .map_err(|error| error.in_candidate(&self.name))
    }

    /// Adds a timed frame's work, from the context's counters before and after it.
    pub fn count_work(&mut self, before: Counters, after: Counters) {
        self.work.draw_calls += after.draw_calls - before.draw_calls;
        self.work.triangles += after.triangles - before.triangles;
        self.work.upload_bytes += after.upload_bytes - before.upload_bytes;
    }

    pub fn into_row(self, scene: &S, cubes: u64) -> Row {
        let gpu_ms = self.timing(|sample| sample.gpu);
        Row {
            scene: scene.name().into(),
            baseline: scene.baseline().name,
            cubes,
            wall_ms: self.timing(|sample| sample.wall),
            cpu_ms: self.timing(|sample| sample.cpu),
            gpu_ms: if gpu_ms.frames.median > 0.0 { Some(gpu_ms) } else { None },
            counts: self.counts(scene),
            picture_failed: !self.failures.is_empty(),
            strategy: self.name,
            picture: self.picture,
        }
    }

    fn timing(&self, clock: impl Fn(&Sample) -> Duration) -> Timing {
        let mut repeats_ms = Vec::new();
        for samples in &self.repeats {
            repeats_ms.push(samples.iter().map(|sample| milliseconds(clock(sample))).collect());
        }
        Timing::of(&repeats_ms)
    }

    fn counts(&self, scene: &S) -> Counts {
        let timed_frames = u64::from(self.frames) * self.repeats.len() as u64;
        let per_frame = |total: u64| (total + timed_frames / 2) / timed_frames;

        let rebuilds = scene.rebuilds(&self.drawer);
        let rebuild_time = rebuilds.time.saturating_sub(self.first_rebuilds.time);
        let rebuild_count = rebuilds.count.saturating_sub(self.first_rebuilds.count);

        let cover_percent = match &self.picture {
            Some(picture) if scene.has_plain_background() => Some(picture::cover_percent(picture)),
            _ => None,
        };
        Counts {
            frames: self.frames,
            draw_calls: per_frame(self.work.draw_calls),
            triangles: per_frame(self.work.triangles),
            upload_bytes: per_frame(self.work.upload_bytes),
            held_bytes: self.held_bytes,
            rebuild_ms: milliseconds(rebuild_time) / f64::from(rebuild_count.max(1)),
            differing_pixels: self.differing_pixels,
            cover_percent,
        }
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
