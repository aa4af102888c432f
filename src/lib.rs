//! Twinwell: a two-player falling-block game in 3D, drawn as instanced cubes.
//!
//! Data runs one way: input, play, rules, scene, render, gl. The rules are in the `twinwell-rules` crate.

mod cli;
mod client;
mod compositor;
#[cfg(test)]
mod fuzz;
mod platform;

pub use cli::run;
use {twinwell_gl as gl, twinwell_render as render};
