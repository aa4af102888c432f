//! The HUD and the messages over it. egui lays out the text and makes the triangles.

pub mod banner;
mod callout;
mod clock;
mod compass;
mod figures;
mod guide;
mod key_list;
mod layer_map;
mod panel;
mod pen;
mod queue;
mod result_card;
mod stack_chart;
mod tag;
pub mod theme;
mod turn_arrows;
mod verdict;
mod well_tags;
pub mod words;

pub use self::guide::Guide;
pub use self::panel::Hud;
pub use self::pen::{Pen, from_egui, to_egui};
pub use self::result_card::ResultCard;
