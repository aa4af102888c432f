//! What an outside bot says. `cat` stands in for the bot, so it always ends by forfeiting.

use std::time::Duration;

use serde_json::json;
use twinwell_game::{Round, Seat, Setup};
use twinwell_rules::{Kind, Mode, Rules};

pub fn samples() -> Vec<Vec<u8>> {
    let placing =
        |letter| json!({ "location": { "type": letter, "orientation": "north", "x": 4, "y": 0 }, "spin": "none" });
    let info = json!({ "type": "info", "name": "Mock" });
    let ready = json!({ "type": "ready" });
    let suggestion = json!({ "type": "suggestion", "moves": [placing("T"), placing("I")] });
    vec![format!("{info}\n{ready}\n{suggestion}\n").into()]
}

pub fn read(bytes: &[u8]) -> bool {
    let said = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&said, bytes).unwrap();
    let seat = Seat::Outside(vec!["cat".into(), said.path().display().to_string()], Duration::ZERO);
    let mut setup = Setup::new(Rules::default(), Mode::Marathon, 1, [seat, Seat::Empty]);
    setup.players[0].1.start.queue = vec![Kind::T, Kind::I];
    let mut round = Round::new(setup.blank_replay(0), &setup.seats()).unwrap();
    round.advance_to(60_000);
    assert!(round.has_ended());
    round.state().games()[0].pieces() > 0
}
