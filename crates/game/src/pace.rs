//! The best sprint so far, as the moment at which it reached each line.

use twinwell_rules::{Game, Mode, Rules};

use crate::Replay;
use crate::records::Record;

/// A replay that is longer than this is not played through for its splits.
const LONGEST_REPLAY_MS: u32 = 3_600_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pace {
    /// For the first line, the second, and so on to the sprint's last. There is at least one.
    splits_ms: Vec<u32>,
}

impl Pace {
    /// `replay` is the record's own, if that could be read. Without it, or if it shows another sprint than the record
    /// says, the best is taken to have run at an even pace.
    pub fn of(record: &Record, rules: &Rules, replay: Option<&Replay>) -> Self {
        let best_ms = u32::try_from(record.value).unwrap_or(u32::MAX);
        let lines = rules.sprint_lines().max(1);
        let played = replay.and_then(|replay| splits_in(replay, lines, best_ms));
        let even = |line: u32| (u64::from(best_ms) * u64::from(line) / u64::from(lines)) as u32;
        Self {
            splits_ms: played.unwrap_or_else(|| (1..=lines).map(even).collect()),
        }
    }

    pub fn best_ms(&self) -> u32 {
        self.splits_ms[self.splits_ms.len() - 1]
    }

    /// How much later than the best a game reached its latest line, which is negative if it was sooner. Once the best
    /// has reached the next line, the wait for that counts too. `None` until either has cleared a line.
    pub fn behind_ms(&self, game: &Game) -> Option<i64> {
        let lines = (game.lines() as usize).min(self.splits_ms.len());
        let since = |now_ms: u32, line: usize| Some(i64::from(now_ms) - i64::from(*self.splits_ms.get(line)?));
        let at_latest = lines.checked_sub(1).and_then(|line| since(game.last_clear_ms(), line));
        let waiting = since(game.time_ms(), lines);
        match at_latest {
            Some(_) => at_latest.max(waiting),
            None => waiting.filter(|&behind_ms| behind_ms > 0),
        }
    }
}

/// Those of the player who ran this many lines in exactly `best_ms`.
fn splits_in(replay: &Replay, lines: u32, best_ms: u32) -> Option<Vec<u32>> {
    if replay.mode != Mode::Sprint || replay.rules.sprint_lines() != lines || best_ms > LONGEST_REPLAY_MS {
        return None;
    }
    let mut round = replay.begin().ok()?;
    let mut splits = vec![Vec::new(); replay.players.len()];
    for time_ms in 0..=best_ms {
        round.advance_to(time_ms);
        for (game, splits) in round.games().iter().zip(&mut splits) {
            splits.resize(game.lines().min(lines) as usize, time_ms);
        }
    }
    splits
        .into_iter()
        .find(|splits| splits.len() == lines as usize && splits.last() == Some(&best_ms))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A sprint of four lines, which two squares clear at these times.
    fn sprint([first_ms, second_ms]: [u32; 2]) -> Replay {
        let board = ["####..####"; 4];
        let json = format!(
            r#"{{"version": 1, "mode": "sprint", "rules": {{"sprint_lines": 4}}, "end_ms": {second_ms}, "players": [
                {{"board": {board:?}, "queue": "OO", "inputs": [[{first_ms}, "hard_drop"], [{second_ms}, "hard_drop"]]}}]}}"#
        );
        Replay::from_json(&json).unwrap()
    }

    fn pace(best: &Replay, replay: Option<&Replay>) -> Pace {
        let record = &Record::earned(&best.played().unwrap(), 0, "Ada")[0];
        Pace::of(record, &best.rules, replay)
    }

    fn behind_ms(pace: &Pace, clears_ms: [u32; 2], now_ms: u32) -> Option<i64> {
        pace.behind_ms(&sprint(clears_ms).cut_at(now_ms).played().unwrap().games()[0])
    }

    #[test]
    fn the_lead_is_taken_at_each_clear_and_runs_out_while_the_next_is_late() {
        let best = sprint([1000, 4000]);
        let pace = pace(&best, Some(&best));
        assert_eq!(pace.splits_ms, [1000, 1000, 4000, 4000]);
        for (now_ms, expected) in [
            (500, None),
            (700, Some(-400)),
            (3000, Some(-400)),
            (3900, Some(-100)),
            (4500, Some(500)),
            (5000, Some(1000)),
        ] {
            assert_eq!(behind_ms(&pace, [600, 5000], now_ms), expected, "at {now_ms}");
        }
        assert_eq!(behind_ms(&pace, [2000, 3000], 1500), Some(500));
        assert_eq!(behind_ms(&pace, [2000, 3000], 3000), Some(-1000));
    }

    #[test]
    fn without_its_own_replay_the_best_ran_evenly() {
        let best = sprint([1000, 4000]);
        for replay in [None, Some(&sprint([100, 200])), Some(&sprint([100, 9000]))] {
            assert_eq!(pace(&best, replay).splits_ms, [1000, 2000, 3000, 4000]);
        }
    }
}
