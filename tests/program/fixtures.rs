//! Files that earlier releases wrote. They are never made again: a change that breaks one breaks somebody's files.

use serde_json::Value;

use crate::sandbox::Sandbox;

fn with_version_1() -> Sandbox {
    let (sandbox, root) = (
        Sandbox::new(),
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1"),
    );
    for folder in ["", "replays"] {
        for entry in std::fs::read_dir(format!("{root}/{folder}"))
            .unwrap()
            .flatten()
            .filter(|entry| entry.path().is_file())
        {
            sandbox.write(
                &format!("home/{folder}/{}", entry.file_name().display()),
                std::fs::read(entry.path()).unwrap(),
            );
        }
    }
    sandbox
}

fn read(sandbox: &Sandbox, name: &str) -> String {
    std::fs::read_to_string(sandbox.path(name)).unwrap()
}

/// Later releases may print more, but every line of the old file must be there, in its table.
fn assert_has_every_line(printed: &str, old: &str) {
    let mut table = printed;
    for line in old.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with('[') {
            table = printed
                .split(&format!("\n{line}\n"))
                .nth(1)
                .unwrap()
                .split("\n[")
                .next()
                .unwrap();
        } else {
            assert!(table.lines().any(|own| own == line), "{line}");
        }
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
        let (recorded, played) = (
            serde_json::from_str::<Value>(&read(&sandbox, &file)).unwrap(),
            sandbox.json(&format!("replay {file} --json")),
        );
        ["over", "winner", "checksum"]
            .iter()
            .for_each(|key| assert_eq!(played[key], recorded["result"][key], "{file}"));
    }
}

#[test]
fn settings_rules_bots_and_records_open_whole() {
    let sandbox = with_version_1();
    assert_has_every_line(&sandbox.run("config"), &read(&sandbox, "home/config.toml"));
    assert_has_every_line(
        &sandbox.run("rules home/rules.toml"),
        &read(&sandbox, "home/rules.toml"),
    );
    assert_eq!(
        sandbox.json("sim --rules home/rules.toml --p1 bot:home/bot.toml --p2 none --pieces 5 --json")["players"][0]["pieces"],
        5
    );
    let doctor = String::from_utf8(sandbox.command("doctor").output().unwrap().stdout).unwrap();
    assert!(
        doctor.contains("ok       records    3 in") && !doctor.contains("problem  settings"),
        "{doctor}"
    );
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn an_old_benchmark_result_can_be_compared_with() {
    let table = with_version_1()
        .run("bench --cubes 1400 --strategies cubes --frames 2 --size 160x90 --compare home/bench.json");
    assert!(table.contains("cubes at 1400 cubes: wall "), "{table}");
}
