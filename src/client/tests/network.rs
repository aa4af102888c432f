//! Hosting, joining, and two clients that play each other through a wire in memory.

use std::net::Ipv4Addr;

use egui::accesskit::Role;
use egui::{Event, Modifiers};
use twinwell_game::input::KeyCode::*;
use twinwell_game::net::{AddressNote, LobbyError, NetError};
use twinwell_game::{Seat, Setup};
use twinwell_rules::{Mode, Rules};

use super::platform::{INVITATION, open};
use super::{Device, Player};
use crate::client::widgets::Widget;
use crate::client::{InputEvent, KeyState, Opening, UserEvent};

pub struct Wire {
    pub host: Player,
    pub guest: Player,
}

impl Wire {
    /// Both are a moment into the first round.
    pub fn new(device: Device) -> Self {
        let mut wire = Self::in_the_lobby(device);
        wire.host.choose("I am ready");
        wire.guest.choose("I am ready");
        assert_eq!(wire.wait(3200), ["the round"; 2]);
        wire
    }

    pub fn in_the_lobby(device: Device) -> Self {
        let mut host = Player::at_the_title(device);
        let mut guest = Player::at_the_title(device);
        host.choose("Play over the network")
            .choose("Invite a friend")
            .choose("Copy");
        guest.platform.clipboard = host.platform.clipboard.clone();
        guest
            .choose("Play over the network")
            .choose_button("Invitation", "Paste", 1);
        Self::between(host, guest)
    }

    /// Connects two who are at the title or waiting for each other.
    pub fn between(mut host: Player, mut guest: Player) -> Self {
        let config = Setup::new(Rules::default(), Mode::Versus, 1, [Seat::Human, Seat::Remote]).config();
        for (own, player) in [&mut host, &mut guest].into_iter().enumerate() {
            player.hear(open(Opening::Online {
                config: config.clone(),
                own,
                seat: Seat::Human,
            }));
        }
        let mut wire = Self { host, guest };
        assert_eq!(wire.wait(100), ["the lobby"; 2]);
        wire
    }

    /// Returns what each end then shows.
    pub fn wait(&mut self, ms: u64) -> [&'static str; 2] {
        for _ in 0..ms / 20 {
            for message in std::mem::take(&mut self.host.wait(20).platform.sent) {
                self.guest.hear(UserEvent::Received(message));
            }
            for message in std::mem::take(&mut self.guest.wait(20).platform.sent) {
                self.host.hear(UserEvent::Received(message));
            }
        }
        [self.host.showing(), self.guest.showing()]
    }
}

#[test]
fn a_host_copies_its_line_and_stops_listening_when_it_goes_back() {
    for device in Device::ALL {
        let mut player = Player::at_the_title(device);
        player
            .choose("Play over the network")
            .step_back("Wins needed")
            .choose("Invite a friend");
        assert_eq!((player.showing(), player.settings().game.rounds), ("the invitation", 2));
        assert_eq!(player.choose("Copy").platform.clipboard, INVITATION);
        assert!(player.platform.is_hosting);
        assert_eq!(player.go_back().showing(), "the network");
        assert!(!player.platform.is_hosting);
    }
}

#[test]
fn a_pasted_line_calls_the_host_until_the_guest_goes_back() {
    for device in Device::ALL {
        let mut player = Player::at_the_title(device);
        player
            .choose("Play over the network")
            .choose_button("Invitation", "Paste", 1);
        assert!(player.value_of("Problem").starts_with("The clipboard has no text"));
        player.platform.clipboard = INVITATION.into();
        assert_eq!(player.choose_button("Invitation", "Paste", 1).showing(), "the call");
        assert_eq!(player.platform.called.as_ref().unwrap().to_string(), INVITATION);
        assert!(player.go_back().platform.called.is_none());
        assert_eq!(player.edit(vec![Event::Paste(INVITATION.into())]).showing(), "the call");
    }
}

