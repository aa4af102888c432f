//! `twinwell course mark`. Each submission runs in a process of its own, so whatever it does costs only its own marks.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};
use twinwell_game::text::shown;
use twinwell_gl::Gl;

use super::rust_project::{ANSWER, Workshop};
use super::{evidence, time_limit};
use crate::cli::{say, say_json, tell};
use crate::course::marking::assignment::{Assignment, Language};
use crate::course::marking::report::{CSV_HEADINGS, class_index};
use crate::course::marking::{CheckResult, Marks, glsl};
use crate::course::studio::Studio;
use crate::platform::files::{atomic, coursework};
use crate::platform::random_seed;

#[derive(clap::Args)]
pub struct Args {
    /// Folders that `course start` made
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// Decides the scenes, which are the same for all the folders [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print a line of JSON for each folder
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print a row of CSV for each folder
    #[arg(long)]
    csv: bool,
    /// Write OUT/index.html, with the student's pictures, the expected ones and their differences
    #[arg(long, value_name = "OUT")]
    report: Option<PathBuf>,
    /// How long one submission may run. The checks that it has passed by then still count
    #[arg(long, value_name = "SECONDS", default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=3600))]
    time_limit: u64,
}

struct Marker {
    seed: u64,
    time_limit: Duration,
    /// Opened for the first folder that is in Rust.
    workshop: Option<Workshop>,
}

pub fn run(args: Args) -> Result<()> {
    // With no driver, everyone would score 0.
    drop(Gl::headless()?);
    if let Some(report) = &args.report {
        atomic::make_folder(report)?;
        atomic::check_writable(&report.join("index.html"))?;
    }
    let mut marker = Marker {
        seed: args.seed.unwrap_or_else(random_seed),
        time_limit: Duration::from_secs(args.time_limit),
        workshop: None,
    };
    let mut csv = csv::Writer::from_writer(io::stdout());
    if args.csv {
        csv.write_record(CSV_HEADINGS)?;
    }

    let is_a_class = args.folders.len() > 1;
    let mut index_rows = String::new();
    let mut unmarked = Vec::new();
    for (number, folder) in (1..).zip(&args.folders) {
        let marks = marker.mark(folder)?;
        if args.json {
            say_json(&marks)?;
        } else if args.csv {
            csv.write_record(marks.to_cells())?;
            csv.flush()?;
        } else {
            say(marks.to_text())?;
        }
        if let Some(report) = &args.report {
            let page = if is_a_class {
                format!("{number}.html")
            } else {
                "index.html".into()
            };
            atomic::write(&report.join(&page), marks.to_html()?.as_bytes())?;
            index_rows += &marks.to_index_row(&page);
        }
        if marks.assignment.is_none() {
            unmarked.extend(marks.problems);
        }
    }
    if let Some(report) = &args.report {
        let index = report.join("index.html");
        if is_a_class {
            atomic::write(&index, class_index(&index_rows).as_bytes())?;
        }
        tell(format_args!("The report is {}", shown(&index)));
    }
    ensure!(unmarked.is_empty(), "{}", unmarked.join("\n"));
    Ok(())
}

impl Marker {
    /// It fails only for a cause on this computer, which is no fault of the student's.
    fn mark(&mut self, folder: &Path) -> Result<Marks> {
        let mut marks = Marks {
            folder: folder.to_string_lossy().into(),
            assignment: None,
            score: 0,
            out_of: 0,
            seed: self.seed,
            checks: Vec::new(),
            problems: Vec::new(),
        };
        let assignment = match coursework::assignment_in(folder) {
            Ok(assignment) => assignment,
            Err(error) => {
                marks.problems.push(format!("{error:#}"));
                return Ok(marks);
            }
        };

        let scratch = tempfile::tempdir()?;
        let out = scratch.path();
        let program = match assignment.language {
            Language::Glsl => shader_examiner(&assignment, folder, out, &mut marks.problems)?,
            Language::Rust => self.rust_examiner(&assignment, folder, out)?,
        };
        match program {
            Ok(mut program) => marks.problems.extend(self.run_examiner(&mut program, out)?),
            Err(problem) => marks.problems.push(problem),
        }
        for check in &assignment.checks {
            marks
                .checks
                .push(CheckResult::judge(check, evidence::read(out, &check.name)));
        }
        marks.score = marks.checks.iter().map(|check| check.score).sum();
        marks.out_of = assignment.out_of();
        marks.assignment = Some(assignment.name);
        Ok(marks)
    }

    fn rust_examiner(&mut self, assignment: &Assignment, folder: &Path, out: &Path) -> Result<Result<Command, String>> {
        let answer = match coursework::read_source(&folder.join("src").join(ANSWER)) {
            Ok(answer) => answer,
            Err(error) => return Ok(Err(format!("{error:#}"))),
        };
        let workshop = match &mut self.workshop {
            Some(workshop) => workshop,
            empty => empty.insert(Workshop::open(assignment)?),
        };
        let mut program = workshop.build(assignment, answer, &out.join("build.log"))?;
        if let Ok(program) = &mut program {
            program.current_dir(out);
        }
        Ok(program)
    }

    /// Says what went wrong, unless it ran to its end.
    fn run_examiner(&self, program: &mut Command, out: &Path) -> Result<Option<String>> {
        program.arg(out).arg(self.seed.to_string());
        Ok(match time_limit::run(program, self.time_limit)? {
            Some(status) if status.success() => None,
            Some(status) => {
                let said = evidence::read_text(&out.join("run.log")).unwrap_or_default();
                Some(format!("It ended early, with {status}. {said}"))
            }
            None => Some(format!(
                "It was stopped at the limit of {} seconds. Does a loop never end?",
                self.time_limit.as_secs()
            )),
        })
    }
}

/// This program again, or else why the shaders cannot be read.
fn shader_examiner(
    assignment: &Assignment,
    folder: &Path,
    out: &Path,
    problems: &mut Vec<String>,
) -> Result<Result<Command, String>> {
    let found = match coursework::read_shaders(folder) {
        Ok(found) => found,
        Err(error) => return Ok(Err(format!("{error:#}"))),
    };
    problems.extend(found.misnamed);
    if let Some(missing) = assignment
        .starter()
        .keys()
        .find(|name| !found.files.contains_key(*name))
    {
        return Ok(Err(format!("{} is missing", shown(&folder.join(missing)))));
    }
    let mut program = Command::new(std::env::current_exe()?);
    program.args(["course", "examine", "--"]).arg(folder);
    program.stderr(File::create(out.join("run.log"))?);
    Ok(Ok(program))
}

pub fn examine_shaders(folder: &Path, out: &Path, seed: u64) -> Result<()> {
    let assignment = coursework::assignment_in(folder)?;
    let files = coursework::read_shaders(folder)?.files;
    let mut studio = Studio::new(&Gl::headless()?, None)?;
    for check in &assignment.checks {
        let found = glsl::examine(&mut studio, &assignment, check, &files, seed)?;
        evidence::write(out, &check.name, &found)?;
    }
    Ok(())
}
