//! Who sits at a well.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use twinwell_bot::{Bot, Profile};
use twinwell_rules::Rules;

/// A player, with all that is needed to start them if they are a bot.
#[derive(Clone, Debug, PartialEq)]
pub enum Seat {
    /// A person at this computer.
    Human,
    /// The bot that does not search.
    Greedy,
    /// A searching bot, with the name of its level or file.
    Bot(String, Box<Profile>),
    /// A program and its arguments, and the real time that it gets for each piece.
    Outside(Vec<String>, Duration),
    /// Someone whose keys come from elsewhere: the other end of the network, or a replay.
    Remote,
    /// Nobody.
    Empty,
}

impl Seat {
    /// An outside program's time for a piece, unless `sim` says otherwise.
    pub const THINK_MS: u64 = 100;

    /// What a bot is called beside its well; `None` for anyone else.
    pub fn bot_name(&self) -> Option<String> {
        match self {
            Self::Greedy => Some("Greedy".into()),
            Self::Bot(name, _) => Some(capitalised(name)),
            Self::Outside(words, _) => {
                let program = Path::new(words.first()?).file_stem().unwrap_or_default();
                Some(capitalised(&program.to_string_lossy()))
            }
            Self::Human | Self::Remote | Self::Empty => None,
        }
    }

    /// Fails now if its bot could not be started under these rules.
    pub fn check(&self, rules: &Rules) -> Result<()> {
        self.start_bot(rules, 0)?;
        Ok(())
    }

    pub(crate) fn start_bot(&self, rules: &Rules, seed: u64) -> Result<Option<Bot>> {
        let bot = match self {
            Self::Human | Self::Remote | Self::Empty => return Ok(None),
            Self::Greedy => Bot::greedy(seed),
            Self::Bot(_, profile) => Bot::new(profile, seed),
            Self::Outside(words, thinking) => {
                let (program, arguments) = words.split_first().context("the bot names no program")?;
                let mut command = Command::new(program);
                command.args(arguments);
                let usual_pace = Profile::from_toml("")?;
                Bot::outside(command, rules, &usual_pace, *thinking, seed)
                    .map_err(|cause| anyhow!("the bot {program} {cause}"))?
            }
        };
        Ok(Some(bot))
    }
}

fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}
