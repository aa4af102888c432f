//! Reading a JSON file that the game keeps for the player, and that says which version of its layout it has.

use anyhow::{Result, anyhow, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use crate::syntax::explain_json;

/// The text of a file whose version this build can read.
pub struct VersionedJson<'a> {
    pub version: u32,
    text: &'a str,
    file: &'a str,
}

/// The one key that every version of a file has.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object with a version")]
struct Header {
    version: u32,
}

impl<'a> VersionedJson<'a> {
    /// Refuses a version above `latest`. `file` names the text in an error.
    pub fn open(text: &'a str, file: &'a str, latest: u32) -> Result<Self> {
        let Header { version } = parse(text, file)?;
        ensure!(
            version <= latest,
            "{file} is from a newer Twinwell, and is left as it is"
        );
        Ok(Self { version, text, file })
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        parse(self.text, self.file)
    }

    /// For an older version, which `change` brings to the layout of `T`.
    pub fn parse_changed<T: DeserializeOwned>(&self, change: impl FnOnce(&mut Json)) -> Result<T> {
        let mut json: Json = self.parse()?;
        change(&mut json);
        // A value knows no lines, so an error is found again in the text.
        serde_json::from_value(json).or_else(|_| self.parse())
    }
}

fn parse<T: DeserializeOwned>(text: &str, file: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| {
        let cause = explain_json(text, &error);
        anyhow!("{file} is damaged, and is left as it is; mend it or move it away: {cause}")
    })
}
