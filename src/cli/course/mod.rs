//! `twinwell course`: the lessons' scenes, blind faults, and the assignments.

mod evidence;
mod mark;
mod open;
mod rust_project;
mod time_limit;

use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;
use twinwell_game::text::shown;

use super::{say, say_json, wrong_call};
use crate::course::catalogue;
use crate::course::marking::assignment::{Assignment, Language};
use crate::course::shaders::Files;
use crate::platform::files::coursework;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the lessons' scenes and the assignments
    List {
        #[arg(long)]
        json: bool,
    },
    /// Open a lesson's scene or an assignment's folder in the studio, or draw it to a picture
    Open(open::Args),
    /// Open a scene with a fault that the seed picks and does not name
    Diagnose(open::DiagnoseArgs),
    /// Write an assignment's brief and starter files
    Start(FolderArgs),
    /// Write an assignment, solved
    Solution(FolderArgs),
    /// Mark assignments. Marking Rust builds and runs the student's code, with your rights
    Mark(mark::Args),
    /// The part of `mark` that runs a student's shaders, in a process that can be stopped
    #[command(hide = true)]
    Examine { folder: PathBuf, out: PathBuf, seed: u64 },
}

#[derive(clap::Args)]
struct FolderArgs {
    /// `twinwell course list` has the names
    name: String,
    /// No file in it is replaced
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    match args.command {
        Command::List { json } => list(json),
        Command::Open(args) => open::run(args),
        Command::Diagnose(args) => open::diagnose(args),
        Command::Start(args) => hand_out(&args, Assignment::starter),
        Command::Solution(args) => hand_out(&args, Assignment::solution),
        Command::Mark(args) => mark::run(args),
        Command::Examine { folder, out, seed } => mark::examine_shaders(&folder, &out, seed),
    }
}

fn list(as_json: bool) -> Result<()> {
    let steps = catalogue::steps()?;
    let assignments = Assignment::all()?;
    if as_json {
        let describe =
            |it: &Assignment| json!({"name": it.name, "title": it.title, "language": it.language, "lesson": it.lesson});
        let assignments: Vec<_> = assignments.iter().map(describe).collect();
        let scenes: Vec<_> = steps.iter().map(|step| json!({"name": step.name})).collect();
        return say_json(&json!({"assignments": assignments, "scenes": scenes}));
    }
    say("Scenes, for `twinwell course open NAME`:")?;
    for lesson in steps.chunk_by(|a, b| a.lesson() == b.lesson()) {
        let names: Vec<&str> = lesson.iter().map(|step| step.name.as_str()).collect();
        say(format_args!("  {}", names.join(" ")))?;
    }
    say("\nAssignments, for `twinwell course start NAME DIR`:")?;
    for Assignment {
        name,
        title,
        language,
        lesson,
        ..
    } in assignments
    {
        let language = if language == Language::Rust { "Rust" } else { "GLSL" };
        say(format_args!(
            "  {name:<12} {language}  after lesson {lesson:<2}  {title}"
        ))?;
    }
    Ok(())
}

fn hand_out(args: &FolderArgs, own_files: fn(&Assignment) -> Files) -> Result<()> {
    let assignment = Assignment::named(&args.name).map_err(wrong_call)?;
    let mut files = match assignment.language {
        Language::Glsl => own_files(&assignment),
        Language::Rust => rust_project::files(&assignment, own_files(&assignment))?,
    };
    files.insert("README.md".into(), assignment.brief()?);
    files.insert(
        coursework::LABEL.into(),
        format!("assignment = \"{}\"\n", assignment.name),
    );
    coursework::write_new(&args.folder, &files)?;
    say(format_args!(
        "Wrote {}. Its brief is {}.",
        assignment.name,
        shown(&args.folder.join("README.md"))
    ))
}
