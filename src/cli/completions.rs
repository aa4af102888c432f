//! `twinwell completions`: prints the script with which a shell completes commands and flags.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, say};

#[derive(clap::Args)]
pub struct Args {
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: Args) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "twinwell", &mut script);
    // `say` would spell a tab out.
    let script = String::from_utf8(script)?.replace('\t', " ");
    say(script.trim_end())
}
