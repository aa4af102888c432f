//! Tests of the built program, used as a person or a script would use it.

#[cfg(target_os = "linux")]
mod assignments;
mod bench;
#[cfg(target_os = "linux")]
mod bench_drivers;
mod book;
mod cases;
mod commands;
mod compare;
#[cfg(target_os = "linux")]
mod course;
mod dependencies;
#[cfg(target_os = "linux")]
mod desktop;
mod docs;
#[cfg(target_os = "linux")]
mod faults;
mod fixtures;
#[cfg(target_os = "linux")]
mod game;
#[cfg(target_os = "linux")]
mod layouts;
#[cfg(target_os = "linux")]
mod lesson_answers;
#[cfg(target_os = "linux")]
mod lesson_commands;
#[cfg(clippy)]
mod linted_assignments;
#[cfg(target_os = "linux")]
mod marking;
#[cfg(target_os = "linux")]
mod menus;
mod messages;
#[cfg(target_os = "linux")]
mod network;
#[cfg(target_os = "linux")]
mod network_windows;
#[cfg(target_os = "linux")]
mod odds;
mod outside;
mod pictures;
mod positions;
mod puzzles;
mod refusals;
mod render;
mod review;
#[cfg_attr(
    not(target_os = "linux"),
    allow(dead_code, reason = "the tests that need the rest run only on Linux")
)]
mod sandbox;
#[cfg(target_os = "linux")]
mod screensaver;
mod settings;
#[cfg(target_os = "linux")]
mod sim;
#[cfg(target_os = "linux")]
mod soak;
#[cfg(target_os = "linux")]
mod sound;
#[cfg(target_os = "linux")]
mod studio;
#[cfg(target_os = "linux")]
mod threads;
#[cfg(target_os = "linux")]
mod window;
