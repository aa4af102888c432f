//! How a run differs from an earlier one, and whether by more than the noise.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::Report;
use super::results::{Timing, VERSION};
use crate::platform::desktop::files::text;
use crate::render::StrategyName;

/// Three repeats can agree by luck, so no change smaller than this is believed.
const LEAST_NOISE_PERCENT: f64 = 3.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Change {
    #[serde(with = "super::results::strategy_name")]
    strategy: StrategyName,
    cubes: u64,
    wall: Shift,
    cpu: Shift,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Shift {
    /// Of the old median; negative is faster.
    percent: f64,
    /// The two runs' spreads between repeats, added.
    noise_percent: f64,
    exceeds_noise: bool,
}

impl Shift {
    fn between(old: Timing, new: Timing) -> Self {
        let of_old = |ms: f64| 100.0 * ms / old.frames.median.max(1e-9);
        let (percent, noise_percent) = (
            of_old(new.frames.median - old.frames.median),
            of_old(old.spread + new.spread).max(LEAST_NOISE_PERCENT),
        );
        Self {
            percent,
            noise_percent,
            exceeds_noise: percent.abs() > noise_percent,
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = |Shift {
                         percent,
                         noise_percent,
                         exceeds_noise,
                     }| {
            let verdict = if !exceeds_noise {
                "within"
            } else if percent < 0.0 {
                "faster, beyond"
            } else {
                "slower, beyond"
            };
            format!("{percent:+.1}% ({verdict} the noise of {noise_percent:.1}%)")
        };
        write!(
            f,
            "{} at {} cubes: wall {}, CPU {}",
            self.strategy,
            self.cubes,
            words(self.wall),
            words(self.cpu)
        )
    }
}

impl Report {
    pub fn load(path: &Path) -> Result<Self> {
        let json = text::read(path, 16 * text::MIB)?;
        let report: Self = serde_json::from_str(&json)
            .with_context(|| format!("{} is not the output of `twinwell bench --json`", path.display()))?;
        ensure!(
            report.version == VERSION,
            "{} has version {}, but this Twinwell reads {VERSION}; update Twinwell",
            path.display(),
            report.version
        );
        Ok(report)
    }
}

/// The change in each row that both runs have. Warns if the two were not made alike.
pub fn compare(old: &Report, new: &Report) -> Vec<Change> {
    let setting = |report: &Report| {
        let conditions = report.conditions.clone();
        (
            report.renderer.clone(),
            conditions.size,
            conditions.window,
            conditions.threads,
            conditions.churn_percent,
            conditions.quality,
        )
    };
    if setting(old) != setting(new) {
        log::warn!(
            "the old run was made under other conditions: {}",
            old.heading()[..3].join("; ")
        );
    }
    let changes: Vec<Change> = new
        .results
        .iter()
        .filter_map(|row| {
            let before = old
                .results
                .iter()
                .find(|old| (old.scene, old.strategy, old.cubes) == (row.scene, row.strategy, row.cubes))?;
            let (wall, cpu) = (
                Shift::between(before.wall_ms, row.wall_ms),
                Shift::between(before.cpu_ms, row.cpu_ms),
            );
            Some(Change {
                strategy: row.strategy,
                cubes: row.cubes,
                wall,
                cpu,
            })
        })
        .collect();
    if changes.is_empty() {
        log::warn!("the old run has no row with the same scene, strategy and cubes; repeat its flags to compare");
    }
    changes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_counts_only_beyond_both_spreads() {
        let old = Timing::of(&[vec![9.5], vec![10.0], vec![10.5]]);
        let shift = |ms| Shift::between(old, Timing::of(&[vec![ms], vec![ms], vec![ms + 0.5]]));
        assert_eq!(
            shift(11.0),
            Shift {
                percent: 10.0,
                noise_percent: 15.0,
                exceeds_noise: false
            }
        );
        assert_eq!(
            shift(8.0),
            Shift {
                percent: -20.0,
                noise_percent: 15.0,
                exceeds_noise: true
            }
        );
    }
}
