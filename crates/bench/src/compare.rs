//! How a run differs from an earlier one, and whether by more than the noise.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Report, Timing};

/// Three repeats can agree by luck, so no change smaller than this is believed.
const LEAST_NOISE_PERCENT: f64 = 3.0;

/// How one row has changed since an earlier run.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Change {
    /// The candidate's name.
    pub strategy: String,
    /// The scene's size.
    pub cubes: u64,
    /// The change in wall time.
    pub wall: Shift,
    /// The change in CPU time.
    pub cpu: Shift,
}

/// How one median has changed since an earlier run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shift {
    /// Of the old median. Negative is faster.
    pub percent: f64,
    /// The two runs' spreads between repeats, added, and at least 3%.
    pub noise_percent: f64,
    /// Whether the change is greater than that.
    pub exceeds_noise: bool,
}

impl Report {
    /// Fills [`Report::comparison`] with the change in each row that both runs have.
    ///
    /// Returns a warning in words if the two were not made alike, and another if they share no row.
    #[must_use = "the warnings say whether the comparison means anything"]
    pub fn compare_with(&mut self, old: &Report) -> Vec<String> {
        self.comparison.clear();
        for row in &self.results {
            if let Some(old_row) = old.row(&row.scene, &row.strategy, row.cubes) {
                self.comparison.push(Change {
                    strategy: row.strategy.clone(),
                    cubes: row.cubes,
                    wall: Shift::between(&old_row.wall_ms, &row.wall_ms),
                    cpu: Shift::between(&old_row.cpu_ms, &row.cpu_ms),
                });
            }
        }

        let mut warnings = Vec::new();
        if !self.was_made_like(old) {
            warnings.push(format!(
                "the old run was made under other conditions: {}",
                old.setting().join("; ")
            ));
        }
        if self.comparison.is_empty() {
            warnings.push(
                "the old run has no row with the same scene, strategy and cubes; repeat its flags to compare".into(),
            );
        }
        warnings
    }

    fn was_made_like(&self, other: &Report) -> bool {
        let ours = &self.conditions;
        let theirs = &other.conditions;
        self.renderer == other.renderer
            && ours.size == theirs.size
            && ours.window == theirs.window
            && ours.threads == theirs.threads
            && ours.churn_percent == theirs.churn_percent
            && ours.quality == theirs.quality
    }
}

impl Shift {
    fn between(old: &Timing, new: &Timing) -> Self {
        let percent = old.percent_of_median(new.frames.median - old.frames.median);
        let noise_percent = old.percent_of_median(old.spread + new.spread).max(LEAST_NOISE_PERCENT);
        Self {
            percent,
            noise_percent,
            exceeds_noise: percent.abs() > noise_percent,
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} at {} cubes: wall {}, CPU {}",
            self.strategy, self.cubes, self.wall, self.cpu
        )
    }
}

impl fmt::Display for Shift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = if !self.exceeds_noise {
            "within"
        } else if self.percent < 0.0 {
            "faster, beyond"
        } else {
            "slower, beyond"
        };
        write!(
            f,
            "{:+.1}% ({verdict} the noise of {:.1}%)",
            self.percent, self.noise_percent
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::tests::report;

    #[test]
    fn a_change_counts_only_beyond_both_spreads() {
        let old = Timing::of(&[vec![9.5], vec![10.0], vec![10.5]]);
        let shift = |ms| Shift::between(&old, &Timing::of(&[vec![ms], vec![ms], vec![ms + 0.5]]));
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

    #[test]
    fn rows_are_matched_by_name_whoever_wrote_the_strategy() {
        let mut new = report(&[("ray", 1.0), ("mine", 3.0)]);
        let warnings = new.compare_with(&report(&[("mine", 2.0), ("cubes", 9.0)]));
        assert_eq!(warnings, Vec::<String>::new());
        assert_eq!(new.comparison.len(), 1);
        assert!(
            new.comparison[0]
                .to_string()
                .starts_with("mine at 1400 cubes: wall +50.0% (slower, beyond")
        );
    }

    #[test]
    fn other_conditions_and_no_shared_row_each_get_a_warning() {
        let mut old = report(&[("cubes", 2.0)]);
        old.conditions.size = [640, 360];
        let warnings = report(&[("mine", 3.0)]).compare_with(&old);
        assert_eq!(warnings.len(), 2);
        assert!(warnings[0].contains("other conditions") && warnings[0].contains("640 x 360"));
        assert!(warnings[1].contains("no row"));
    }
}
