//! The screens of the keys and of the handling.

use egui::{Event, Modifiers, PointerButton, pos2};
use twinwell_game::Settings;
use twinwell_game::input::Button;
use twinwell_game::input::KeyCode::*;
use twinwell_game::settings::RulesChoice;

use super::{Device, Player};
use crate::client::{InputEvent, KeyState, Opening};

const ARR: &str = "ARR: time between repeats";

fn at_the_keys(device: Device) -> Player {
    let mut player = Player::at_the_title(device);
    player.choose("Settings").choose("Keys and buttons");
    player
}

#[test]
fn from_the_title_the_help_the_keys_and_the_handling_open_on_the_wells_of_the_chosen_rules() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        RulesChoice::File(folder.path().join(name))
    };
    for (rules, is_flat) in [
        (RulesChoice::Preset("modern".into()), true),
        (RulesChoice::Preset("pit".into()), false),
        (file("narrow.toml", "width = 8"), true),
        (file("tall.toml", "base = 'deep'"), false),
    ] {
        let mut settings = Settings::default();
        settings.game.rules = rules;
        let wells = if is_flat { "flat" } else { "3D" };
        let mut player = Player::new(Device::Keys, settings, Opening::Title);
        assert_eq!(player.tap(&[F1]).value_of("Wells"), wells);
        assert_eq!(player.go_back().tap(&[F3]).value_of("Wells"), wells);
        player.go_back().choose("Settings").choose("Keys and buttons");
        assert_eq!(player.value_of("Wells"), wells);
        assert_eq!(player.go_back().choose("Handling").value_of("Wells"), wells);
    }
}

#[test]
fn over_the_puzzles_and_in_a_lesson_they_open_on_the_3d_keys() {
    for row in ["3D puzzles", "Tutorial"] {
        let mut player = Player::at_the_title(Device::Keys);
        assert_eq!(player.choose(row).tap(&[F1]).value_of("Wells"), "3D");
        assert_eq!(player.go_back().tap(&[F3]).value_of("Wells"), "3D");
    }
}

#[test]
fn the_arrows_preset_plays_with_z_x_c_and_shift_and_warns_nobody_who_is_alone() {
    for device in Device::ALL {
        let mut player = at_the_keys(device);
        assert_eq!(
            player.choose("Preset").choose("Preset").value_of("Preset"),
            "arrows, Z X C, Shift"
        );
        assert_eq!(player.value_of("Turn clockwise"), "X, ↑, Pad East");
        assert_eq!(player.value_of("Turn back"), "Z, Pad South");
        assert_eq!(player.value_of("Hold"), "C, L Shift, Pad L1");
        assert!(player.note().starts_with("Fine alone."));

        player.go_back().go_back().choose("Quick match").wait(3100);
        assert_eq!(player.notices(), [""; 0]);
        assert!(player.tap(&[ShiftLeft]).game().held().is_some());
    }
}

#[test]
fn a_look_at_the_presets_does_not_lose_the_players_own_keys() {
    let mut player = at_the_keys(Device::Keys);
    let own = player.choose("Hold").tap(&[KeyJ]).settings().clone();
    assert_eq!(player.value_of("Preset"), "your own");
    assert_eq!(player.choose("Preset").settings(), &Settings::default());
    assert_eq!(player.tap(&[ArrowRight; 5]).settings(), &own);
}

#[test]
fn a_control_takes_a_second_key_and_both_play() {
    for device in Device::ALL {
        let mut player = Player::in_a_duel(device, Settings::default());
        player
            .tap(&[F3])
            .choose_button("Hard drop", "Second key", 1)
            .tap(&[KeyJ]);
        assert_eq!(player.value_of("Hard drop"), "Space, J, Pad ↑");
        player.choose_button("Hard drop", "Key", 0).tap(&[KeyK]);
        assert_eq!(player.value_of("Hard drop"), "K, J, Pad ↑");
        player.go_back().wait(3100).tap(&[KeyJ, KeyK, Space]);
        assert_eq!(player.game().pieces(), 2);
    }
}

#[test]
fn each_device_can_clear_a_binding() {
    let mut player = at_the_keys(Device::Keys);
    player.choose_button("Hold", "Pad", 2).tap(&[KeyJ]);
    assert_eq!(player.notices(), ["Press a pad's button, or Esc"]);
    assert_eq!(player.tap(&[Escape, Delete]).value_of("Hold"), "C");
    assert_eq!(player.push(Button::Up).push(Button::West).value_of("Flip"), "E");

    let pos = player.widget("Move left: Key").place.center();
    player.point_at(pos);
    for pressed in [true, false] {
        player.send(InputEvent::Ui(Event::PointerButton {
            pos,
            button: PointerButton::Secondary,
            pressed,
            modifiers: Modifiers::NONE,
        }));
    }
    assert_eq!(player.value_of("Move left"), "Pad ←");
}

