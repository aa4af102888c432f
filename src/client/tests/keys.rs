//! Whether a press does what the player meant.

use twinwell_game::Settings;
use twinwell_game::input::KeyCode::{self, *};
use twinwell_game::input::{Control, Trigger};

use super::{Device, Player};
use crate::client::{InputEvent, KeyEvent, KeyState};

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
