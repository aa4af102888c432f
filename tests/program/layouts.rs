//! The real window under keyboard layouts other than the US one. Keys are pressed by X11's number for their position.

use std::process::Command;

use x11rb::connection::RequestConnection;
use x11rb::protocol::xkb::{ConnectionExt, Group, ID, LatchLockStateRequest};

use crate::desktop::Desktop;
use crate::game::Game;
use crate::window::{STILL, presses};

const US_A: &str = "38";
const US_V: &str = "55";
const US_PERIOD: &str = "60";
const LEFT_CONTROL: &str = "37";
/// Without its zero, xdotool would take this for the key that types 9.
const ESCAPE: &str = "09";
const CAPS_LOCK: &str = "66";
const F1: &str = "67";

fn run(desktop: &Desktop, program: &str, arguments: &[&str]) {
    let status = Command::new(program)
        .args(arguments)
        .env("DISPLAY", &desktop.display)
        .status();
    assert!(status.expect("the program is installed").success(), "{program}");
}

/// Waits until the client is told of new labels, which must include these.
fn expect_labels(game: &Game, labels: &[(&str, char)]) {
    let changes = game.next_state("key_labels").expect("the keys are labelled");
    for &(key, label) in labels {
        assert_eq!(changes[key], label.to_string(), "{changes}");
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and setxkbmap; scripts/test runs it"]
fn the_labels_follow_the_layout_at_the_start_after_a_press_and_when_the_focus_returns() {
    let desktop = Desktop::new();
    run(&desktop, "setxkbmap", &["fr"]);
    let game = desktop.start("");
    desktop.xdotool(&format!("windowsize --sync {} 320 240", game.window));
    expect_labels(
        &game,
        &[("KeyA", 'q'), ("KeyW", 'z'), ("Digit2", 'é'), ("BracketLeft", '^')],
    );

    desktop.xdotool(&format!("windowminimize --sync {}", game.window));
    run(&desktop, "setxkbmap", &["de"]);
    desktop.xdotool(&format!("windowactivate --sync {}", game.window));
    expect_labels(&game, &[("KeyZ", 'y'), ("Semicolon", 'ö'), ("Equal", '´')]);

    run(&desktop, "setxkbmap", &["dvorak"]);
    desktop.xdotool(&format!("key {US_V}"));
    expect_labels(&game, &[("KeyV", 'k'), ("KeyD", 'e')]);
    game.interrupt();
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and setxkbmap; scripts/test runs it"]
fn the_second_of_two_layouts_is_shown_if_it_is_in_use_and_bindings_keep_their_places() {
    let desktop = Desktop::new();
    desktop.sandbox.write("still.toml", STILL);
    run(&desktop, "setxkbmap", &["us,fr"]);
    let (server, _screen) = x11rb::connect(Some(&desktop.display)).unwrap();
    server.xkb_use_extension(1, 0).unwrap().reply().unwrap();
    let switch = LatchLockStateRequest {
        device_spec: ID::USE_CORE_KBD.into(),
        lock_group: true,
        group_lock: Group::M2,
        ..LatchLockStateRequest::default()
    };
    server
        .send_trait_request_without_reply(switch)
        .unwrap()
        .check()
        .unwrap();

    let game = desktop.start("play --rules still.toml --size 320x240 --record round.json");
    expect_labels(&game, &[("KeyA", 'q')]);
    game.reach("the round");
    desktop.xdotool(&format!("key {US_A} space {ESCAPE}"));
    game.expect("the pause");
    game.interrupt();
    assert_eq!(presses(&desktop, "round.json", 0), ["left", "hard_drop"]);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and setxkbmap; scripts/test runs it"]
fn escape_and_the_function_keys_go_by_meaning() {
    let desktop = Desktop::new();
    let keymap = r#"xkb_keymap {
        xkb_keycodes { include "evdev" };
        xkb_types { include "complete" };
        xkb_compat { include "complete" };
        xkb_symbols { include "pc+us+capslock(swapescape)" replace key <FK01> { [F3] }; };
    };"#;
    desktop.sandbox.write("keymap", keymap);
    let path = desktop.sandbox.path("keymap");
    // The server gives the keyboard that xdotool types on a keymap of its own until that has been used.
    desktop.xdotool(&format!("key {US_A}"));
    run(&desktop, "xkbcomp", &["-w0", path.to_str().unwrap(), &desktop.display]);
    desktop.sandbox.write("still.toml", STILL);
    let game = desktop.start("play --rules still.toml --size 320x240");
    game.reach("the round");

    // The first of these is now Caps Lock, which does not pause.
    desktop.xdotool(&format!("key {ESCAPE} {F1}"));
    game.expect("the keys");
    desktop.xdotool(&format!("key {CAPS_LOCK}"));
    game.expect("the countdown");
    game.interrupt();
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and setxkbmap; scripts/test runs it"]
fn on_dvorak_the_key_that_types_v_pastes_and_the_one_in_its_us_place_does_not() {
    let desktop = Desktop::new();
    run(&desktop, "setxkbmap", &["dvorak"]);
    let host = desktop.start("host --bind 127.0.0.1:0 --size 320x240");
    host.reach("the invitation");
    desktop.xdotool("key Return");

    let mut command = desktop.command("");
    command.env("TWINWELL_HOME", desktop.sandbox.path("guest"));
    let guest = desktop.start_with(command);
    guest.expect("the title");
    desktop.xdotool(&format!("windowsize --sync {} 320 240", guest.window));
    guest.choose("Play over the network");
    guest.expect("the network");
    desktop.xdotool(&format!("key {LEFT_CONTROL}+{US_V} {ESCAPE}"));
    guest.expect("the title");

    desktop.xdotool(&format!("key Return {LEFT_CONTROL}+{US_PERIOD}"));
    guest.expect("the network");
    guest.expect("the call");
    host.expect("the countdown");
}
