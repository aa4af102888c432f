//! The results as rows of text, for the terminal, the HTML page and Markdown.

use crate::report::find;
use crate::{Report, Row, Timing};

/// The one column that holds words, and so is set flush left.
pub(crate) const STRATEGY_COLUMN: usize = 1;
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
        lines.extend(self.winners());
        lines.extend(self.notes());
        lines.extend(self.comparison_notes());
        lines.extend(self.comparison.iter().map(ToString::to_string));
        let lines: Vec<String> = lines.iter().map(|line| printable(line)).collect();
        lines.join("\n")
    }

    /// The headings, and then the cells of each result. A column with nothing in it is left out, and with no results
    /// there is nothing.
    pub(crate) fn grid(&self) -> Vec<Vec<String>> {
        let rows: Vec<_> = self.results.iter().map(|row| self.cells(row)).collect();
        let Some(first) = rows.first() else { return Vec::new() };
        let mut grid = vec![Vec::new(); rows.len() + 1];
        for (column, (heading, _)) in first.iter().enumerate() {
            if rows.iter().any(|cells| cells[column].1.is_some()) {
                grid[0].push(heading.to_string());
                for (line, cells) in grid[1..].iter_mut().zip(&rows) {
                    line.push(cells[column].1.clone().unwrap_or("-".into()));
                }
            }
        }
        grid
    }

    /// A row's cells, each with its heading.
    fn cells(&self, row: &Row) -> Vec<(&'static str, Option<String>)> {
        let counts = &row.counts;
        let rounds = row.wall_ms.samples.len();
        let median = |timing: &Timing| three_digits(timing.median);
        let has_many_scenes = self.results.iter().any(|other| other.scene != row.scene);
        let has_cpu_clock = !self.conditions.is_in_a_browser();
        vec![
            ("cubes", Some(with_commas(row.cubes))),
            ("strategy", Some(row.strategy.clone())),
            ("scene", has_many_scenes.then(|| row.scene.clone())),
            ("gain", gain(row)),
            ("CPU ms", has_cpu_clock.then(|| with_interval(&row.cpu_ms))),
            ("wall ms", Some(with_interval(&row.wall_ms))),
            ("GPU ms", row.gpu_ms.as_ref().map(with_interval)),
            ("p95", row.wall_ms.p95.map(three_digits)),
            ("p99", row.wall_ms.p99.map(three_digits)),
            ("in flight", row.in_flight_ms.as_ref().map(median)),
            ("submit", row.submit_ms.as_ref().map(median)),
            ("rounds", (rounds > 0).then(|| rounds.to_string())),
            ("ns each", Some(three_digits(row.ns_per_instance))),
            ("calls", Some(with_commas(counts.draw_calls))),
            ("triangles", Some(with_commas(counts.triangles))),
            ("upload", Some(with_unit(counts.upload_bytes))),
            ("held", Some(with_unit(counts.held_bytes))),
            (
                "rebuild ms",
                (counts.rebuild_ms > 0.0).then(|| three_digits(counts.rebuild_ms)),
            ),
            ("pixels off", Some(with_commas(counts.differing_pixels))),
        ]
    }

    /// The headings, and then the cells of each change, by the deciding clock.
    pub(crate) fn comparison_grid(&self) -> Vec<Vec<String>> {
        let clock = self.clock();
        let [old, new] = ["old", "new"].map(|run| format!("{run} {} ms", clock.name()));
        let headings = ["cubes", "strategy", &old, &new, "as measured", "corrected", "verdict"];
        let mut grid = vec![headings.map(String::from).to_vec()];
        for change in &self.comparison {
            let time_in = |rows| {
                let row = find(rows, &change.scene, &change.strategy, change.cubes);
                row.map_or("-".into(), |row| with_interval(clock.of(row)))
            };
            grid.push(vec![
                with_commas(change.cubes),
                change.strategy.clone(),
                time_in(&self.old_results),
                time_in(&self.results),
                format!("{:+.1}%", change.by(clock).raw_percent),
                change.by(clock).in_figures(),
                change.by(clock).verdict().into(),
            ]);
        }
        grid
    }
}

/// A wrong picture gains nothing.
pub(crate) fn gain(row: &Row) -> Option<String> {
    if row.picture_failed {
        return Some("FAILED".into());
    }
    let gain = row.gain?;
    if row.strategy == row.baseline {
        return Some("baseline".into());
    }
    // One round gives one ratio, which says nothing of its own doubt.
    if row.wall_ms.samples.len() == 1 {
        return Some(format!("{}x ±?", three_digits(gain.median)));
    }
    let margin = margin(gain.median, gain.interval);
    Some(format!("{}x {margin}", three_digits(gain.median)))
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

/// A report that was read from a file can hold any text. A control character in it would steer a terminal, or spoil an SVG.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

pub(crate) fn with_commas(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", with_commas(number / 1000), number % 1000)
    }
}

/// About three significant digits.
pub(crate) fn three_digits(value: f64) -> String {
    let decimals = match value {
        ..1.0 => 3,
        ..10.0 => 2,
        ..100.0 => 1,
        _ => 0,
    };
    format!("{value:.decimals$}")
}

fn with_interval(timing: &Timing) -> String {
    format!(
        "{} {}",
        three_digits(timing.median),
        margin(timing.median, timing.bounds())
    )
}

/// The wider half of an interval, as a percentage of the value in it.
fn margin(value: f64, [low, high]: [f64; 2]) -> String {
    let wider_half = (value - low).max(high - value);
    format!("±{:.0}%", 100.0 * wider_half / value.max(1e-9))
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
            line.split_whitespace().take(6).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(
            line_of_mine(&[("cubes", 8.0), ("mine", 2.0)]),
            "1,400 mine 4.00x ±0% 2.00 ±2%"
        );
        assert_eq!(line_of_mine(&[("mine", 2.0)]), "1,400 mine 2.00 ±2% 2.00 ±2%");
    }

    #[test]
    fn a_gain_from_one_round_claims_no_interval() {
        let mut row = report(&[("cubes", 8.0), ("mine", 2.0)]).results.remove(1);
        row.wall_ms = Timing::of(vec![vec![2.0]]);
        assert_eq!(gain(&row).unwrap(), "4.00x ±?");
    }

    #[test]
    fn a_report_with_no_results_says_so() {
        assert!(report(&[]).to_table().ends_with("Nothing was measured."));
    }
}
