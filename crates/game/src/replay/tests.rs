//! Replays, read and written.

use serde_json::{Value as Json, json};
use twinwell_rules::Action;

use super::*;

fn warnings_of(file: Json) -> Vec<String> {
    Replay::from_json_with_warnings(&file.to_string()).unwrap().1
}

fn refusal_of(text: &str) -> String {
    format!("{:#}", Replay::from_json(text).unwrap_err())
}

#[test]
fn every_part_of_a_replay_survives_being_written() {
    let file = json!({
        "version": 1, "rules": { "base": "deep", "height": 9, "name": "a \"b\"" }, "mode": "items",
        "seed": u64::MAX, "end_ms": 70000, "exchange": false,
        "players": [
            { "name": "李", "board": ["T.../..../..../...#"], "queue": "yP",
              "handling": { "arr_ms": 0, "spawn_pause_ms": 5, "act_on_spawn": true,
                            "fall_while_sliding": true, "soft_drop_pauses": true, "reversal_resets_das": true },
              "inputs": [[5, "+left"], [5, "x_cw"], [7, "row_drop"], [9, "-left"]],
              "garbage": [[1, 2], [3, 1, 2, 3]], "items": [[4, "settle"]] },
            { "name": "", "forfeit_ms": 60000 },
        ],
    });
    let replay = Replay::from_json(&file.to_string()).unwrap();
    assert_eq!(Replay::from_json(&replay.to_json().unwrap()).unwrap(), replay);
}

#[test]
fn handling_that_the_first_release_lacks_is_written_only_when_it_is_on() {
    let keys = ["fall_while_sliding", "soft_drop_pauses", "reversal_resets_das"];
    for chosen in keys {
        let file = json!({ "version": 1, "players": [{ "handling": { chosen: true } }] });
        let written = Replay::from_json(&file.to_string()).unwrap().to_json().unwrap();
        for key in keys {
            assert_eq!(written.contains(key), key == chosen, "{written}");
        }
    }
}

#[test]
fn every_revision_goes_from_the_file_to_the_match_and_back_to_the_file() {
    for number in Revision::FIRST.number()..=Revision::LATEST.number() {
        let file = json!({ "version": 1, "revision": number, "players": [{}] });
        let replay = Replay::from_json(&file.to_string()).unwrap();
        assert_eq!(replay.begin().unwrap().revision().number(), number);
        let written: Json = serde_json::from_str(&replay.to_json().unwrap()).unwrap();
        assert_eq!(written["revision"], number);
    }
}

#[test]
fn an_action_that_the_round_does_not_have_is_warned_of_once() {
    let inputs = json!([
        [5, "x_cw"],
        [6, "left"],
        [7, "x_cw"],
        [8, "+back"],
        [9, "item"],
        [9, "hold"],
        [9, "flip"]
    ]);
    assert_eq!(
        warnings_of(json!({ "version": 1, "players": [{ "inputs": inputs }] })),
        [
            "player 1: back, first at 8 ms, is ignored: the well is flat",
            "player 1: item, first at 9 ms, is ignored: the mode is not items",
            "player 1: x_cw, first at 5 ms, is ignored: the well is flat",
        ]
    );
    let rules = json!({ "base": "deep", "hold": false });
    assert_eq!(
        warnings_of(json!({ "version": 1, "rules": rules, "mode": "items", "players": [{}, { "inputs": inputs }] })),
        [
            "player 2: hold, first at 9 ms, is ignored: these rules have no hold",
            "player 2: flip, first at 9 ms, is ignored: these rules have no flip",
        ]
    );
}

#[test]
fn whatever_comes_after_the_end_is_warned_of() {
    let player = json!({
        "inputs": [[100, "cw"], [101, "cw"], [500, "cw"]], "garbage": [[100, 1], [200, 1]], "forfeit_ms": 300,
    });
    assert_eq!(
        warnings_of(json!({ "version": 1, "end_ms": 100, "players": [player] })),
        [
            "player 1: inputs from 101 ms on is ignored: end_ms is 100",
            "player 1: garbage from 200 ms on is ignored: end_ms is 100",
            "player 1: forfeit_ms from 300 ms on is ignored: end_ms is 100",
        ]
    );
}

