//! Tests of the built program, used as a person or a script would use it.

mod bench;
mod cases;
mod commands;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod menus;
mod refusals;
mod render;
mod sandbox;
#[cfg(target_os = "linux")]
mod sound;
#[cfg(target_os = "linux")]
mod window;
