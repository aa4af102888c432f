//! The results as CSV, for a spreadsheet or a plotting script.

use crate::table::printable;
use crate::{Error, Report, Row};

impl Report {
    /// A line of headings, and a line for each result. A figure that is not known is an empty cell.
    pub fn to_csv(&self) -> Result<String, Error> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for (index, row) in self.results.iter().enumerate() {
            let (headings, cells): (Vec<String>, Vec<String>) = self.csv_cells(row).into_iter().unzip();
            if index == 0 {
                writer.write_record(headings).map_err(Error::other)?;
            }
            writer.write_record(cells).map_err(Error::other)?;
        }
        let bytes = writer.into_inner().map_err(|error| Error::other(error.into_error()))?;
        String::from_utf8(bytes).map_err(Error::other)
    }

    fn csv_cells(&self, row: &Row) -> Vec<(String, String)> {
        let mut cells = vec![
            ("scene".into(), text(&row.scene)),
            ("strategy".into(), text(&row.strategy)),
            ("cubes".into(), row.cubes.to_string()),
            ("baseline".into(), text(&row.baseline)),
        ];
        let mut estimates = vec![("gain", row.gain.map(|gain| (gain.median, gain.interval)))];
        for (name, timing) in [
            ("wall_ms", Some(&row.wall_ms)),
            ("cpu_ms", Some(&row.cpu_ms)),
            ("gpu_ms", row.gpu_ms.as_ref()),
            ("submit_ms", row.submit_ms.as_ref()),
            ("in_flight_ms", row.in_flight_ms.as_ref()),
        ] {
            estimates.push((name, timing.map(|timing| (timing.median, timing.bounds()))));
        }
        let shift = self.change_in(row).map(|change| change.by(self.clock()));
        estimates.push(("change_percent", shift.map(|shift| (shift.percent, shift.interval))));
        for (name, estimate) in estimates {
            cells.push((name.into(), number(estimate.map(|(value, _)| value))));
            cells.push((format!("{name}_low"), number(estimate.map(|(_, [low, _])| low))));
            cells.push((format!("{name}_high"), number(estimate.map(|(_, [_, high])| high))));
        }

        let counts = &row.counts;
        let mut budgets = self.budgets.iter();
        let budget = budgets.find(|budget| budget.strategy == row.strategy && budget.cubes == row.cubes);
        for (name, cell) in [
            ("wall_ms_p95", number(row.wall_ms.p95)),
            ("wall_ms_p99", number(row.wall_ms.p99)),
            ("ns_per_instance", number(Some(row.ns_per_instance))),
            ("budget_ms", number(budget.map(|budget| budget.budget_ms))),
            ("frames", counts.frames.to_string()),
            ("draw_calls", counts.draw_calls.to_string()),
            ("triangles", counts.triangles.to_string()),
            ("upload_bytes", counts.upload_bytes.to_string()),
            ("held_bytes", counts.held_bytes.to_string()),
            ("rebuild_ms", number(Some(counts.rebuild_ms))),
            ("differing_pixels", counts.differing_pixels.to_string()),
            ("differing_depths", counts.differing_depths.to_string()),
            ("picture_failed", row.picture_failed.to_string()),
            ("renderer", text(&self.renderer)),
            ("conditions", text(&self.scene_in_words())),
        ] {
            cells.push((name.into(), cell));
        }
        cells
    }
}

fn number(value: Option<f64>) -> String {
    value.map_or(String::new(), |value| format!("{value:.4}"))
}

/// A spreadsheet takes a cell that starts with one of these signs for a formula, unless an apostrophe comes first.
fn text(text: &str) -> String {
    let line = printable(text);
    if line.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{line}")
    } else {
        line
    }
}

#[cfg(test)]
mod tests {
    use crate::report::tests::report;

    #[test]
    fn each_result_is_a_line_and_a_name_stays_text() {
        let csv = report(&[("cubes", 8.0), ("=1+1,\"b\"", 2.0)]).to_csv().unwrap();
        let lines: Vec<&str> = csv.lines().collect();
        assert_eq!(lines.len(), 3);
        assert!(lines[0].starts_with("scene,strategy,cubes,baseline,gain,gain_low,gain_high,wall_ms,wall_ms_low,"));
        assert!(lines[2].starts_with("arena,\"'=1+1,\"\"b\"\"\",1400,cubes,4.0000,4.0000,4.0000,2.0000,1.9600,"));
    }
}
