//! Timing frames: where each clock starts and stops.

use std::time::Duration;

use twinwell_gl::{Gl, Target, Timer};
use web_time::Instant;

use crate::cpu_clock::CpuClock;
use crate::{Error, Plan};

/// A window for the timed frames. It must belong to the benchmark's context, and should have vsync off.
pub trait SwapChain {
    /// Answers the window system, and gives the target for the next frame, which must have this size.
    /// An error, as for a window that was closed, ends the run.
    fn back_buffer(&mut self, size: [u32; 2]) -> Result<Target, Error>;

    /// Shows the frame. This is timed.
    fn swap(&mut self) -> Result<(), Error>;
}

/// The milliseconds that one frame took, by each clock.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    /// Until the picture was there.
    pub wall: f64,
    /// Until the last call had returned.
    pub submit: f64,
    pub cpu: f64,
    /// Zero if the driver has no timer.
    pub gpu: f64,
}

pub(crate) struct Stopwatch<'a> {
    pub offscreen: Target,
    pub window: Option<&'a mut dyn SwapChain>,
    pub cpu_clock: CpuClock,
    gl: Gl,
    /// `None` if the driver has none.
    timer: Option<Timer>,
    has_fragments: bool,
}

impl Stopwatch<'_> {
    pub fn new(gl: &Gl, plan: &Plan) -> Result<Self, Error> {
        let timer = if gl.driver().embedded {
            None
        } else {
            Some(Timer::new(gl)?)
        };
        Ok(Self {
            offscreen: Target::offscreen(gl, plan.size, 0)?,
            window: None,
            cpu_clock: CpuClock::new()?,
            gl: gl.clone(),
            timer,
            has_fragments: plan.has_fragments,
        })
    }

    /// Times one frame, from an idle driver to a finished picture.
    pub fn finished_frame(&mut self, draw: impl FnOnce(&Target) -> Result<(), Error>) -> Result<Sample, Error> {
        let back_buffer = self.back_buffer()?;
        // ANCHOR: frame
        let wall_start = Instant::now();
        let cpu_start = CpuClock::now()?;
        self.submit(back_buffer, draw)?;
        let submit = wall_start.elapsed();
        let cpu_at_submit = CpuClock::now()?;

        self.swap()?;
        let gpu = self.wait_for_the_picture();
        let wall = wall_start.elapsed();
        // ANCHOR_END: frame

        // A software driver draws during the wait. A GPU's driver may spin in it, which is no work.
        let cpu = if self.gl.driver().software {
            CpuClock::now()?.saturating_sub(cpu_start)
        } else if self.cpu_clock.is_coarse() {
            submit
        } else {
            cpu_at_submit.saturating_sub(cpu_start)
        };
        Ok(Sample {
            wall: milliseconds(wall),
            submit: milliseconds(submit),
            cpu: milliseconds(cpu),
            gpu: milliseconds(gpu),
        })
    }

    /// The milliseconds for each of a run of frames, of which none waits for the one before, as in a game.
    pub fn frames_in_flight(
        &mut self,
        frames: u32,
        mut draw: impl FnMut(u32, &Target) -> Result<(), Error>,
    ) -> Result<f64, Error> {
        let start = Instant::now();
        for index in 0..frames {
            let back_buffer = self.back_buffer()?;
            self.submit(back_buffer, |target| draw(index, target))?;
            self.swap()?;
            // Otherwise a driver may drop a frame that it has not started when the next one clears it.
            self.gl.flush();
        }
        self.wait_for_the_picture();
        Ok(milliseconds(start.elapsed() / frames))
    }

    fn back_buffer(&mut self) -> Result<Option<Target>, Error> {
        match &mut self.window {
            Some(window) => Ok(Some(window.back_buffer(self.offscreen.size())?)),
            None => Ok(None),
        }
    }

    fn submit(
        &self,
        back_buffer: Option<Target>,
        draw: impl FnOnce(&Target) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let target = back_buffer.as_ref().unwrap_or(&self.offscreen);
        self.gl.set_rasteriser_discard(!self.has_fragments);
        let outcome = match &self.timer {
            Some(timer) => timer.time(|| draw(target)),
            None => draw(target),
        };
        self.gl.set_rasteriser_discard(false);
        outcome
    }

    fn swap(&mut self) -> Result<(), Error> {
        match &mut self.window {
            Some(window) => window.swap(),
            None => Ok(()),
        }
    }

    /// Gives the last frame's time on the GPU. After a swap, zink's `glFinish` returns early, and only the timer waits.
    fn wait_for_the_picture(&self) -> Duration {
        self.offscreen.finish();
        self.timer.as_ref().map_or(Duration::ZERO, Timer::elapsed)
    }
}

/// Whole nanoseconds are divided once, so that the JSON has no long tails of digits.
pub(crate) fn milliseconds(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e6
}
