//! `records.json`.

use twinwell_game::records::RecordBook;

pub fn samples() -> Vec<Vec<u8>> {
    vec![
        include_str!("../../tests/fixtures/v1/records.json").into(),
        include_str!("../../tests/fixtures/records-v2/records.json").into(),
    ]
}

pub fn read(bytes: &[u8]) -> bool {
    let Ok(book) = RecordBook::from_json(&String::from_utf8_lossy(bytes), "records.json") else {
        return false;
    };
    let again = RecordBook::from_json(&book.to_json().unwrap(), "records.json").unwrap();
    assert_eq!(again.leaderboards(), book.leaderboards());
    true
}
