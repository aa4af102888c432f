//! When to draw, and how much time has passed.

use std::time::{Duration, Instant};

/// Game time that one stall can add. Dragging a window on Windows stops the loop, and pieces must not fall meanwhile.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);

/// A frame limiter. Drivers may ignore vsync, so the loop cannot lean on the swap to wait.
pub struct Pacer {
    ticked: Instant,
    next_frame: Instant,
    period: Duration,
}

impl Pacer {
    pub fn new() -> Self {
        Self {
            ticked: Instant::now(),
            next_frame: Instant::now(),
            period: Duration::from_secs(1) / 60,
        }
    }

    /// Paces a little faster than the monitor, so that where vsync works, it sets the beat and no refresh is missed.
    pub fn follow_monitor(&mut self, millihertz: Option<u32>) {
        let millihertz = millihertz.filter(|&millihertz| millihertz >= 20_000).unwrap_or(60_000);
        self.period = Duration::from_secs_f64(1000.0 / f64::from(millihertz) / 1.02);
    }

    /// The time since the last tick.
    pub fn tick(&mut self) -> Duration {
        let now = Instant::now();
        (now - std::mem::replace(&mut self.ticked, now)).min(LONGEST_CATCH_UP)
    }

    /// Whether a frame is due. If so, the next is scheduled; frames that were missed are not made up.
    pub fn take_frame(&mut self) -> bool {
        let now = Instant::now();
        let due = now >= self.next_frame;
        if due {
            self.next_frame = (self.next_frame + self.period).max(now);
        }
        due
    }

    pub fn next_frame(&self) -> Instant {
        self.next_frame
    }
}
