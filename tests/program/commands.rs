//! The commands that need neither OpenGL nor a display.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

fn lines(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_recorded_round_of_every_preset_and_mode_replays_to_the_same_state() {
    let sandbox = Sandbox::new();
    let listing = sandbox.run("rules");
    let presets: Vec<&str> = listing.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(
        presets,
        ["modern", "arcade", "duel", "wide", "basic", "deep", "shaft", "pit"]
    );
    for preset in presets {
        for mode in ["versus", "marathon", "sprint", "survival", "items"] {
            let live = sandbox.json(&format!(
                "sim --rules {preset} --mode {mode} --seed 4 --pieces 45 --record {preset}/{mode} --json"
            ));
            assert_eq!(
                sandbox.json(&format!("replay {preset}/{mode}/round-0001.json --json")),
                live,
                "{preset} {mode}"
            );
        }
    }
}

#[test]
fn sim_repeats_exactly_and_stops_at_the_pieces_asked_for() {
    let sandbox = Sandbox::new();
    let call = "sim --seed 9 --games 3 --pieces 20 --json";
    let states = lines(&sandbox.run(call));
    assert_eq!(states, lines(&sandbox.run(call)));
    assert_eq!(states[2], sandbox.json("sim --seed 11 --pieces 20 --json"));
    for state in states {
        let pieces = |player: usize| state["players"][player]["pieces"].as_u64().unwrap();
        assert_eq!(pieces(0).min(pieces(1)), 20);
    }
}

#[test]
fn a_searching_bot_from_a_file_plays_alike_on_any_number_of_cores() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "quick.toml",
        "\u{feff}Base = 'hard'\r\nnodes = 2000\r\n[flat]\r\nholes = -70\r\n",
    );
    let play = |jobs| {
        sandbox.run(&format!(
            "sim --p1 bot:quick.toml --p2 bot:Easy --seed 1 --games 2 --rounds 2 --jobs {jobs}"
        ))
    };
    let alone = play(1);
    assert!(
        alone.contains("seed 4: Quick won") && alone.contains("4 rounds, won 4 to 0"),
        "{alone}"
    );
    assert_eq!(play(3), alone);
}

#[test]
fn sim_plays_a_match_to_the_wins_needed() {
    let sandbox = Sandbox::new();
    sandbox.write("fast.toml", "start_level = 15");
    let states = lines(&sandbox.run("sim --rules fast.toml --seed 1 --rounds 3 --json"));
    let wins = |player: &Value| states.iter().filter(|state| state["winner"] == *player).count();
    let champion = &states.last().unwrap()["winner"];
    assert_eq!(wins(champion), 3);
    assert!(wins(&json!(1 - champion.as_u64().unwrap())) < 3);
}

#[test]
fn a_printed_preset_plays_as_the_preset_does() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", sandbox.run("rules deep"));
    let play = |rules| sandbox.json(&format!("sim --rules {rules} --seed 2 --pieces 30 --json"));
    assert_eq!(play("mine.toml"), play("deep"));
}

#[test]
fn a_replay_can_be_asked_for_any_moment_and_may_come_from_windows() {
    let sandbox = Sandbox::new();
    let text = "\u{feff}{ \"version\": 1, \"end_ms\": 900,\r\n \
                \"players\": [{ \"queue\": \"ot\", \"inputs\": [[500, \"Hard_Drop\"]] }] }\r\n";
    let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    sandbox.write("hand.json", utf_16);
    let at = |ms| sandbox.json(&format!("replay hand.json --at {ms} --json"));
    assert_eq!(at(499)["time_ms"], 499);
    assert_eq!(at(499)["players"][0]["board"], json!([]));
    assert_eq!(at(500)["players"][0]["board"], json!(["....OO....", "....OO...."]));
    assert_eq!(at(99_999)["time_ms"], 900);
}

#[test]
fn a_round_without_exchange_passes_nothing_between_its_wells() {
    let sandbox = Sandbox::new();
    let attacker = json!({ "board": ["####..####", "####..####"], "queue": "O", "inputs": [[1, "hard_drop"]] });
    let rival = json!({ "garbage": [[5, 2]] });
    for (exchange, pending) in [(true, 12), (false, 2)] {
        let round = json!({ "version": 1, "end_ms": 9, "exchange": exchange, "players": [attacker, rival] });
        sandbox.write("round.json", round.to_string());
        let state = sandbox.json("replay round.json --json");
        assert_eq!(state["players"][1]["pending"], pending);
    }
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = Sandbox::new().run(&format!("completions {shell}"));
        for word in ["join", "headless", "strategies"] {
            assert!(script.contains(word), "{shell} lacks {word}");
        }
    }
}

#[test]
fn a_closed_output_ends_the_program_quietly() {
    let sandbox = Sandbox::new();
    let mut child = sandbox
        .command("sim --seed 1 --games 100000 --json")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}
