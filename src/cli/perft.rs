//! `twinwell perft`

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use twinwell_game::names::parse_queue;
use twinwell_rules::{Kind, Rules, Well};

use super::{WrongCall, say};
use crate::platform::desktop::files::text;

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
    let (rules, tetrominoes) = (Rules::default(), &Kind::ALL[..7]);
    let is_allowed = |queue: &Vec<Kind>| {
        (1..=LONGEST_QUEUE).contains(&queue.len()) && queue.iter().all(|kind| tetrominoes.contains(kind))
    };
    let Some(queue) = parse_queue(&args.queue).ok().filter(is_allowed) else {
        bail!(WrongCall(format!(
            "the queue is {:?}; use 1 to {LONGEST_QUEUE} letters from IOTSZJL",
            args.queue
        )));
    };
    let well = match &args.board {
        Some(path) => {
            let text = text::read(path, text::MIB)?;
            let rows: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
            Well::from_rows(&rules, &rows).with_context(|| path.display().to_string())?
        }
        None => rules.empty_well(),
    };
    say(rules.perft(&well, &queue))
}
