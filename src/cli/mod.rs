//! The command line: one file a command.
//!
//! Results go to standard output; progress, warnings and errors to standard error. Exit 0 is success, 1 a failure,
//! 2 a wrong call and 130 an interruption.

mod args;
mod batch;
mod bench;
mod choices;
mod compare;
mod completions;
mod config;
mod course;
mod doctor;
mod fumen;
mod host;
mod join;
mod online;
mod perft;
mod play;
mod practice;
mod render;
mod replay;
mod review;
mod rules;
mod sim;

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use twinwell_game::Setup;
use twinwell_game::text::{printable, printable_json, steers};

use crate::platform::desktop::{self, Start};

/// A two-player falling-block game in 3D. With no command, it starts the game.
#[derive(Parser)]
#[command(name = "twinwell", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten, next_help_heading = "With no command")]
    draw: args::DrawArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Play a match in a window
    Play(play::Args),
    /// Practise in a window, with undo: from an empty well, a saved position or a fumen
    Practice(practice::Args),
    /// Wait for a friend to join over the network, and print the line to send them
    Host(host::Args),
    /// Join a friend who is hosting
    Join(join::Args),
    /// Play bots against each other with no window, as fast as possible
    Sim(sim::Args),
    /// Watch a replay, or print its state
    Replay(replay::Args),
    /// Judge each placement of a replay, and list the worst
    Review(review::Args),
    /// Turn a fumen into a replay file, or a replay's position into a fumen
    Fumen(fumen::Args),
    /// Draw a replay, or a bot match, to a picture; no display is needed
    Render(render::Args),
    /// Time the ways of drawing many cubes, and check that they draw the same picture
    Bench(bench::Args),
    /// Compare two results of `bench --json`; no OpenGL is needed
    Compare(compare::Args),
    /// Open the graphics course's scenes, and start and mark its assignments
    Course(course::Args),
    /// Count the placements of a queue of pieces
    Perft(perft::Args),
    /// List the presets, or print a ruleset as TOML
    Rules(rules::Args),
    /// Print the settings in force as TOML
    Config,
    /// Check OpenGL, the display, sound, pads and folders, and say how to mend what is missing
    Doctor,
    /// Print a shell's completions
    Completions(completions::Args),
}

/// A call that cannot be right, although each flag is right by itself.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct WrongCall(String);

fn wrong_call(why: impl std::fmt::Display) -> anyhow::Error {
    WrongCall(why.to_string()).into()
}

/// The command has stopped early, as it was asked to.
#[derive(Debug, thiserror::Error)]
#[error("stopped by a signal")]
struct Interrupted;

/// A signal's handler sets this before it stops the outside bots, whose end would otherwise pass for their forfeit.
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

const WRONG_CALL_EXIT: u8 = 2;
/// What a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED_EXIT: u8 = 130;

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    start_logging();
    let Cli { command, draw } = parse_arguments();
    let outcome = match command {
        None => open_the_title(&draw),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Practice(args)) => practice::run(args),
        Some(Command::Review(args)) => review::run(args),
        Some(Command::Fumen(args)) => fumen::run(args),
        Some(Command::Host(args)) => host::run(args),
        Some(Command::Join(args)) => join::run(args),
        Some(Command::Completions(args)) => completions::run(args),
        Some(Command::Sim(args)) => sim::run(args),
        Some(Command::Replay(args)) => replay::run(args),
        Some(Command::Render(args)) => render::run(args),
        Some(Command::Bench(args)) => bench::run(args),
        Some(Command::Compare(args)) => compare::run(args),
        Some(Command::Course(args)) => course::run(args),
        Some(Command::Perft(args)) => perft::run(args),
        Some(Command::Rules(args)) => rules::run(args),
        Some(Command::Config) => config::run(),
        Some(Command::Doctor) => doctor::run(),
    };
    twinwell_bot::stop_programs();
    match outcome {
        Ok(()) if IS_INTERRUPTED.load(Ordering::Relaxed) => INTERRUPTED_EXIT.into(),
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => report(&error),
    }
}

fn open_the_title(draw: &args::DrawArgs) -> Result<()> {
    desktop::run(Start::Title, None, draw.options()?)
}

/// Exits with clap's own message if the call is wrong. That message quotes arguments as they are.
fn parse_arguments() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let steers_the_terminal = std::env::args_os().any(|argument| argument.to_string_lossy().contains(steers));
        if error.use_stderr() && steers_the_terminal {
            tell(error.to_string().trim_end());
            std::process::exit(WRONG_CALL_EXIT.into());
        }
        error.exit()
    })
}

/// Says what went wrong, if that is news to the caller, and returns the exit code for it.
fn report(error: &anyhow::Error) -> ExitCode {
    if error.is::<Interrupted>() {
        return ExitCode::from(INTERRUPTED_EXIT);
    }
    // Whoever was reading has all that they want, as `head` does.
    if let Some(error) = error.downcast_ref::<io::Error>()
        && error.kind() == io::ErrorKind::BrokenPipe
    {
        return ExitCode::SUCCESS;
    }
    if matches!(error.downcast_ref(), Some(twinwell_gl::Error::NoWindow(_))) {
        let hint = "`twinwell render` and `twinwell sim` need none";
        tell(format_args!("error: {error:#}. {hint}"));
    } else {
        tell(format_args!("error: {error:#}"));
    }
    if error.is::<WrongCall>() {
        ExitCode::from(WRONG_CALL_EXIT)
    } else {
        ExitCode::FAILURE
    }
}

/// `TWINWELL_LOG` takes a level, such as `info` or `debug`.
fn start_logging() {
    let wanted = std::env::var("TWINWELL_LOG").unwrap_or_default();
    let mut logger = env_logger::Builder::new();
    logger.filter_module("twinwell", wanted.parse().unwrap_or(log::LevelFilter::Warn));
    logger.format(|out, record| {
        let label = match record.level() {
            log::Level::Warn => "warning".into(),
            level => level.as_str().to_lowercase(),
        };
        writeln!(out, "{label}: {}", printable(&record.args().to_string()))
    });
    // A program that calls `run` may have a logger of its own already.
    let _ = logger.try_init();
}

/// Prints a result. Unlike `println!`, it does not panic when the output is closed.
fn say(line: impl std::fmt::Display) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", printable(&line.to_string()))?)
}

fn say_json(value: &impl serde::Serialize) -> Result<()> {
    say(printable_json(&serde_json::to_string(value)?))
}

/// Prints to standard error.
fn tell(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&line.to_string()));
}

/// A progress bar on standard error, which shows only on a terminal.
fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:32} {percent:>3}% {elapsed} {wide_msg}");
    ProgressBar::new(length)
        .with_finish(ProgressFinish::AndClear)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// An outside bot has a process group of its own, which Ctrl-C does not reach.
fn stop_bots_on_a_signal(setup: &Setup) -> Result<()> {
    if setup.has_outside_bot() {
        ctrlc::set_handler(|| {
            IS_INTERRUPTED.store(true, Ordering::Relaxed);
            twinwell_bot::stop_programs();
            std::process::exit(INTERRUPTED_EXIT.into());
        })?;
    }
    Ok(())
}
