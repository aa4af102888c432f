//! `twinwell play`

use std::path::PathBuf;

use anyhow::Result;

use super::args::{DrawArgs, MatchArgs};
use crate::app;
use crate::play::Seat;
use crate::shell::Opening;
use crate::store::atomic;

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
    args.record.as_deref().map(atomic::check_writable).transpose()?;
    app::run(Opening::Match(setup, args.record), args.draw.options()?)
}
