//! How a round went, for its result.

use anyhow::Result;

use crate::Replay;
use crate::replay::skip_to;

/// The steps in which a stack's height is sampled.
const STEPS: u64 = 120;

/// How a round went for one player.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// Over the time that the player lasted.
    pub pieces_per_second: f32,
    /// Over the time that the player lasted.
    pub attack_per_minute: f32,
    /// At even steps through the round: the stack's height, as a share of the well's.
    pub heights: Vec<f32>,
}

impl Summary {
    /// One for each player.
    pub fn of(replay: &Replay) -> Result<Vec<Self>> {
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

        let mut summaries = Vec::new();
        for (game, heights) in round.games().iter().zip(heights) {
            let seconds = game.time_ms().max(1) as f32 / 1000.0;
            summaries.push(Self {
                pieces_per_second: game.pieces() as f32 / seconds,
                attack_per_minute: 60.0 * game.attack() as f32 / seconds,
                heights,
            });
        }
        Ok(summaries)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rates_and_heights_come_from_the_replay() {
        let json = r#"{"version": 1, "end_ms": 4000, "players": [{
            "board": ["TTTT..TTTT", "TTTT..TTTT", "TTTTTTTTT."], "queue": "O", "inputs": [[1000, "hard_drop"]]
        }]}"#;
        let summaries = Summary::of(&Replay::from_json(json).unwrap()).unwrap();
        assert_eq!(summaries[0].pieces_per_second, 0.25);
        assert_eq!(summaries[0].attack_per_minute, 15.0);
        assert_eq!(summaries[0].heights[29..=30], [0.15, 0.05]);
    }
}
