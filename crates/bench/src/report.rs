//! What a benchmark found. These are also the fields of its JSON, which scripts and comparisons rely on.

use serde::{Deserialize, Serialize};
use twinwell_gl::Driver;

use crate::candidate::check_name;
use crate::statistics::ratio;
use crate::{Budget, Change, Clock, Conditions, Error, Estimate, Plan, Row, RuledOut, Timing};

pub(crate) const VERSION: u32 = 2;
/// The limits of a report that is read.
const MOST_ROWS: usize = 2000;
const LONGEST_MS: f64 = 1e12;

/// What a benchmark found. Write it with serde as JSON, as [a table](Self::to_table), or as [files](Self::to_files).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The version of the JSON's layout.
    pub version: u32,
    /// The driver's `GL_RENDERER`.
    pub renderer: String,
    /// Whether the driver draws on the CPU.
    pub software: bool,
    /// How the run was made.
    #[serde(flatten)]
    pub conditions: Conditions,
    /// A row for each candidate in each scene, in the order in which they were given.
    pub results: Vec<Row>,
    /// The candidates that could not draw a scene.
    #[serde(default)]
    pub ruled_out: Vec<RuledOut>,
    /// What was passed over to save time, in words.
    #[serde(default)]
    pub left_out: Vec<String>,
    /// The pictures that failed their check, in words, by strategy and then by view. The time of such a strategy
    /// means nothing.
    #[serde(default)]
    pub failures: Vec<String>,
    /// What [`Benchmark::find_budgets`](crate::Benchmark::find_budgets) found.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub budgets: Vec<Budget>,
    /// What [`Report::compare_with`] found.
    #[serde(default, skip_serializing_if = "Vec::is_empty", skip_deserializing)]
    pub comparison: Vec<Change>,
    /// Each condition in which the run that it was compared with differs, and each row that only that run has.
    #[serde(default, skip_serializing_if = "Vec::is_empty", skip_deserializing)]
    pub differences: Vec<String>,
    /// The rows of that run, for the charts.
    #[serde(skip)]
    pub(crate) old_results: Vec<Row>,
}

impl Report {
    pub(crate) fn empty(driver: &Driver, plan: &Plan) -> Self {
        Self {
            version: VERSION,
            renderer: driver.renderer.clone(),
            software: driver.software,
            conditions: Conditions::new(&driver.version, plan),
            results: Vec::new(),
            ruled_out: Vec::new(),
            left_out: Vec::new(),
            failures: Vec::new(),
            budgets: Vec::new(),
            comparison: Vec::new(),
            differences: Vec::new(),
            old_results: Vec::new(),
        }
    }

    /// Reads the JSON of an earlier run, by this version or an older one. It can have up to 2,000 rows.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        /// What every report has, whatever the rest of its layout.
        #[derive(Deserialize)]
        struct Header {
            version: u32,
            #[serde(rename = "renderer")]
            _renderer: String,
        }

        let not_a_report = |error: serde_json::Error| Error::NotAReport(error.to_string());
        let header: Header = serde_json::from_str(json).map_err(not_a_report)?;
        if !(1..=VERSION).contains(&header.version) {
            return Err(Error::ReportVersion(header.version));
        }
        let mut report: Self = serde_json::from_str(json).map_err(not_a_report)?;
        report.check().map_err(Error::NotAReport)?;
        if report.version == 1 {
            report.fill_in_version_1();
        }
        Ok(report)
    }

    /// The clock that decides gains and verdicts. A software driver's work is all CPU time, which a busy machine
    /// disturbs far less than the time on the wall. On a GPU, only the wall sees the whole frame. A browser has no other.
    pub fn clock(&self) -> Clock {
        if self.software && !self.conditions.is_in_a_browser() {
            Clock::Cpu
        } else {
            Clock::Wall
        }
    }

    /// The name and the text of each file of a full report: `index.html`, `results.csv`, `results.md`, and the charts
    /// as SVG.
    pub fn to_files(&self) -> Result<Vec<(String, String)>, Error> {
        let charts = self.charts()?;
        let mut files = vec![
            ("index.html".into(), self.to_html()?),
            ("results.csv".into(), self.to_csv()?),
            ("results.md".into(), self.to_markdown(&charts)),
        ];
        files.extend(charts.into_iter().map(|chart| (chart.file_name, chart.svg)));
        Ok(files)
    }

    /// Adds rows that were timed in turns, and works out what follows from their times.
    pub(crate) fn add(&mut self, rows: Vec<Row>) {
        let clock = self.clock();
        for row in &rows {
            let ours = clock.of(row);
            let mut gain = None;
            if let Some(baseline) = find(&rows, &row.scene, &row.baseline, row.cubes)
                && !row.picture_failed
            {
                gain = Some(times_as_long(clock.of(baseline), ours));
            }
            self.results.push(Row {
                ns_per_instance: ours.median * 1e6 / row.cubes.max(1) as f64,
                gain,
                ..row.clone()
            });
        }
    }

    fn check(&self) -> Result<(), String> {
        if self.results.len().max(self.budgets.len()) > MOST_ROWS {
            return Err(format!("it has more than the limit of {MOST_ROWS} results"));
        }
        for row in &self.results {
            check_name("scene", &row.scene)?;
            check_name("strategy", &row.strategy)?;
            check_name("baseline", &row.baseline)?;
            let optional = [&row.gpu_ms, &row.submit_ms, &row.in_flight_ms].into_iter().flatten();
            let mut timings = optional.chain([&row.wall_ms, &row.cpu_ms]);
            let mut readings = row.yardstick.wall.iter().chain(&row.yardstick.cpu);
            if !timings.all(is_possible) || !readings.all(is_a_time) {
                return Err(format!(
                    "{} at {} cubes has a time that is not from 0 to {LONGEST_MS:e} ms, an empty round, or more than \
                     {} rounds",
                    row.strategy,
                    row.cubes,
                    Plan::MOST_REPEATS
                ));
            }
        }
        for budget in &self.budgets {
            check_name("strategy", &budget.strategy)?;
        }
        Ok(())
    }

    /// Adds what version 1 took for granted, or left to its reader.
    fn fill_in_version_1(&mut self) {
        let conditions = &mut self.conditions;
        if conditions.fill_percent.is_some() {
            conditions.pattern = Some("layers".into());
        }
        if conditions.churn_percent.is_some() {
            conditions.churn_cubes = Some(4);
        }
        let mut rows = std::mem::take(&mut self.results);
        for row in &mut rows {
            let start = format!("{} at {} cubes", row.strategy, row.cubes);
            row.picture_failed |= self.failures.iter().any(|failure| failure.starts_with(&start));
        }
        self.add(rows);
    }

    /// The names that `name_of` gives the rows, each once, in the order of their first rows.
    pub(crate) fn distinct(&self, name_of: impl Fn(&Row) -> &str) -> Vec<&str> {
        let mut names = Vec::new();
        for row in &self.results {
            let name = name_of(row);
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }
}

