//! The choices of tier, stage and music.

use std::time::Duration;

use twinwell_game::Settings;
use twinwell_game::settings::{QualityChoice, StageName};
use twinwell_render::Quality;

use super::player::{Device, Player};
use crate::client::{FrameReport, GraphicsOptions, UserEvent};

fn after_slow_frames(quality: QualityChoice) -> Player {
    let settings = Settings {
        quality,
        ..Settings::default()
    };
    let mut player = Player::in_a_duel(Device::Keys, settings);
    player.hear(UserEvent::GraphicsReady {
        quality: Quality::High,
        has_wireframes: true,
    });
    for _ in 0..60 {
        player.hear(UserEvent::Drawn(FrameReport {
            time: Duration::from_millis(40),
            ..FrameReport::default()
        }));
    }
    player
}

#[test]
fn slow_frames_lower_auto_and_say_so_but_never_a_chosen_tier() {
    let mut player = after_slow_frames(QualityChoice::Auto);
    assert_eq!(player.frame().settings.quality, Quality::Medium);
    assert_eq!(
        player.notices(),
        ["Frames were running long, so the quality is now medium"]
    );
    assert_eq!(player.settings().quality, QualityChoice::Auto);
    assert_eq!(
        after_slow_frames(QualityChoice::High).frame().settings.quality,
        Quality::High
    );
}

#[test]
fn the_stage_has_its_own_music_which_is_driven_harder_as_a_stack_rises() {
    let settings = Settings {
        stage: StageName::Aurora,
        ..Settings::default()
    };
    let mut player = Player::in_a_duel(Device::Keys, settings);
    assert_eq!(player.frame().frame.scene.theme.stage, StageName::Aurora);
    let music = player.platform.music.unwrap();
    assert_eq!((music.stage, music.drive), (StageName::Aurora, 0.0));
    while player.round().games()[0].well().filled().len() < 15 {
        player.tap(&[twinwell_game::input::KeyCode::Space]).wait(300);
    }
    assert!(player.platform.music.unwrap().drive > 0.5);
}

#[test]
fn a_flag_holds_until_its_own_setting_is_changed() {
    let mut options = GraphicsOptions {
        stage: Some(StageName::Lagoon),
        ..GraphicsOptions::default()
    };
    let before = Settings::default();
    let mut now = before.clone();
    now.music_percent += 5;
    options.give_way(&before, &now);
    assert_eq!(options.theme(&now).stage, StageName::Lagoon);
    now.stage = StageName::Aurora;
    options.give_way(&before, &now);
    assert_eq!(options.theme(&now).stage, StageName::Aurora);
}
