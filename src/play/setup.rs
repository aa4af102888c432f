//! Who plays what.

use std::str::FromStr;

use anyhow::Result;
use twinwell_rules::{Mode, Rules, Start};

use crate::store::names::named;
use crate::store::{Replay, Settings, Track};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Human,
    Greedy,
    Empty,
}

impl Seat {
    pub const ALL: [Seat; 3] = [Self::Human, Self::Greedy, Self::Empty];

    pub fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Greedy => "bot:greedy",
            Self::Empty => "none",
        }
    }
}

impl FromStr for Seat {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Self> {
        named("the seat", name, &Self::ALL, Self::name)
    }
}

/// A match that has yet to be played.
#[derive(Clone, Debug)]
pub struct Setup {
    pub rules: Rules,
    pub mode: Mode,
    /// The first round's seed. Each later round takes the next.
    pub seed: u64,
    pub wins_needed: u32,
    /// One or two, none of them empty.
    pub players: Vec<(Seat, Track)>,
}

impl Setup {
    /// A match of one round, with default names and handling. Empty seats are left out.
    pub fn new(rules: Rules, mode: Mode, seed: u64, seats: [Seat; 2]) -> Self {
        let name = |number, seat| match seat {
            Seat::Greedy if seats[0] == seats[1] => format!("Greedy {number}"),
            Seat::Greedy => "Greedy".into(),
            _ => format!("Player {number}"),
        };
        let taken = (1..).zip(seats).filter(|&(_, seat)| seat != Seat::Empty);
        let players = taken.map(|(number, seat)| (seat, Track::new(name(number, seat), Start::new(&rules)))).collect();
        Self { rules, mode, seed, wins_needed: 1, players }
    }

    /// Gives each person their own name and handling.
    pub fn personalise(&mut self, settings: &Settings) {
        for ((_, track), own) in
            self.players.iter_mut().zip(&settings.players).filter(|((seat, _), _)| *seat == Seat::Human)
        {
            (track.name, track.start.handling) = (own.name.clone(), own.controls(self.rules.is_flat()).handling);
        }
    }

    pub fn seats(&self) -> Vec<Seat> {
        self.players.iter().map(|&(seat, _)| seat).collect()
    }

    /// The players who are people.
    pub fn humans(&self) -> Vec<usize> {
        (0..self.players.len()).filter(|&player| self.players[player].0 == Seat::Human).collect()
    }

    /// The replay of a round, counted from 0, before anyone has pressed a key.
    pub fn blank_replay(&self, round: u64) -> Replay {
        let players = self.players.iter().map(|(_, track)| track.clone()).collect();
        Replay {
            rules: self.rules.clone(),
            mode: self.mode,
            seed: self.seed.wrapping_add(round),
            end_ms: 0,
            exchange: true,
            players,
        }
    }

    /// A seed for someone who has given none. It is short enough to note down, and exact in any JSON reader.
    pub fn random_seed() -> u64 {
        use std::hash::{BuildHasher, RandomState};
        RandomState::new().hash_one(()) % 1_000_000_000
    }
}
