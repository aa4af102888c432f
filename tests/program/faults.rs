//! What the world can do to the program: kill it, fill its disk, take away its display, or give it far too much.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::json;

use crate::desktop::Desktop;
use crate::refusals::assert_refused;
use crate::sandbox::{Running, Sandbox, wait_until};
use crate::window::STILL;

/// The same command, for which no file can grow beyond this many blocks of 512 bytes.
fn with_room_for(blocks: u32, command: &Command) -> Command {
    limited(&format!("trap '' XFSZ; ulimit -f {blocks}"), command)
}

/// The same command, which cannot get more than this much memory.
fn with_memory_for(mebibytes: u32, command: &Command) -> Command {
    limited(&format!("ulimit -d {}", mebibytes * 1024), command)
}

fn limited(shell_line: &str, command: &Command) -> Command {
    let mut limited = Command::new("sh");
    limited.args(["-c", &format!("{shell_line}; exec \"$@\""), "sh"]);
    limited.arg(command.get_program()).args(command.get_args());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => limited.env(name, value),
            None => limited.env_remove(name),
        };
    }
    limited.current_dir(command.get_current_dir().unwrap());
    limited
}

#[test]
fn a_kill_at_any_moment_leaves_every_saved_round_whole_and_no_litter_for_good() {
    let sandbox = Sandbox::new();
    for kill in 0..25 {
        let saved = sandbox.files_in("out").len();
        let mut command = sandbox.command("sim --seed 1 --games 100000 --pieces 1 --record out");
        let sim = Running(command.stdout(Stdio::null()).spawn().unwrap());
        wait_until("it is saving", || sandbox.files_in("out").len() > saved);
        std::thread::sleep(Duration::from_micros(kill * 137));
        drop(sim);
    }
    for file in sandbox.files_in("out") {
        let replay: serde_json::Value = serde_json::from_str(&sandbox.read(&file)).unwrap();
        assert_eq!(replay["players"].as_array().unwrap().len(), 2);
    }

    sandbox.write("out/.twinwell-killed.part", "as a kill leaves it");
    sandbox.run("sim --seed 1 --pieces 1 --record out");
    let with_hidden_ones = fs::read_dir(sandbox.path("out")).unwrap().count();
    assert_eq!(with_hidden_ones, sandbox.files_in("out").len());
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool; scripts/test runs it"]
fn with_a_full_disk_the_game_warns_goes_on_and_spoils_nothing() {
    let desktop = Desktop::new();
    let settings = format!("# {}\n", "My own words. ".repeat(99));
    desktop.sandbox.write("still.toml", STILL);
    desktop.sandbox.write("home/config.toml", &settings);
    desktop.sandbox.write("round.json", "an older round");
    let command = desktop.command("play --rules still.toml --size 320x240 --record round.json");
    let game = desktop.start_with(with_room_for(1, &command));
    game.expect("the countdown");
    game.expect("the round");
    desktop.xdotool("key F6");
    game.expect_warning("the settings hold until the game closes, but are not saved: cannot write");
    desktop.xdotool("key space F4 F4");
    game.expect_warning("the round is not saved: cannot write");
    game.expect("the round");
    assert_eq!(desktop.sandbox.read("home/config.toml"), settings);
    assert_eq!(desktop.sandbox.read("round.json"), "an older round");
    assert!(!desktop.sandbox.path("round-old.json").exists());
    assert_eq!(fs::read_dir(desktop.sandbox.path("home/replays")).unwrap().count(), 0);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool; scripts/test runs it"]
fn losing_the_x_server_saves_the_round_and_says_so() {
    for keys in ["space", "space Escape sleep 0.5"] {
        let desktop = Desktop::new();
        let mut game = desktop.start("play --size 320x240");
        game.expect("the countdown");
        game.expect("the round");
        desktop.xdotool(&format!("key {keys} sleep 0.2"));
        desktop.server.signal("TERM");
        let code = game.process.exit_code();
        let said = game.log.iter().collect::<Vec<_>>().join("\n");
        assert_eq!(code, Some(1), "{said}");
        assert!(
            said.ends_with("error: the connection to the display was lost"),
            "{said}"
        );
        assert!(!said.contains("panicked"), "{said}");

        let saved = &desktop.sandbox.files_in("home/replays")[0];
        let state = desktop.sandbox.json(&format!("replay {saved} --json"));
        assert_eq!(state["players"][0]["pieces"], 1);
    }
}

#[test]
fn whatever_is_past_a_limit_is_refused_with_that_limit() {
    let sandbox = Sandbox::new();
    fs::File::create(sandbox.path("huge"))
        .unwrap()
        .set_len(1 << 36)
        .unwrap();
    for (call, message) in [
        ("replay huge --json", "the limit of 128 MiB"),
        ("rules huge", "the limit of 1 MiB"),
        ("rules /dev/zero", "the limit of 1 MiB"),
        ("sim --p1 bot:huge", "the limit of 1 MiB"),
        ("perft I --board huge", "the limit of 1 MiB"),
    ] {
        assert_refused(&mut sandbox.command(call), 1, message);
    }
    for (player, message) in [
        (
            json!({ "garbage": vec![[0, 1]; 1_000_001] }),
            "has 1000001 entries; use at most 1000000",
        ),
        (json!({ "queue": "T".repeat(100_001) }), "use at most 100000"),
        (json!({ "name": "x".repeat(301) }), "use at most 300"),
    ] {
        sandbox.write("long.json", json!({ "version": 1, "players": [player] }).to_string());
        assert_refused(&mut sandbox.command("replay long.json --json"), 1, message);
    }
    assert_refused(&mut sandbox.command("render --size 8193x16 -o a.png"), 2, "16 to 8192");
    assert_refused(
        &mut sandbox.command("render --size 2049x16 -o a.gif"),
        2,
        "at most 2048",
    );
}

#[test]
fn a_replay_that_is_one_huge_list_is_refused_in_little_memory() {
    let sandbox = Sandbox::new();
    let list = |entry: &str, count: usize| format!("[{}{entry}]", format!("{entry},").repeat(count - 1));
    let player = |key: &str, list: String| format!(r#""players": [{{"{key}": {list}}}]"#);
    for (keys, message) in [
        (
            player("inputs", list(r#"[0,"cw"]"#, 14_000_000)),
            "has 14000000 entries; use at most 10000000",
        ),
        (player("board", list(r#""""#, 20_000_000)), "board has 20000000 entries"),
        (
            format!(r#""players": {}"#, list("{}", 5_000_000)),
            "players has 5000000 entries",
        ),
        (
            format!(
                r#""players": [{{}}], "rules": {{"fall_us": {}}}"#,
                list("1", 10_000_000)
            ),
            "use at most 1048576",
        ),
    ] {
        sandbox.write("long.json", format!(r#"{{"version": 1, {keys}}}"#));
        assert_refused(
            &mut with_memory_for(500, &sandbox.command("replay long.json --json")),
            1,
            message,
        );
    }
}
