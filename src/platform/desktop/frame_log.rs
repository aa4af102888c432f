//! With `TWINWELL_LOG=info`, the window reports its own frame times, input latency, memory and GL objects.

use std::time::{Duration, Instant};

use twinwell_bench::Percentiles;
use twinwell_gl::Gl;

use super::memory::resident_bytes;
use super::state_log;

const FRAMES_PER_REPORT: usize = 600;
const PRESSES_PER_REPORT: usize = 100;

pub struct FrameLog {
    /// The start of the program until the first frame, and after that, of the frames below.
    since: Instant,
    has_seen_a_frame: bool,
    frame_ms: Vec<f64>,
    latency_ms: Vec<f64>,
}

impl FrameLog {
    pub fn new(program_start: Instant) -> Self {
        Self {
            since: program_start,
            has_seen_a_frame: false,
            frame_ms: Vec::new(),
            latency_ms: Vec::new(),
        }
    }

    /// Counts a frame that took this long to draw and swap.
    pub fn add(&mut self, time: Duration, gl: &Gl) {
        if !log::log_enabled!(log::Level::Info) {
            return;
        }
        if !self.has_seen_a_frame {
            log::info!("first frame after {} ms", self.since.elapsed().as_millis());
            self.has_seen_a_frame = true;
            self.since = Instant::now();
            return;
        }
        self.frame_ms.push(time.as_secs_f64() * 1000.0);
        if self.frame_ms.len() == FRAMES_PER_REPORT {
            self.report(gl);
        }
    }

    /// Counts a press that took this long from its stamp to the end of the swap that showed it.
    pub fn add_press(&mut self, latency: Duration) {
        self.latency_ms.push(latency.as_secs_f64() * 1000.0);
        if self.latency_ms.len() == PRESSES_PER_REPORT {
            let Percentiles { median, p95, .. } = Percentiles::of(std::mem::take(&mut self.latency_ms));
            log::info!("{PRESSES_PER_REPORT} presses, from the key to the swap: median {median:.1} ms, p95 {p95:.1}");
        }
    }

    fn report(&mut self, gl: &Gl) {
        let Percentiles { median, p95, p99, .. } = Percentiles::of(std::mem::take(&mut self.frame_ms));
        let rate = FRAMES_PER_REPORT as f64 / self.since.elapsed().as_secs_f64();
        let mib = resident_bytes() >> 20;
        let objects = gl.counters().objects;
        log::info!(
            "{rate:.1} frames a second; median {median:.1} ms, p95 {p95:.1}, p99 {p99:.1}; {mib} MiB; {objects} GL objects"
        );
        state_log::gl_objects(objects);
        self.since = Instant::now();
    }
}
