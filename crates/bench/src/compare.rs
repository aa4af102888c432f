//! How a run differs from an earlier one, and whether beyond doubt.

use std::fmt;

use serde::Serialize;

use crate::report::{find, times_as_long};
use crate::statistics::{FEWEST_ROUNDS, median, ratio};
use crate::{Clock, Estimate, Report, Row};

/// Two runs of one program differ in ways that no resampling of either shows, such as where their memory lies.
/// Every interval is widened by this factor for that.
const BETWEEN_RUNS: f64 = 1.03;
/// It is widened by this one instead where the yardstick cannot take the machine's drift out, or the rounds are few.
const UNGUARDED: f64 = 1.25;

/// How one row has changed since an earlier run.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// The scene's name.
    pub scene: String,
    /// The candidate's name.
    pub strategy: String,
    /// The scene's size.
    pub cubes: u64,
    /// The change in wall time.
    pub wall: Shift,
    /// The change in CPU time.
    pub cpu: Shift,
}

/// How one median has changed since an earlier run. All figures are percentages, and a negative one is faster.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Shift {
    /// The change, less the machine's drift.
    pub percent: f64,
    /// The least and the most that it probably is.
    pub interval: [f64; 2],
    /// The change in the median as it was measured.
    pub raw_percent: f64,
    /// The change in the yardstick; `None` if either run has none, or the machine is another.
    pub drift_percent: Option<f64>,
    /// How far the interval reaches from the change toward no change.
    pub noise_percent: f64,
    /// Whether the change is greater than that.
    pub exceeds_noise: bool,
}

/// How two rows are to be set against each other.
struct Terms {
    clock: Clock,
    is_deciding: bool,
    is_same_machine: bool,
    has_same_views: bool,
}

impl Report {
    /// Fills [`Report::comparison`] with the change in each row that both runs have, and [`Report::differences`] with
    /// all else in which they differ. The charts then show both runs.
    ///
    /// An empty comparison says nothing about speed, so treat it as a failure.
    pub fn compare_with(&mut self, old: &Report) {
        let is_same_machine = self.has_the_machine_of(old);
        let has_same_views = self.conditions.repeats == old.conditions.repeats;
        self.comparison.clear();
        for row in &self.results {
            if let Some(old_row) = find(&old.results, &row.scene, &row.strategy, row.cubes) {
                // Other programs lengthen a software driver's wall time, and a long frame's more than the yardstick's.
                let shift = |clock| {
                    let terms = Terms {
                        clock,
                        is_deciding: clock == self.clock(),
                        is_same_machine,
                        has_same_views,
                    };
                    Shift::between(old_row, row, terms)
                };
                self.comparison.push(Change {
                    scene: row.scene.clone(),
                    strategy: row.strategy.clone(),
                    cubes: row.cubes,
                    wall: shift(Clock::Wall),
                    cpu: shift(Clock::Cpu),
                });
            }
        }

        self.differences = self.differences_from(old);
        let mut missing = Vec::new();
        for row in &old.results {
            if find(&self.results, &row.scene, &row.strategy, row.cubes).is_none() {
                missing.push(format!("{} in {} at {} cubes", row.strategy, row.scene, row.cubes));
            }
        }
        if !missing.is_empty() {
            self.differences
                .push(format!("only the old run has {}", missing.join(", ")));
        }
        self.old_results = old.results.clone();
    }

    /// The rows that are slower than in the old run by more than this percentage beyond doubt: by the
    /// [deciding clock](Self::clock), the whole of their interval lies above it.
    pub fn slower_than(&self, percent: f64) -> Vec<&Change> {
        let changes = self.comparison.iter();
        changes
            .filter(|change| change.by(self.clock()).interval[0] > percent)
            .collect()
    }

    pub(crate) fn change_in(&self, row: &Row) -> Option<&Change> {
        let mut changes = self.comparison.iter();
        changes.find(|change| change.scene == row.scene && change.strategy == row.strategy && change.cubes == row.cubes)
    }
}

impl Change {
    /// The change by one clock.
    pub fn by(&self, clock: Clock) -> &Shift {
        match clock {
            Clock::Wall => &self.wall,
            Clock::Cpu => &self.cpu,
        }
    }
}

impl Shift {
    fn between(old: &Row, new: &Row, terms: Terms) -> Self {
        let clock = terms.clock;
        let mut estimate = times_as_long(clock.of(new), clock.of(old));
        let mut drift = None;
        let mut margin = UNGUARDED;
        if terms.is_same_machine
            && let Some(mut old_rounds) = in_yardsticks(old, clock)
            && let Some(mut new_rounds) = in_yardsticks(new, clock)
        {
            if terms.has_same_views {
                // One run may have had time for more laps, whose rounds have no twins.
                old_rounds.truncate(new_rounds.len());
                new_rounds.truncate(old_rounds.len());
            }
            estimate = Estimate::of_ratio(&new_rounds, &old_rounds);
            drift = Some(ratio(median(clock.yardstick_of(new)), median(clock.yardstick_of(old))));
            if terms.is_deciding && old_rounds.len().min(new_rounds.len()) >= FEWEST_ROUNDS {
                margin = BETWEEN_RUNS;
            }
        }

        let as_percent = |ratio: f64| 100.0 * (ratio - 1.0);
        let percent = as_percent(estimate.median);
        let low = as_percent(estimate.interval[0] / margin);
        let high = as_percent(estimate.interval[1] * margin);
        Self {
            percent,
            interval: [low, high],
            raw_percent: as_percent(ratio(clock.of(new).median, clock.of(old).median)),
            drift_percent: drift.map(as_percent),
            noise_percent: if percent > 0.0 { percent - low } else { high - percent },
            exceeds_noise: low > 0.0 || high < 0.0,
        }
    }

