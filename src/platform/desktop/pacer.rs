//! When to draw. A frame needs the renderer to be free, its time to have come, and the window system to want it.

use std::time::{Duration, Instant};

const USUAL_MILLIHERTZ: u32 = 60_000;
/// A monitor that claims less is not believed.
const LEAST_MILLIHERTZ: u32 = 20_000;

/// A frame limiter. Drivers may ignore vsync, so the game cannot lean on the swap to wait.
pub struct Pacer {
    period: Duration,
    next_frame: Instant,
    renderer_is_free: bool,
    window: WindowState,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum WindowState {
    Idle,
    /// A redraw has been requested. A hidden Wayland window is never given it.
    Asked,
    Ready,
}

impl Pacer {
    pub fn new() -> Self {
        Self {
            period: period_of(USUAL_MILLIHERTZ),
            next_frame: Instant::now(),
            renderer_is_free: false,
            window: WindowState::Idle,
        }
    }

    pub fn follow_monitor(&mut self, millihertz: Option<u32>) {
        let rate = millihertz
            .filter(|&rate| rate >= LEAST_MILLIHERTZ)
            .unwrap_or(USUAL_MILLIHERTZ);
        if self.period != period_of(rate) {
            self.period = period_of(rate);
            log::debug!("frames are paced for {:.0} Hz", f64::from(rate) / 1000.0);
        }
    }

    pub fn period(&self) -> Duration {
        self.period
    }

    pub fn renderer_is_ready(&mut self) {
        self.renderer_is_free = true;
    }

    /// The window system also says this unasked, as when the window has been uncovered.
    pub fn window_is_ready(&mut self) {
        self.window = WindowState::Ready;
    }

    /// Makes the next frame due now, for a press that should be seen at once. Those after it keep the usual beat.
    pub fn hurry(&mut self) {
        // Otherwise a frame is about to be made anyway.
        if self.window == WindowState::Idle {
            self.next_frame = self.next_frame.min(Instant::now());
        }
    }

    /// When to request a redraw; `None` while the renderer or the window system is being waited for.
    pub fn next_request(&self) -> Option<Instant> {
        (self.renderer_is_free && self.window == WindowState::Idle).then_some(self.next_frame)
    }

    /// Whether to request a redraw now. If so, the next is scheduled. Frames that were missed are not made up.
    pub fn take_request(&mut self) -> bool {
        let now = Instant::now();
        let is_due = self.next_request().is_some_and(|due| due <= now);
        if is_due {
            self.next_frame = (self.next_frame + self.period).max(now);
            self.window = WindowState::Asked;
        }
        is_due
    }

    /// Whether to draw now. If so, the renderer is busy until it says otherwise.
    pub fn take_frame(&mut self) -> bool {
        let can_draw = self.renderer_is_free && self.window == WindowState::Ready;
        if can_draw {
            self.renderer_is_free = false;
            self.window = WindowState::Idle;
        }
        can_draw
    }
}

/// A little faster than the monitor, so that where vsync works, it sets the beat and no refresh is missed.
fn period_of(millihertz: u32) -> Duration {
    Duration::from_secs_f64(1000.0 / f64::from(millihertz) / 1.02)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its period is so long that no frame falls due during a test.
    fn after_a_request() -> Pacer {
        let mut pacer = Pacer::new();
        pacer.period = Duration::from_secs(3600);
        pacer.renderer_is_ready();
        assert!(pacer.take_request());
        pacer
    }

    fn draw(pacer: &mut Pacer) {
        pacer.window_is_ready();
        assert!(pacer.take_frame());
    }

    #[test]
    fn a_press_brings_one_frame_forward_as_soon_as_the_renderer_is_free() {
        let mut pacer = after_a_request();
        draw(&mut pacer);
        pacer.hurry();
        assert!(!pacer.take_request());
        pacer.renderer_is_ready();
        assert!(pacer.take_request());

        draw(&mut pacer);
        pacer.renderer_is_ready();
        assert!(!pacer.take_request());
    }

    #[test]
    fn a_press_that_the_coming_frame_will_show_adds_no_frame() {
        let mut pacer = after_a_request();
        pacer.hurry();
        draw(&mut pacer);
        pacer.renderer_is_ready();
        assert!(!pacer.take_request());
    }
}
