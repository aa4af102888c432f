//! All that is in the window, without the window.

pub mod frame;
pub mod hud;
pub mod inspector;
pub mod replay_player;
pub mod scene;
pub mod scene_frame;
pub mod sound;
pub mod ui_layer;