#[test]
fn handling_is_tried_in_a_well_that_takes_each_change_at_once_and_saves_no_round() {
    let hold_left = |player: &mut Player| {
        let start = player.left_edge(0);
        player
            .key(KeyA, KeyState::Down)
            .wait(160)
            .key(KeyA, KeyState::Up)
            .wait(10);
        start - player.left_edge(0)
    };
    let mut player = Player::in_a_duel(Device::Keys, Settings::default());
    player.wait(3500).open_menu().choose("Settings").choose("Handling");
    assert_eq!(hold_left(player.choose(ARR)), 2, "one step, and one repeat");
    assert_eq!(player.tap(&[Escape]).selected(), ARR);
    player.tap(&[ArrowLeft; 10]).tap(&[Enter]);
    hold_left(&mut player);
    assert_eq!(player.left_edge(0), 0, "it goes to the wall");

    // The mouse works the rows meanwhile, and a full well starts again.
    assert_eq!(hold_left(player.click(&format!("{ARR}: next"))), 3);
    player.tap(&[Space; 40]);
    assert!(player.game().active().is_some());
    player.tap(&[Escape, Escape, Escape]);
    assert_eq!((player.showing(), player.game().pieces()), ("the pause", 0));
    assert!(player.platform.replays.is_empty() && player.platform.records.is_empty());
}

#[test]
fn handling_is_set_for_one_player_and_one_kind_of_well_and_can_be_reset() {
    for device in Device::ALL {
        let mut player = Player::at_the_title(device);
        assert_eq!(player.choose("Settings").choose("Handling").showing(), "the handling");
        player.choose("Player").step_back("DAS: delay before a repeat");
        let mut expected = Settings::default();
        expected.players[1].flat.handling.das_ms -= 5;
        assert_eq!(player.settings(), &expected);
        assert_eq!(
            player.choose("Reset these to the defaults").settings(),
            &Settings::default()
        );
        assert_eq!(player.go_back().showing(), "the settings");
    }
}

#[test]
fn instant_soft_drop_is_at_the_fast_end() {
    const SDF: &str = "SDF: soft drop speed";
    let mut player = Player::at_the_title(Device::Keys);
    player.choose("Settings").choose("Handling").step_back(SDF);
    assert_eq!(player.tap(&[ArrowLeft; 12]).value_of(SDF), "1×");
    assert_eq!(player.tap(&[ArrowRight; 12]).value_of(SDF), "instant");
    assert_eq!(player.settings().players[0].flat.handling.soft_drop_factor, 0);
    assert_eq!(player.tap(&[ArrowLeft]).value_of(SDF), "100×");
}

#[test]
fn a_key_and_a_button_are_bound_and_the_games_own_keys_cannot_be() {
    for device in Device::ALL {
        let mut player = Player::at_the_title(device);
        player
            .choose("Settings")
            .choose("Keys and buttons")
            .choose("Hold")
            .tap(&[F4]);
        assert_eq!(player.notices(), ["F4 cannot be bound; press another key, or Esc"]);
        player.tap(&[KeyJ]).choose("Hold").push(Button::R1);
        assert_eq!(player.value_of("Hold"), "J, Pad R1");

        player.choose("Flip");
        match device {
            Device::Keys => player.tap(&[Escape]),
            Device::Pad => player.push(Button::Start),
            Device::Mouse => player.click_at(pos2(20.0, 20.0)),
        };
        assert_eq!(
            (player.showing(), player.value_of("Flip").as_str()),
            ("the keys", "E, Pad North")
        );
    }
}

#[test]
fn a_conflict_is_named() {
    let mut player = Player::in_a_duel(Device::Keys, Settings::default());
    player.tap(&[F3]).choose("Hold").tap(&[ArrowUp]);
    assert_eq!(
        player.note(),
        "Conflict: ↑ is hold for Player 1 and turn clockwise for Player 2"
    );
    assert_eq!(player.choose("Reset these to the defaults").note(), "");
}

#[test]
fn the_row_drops_default_key_gives_way_with_no_conflict() {
    let mut player = Player::in_a_duel(Device::Keys, Settings::default());
    assert_eq!(player.tap(&[F3]).value_of("Drop one row"), "X, Pad R1");
    assert_eq!(player.choose("Hold").tap(&[KeyX]).note(), "");
    assert_eq!(player.value_of("Drop one row"), "Pad R1");
}

#[test]
fn the_key_tester_shows_what_is_held_and_changes_nothing() {
    let mut player = Player::in_a_duel(Device::Keys, Settings::default());
    player
        .tap(&[F3])
        .choose("Test keys and buttons")
        .tap(&[ArrowDown, Enter, Space]);
    assert_eq!(player.key(KeyD, KeyState::Down).note(), "D is move right for Player 1");
    assert_eq!(player.key(ArrowUp, KeyState::Down).note(), "Held: D  ↑");
    assert_eq!(player.settings(), &Settings::default());
}
