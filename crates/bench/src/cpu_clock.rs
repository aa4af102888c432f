//! The CPU time of the whole process, which counts a software driver's threads.

use std::time::Duration;

use crate::Error;

/// A clock that moves in steps longer than this cannot time one frame. Windows' steps are 15.6 ms.
const LONGEST_FINE_STEP: Duration = Duration::from_micros(500);
/// A coarse clock is read over at least this many of its steps.
const FEWEST_STEPS: u32 = 10;

#[derive(Clone, Copy)]
pub(crate) struct CpuClock {
    step: Duration,
}

impl CpuClock {
    /// Spins until the clock has moved a few times, to learn its step.
    pub fn new() -> Result<Self, Error> {
        let mut step = Duration::MAX;
        for _ in 0..3 {
            let start = Self::now()?;
            let mut now = start;
            while now == start {
                now = Self::now()?;
            }
            step = step.min(now.saturating_sub(start));
        }
        Ok(Self { step })
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn now() -> Result<Duration, Error> {
        Ok(cpu_time::ProcessTime::try_now().map_err(Error::other)?.as_duration())
    }

    /// A browser tells nothing of CPU time, so the wall's clock stands in for it.
    #[cfg(target_arch = "wasm32")]
    pub fn now() -> Result<Duration, Error> {
        static START: std::sync::LazyLock<web_time::Instant> = std::sync::LazyLock::new(web_time::Instant::now);
        Ok(START.elapsed())
    }

    pub fn is_coarse(self) -> bool {
        self.step > LONGEST_FINE_STEP
    }

    /// How long a turn must be for this clock to time it.
    pub fn shortest_turn(self) -> Duration {
        if self.is_coarse() {
            self.step * FEWEST_STEPS
        } else {
            Duration::ZERO
        }
    }

    /// A coarse clock reads 0 for most frames and a whole step for the others. Their mean is right, so each gets that.
    pub fn even_out(self, frames_ms: &mut [f64]) {
        if self.is_coarse() {
            let mean = frames_ms.iter().sum::<f64>() / frames_ms.len() as f64;
            frames_ms.fill(mean);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::statistics::median;

    #[test]
    fn a_clock_with_the_steps_of_windows_times_a_short_frame_to_a_tenth() {
        let clock = CpuClock {
            step: Duration::from_micros(15_625),
        };
        let frame_ms = 0.7;
        let reading = |frames: u32| (f64::from(frames) * frame_ms / 15.625).floor() * 15.625;
        let frames = (clock.shortest_turn().as_secs_f64() * 1000.0 / frame_ms).ceil() as u32;
        let mut frames_ms: Vec<f64> = (0..frames).map(|frame| reading(frame + 1) - reading(frame)).collect();
        assert_eq!(median(&frames_ms), 0.0);
        clock.even_out(&mut frames_ms);
        assert!((median(&frames_ms) / frame_ms - 1.0).abs() < 0.1);
    }

    #[test]
    fn a_fine_clock_keeps_each_frames_own_reading() {
        let clock = CpuClock {
            step: Duration::from_nanos(300),
        };
        let mut frames_ms = [1.0, 3.0];
        clock.even_out(&mut frames_ms);
        assert_eq!(frames_ms, [1.0, 3.0]);
    }
}
