//! What keeps a player from losing a match, or misreading one, by accident.

use twinwell_game::input::KeyCode::*;
use twinwell_game::{Replay, Seat, Settings, Setup};
use twinwell_rules::{Mode, Rules};

use super::{Device, Player};
use crate::client::Opening;

fn in_a_round(device: Device) -> Player {
    let mut player = Player::in_a_duel(device, Settings::default());
    player.wait(3100).tap(&[Space]);
    player
}

#[test]
fn the_key_for_a_new_game_asks_first_and_the_round_waits() {
    for device in Device::ALL {
        let mut player = in_a_round(device);
        assert_eq!(player.tap(&[F4]).showing(), "the question of a new game");
        let time_ms = player.round().time_ms();
        assert_eq!(player.wait(5000).round().time_ms(), time_ms);
        assert_eq!(player.choose("Keep playing").game().pieces(), 1);

        player.open_menu().tap(&[F4]).choose("Start a new game");
        assert_eq!((player.showing(), player.game().pieces()), ("the countdown", 0));
    }
}

#[test]
fn that_key_twice_starts_again_and_once_will_do_before_play_begins() {
    let mut player = in_a_round(Device::Keys);
    assert_eq!(player.tap(&[F4, F4]).game().pieces(), 0);
    assert_eq!(player.tap(&[F4]).showing(), "the countdown");
}

#[test]
fn leaving_between_rounds_asks_first_and_leaving_a_decided_match_does_not() {
    let mut player = in_a_round(Device::Keys);
    player.lose_by_dropping().tap(&[ArrowLeft, Enter]);
    assert_eq!(player.showing(), "the question of leaving");
    assert_eq!(player.tap(&[Enter]).wins(), [0, 1]);

    player.choose("Next round").wait(3100).lose_by_dropping();
    assert_eq!(player.choose("Title").showing(), "the title");
}

#[test]
fn each_row_that_would_end_a_match_asks_first() {
    for row in ["New game", "Quit to the title"] {
        let mut player = in_a_round(Device::Keys);
        player.open_menu().choose(row).choose("Keep playing");
        assert_eq!((player.showing(), player.game().pieces()), ("the pause", 1));
    }
    let mut player = in_a_round(Device::Keys);
    player.lose_by_dropping().choose("Watch replay").open_menu();
    assert_eq!(
        player.choose("End the match and take over").showing(),
        "the question of taking over"
    );
    assert_eq!(player.choose("Keep the match").wins(), [0, 1]);
    player
        .choose("End the match and take over")
        .choose("End the match and take over");
    assert_eq!((player.showing(), player.wins()), ("the countdown", vec![0, 0]));
}

#[test]
fn a_round_played_alone_is_at_stake_until_it_has_ended() {
    let setup = Setup::new(Rules::default(), Mode::Marathon, 1, [Seat::Human, Seat::Empty]);
    let mut player = Player::new(Device::Keys, Settings::default(), Opening::Match(setup));
    assert_eq!(player.wait(3100).tap(&[F4]).showing(), "the question of a new game");
    player.choose("Keep playing").wait(3100).lose_by_dropping();
    assert_eq!(player.tap(&[F4]).showing(), "the countdown");
}

#[test]
fn a_replay_that_has_ended_shows_its_last_stack_standing_where_it_is() {
    let board = ["#########."; 15];
    let json = format!(
        r#"{{"version": 1, "end_ms": 500, "players": [{{"board": {board:?}, "queue": "OT", "garbage": [[10, 6, 9]],
            "inputs": [[500, "hard_drop"]]}}]}}"#
    );
    for at_ms in [0, 500] {
        let replay = Replay::from_json(&json).unwrap();
        let mut player = Player::new(Device::Keys, Settings::default(), Opening::Replay { replay, at_ms });
        for wait_ms in [500 - at_ms, 5000] {
            let scene = player.wait(wait_ms.into()).frame().frame.scene;
            assert_eq!(player.game().well().filled().len(), 23);
            assert_eq!(scene.views[0].stacks, [0], "it does not crumble");
            assert_eq!((scene.stacks[0].unsettled, scene.stacks[0].origin.y), (0.0, 0.0));
        }
    }
}
