//! `twinwell doctor`: checks all that the game needs of this computer, and says how to mend what is missing.

use std::path::Path;
use std::thread;

use anyhow::{Context, Result, anyhow, ensure};
use twinwell_game::text::shown;

use super::say;
use crate::platform::desktop::audio::Audio;
use crate::platform::desktop::pads;
use crate::platform::files::{ConfigFile, Folders, atomic, progress, puzzles, records};
use twinwell_gl::{Gl, SimpleWindow};
use twinwell_render::Quality;

/// Only having no OpenGL at all is a failure. The game can do without the rest.
pub fn run() -> Result<()> {
    let has_gl = check_opengl()?;
    check_devices()?;
    check_files(&Folders::locate())?;
    ensure!(
        has_gl,
        "nothing can be drawn until the window or off-screen OpenGL works"
    );
    Ok(())
}

/// Returns whether anything can be drawn.
fn check_opengl() -> Result<bool> {
    // On other systems an off-screen context needs a window too, and a program may start only one event loop.
    let off_screen = cfg!(target_os = "linux").then(describe_off_screen);
    let window = describe_window();
    let mut has_gl = window.is_ok();
    report("window", window)?;
    if let Some(off_screen) = off_screen {
        has_gl |= off_screen.is_ok();
        report("off screen", off_screen)?;
    }
    Ok(has_gl)
}

fn describe_window() -> Result<String> {
    let window = SimpleWindow::hidden()?;
    Ok(describe(window.gl()))
}

/// A thread gets one context, so this one is made on a thread of its own.
fn describe_off_screen() -> Result<String> {
    let opener = thread::spawn(|| Ok(describe(&Gl::headless()?)));
    opener.join().map_err(|_| anyhow!("the driver failed to start"))?
}

fn describe(gl: &Gl) -> String {
    let driver = gl.driver();
    let in_software = if driver.software { ", in software" } else { "" };
    let quality = Quality::suited_to(driver).name();
    format!(
        "{}, OpenGL {}{in_software}; automatic quality is {quality}",
        driver.renderer, driver.version
    )
}

fn check_devices() -> Result<()> {
    let sound = Audio::check().context("the game will be silent");
    report("sound", sound.map(|()| "a server answers".into()))?;

    let pads = pads::survey();
    if pads.is_empty() {
        report("pads", Ok("none is plugged in".into()))?;
    }
    for pad in pads {
        report("pads", pad)?;
    }
    Ok(())
}

fn check_files(folders: &Folders) -> Result<()> {
    let settings_file = folders.settings_file();
    let settings = check_writable(&settings_file).map(|()| shown(&settings_file));
    report("settings", settings)?;
    for warning in ConfigFile::load(settings_file).warnings {
        report("settings", Err(anyhow!(warning)))?;
    }

    let count_replays = |()| format!("{} in {}", folders.saved_replays().len(), shown(&folders.replays()));
    let replays = check_writable(&folders.replays().join("probe")).map(count_replays);
    report("replays", replays)?;

    let records = records::load(folders).map(|book| format!("{} in {}", book.len(), shown(&folders.data)));
    report("records", records)?;

    let solved = progress::load(folders).map(|progress| {
        let solved = progress.solved.len() + progress.solved_with_help.len();
        format!("opponents beaten: {}; puzzles solved: {solved}", progress.beaten.len())
    });
    report("progress", solved)?;
    for file in puzzles::load(folders) {
        let found = file.puzzle.map(|_| file.title).map_err(|problem| anyhow!(problem));
        report("puzzle", found)?;
    }
    Ok(())
}

/// For a file that is not there yet, it tries the nearest folder that is, so that asking makes none.
fn check_writable(file: &Path) -> Result<()> {
    if file.exists() {
        return atomic::check_writable(file);
    }
    let folder = file.ancestors().find(|above| above.exists()).unwrap_or(Path::new("."));
    ensure!(folder.is_dir(), "{} is not a folder; move it away", shown(folder));
    atomic::check_writable(&folder.join("probe")).map_err(|_| {
        anyhow!(
            "cannot write in {}; mend its permissions, or set TWINWELL_HOME",
            shown(folder)
        )
    })
}

fn report(what: &str, found: Result<String>) -> Result<()> {
    match found {
        Ok(found) => say(format_args!("ok       {what:11}{found}")),
        Err(error) => say(format_args!("problem  {what:11}{error:#}")),
    }
}
