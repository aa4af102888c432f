//! `progress.json`.

use twinwell_game::learning::Progress;

pub fn samples() -> Vec<Vec<u8>> {
    vec![include_str!("../../tests/fixtures/progress-v1/progress.json").into()]
}

pub fn read(bytes: &[u8]) -> bool {
    let Ok(progress) = Progress::from_json(&String::from_utf8_lossy(bytes), "progress.json") else {
        return false;
    };
    let again = Progress::from_json(&progress.to_json().unwrap(), "progress.json").unwrap();
    assert_eq!(again, progress);
    true
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_long_number_in_an_unknown_field_is_written_back_as_it_was_read() {
        assert!(super::read(br#"{"version": 1, "later": -92233720768547758088}"#));
    }
}
