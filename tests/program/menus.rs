//! The menus in the real window, and what they leave on disk.

use crate::desktop::Desktop;
use crate::render::vivid;
use crate::sandbox::wait_until;
use crate::window::{STILL, inputs};

#[test]
#[ignore = "needs Xvfb, openbox and xdotool; scripts/test runs it"]
fn from_the_title_through_a_match_to_its_replay() {
    let desktop = Desktop::new();
    desktop.sandbox.write("home/still.toml", STILL);
    desktop.sandbox.write(
        "home/config.toml",
        "game = { rules = 'still.toml', mode = 'marathon', p2 = 'none' }",
    );
    let game = desktop.start("");
    game.expect("the title");
    desktop.xdotool("key Return");
    game.expect("the countdown");
    game.expect("the round");
    desktop.xdotool(&format!("key {}", "space ".repeat(13)));
    game.expect("the result");
    game.expect("the result, ready for a key");
    desktop.xdotool("key Left Return");
    game.expect("the title");

    game.choose("Replays");
    game.expect("the replays");
    desktop.xdotool("key Return");
    game.expect("the replay");
    let red = || vivid(&desktop.screenshot(1280, 720), 0).iter().sum::<usize>();
    desktop.xdotool("key space");
    wait_until("a click on the seek bar shows the tall stack", || {
        game.click("Seek", 0.95);
        red() > 12_000
    });
    desktop.xdotool("key Left Left Left F12");
    wait_until("the start shows one piece", || red() < 5000);
    wait_until("the screenshot is saved", || {
        desktop.sandbox.files_in("home/screenshots").len() == 1
    });
    game.close();

    let screenshot = image::open(desktop.sandbox.path(&desktop.sandbox.files_in("home/screenshots")[0])).unwrap();
    assert_eq!((screenshot.width(), screenshot.height()), (1280, 720));
    let state = desktop.sandbox.json(&format!(
        "replay {} --json",
        desktop.sandbox.files_in("home/replays")[0]
    ));
    let book: serde_json::Value =
        serde_json::from_slice(&std::fs::read(desktop.sandbox.path("home/records.json")).unwrap()).unwrap();
    assert_eq!(
        (&state["over"], &state["players"][0]["score"]),
        (&true.into(), &book["records"][0]["value"])
    );
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool; scripts/test runs it"]
fn a_rebound_key_is_kept_after_a_restart_and_a_closed_round_is_saved() {
    let desktop = Desktop::new();
    desktop.sandbox.write(
        "home/config.toml",
        "# My own words.\n[sound]\nmusic_percent = 0 # Hush.\n",
    );
    let game = desktop.start("");
    game.expect("the title");
    desktop.xdotool("key F3");
    game.expect("the keys");
    game.choose("Move left");
    desktop.xdotool("key j F11");
    wait_until("it fills the screen", || {
        desktop
            .xdotool(&format!("getwindowgeometry {}", game.window))
            .contains("1280x800")
    });
    desktop.xdotool("key F11 Escape");
    game.expect("the title");
    game.close();
    let saved = std::fs::read_to_string(desktop.sandbox.path("home/config.toml")).unwrap();
    assert!(
        saved.contains("# My own words.\n[sound]\nmusic_percent = 0 # Hush.\n"),
        "{saved}"
    );

    let game = desktop.start("play --size 320x240");
    game.expect("the countdown");
    game.expect("the round");
    desktop.xdotool("key a j space F1");
    game.expect("the help");
    game.close();
    assert_eq!(
        inputs(&desktop, &desktop.sandbox.files_in("home/replays")[0], 0)[..3],
        ["+left", "-left", "+hard_drop"]
    );
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool; scripts/test runs it"]
fn doctor_says_what_works_and_why_there_is_no_sound() {
    let desktop = Desktop::new();
    let output = desktop.command("doctor").output().unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    for wanted in [
        "ok       window",
        "ok       off screen",
        "problem  sound      the game will be silent: no PulseAudio",
        "ok       replays",
    ] {
        assert!(said.contains(wanted), "{said}");
    }
    assert!(output.status.success() && !desktop.sandbox.path("home").exists());
    assert!(
        desktop
            .sandbox
            .run("doctor")
            .contains("problem  window     cannot open a window: there is no display")
    );
}
