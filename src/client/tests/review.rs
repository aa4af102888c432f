//! The review in the replay viewer.

use twinwell_game::input::KeyCode::*;
use twinwell_game::{Replay, Settings};

use super::{Device, Player};
use crate::client::Opening;

/// The left player's second piece is a T that lands on its point.
fn watching(device: Device) -> Player {
    let json = r#"{"version": 1, "end_ms": 4000, "players": [
        {"name": "Ada", "queue": "ITLJOSZ", "inputs": [[100, "right"], [200, "right"], [300, "right"], [500, "hard_drop"],
            [1500, "flip"], [2000, "hard_drop"]]},
        {"name": "Ben", "inputs": [[700, "hard_drop"]]}]}"#;
    let replay = Replay::from_json(json).unwrap();
    Player::new(device, Settings::default(), Opening::Replay { replay, at_ms: 0 })
}

fn title(player: &mut Player) -> String {
    player.card().unwrap().node.label().unwrap().into()
}

#[test]
fn a_review_shows_its_progress_and_then_the_greatest_mistake_beside_the_better_placement() {
    let mut player = watching(Device::Keys);
    player.wait(50).key(Tab, crate::client::KeyState::Down);
    assert_eq!(player.note(), "Reviewing… 0 of 2");
    player.finish_review();
    assert_eq!(title(&mut player), "Piece 2 · mistake #1");
    assert!(player.note().starts_with("This buried two holes"), "{}", player.note());
    let (played, better) = (player.scene().played.unwrap(), player.scene().hints[0].unwrap().piece);
    assert!(player.game().well().fits(&played) && player.game().well().fits(&better));
    assert!(!played.fills_same_cells(&better));

    assert!(player.tap(&[ArrowLeft]).note().contains("Finesse: 2 extra presses"));
    assert_eq!(player.tap(&[PageDown]).round().time_ms(), 500);
    assert!(player.click("Close").card().is_none() && player.scene().played.is_none());
}

#[test]
fn a_move_can_be_tried_from_where_it_was_and_the_review_gone_back_to() {
    let mut player = watching(Device::Keys);
    player
        .key(Tab, crate::client::KeyState::Down)
        .finish_review()
        .click("Try it from here");
    assert_eq!(player.showing(), "the practice");
    assert_eq!(player.game().well().to_rows(), ["......IIII"]);
    assert_eq!(player.game().active().unwrap().kind().letter(), 'T');
    player.tap(&[Space]).click("Back to the review").finish_review();
    assert_eq!(title(&mut player), "Piece 2 · mistake #1");
}

#[test]
fn each_device_asks_for_a_review_in_the_menu_and_either_player_can_have_one() {
    for device in Device::ALL {
        let mut player = watching(device);
        player.open_menu().choose("Review").finish_review();
        let first = player.scene().reviewed.unwrap();
        player.click("Other player");
        assert_eq!(player.scene().reviewed, Some(1 - first));
        assert!(player.note().starts_with("Reviewing… 0 of"));
        player.open_menu().choose("Leave the replay");
        assert!(player.platform.reviewer.is_none(), "the work stops");
    }
}

#[test]
fn a_result_leads_to_its_review_and_back() {
    let mut player = Player::in_a_duel(Device::Keys, Settings::default());
    player.wait(3100).lose_by_dropping().click("Review").finish_review();
    assert!(title(&mut player).contains("mistake #1"));
    player.open_menu().choose("Leave the replay");
    assert_eq!(
        (player.showing(), player.wins()),
        ("the result, ready for a key", vec![0, 1])
    );
}