pub(crate) fn find<'a>(rows: &'a [Row], scene: &str, strategy: &str, cubes: u64) -> Option<&'a Row> {
    rows.iter()
        .find(|row| row.scene == scene && row.strategy == strategy && row.cubes == cubes)
}

/// How many times as long one took as another: from their rounds, or where those were not kept, from their bounds.
pub(crate) fn times_as_long(over: &Timing, under: &Timing) -> Estimate {
    if !over.samples.is_empty() && !under.samples.is_empty() {
        return Estimate::of_ratio(&over.rounds(), &under.rounds());
    }
    let [over_low, over_high] = over.bounds();
    let [under_low, under_high] = under.bounds();
    Estimate {
        median: ratio(over.median, under.median),
        interval: [ratio(over_low, under_high), ratio(over_high, under_low)],
    }
}

fn is_a_time(ms: &f64) -> bool {
    (0.0..=LONGEST_MS).contains(ms)
}

fn is_possible(timing: &Timing) -> bool {
    let is_a_round = |frames: &Vec<f64>| !frames.is_empty() && frames.iter().all(is_a_time);
    [timing.median, timing.spread].iter().all(is_a_time)
        && timing.interval.iter().flatten().all(is_a_time)
        && timing.samples.len() <= Plan::MOST_REPEATS as usize
        && timing.samples.iter().all(is_a_round)
}

#[cfg(test)]
pub(crate) mod tests {
    use serde_json::json;

    use super::*;

    /// A report with a row for each strategy, whose frames took so many milliseconds by every clock, give or take 2%,
    /// in each of 12 rounds. The yardstick took 1 ms.
    pub fn report(rows: &[(&str, f64)]) -> Report {
        let json = json!({ "version": 2, "renderer": "llvmpipe", "software": true, "results": [] });
        let mut report = Report::from_json(&json.to_string()).unwrap();
        report.add(rows.iter().map(|&(strategy, ms)| row(strategy, 1400, ms)).collect());
        report
    }

    pub fn row(strategy: &str, cubes: u64, ms: f64) -> Row {
        let rounds = [0.98, 1.0, 1.02].repeat(4);
        let timing = Timing::of(rounds.iter().map(|share| vec![share * ms]).collect());
        let readings = [1.0; 12];
        let json = json!({
            "scene": "arena", "strategy": strategy, "cubes": cubes, "wall_ms": timing, "cpu_ms": timing,
            "yardstick": { "wall": readings, "cpu": readings },
        });
        serde_json::from_value(json).unwrap()
    }

    #[test]
    fn a_later_layout_is_refused_for_its_version() {
        let error = Report::from_json(r#"{"version": 3, "renderer": "", "results": {}}"#).unwrap_err();
        assert_eq!(
            error.to_string(),
            "it has version 3, but this Twinwell reads 1 to 2; update Twinwell"
        );
        assert!(matches!(
            Report::from_json(r#"{"version": 3}"#),
            Err(Error::NotAReport(_))
        ));
    }

    #[test]
    fn impossible_times_and_names_are_refused() {
        for (pointer, value, cause) in [
            ("/results/0/cpu_ms/median", json!(-1), "not from 0 to"),
            ("/results/0/cpu_ms/samples/3", json!([]), "an empty round"),
            ("/results/0/yardstick/cpu/0", json!(1e300), "not from 0 to"),
            ("/results/0/strategy", json!("two\nlines"), "printable characters"),
        ] {
            let mut json = serde_json::to_value(report(&[("cubes", 2.0)])).unwrap();
            *json.pointer_mut(pointer).unwrap() = value;
            let error = Report::from_json(&json.to_string()).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }

    #[test]
    fn a_browsers_report_shows_no_cpu_time() {
        let mut report = report(&[("cubes", 7.0), ("mine", 1.75)]);
        let shows_cpu_time = |report: &Report| {
            let page = report.to_html().unwrap();
            [page.contains("CPU time"), page.contains("CPU ms")]
        };
        assert_eq!(shows_cpu_time(&report), [true, true]);
        report.conditions.gl_version = "WebGL 2.0".into();
        assert_eq!(shows_cpu_time(&report), [false, false]);
    }

    #[test]
    fn a_row_gets_its_gain_and_its_time_for_each_instance() {
        let report = report(&[("cubes", 7.0), ("mine", 1.75)]);
        assert_eq!(report.results[1].gain.unwrap().interval, [4.0, 4.0]);
        assert_eq!(report.results[1].ns_per_instance, 1250.0);
    }
}
