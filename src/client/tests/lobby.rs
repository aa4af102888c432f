//! The lobby, between two clients.

use egui::accesskit::Role;
use egui::{Key, Modifiers};
use twinwell_game::input::KeyCode::*;
use twinwell_game::net::PlayerInfo;
use twinwell_game::{Seat, Setup};
use twinwell_rules::{Mode, Rules};

use super::network::Wire;
use super::platform::open;
use super::{Device, Player};
use crate::client::{Opening, UserEvent};

#[test]
fn both_see_the_names_their_own_well_and_who_is_ready() {
    for device in Device::ALL {
        let mut wire = Wire::in_the_lobby(device);
        wire.host
            .choose("Your name")
            .edit_key(Key::A, Modifiers::COMMAND)
            .type_text("Ann")
            .submit();
        wire.guest.choose("I am ready");
        assert_eq!(wire.wait(5000), ["the lobby"; 2]);
        assert_eq!(wire.host.value_of("Left well · you"), "Ann, Not ready");
        assert_eq!(wire.host.value_of("Right well"), "Player 2, Ready");
        assert_eq!(wire.guest.value_of("Left well"), "Ann, Not ready");
        assert_eq!(wire.guest.value_of("Right well · you"), "Player 2, Ready");

        wire.guest.choose("I am not ready");
        wire.wait(100);
        wire.host.choose("I am ready");
        assert_eq!(wire.wait(1000), ["the lobby"; 2]);
        wire.guest.choose("I am ready");
        assert_eq!(wire.wait(100), ["the countdown"; 2]);
        assert!(wire.host.reads("You") && wire.guest.reads("You"));
        for (own, end) in [&wire.host, &wire.guest].into_iter().enumerate() {
            let world = end.client.screens.world();
            assert_eq!(world.people(), Some(vec![own]));
            assert_eq!(world.hud().unwrap().own_player, Some(own));
            assert_eq!(world.hud().unwrap().names, ["Ann", "Player 2"]);
        }
    }
}

#[test]
fn between_matches_the_host_changes_the_rules_and_each_plays_them_with_the_right_keys_and_handling() {
    for device in Device::ALL {
        let mut wire = Wire::new(device);
        wire.guest.client.shared.settings.players[0].volumetric.handling.das_ms = 77;
        wire.guest.client.screens.match_view().unwrap().session.give_up();
        wire.wait(2500);
        wire.guest.choose("Rematch");
        wire.wait(100);
        wire.host
            .choose("Lobby")
            .step_back("Rules")
            .choose("Mode")
            .choose("Wins needed");
        wire.wait(100);

        let rules = Rules::presets().pop().unwrap();
        assert!(!rules.is_flat());
        for (label, value) in [("Rules", rules.name()), ("Mode", "marathon"), ("Wins needed", "2")] {
            assert_eq!(wire.guest.value_of(label), value);
            assert_eq!(wire.guest.widget(label).node.role(), Role::ListItem);
        }
        assert_eq!(wire.guest.round().rules(), &rules, "the preview follows");
        assert_eq!(wire.host.value_of("Right well"), "Player 2, Not ready");

        wire.host.choose("I am ready");
        wire.guest.choose("I am ready");
        assert_eq!(wire.wait(3300), ["the round"; 2]);
        let depth = |end: &Player| end.round().games()[1].active().unwrap().bounds().0[2];
        let before = depth(&wire.host);
        wire.guest.tap(&[KeyW]).frame();
        wire.wait(200);
        assert_eq!(depth(&wire.host), before - 1);
        assert_eq!(wire.host.round().games()[1].handling().das_ms, 77);
    }
}

#[test]
fn a_rule_file_that_cannot_be_read_is_named_and_the_match_stays_as_it_was() {
    let mut wire = Wire::in_the_lobby(Device::Keys);
    wire.host.client.shared.offers.rule_files.push("no/such.toml".into());
    assert!(wire.host.step_back("Rules").note().contains("no/such.toml"));
    assert_eq!(wire.wait(100), ["the lobby"; 2]);
    assert_eq!(wire.guest.value_of("Rules"), "modern");
}

#[test]
fn leaving_the_lobby_asks_first_and_the_other_is_told() {
    let mut wire = Wire::in_the_lobby(Device::Keys);
    assert_eq!(wire.guest.tap(&[Escape]).showing(), "the question of leaving");
    assert_eq!(wire.guest.choose("Stay").showing(), "the lobby");
    wire.guest.choose("Leave").choose("Leave");
    assert_eq!(wire.wait(100), ["the title"; 2]);
    assert_eq!(wire.host.notices().pop(), Some("The other player left"));
}

#[test]
fn against_the_first_release_there_is_no_lobby_and_the_player_hears_what_is_off() {
    let mut player = Player::at_the_title(Device::Keys);
    player.hear(open(Opening::Online {
        config: Setup::new(Rules::default(), Mode::Versus, 1, [Seat::Human, Seat::Remote]).config(),
        own: 0,
        seat: Seat::Human,
    }));
    let rival = PlayerInfo {
        name: "Old".into(),
        handling: Rules::default().handling(),
    };
    assert_eq!(
        player.hear(UserEvent::Received(rival.to_message())).showing(),
        "the countdown"
    );
    assert_eq!(
        player.notices(),
        ["The other player's Twinwell is older, so this match goes without: Drop one row"]
    );
}
