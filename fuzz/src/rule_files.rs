//! Rule files.

use twinwell_game::settings::Level;
use twinwell_game::{Seat, rule_file};
use twinwell_rules::Rules;

use crate::play_briefly;

pub fn samples() -> Vec<Vec<u8>> {
    let mut samples: Vec<String> = Rules::presets().iter().map(rule_file::to_bare_toml).collect();
    samples.push(include_str!("../../tests/fixtures/practice/rules.toml").into());
    samples.into_iter().map(Vec::from).collect()
}

pub fn read(bytes: &[u8]) -> bool {
    let Ok(rules) = rule_file::parse(&String::from_utf8_lossy(bytes), "my.toml", "my") else {
        return false;
    };
    assert_eq!(rule_file::parse(&rule_file::to_toml(&rules), "", "").unwrap(), rules);
    let mut round = play_briefly(rules, Seat::Bot("easy".into(), Level::Easy.profile().into()));
    assert_eq!(round.finish().played().unwrap().checksum(), round.state().checksum());
    true
}
