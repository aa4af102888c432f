//! How a round is going, and how a round or a match went.

use anyhow::Result;
use twinwell_rules::Game;

use crate::Replay;
use crate::replay::skip_to;

/// The steps in which a stack's height is sampled.
const STEPS: u64 = 120;
/// A rate is taken over at least this long, or it would leap about at the start.
const LEAST_RATE_MS: u64 = 1000;
/// Points come in lumps, so their rate needs longer.
const LEAST_SCORE_RATE_MS: u64 = 10_000;

/// What one player has done, in one round or in several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// The time that the player lasted.
    pub time_ms: u64,
    pub score: u64,
    pub lines: u64,
    pub pieces: u64,
    pub presses: u64,
    /// Rows of attack earned, and those of them that were not cancelled.
    pub attack: u64,
    pub sent: u64,
}

impl Totals {
    pub fn of(game: &Game) -> Self {
        Self {
            time_ms: game.time_ms().into(),
            score: game.score(),
            lines: game.lines().into(),
            pieces: game.pieces().into(),
            presses: game.presses().into(),
            attack: game.attack().into(),
            sent: game.sent().into(),
        }
    }

    /// A player's, over all these rounds. A long round thus counts for more in a rate than a short one.
    pub fn over(rounds: &[Summary], player: usize) -> Self {
        let mut sum = Self::default();
        for round in rounds {
            let own = round.players[player].totals;
            sum.time_ms += own.time_ms;
            sum.score = sum.score.saturating_add(own.score);
            sum.lines += own.lines;
            sum.pieces += own.pieces;
            sum.presses += own.presses;
            sum.attack += own.attack;
            sum.sent += own.sent;
        }
        sum
    }

    pub fn pieces_per_second(&self) -> f64 {
        self.pieces as f64 / self.seconds()
    }

    pub fn attack_per_minute(&self) -> f64 {
        60.0 * self.attack as f64 / self.seconds()
    }

    /// 0 until a piece has locked.
    pub fn keys_per_piece(&self) -> f64 {
        if self.pieces == 0 {
            return 0.0;
        }
        self.presses as f64 / self.pieces as f64
    }

    pub fn score_per_minute(&self) -> u64 {
        self.score.saturating_mul(60_000) / self.time_ms.max(LEAST_SCORE_RATE_MS)
    }

    fn seconds(&self) -> f64 {
        self.time_ms.max(LEAST_RATE_MS) as f64 / 1000.0
    }
}

/// How a round went.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub winner: Option<usize>,
    pub length_ms: u32,
    pub players: Vec<PlayerSummary>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerSummary {
    pub totals: Totals,
    /// At even steps through the round: the stack's height, as a share of the well's.
    pub heights: Vec<f32>,
}

impl Summary {
    pub fn of(replay: &Replay) -> Result<Self> {
        let mut round = replay.begin()?;
        let mut heights = vec![Vec::new(); replay.players.len()];
        for step in 0..=STEPS {
            let time_ms = u64::from(replay.end_ms) * step / STEPS;
            skip_to(&mut round, time_ms as u32);
            for (player, game) in round.games().iter().enumerate() {
                let well = game.well();
                heights[player].push(well.filled().len() as f32 / well.height() as f32);
            }
        }

        let mut players = Vec::new();
        for (game, heights) in round.games().iter().zip(heights) {
            let totals = Totals::of(game);
            players.push(PlayerSummary { totals, heights });
        }
        Ok(Self {
            winner: round.winner().filter(|_| round.is_over()),
            length_ms: round.time_ms(),
            players,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One piece, placed with three keys, clears two lines.
    fn summary(end_ms: u32) -> Summary {
        let json = format!(
            r#"{{"version": 1, "end_ms": {end_ms}, "players": [{{
                "board": ["TTTT..TTTT", "TTTT..TTTT", "TTTTTTTTT."], "queue": "O",
                "inputs": [[1, "left"], [2, "right"], [1000, "hard_drop"]]
            }}]}}"#
        );
        Summary::of(&Replay::from_json(&json).unwrap()).unwrap()
    }

    #[test]
    fn rates_and_heights_come_from_the_replay() {
        let PlayerSummary { totals, heights } = &summary(4000).players[0];
        assert_eq!(totals.pieces_per_second(), 0.25);
        assert_eq!(totals.attack_per_minute(), 15.0);
        assert_eq!(totals.keys_per_piece(), 3.0);
        assert_eq!(heights[29..=30], [0.15, 0.05]);
    }

    #[test]
    fn a_matchs_rates_are_over_all_its_time() {
        let totals = Totals::over(&[summary(2000), summary(8000)], 0);
        assert_eq!((totals.lines, totals.pieces_per_second()), (4, 0.2));
    }

    #[test]
    fn before_the_first_piece_every_rate_is_zero() {
        let totals = Totals {
            presses: 2,
            ..Totals::default()
        };
        let rates = [
            totals.pieces_per_second(),
            totals.attack_per_minute(),
            totals.keys_per_piece(),
        ];
        assert_eq!(rates, [0.0; 3]);
    }
}
