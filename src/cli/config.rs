//! `twinwell config`: prints the settings in force, and warns of all that is wrong with them.

use anyhow::Result;

use super::say;
use crate::platform::files::{ConfigFile, Folders};

pub fn run() -> Result<()> {
    let path = Folders::locate().settings_file();
    let config = ConfigFile::load(path.clone());
    for warning in config.warnings.iter().chain(&config.refusals()) {
        log::warn!("{warning}");
    }
    for (flat, wells) in [(true, "flat"), (false, "volumetric")] {
        for clash in config.settings.clashes(flat, true) {
            log::warn!("in {wells} wells, {clash}");
        }
    }
    say(format_args!("# The settings in force. Their file is {path:?}"))?;
    say(config.to_toml()?.trim_end())
}
