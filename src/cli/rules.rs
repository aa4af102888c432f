//! `twinwell rules`: lists the presets, or prints one ruleset as a rule file.

use std::path::PathBuf;

use anyhow::Result;
use twinwell_game::language::rules_outline;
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
    if let Some(name_or_path) = args.rules {
        let rules = args::rules(&name_or_path)?;
        return say(rule_file::to_toml(&rules).trim_end());
    }
    for preset in Rules::presets() {
        say(format_args!("{:8}{}", preset.name(), rules_outline(&preset)))?;
    }
    Ok(())
}
