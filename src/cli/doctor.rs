//! `twinwell doctor`

use std::path::Path;

use anyhow::{Result, anyhow, ensure};

use super::say;
use crate::gl::{Gl, SimpleWindow};
use crate::platform::desktop::audio::Audio;
use crate::platform::desktop::files::{ConfigFile, Folders, atomic, records};
use crate::platform::desktop::pads;
use crate::render::Quality;

/// Only having no OpenGL at all is a failure. The game can do without the rest.
pub fn run() -> Result<()> {
    let folders = Folders::locate();
    // On other systems, both would open a window, and a program may start only one event loop.
    // A thread gets one context, so this one is made on a thread of its own.
    let off_screen = || {
        std::thread::spawn(|| Gl::headless().map(|gl| describe(&gl)))
            .join()
            .ok()
    };
    let headless = cfg!(target_os = "linux").then(off_screen).flatten();
    let window = SimpleWindow::hidden().map(|window| describe(window.gl()));
    let has_gl = window.is_ok() || headless.as_ref().is_some_and(Result::is_ok);

    report("window", window.map_err(Into::into))?;
    headless
        .into_iter()
        .try_for_each(|found| report("off screen", found.map_err(Into::into)))?;
    report(
        "sound",
        Audio::check()
            .map(|()| "a server answers".into())
            .map_err(|error| error.context("the game will be silent")),
    )?;
    report(
        "pads",
        pads::survey()
            .map(|names| {
                if names.is_empty() {
                    "none is plugged in".into()
                } else {
                    names.join(", ")
                }
            })
            .map_err(|why| anyhow!(why)),
    )?;
    report(
        "settings",
        writable(&folders.config).map(|()| folders.settings_file().display().to_string()),
    )?;
    ConfigFile::load(folders.settings_file())
        .warnings
        .into_iter()
        .try_for_each(|warning| report("settings", Err(anyhow!(warning))))?;
    report(
        "replays",
        writable(&folders.replays())
            .map(|()| format!("{} in {}", folders.saved_replays().len(), folders.replays().display())),
    )?;
    report(
        "records",
        records::load(&folders).map(|book| format!("{} in {}", book.len(), folders.data.display())),
    )?;
    ensure!(
        has_gl,
        "nothing can be drawn until the window or off-screen OpenGL works"
    );
    Ok(())
}

fn report(what: &str, found: Result<String>) -> Result<()> {
    match found {
        Ok(found) => say(format_args!("ok       {what:11}{found}")),
        Err(error) => say(format_args!("problem  {what:11}{error:#}")),
    }
}

fn describe(gl: &Gl) -> String {
    let (driver, quality) = (gl.driver(), Quality::suited_to(gl.driver()).name());
    format!(
        "{}, OpenGL {}{}; automatic quality is {quality}",
        driver.renderer,
        driver.version,
        if driver.software { ", in software" } else { "" }
    )
}

/// Tries the nearest folder that exists, so that asking makes none.
fn writable(folder: &Path) -> Result<()> {
    let existing = folder
        .ancestors()
        .find(|above| above.exists())
        .unwrap_or(Path::new("."));
    atomic::check_writable(&existing.join("probe")).map_err(|_| {
        anyhow!(
            "cannot write in {}; mend its permissions, or set TWINWELL_HOME",
            existing.display()
        )
    })
}
