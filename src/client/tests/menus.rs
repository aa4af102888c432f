//! The title and the menus under it.

use egui::{Event, ImeEvent, Modifiers, pos2};
use twinwell_game::input::KeyCode::*;
use twinwell_game::settings::{QualityChoice, RulesChoice};
use twinwell_rules::Mode;

use super::platform::saved_replay;
use super::{Device, Player};
use crate::client::{InputEvent, Opening, UserEvent, WindowSize};
use twinwell_render::Quality;

#[test]
fn each_row_of_the_title_leads_to_its_screen_and_back() {
    let screens = [
        ("3D puzzles", "the puzzles"),
        ("Set up a match", "the set-up"),
        ("Play over the network", "the network"),
        ("Replays", "the replays"),
        ("Personal bests", "the records"),
        ("Settings", "the settings"),
        ("Help", "the help"),
    ];
    for device in Device::ALL {
        let mut player = Player::at_the_title(device);
        for (row, screen) in screens {
            assert_eq!(player.choose(row).showing(), screen, "{device:?}");
            assert_eq!(player.go_back().showing(), "the title", "{device:?}");
        }
        assert_eq!(player.tap(&[Escape]).showing(), "the title");
        assert!(!player.platform.has_quit);
        assert!(player.choose("Quit").platform.has_quit);
    }
}

#[test]
fn the_set_up_makes_the_match_and_is_saved() {
    for device in Device::ALL {
        let mut player = Player::at_the_title(device);
        player.choose("Set up a match").choose("Rules").choose("Mode");
        player
            .choose("Start level")
            .choose("Start level")
            .choose("Start level")
            .step_back("Start level");
        assert_eq!(
            player.round().rules().name(),
            "arcade",
            "the bots behind the menu are its preview"
        );
        assert!(player.note().ends_with("Score all you can."));
        player
            .choose("Left name")
            .edit_key(egui::Key::A, Modifiers::COMMAND)
            .type_text("李\u{1b}雷")
            .submit();

        let mut player = Player::new(device, player.platform.settings.unwrap(), Opening::Title);
        assert_eq!(
            player.choose("Set up a match").choose("Start").showing(),
            "the countdown"
        );
        let round = player.round();
        assert_eq!(
            (round.rules().name(), round.mode(), round.games()[0].level()),
            ("arcade", Mode::Marathon, 2)
        );
        assert_eq!(player.client.screens.world().hud().unwrap().names, ["李雷"]);
    }
}

#[test]
fn the_set_up_reads_files_only_when_it_changes_and_says_why_a_match_cannot_start() {
    let mut player = Player::at_the_title(Device::Keys);
    player.platform.offers.rule_files.push("no/such/rules.toml".into());
    let jobs = player.choose("Set up a match").platform.file_jobs;
    for _ in 0..20 {
        player.wait(16).frame();
    }
    assert_eq!(player.platform.file_jobs, jobs);

    player.step_back("Rules");
    assert_eq!(
        player.settings().game.rules,
        RulesChoice::File("no/such/rules.toml".into())
    );
    assert!(player.note().contains("no/such/rules.toml"));
    assert_eq!(player.choose("Start").showing(), "the set-up");
    assert!(player.notices()[0].contains("no/such/rules.toml"));
}

#[test]
fn a_name_is_edited_like_any_text() {
    let mut player = Player::at_the_title(Device::Mouse);
    assert!(!player.choose("Set up a match").platform.takes_text);
    player.choose("Left name").frame();
    assert!(player.platform.takes_text, "the input method is on");

    // The caret goes into the middle, and neither the menu's keys nor the game's own act.
    player
        .edit_key(egui::Key::ArrowLeft, Modifiers::NONE)
        .edit_key(egui::Key::Backspace, Modifiers::NONE);
    player.tap(&[KeyS, F1]).edit(vec![Event::Paste(" no.".into())]);
    let composing = ImeEvent::Preedit {
        text: "li".into(),
        active_range_chars: None,
    };
    player.send(InputEvent::Ui(Event::Ime(composing)));
    assert!(
        player
            .widgets()
            .iter()
            .any(|widget| widget.node.value() == Some("Player no.li1")),
        "composition shows"
    );
    player.send(InputEvent::Ui(Event::Ime(ImeEvent::Commit("李".into()))));
    player.click_at(pos2(20.0, 20.0)).frame();
    assert_eq!(player.settings().players[0].name, "Player no.李1");
    assert!(player.showing() == "the set-up" && !player.platform.takes_text);

    player.choose("Left name").type_text("forgotten").tap(&[Escape]);
    assert_eq!(player.value_of("Left name"), "Player no.李1");
    player.choose("Left name").type_text(&"x".repeat(50)).close();
    assert_eq!(
        player.platform.settings.unwrap().players[0].name,
        format!("Player no.李1{}", "x".repeat(12))
    );
}

