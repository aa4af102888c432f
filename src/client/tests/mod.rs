//! The client, worked by keys, mouse and pad, with no window and a platform that lives in memory.

mod browser;
mod cameras;
mod controls;
mod hud;
mod keys;
mod language;
mod learning;
mod lobby;
mod menus;
mod mouse_alone;
mod network;
mod picture;
mod platform;
mod player;
mod practice;
mod replays;
mod review;
mod rounds;
mod safeguards;
mod steering;
mod touch;
mod tour;

pub use self::player::{Device, Player};
