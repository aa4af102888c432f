//! `twinwell fumen`, and what `twinwell practice` refuses before it opens a window.

use serde_json::json;

use crate::sandbox::Sandbox;

const TKI: &str = include_str!("../../drills/tki.txt");

#[test]
fn a_page_becomes_a_replay_that_can_be_edited_and_comes_back_as_the_same_position() {
    let sandbox = Sandbox::new();
    let page = sandbox.run(&format!("fumen import {TKI} --page 3"));
    sandbox.write(
        "page.json",
        page.replace(r#""queue": "OSZJT""#, r#""queue": "TI", "hold": "s""#),
    );
    let state = &sandbox.json("replay page.json --json")["players"][0];
    assert_eq!(state["board"], json!(["L.........", "L.........", "LL.IIII..."]));
    assert_eq!(state["hold"], "S");

    sandbox.write("shared.txt", sandbox.run("fumen export page.json"));
    let again = &sandbox.json("fumen import shared.txt")["players"][0];
    assert_eq!(
        (&again["board"], &again["queue"], &again["hold"]),
        (&state["board"], &json!("TI"), &json!("S"))
    );
}

#[test]
fn a_moment_of_a_round_is_exported_with_its_pieces() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "round.json",
        r#"{"version": 1, "players": [{"queue": "OTI", "inputs": [[5, "hard_drop"], [9, "hold"]]}]}"#,
    );
    let at = |flag: &str| {
        let fumen = sandbox.run(&format!("fumen export round.json {flag}"));
        let player = sandbox.json(&format!("fumen import {fumen}"))["players"][0].take();
        (
            player["board"][0].clone(),
            player["hold"].clone(),
            player["queue"].as_str().unwrap()[..1].to_string(),
        )
    };
    assert_eq!(at("--at 4"), (json!(null), json!(null), "O".into()));
    assert_eq!(at(""), (json!("....OO...."), json!("T"), "I".into()));
}

#[test]
fn a_wrong_fumen_page_or_ruleset_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "deep.json",
        r#"{"version": 1, "rules": "deep", "players": [{"board": ["..../..../..../T..."]}]}"#,
    );
    for (call, code, cause) in [
        (format!("fumen import {TKI} --page 8"), 2, "last page is 7"),
        ("fumen import v115@vhBRAAAAA".into(), 1, "outside the board"),
        ("fumen import opner.txt".into(), 1, "cannot read opner.txt"),
        ("fumen import https://example.org/a".into(), 1, "this is no fumen"),
        (
            "fumen export deep.json".into(),
            1,
            "deep.json: a fumen is for a flat well",
        ),
        ("practice v115@vh".into(), 1, "cut short"),
        (format!("practice {TKI} --rules wide"), 1, "the rules wide have another"),
        ("practice deep.json --rules modern".into(), 1, "does not suit --rules"),
        ("practice absent.json".into(), 1, "cannot read absent.json"),
        ("review deep.json --player 2".into(), 2, "has one player"),
        ("sim --mode dig --p1-handicap 10".into(), 2, "a match of two"),
    ] {
        let output = sandbox.command(&call).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(code) && message.contains(cause),
            "{call}: {message}"
        );
    }
}

#[test]
fn an_empty_argument_is_a_wrong_call_and_no_file() {
    let output = Sandbox::new().command("fumen import").arg("").output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(2) && message.contains("a value is required"),
        "{message}"
    );
}
