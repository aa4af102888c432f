//! `twinwell replay`: shows a replay in a window, or prints its state at one moment.

use std::path::PathBuf;

use anyhow::Result;
use twinwell_game::State;
use twinwell_game::replay::skip_to;

use super::args::DrawArgs;
use super::say_json;
use crate::platform::desktop::{self, Start};
use crate::platform::files::load_replay_with_warnings;

#[derive(clap::Args)]
pub struct Args {
    /// A replay file
    file: PathBuf,
    /// The moment to start at or to print [default: the start; with --json, the end]
    #[arg(long, value_name = "MS")]
    at: Option<u32>,
    /// Print the state as JSON, and open no window
    #[arg(long, conflicts_with = "DrawArgs")]
    json: bool,
    #[command(flatten)]
    draw: DrawArgs,
}

pub fn run(args: Args) -> Result<()> {
    let (replay, warnings) = load_replay_with_warnings(&args.file)?;
    for warning in warnings {
        log::warn!("{warning}");
    }
    if args.json {
        let mut round = replay.begin()?;
        let at_ms = args.at.unwrap_or(replay.end_ms).min(replay.end_ms);
        skip_to(&mut round, at_ms);
        say_json(&State::of(&round))
    } else {
        let at_ms = args.at.unwrap_or(0);
        desktop::run(Start::Replay { replay, at_ms }, None, args.draw.options()?)
    }
}
