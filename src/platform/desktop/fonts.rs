//! The system's fonts, for players' names in scripts that the game's own typeface lacks.

use std::sync::Arc;

use egui_system_font_provider::SystemFontProvider;

use crate::client::ui_layer::FallbackFonts;

/// They are listed on a thread of their own, and a font's file is opened only when one of its letters is first needed.
pub fn system_fonts() -> FallbackFonts {
    Arc::new(SystemFontProvider::new())
}
