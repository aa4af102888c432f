//! A Rust assignment as a Cargo project: the one that a student is given, and the one that their answer is marked in.

use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use twinwell_game::text::{quoted, shown};

use super::{evidence, time_limit};
use crate::cli::tell;
use crate::course::marking::assignment::Assignment;
use crate::course::shaders::Files;
use crate::platform::files::{Folders, atomic, coursework, text};

pub const ANSWER: &str = "answer.rs";
/// The libraries are built already, so an honest answer takes a few seconds.
const BUILD_LIMIT: Duration = Duration::from_secs(180);

/// The whole project round these files of the student's own.
pub fn files(assignment: &Assignment, own: Files) -> Result<Files> {
    let source = source_folder()?;
    let mut files = Files::new();
    for (name, text) in assignment.harness()?.into_iter().chain(own) {
        files.insert(format!("src/{name}"), text);
    }
    let mut manifest = include_str!("../../../course/assignments/manifest.toml").to_string();
    for library in ["gl", "render", "bench"] {
        let path = source.join("crates").join(library);
        manifest = manifest.replace(&format!("\"crates/{library}\""), &quoted(&path.to_string_lossy()));
    }
    files.insert("Cargo.toml".into(), manifest);
    // Cargo keeps the versions that Twinwell is tested with, and drops the rest.
    files.insert("Cargo.lock".into(), text::read(&source.join("Cargo.lock"), text::MIB)?);
    Ok(files)
}

fn source_folder() -> Result<PathBuf> {
    let folder = env::var_os("TWINWELL_SOURCE").map_or(env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
    ensure!(
        folder.join("crates/render/Cargo.toml").is_file(),
        "a Rust assignment needs Twinwell's source, which is not in {}; set TWINWELL_SOURCE to a copy of it",
        shown(&folder)
    );
    Ok(std::path::absolute(folder)?)
}

/// A project of the marker's own. Only the student's answer is put into it, so their manifest and checks count for nothing.
pub struct Workshop {
    folder: PathBuf,
    /// Two markers take turns.
    _lock: File,
}

impl Workshop {
    /// It builds the libraries, so that a failure after this is the student's own.
    pub fn open(assignment: &Assignment) -> Result<Self> {
        let folder = std::path::absolute(Folders::locate().data.join("marking"))?;
        atomic::make_folder(&folder)?;
        let lock = File::create(folder.join("lock")).with_context(|| format!("cannot write in {}", shown(&folder)))?;
        lock.lock()?;
        if !folder.join("target").exists() {
            tell(format_args!(
                "Building the renderer's crates in {}, which takes a few minutes once",
                shown(&folder)
            ));
        }
        let workshop = Self { folder, _lock: lock };
        coursework::write(&workshop.folder, &files(assignment, assignment.starter())?)?;
        let output = workshop.cargo().output();
        let output = output.context("cannot run cargo, which marking Rust needs")?;
        ensure!(
            output.status.success(),
            "cannot build the checks: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(workshop)
    }

    /// The program, or else why the answer does not build.
    pub fn build(&self, assignment: &Assignment, answer: String, log: &Path) -> Result<Result<Command, String>> {
        let mut sources = assignment.harness()?;
        sources.insert(ANSWER.into(), answer);
        coursework::write(&self.folder.join("src"), &sources)?;
        Ok(
            match time_limit::run(self.cargo().stderr(File::create(log)?), BUILD_LIMIT)? {
                Some(status) if status.success() => {
                    let mut program = Command::new(self.folder.join("target/debug/assignment"));
                    program.stderr(Stdio::null());
                    Ok(program)
                }
                Some(_) => Err(evidence::read_text(log).unwrap_or_else(|| "It does not compile.".into())),
                None => Err(format!("It had not compiled after {} seconds.", BUILD_LIMIT.as_secs())),
            },
        )
    }

    fn cargo(&self) -> Command {
        let mut cargo = Command::new("cargo");
        cargo.args([
            "build",
            "--quiet",
            "--message-format",
            "short",
            "--color",
            "never",
            "--target-dir",
            "target",
        ]);
        cargo.current_dir(&self.folder);
        cargo
    }
}
