//! Fumens, as positions and as drills.

use std::sync::Arc;

use twinwell_game::fumen::Fumen;
use twinwell_game::learning::Drill;
use twinwell_game::{Position, Replay, Settings};
use twinwell_rules::Rules;

/// Each page that is tried lists the pieces of all the later ones.
const PAGES_TRIED: usize = 8;

pub fn samples() -> Vec<Vec<u8>> {
    let mut with_a_quiz = Position::empty(Rules::default(), 1);
    with_a_quiz.type_queue("TIO").unwrap();
    with_a_quiz.type_hold("S").unwrap();
    let with_a_quiz = Fumen::write(&with_a_quiz).unwrap();
    vec![
        include_str!("../../drills/dt-cannon.txt").into(),
        format!("https://example.org/?{}#top", with_a_quiz.replace('@', "%40")).into(),
        with_a_quiz.into(),
    ]
}

pub fn read(bytes: &[u8]) -> bool {
    let Ok(fumen) = Fumen::parse(&String::from_utf8_lossy(bytes)) else {
        return false;
    };
    let rules = Rules::default();
    for page in 0..fumen.pages().len().min(PAGES_TRIED) {
        let Ok(position) = fumen.position(page, &rules, 1) else {
            continue;
        };
        Replay::from_json(&position.to_replay().to_json().unwrap()).unwrap();
        if let Ok(written) = Fumen::write(&position) {
            let again = Fumen::parse(&written).unwrap().position(0, &rules, 1).unwrap();
            assert_eq!(again.start.well.to_rows(), position.start.well.to_rows());
        }
    }
    if let Ok((mut drill, mut session)) = Drill::begin(Arc::new(fumen), rules, &Settings::default()) {
        for _ in 0..PAGES_TRIED {
            drill.skip(&mut session).unwrap();
        }
    }
    true
}