#[test]
fn a_typed_line_is_kept_after_a_slip_and_after_a_refusal_with_the_error_under_it() {
    for device in Device::ALL {
        let mut player = Player::at_the_title(device);
        player.choose("Play over the network").choose("Invitation");
        player.type_text("127.0.0.1:5 7K2M-Q90U").submit();
        assert!(player.value_of("Problem").starts_with("The code is eight letters"));
        let [field, problem] = ["Invitation", "Problem"].map(|label| player.widget(label).place);
        assert_eq!(problem.top(), field.bottom());
        player
            .edit_key(egui::Key::Backspace, Modifiers::NONE)
            .type_text("1")
            .submit();
        assert_eq!(player.platform.called.as_ref().unwrap().to_string(), INVITATION);

        player.hear(UserEvent::CallFailed(LobbyError::CodeRefused));
        assert_eq!((player.showing(), player.notices().len()), ("the network", 0));
        assert!(player.value_of("Problem").starts_with("The host refused the code"));
        assert_eq!(player.value_of("Invitation"), "127.0.0.1:5 7K2M-Q901");

        // Closing the window in the middle of a line must not use the code up.
        player.close();
        assert!(player.platform.called.is_none());
    }
}

#[test]
fn a_pasted_line_that_is_refused_can_be_mended_and_no_way_out_of_the_field_wipes_it() {
    let mut player = Player::at_the_title(Device::Keys);
    player.choose("Play over the network");
    player.edit(vec![Event::Paste(format!("Come on! `{INVITATION}`\r\n"))]);
    player.hear(UserEvent::CallFailed(LobbyError::CodeRefused)).frame();
    player
        .edit_key(egui::Key::Backspace, Modifiers::NONE)
        .type_text("2")
        .tap(&[Escape]);
    assert_eq!(player.value_of("Invitation"), "127.0.0.1:5 7K2M-Q902");
    assert_eq!(player.value_of("Problem"), "");

    player.tap(&[Enter]).edit_key(egui::Key::Home, Modifiers::NONE);
    player.edit_key(egui::Key::ArrowRight, Modifiers::SHIFT).type_text("2");
    assert_eq!(player.tap(&[ArrowDown]).selected(), "Join the match");
    assert_eq!(player.value_of("Invitation"), "227.0.0.1:5 7K2M-Q902");
}

#[test]
fn a_line_can_be_typed_as_soon_as_the_screen_opens() {
    let mut player = Player::at_the_title(Device::Keys);
    player.choose("Play over the network");
    for letter in "twinwell join".chars() {
        player.type_text(&letter.to_string());
    }
    assert_eq!(player.tap(&[ArrowDown]).value_of("Invitation"), "twinwell join");
}

#[test]
fn the_first_click_in_the_field_places_the_caret() {
    let mut player = Player::at_the_title(Device::Mouse);
    player
        .choose("Play over the network")
        .choose("Invitation")
        .type_text("ost:5")
        .tap(&[Escape]);
    let widgets = player.widgets();
    let is_the_field = |widget: &&Widget| widget.node.role() == Role::TextInput && widget.node.value() == Some("ost:5");
    let field = widgets.iter().find(is_the_field).unwrap().place;
    player
        .click_at(field.left_center() + egui::vec2(1.0, 0.0))
        .type_text("h")
        .tap(&[Escape]);
    assert_eq!(player.value_of("Invitation"), "host:5");
}

#[test]
fn a_host_hears_of_each_wrong_code_and_of_the_last() {
    let mut player = Player::at_the_title(Device::Keys);
    player.choose("Play over the network").choose("Invite a friend");
    player.hear(UserEvent::TurnedAway(LobbyError::WrongCode {
        from: Ipv4Addr::LOCALHOST.into(),
        tries_left: 9,
    }));
    player.hear(UserEvent::HostingFailed(LobbyError::TooManyWrongCodes(10)));
    assert_eq!(player.showing(), "the network");
    assert_eq!(
        player.notices(),
        [
            "A wrong code came from 127.0.0.1. Tries left: 9",
            "10 wrong codes were tried. Host again for a new one."
        ]
    );
}

#[test]
fn a_round_goes_on_under_the_menu_and_the_next_waits_for_both() {
    for device in Device::ALL {
        let mut wire = Wire::new(device);
        wire.host.open_menu();
        wire.guest
            .send(InputEvent::Focus(false))
            .send(InputEvent::Focus(true))
            .tap(&[Space]);
        assert_eq!(wire.wait(200), ["the menu", "the round"]);
        assert_eq!(wire.host.round().games()[1].pieces(), 1);

        wire.guest.open_menu().choose("Help");
        wire.host.choose("End my game").wait(400).choose("End my game");
        assert_eq!(
            wire.wait(2000),
            ["the result, ready for a key"; 2],
            "the end closes any menu"
        );
        assert_eq!([wire.host.wins(), wire.guest.wins()], [[0, 1]; 2]);
        assert_eq!(wire.host.platform.replays, wire.guest.platform.replays);

        // A replay over the result keeps the connection alive.
        wire.guest.choose("Watch replay");
        assert_eq!(wire.host.choose("Rematch").showing(), "the lobby");
        wire.wait(6000);
        wire.guest.open_menu().choose("Leave the replay").choose("Rematch");
        assert_eq!(wire.wait(200), ["the countdown"; 2]);
    }
}

