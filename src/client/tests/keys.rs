//! Whether a press does what the player meant.

use twinwell_game::Settings;
use twinwell_game::input::KeyCode::{self, *};
use twinwell_game::input::pads::PadEvent;
use twinwell_game::input::{Button, Control, Trigger};
use twinwell_game::settings::SeatChoice;

use super::{Device, Player};
use crate::client::{InputEvent, KeyEvent, KeyState, Opening};

fn in_a_round(settings: Settings) -> Player {
    let mut player = Player::in_a_duel(Device::Keys, settings);
    player.wait(3000);
    player
}

fn pieces(player: &Player) -> [u32; 2] {
    [0, 1].map(|index| player.round().games()[index].pieces())
}

fn chord(player: &mut Player, modifier: KeyCode, key: KeyCode) {
    player
        .key(modifier, KeyState::Down)
        .tap(&[key])
        .key(modifier, KeyState::Up)
        .wait(10);
}

#[test]
fn alt_enter_switches_full_screen_and_no_desktop_shortcut_acts_in_the_game() {
    let mut player = in_a_round(Settings::default());
    chord(&mut player, AltLeft, Enter);
    assert!(player.platform.is_full_screen);
    let seed = player.round().checksum();
    for (modifier, key) in [
        (AltLeft, Space),
        (SuperLeft, Space),
        (ControlRight, Enter),
        (AltLeft, F4),
        (AltLeft, Escape),
    ] {
        chord(&mut player, modifier, key);
    }
    assert_eq!((player.showing(), pieces(&player)), ("the round", [0, 0]));
    assert_ne!(player.round().checksum(), seed, "the same round has gone on");
    assert_eq!(pieces(player.tap(&[Enter])), [0, 1]);
}

#[test]
fn a_modifier_that_is_bound_is_a_key_like_any_other() {
    let mut settings = Settings::default();
    settings.players[0]
        .flat
        .bindings
        .rebind(Control::SoftDrop, Trigger::Key(AltLeft));
    let mut player = in_a_round(settings);
    chord(&mut player, AltLeft, Enter);
    assert_eq!((pieces(&player), player.platform.is_full_screen), ([0, 1], false));
}

#[test]
fn bindings_go_by_position_and_the_games_own_keys_by_meaning() {
    let mut player = in_a_round(Settings::default());
    let mut tap = |position, meaning| {
        for state in [KeyState::Down, KeyState::Up] {
            let event = KeyEvent {
                position: Some(position),
                meaning: Some(meaning),
                state,
                editing: Vec::new(),
            };
            player.send(InputEvent::Key(event)).wait(10);
        }
        (player.left_edge(0), player.showing())
    };
    let (start, _) = tap(KeyJ, KeyA);
    assert_eq!(tap(KeyA, KeyQ), (start - 1, "the round"));
    assert_eq!(tap(CapsLock, Escape).1, "the pause");
}

#[test]
fn the_systems_repeat_walks_a_menu_and_never_reaches_the_game() {
    let mut player = in_a_round(Settings::default());
    player
        .key(Space, KeyState::Down)
        .wait(10)
        .key(Space, KeyState::Repeat)
        .wait(10);
    assert_eq!(pieces(&player), [1, 0]);
    player
        .key(Escape, KeyState::Down)
        .key(Escape, KeyState::Repeat)
        .key(Space, KeyState::Repeat);
    player.key(ArrowDown, KeyState::Down).key(ArrowDown, KeyState::Repeat);
    assert_eq!(player.selected(), "Quit to the title");
}

#[test]
fn a_worn_key_or_button_drops_one_piece_unless_the_filter_is_off() {
    for (debounce_ms, expected) in [(Settings::default().debounce_ms, 1), (0, 2)] {
        let mut player = in_a_round(Settings {
            debounce_ms,
            ..Settings::default()
        });
        for (is_down, wait_ms) in [(true, 3), (false, 3), (true, 70), (false, 100)] {
            player.key(Enter, if is_down { KeyState::Down } else { KeyState::Up });
            player
                .send(InputEvent::Pad(0, PadEvent::Button(Button::Up, is_down)))
                .wait(wait_ms);
        }
        assert_eq!(pieces(&player), [expected; 2]);
        player.close();
        let replayed = player.platform.replays[0].played().unwrap();
        assert_eq!(
            replayed.checksum(),
            player.round().checksum(),
            "a replay plays what it holds, unfiltered"
        );
    }
}

#[test]
fn a_tap_of_no_length_does_not_leave_its_key_held() {
    let mut player = in_a_round(Settings::default());
    let start = player.left_edge(0);
    player
        .key(KeyA, KeyState::Down)
        .key(KeyA, KeyState::Up)
        .wait(16)
        .wait(600);
    assert_eq!(player.left_edge(0), start - 1);
}

#[test]
fn the_hud_and_the_menus_show_what_is_printed_on_the_keys() {
    let mut player = in_a_round(Settings::default());
    player.send(InputEvent::KeyLabels(vec![(KeyA, 'q'), (KeyQ, 'a'), (KeyW, 'z')]));
    let prompts = player.client.screens.world().hud().unwrap().keys[0].unwrap();
    let labels = [Control::Left, Control::Right, Control::Ccw].map(|control| prompts.label(control).unwrap());
    assert_eq!(labels, ["Q", "D", "A"]);
    assert_eq!(player.tap(&[F3]).value_of("Turn clockwise"), "Z, Pad East");
}

#[test]
fn a_clash_is_said_in_the_set_up_and_before_the_round_begins() {
    let mut settings = Settings::default();
    settings.players[0]
        .flat
        .bindings
        .rebind(Control::Left, Trigger::Key(ArrowLeft));
    let mut alone = Player::new(Device::Keys, settings.clone(), Opening::Title);
    assert!(
        alone.choose("Quick match").notices().is_empty(),
        "someone alone does not miss the second set"
    );

    settings.game.seats[1] = SeatChoice::Human;
    let mut player = Player::new(Device::Keys, settings, Opening::Title);
    let clash = "← is move left for Player 1, so Player 2 has no key for move left";
    assert_eq!(player.choose("Set up a match").note(), clash);
    assert_eq!(player.choose("Start").showing(), "the countdown");
    assert_eq!(player.notices(), [format!("{clash}. F3 changes the keys")]);
}
