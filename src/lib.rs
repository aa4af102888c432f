//! Twinwell: a two-player falling-block game in 3D, drawn as instanced cubes.
//!
//! This crate is the program. Its renderer is the `twinwell-render` crate, and its rules are `twinwell-rules`.

#![cfg_attr(
    target_arch = "wasm32",
    allow(dead_code, unused_imports, reason = "a browser has no command line or network")
)]

#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod client;
mod compositor;
mod course;
mod platform;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::run;
