//! The game's sounds and music as samples, all of them synthesised here.

pub mod cues;
pub mod music;
pub mod scores;
pub mod synth;
