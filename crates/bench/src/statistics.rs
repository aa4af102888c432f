//! Summing up timings.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

/// With fewer rounds than this, resampling them says nothing that their range does not.
pub(crate) const FEWEST_ROUNDS: usize = 5;
const RESAMPLINGS: usize = 2000;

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

/// A figure, with the range in which its true value probably lies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The median over the rounds.
    pub median: f64,
    /// Its 95% bootstrap interval. With fewer than five rounds, it runs from the least of them to the greatest.
    pub interval: [f64; 2],
}

impl Estimate {
    /// From one value for each round, of which there is at least one.
    pub(crate) fn of(rounds: &[f64]) -> Self {
        let interval = if rounds.len() < FEWEST_ROUNDS {
            range(rounds)
        } else {
            bootstrap(|random| median(&resample(rounds, random)))
        };
        Self {
            median: median(rounds),
            interval,
        }
    }

    /// How many times as great one series is as another. Series of one length saw the same views, so each round is set
    /// against its own twin, and the differences between views cancel.
    pub(crate) fn of_ratio(over: &[f64], under: &[f64]) -> Self {
        if over.len() == under.len() {
            let ratios: Vec<f64> = over.iter().zip(under).map(|(&a, &b)| ratio(a, b)).collect();
            return Self::of(&ratios);
        }
        Self {
            median: ratio(median(over), median(under)),
            interval: bootstrap(|random| ratio(median(&resample(over, random)), median(&resample(under, random)))),
        }
    }
}

/// The milliseconds that a frame took, by one clock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Timing {
    /// The median of the rounds' medians.
    pub median: f64,
    /// 95% of the frames took no longer. `None` with fewer than 20 frames.
    pub p95: Option<f64>,
    /// 99% took no longer. `None` with fewer than 100.
    pub p99: Option<f64>,
    /// The slowest round's median less the fastest's.
    #[serde(default)]
    pub spread: f64,
    /// The median's [interval](Estimate::interval). `None` in a report of version 1.
    pub interval: Option<[f64; 2]>,
    /// Each frame of each round. Empty in a report of version 1.
    #[serde(default)]
    pub samples: Vec<Vec<f64>>,
}

impl Timing {
    /// From the frames of each round. There is at least one round, and none is empty.
    pub(crate) fn of(samples: Vec<Vec<f64>>) -> Self {
        let rounds: Vec<f64> = samples.iter().map(|frames| median(frames)).collect();
        let [fastest, slowest] = range(&rounds);
        let estimate = Estimate::of(&rounds);
        let frames = samples.concat();
        let interval = if rounds.len() > 1 {
            estimate.interval
        } else {
            range(&frames)
        };
        let count = frames.len();
        let percentiles = Percentiles::of(frames);
        Self {
            median: estimate.median,
            p95: (count >= 20).then_some(percentiles.p95),
            p99: (count >= 100).then_some(percentiles.p99),
            spread: slowest - fastest,
            interval: Some(interval),
            samples,
        }
    }

    /// The median of each round. The frames of one round share a view and a moment, so they count as one observation.
    pub(crate) fn rounds(&self) -> Vec<f64> {
        self.samples.iter().map(|frames| median(frames)).collect()
    }

    /// The interval, or where there is none, half of the spread on each side of the median.
    pub(crate) fn bounds(&self) -> [f64; 2] {
        let half = self.spread / 2.0;
        self.interval
            .unwrap_or([(self.median - half).max(0.0), self.median + half])
    }
}

/// A coarse clock can read 0, which is allowed for.
pub(crate) fn ratio(over: f64, under: f64) -> f64 {
    over.max(1e-9) / under.max(1e-9)
}

/// Of at least one value.
pub(crate) fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2])
}

/// The least value and the greatest.
pub(crate) fn range(values: &[f64]) -> [f64; 2] {
    let least = values.iter().copied().fold(f64::MAX, f64::min);
    let greatest = values.iter().copied().fold(f64::MIN, f64::max);
    [least, greatest]
}

/// The middle 95% of what a statistic comes to, over many resamplings. The same samples always give the same interval.
fn bootstrap(mut statistic: impl FnMut(&mut Xoshiro256PlusPlus) -> f64) -> [f64; 2] {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut outcomes: Vec<f64> = (0..RESAMPLINGS).map(|_| statistic(&mut random)).collect();
    outcomes.sort_by(f64::total_cmp);
    let tail = RESAMPLINGS / 40;
    [outcomes[tail], outcomes[RESAMPLINGS - 1 - tail]]
}

/// As many values again, each drawn from all of them.
fn resample(values: &[f64], random: &mut Xoshiro256PlusPlus) -> Vec<f64> {
    let mut draw = || values[random.random_range(0..values.len())];
    values.iter().map(|_| draw()).collect()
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
    fn one_slow_frame_moves_neither_the_median_nor_the_spread() {
        let timing = Timing::of(vec![vec![1.0, 2.0, 90.0], vec![4.0, 5.0, 6.0]]);
        assert_eq!([timing.median, timing.spread], [3.5, 3.0]);
        assert_eq!(timing.interval, Some([2.0, 5.0]));
    }

    #[test]
    fn a_percentile_needs_enough_frames_for_one_to_lie_beyond_it() {
        let tails = |frames: u32| {
            let timing = Timing::of(vec![(1..=frames).map(f64::from).collect()]);
            [timing.p95, timing.p99]
        };
        assert_eq!(tails(19), [None, None]);
        assert_eq!(tails(20), [Some(19.0), None]);
        assert_eq!(tails(100), [Some(95.0), Some(99.0)]);
    }

    #[test]
    fn the_interval_holds_the_true_median_about_19_times_in_20() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
        let mut held = 0;
        for _ in 0..200 {
            let rounds: Vec<f64> = (0..12).map(|_| random.random_range(9.0..11.0)).collect();
            let [low, high] = Estimate::of(&rounds).interval;
            held += u32::from(low <= 10.0 && 10.0 <= high);
        }
        assert!((180..200).contains(&held), "{held}");
    }

    #[test]
    fn a_ratio_of_twin_rounds_is_exact_however_much_the_views_differ() {
        let views = [1.0, 9.0, 3.0, 20.0, 5.0, 2.0];
        let ratio = Estimate::of_ratio(&views.map(|ms| 2.0 * ms), &views);
        assert_eq!(ratio.interval, [2.0, 2.0]);
        let [low, high] = Estimate::of_ratio(&views.map(|ms| 2.0 * ms), &views[1..]).interval;
        assert!(low < 1.0 && high > 4.0);
    }
}
