//! Loading what a flag or a setting names: a replay, rules, a seat or a whole match.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use twinwell_game::names::suggest;
use twinwell_game::settings::{GameSettings, RulesChoice, SeatChoice};
use twinwell_game::text::shown;
use twinwell_game::{Replay, Seat, Setup, bot_file, replay, rule_file, tr};
use twinwell_rules::{Rules, Value};

use super::{command_line, storage, text};

/// Reads a replay, and logs its warnings. One that holds checksums is played through, and refused if it does not match.
pub fn load_replay(path: &Path) -> Result<Replay> {
    let (replay, warnings) = load_replay_with_warnings(path)?;
    for warning in warnings {
        log::warn!("{warning}");
    }
    Ok(replay)
}

/// The same, for a caller that shows the warnings itself.
pub fn load_replay_with_warnings(path: &Path) -> Result<(Replay, Vec<String>)> {
    let json = text::read(path, replay::MOST_BYTES)?;
    let (replay, warnings) = Replay::from_json_with_warnings(&json).with_context(|| shown(path))?;
    let with_file = |warning| format!("{}: {warning}", shown(path));
    Ok((replay, warnings.into_iter().map(with_file).collect()))
}

/// A preset by its name, or else a rule file by its path.
pub fn load_rules(name_or_path: &Path) -> Result<Rules> {
    if let Some(preset) = Rules::preset(name_or_path.to_string_lossy().trim()) {
        return Ok(preset);
    }
    let file = shown(name_or_path);
    let name = bare_name(name_or_path);
    if !storage::exists(name_or_path) {
        let advice = suggest(&name, rule_file::preset_names());
        bail!("{file} is neither a preset nor a file; {advice}");
    }
    rule_file::parse(&text::read_filled(name_or_path)?, &file, &name)
}

/// The match that the settings describe.
pub fn load_setup(game: &GameSettings, seed: u64) -> Result<Setup> {
    let rules = with_start_level(load_rules_choice(&game.rules)?, game.start_level)?;
    let seats = [load_seat(&game.seats[0])?, load_seat(&game.seats[1])?];
    let mut setup = Setup::new(rules, game.mode, seed, seats);
    setup.wins_needed = game.rounds;
    setup.set_handicaps(game.handicap_percents);
    Ok(setup)
}

pub(super) fn load_rules_choice(choice: &RulesChoice) -> Result<Rules> {
    match choice {
        RulesChoice::Preset(name) => load_rules(Path::new(name)),
        RulesChoice::File(path) => load_rules(path),
    }
}

/// Level 0 leaves it to the rules.
pub(super) fn with_start_level(rules: Rules, level: u32) -> Result<Rules> {
    if level == 0 {
        return Ok(rules);
    }
    Ok(rules.with([("start_level", Value::Number(level.into()))])?)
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
            let profile = bot_file::parse(&text::read_filled(path)?, &shown(path))?;
            Seat::Bot(bare_name(path), profile.into())
        }
        SeatChoice::Program(_) if cfg!(target_arch = "wasm32") => bail!(tr!("browser-no-outside-bots")),
        SeatChoice::Program(command) => {
            Seat::Outside(command_line::words(command)?, Duration::from_millis(Seat::THINK_MS))
        }
    })
}

/// A file's name without its folder, its ending or anything that steers a terminal.
fn bare_name(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    stem.replace(twinwell_game::text::steers, "")
}
