//! Two real windows, playing each other on loopback.

use crate::desktop::Desktop;
use crate::game::Game;
use crate::window::{STILL, inputs};

#[test]
#[ignore = "needs Xvfb, openbox and xdotool; scripts/test runs it"]
fn a_line_is_copied_and_pasted_a_round_is_played_and_a_leaver_is_reported() {
    let desktop = Desktop::new();
    let press = |game: &Game, keys: &str| desktop.xdotool(&format!("windowactivate --sync {} key {keys}", game.window));
    desktop.sandbox.write("still.toml", STILL);
    desktop.sandbox.write("guest/config.toml", "player1.name = 'Zoë'");
    let host = desktop.start("host --bind 127.0.0.1:0 --rules still.toml --size 480x320");
    host.reach("the invitation");
    press(&host, "Return");

    let mut command = desktop.command("");
    command.env("TWINWELL_HOME", desktop.sandbox.path("guest"));
    let guest = desktop.start_with(command);
    guest.expect("the title");
    desktop.xdotool(&format!("windowsize --sync {} 480 320", guest.window));
    guest.choose("Play over the network");
    press(&guest, "ctrl+v");
    guest.expect("the network");
    guest.expect("the call");
    let both_show = |showing: &str| {
        host.expect(showing);
        guest.expect(showing);
    };
    host.reach("the lobby");
    guest.reach("the lobby");
    press(&guest, "Return");
    press(&host, "Return");
    both_show("the countdown");
    both_show("the round");

    // Neither losing the focus nor being hidden pauses either end.
    press(&host, "d");
    desktop.xdotool(&format!("windowminimize --sync {} sleep 4.5", host.window));
    press(&guest, &format!("a {}", "space ".repeat(14)));
    both_show("the result");
    both_show("the result, ready for a key");
    let [own, theirs] = ["home/replays", "guest/replays"].map(|folder| desktop.sandbox.files_in(folder).remove(0));
    let [saved, theirs] = [&own, &theirs].map(|file| std::fs::read_to_string(desktop.sandbox.path(file)).unwrap());
    assert!(
        saved == theirs && saved.contains("\"Zoë\"") && saved.contains("\"winner\":0"),
        "{saved}"
    );
    assert_eq!(
        [0, 1].map(|player| inputs(&desktop, &own, player).remove(0)),
        ["+right", "+left"]
    );

    press(&guest, "Return");
    press(&host, "Return");
    both_show("the countdown");
    both_show("the round");
    press(&guest, "space sleep 0.3");
    guest.close();
    host.expect_warning("the other player left");
    press(&host, "F1");
    host.close();
    assert_eq!(
        ["home/replays", "guest/replays"].map(|folder| desktop.sandbox.files_in(folder).len()),
        [2, 2]
    );
}
