//! Loading what a flag or a setting names: a replay, rules, a seat or a whole match.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use twinwell_bot::Profile;
use twinwell_game::names::suggest;
use twinwell_game::settings::{GameSettings, RulesChoice, SeatChoice};
use twinwell_game::{Replay, replay, rule_file};
use twinwell_rules::{Rules, Value};

use super::text;
use twinwell_game::{Seat, Setup};

/// Reads a replay. One that holds checksums is played through, and refused if it does not match them.
pub fn load_replay(path: &Path) -> Result<Replay> {
    let json = text::read(path, replay::MOST_BYTES)?;
    Replay::from_json(&json).with_context(|| path.display().to_string())
}

/// A preset by its name, or else a rule file by its path.
pub fn load_rules(name_or_path: &Path) -> Result<Rules> {
    let name = name_or_path.to_string_lossy();
    if let Some(preset) = Rules::preset(name.trim()) {
        return Ok(preset);
    }
    if !name_or_path.exists() {
        let advice = suggest(&bare_name(name_or_path), rule_file::preset_names());
        bail!("{name} is neither a preset nor a file; {advice}");
    }
    rule_file::parse(&text::read_filled(name_or_path)?, &name, &bare_name(name_or_path))
}

/// The match that the settings describe.
pub fn load_setup(game: &GameSettings, seed: u64) -> Result<Setup> {
    let mut rules = load_rules_choice(&game.rules)?;
    if game.start_level > 0 {
        rules = rules.with([("start_level", Value::Number(game.start_level.into()))])?;
    }
    let seats = [load_seat(&game.seats[0])?, load_seat(&game.seats[1])?];
    let mut setup = Setup::new(rules, game.mode, seed, seats);
    setup.wins_needed = game.rounds;
    Ok(setup)
}

pub(super) fn load_rules_choice(choice: &RulesChoice) -> Result<Rules> {
    match choice {
        RulesChoice::Preset(name) => load_rules(Path::new(name)),
        RulesChoice::File(path) => load_rules(path),
    }
}

/// A seat as a flag gives it. There, a bot's file that exists need not end in `.toml`.
pub fn parse_seat(text: &str) -> Result<SeatChoice> {
    let parsed = text.parse();
    if parsed.is_err()
        && let Some((kind, rest)) = text.split_once(':')
        && kind.trim().eq_ignore_ascii_case("bot")
        && Path::new(rest.trim()).is_file()
    {
        return Ok(SeatChoice::BotFile(rest.trim().into()));
    }
    parsed
}

/// The choice must be the user's own, from a flag or the settings, since it can name a program to run.
pub fn load_seat(choice: &SeatChoice) -> Result<Seat> {
    Ok(match choice {
        SeatChoice::Human => Seat::Human,
        SeatChoice::Empty => Seat::Empty,
        SeatChoice::Greedy => Seat::Greedy,
        SeatChoice::Level(level) => Seat::Bot(level.name().into(), level.profile().into()),
        SeatChoice::BotFile(path) => {
            let profile = Profile::from_toml(&text::read_filled(path)?);
            let profile = profile.map_err(|error| anyhow!("{}:{error}", path.display()))?;
            Seat::Bot(bare_name(path), profile.into())
        }
        SeatChoice::Program(command) => Seat::Outside(command_words(command)?, Duration::from_millis(Seat::THINK_MS)),
    })
}

/// A path may have spaces in it. Anything else is split into words, with quotes, but by no shell.
fn command_words(command: &str) -> Result<Vec<String>> {
    if Path::new(command).is_file() {
        return Ok(vec![command.into()]);
    }
    match shlex::split(command) {
        Some(words) if !words.is_empty() => Ok(words),
        _ => bail!("the seat is \"tbp:{command}\"; name a program after tbp:, and close its quotes"),
    }
}

/// A file's name without its folder or its ending.
fn bare_name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}
