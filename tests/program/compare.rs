//! `twinwell compare`, on results that are made up, so that the right verdict is known.

use serde_json::{Value, json};

use crate::refusals::assert_refused;
use crate::sandbox::Sandbox;

/// Twelve rounds of one strategy, on a machine whose yardstick took so long.
fn results(strategy: &str, ms: f64, yardstick_ms: f64) -> Value {
    let samples = [[0.98 * ms], [ms], [1.02 * ms]].repeat(4);
    let timing = json!({ "median": ms, "interval": [0.98 * ms, 1.02 * ms], "samples": samples });
    let readings = [yardstick_ms; 12];
    json!({
        "version": 2, "renderer": "llvmpipe", "software": true, "processor": "Z80",
        "results": [{
            "scene": "arena", "strategy": strategy, "cubes": 1400, "wall_ms": timing, "cpu_ms": timing,
            "yardstick": { "wall": readings, "cpu": readings },
        }],
    })
}

/// The exit code and the standard error of a comparison with a run in which `cubes` took 10 ms and the yardstick 1.
fn verdict(new: &Value, flags: &str) -> (i32, String) {
    let sandbox = Sandbox::new();
    sandbox.write("old.json", results("cubes", 10.0, 1.0).to_string());
    sandbox.write("new.json", new.to_string());
    let mut command = sandbox.command(&format!("compare old.json new.json {flags}"));
    // No OpenGL can be loaded.
    command.env("__EGL_VENDOR_LIBRARY_FILENAMES", "none");
    let output = command.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_slowdown_fails_only_above_the_limit_that_is_given() {
    let slower = results("cubes", 12.5, 1.0);
    let (code, said) = verdict(&slower, "--fail-above 10");
    assert_eq!(code, 1);
    assert!(
        said.contains("slower by more than 10%") && said.contains("CPU +25.0%"),
        "{said}"
    );
    assert_eq!(verdict(&slower, "--fail-above 30").0, 0);
    assert_eq!(verdict(&slower, "").0, 0);
    assert_eq!(verdict(&results("cubes", 15.0, 1.5), "--fail-above 10").0, 0);
}

#[test]
fn no_matching_row_is_a_failure() {
    let (code, said) = verdict(&results("ray", 10.0, 1.0), "");
    assert_eq!(code, 1);
    assert!(
        said.contains("no row with the same scene, strategy and cubes"),
        "{said}"
    );
}

#[test]
fn another_processor_and_a_debug_build_are_named_in_every_format() {
    let mut new = results("cubes", 10.0, 1.0);
    new["processor"] = json!("6502\u{1b}[2J");
    new["debug_build"] = json!(true);
    for flags in ["", "--json", "--csv"] {
        let (code, said) = verdict(&new, flags);
        assert_eq!(code, 0);
        assert!(said.contains("processor: was Z80, is 6502"), "{said}");
        assert!(
            said.contains("build: was release, is debug") && !said.contains('\u{1b}'),
            "{said}"
        );
    }
}

#[test]
fn results_of_the_first_release_compare_as_windows_saves_them() {
    let sandbox = Sandbox::new();
    let old = include_str!("../fixtures/v1/bench.json");
    sandbox.write("old.json", old);
    let utf_16: Vec<u8> = format!("\u{feff}{old}\r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    sandbox.write("same.json", utf_16);
    let table = sandbox.run("compare old.json same.json --fail-above 0 --report out");
    assert!(table.contains("ray at 1400 cubes: wall +0.0%"), "{table}");
    assert!(sandbox.read("out/results.md").contains("within the noise"));

    let mut slower: Value = serde_json::from_str(old).unwrap();
    slower["results"][1]["cpu_ms"]["median"] = json!(13.0);
    sandbox.write("slower.json", slower.to_string());
    let output = sandbox.command("compare old.json slower.json --fail-above 10").output();
    assert_eq!(output.unwrap().status.code(), Some(1));

    sandbox.write("other.json", "[1]");
    assert_refused(
        &mut sandbox.command("compare old.json other.json"),
        1,
        "other.json is not the output of",
    );
}
