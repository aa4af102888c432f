//! Entering results, and opening the files of each version.

use serde_json::{Value as Json, json};

use super::*;

const TODAY: &str = "2027-01-02";
const VERSION_1: &str = include_str!("../../../../tests/fixtures/v1/records.json");
const VERSION_2: &str = include_str!("../../../../tests/fixtures/records-v2/records.json");

fn record(mode: &str, feat: Feat, value: u64) -> Record {
    Record {
        rules: "modern".into(),
        settings: BTreeMap::new(),
        mode: mode.into(),
        feat,
        value,
        player: "A".into(),
        replay: format!("{value}.json"),
    }
}

fn score(value: u64) -> Record {
    record("marathon", Feat::Score, value)
}

fn sprint(value: u64) -> Record {
    record("sprint", Feat::SprintMs, value)
}

fn open(text: &str) -> RecordBook {
    RecordBook::from_json(text, "records.json").unwrap()
}

fn saved(book: &RecordBook) -> Json {
    serde_json::from_str(&book.to_json().unwrap()).unwrap()
}

fn top(board: &Leaderboard) -> Vec<u64> {
    board.placings().map(|placing| placing.value).collect()
}

fn history(board: &Leaderboard) -> Vec<u64> {
    board.history.iter().map(|attempt| attempt.value).collect()
}

#[test]
fn a_higher_score_and_a_lower_sprint_time_are_bests() {
    let mut book = RecordBook::default();
    assert_eq!(book.enter(vec![score(50), sprint(50)], TODAY), [score(50), sprint(50)]);
    assert_eq!(book.enter(vec![score(50), sprint(50)], TODAY), []);
    assert_eq!(book.enter(vec![score(60), sprint(60)], TODAY), [score(60)]);
    assert_eq!(book.enter(vec![score(40), sprint(40)], TODAY), [sprint(40)]);
    assert_eq!(book.records(), [score(60), sprint(40)]);
}

#[test]
fn of_two_players_who_beat_the_book_only_the_better_has_a_best() {
    assert_eq!(RecordBook::default().enter(vec![score(5), score(9)], TODAY), [score(9)]);
}

#[test]
fn the_ten_best_are_kept_in_order_and_the_history_has_every_result() {
    let results = [5, 12, 1, 9, 3, 11, 7, 2, 10, 4, 8, 6];
    let mut book = RecordBook::default();
    for value in results {
        book.enter(vec![score(value), sprint(value)], TODAY);
    }
    let [scores, sprints] = book.leaderboards() else {
        panic!("each feat has its leaderboard");
    };
    assert_eq!(top(scores), [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    assert_eq!(top(sprints), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    assert_eq!(history(scores), results);
}

#[test]
fn of_equal_results_the_earlier_stays_ahead() {
    let mut book = RecordBook::default();
    for date in ["first", "second", "third"] {
        book.enter(vec![score(5)], date);
    }
    let dates: Vec<&str> = book.leaderboards()[0].placings().map(|one| &*one.date).collect();
    assert_eq!(dates, ["first", "second", "third"]);
}

#[test]
fn the_history_forgets_its_oldest_results_and_the_top_ten_does_not() {
    let mut book = RecordBook::default();
    for value in (1..=250).rev() {
        book.enter(vec![score(value)], TODAY);
    }
    let board = &book.leaderboards()[0];
    assert_eq!(history(board), Vec::from_iter((1..=200).rev()));
    assert_eq!(board.best.value, 250);
}

#[test]
fn a_file_of_version_1_keeps_every_key_and_gains_dates_and_a_history() {
    let old: Json = serde_json::from_str(VERSION_1).unwrap();
    let new = saved(&open(VERSION_1));
    assert_eq!(new["version"], 2);
    assert_eq!(new["records"].as_array().unwrap().len(), 3);
    for (index, record) in old["records"].as_array().unwrap().iter().enumerate() {
        let migrated = &new["records"][index];
        for (key, value) in record.as_object().unwrap() {
            assert_eq!(&migrated[key], value, "{key}");
        }
        assert_eq!(migrated["date"], "2026-12-25");
        assert_eq!(
            migrated["history"],
            json!([{ "date": "2026-12-25", "value": record["value"] }])
        );
    }
}

#[test]
fn a_file_of_version_2_is_written_again_as_it_is() {
    let book = open(VERSION_2);
    assert_eq!(book.to_json().unwrap(), VERSION_2);
    assert_eq!(top(&book.leaderboards()[0]), [61_250, 64_020, 70_400]);
    assert_eq!(history(&book.leaderboards()[0]), [70_400, 61_250, 64_020]);
}

#[test]
fn a_players_own_keys_are_kept_even_if_version_2_has_their_names_or_their_record_is_beaten() {
    let old = json!({
        "rules": "modern", "settings": {}, "mode": "sprint", "feat": "sprint_ms", "value": 40, "player": "A",
        "replay": "", "note": "on the train", "date": 2026, "history": "long"
    });
    let mut book = open(&json!({ "version": 1, "owner": { "name": "Zoë" }, "records": [old] }).to_string());
    book.enter(vec![sprint(30)], TODAY);

    let saved = saved(&book);
    assert_eq!(saved["owner"]["name"], "Zoë");
    assert_eq!(
        saved["records"][0]["runners_up"],
        json!([{
            "value": 40, "player": "A", "replay": "", "date": "",
            "note": "on the train", "own_date": 2026, "own_history": "long"
        }])
    );
}

#[test]
fn damage_in_a_file_of_version_1_is_told_with_its_line() {
    let damaged = VERSION_1.replacen(r#""rules": "deep""#, r#""rules": 4"#, 1);
    let error = RecordBook::from_json(&damaged, "records.json").unwrap_err().to_string();
    assert!(error.contains("is damaged") && error.contains("line 5"), "{error}");
}
