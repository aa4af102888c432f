//! With `TWINWELL_LOG=info`, the window reports its own frame times, memory and GL objects.

use std::time::{Duration, Instant};

use crate::gl::Gl;
use crate::measure::{Spread, resident_bytes};

const FRAMES_PER_REPORT: usize = 600;

pub struct FrameLog {
    /// The start of the program until the first frame, and after that, of the frames below.
    since: Instant,
    first: bool,
    showing: &'static str,
    work_ms: Vec<f64>,
}

impl FrameLog {
    pub fn new(program_start: Instant) -> Self {
        Self {
            since: program_start,
            first: true,
            showing: "",
            work_ms: Vec::new(),
        }
    }

    pub fn showing(&mut self, what: &'static str) {
        if std::mem::replace(&mut self.showing, what) != what {
            log::debug!("showing {what}");
        }
    }

    /// Counts a frame that took this long to make and swap.
    pub fn add(&mut self, work: Duration, gl: &Gl) {
        if !log::log_enabled!(log::Level::Info) {
            return;
        }
        if std::mem::take(&mut self.first) {
            log::info!("first frame after {} ms", self.since.elapsed().as_millis());
            self.since = Instant::now();
            return;
        }
        self.work_ms.push(work.as_secs_f64() * 1000.0);
        if self.work_ms.len() == FRAMES_PER_REPORT {
            let Spread { median, p95, p99 } = Spread::of(std::mem::take(&mut self.work_ms));
            let rate = FRAMES_PER_REPORT as f64
                / std::mem::replace(&mut self.since, Instant::now())
                    .elapsed()
                    .as_secs_f64();
            let (mib, objects) = (resident_bytes() >> 20, gl.counters().objects);
            log::info!(
                "{rate:.1} frames a second; median {median:.1} ms, p95 {p95:.1}, p99 {p99:.1}; {mib} MiB; {objects} GL objects"
            );
        }
    }
}