#[test]
fn trying_a_move_from_a_review_asks_before_it_hangs_up() {
    let mut wire = Wire::new(Device::Keys);
    wire.host.tap(&[Space]).open_menu();
    wire.host.choose("End my game").wait(400).choose("End my game");
    assert_eq!(wire.wait(2000), ["the result, ready for a key"; 2]);
    wire.host.click("Review").finish_review().click("Try it from here");
    assert_eq!(wire.host.showing(), "the question of leaving");
    assert!(!wire.host.platform.has_hung_up);
}

#[test]
fn a_leaver_is_reported_and_both_ends_save_the_round() {
    for device in Device::ALL {
        let mut wire = Wire::new(device);
        assert_eq!(
            wire.guest.tap(&[F4]).notices(),
            ["Leave this match first, from its menu"]
        );
        wire.guest
            .open_menu()
            .choose("Leave the match")
            .wait(400)
            .choose("Leave the match");
        assert_eq!(wire.wait(2000), ["the result, ready for a key", "the title"]);
        // The result says why, so no notice does. What cannot be done any more is no button.
        assert_eq!(wire.host.notices(), [""; 0]);
        assert_eq!(wire.host.widget("Next round").node.role(), Role::ListItem);
        assert_eq!(wire.host.selected(), "Watch replay");
        for player in [&wire.host, &wire.guest] {
            assert!(player.platform.has_hung_up && player.platform.replays.len() == 1);
        }
    }
}

#[test]
fn a_connection_that_is_cut_before_the_round_leads_to_the_title() {
    let mut player = Player::at_the_title(Device::Keys);
    let config = Setup::new(Rules::default(), Mode::Versus, 1, [Seat::Human, Seat::Remote]).config();
    player.hear(open(Opening::Online {
        config,
        own: 0,
        seat: Seat::Human,
    }));
    assert_eq!(
        player.hear(UserEvent::Disconnected(NetError::Cut)).showing(),
        "the title"
    );
    assert_eq!(player.notices(), ["The connection was cut"]);
}

#[test]
fn a_host_is_told_when_its_line_works_only_here() {
    let mut player = Player::at_the_title(Device::Keys);
    player.platform.address_note = Some(AddressNote::NoNetwork(Ipv4Addr::LOCALHOST.into()));
    player.choose("Play over the network").choose("Invite a friend");
    assert!(
        player
            .wait(60_000)
            .note()
            .ends_with("says 127.0.0.1 and works only here.")
    );
}

#[test]
fn the_inspectors_freeze_neither_stops_a_network_round_nor_lets_go_of_its_keys() {
    let mut wire = Wire::new(Device::Mouse);
    wire.host.tap(&[F5]).click("freeze").key(KeyA, KeyState::Down);
    wire.wait(600);
    assert_eq!([wire.host.left_edge(0), wire.guest.left_edge(0)], [0, 0]);
}

#[test]
fn the_rival_sees_a_piece_that_the_mouse_drops_and_best_fit_says_that_it_is_off() {
    let mut wire = Wire::new(Device::Keys);
    wire.host.client.shared.settings.flat_mouse_play = true;
    assert_eq!(
        wire.host.tap(&[Tab]).notices(),
        ["Hints and Best fit are off over the network"]
    );

    // There is no pause here, so nothing stands between the click that brings the focus back and the well.
    let place = wire.host.place_of(0, [0, 0]);
    wire.host.point_at(place).send(InputEvent::Focus(false));
    wire.host.send(InputEvent::Focus(true)).click_at(place);
    wire.wait(600);
    assert_eq!(wire.host.round().games()[0].pieces(), 0);

    wire.host.click_at(place);
    assert_eq!(wire.wait(600), ["the round"; 2]);
    let [own, seen] = [&wire.host, &wire.guest].map(|end| end.round().games()[0].well().to_rows());
    assert!(own.iter().any(|row| !row.starts_with('.')));
    assert_eq!(own, seen);
}
