//! Each test is a rule: a board, a few keys, and what follows.

mod figures;
mod garbage;
mod handling;
mod modes;
mod piece;
mod variants;

use twinwell_rules::{Action, Arrival, Game, Input, Kind, Match, Mode, Rules, Start, Value, Well};

/// A match, with short words for scripting its first player.
struct Round(Match);

fn preset(name: &str) -> Rules {
    Rules::preset(name).unwrap()
}

fn changed(name: &str, key: &str, value: Value) -> Rules {
    preset(name).with([(key, value)]).unwrap()
}

fn start(rules: &Rules, board: &[&str], queue: &str) -> Start {
    let mut start = Start::new(rules).with_queue(queue.chars().filter_map(Kind::from_letter).collect());
    start.well = Well::from_rows(rules, board).unwrap();
    start
}

impl Round {
    fn new(rules: Rules, mode: Mode, starts: Vec<Start>) -> Self {
        Self(Match::new(rules, mode, 1, starts).unwrap())
    }

    fn solo(rules: Rules, board: &[&str], queue: &str) -> Self {
        let start = start(&rules, board, queue);
        Self::new(rules, Mode::Marathon, vec![start])
    }

    /// Alone, with a soft drop that goes straight to the floor.
    fn sonic(rules: Rules, board: &[&str], queue: &str) -> Self {
        let mut start = start(&rules, board, queue);
        start.handling.soft_drop_factor = 0;
        Self::new(rules, Mode::Marathon, vec![start])
    }

    fn tap(&mut self, at_ms: u32, actions: &[Action]) -> &mut Self {
        for &action in actions {
            self.0.send(0, at_ms, Input::Press(action));
            self.0.send(0, at_ms, Input::Release(action));
        }
        self
    }

    fn hold_key(&mut self, at_ms: u32, action: Action) -> &mut Self {
        self.0.send(0, at_ms, Input::Press(action));
        self
    }

    fn let_go(&mut self, at_ms: u32, action: Action) -> &mut Self {
        self.0.send(0, at_ms, Input::Release(action));
        self
    }

    fn arrive(&mut self, at_ms: u32, arrival: Arrival) -> &mut Self {
        self.0.deliver(0, at_ms, arrival).unwrap();
        self
    }

    fn at(&mut self, time_ms: u32) -> &Game {
        self.0.advance_to(time_ms);
        &self.0.games()[0]
    }

    /// The falling piece's least x, y and z.
    fn corner_at(&mut self, time_ms: u32) -> [i32; 3] {
        self.at(time_ms).active().unwrap().bounds().0
    }

    fn rows_at(&mut self, time_ms: u32) -> Vec<String> {
        self.at(time_ms).well().to_rows()
    }
}