#[test]
fn a_recording_of_a_key_without_effect_has_no_warning() {
    let by_hand = json!({ "version": 1, "players": [{ "inputs": [[5, "item"]] }] });
    let recording = Replay::from_json(&by_hand.to_string()).unwrap().to_json().unwrap();
    assert_eq!(warnings_of(serde_json::from_str(&recording).unwrap()), [""; 0]);
}

#[test]
fn a_refusal_names_the_real_cause() {
    for (text, cause) in [
        (r#"{"Version": 1, "players": [{}]}"#, "write every key in lower case"),
        (
            r#"{"version": 1, "players": [{"Inputs": []}]}"#,
            "write every key in lower case",
        ),
        (r#"{"version": 0, "players": [{}]}"#, "version is 0; use the number 1"),
        (
            r#"{"version": "1", "players": [{}]}"#,
            r#"version is "1"; use the number 1"#,
        ),
        (
            r#"{"version": 2, "teams": []}"#,
            "version is 2, but this Twinwell reads 1",
        ),
        (
            r#"{"version": 1, "revision": 0, "players": [{}]}"#,
            "revision is 0, but the first is 1",
        ),
        (
            r#"{"version": 1, "seed": −5, "players": [{}]}"#,
            "at line 1, it has a Unicode minus sign",
        ),
        ("```json\n{}", "at line 1, it has a Markdown code fence"),
        ("{\n\"version\": 1, // mine\n}", "line 2 has a comment"),
        (
            r#"{"version": 1, "seed": "7"}"#,
            r#"string "7", expected a whole number"#,
        ),
        ("{\n“version”: 1}", "at line 2, it has a curly quote"),
        (
            r#"{"version": 1, "players": [{"inputs": [[5, "−left"]]}]}"#,
            "it has a Unicode minus sign",
        ),
        (
            r#"{"version": 1, "players": [{"inputs": [[90000000, "cw"]]}]}"#,
            "the last stamp is 90000000",
        ),
        (
            r#"{"version": 1, "players": [{"garbage": [[1, 2, 3, 0, 5]]}]}"#,
            "an entry of 5 numbers",
        ),
        (r#"{"version": 1, "players": [{}, {}, {}]}"#, "players has 3 entries"),
        (
            r#"{"version": 1, "rules": {"width": "5"}, "players": [{}]}"#,
            "without quotes",
        ),
        (
            r#"{"version": 1, "rules": {"width": 5, "width": 6}, "players": [{}]}"#,
            "width is given twice",
        ),
    ] {
        let refusal = refusal_of(text);
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn a_list_past_its_limit_is_counted_and_not_kept() {
    let list: layout::List<u32, 2> = serde_json::from_str("[1, 2, 3, 4]").unwrap();
    assert_eq!(list.kept, [1, 2]);
    let refusal = list.whole("mine").unwrap_err();
    assert_eq!(refusal.to_string(), "mine has 4 entries; use at most 2");
}

#[test]
fn a_burst_past_the_limit_is_neither_written_nor_read() {
    let mut replay = Replay::from_json(r#"{"version": 1, "end_ms": 2000, "players": [{}]}"#).unwrap();
    replay.players[0].inputs = vec![(7, Input::Release(Action::Left)); MOST_INPUTS_A_SECOND];
    replay.players[0].inputs.push((1007, Input::Release(Action::Left)));
    let text = replay.to_json().unwrap();
    assert_eq!(Replay::from_json(&text).unwrap(), replay);

    let message = "too many in the second from 7 ms; use at most 20000";
    assert!(refusal_of(&text.replace("[1007,", "[1006,")).contains(message));
    replay.players[0].inputs[MOST_INPUTS_A_SECOND].0 = 1006;
    assert!(replay.to_json().unwrap_err().to_string().contains(message));
}
