//! Everything flat on screen: the HUD, the menus and the messages over them. egui lays out the text and makes the triangles.

pub mod banner;
mod callout;
mod compass;
mod key_list;
mod layer_map;
pub mod menu;
mod panel;
mod pen;
mod result;
pub mod theme;
pub mod words;

pub use self::panel::Hud;
pub use self::pen::Pen;
pub use self::result::Outcome;
pub use self::theme::context;
