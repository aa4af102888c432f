//! Summing up timings.

use serde::{Deserialize, Serialize};

/// Nearest-rank percentiles: each is a value that was really measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Percentiles {
    /// Half of the samples are no greater than this.
    pub median: f64,
    /// 95% are no greater.
    pub p95: f64,
    /// 99% are no greater.
    pub p99: f64,
}

impl Percentiles {
    /// All are 0 if there are no samples.
    pub fn of(mut samples: Vec<f64>) -> Self {
        if samples.is_empty() {
            return Self::default();
        }
        samples.sort_by(f64::total_cmp);
        let at = |percent: usize| {
            let rank = (samples.len() * percent).div_ceil(100);
            samples[rank - 1]
        };
        Self {
            median: at(50),
            p95: at(95),
            p99: at(99),
        }
    }
}

/// The milliseconds that a frame took, by one clock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Timing {
    /// Over the frames of all repeats.
    #[serde(flatten)]
    pub frames: Percentiles,
    /// The slowest repeat's median less the fastest's.
    #[serde(default)]
    pub spread: f64,
}

impl Timing {
    /// From the frames of each repeat, of which there is at least one.
    pub(crate) fn of(repeats: &[Vec<f64>]) -> Self {
        let mut fastest = f64::MAX;
        let mut slowest = 0.0_f64;
        for repeat in repeats {
            let median = Percentiles::of(repeat.clone()).median;
            fastest = fastest.min(median);
            slowest = slowest.max(median);
        }
        Self {
            frames: Percentiles::of(repeats.concat()),
            spread: slowest - fastest,
        }
    }

    /// These milliseconds as a percentage of the median. A coarse clock can give a median of 0, which is allowed for.
    pub(crate) fn percent_of_median(&self, ms: f64) -> f64 {
        100.0 * ms / self.frames.median.max(1e-9)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn percentiles(samples: Vec<f64>) -> [f64; 3] {
        let Percentiles { median, p95, p99 } = Percentiles::of(samples);
        [median, p95, p99]
    }

    #[test]
    fn percentiles_are_by_nearest_rank() {
        assert_eq!(
            percentiles((1..=200).rev().map(f64::from).collect()),
            [100.0, 190.0, 198.0]
        );
        assert_eq!(percentiles(vec![3.0, 1.0, 2.0]), [2.0, 3.0, 3.0]);
        assert_eq!(percentiles(Vec::new()), [0.0; 3]);
    }

    #[test]
    fn the_spread_is_between_the_medians_of_repeats() {
        let timing = Timing::of(&[vec![1.0, 2.0, 90.0], vec![4.0, 5.0, 6.0]]);
        assert_eq!(timing.spread, 3.0);
        assert_eq!(timing.frames.median, 4.0);
    }
}
