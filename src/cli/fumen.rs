//! `twinwell fumen`: turns a fumen's page into a replay file, and a replay's moment into a fumen.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use twinwell_game::Position;
use twinwell_game::fumen::Fumen;
use twinwell_game::text::shown;
use twinwell_rules::Rules;

use super::{say, wrong_call};
use crate::platform::files::{load_replay, text};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print a page of a fumen as a replay file
    Import {
        /// A fumen, a link to one, or a text file that holds one
        #[arg(value_parser = clap::builder::NonEmptyStringValueParser::new())]
        fumen: String,
        /// Counted from 1
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
        page: u32,
    },
    /// Print player 1's position in a replay as a fumen
    Export {
        /// A replay file
        file: PathBuf,
        /// The moment [default: the end]
        #[arg(long, value_name = "MS")]
        at: Option<u32>,
    },
}

pub fn run(args: Args) -> Result<()> {
    match args.command {
        Command::Import { fumen, page } => import(&fumen, page as usize),
        Command::Export { file, at } => export(&file, at),
    }
}

fn import(fumen_or_path: &str, page: usize) -> Result<()> {
    let path = Path::new(fumen_or_path);
    let is_typed = !path.exists() && (Fumen::is_in(fumen_or_path) || fumen_or_path.contains("://"));
    let fumen = if is_typed {
        Fumen::parse(fumen_or_path)?
    } else {
        Fumen::parse(&text::read_filled(path)?).with_context(|| shown(path))?
    };
    let count = fumen.pages().len();
    if page > count {
        return Err(wrong_call(format!(
            "--page is {page}, but the fumen's last page is {count}"
        )));
    }
    let position = fumen.position(page - 1, &Rules::default(), 0)?;
    say(position.to_replay().to_json()?.trim_end())
}

fn export(file: &Path, at_ms: Option<u32>) -> Result<()> {
    let replay = load_replay(file)?;
    let position = Position::in_replay(&replay, 0, at_ms.unwrap_or(replay.end_ms))?;
    say(Fumen::write(&position).with_context(|| shown(file))?)
}
