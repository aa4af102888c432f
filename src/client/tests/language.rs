//! The window's language.

use twinwell_game::language::Language;
use twinwell_game::{Settings, tr};

use super::{Device, Player};
use crate::client::{Locale, Opening};

#[test]
fn the_systems_language_is_used_unless_the_setting_names_another() {
    let mut player = Player::in_chinese(Device::Keys, Settings::default(), Opening::Title);
    assert_eq!(tr!("value-on"), "开");

    player.client.shared.settings.language = Some(Language::English);
    player.wait(1);
    assert_eq!(tr!("value-on"), "on");
}

#[test]
fn with_no_chinese_font_the_game_stays_in_english_and_says_what_to_install() {
    let chinese_system = Locale {
        language: Language::Chinese,
        fonts: None,
    };
    let chinese_setting = Settings {
        language: Some(Language::Chinese),
        ..Settings::default()
    };
    for (locale, settings) in [
        (chinese_system, Settings::default()),
        (Locale::default(), chinese_setting),
    ] {
        let player = Player::on_a_system(locale, Device::Keys, settings, Opening::Title);
        assert_eq!(tr!("value-on"), "on");
        let [notice] = player.client.shared.notices.shown() else {
            panic!("there should be one notice");
        };
        assert!(notice.text.contains("fonts-wqy-microhei"), "{}", notice.text);
    }
}
