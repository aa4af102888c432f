//! `twinwell config`

use anyhow::Result;

use super::say;
use crate::platform::desktop::files::{ConfigFile, Folders};

pub fn run() -> Result<()> {
    let path = Folders::locate().settings_file();
    let config = ConfigFile::load(path.clone());
    config.warnings.iter().for_each(|warning| log::warn!("{warning}"));
    say(format_args!(
        "# The settings in force. Their file is {path:?}\n{}",
        config.settings.to_toml()?.trim_end()
    ))
}
