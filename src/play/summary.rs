//! How a round went, for its result.

use anyhow::Result;
use twinwell_game::Replay;
use twinwell_game::replay::skip_to;
use twinwell_rules::Game;

const SAMPLES: u32 = 120;

pub struct Summary {
    pub pieces_per_second: f32,
    pub attack_per_minute: f32,
    /// At even steps through the round: the stack's height, as a share of the well's.
    pub heights: Vec<f32>,
}

impl Summary {
    /// One for each player.
    pub fn of(replay: &Replay) -> Result<Vec<Self>> {
        let mut round = replay.begin()?;
        let mut heights = vec![Vec::new(); replay.players.len()];
        for step in 0..=SAMPLES {
            skip_to(
                &mut round,
                (u64::from(replay.end_ms) * u64::from(step) / u64::from(SAMPLES)) as u32,
            );
            for (heights, game) in heights.iter_mut().zip(round.games()) {
                heights.push(game.well().filled().len() as f32 / game.well().height() as f32);
            }
        }
        let summary = |(game, heights): (&Game, _)| {
            let seconds = game.time_ms().max(1) as f32 / 1000.0;
            Self {
                pieces_per_second: game.pieces() as f32 / seconds,
                attack_per_minute: 60.0 * game.attack() as f32 / seconds,
                heights,
            }
        };
        Ok(round.games().iter().zip(heights).map(summary).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rates_and_heights_come_from_the_replay() {
        let json = r#"{"version": 1, "end_ms": 4000, "players": [{"board": ["TTTT..TTTT", "TTTT..TTTT", "TTTTTTTTT."], "queue": "O", "inputs": [[1000, "hard_drop"]]}]}"#;
        let summary = &Summary::of(&Replay::from_json(json).unwrap()).unwrap()[0];
        assert_eq!((summary.pieces_per_second, summary.attack_per_minute), (0.25, 15.0));
        assert_eq!([summary.heights[29], summary.heights[30]], [0.15, 0.05]);
    }
}
