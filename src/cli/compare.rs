//! `twinwell compare`

use std::path::PathBuf;

use anyhow::Result;

use super::bench::results::{self, OutputArgs};

#[derive(clap::Args)]
pub struct Args {
    /// What `twinwell bench --json` printed before
    #[arg(value_name = "OLD.json")]
    old: PathBuf,
    /// What it prints now
    #[arg(value_name = "NEW.json")]
    new: PathBuf,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<()> {
    let old = results::load(&args.old)?;
    let new = results::load(&args.new)?;
    args.output.prepare()?;
    args.output.deliver(new, Some(old))
}
