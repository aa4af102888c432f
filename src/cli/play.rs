//! `twinwell play`

use std::path::PathBuf;

use anyhow::Result;

use super::args::{DEFAULT_SIZE, DrawArgs, MatchArgs};
use crate::app::{self, Live, Options};
use crate::play::{Seat, Session};
use crate::store::atomic;

#[derive(clap::Args, Default)]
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
    let session = Session::new(args.game.setup(Seat::Human, 3)?)?;
    args.record.as_deref().map(atomic::check_writable).transpose()?;
    let DrawArgs { strategy, quality, size } = args.draw;
    app::run(
        Live::new(session, args.record),
        Options { size: size.unwrap_or(DEFAULT_SIZE), strategy: strategy.unwrap_or_default(), quality },
    )
}
