//! A review of one player's round: each placement, as the judge weighs it by what the player could see.

#[cfg(test)]
mod tests;
mod words;

use std::collections::VecDeque;

use anyhow::{Result, ensure};
use serde_json::{Value as Json, json};
use twinwell_bot::{Judge, Placement, Reason};
use twinwell_rules::{Event, Match, Piece};

use crate::state::sorted_cells;
use crate::{Finesse, Replay};

/// The pieces of one review, at most.
const MOST_PIECES: u32 = 10_000;
/// A loss of this many rows of attack is a mistake.
const LEAST_MISTAKE: f64 = 1.0;

/// One placement, and what is made of it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
pub struct ReviewedMove {
    /// Counted from 1.
    pub number: u32,
    /// The moment that it is judged from: when the piece came, or garbage last rose under it.
    pub seen_ms: u32,
    pub locked_ms: u32,
    pub played: Piece,
    pub lines: u32,
    /// In rows of attack.
    pub loss: f64,
    pub better: Option<(Placement, Reason)>,
    pub extra_presses: u32,
}

impl ReviewedMove {
    pub fn is_mistake(&self) -> bool {
        self.loss >= LEAST_MISTAKE
    }

    fn lost_the_game(&self) -> bool {
        matches!(self.better, Some((_, Reason::ToppedOut)))
    }
}

/// Plays a replay through, and yields its moves one at a time. Each takes some tens of milliseconds.
pub struct Reviewer {
    round: Match,
    player: usize,
    next_ms: u32,
    end_ms: u32,
    pieces: u32,
    judge: Judge,
    finesse: Finesse,
    seen_ms: u32,
    /// Those of the latest millisecond that have yet to be yielded.
    ready: VecDeque<ReviewedMove>,
}

impl Reviewer {
    /// `player` counts from 0.
    pub fn new(replay: &Replay, player: usize) -> Result<Self> {
        ensure!(player < replay.players.len(), "the replay has only one player");
        let pieces = replay.played()?.games()[player].pieces();
        ensure!(
            pieces <= MOST_PIECES,
            "the player placed {pieces} pieces, and a review takes at most {MOST_PIECES}"
        );
        let round = replay.begin()?;
        let mut judge = Judge::new();
        judge.look(&round, player);
        Ok(Self {
            finesse: Finesse::new(&round.games()[player]),
            round,
            player,
            next_ms: 0,
            end_ms: replay.end_ms,
            pieces,
            judge,
            seen_ms: 0,
            ready: VecDeque::new(),
        })
    }

    /// How many moves there are in all.
    pub fn pieces(&self) -> u32 {
        self.pieces
    }

    fn play_a_millisecond(&mut self) {
        let now_ms = self.next_ms;
        self.next_ms += 1;
        let before = &self.round.games()[self.player];
        let pieces_before = before.pieces();
        let changes_before = before.well().changes();
        for (player, event) in self.round.advance_to(now_ms) {
            match event {
                Event::Locked(played) if player == self.player => self.ready.push_back(ReviewedMove {
                    number: pieces_before + self.ready.len() as u32 + 1,
                    seen_ms: self.seen_ms,
                    locked_ms: now_ms,
                    played,
                    lines: 0,
                    loss: 0.0,
                    better: None,
                    extra_presses: 0,
                }),
                Event::Scored { lines, .. } if player == self.player => {
                    if let Some(latest) = self.ready.back_mut() {
                        latest.lines = lines;
                    }
                }
                _ => {}
            }
        }
        let game = &self.round.games()[self.player];
        if game.well().changes() == changes_before {
            return;
        }
        self.finesse.follow(game);
        // Between two locks of one millisecond there is no position to look at, so neither is judged.
        if let ([only], Some(placed)) = (self.ready.make_contiguous(), game.last_placed()) {
            let verdict = self.judge.verdict(&placed);
            only.loss = verdict.loss;
            only.better = verdict.better;
            only.extra_presses = self.finesse.latest_fault().map_or(0, |fault| fault.extra_presses);
        }
        self.judge.look(&self.round, self.player);
        self.seen_ms = now_ms;
    }
}

impl Iterator for Reviewer {
    type Item = ReviewedMove;

    fn next(&mut self) -> Option<ReviewedMove> {
        while self.ready.is_empty() && self.next_ms <= self.end_ms && !self.round.is_over() {
            self.play_a_millisecond();
        }
        self.ready.pop_front()
    }
}

/// The moves that have been reviewed so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
}

impl Review {
    /// 0 with no moves.
    pub fn mean_loss(&self) -> f64 {
        let sum = self.moves.iter().fold(0.0, |sum, reviewed| sum + reviewed.loss);
        sum / self.moves.len().max(1) as f64
    }

    pub fn extra_presses(&self) -> u64 {
        self.moves
            .iter()
            .map(|reviewed| u64::from(reviewed.extra_presses))
            .sum()
    }

    /// The places in `moves` of the greatest mistakes, the greatest first.
    pub fn worst(&self, most: usize) -> Vec<usize> {
        let mut mistakes: Vec<usize> = (0..self.moves.len()).collect();
        mistakes.retain(|&index| self.moves[index].is_mistake());
        // Among equal losses, the move that lost the game comes first.
        mistakes.sort_by(|&one, &other| {
            let [one, other] = [&self.moves[one], &self.moves[other]];
            let by_loss = other.loss.total_cmp(&one.loss);
            by_loss.then(other.lost_the_game().cmp(&one.lost_the_game()))
        });
        mistakes.truncate(most);
        mistakes
    }

    /// As `review --json` prints it. Scripts rely on these fields.
    pub fn to_json(&self, is_flat: bool) -> Json {
        let mut moves = Vec::new();
        for reviewed in &self.moves {
            let better = reviewed.better.map(|(better, _)| better);
            moves.push(json!({
                "piece": reviewed.number,
                "at_ms": reviewed.locked_ms,
                "loss": reviewed.loss,
                "played": sorted_cells(&reviewed.played),
                "better": better.map(|better| sorted_cells(&better.piece)),
                "kind": reviewed.played.kind().letter(),
                "better_kind": better.map(|better| better.piece.kind().letter()),
                "reason": reviewed.reason_in_words(is_flat),
                "lines": reviewed.lines,
                "extra_presses": reviewed.extra_presses,
            }));
        }
        json!({"mean_loss": self.mean_loss(), "extra_presses": self.extra_presses(), "moves": moves})
    }
}
