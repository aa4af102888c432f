//! Files that people edit by hand, with the slips that people make. The inputs are in `tests/faults`.

use std::fs;

use crate::refusals::assert_refused;
use crate::sandbox::Sandbox;

fn fault(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/faults/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// What `twinwell config` prints and what it warns of, with this settings file.
fn config_with(settings: impl AsRef<[u8]>) -> (String, String) {
    let sandbox = Sandbox::new();
    sandbox.write("home/config.toml", settings);
    sandbox.run_with_warnings("config")
}

#[test]
fn config_prints_what_is_in_force_and_that_reads_back_the_same() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "home/config.toml",
        "[Player2.Handling]\r\nDAS_ms = 90\r\narr_ms = -1\r\n",
    );
    let (printed, warnings) = sandbox.run_with_warnings("config");
    assert!(
        printed.contains("[player2.handling]\ndas_ms = 90\narr_ms = 50\n"),
        "{printed}"
    );
    assert!(
        warnings.contains("config.toml:3: arr_ms is -1; use 0 to 10000"),
        "{warnings}"
    );

    sandbox.write("home/config.toml", &printed);
    assert_eq!(sandbox.run_with_warnings("config"), (printed, String::new()));
}

#[test]
fn one_slip_costs_no_other_setting() {
    for (file, warning) in [
        (
            "one-slip.toml",
            "config.toml:4: this is not TOML: write true and false in lower case",
        ),
        (
            "cp1252.toml",
            "config.toml:1: this is not UTF-8 or UTF-16 text; save it as UTF-8",
        ),
    ] {
        let (printed, warnings) = config_with(fault(file));
        assert!(printed.contains("[player1]\nname = \"Left\"\n"), "{printed}");
        assert!(
            warnings.contains(&format!("{warning}; changes are not being saved")),
            "{warnings}"
        );
    }
}

#[test]
fn a_key_that_is_given_twice_or_bound_twice_is_warned_of() {
    for (file, warning) in [
        ("case-twice.toml", "config.toml:3: Split_View is given twice"),
        (
            "key-twice.toml",
            "Space is hold for Player 1, so Player 1 has no key for hard drop",
        ),
    ] {
        let (_, warnings) = config_with(fault(file));
        assert!(warnings.contains(warning), "{warnings}");
    }
}

#[test]
fn config_warns_of_what_could_not_be_played() {
    let (_, warnings) = config_with("[game]\nrules = 'depe'\np2 = 'bot:gone.toml'");
    assert!(warnings.contains("config.toml:2: rules cannot be played"), "{warnings}");
    assert!(warnings.contains("config.toml:3: p2 cannot be played"), "{warnings}");
}

#[test]
fn a_relative_path_is_taken_from_the_settings_folder_before_the_working_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("home/config.toml", "game.rules = 'mine.toml'");
    sandbox.write("mine.toml", "height = 15");
    let (_, warnings) = sandbox.run_with_warnings("config");
    assert!(warnings.contains("mine.toml is not beside this file"), "{warnings}");
    assert!(!warnings.contains("cannot be played"), "{warnings}");

    sandbox.write("home/mine.toml", "height = 0");
    let (_, warnings) = sandbox.run_with_warnings("config");
    assert!(warnings.contains("mine.toml:1: height is 0"), "{warnings}");
}

#[test]
fn a_switch_is_no_number_in_a_bots_file() {
    let sandbox = Sandbox::new();
    sandbox.write("bot.toml", fault("bool-bot.toml"));
    let message = "bot.toml:2: look_ms is true; use 1 to 60000";
    assert_refused(&mut sandbox.command("sim --p1 bot:bot.toml --pieces 1"), 1, message);
}

#[test]
fn what_a_hand_written_replay_ignores_is_warned_of() {
    let sandbox = Sandbox::new();
    let replay = r#"{"version": 1, "end_ms": 100, "players": [{"inputs": [[5, "x_cw"], [200, "left"]]}]}"#;
    sandbox.write("hand.json", replay);
    let (_, warnings) = sandbox.run_with_warnings("replay hand.json --json");
    assert_eq!(
        warnings,
        "warning: hand.json: player 1: x_cw, first at 5 ms, is ignored: the well is flat\n\
         warning: hand.json: player 1: inputs from 200 ms on is ignored: end_ms is 100\n"
    );
}
