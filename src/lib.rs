//! Twinwell: a two-player falling-block game in 3D, drawn as instanced cubes.
//!
//! Data runs one way: input, play, rules, scene, render, gl. The rules are in the `twinwell-rules` crate.

mod app;
mod audio;
mod bench;
mod cli;
mod film;
#[cfg(test)]
mod fuzz;
mod gl;
mod input;
mod inspector;
mod measure;
mod net;
mod play;
mod render;
mod scene;
mod screen;
mod shell;
mod store;
mod ui;

pub use cli::run;
