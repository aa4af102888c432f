//! What comes from outside: a file that is picked or dropped, or a link. Nothing is kept unless it can be read.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use twinwell_game::fumen::Fumen;
use twinwell_game::settings::{Reading, RulesChoice, SeatChoice};
use twinwell_game::text::shown;
use twinwell_game::{Position, Replay, bot_file, rule_file, tr};
use wasm_bindgen::prelude::*;

use super::game::Game;
use super::link;
use crate::client::{Opening, UserEvent};
use crate::platform::files::{local_storage, text};

const MOST_BYTES: u64 = 16 * text::MIB;

/// The page need read no more of a file than this, which is enough to tell that it is too long.
#[wasm_bindgen(js_name = bytesWorthReading)]
pub fn bytes_worth_reading() -> usize {
    MOST_BYTES as usize + 1
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, name: &str, bytes: Vec<u8>) {
        let name = Path::new(Path::new(name).file_name().unwrap_or_default());
        if let Err(error) = self.take_in(name, bytes) {
            self.warn(format!("{error:#}"));
        }
    }

    /// `fragment` is the part of the address from its `#` on.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, fragment: &str) {
        match link::open(fragment) {
            Ok(Some(opening)) => self.client.open_at_once(opening),
            Ok(None) => {}
            Err(error) => self.warn(format!("{error:#}")),
        }
    }
}

impl Game {
    /// It goes by what the file holds, since a download or a chat may have changed its ending.
    fn take_in(&mut self, name: &Path, bytes: Vec<u8>) -> Result<()> {
        let file = shown(name);
        ensure!(
            bytes.len() as u64 <= MOST_BYTES,
            "{file} is larger than the limit of 16 MiB"
        );
        let text = text::without_bad_bytes(text::decode(bytes), name)?;
        ensure!(!text.trim().is_empty(), "{file} is empty; was it saved?");
        if text.trim_start().starts_with('{') {
            return self.take_replay(name, &text);
        }
        ensure!(
            text.len() as u64 <= text::MIB,
            "{file} is larger than the limit of 1 MiB"
        );
        if file.to_lowercase().starts_with("config") {
            return self.take_settings(&file, &text);
        }
        let stem = shown(name.file_stem().unwrap_or_default().as_ref());
        let is_toml = toml_edit::Document::parse(text.as_str()).is_ok();
        match (rule_file::parse(&text, &file, &stem), bot_file::parse(&text, &file)) {
            (Ok(_), _) => {
                let path = keep("rules", name, &text)?;
                self.client
                    .change_settings(|settings| settings.game.rules = RulesChoice::File(path));
                self.report(UserEvent::Notice(tr!("browser-rules-chosen", name = stem)));
            }
            (_, Ok(_)) => {
                let path = keep("bots", name, &text)?;
                self.client
                    .change_settings(|settings| settings.game.seats[1] = SeatChoice::BotFile(path));
                self.report(UserEvent::Notice(tr!("browser-bot-chosen", name = stem)));
            }
            _ if Fumen::is_in(&text) => self.client.open_at_once(link::open_fumen(&text).context(file)?),
            (Err(as_rules), _) if !is_toml => {
                bail!("{as_rules:#}. Open a replay, a rule file, a bot file, a fumen or config.toml")
            }
            (Err(as_rules), Err(as_a_bot)) => bail!("As a rule file, {as_rules:#}. As a bot file, {as_a_bot:#}"),
        }
        Ok(())
    }

    fn take_replay(&mut self, name: &Path, text: &str) -> Result<()> {
        let (replay, warnings) = Replay::from_json_with_warnings(text).with_context(|| shown(name))?;
        for warning in warnings {
            self.warn(format!("{}: {warning}", shown(name)));
        }
        let path = self.store.folders.replays().join(name).with_extension("json");
        if local_storage::text(&path).as_deref() != Some(text) {
            local_storage::write_new(&path, text.as_bytes())?;
        }
        self.client.open_at_once(if replay.is_position() {
            Opening::Practice(Box::new(Position::in_replay(&replay, 0, 0)?), None)
        } else {
            Opening::Replay { replay, at_ms: 0 }
        });
        Ok(())
    }

    fn take_settings(&mut self, file: &str, text: &str) -> Result<()> {
        let reading = Reading::of(text, false);
        if let Some(obstacle) = &reading.obstacle {
            bail!("{file}:{}: {}", obstacle.line, obstacle.text);
        }
        ensure!(
            !reading.is_empty(),
            "{file} has no settings; if it is a rule file or a bot file, rename it"
        );
        for warning in reading.warnings {
            self.warn(format!("{file}:{}: {}", warning.line, warning.text));
        }
        self.client.change_settings(|settings| *settings = reading.settings);
        self.report(UserEvent::Notice(tr!("browser-settings-taken", name = file)));
        Ok(())
    }
}

/// A file of the same name is replaced, since this is then a later draft of it.
fn keep(folder: &str, name: &Path, text: &str) -> Result<PathBuf> {
    let path = Path::new(folder).join(name).with_extension("toml");
    local_storage::write(&path, text.as_bytes())?;
    Ok(path)
}
