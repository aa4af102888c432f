//! What `bench` and `compare` share: reading results, showing them, and the verdict.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use twinwell_bench::Report;
use twinwell_game::text::shown;

use crate::cli::{say, say_json, tell};
use crate::platform::files::{atomic, text};

const LARGEST_RESULTS: u64 = 64 * text::MIB;
const MOST_FAILURES_NAMED: usize = 4;

#[derive(clap::Args)]
pub struct OutputArgs {
    /// Print the results as JSON rather than as a table
    #[arg(long)]
    pub json: bool,
    /// Print the results as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Write index.html, the charts as SVG, results.csv and results.md in this folder
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// Exit 1 if a result is slower than in the old run by more than this, beyond doubt
    #[arg(long, value_name = "PERCENT", value_parser = limit_percent)]
    pub fail_above: Option<f64>,
}

impl OutputArgs {
    /// Makes the report's folder, and fails if it cannot be written to.
    pub fn prepare(&self) -> Result<()> {
        if let Some(folder) = &self.report {
            atomic::make_folder(folder)?;
            atomic::check_writable(&folder.join("index.html"))?;
        }
        Ok(())
    }

    /// Compares the report with any old one, prints it, writes its files, and fails if its results call for that.
    pub fn deliver(&self, mut report: Report, old: Option<Report>) -> Result<()> {
        if let Some(old) = &old {
            report.compare_with(old);
        }
        let printed = self.print(&report);
        // The files are written even if nobody reads the output.
        if let Some(folder) = &self.report {
            for (name, text) in report.to_files()? {
                atomic::write(&folder.join(name), text.as_bytes())?;
            }
            tell(format_args!("wrote {}", shown(&folder.join("index.html"))));
        }
        self.judge(&report, old.is_some())?;
        printed
    }

    fn print(&self, report: &Report) -> Result<()> {
        if !report.differences.is_empty() {
            log::warn!(
                "the old run was made under other conditions: {}",
                report.differences.join("; ")
            );
        }
        if self.json {
            return say_json(report);
        }
        if self.csv {
            for ruled_out in &report.ruled_out {
                log::warn!("{} is ruled out: {}", ruled_out.strategy, ruled_out.reason);
            }
            for what in &report.left_out {
                log::warn!("left out to save time: {what}");
            }
            return say(report.to_csv()?.trim_end());
        }
        say(report.to_table())?;
        if !report.left_out.is_empty() {
            say("Name a strategy with --strategies to run it at every size.")?;
        }
        Ok(())
    }

    fn judge(&self, report: &Report, was_compared: bool) -> Result<()> {
        if !report.failures.is_empty() {
            let (named, rest) = report.failures.split_at(report.failures.len().min(MOST_FAILURES_NAMED));
            let more = match rest.len() {
                0 => String::new(),
                count => format!("; and {count} more"),
            };
            bail!("a picture failed its check: {}{more}", named.join("; "));
        }
        if report.results.is_empty() && report.budgets.is_empty() && !report.ruled_out.is_empty() {
            let reasons = report
                .ruled_out
                .iter()
                .map(|each| format!("{}: {}", each.strategy, each.reason));
            bail!(
                "every strategy was ruled out; {}",
                reasons.collect::<Vec<_>>().join("; ")
            );
        }
        if was_compared && report.comparison.is_empty() {
            bail!("the old run has no row with the same scene, strategy and cubes; repeat its flags to compare");
        }
        if let Some(percent) = self.fail_above {
            let slower: Vec<String> = report.slower_than(percent).iter().map(ToString::to_string).collect();
            if !slower.is_empty() {
                bail!("slower by more than {percent}%:\n{}", slower.join("\n"));
            }
        }
        Ok(())
    }
}

pub fn load(path: &Path) -> Result<Report> {
    let json = text::read(path, LARGEST_RESULTS)?;
    match Report::from_json(&json) {
        Ok(report) => Ok(report),
        Err(twinwell_bench::Error::NotAReport(cause)) => {
            bail!("{} is not the output of `twinwell bench --json`: {cause}", shown(path))
        }
        Err(error) => bail!("{}: {error}", shown(path)),
    }
}

fn limit_percent(text: &str) -> Result<f64> {
    match text.trim().trim_end_matches('%').parse() {
        Ok(percent) if (0.0..=1e6).contains(&percent) => Ok(percent),
        _ => bail!("use a percentage from 0 to 1000000"),
    }
}
