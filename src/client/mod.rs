//! All that is in the window, without the window.

pub mod hud;
pub mod inspector;
pub mod replay_player;
pub mod scene;
