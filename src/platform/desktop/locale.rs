//! The system's language, and its fonts for the scripts that the game's own typeface lacks.

use std::sync::Arc;

use egui_system_font_provider::SystemFontProvider;
use twinwell_game::language::Language;

use crate::client::Locale;
use crate::client::ui_layer::FallbackFonts;

/// The fonts are listed on a thread of their own, and a font's file is opened only when one of its letters is first
/// needed.
pub fn system_locale() -> Locale {
    Locale {
        language: Language::first_spoken(sys_locale::get_locales()),
        fonts: Some(FallbackFonts::Files(Arc::new(SystemFontProvider::new()))),
    }
}
