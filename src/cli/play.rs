//! `twinwell play`

use std::path::PathBuf;

use anyhow::Result;
use twinwell_game::Seat;

use super::args::{DrawArgs, MatchArgs};
use crate::platform::desktop;
use crate::platform::desktop::{RoundListener, Start};
use crate::platform::files::Recorder;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: MatchArgs,
    /// Save the first round's replay here, and later rounds beside it as NAME-2, NAME-3 and so on
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    draw: DrawArgs,
}

pub fn run(args: Args) -> Result<()> {
    let setup = args.game.setup(Seat::Human, 3)?;
    let recorder = args.record.map(Recorder::new).transpose()?;
    desktop::run(Start::Match(setup), recorder.map(listener), args.draw.options()?)
}

fn listener(mut recorder: Recorder) -> RoundListener {
    Box::new(move |replay| recorder.save(replay))
}
