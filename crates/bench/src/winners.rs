//! Which strategy was the fastest, and whether the measurements can tell it from the next.

use crate::report::times_as_long;
use crate::statistics::FEWEST_ROUNDS;
use crate::table::{three_digits, with_commas};
use crate::{Report, Row};

impl Report {
    /// A sentence for each scene and size at which two strategies or more drew the right picture.
    pub(crate) fn winners(&self) -> Vec<String> {
        // Each row of a search for budgets has a size of its own.
        if !self.budgets.is_empty() {
            return Vec::new();
        }
        let clock = self.clock();
        let mut sentences = Vec::new();
        for contest in self.results.chunk_by(|a, b| a.scene == b.scene && a.cubes == b.cubes) {
            let mut rows: Vec<&Row> = contest.iter().filter(|row| !row.picture_failed).collect();
            rows.sort_by(|a, b| clock.of(a).median.total_cmp(&clock.of(b).median));
            if let [first, others @ ..] = &rows[..]
                && !others.is_empty()
            {
                let verdict = self.verdict_on(first, others);
                sentences.push(format!(
                    "Fastest in {} at {} cubes: {verdict}.",
                    first.scene,
                    with_commas(first.cubes)
                ));
            }
        }
        sentences
    }

    /// `others` are in the order of their medians. One ties with the first unless it is slower beyond doubt.
    fn verdict_on(&self, first: &Row, others: &[&Row]) -> String {
        let clock = self.clock();
        let lead_over = |other: &Row| times_as_long(clock.of(other), clock.of(first));
        if (1..FEWEST_ROUNDS).contains(&clock.of(first).samples.len()) {
            return format!(
                "{}, then {}, in too few rounds to be sure",
                first.strategy, others[0].strategy
            );
        }
        let mut tied = vec![first.strategy.as_str()];
        for other in others {
            if lead_over(other).interval[0] <= 1.0 {
                tied.push(&other.strategy);
            }
        }
        if tied.len() > 1 {
            return format!("{} tie", tied.join(" and "));
        }
        let lead = three_digits(lead_over(others[0]).median);
        format!(
            "{}, which round for round is {lead} times as fast as {}",
            first.strategy, others[0].strategy
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::Timing;
    use crate::report::tests::{report, row};

    #[test]
    fn each_size_has_its_winner_and_runner_up() {
        let mut run = report(&[("cubes", 8.0), ("mine", 2.0), ("theirs", 3.0)]);
        run.add(vec![row("cubes", 10_000, 5.0), row("mine", 10_000, 6.0)]);
        run.add(vec![row("mine", 20_000, 9.0)]);
        assert_eq!(
            run.winners(),
            [
                "Fastest in arena at 1,400 cubes: mine, which round for round is 1.50 times as fast as theirs.",
                "Fastest in arena at 10,000 cubes: cubes, which round for round is 1.20 times as fast as mine."
            ]
        );
    }

    #[test]
    fn a_lead_within_the_noise_is_a_tie() {
        let mut run = report(&[("cubes", 8.0), ("mine", 2.0), ("theirs", 2.0)]);
        run.results[2].cpu_ms = Timing::of(
            [1.8, 2.1, 2.3, 1.9]
                .repeat(3)
                .into_iter()
                .map(|ms| vec![1.02 * ms])
                .collect(),
        );
        assert_eq!(run.winners(), ["Fastest in arena at 1,400 cubes: mine and theirs tie."]);
    }

    #[test]
    fn a_wrong_picture_wins_nothing_and_a_few_rounds_prove_nothing() {
        let mut run = report(&[("cubes", 8.0), ("mine", 2.0), ("theirs", 4.0)]);
        run.results[1].picture_failed = true;
        assert!(run.winners()[0].ends_with(": theirs, which round for round is 2.00 times as fast as cubes."));
        run.results[2].cpu_ms = Timing::of(vec![vec![4.0]; 2]);
        assert!(run.winners()[0].ends_with(": theirs, then cubes, in too few rounds to be sure."));
    }
}
