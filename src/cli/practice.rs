//! `twinwell practice`: opens an empty well, a saved position or a fumen.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use twinwell_game::fumen::Fumen;
use twinwell_game::text::shown;
use twinwell_game::{Position, Replay, replay};
use twinwell_rules::Rules;

use super::args::{self, DrawArgs};
use crate::platform::desktop::{self, Start};
use crate::platform::files::text;
use crate::platform::random_seed;

#[derive(clap::Args)]
pub struct Args {
    /// A saved position, a replay whose end is played on from, a fumen, a link to one, or a text file that holds one
    #[arg(value_name = "FILE|FUMEN")]
    from: Option<PathBuf>,
    /// A preset or a rule file [default: the file's own, or else modern]
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<PathBuf>,
    #[command(flatten)]
    draw: DrawArgs,
}

type Opened = (Position, Option<Arc<Fumen>>);

pub fn run(args: Args) -> Result<()> {
    let rules = args.rules.as_deref().map(args::rules).transpose()?;
    let (position, fumen) = match &args.from {
        None => (Position::empty(rules.unwrap_or_default(), random_seed()), None),
        Some(from) if !from.exists() && Fumen::is_in(&from.to_string_lossy()) => {
            open_fumen(&from.to_string_lossy(), rules)?
        }
        Some(path) => open_file(path, rules)?,
    };
    desktop::run(Start::Practice(Box::new(position), fumen), None, args.draw.options()?)
}

fn open_file(path: &Path, rules: Option<Rules>) -> Result<Opened> {
    let text = text::read(path, replay::MOST_BYTES)?;
    let is_json = text.trim_start().starts_with('{');
    let opened = if !is_json && Fumen::is_in(&text) {
        open_fumen(&text, rules)
    } else {
        open_replay(&text, rules)
    };
    opened.with_context(|| shown(path))
}

fn open_fumen(text: &str, rules: Option<Rules>) -> Result<Opened> {
    let (position, fumen) = Fumen::open(text, &rules.unwrap_or_default(), random_seed())?;
    Ok((position, Some(fumen)))
}

fn open_replay(text: &str, rules: Option<Rules>) -> Result<Opened> {
    let (replay, warnings) = Replay::from_json_with_warnings(text)?;
    for warning in warnings {
        log::warn!("{warning}");
    }
    let position = Position::in_replay(&replay, 0, replay.end_ms)?;
    match rules {
        Some(rules) => Ok((
            position.under(rules).context("the position does not suit --rules")?,
            None,
        )),
        None => Ok((position, None)),
    }
}
