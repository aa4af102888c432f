//! Files that earlier releases wrote. They are never made again: a change that breaks one breaks somebody's files.

use std::fs;

use serde_json::Value;
use twinwell_game::Replay;

use crate::sandbox::Sandbox;

/// A sandbox whose home has all the files of the first release.
fn with_version_1() -> Sandbox {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1");
    let sandbox = Sandbox::new();
    for folder in ["", "replays"] {
        for entry in fs::read_dir(format!("{root}/{folder}")).unwrap() {
            let path = entry.unwrap().path();
            if path.is_file() {
                let name = format!("home/{folder}/{}", path.file_name().unwrap().display());
                sandbox.write(&name, fs::read(path).unwrap());
            }
        }
    }
    sandbox
}

/// Each `key = value` line of a TOML text, after the header of its table.
fn lines_with_tables(toml: &str) -> Vec<(&str, &str)> {
    let mut table = "";
    let mut lines = Vec::new();
    for line in toml.lines() {
        if line.starts_with('[') {
            table = line;
        } else if !line.is_empty() && !line.starts_with('#') {
            lines.push((table, line));
        }
    }
    lines
}

/// Later releases may print more, but every line of the old file must be there, in its table.
fn assert_has_every_line(printed: &str, old: &str) {
    let printed = lines_with_tables(printed);
    for line in lines_with_tables(old) {
        assert!(printed.contains(&line), "{line:?}");
    }
}

#[test]
fn a_replay_of_each_preset_and_mode_plays_to_its_recorded_end() {
    let sandbox = with_version_1();
    let files = sandbox.files_in("home/replays");
    assert_eq!(
        files.len(),
        7 * 5 + 3,
        "with a network round, and two that hold records"
    );
    for file in files {
        let recorded: Value = serde_json::from_str(&sandbox.read(&file)).unwrap();
        let (printed, warnings) = sandbox.run_with_warnings(&format!("replay {file} --json"));
        let played: Value = serde_json::from_str(&printed).unwrap();
        for key in ["over", "winner", "checksum"] {
            assert_eq!(played[key], recorded["result"][key], "{file}");
        }
        assert_eq!(warnings, "");
    }
}

/// So the first release can also read a round that this one records, unless the round uses something new.
#[test]
fn an_old_replay_is_written_again_byte_for_byte() {
    let sandbox = with_version_1();
    for file in sandbox.files_in("home/replays") {
        let text = sandbox.read(&file);
        assert_eq!(Replay::from_json(&text).unwrap().to_json().unwrap(), text, "{file}");
    }
}

#[test]
fn settings_rules_bots_and_records_open_whole() {
    let sandbox = with_version_1();
    assert_has_every_line(&sandbox.run("config"), &sandbox.read("home/config.toml"));
    assert_has_every_line(&sandbox.run("rules home/rules.toml"), &sandbox.read("home/rules.toml"));

    let state = sandbox.json("sim --rules home/rules.toml --p1 bot:home/bot.toml --p2 none --pieces 5 --json");
    assert_eq!(state["players"][0]["pieces"], 5);

    // Where there is no OpenGL it fails, and still reports on the files.
    let doctor = String::from_utf8(sandbox.command("doctor").output().unwrap().stdout).unwrap();
    assert!(doctor.contains("ok       records    3 in"), "{doctor}");
    assert!(!doctor.contains("problem  settings"), "{doctor}");
}

#[test]
fn a_benchmark_result_of_version_2_opens_with_its_samples_and_its_yardstick() {
    let sandbox = Sandbox::new();
    sandbox.write("bench.json", include_str!("../fixtures/bench-v2/bench.json"));
    let report = sandbox.json("compare bench.json bench.json --json");
    assert_eq!(report["results"][1]["cpu_ms"]["samples"].as_array().unwrap().len(), 5);
    assert_eq!(report["comparison"][1]["strategy"], "ray");
    assert_eq!(report["comparison"][1]["cpu"]["drift_percent"], 0.0);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn an_old_benchmark_result_can_be_compared_with() {
    let table = with_version_1()
        .run("bench --cubes 1400 --strategies cubes --frames 2 --size 160x90 --compare home/bench.json");
    assert!(table.contains("cubes at 1400 cubes: wall "), "{table}");
}

/// They have `dig`, `blitz`, a handicap, a hold, SRS+, immobile spins and a kick table.
#[test]
fn replays_and_rules_with_the_keys_of_practice_open_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("rules.toml", include_str!("../fixtures/practice/rules.toml"));
    assert!(sandbox.run("rules rules.toml").contains("JLSTZ flip"));
    for text in [
        include_str!("../fixtures/practice/dig.json"),
        include_str!("../fixtures/practice/blitz.json"),
        include_str!("../fixtures/practice/position.json"),
    ] {
        assert_eq!(Replay::from_json(text).unwrap().to_json().unwrap(), text);
    }
}
