//! Twinwell: a two-player falling-block game in 3D, drawn as instanced cubes.
//!
//! This crate is the program. Its renderer is the `twinwell-render` crate, and its rules are `twinwell-rules`.

mod cli;
mod client;
mod compositor;
mod course;
#[cfg(test)]
mod fuzz;
mod platform;

pub use cli::run;
