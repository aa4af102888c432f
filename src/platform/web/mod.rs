//! The browser: a canvas, local storage and workers for the client, the course and the benchmark.
//!
//! The scripts in the `web` folder listen to the page and call what these modules export. Whatever goes between the
//! two is text, JSON or a list of numbers. Nothing here calls a script, so no call can arrive in the middle of another.
//!
//! | Export | Runs in | Does |
//! |---|---|---|
//! | `Game` | The game's page | Hands events to the client, draws its frames, and turns its effects into requests |
//! | `Thinker`, `Reviewer`, `musicTape` | Workers | The bots' searches, a review and the music |
//! | `Figures` | A lesson's page | Draws the studio's scenes, and marks GLSL assignments |
//! | `runBenchmark` | A worker | Measures a scene on a canvas that is not shown |

mod benchmark;
mod figures;
mod game;
mod input;
mod keys;
mod letters;
mod link;
mod opened_file;
mod own_files;
mod painter;
mod request;
mod sliders;
mod tapes;
mod workers;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
    // It fails only if there is a logger already.
    let _ = console_log::init_with_level(log::Level::Warn);
}

/// Does the work, and throws its error to the script, with the causes.
fn throwing<T>(work: impl FnOnce() -> anyhow::Result<T>) -> Result<T, JsError> {
    work().map_err(|error| JsError::new(&format!("{error:#}")))
}
