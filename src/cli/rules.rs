//! `twinwell rules`

use std::path::PathBuf;

use anyhow::Result;
use twinwell_game::rule_file;
use twinwell_rules::Rules;

use super::{args, say};

#[derive(clap::Args)]
pub struct Args {
    /// A preset or a rule file to print in full; without one, the presets are listed
    #[arg(value_name = "NAME|FILE")]
    rules: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    match args.rules {
        Some(name) => say(rule_file::to_toml(&args::rules(&name)?).trim_end()),
        None => Rules::presets()
            .iter()
            .try_for_each(|rules| say(format_args!("{:8}{}", rules.name(), rule_file::outline(rules)))),
    }
}