#[test]
fn settings_take_effect_at_once() {
    for device in Device::ALL {
        let mut player = Player::at_the_title(device);
        player
            .choose("Settings")
            .step_back("Quality")
            .choose("Full screen")
            .step_back("Music")
            .choose("Reduced motion");
        assert_eq!(player.frame().settings.quality, Quality::High);
        assert_eq!(
            (player.platform.is_full_screen, player.platform.music.unwrap().gain),
            (true, 0.45)
        );
        assert!(player.scene().style().reduced_motion);
        assert_eq!(player.platform.settings.unwrap().quality, QualityChoice::High);
    }
}

#[test]
fn the_help_scrolls_to_its_last_row_and_lists_the_keys_of_either_kind_of_well() {
    for device in Device::ALL {
        let mut player = Player::at_the_title(device);
        assert_eq!(
            player.choose("Help").value_of("Hard drop"),
            "Space, Pad ↑, Enter, Pad ↑"
        );
        assert_eq!(
            player.choose("Wells").value_of("Hard drop"),
            "Space, Pad South, Enter, Pad South"
        );
        assert!(!player.sees("Green arrow"));
        assert_eq!(player.choose("Green arrow").showing(), "the help");
        assert!(!player.sees("Hard drop"));
    }
}

#[test]
fn a_long_list_has_widgets_only_for_the_rows_in_view() {
    let mut player = Player::at_the_title(Device::Keys);
    player.hear(UserEvent::Replays((0..20_000).map(saved_replay).collect()));
    assert_eq!(player.tap(&[ArrowUp, ArrowUp, PageUp]).selected(), "#19989");
    assert!(player.widgets().len() < 60);
}

#[test]
fn the_wheel_scrolls_a_menu_under_it_and_zooms_only_where_no_menu_is_open() {
    let mut player = Player::at_the_title(Device::Mouse);
    player.choose("Help");
    for place in [pos2(640.0, 360.0), pos2(640.0, 50.0), pos2(100.0, 360.0)] {
        assert_eq!(player.point_at(place).wheel(-5.0).scene().orbit(0).zoom, 1.0);
    }
    assert!(!player.sees("Move left"));
    player.go_back().choose("Quick match");
    assert!(player.point_at(pos2(100.0, 360.0)).wheel(1.0).scene().orbit(0).zoom < 1.0);
}

#[test]
fn a_row_follows_a_moving_pointer_but_not_a_resting_one() {
    let mut player = Player::at_the_title(Device::Keys);
    let place = player.widget("Replays").place;
    assert_eq!(player.point_at(place.center()).selected(), "Replays");
    assert_eq!(player.tap(&[ArrowDown]).selected(), "Personal bests");
}

#[test]
fn the_mouse_finds_its_row_at_any_size_and_scale() {
    for (pixels, scale_factor) in [([480, 320], 1.0), ([2560, 1440], 2.0), ([600, 1100], 1.5)] {
        let mut player = Player::at_the_title(Device::Mouse);
        player.send(InputEvent::Resized(WindowSize { pixels, scale_factor }));
        let place = player.widget("Settings").place;
        assert!(place.right() * scale_factor < pixels[0] as f32 && place.bottom() * scale_factor < pixels[1] as f32);
        assert_eq!(player.click("Settings").showing(), "the settings");
    }
}

#[test]
fn every_warning_gets_its_time_on_show() {
    let mut player = Player::at_the_title(Device::Keys);
    for number in [1, 2, 2, 3, 4, 5, 6] {
        player.hear(UserEvent::Warning(number.to_string()));
    }
    assert_eq!(player.wait(7900).notices(), ["1", "2", "3", "4"]);
    assert_eq!(player.wait(7900).notices(), ["5", "6"]);
    assert!(player.wait(300).notices().is_empty());
}

#[test]
fn a_match_that_loads_after_the_player_has_gone_elsewhere_is_not_opened() {
    let mut player = Player::at_the_title(Device::Keys);
    player.platform.is_slow = true;
    player.choose("Quick match").choose("Quick match").choose("Settings");
    player.platform.is_slow = false;
    assert_eq!(player.platform.late_answers.len(), 2);
    for answer in std::mem::take(&mut player.platform.late_answers) {
        assert_eq!(player.hear(answer).showing(), "the settings");
    }
    assert_eq!(player.go_back().choose("Quick match").showing(), "the countdown");
}
