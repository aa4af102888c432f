//! The settings that are a choice among several, each with its spelling in `config.toml`.

use std::convert::Infallible;
use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Error, Result, bail, ensure};
use twinwell_bot::Profile;
use twinwell_rules::Rules;

use crate::language::{Language, rules_name};
use crate::names::suggest;
use crate::text::shown;
use crate::tr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RulesChoice {
    /// A preset, by its own name.
    Preset(String),
    File(PathBuf),
}

impl RulesChoice {
    /// As a menu shows it: a volumetric preset with its floor, and a rule file without its folder.
    pub fn in_words(&self) -> String {
        match (self, self.preset()) {
            (Self::Preset(name), Some(rules)) if !rules.is_flat() => {
                let well = rules.empty_well();
                format!("{} · 3D {} x {}", rules_name(name), well.width(), well.depth())
            }
            (Self::Preset(name), _) => rules_name(name),
            (Self::File(path), _) => file_name(path),
        }
    }

    /// The rules, if they need no file.
    pub fn preset(&self) -> Option<Rules> {
        match self {
            Self::Preset(name) => Rules::preset(name),
            Self::File(_) => None,
        }
    }
}

/// Whatever is not a preset's name is a path.
impl FromStr for RulesChoice {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(match Rules::preset(text.trim()) {
            Some(preset) => Self::Preset(preset.name().into()),
            None => Self::File(text.trim().into()),
        })
    }
}

impl fmt::Display for RulesChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Preset(name) => write!(f, "{name}"),
            Self::File(path) => write!(f, "{}", path.display()),
        }
    }
}

/// How well a built-in bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Beginner,
    Easy,
    Normal,
    Hard,
    Max,
}

impl Level {
    /// Weakest first.
    pub const ALL: [Self; 5] = [Self::Beginner, Self::Easy, Self::Normal, Self::Hard, Self::Max];

    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Max => "max",
        }
    }

    pub fn in_words(self) -> String {
        tr!(&format!("bot-level-{}", self.name()))
    }

    pub fn profile(self) -> Profile {
        Profile::level(self.name()).expect("the bot crate has every level")
    }
}

/// Who is to sit at a well.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeatChoice {
    Human,
    Empty,
    Greedy,
    Level(Level),
    BotFile(PathBuf),
    /// An outside bot's command line.
    Program(String),
}

impl SeatChoice {
    /// Whom a person plays unless they choose another.
    pub const USUAL_RIVAL: Self = Self::Level(Level::Easy);

    /// Those that need no file or program, in a menu's order.
    pub fn built_in() -> Vec<Self> {
        let mut seats = vec![Self::Human];
        seats.extend(Level::ALL.map(Self::Level));
        seats.extend([Self::Greedy, Self::Empty]);
        seats
    }

    /// Every way to write a seat, as advice for a wrong one.
    pub(super) fn spellings() -> Vec<String> {
        let mut spellings: Vec<String> = Self::built_in().iter().map(Self::to_string).collect();
        spellings.extend(["bot:FILE.toml".into(), "tbp:PROGRAM".into()]);
        spellings
    }

    /// As a menu shows it.
    pub fn in_words(&self) -> String {
        match self {
            Self::Human => tr!("seat-human"),
            Self::Empty => tr!("seat-nobody"),
            Self::Greedy => tr!("seat-bot", name = tr!("bot-greedy")),
            Self::Level(level) => tr!("seat-bot", name = level.in_words()),
            Self::BotFile(path) => tr!("seat-bot", name = file_name(path)),
            Self::Program(command) => tr!("seat-bot", name = file_name(Path::new(command))),
        }
    }
}

impl FromStr for SeatChoice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (kind, rest) = text.split_once(':').unwrap_or((text, ""));
        let kind = kind.trim().to_lowercase();
        let rest = rest.trim();
        let level = Level::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(rest));
        if let ("bot", Some(&level)) = (kind.as_str(), level) {
            return Ok(Self::Level(level));
        }
        match kind.as_str() {
            "human" if rest.is_empty() => Ok(Self::Human),
            "none" if rest.is_empty() => Ok(Self::Empty),
            "bot" if rest.eq_ignore_ascii_case("greedy") => Ok(Self::Greedy),
            "bot" if rest.to_lowercase().ends_with(".toml") => Ok(Self::BotFile(rest.into())),
            "tbp" => {
                ensure!(!rest.is_empty(), "the seat is {text:?}; name a program after tbp:");
                Ok(Self::Program(rest.into()))
            }
            _ => bail!("the seat is {text:?}; {}", suggest(text, Self::spellings())),
        }
    }
}

impl fmt::Display for SeatChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => write!(f, "human"),
            Self::Empty => write!(f, "none"),
            Self::Greedy => write!(f, "bot:greedy"),
            Self::Level(level) => write!(f, "bot:{}", level.name()),
            Self::BotFile(path) => write!(f, "bot:{}", path.display()),
            Self::Program(command) => write!(f, "tbp:{command}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QualityChoice {
    /// Whichever tier suits the driver.
    Auto,
    Low,
    Medium,
    High,
}

impl QualityChoice {
    pub const ALL: [Self; 4] = [Self::Auto, Self::Low, Self::Medium, Self::High];

    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Low => "low",
            Self::Medium => "medium",
            Self::High => "high",
        }
    }
}

/// As a setting, where `None` is the system's language.
impl Language {
    pub(super) const CHOICES: [Option<Self>; 3] = [None, Some(Self::English), Some(Self::Chinese)];

    pub(super) fn name_of_choice(choice: Option<Self>) -> &'static str {
        choice.map_or("auto", Self::tag)
    }

    pub(super) fn choice_in_words(choice: Option<Self>) -> String {
        match choice {
            None => tr!("language-auto"),
            Some(Self::English) => tr!("language-english"),
            Some(Self::Chinese) => tr!("language-chinese"),
        }
    }
}

fn file_name(path: &Path) -> String {
    shown(path.file_name().unwrap_or_default().as_ref())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_levels_are_the_bot_crates() {
        assert_eq!(Level::ALL.map(Level::name), Profile::LEVELS);
    }

    #[test]
    fn every_seat_reads_back_from_its_spelling() {
        let mut seats = SeatChoice::built_in();
        seats.push(SeatChoice::BotFile("bots/My bot.TOML".into()));
        seats.push(SeatChoice::Program(r"C:\bots\Cold.exe --fast".into()));
        for seat in seats {
            assert_eq!(seat.to_string().parse::<SeatChoice>().unwrap(), seat);
        }
    }

    #[test]
    fn a_seat_is_read_in_any_letter_case_and_a_wrong_one_gets_advice() {
        assert_eq!(
            " Bot: HARD".parse::<SeatChoice>().unwrap(),
            SeatChoice::Level(Level::Hard)
        );
        let error = "bot:hrad".parse::<SeatChoice>().unwrap_err().to_string();
        assert!(error.contains("did you mean bot:hard?"), "{error}");
    }
}
