//! What differs in a browser.

use twinwell_game::Position;
use twinwell_game::input::KeyCode;
use twinwell_rules::{Kind, Rules};

use super::steering::{alone, playing};
use super::{Device, Player};
use crate::client::{BrowserEffect, Opening};

#[test]
fn the_title_says_that_there_is_no_network_and_offers_the_files_in_place_of_quitting() {
    let mut player = Player::at_the_title(Device::Keys);
    player.client.run_in_a_browser();
    assert!(!player.sees("Quit"));
    assert_eq!(player.choose("Play over the network").showing(), "the title");
    assert!(player.notices()[0].contains("need the desktop program"));
    player.choose("Files");
    assert!(matches!(
        player.platform.asked_of_the_browser[..],
        [BrowserEffect::ShowFiles]
    ));
}

#[test]
fn what_is_dropped_on_a_round_saves_that_round_and_its_position_can_be_linked_to() {
    let mut player = playing(alone("modern", Kind::T));
    player.client.run_in_a_browser();
    player.tap(&[twinwell_game::input::KeyCode::Space]).wait(5000);
    let mut position = Position::empty(Rules::default(), 4);
    position.type_queue("IOT").unwrap();
    player.client.open_at_once(Opening::Practice(Box::new(position), None));
    assert_eq!(player.wait(10).platform.replays.len(), 1);

    player.open_menu().choose("Copy a link");
    let [BrowserEffect::CopyLink(linked)] = &player.platform.asked_of_the_browser[..] else {
        panic!("a link is asked for");
    };
    assert_eq!(linked.players[0].start.queue[..3], [Kind::I, Kind::O, Kind::T]);
}

#[test]
fn a_new_context_is_sent_the_whole_font_again_and_a_change_from_outside_is_saved() {
    let mut player = Player::at_the_title(Device::Keys);
    player.frame();
    let sends_textures = |player: &mut Player| !player.client.frame().frame.ui[0].textures.is_empty();
    assert!(!sends_textures(&mut player));
    player.client.forget_textures();
    assert!(sends_textures(&mut player));

    player.client.change_settings(|settings| settings.split_view = true);
    assert!(player.wait(10).platform.settings.as_ref().unwrap().split_view);
}

#[test]
fn the_page_is_told_the_selected_row_of_a_menu_and_none_in_a_round() {
    let mut player = Player::at_the_title(Device::Keys);
    player.tap(&[KeyCode::ArrowDown, KeyCode::ArrowDown]);
    let label = player.selected();
    let value = player.value_of(&label);
    assert!(!label.is_empty() && !value.is_empty());
    assert_eq!(player.client.selected_row(), Some((label, value)));
    player.tap(&[KeyCode::F4]).widgets();
    assert_eq!(player.client.selected_row(), None);
}
