//! Keys wait neither for a frame nor for the disk. Each test blocks one of the two for good, and plays on.

use std::process::Command;

use crate::desktop::Desktop;
use crate::sandbox::wait_until;
use crate::window::{STILL, presses};

/// At this size a software driver needs many minutes for one frame of it.
const ENDLESS_SKY: &str = "
out vec4 colour;
void main() {
    vec4 value = gl_FragCoord;
    for (int step = 0; step < 60000; step++) { value = sin(cos(sin(value.yzwx * 3.0) + 1.0) * 2.0); }
    colour = value;
}";

#[test]
#[ignore = "needs Xvfb, openbox and xdotool; scripts/test runs it"]
fn a_round_is_played_and_saved_while_its_first_frame_is_still_being_drawn() {
    let desktop = Desktop::new();
    desktop.sandbox.write("still.toml", STILL);
    desktop.sandbox.write("slow/sky.frag", ENDLESS_SKY);
    let mut game = desktop.start("play --rules still.toml --mode marathon --shaders slow --record round.json");
    game.expect("the countdown");
    game.expect("the round");
    desktop.xdotool("key a w space F4 F4");
    wait_until("the round is saved", || desktop.sandbox.path("round.json").exists());
    assert_eq!(presses(&desktop, "round.json", 0), ["left", "cw", "hard_drop"]);
    let is_blank = desktop.screenshot(1280, 720).pixels().all(|pixel| pixel.0 == [0; 3]);
    assert!(is_blank, "the frame did not last, so this shows nothing");

    // The first signal waits for that frame, and one that comes a second later does not.
    wait_until("a later signal ends it", || {
        game.process.signal("INT");
        game.process.0.try_wait().unwrap().is_some()
    });
    assert_eq!(game.process.exit_code(), Some(130));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool; scripts/test runs it"]
fn the_next_round_is_played_while_the_last_is_still_being_saved() {
    let desktop = Desktop::new();
    desktop.sandbox.write("still.toml", STILL);
    // A write to a pipe waits until someone reads it.
    let pipe = desktop.sandbox.path("round.json");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let game = desktop.start("play --rules still.toml --mode marathon --size 320x240 --record round.json");
    game.expect("the countdown");
    game.expect("the round");
    desktop.xdotool("key a");
    game.start_a_new_match();
    game.expect("the round");
    desktop.xdotool("key d Escape");
    game.expect("the pause");
    assert!(desktop.sandbox.files_in("home/replays").is_empty());
    assert!(std::fs::read_to_string(pipe).unwrap().contains("left"));
    game.close();
    assert_eq!(presses(&desktop, "round-2.json", 0), ["right"]);
}
