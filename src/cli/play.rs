//! `twinwell play`

use std::path::PathBuf;

use anyhow::Result;

use super::args::{DrawArgs, MatchArgs};
use crate::platform::desktop;
use crate::platform::desktop::files::atomic;
use crate::shell::{Opening, Witness};
use twinwell_game::Seat;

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
    desktop::run(Opening::Match(setup), args.record.map(recorder), args.draw.options()?)
}

fn recorder(path: PathBuf) -> Witness {
    let mut is_first = true;
    Box::new(move |replay| match (replay.to_json()?, std::mem::take(&mut is_first)) {
        (json, true) => atomic::write(&path, json.as_bytes()),
        (json, false) => atomic::write_new(&path, json.as_bytes()).map(drop),
    })
}
