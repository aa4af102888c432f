//! What the client needs of the outside world. A platform carries out effects, and decides nothing.
//!
//! There are two, `desktop` and `web`. They share the other modules.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
pub mod files;
mod key_signs;
mod seed;
mod sounds;
#[cfg(target_arch = "wasm32")]
mod web;

use twinwell_gl::Gl;
use twinwell_render::Quality;

pub use self::seed::random_seed;
use crate::client::UserEvent;

/// What the client is to know of a new context.
fn graphics_ready(gl: &Gl) -> UserEvent {
    UserEvent::GraphicsReady {
        quality: Quality::suited_to(gl.driver()),
        has_wireframes: !gl.driver().embedded,
    }
}
