//! `twinwell perft`: counts the ways to place a queue of pieces, to check the rules against other programs.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use twinwell_game::names::parse_queue;
use twinwell_game::text::shown;
use twinwell_rules::{Kind, Rules, Well};

use super::{WrongCall, say};
use crate::platform::files::text;

/// Each piece multiplies the time by about thirty, so even this many is far beyond anyone's patience.
const LONGEST_QUEUE: usize = 16;

#[derive(clap::Args)]
pub struct Args {
    /// Piece letters, such as IOL
    queue: String,
    /// The starting board: rows of ten, top first, with `.` empty and `#` filled
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let rules = Rules::default();
    let queue = tetrominoes(&args.queue)?;
    let well = match &args.board {
        Some(path) => load_board(path, &rules)?,
        None => rules.empty_well(),
    };
    say(rules.perft(&well, &queue))
}

fn tetrominoes(letters: &str) -> Result<Vec<Kind>> {
    const ALLOWED: &str = "IOTSZJL";
    let queue = parse_queue(letters).unwrap_or_default();
    let all_are_allowed = queue.iter().all(|kind| ALLOWED.contains(kind.letter()));
    if !all_are_allowed || !(1..=LONGEST_QUEUE).contains(&queue.len()) {
        bail!(WrongCall(format!(
            "the queue is {letters:?}; use 1 to {LONGEST_QUEUE} letters from {ALLOWED}"
        )));
    }
    Ok(queue)
}

fn load_board(path: &Path, rules: &Rules) -> Result<Well> {
    let text = text::read(path, text::MIB)?;
    let rows: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    Well::from_rows(rules, &rows).with_context(|| shown(path))
}
