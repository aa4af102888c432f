//! The real window, played with real key and mouse events.

use serde_json::{Value, json};

use crate::desktop::Desktop;
use crate::refusals::assert_refused;
use crate::render::vivid;
use crate::sandbox::wait_until;

/// Pieces hardly fall, so that a slow machine plays the same round as a fast one.
pub const STILL: &str = "fall_us = 60000000\npieces = 'Z'\nhold = false\npreviews = 0";

/// A player's inputs in a replay file, without their times.
pub fn inputs(desktop: &Desktop, file: &str, player: usize) -> Vec<String> {
    let replay: Value = serde_json::from_slice(&std::fs::read(desktop.sandbox.path(file)).unwrap()).unwrap();
    let inputs = replay["players"][player]["inputs"]
        .as_array()
        .cloned()
        .unwrap_or_default();
    let both = |name: &str| {
        if name.starts_with(['+', '-']) {
            vec![name.into()]
        } else {
            vec![format!("+{name}"), format!("-{name}")]
        }
    };
    inputs
        .iter()
        .flat_map(|input| both(input[1].as_str().unwrap()))
        .collect()
}

pub fn presses(desktop: &Desktop, file: &str, player: usize) -> Vec<String> {
    inputs(desktop, file, player)
        .iter()
        .filter_map(|input| input.strip_prefix('+').map(String::from))
        .collect()
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool; scripts/test runs it"]
fn two_people_play_a_round_to_its_end_and_a_rematch() {
    let desktop = Desktop::new();
    desktop.sandbox.write("still.toml", STILL);
    let game = desktop.start(
        "play --rules still.toml --p2 human --seed 5 --rounds 1 --camera arena --size 960x540 --record round.json",
    );
    game.expect("the countdown");
    game.expect("the round");
    desktop.xdotool("key a a w space Right Up period comma");
    desktop.xdotool("key space space space space");
    let stack_is_on = |side: usize| {
        let red = vivid(&desktop.screenshot(960, 540), 0);
        red[side] > 3 * red[1 - side] && red[1 - side] > 100
    };
    wait_until("the first stack shows on the left", || stack_is_on(0));

    // 360 pixels of drag is half a circle. From behind, the key for left moves the piece toward +x.
    desktop.xdotool("mousemove 300 250 mousedown 1 mousemove 480 250 mousemove 660 250 mouseup 1");
    wait_until("the first stack shows on the right", || stack_is_on(1));
    desktop.xdotool("key Left Up Home");
    wait_until("the camera is back", || stack_is_on(0));

    // The drops go on well past the end of the round.
    desktop.xdotool(&format!("key {}", "space ".repeat(70)));
    game.expect("the result");
    game.expect("the result, ready for a key");
    let state = desktop.sandbox.json("replay round.json --json");
    assert_eq!(
        (&state["over"], &state["winner"], &state["players"][1]["pieces"]),
        (&json!(true), &json!(1), &json!(0))
    );
    assert_eq!(
        state["players"][0]["board"].as_array().unwrap().last().unwrap(),
        "..Z......."
    );
    assert_eq!(
        presses(&desktop, "round.json", 0)[..5],
        ["left", "left", "cw", "hard_drop", "hard_drop"]
    );
    assert_eq!(
        presses(&desktop, "round.json", 1),
        ["right", "cw", "ccw", "flip", "right", "ccw"]
    );

    desktop.xdotool("key Return");
    game.expect("the countdown");
    game.expect("the round");
    desktop.xdotool("key Return");
    wait_until("the drop shows", || {
        vivid(&desktop.screenshot(960, 540), 0)[1] > 3 * vivid(&desktop.screenshot(960, 540), 0)[0] / 2
    });
    game.close();
    assert_eq!(
        desktop.sandbox.json("replay round-2.json --json")["players"][1]["pieces"],
        1
    );
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool; scripts/test runs it"]
fn losing_focus_pauses_and_releases_a_key_that_never_repeated() {
    let desktop = Desktop::new();
    desktop.sandbox.write("still.toml", STILL);
    let game = desktop.start("play --rules still.toml --mode marathon --size 640x480 --record round.json");
    game.expect("the countdown");
    game.expect("the round");
    // Long enough for the server's key repeat to start.
    desktop.xdotool(&format!(
        "keydown Up sleep 1.2 keyup Up keydown a sleep 0.1 windowminimize --sync {}",
        game.window
    ));
    game.expect("the pause");
    desktop.xdotool(&format!(
        "keyup a windowactivate --sync {0} windowsize --sync {0} 500 780 key F2",
        game.window
    ));
    game.expect("the countdown");
    game.expect("the round");
    desktop.xdotool("key space");
    wait_until("the dropped piece shows in the resized window", || {
        let picture = desktop.screenshot(500, 780);
        vivid(&image::imageops::crop_imm(&picture, 0, 200, 500, 580).to_image(), 0)
            .iter()
            .sum::<usize>()
            > 200
    });
    game.start_a_new_match();
    game.close();
    assert_eq!(
        inputs(&desktop, "round.json", 0)[..5],
        ["+cw", "-cw", "+left", "-left", "+hard_drop"]
    );
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool; scripts/test runs it"]
fn deep_is_played_relative_to_each_players_own_camera_at_scale_factor_2() {
    let desktop = Desktop::new();
    desktop
        .sandbox
        .write("slabs.toml", "base = 'deep'\npieces = 'O'\nfall_us = 60000000");
    let mut command =
        desktop.command("play --rules slabs.toml --p2 human --size 600x380 --strategy ray --record round.json");
    command.env("WINIT_X11_SCALE_FACTOR", "2");
    let game = desktop.start_with(command);
    assert!(
        desktop
            .xdotool(&format!("getwindowgeometry {}", game.window))
            .contains("1200x760")
    );
    game.expect("the countdown");
    game.expect("the round");
    // The same corner by the same keys, from four sides, fills a layer. The other player's camera stays.
    desktop.xdotool("key F6 a w space y a w space y a w space y a w space Left Up l Escape");
    game.expect("the pause");
    game.interrupt();
    assert_eq!(
        desktop.sandbox.json("replay round.json --json")["players"][0]["lines"],
        1
    );
    assert_eq!(presses(&desktop, "round.json", 1), ["left", "back", "x_cw"]);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool; scripts/test runs it"]
fn the_benchmark_runs_in_a_window() {
    let desktop = Desktop::new();
    let output = desktop
        .command("bench --window --cubes 3000 --frames 3 --repeats 2 --size 320x200 --json")
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["window"], true);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool; scripts/test runs it"]
fn a_window_that_cannot_open_says_why() {
    let desktop = Desktop::new();
    assert_refused(
        desktop.command("play").env("MESA_GL_VERSION_OVERRIDE", "2.1"),
        1,
        "OpenGL 3.3 is not available",
    );
    assert_refused(
        desktop
            .command("play")
            .env("WAYLAND_DISPLAY", desktop.sandbox.path("none")),
        1,
        "no display answers at WAYLAND_DISPLAY=",
    );
    desktop.sandbox.write("libxkbcommon-x11.so.0", "not a library");
    assert_refused(
        desktop.command("play").env("LD_LIBRARY_PATH", desktop.sandbox.path("")),
        1,
        "install the package libxkbcommon-x11-0",
    );
}
