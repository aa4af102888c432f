//! Bot files.

use twinwell_game::{Seat, bot_file};
use twinwell_rules::Rules;

use crate::play_briefly;

pub fn samples() -> Vec<Vec<u8>> {
    let sample = "version = 1\nbase = 'hard'\nlook_ms = 9\nkey_ms = 40\ndepth = 3\nholds = true\ndoubt = 5\n\
                  slip_percent = 9\n[flat]\nholes = -100000\ntop = 100000\ndelay = 7\nrisen = 8\npressure = 100000\n";
    vec![sample.into()]
}

pub fn read(bytes: &[u8]) -> bool {
    // With its budget given first, no file can ask for a long search.
    let text = format!("nodes = 60\n{}", String::from_utf8_lossy(bytes));
    let Ok(profile) = bot_file::parse(&text, "my.toml") else {
        return false;
    };
    let mut round = play_briefly(Rules::default(), Seat::Bot(String::new(), profile.into()));
    assert!(round.take_forfeits().is_empty());
    true
}
