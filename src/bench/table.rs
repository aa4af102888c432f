//! The results as rows of text, for the terminal and for the HTML page.

use super::Report;
use super::results::{Row, Timing};
use crate::client::hud::words::number;

/// The headings, then a line of cells for each result.
pub fn cells(report: &Report) -> Vec<Vec<String>> {
    type Column<'a> = (&'a str, Box<dyn Fn(&Row) -> String + 'a>);
    let speed_up = |row: &Row, timing: fn(&Row) -> Timing| {
        report
            .speed_up(row, timing)
            .map_or("-".into(), |ratio| figure(ratio) + "x")
    };
    let mut columns: Vec<Column> = vec![
        ("cubes", Box::new(|row| number(row.cubes))),
        ("strategy", Box::new(|row| row.strategy.to_string())),
        ("wall ms", Box::new(|row| with_spread(row.wall_ms))),
        ("p95", Box::new(|row| figure(row.wall_ms.frames.p95))),
        ("p99", Box::new(|row| figure(row.wall_ms.frames.p99))),
        ("CPU ms", Box::new(|row| with_spread(row.cpu_ms))),
    ];
    if report.software {
        columns.push(("CPU gain", Box::new(move |row| speed_up(row, |row| row.cpu_ms))));
    } else {
        columns.push(("GPU ms", Box::new(|row| row.gpu_ms.map_or("-".into(), with_spread))));
        columns.push(("wall gain", Box::new(move |row| speed_up(row, |row| row.wall_ms))));
    }
    columns.extend::<[Column; 7]>([
        ("calls", Box::new(|row| number(row.counts.draw_calls))),
        ("triangles", Box::new(|row| number(row.counts.triangles))),
        ("upload", Box::new(|row| bytes(row.counts.upload_bytes))),
        ("held", Box::new(|row| bytes(row.counts.held_bytes))),
        ("rebuild ms", Box::new(|row| figure(row.counts.rebuild_ms))),
        ("pixels off", Box::new(|row| number(row.counts.differing_pixels))),
        ("frames", Box::new(|row| row.counts.frames.to_string())),
    ]);
    let headings = columns.iter().map(|(heading, _)| heading.to_string()).collect();
    let lines = report
        .results
        .iter()
        .map(|row| columns.iter().map(|(_, cell)| cell(row)).collect());
    std::iter::once(headings).chain(lines).collect()
}

/// What the table does not say for itself.
pub fn notes(report: &Report) -> Vec<String> {
    let legend =
        "Times are medians for one frame; ± is half the spread between repeats. Gain is against cubes in this run.";
    let left_out = report
        .left_out
        .iter()
        .map(|what| format!("Left out to save time: {what}. Name it with --strategies to run it."));
    let failures = report.failures.iter().map(|failure| format!("FAILED: {failure}."));
    std::iter::once(legend.into())
        .chain(left_out)
        .chain(failures)
        .chain(report.comparison.iter().map(ToString::to_string))
        .collect()
}

pub fn table(report: &Report) -> String {
    let cells = cells(report);
    let width = |column: usize| cells.iter().map(|line| line[column].chars().count()).max().unwrap_or(0);
    let mut lines = report.heading();
    for (index, line) in cells.iter().enumerate() {
        if index == 0 || (index > 1 && line[0] != cells[index - 1][0]) {
            lines.push(String::new());
        }
        let pad = |(column, cell): (usize, &String)| {
            if column == 1 {
                format!("{cell:<0$}", width(column))
            } else {
                format!("{cell:>0$}", width(column))
            }
        };
        lines.push(line.iter().enumerate().map(pad).collect::<Vec<_>>().join("  "));
    }
    lines.push(String::new());
    lines.extend(notes(report));
    lines.join("\n")
}

/// About three significant digits.
pub fn figure(value: f64) -> String {
    format!(
        "{value:.0$}",
        [1.0, 10.0, 100.0].iter().filter(|&&limit| value < limit).count()
    )
}

fn with_spread(timing: Timing) -> String {
    format!(
        "{} ±{:.0}%",
        figure(timing.frames.median),
        50.0 * timing.spread / timing.frames.median.max(1e-9)
    )
}

fn bytes(bytes: u64) -> String {
    match bytes {
        0..1024 => format!("{bytes} B"),
        1024..1_048_576 => format!("{} KiB", figure(bytes as f64 / 1024.0)),
        _ => format!("{} MiB", figure(bytes as f64 / 1_048_576.0)),
    }
}
