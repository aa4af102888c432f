//! Everything flat on screen: the HUD and the messages over it. egui lays out the text and makes the triangles.

pub mod banner;
mod callout;
mod compass;
mod hud;
mod key_list;
mod layer_map;
mod pen;
mod theme;
pub mod words;

pub use self::hud::Hud;
pub use self::pen::Pen;
pub use self::theme::context;
