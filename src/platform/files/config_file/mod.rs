//! `config.toml`: what is read from it, and when it may be written.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use twinwell_bot::{Bot, Profile};
use twinwell_game::settings::{GameSettings, Group, Reading, RulesChoice, SeatChoice};
use twinwell_game::text::shown;
use twinwell_game::{Seat, Settings};
use twinwell_rules::Rules;

use super::load::{load_rules_choice, with_start_level};
use super::text::Decoded;
use super::{command_line, load_seat, storage, text};

pub struct ConfigFile {
    path: PathBuf,
    /// The paths in these are ready to open, although the file gives them relative to itself.
    pub settings: Settings,
    /// The settings as they were last read or saved.
    saved: Settings,
    /// Each names the file, the line and the cause.
    pub warnings: Vec<String>,
}

impl ConfigFile {
    /// Never fails: a slip costs only its own value, and a file that cannot be opened leaves the defaults in force.
    pub fn load(path: PathBuf) -> Self {
        let mut file = Self {
            path,
            settings: Settings::default(),
            saved: Settings::default(),
            warnings: Vec::new(),
        };
        match file.read() {
            Ok(Decoded { text, has_bad_bytes }) => file.take(&Reading::of(&text, has_bad_bytes)),
            Err(error) => {
                let warning = format!("{error:#}; the defaults are in force, and changes are not being saved");
                file.warnings.push(warning);
            }
        }
        file.saved = file.settings.clone();
        file
    }

    /// Reads the file again first, so that edits made meanwhile, by hand or by another copy of the game, are kept.
    pub fn save(&mut self) -> Result<()> {
        if self.settings == self.saved {
            return Ok(());
        }
        let _lock = storage::lock(&self.path)?;
        let Decoded { text, has_bad_bytes } = self.read()?;
        if let Some(obstacle) = Reading::of(&text, has_bad_bytes).obstacle {
            bail!("{}: {}", self.place(Some(obstacle.line)), obstacle.text);
        }
        let updated = self
            .as_written(&self.settings)
            .update_toml(&text, &self.as_written(&self.saved));
        storage::write(&self.path, updated.with_context(|| shown(&self.path))?.as_bytes())?;
        self.saved = self.settings.clone();
        Ok(())
    }

    /// Every setting in force, as this file would give it.
    pub fn to_toml(&self) -> Result<String> {
        self.as_written(&self.settings).to_toml()
    }

    /// A sentence for each value with which the title's match could not start. This opens the files that the settings
    /// name, and runs no program.
    pub fn refusals(&self) -> Vec<String> {
        let game = &self.settings.game;
        let mut faults = Vec::new();
        let rules = match load_rules_choice(&game.rules) {
            Ok(rules) => rules,
            Err(error) => {
                faults.push(("rules", format!("{error:#}")));
                Rules::default()
            }
        };
        if let Err(error) = with_start_level(rules.clone(), game.start_level) {
            faults.push(("start_level", format!("{error:#}")));
        }
        for (key, seat) in [("p1", &game.seats[0]), ("p2", &game.seats[1])] {
            if let Err(error) = check_seat(seat, &rules) {
                faults.push((key, format!("{error:#}")));
            }
        }
        if game.mode.is_duel() && game.seats[1] == SeatChoice::Empty {
            let mode = game.mode.name();
            faults.push((
                "p2",
                format!("{mode} needs two players; alone, use marathon, sprint or survival"),
            ));
        }

        let Decoded { text, has_bad_bytes } = self.read().unwrap_or_default();
        let reading = Reading::of(&text, has_bad_bytes);
        let sentence = |(key, cause): (&str, String)| {
            let place = self.place(reading.line_of(Group::Game, key));
            format!("{place}: {key} cannot be played: {cause}")
        };
        faults.into_iter().map(sentence).collect()
    }

    fn read(&self) -> Result<Decoded> {
        if !storage::exists(&self.path) {
            return Ok(Decoded::default());
        }
        text::read_lossy(&self.path, text::MIB)
    }

    fn take(&mut self, reading: &Reading) {
        for warning in &reading.warnings {
            let place = self.place(Some(warning.line));
            self.warnings.push(format!("{place}: {}", warning.text));
        }
        let mut settings = reading.settings.clone();
        for (key, path) in paths_in(&mut settings.game) {
            let beside = self.folder().join(&path);
            // The first release took a path from the working folder, and a file that it wrote must go on working.
            if storage::exists(&beside) || !storage::exists(path) {
                *path = beside;
            } else {
                let place = self.place(reading.line_of(Group::Game, key));
                let name = shown(path);
                self.warnings.push(format!(
                    "{place}: {name} is not beside this file, so the one in the working folder is used; \
                     give its full path"
                ));
            }
        }
        for seat in &mut settings.game.seats {
            if let SeatChoice::Program(command) = seat
                && let Some(moved) = command_line::starting_in(self.folder(), command)
            {
                *command = moved;
            }
        }
        self.settings = settings;
    }

    /// The settings with their paths as the file gives them: relative to it, for a file in its own folder.
    fn as_written(&self, settings: &Settings) -> Settings {
        let mut written = settings.clone();
        for (_, path) in paths_in(&mut written.game) {
            if let Ok(relative) = path.strip_prefix(self.folder()) {
                // A file that has a preset's name needs more than that name.
                let is_like_a_preset = Rules::preset(&relative.to_string_lossy()).is_some();
                *path = Path::new(if is_like_a_preset { "." } else { "" }).join(relative);
            }
        }
        written
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    fn place(&self, line: Option<usize>) -> String {
        match line {
            Some(line) => format!("{}:{line}", shown(&self.path)),
            None => shown(&self.path),
        }
    }
}

/// Each rule file and bot file that the match names, with its key.
fn paths_in(game: &mut GameSettings) -> Vec<(&'static str, &mut PathBuf)> {
    let mut paths = Vec::new();
    if let RulesChoice::File(path) = &mut game.rules {
        paths.push(("rules", path));
    }
    for (key, seat) in ["p1", "p2"].into_iter().zip(&mut game.seats) {
        if let SeatChoice::BotFile(path) = seat {
            paths.push((key, path));
        }
    }
    paths
}

fn check_seat(choice: &SeatChoice, rules: &Rules) -> Result<()> {
    let Seat::Outside(words, thinking) = load_seat(choice)? else {
        return Ok(());
    };
    ensure!(command_line::exists(&words[0]), "there is no program {}", words[0]);

    // The rules are looked at before a program is started. So a command that names no program fails in another way
    // under rules that an outside bot cannot play than under the default ones.
    let refusal = |rules: &Rules| {
        let start = Bot::outside(Command::new(""), rules, &Profile::default(), thinking, 0);
        start.err().map(|cause| cause.to_string())
    };
    match refusal(rules) {
        Some(cause) if Some(&cause) != refusal(&Rules::default()).as_ref() => bail!("an outside bot {cause}"),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests;
