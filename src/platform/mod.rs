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

pub use self::seed::random_seed;
