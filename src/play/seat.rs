//! Who sits at a well.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, anyhow};
use twinwell_bot::{Bot, Profile};
use twinwell_rules::Rules;

#[derive(Clone, Debug, PartialEq)]
pub enum Seat {
    Human,
    Greedy,
    /// A level or a file, by its bare name.
    Bot(String, Box<Profile>),
    /// A program and its arguments, and the real time that it gets for each piece.
    Outside(Vec<String>, Duration),
    /// Whoever is at the other end of the network.
    Remote,
    Empty,
}

impl Seat {
    /// An outside program's time for a piece, unless `sim` says otherwise.
    pub const THINK_MS: u64 = 100;

    /// What a bot is called beside its well; `None` for anyone else.
    pub fn bot_name(&self) -> Option<String> {
        let name = match self {
            Self::Greedy => "greedy".into(),
            Self::Bot(name, _) => name.clone(),
            Self::Outside(words, _) => bare_name(&words[0]),
            Self::Human | Self::Remote | Self::Empty => return None,
        };
        let mut letters = name.chars();
        Some(
            letters
                .next()
                .into_iter()
                .flat_map(char::to_uppercase)
                .chain(letters)
                .collect(),
        )
    }

    /// Fails now if its bot could not be started under these rules.
    pub fn check(&self, rules: &Rules) -> Result<()> {
        self.start_bot(rules, 0).map(drop)
    }

    /// For a round on a real clock: a bot that searches does so on a thread of its own.
    pub(super) fn start_bot_in_real_time(&self, rules: &Rules, seed: u64) -> Result<Option<Bot>> {
        Ok(self
            .start_bot(rules, seed)?
            .map(|bot| if *self == Self::Greedy { bot } else { bot.on_a_thread() }))
    }

    pub(super) fn start_bot(&self, rules: &Rules, seed: u64) -> Result<Option<Bot>> {
        Ok(match self {
            Self::Human | Self::Remote | Self::Empty => None,
            Self::Greedy => Some(Bot::greedy(seed)),
            Self::Bot(_, profile) => Some(Bot::new(profile, seed)),
            Self::Outside(words, thinking) => {
                let (mut program, pace) = (Command::new(&words[0]), Profile::from_toml("")?);
                program.args(&words[1..]);
                let bot = Bot::outside(program, rules, &pace, *thinking, seed);
                Some(bot.map_err(|cause| anyhow!("the bot {} {cause}", words[0]))?)
            }
        })
    }
}

fn bare_name(path: &str) -> String {
    Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into()
}
