//! The results as rows of text, for the terminal and for the HTML page.

use crate::{Report, Row, Timing};

/// The one column that holds words, and so is set flush left.
const STRATEGY_COLUMN: usize = 1;
const KIB: u64 = 1 << 10;
const MIB: u64 = 1 << 20;

impl Report {
    /// The machine, the results and their notes, as text for a terminal.
    pub fn to_table(&self) -> String {
        let grid = self.grid();
        let mut widths = vec![0; grid.first().map_or(0, Vec::len)];
        for cells in &grid {
            for (width, cell) in widths.iter_mut().zip(cells) {
                *width = cell.chars().count().max(*width);
            }
        }

        let mut lines = self.heading();
        for (index, cells) in grid.iter().enumerate() {
            let starts_another_size = index > 1 && cells[0] != grid[index - 1][0];
            if index == 0 || starts_another_size {
                lines.push(String::new());
            }
            lines.push(aligned(cells, &widths));
        }
        lines.push(String::new());
        lines.extend(self.notes());
        lines.join("\n")
    }

    /// The headings, and then the cells of each result. With no results there is nothing.
    pub(crate) fn grid(&self) -> Vec<Vec<String>> {
        let mut grid = Vec::new();
        for row in &self.results {
            let (headings, cells): (Vec<&str>, Vec<String>) = self.cells(row).into_iter().unzip();
            if grid.is_empty() {
                grid.push(headings.into_iter().map(String::from).collect());
            }
            grid.push(cells);
        }
        grid
    }

    /// A row's cells, each with its heading.
    fn cells(&self, row: &Row) -> Vec<(&'static str, String)> {
        let mut cells = vec![
            ("cubes", with_commas(row.cubes)),
            ("strategy", row.strategy.clone()),
            ("wall ms", with_spread(&row.wall_ms)),
            ("p95", three_digits(row.wall_ms.frames.p95)),
            ("p99", three_digits(row.wall_ms.frames.p99)),
            ("CPU ms", with_spread(&row.cpu_ms)),
        ];
        if self.software {
            cells.push(("CPU gain", self.gain(row, |row| &row.cpu_ms)));
        } else {
            cells.push(("GPU ms", row.gpu_ms.as_ref().map_or("-".into(), with_spread)));
            cells.push(("wall gain", self.gain(row, |row| &row.wall_ms)));
        }
        let counts = &row.counts;
        cells.extend([
            ("calls", with_commas(counts.draw_calls)),
            ("triangles", with_commas(counts.triangles)),
            ("upload", with_unit(counts.upload_bytes)),
            ("held", with_unit(counts.held_bytes)),
            ("rebuild ms", three_digits(counts.rebuild_ms)),
            ("pixels off", with_commas(counts.differing_pixels)),
            ("frames", counts.frames.to_string()),
        ]);
        cells
    }

    /// How many times less time than the baseline a row took, by one clock. A wrong picture gains nothing.
    fn gain(&self, row: &Row, clock: impl Fn(&Row) -> &Timing) -> String {
        if row.picture_failed {
            return "FAILED".into();
        }
        let Some(baseline) = self.baseline_of(row) else {
            return "-".into();
        };
        let ratio = clock(baseline).frames.median / clock(row).frames.median;
        if ratio.is_finite() {
            format!("{}x", three_digits(ratio))
        } else {
            "-".into()
        }
    }

    /// What the table does not say for itself.
    pub(crate) fn notes(&self) -> Vec<String> {
        if self.results.is_empty() {
            return vec!["Nothing was measured.".into()];
        }
        let baselines = self.distinct(|row| &row.baseline).join(" or ");
        let mut notes = vec![format!(
            "Times are medians for one frame; ± is half the spread between repeats. \
             Gain is against {baselines} in this run."
        )];
        for what in &self.left_out {
            notes.push(format!("Left out to save time: {what}."));
        }
        for failure in &self.failures {
            notes.push(format!("FAILED: {failure}."));
        }
        for change in &self.comparison {
            notes.push(change.to_string());
        }
        notes
    }
}

fn aligned(cells: &[String], widths: &[usize]) -> String {
    let mut padded = Vec::new();
    for (column, (cell, &width)) in cells.iter().zip(widths).enumerate() {
        if column == STRATEGY_COLUMN {
            padded.push(format!("{cell:<width$}"));
        } else {
            padded.push(format!("{cell:>width$}"));
        }
    }
    padded.join("  ")
}

pub(crate) fn with_commas(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", with_commas(number / 1000), number % 1000)
    }
}

/// About three significant digits.
fn three_digits(value: f64) -> String {
    let decimals = match value {
        ..1.0 => 3,
        ..10.0 => 2,
        ..100.0 => 1,
        _ => 0,
    };
    format!("{value:.decimals$}")
}

fn with_spread(timing: &Timing) -> String {
    let half_spread_percent = timing.percent_of_median(timing.spread / 2.0);
    format!("{} ±{half_spread_percent:.0}%", three_digits(timing.frames.median))
}

fn with_unit(bytes: u64) -> String {
    if bytes < KIB {
        format!("{bytes} B")
    } else if bytes < MIB {
        format!("{} KiB", three_digits(bytes as f64 / KIB as f64))
    } else {
        format!("{} MiB", three_digits(bytes as f64 / MIB as f64))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::tests::report;

    #[test]
    fn numbers_are_easy_to_read() {
        assert_eq!([999, 1000, 1_004_067].map(with_commas), ["999", "1,000", "1,004,067"]);
        assert_eq!(
            [0.1234, 1.234, 12.34, 1234.0].map(three_digits),
            ["0.123", "1.23", "12.3", "1234"]
        );
        assert_eq!([1023, 1536, 3 << 20].map(with_unit), ["1023 B", "1.50 KiB", "3.00 MiB"]);
    }

    #[test]
    fn any_strategy_gets_a_line_with_its_gain_over_the_baseline() {
        let line_of_mine = |rows| {
            let table = report(rows).to_table();
            let line = table.lines().find(|line| line.contains("mine")).unwrap();
            line.split_whitespace().take(9).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(
            line_of_mine(&[("cubes", 8.0), ("mine", 2.0)]),
            "1,400 mine 2.00 ±0% 2.00 2.00 2.00 ±0% 4.00x"
        );
        assert_eq!(
            line_of_mine(&[("mine", 2.0)]),
            "1,400 mine 2.00 ±0% 2.00 2.00 2.00 ±0% -"
        );
    }

    #[test]
    fn a_report_with_no_results_says_so() {
        assert!(report(&[]).to_table().ends_with("Nothing was measured."));
    }
}
