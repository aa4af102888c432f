//! `twinwell play`

use std::path::PathBuf;

use anyhow::Result;
use twinwell_game::Seat;

use super::args::{DrawArgs, MatchArgs};
use crate::platform::desktop;
use crate::platform::desktop::files::atomic;
use crate::platform::desktop::{RoundListener, Start};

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
    if let Some(path) = &args.record {
        atomic::check_writable(path)?;
    }
    desktop::run(Start::Match(setup), args.record.map(recorder), args.draw.options()?)
}

fn recorder(path: PathBuf) -> RoundListener {
    let mut rounds = 0;
    Box::new(move |replay| {
        let json = replay.to_json()?;
        rounds += 1;
        if rounds == 1 {
            atomic::write(&path, json.as_bytes())?;
        } else {
            atomic::write_new(&path, json.as_bytes())?;
        }
        Ok(())
    })
}
