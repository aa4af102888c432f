//! The score of a match: who has won how many of its rounds.

use twinwell_rules::Match;

/// The count of a match's rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    wins: Vec<u32>,
    wins_needed: u32,
    rounds: usize,
    draws_in_a_row: u32,
}

impl Score {
    /// A match that nobody watches is given up after this many rounds in a row with no winner.
    pub const MOST_DRAWS: u32 = 10;

    /// The score before the first round.
    pub fn new(players: usize, wins_needed: u32) -> Self {
        Self {
            wins: vec![0; players],
            wins_needed,
            rounds: 0,
            draws_in_a_row: 0,
        }
    }

    /// Counts a round that has ended.
    pub fn count(&mut self, round: &Match) {
        self.rounds += 1;
        match round.winner() {
            Some(winner) => {
                self.wins[winner] += 1;
                self.draws_in_a_row = 0;
            }
            None => self.draws_in_a_row += 1,
        }
    }

    /// Starts the count again, for another match.
    pub fn reset(&mut self) {
        self.wins.fill(0);
        self.rounds = 0;
        self.draws_in_a_row = 0;
    }

    /// Each player's wins.
    pub fn wins(&self) -> &[u32] {
        &self.wins
    }

    pub fn wins_needed(&self) -> u32 {
        self.wins_needed
    }

    /// The rounds that have been counted, with the draws.
    pub fn rounds(&self) -> usize {
        self.rounds
    }

    /// Whether someone has the wins needed. Alone, every round is a whole match.
    pub fn is_decided(&self) -> bool {
        self.wins.len() == 1 || self.wins.iter().any(|&wins| wins >= self.wins_needed)
    }

    /// Whether so many rounds in a row were drawn that the match may never be decided.
    pub fn is_stalemate(&self) -> bool {
        self.draws_in_a_row >= Self::MOST_DRAWS
    }
}

#[cfg(test)]
mod tests {
    use twinwell_rules::{Arrival, Mode, Rules, Start};

    use super::*;

    fn round_lost_by(losers: &[usize]) -> Match {
        let rules = Rules::default();
        let starts = vec![Start::new(&rules); 2];
        let mut round = Match::new(rules, Mode::Versus, 1, starts).unwrap();
        for &loser in losers {
            round.deliver(loser, 0, Arrival::Forfeit).unwrap();
        }
        round.advance_to(1);
        round
    }

    #[test]
    fn only_ten_draws_in_a_row_are_a_stalemate() {
        let draw = round_lost_by(&[0, 1]);
        let mut score = Score::new(2, 2);
        for _ in 0..9 {
            score.count(&draw);
        }
        score.count(&round_lost_by(&[0]));
        for _ in 0..10 {
            assert!(!score.is_stalemate());
            score.count(&draw);
        }
        assert!(score.is_stalemate());
        assert!(!score.is_decided());
        assert_eq!(score.wins(), [0, 1]);
    }
}
