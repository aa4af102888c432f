//! Bad input gets a short message with the cause and the cure, and the right exit code.

use std::process::Command;

use crate::sandbox::Sandbox;

pub fn assert_refused(command: &mut Command, code: i32, message: &str) {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    let context = format!("{command:?} said: {said}");
    assert!(said.contains(message), "{context}");
    assert!(!said.contains("panicked") && !said.contains('\u{1b}'), "{context}");
    assert_eq!(output.status.code(), Some(code), "{context}");
    assert!(output.stdout.is_empty(), "{context}");
}

#[test]
fn a_wrong_call_is_exit_2() {
    let calls = [
        ("play --colour", "unexpected argument"),
        ("play --size 0x0", "use WIDTHxHEIGHT"),
        ("play --p1 none --p2 none", "both seats are none"),
        ("play --mode items --p2 none", "items needs two players"),
        ("sim --p1 human", "a human needs a window"),
        ("sim --p2 bot:gready", "did you mean bot:greedy?"),
        (
            "sim --rules dep",
            "dep is neither a preset nor a file; did you mean deep?",
        ),
        ("sim --rounds 0", "1..=1000"),
        ("render -o out.jpg", "end its name with .png"),
        ("render --pitch 95 -o out.png", "use 10 to 89 degrees"),
        ("render --yaw nan -o out.png", "use a number of degrees"),
        ("perft IXL", "use 1 to 16 letters from IOTSZJL"),
        ("bench --fill 0", "use a percentage from 1 to 100"),
        ("bench --strategies rays", "did you mean ray?"),
        ("bench --pattern chekerboard", "did you mean checkerboard?"),
        ("bench --pattern terrain --fill 5", "the others are half full"),
        ("bench --budget-ms 0", "use milliseconds from 0.01 to 10000"),
        ("bench --fail-above 10", "needs --compare"),
        ("bench --scene match --cubes 5", "--cubes and --fill are for"),
    ];
    for (arguments, message) in calls {
        assert_refused(&mut Sandbox::new().command(arguments), 2, message);
    }
}

