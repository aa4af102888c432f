//! The tier that `auto` means: a guess from the driver's name, which steps down for as long as frames run long.

use std::time::Duration;

use twinwell_render::Quality;

/// A tier is judged on this much drawing, and on at least this many frames.
const TRIAL: Duration = Duration::from_secs(2);
const LEAST_FRAMES: usize = 5;
/// However fast the monitor is, 50 frames a second are enough to keep a tier.
const LEAST_BUDGET: Duration = Duration::from_millis(20);

pub struct AutoQuality {
    tier: Quality,
    budget: Duration,
    /// Of the present trial.
    frame_times: Vec<Duration>,
}

impl AutoQuality {
    pub fn new() -> Self {
        Self {
            tier: Quality::Low,
            budget: LEAST_BUDGET,
            frame_times: Vec::new(),
        }
    }

    pub fn tier(&self) -> Quality {
        self.tier
    }

    pub fn start_at(&mut self, tier: Quality) {
        self.tier = tier;
        self.frame_times.clear();
    }

    /// A swap may wait for the monitor, so a frame is late only if it takes well over one refresh.
    pub fn follow_monitor(&mut self, refresh: Duration) {
        self.budget = refresh.mul_f32(1.25).max(LEAST_BUDGET);
    }

    /// Takes in a frame that was drawn at the present tier, and returns whether the tier has just been lowered.
    ///
    /// It goes by the median, so that a few slow frames, as when shaders are compiled, cost nothing.
    pub fn add_frame(&mut self, time: Duration) -> bool {
        let Some(lower) = self.tier.lower() else {
            return false;
        };
        self.frame_times.push(time);
        let drawn: Duration = self.frame_times.iter().sum();
        if drawn < TRIAL || self.frame_times.len() < LEAST_FRAMES {
            return false;
        }
        let late_frames = self.frame_times.iter().filter(|&&time| time > self.budget).count();
        let is_too_slow = 2 * late_frames > self.frame_times.len();
        self.start_at(if is_too_slow { lower } else { self.tier });
        is_too_slow
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tier_after(refresh_ms: u64, frames_ms: impl IntoIterator<Item = u64>) -> Quality {
        let mut auto = AutoQuality::new();
        auto.start_at(Quality::High);
        auto.follow_monitor(Duration::from_millis(refresh_ms));
        for ms in frames_ms {
            auto.add_frame(Duration::from_millis(ms));
        }
        auto.tier()
    }

    #[test]
    fn long_frames_cost_one_tier_for_each_two_seconds() {
        let tiers = [49, 50, 100, 1000].map(|frames| tier_after(16, vec![40; frames]));
        assert_eq!(tiers, [Quality::High, Quality::Medium, Quality::Low, Quality::Low]);
    }

    #[test]
    fn a_stall_a_slow_monitor_or_a_fast_one_costs_nothing() {
        assert_eq!(tier_after(16, [5000].into_iter().chain([16; 500])), Quality::High);
        assert_eq!(tier_after(33, [34; 500]), Quality::High);
        assert_eq!(tier_after(4, [16; 500]), Quality::High);
    }
}