    /// The change and its interval.
    pub(crate) fn in_figures(&self) -> String {
        let [low, high] = self.interval;
        format!("{:+.1}% ({low:+.0} to {high:+.0})", self.percent)
    }

    pub(crate) fn verdict(&self) -> &'static str {
        if !self.exceeds_noise {
            "within the noise"
        } else if self.percent < 0.0 {
            "faster"
        } else {
            "slower"
        }
    }
}

/// Each round's time as a multiple of the yardstick's at that moment; `None` if the run did not keep them.
fn in_yardsticks(row: &Row, clock: Clock) -> Option<Vec<f64>> {
    let rounds = clock.of(row).rounds();
    let readings = clock.yardstick_of(row);
    if rounds.is_empty() || rounds.len() != readings.len() {
        return None;
    }
    let pairs = rounds.iter().zip(readings);
    Some(pairs.map(|(&ms, &reading)| ratio(ms, reading)).collect())
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} at {} cubes: wall {}; CPU {}",
            self.strategy, self.cubes, self.wall, self.cpu
        )
    }
}

impl fmt::Display for Shift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.in_figures(), self.verdict())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::tests::report;

    /// A run in which `cubes` took this long and the yardstick that long, against one in which they took 10 and 1.
    fn compared(ms: f64, yardstick_ms: f64) -> Report {
        let mut new = report(&[("cubes", ms)]);
        new.results[0].yardstick.cpu.fill(yardstick_ms);
        new.compare_with(&report(&[("cubes", 10.0)]));
        new
    }

    #[test]
    fn a_row_is_slower_only_if_its_whole_interval_is_above_the_limit() {
        assert_eq!(compared(12.5, 1.0).slower_than(10.0).len(), 1);
        assert!(compared(11.2, 1.0).slower_than(10.0).is_empty());
        assert!(compared(11.2, 1.0).comparison[0].cpu.exceeds_noise);
        assert!(!compared(10.2, 1.0).comparison[0].cpu.exceeds_noise);
    }

    #[test]
    fn a_slower_machine_is_no_alarm_and_a_faster_one_hides_nothing() {
        let shift = compared(15.0, 1.5).comparison[0].cpu;
        assert_eq!((shift.raw_percent, shift.drift_percent), (50.0, Some(50.0)));
        assert!(!shift.exceeds_noise);
        assert_eq!(compared(10.0, 0.8).slower_than(10.0).len(), 1);
    }

    #[test]
    fn runs_with_more_laps_and_fewer_are_still_compared_view_by_view() {
        let run = |laps: usize, slowdown: f64| {
            let mut run = report(&[("cubes", 1.0)]);
            let views = [1.0, 9.0, 3.0, 20.0, 5.0, 2.0].repeat(laps);
            run.results[0].cpu_ms = crate::Timing::of(views.iter().map(|ms| vec![ms * slowdown]).collect());
            run.results[0].yardstick.cpu = vec![1.0; views.len()];
            run
        };
        let mut new = run(1, 1.25);
        new.compare_with(&run(3, 1.0));
        assert_eq!(new.comparison[0].cpu.to_string(), "+25.0% (+21 to +29), slower");
    }

    #[test]
    fn on_another_machine_the_times_are_taken_as_they_are() {
        let mut new = report(&[("cubes", 20.0)]);
        new.results[0].yardstick.cpu.fill(2.0);
        new.conditions.processor = "Other".into();
        new.compare_with(&report(&[("cubes", 10.0)]));
        assert_eq!(new.comparison[0].cpu.to_string(), "+100.0% (+60 to +150), slower");
    }

    #[test]
    fn rows_are_matched_by_name_and_one_that_has_gone_is_named() {
        let mut new = report(&[("ray", 1.0), ("mine", 3.0)]);
        new.compare_with(&report(&[("mine", 2.0), ("cubes", 9.0)]));
        assert_eq!(new.differences, ["only the old run has cubes in arena at 1400 cubes"]);
        assert_eq!(new.comparison.len(), 1);
        assert_eq!(new.comparison[0].cpu.to_string(), "+50.0% (+46 to +54), slower");
    }

    /// A new field of `Conditions` fails this until `differences_from` knows it.
    #[test]
    fn every_condition_that_differs_is_named() {
        use serde_json::{Value, json};

        let old = report(&[("cubes", 2.0)]);
        let Value::Object(conditions) = json!(old.conditions) else {
            unreachable!()
        };
        for field in conditions.keys().map(String::as_str).chain(["renderer"]) {
            let others = [json!("other"), json!(7), json!(true), json!([7, 7]), json!(["other"])];
            let changed = others.into_iter().find_map(|other| {
                let mut json = json!(old);
                json[field] = other;
                Report::from_json(&json.to_string()).ok()
            });
            let mut new = changed.expect(field);
            new.compare_with(&old);
            assert_eq!(new.differences.len(), 1, "{field}");
        }
    }
}