#[test]
fn a_broken_replay_is_exit_1() {
    let player = |fields: &str| format!(r#"{{"version": 1, "players": [{{{fields}}}]}}"#);
    let files = [
        (String::new(), "the file is empty"),
        ("{\"version\": 1,\n \"players\": [".into(), "stops short at line 2"),
        ("version: 1".into(), "this is not JSON"),
        (r#"{"version": 2}"#.into(), "version is 2, but this Twinwell reads 1"),
        (r#"{"version": 1, "revision": 9}"#.into(), "revision is 9"),
        (r#"{"version": 1, "players": []}"#.into(), "use one or two"),
        (
            r#"{"version": 1, "rules": "/etc/passwd", "players": [{}]}"#.into(),
            "use one of modern",
        ),
        (
            r#"{"version": 1, "rules": {"height": 99}, "players": [{}]}"#.into(),
            "height is 99; use 4 to 40",
        ),
        (
            r#"{"version": 1, "mode": "versus", "players": [{}]}"#.into(),
            "versus needs two players",
        ),
        (
            r#"{"version": 1, "end_ms": 4000000000, "players": [{}]}"#.into(),
            "use at most 86400000",
        ),
        (player(r#""inptus": []"#), "unknown field `inptus`"),
        (player(r#""\u001b[2J": []"#), "unknown field `\\u{1b}[2J`"),
        (
            player(r#""inputs": [[5, "hard-drop"]]"#),
            "the input at 5 ms: the action is \"hard-drop\"; did you mean hard_drop?",
        ),
        (player(r#""inputs": [[-5, "left"]]"#), "invalid value: integer `-5`"),
        (
            player(r#""board": ["..."]"#),
            "player 1: board row 1 is 3 cells wide; this well needs 10",
        ),
        (
            player(r#""queue": "TY""#),
            "queue has Y, which needs a depth of 2 or more",
        ),
        (player(r#""garbage": [[0, 4000000000]]"#), "use 1 to 1000"),
        (player(r#""garbage": [[0, 1, 10]]"#), "gap at x = 10; use 0 to 9"),
        (
            player(r#""handling": {"das_ms": 4294967295}"#),
            "das_ms is 4294967295; use 0 to 10000",
        ),
    ];
    let sandbox = Sandbox::new();
    assert_refused(
        &mut sandbox.command("replay broken.json --json"),
        1,
        "cannot read broken.json",
    );
    for (contents, message) in files {
        sandbox.write("broken.json", contents);
        assert_refused(&mut sandbox.command("replay broken.json --json"), 1, message);
    }
}

#[test]
fn a_recorded_replay_that_was_changed_is_exit_1() {
    let sandbox = Sandbox::new();
    sandbox.run("sim --seed 3 --pieces 10 --record out");
    let text = sandbox.read("out/round-0001.json");
    for (from, to, message) in [
        ("\"seed\": 3", "\"seed\": 4", "not the recorded"),
        ("\"winner\":null", "\"winner\":1", "does not end as its result says"),
    ] {
        sandbox.write("changed.json", text.replace(from, to));
        assert_refused(&mut sandbox.command("replay changed.json --at 5 --json"), 1, message);
    }
}

#[test]
fn a_faulty_file_or_place_is_named_before_any_work_is_done() {
    let sandbox = Sandbox::new();
    sandbox.write("my.toml", "base = \"deep\"\n\nheigth = 9\n");
    sandbox.write("blank.toml", "\u{feff}\r\n");
    for (call, message) in [
        (
            "play --rules my.toml",
            "my.toml:3: heigth is not a setting; did you mean height?",
        ),
        ("sim --p1 bot:my.toml", "my.toml:1: base is not a level"),
        ("sim --rules blank.toml", "blank.toml is empty"),
        ("sim --p1 bot:blank.toml", "blank.toml is empty"),
        ("perft I --board my.toml", "my.toml: board row 1 is 13 cells wide"),
        ("play --record nowhere/a.json", "there is no folder nowhere"),
        ("render -o nowhere/a.png", "there is no folder nowhere"),
        (
            "bench --compare my.toml",
            "is not the output of `twinwell bench --json`",
        ),
    ] {
        assert_refused(&mut sandbox.command(call), 1, message);
    }
}

#[cfg(unix)]
#[test]
fn nothing_in_a_files_name_steers_the_terminal() {
    let sandbox = Sandbox::new();
    let name = "a\u{1b}[2J\u{7}\u{9b}\u{202e}\u{2066}\r\nb.toml";
    let bot = format!("bot:{name}");
    sandbox.write(name, "");
    let calls: [(&str, &str); 5] = [
        ("replay --json", name),
        ("rules", name),
        ("perft I --board", &format!("no/{name}")),
        ("sim --p1", &bot),
        ("sim --rules", name),
    ];
    for (call, argument) in calls {
        let output = sandbox.command(call).arg(argument).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            said.contains(r"a\u{1b}[2J\u{7}\u{9b}\u{202e}\u{2066}\u{d}\u{a}b.toml"),
            "{call}: {said:?}"
        );
    }

    // clap strips escapes by itself only when it is not writing to a terminal.
    let mut one_argument_too_many = sandbox.command("rules deep");
    one_argument_too_many.arg(name).env("CLICOLOR_FORCE", "1");
    assert_refused(&mut one_argument_too_many, 2, r"\u{202e}\u{2066}");

    sandbox.write(name, "base = 'easy'");
    let output = sandbox.command("sim --pieces 1 --record out --p1").arg(&bot).output();
    assert!(output.unwrap().status.success());
    assert!(sandbox.read("out/round-0001.json").contains(r#""name": "A[2Jb""#));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_game_says_what_still_works() {
    assert_refused(&mut Sandbox::new().command(""), 1, "there is no display");
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_library_is_named_with_its_package() {
    let sandbox = Sandbox::new();
    sandbox.write("libEGL.so.1", "not a library");
    assert_refused(
        sandbox
            .command("render -o a.png")
            .env("LD_LIBRARY_PATH", sandbox.path("")),
        1,
        "install the package libegl1",
    );
}
