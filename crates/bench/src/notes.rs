//! The sentences under a table: what its figures mean, and any reason to doubt them.

use crate::report::find;
use crate::statistics::{FEWEST_ROUNDS, median, ratio};
use crate::table::{three_digits, with_commas};
use crate::{Budget, Percentiles, Report};

const UNSTEADY_PERCENT: f64 = 50.0;
/// A budget's size is in doubt if it takes this many times more or less than the budget when it is timed again.
const BUDGET_SLACK: f64 = 1.25;

impl Report {
    /// What the table does not say for itself.
    pub(crate) fn notes(&self) -> Vec<String> {
        let mut notes = vec![self.legend()];
        notes.extend(self.unsteady_machine());
        for ruled_out in &self.ruled_out {
            let note = format!("Ruled out: {}, since {}.", ruled_out.strategy, ruled_out.reason);
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
        for what in &self.left_out {
            notes.push(format!("Left out to save time: {what}."));
        }
        for failure in &self.failures {
            notes.push(format!("FAILED: {failure}."));
        }
        if !self.failures.is_empty() && self.conditions.mesh.is_some() {
            notes.push(
                "The model may be the cause: where two of its faces lie in one plane, rounding decides which is seen. \
                 The times are measured all the same."
                    .into(),
            );
        }
        notes.extend(self.budgets.iter().map(|budget| self.budget_in_words(budget)));
        notes
    }

    fn legend(&self) -> String {
        if self.results.is_empty() {
            return "Nothing was measured.".into();
        }
        let has_few_rounds = self.results.iter().any(|row| row.wall_ms.samples.len() < FEWEST_ROUNDS);
        let interval = if has_few_rounds {
            "their range, since there are too few rounds for a 95% interval"
        } else {
            "a 95% interval"
        };
        let baselines = self.distinct(|row| &row.baseline).join(" or ");
        let gain = if self.results.iter().any(|row| row.strategy == row.baseline) {
            let clock = self.clock().name();
            format!("Gain is over the strategy {baselines} at the same size, round for round, in {clock} time.")
        } else {
            format!("There is no gain, since the baseline, {baselines}, was not timed.")
        };
        format!("Times are medians for one frame, and ± is the wider half of {interval}. {gain}")
    }

    fn budget_in_words(&self, budget: &Budget) -> String {
        let or_more = if budget.is_limit { " or more" } else { "" };
        let cubes = with_commas(budget.cubes);
        let mut words = format!(
            "In {} ms of wall time, {} draws {cubes} cubes{or_more}.",
            budget.budget_ms, budget.strategy
        );
        if let Some(row) = find(&self.results, &budget.scene, &budget.strategy, budget.cubes) {
            let share = row.wall_ms.median / budget.budget_ms;
            if share > BUDGET_SLACK || (share < 1.0 / BUDGET_SLACK && !budget.is_limit) {
                let again = three_digits(row.wall_ms.median);
                words += &format!(" That is in doubt: timed again, they took {again} ms.");
            }
        }
        words
    }

    /// What else has changed since the old run.
    pub(crate) fn comparison_notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        for difference in &self.differences {
            notes.push(format!("Other conditions: {difference}."));
        }
        notes.extend(self.drift());
        notes
    }

    /// A warning if the yardstick's time wandered during the run.
    fn unsteady_machine(&self) -> Option<String> {
        let rows = self.results.iter();
        let readings: Vec<f64> = rows.flat_map(|row| row.yardstick.wall.clone()).collect();
        let Percentiles { median, p95, .. } = Percentiles::of(readings);
        let percent = 100.0 * (ratio(p95, median) - 1.0);
        (percent > UNSTEADY_PERCENT).then(|| {
            format!(
                "The machine was busy: a drawing that never changes sometimes took {percent:.0}% longer than usual."
            )
        })
    }

    /// How the changes were arrived at.
    fn drift(&self) -> Option<String> {
        if self.comparison.is_empty() {
            return None;
        }
        let clock = self.clock();
        let changes = self.comparison.iter();
        let drifts: Vec<f64> = changes.filter_map(|change| change.by(clock).drift_percent).collect();
        Some(if drifts.is_empty() {
            "The machine's own drift since the old run is not known, so each change has a wide interval.".into()
        } else {
            format!(
                "Since the old run the machine itself has drifted by {:+.1}% in {} time. The corrected changes allow for that.",
                median(&drifts),
                clock.name()
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Timing;
    use crate::report::tests::report;

    #[test]
    fn the_legend_says_when_there_is_no_baseline_or_too_few_rounds() {
        let mut run = report(&[("cubes", 8.0), ("mine", 2.0)]);
        assert!(
            run.legend()
                .contains("half of a 95% interval. Gain is over the strategy cubes")
        );
        run.results.remove(0);
        run.results[0].wall_ms = Timing::of(vec![vec![2.0]; 4]);
        assert!(run.legend().contains("their range"));
        assert!(run.legend().ends_with("the baseline, cubes, was not timed."));
    }

    #[test]
    fn a_budget_that_its_own_row_contradicts_is_in_doubt() {
        for (ms, is_limit, is_in_doubt) in [
            (8.5, false, false),
            (19.0, true, true),
            (4.0, false, true),
            (4.0, true, false),
        ] {
            let budget = Budget {
                scene: "arena".into(),
                strategy: "cubes".into(),
                budget_ms: 8.0,
                cubes: 1400,
                is_limit,
            };
            let words = report(&[("cubes", ms)]).budget_in_words(&budget);
            assert_eq!(words.contains("in doubt"), is_in_doubt, "{words}");
        }
    }

    #[test]
    fn a_failed_picture_of_the_users_model_names_the_model_as_a_suspect() {
        let mut run = report(&[("cubes", 8.0)]);
        run.failures.push("cubes at 1400 cubes".into());
        assert!(!run.notes().concat().contains("one plane"));
        run.conditions.mesh = Some("decal.obj".into());
        assert!(run.notes().concat().contains("one plane"));
    }
}
