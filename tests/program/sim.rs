//! `sim` when it is interrupted, or short of threads.

use std::process::{Command, Stdio};

use crate::sandbox::{Running, Sandbox, wait_until};

/// Nobody loses these marathons, so each would last its 24 hours.
const ENDLESS: &str = "--mode marathon --p1 bot:hard --rules slow.toml --seed 1";

/// The time that a process's threads have spent on a core, in clock ticks.
fn ticks_of_each_thread(process: &Running) -> Vec<u64> {
    let mut ticks = Vec::new();
    for thread in std::fs::read_dir(format!("/proc/{}/task", process.0.id())).unwrap() {
        let stat = std::fs::read_to_string(thread.unwrap().path().join("stat")).unwrap();
        let (_, after_name) = stat.rsplit_once(") ").unwrap();
        let user_time = after_name.split(' ').nth(11).unwrap();
        ticks.push(user_time.parse().unwrap());
    }
    ticks
}

#[test]
fn ctrl_c_keeps_the_rounds_under_way() {
    let sandbox = Sandbox::new();
    sandbox.write("slow.toml", "fall_us = [1000000]");
    let mut command = sandbox.command(&format!("sim {ENDLESS} --games 5 --jobs 2 --record out"));
    let mut sim = Running(command.stdout(Stdio::piped()).spawn().unwrap());
    // Ctrl-C reaches a whole pipeline, so the reader may be gone.
    drop(sim.0.stdout.take());
    wait_until("two rounds are under way", || {
        let ticks = ticks_of_each_thread(&sim);
        ticks.iter().filter(|&&ticks| ticks > 30).count() == 2
    });
    sim.signal("INT");
    assert_eq!(sim.exit_code(), Some(130));

    let files = sandbox.files_in("out");
    assert_eq!(files, ["out/round-0001.json", "out/round-0002.json"]);
    for file in files {
        let state = sandbox.json(&format!("replay {file} --json"));
        assert_eq!(state["over"], false);
        assert!(state["players"][0]["pieces"].as_u64().unwrap() > 0);
    }
}

#[test]
fn with_too_few_threads_to_be_had_it_plays_the_same_rounds_on_those_that_it_gets() {
    let sandbox = Sandbox::new();
    let rounds = "sim --seed 1 --games 1024 --pieces 1";
    let expected = sandbox.run(&format!("{rounds} --jobs 2"));
    // With 2 GiB of addresses there is room for some stacks of 64 MiB, and for none of 4 GiB.
    for stack_bytes in [64_u64 << 20, 4 << 30] {
        let output = Command::new("sh")
            .args(["-c", &format!("ulimit -v 2097152 && exec \"$0\" {rounds} --jobs 1024")])
            .arg(env!("CARGO_BIN_EXE_twinwell"))
            .env("TWINWELL_HOME", sandbox.path("home"))
            .env("RUST_MIN_STACK", stack_bytes.to_string())
            .env_remove("TWINWELL_LOG")
            .output()
            .unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(said.starts_with("warning: cannot start 1024 threads"), "{said}");
        assert_eq!(output.status.code(), Some(0), "{said}");
        assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
    }
}
