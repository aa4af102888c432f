//! Who plays what.

use twinwell_game::{Replay, Settings, Track};
use twinwell_rules::{Mode, Rules, Start};

use super::Seat;
use crate::net::MatchConfig;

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
        let are_namesakes = seats[0].bot_name() == seats[1].bot_name();
        let player = |(number, seat): (u32, Seat)| {
            let mut start = Start::new(&rules);
            // Any player may choose this. An outside bot keeps the slow drop, since it may want to stop in the air.
            if matches!(seat, Seat::Bot(..)) {
                start.handling.soft_drop_factor = 0;
            }
            let name = match seat.bot_name() {
                Some(name) if are_namesakes => format!("{name} {number}"),
                name => name.unwrap_or_else(|| format!("Player {number}")),
            };
            (seat, Track::new(name, start))
        };
        let players = (1..)
            .zip(seats)
            .filter(|(_, seat)| *seat != Seat::Empty)
            .map(player)
            .collect();
        Self {
            rules,
            mode,
            seed,
            wins_needed: 1,
            players,
        }
    }

    /// Two greedy bots.
    pub fn of_bots(rules: Rules, mode: Mode, seed: u64) -> Self {
        Self::new(rules, mode, seed, [Seat::Greedy, Seat::Greedy])
    }

    /// Gives each person their own name and handling. Over the network, they are the first player's on either side.
    pub fn personalise(&mut self, settings: &Settings) {
        let is_online = self.seats().contains(&Seat::Remote);
        for player in self.humans() {
            let (track, own) = (
                &mut self.players[player].1,
                &settings.players[if is_online { 0 } else { player }],
            );
            (track.name, track.start.handling) = (own.name.clone(), own.controls(self.rules.is_flat()).handling);
        }
    }

    /// What a host offers.
    pub fn terms(&self) -> MatchConfig {
        MatchConfig {
            rules: self.rules.clone(),
            mode: self.mode,
            seed: self.seed,
            wins_needed: self.wins_needed,
        }
    }

    pub fn seats(&self) -> Vec<Seat> {
        self.players.iter().map(|(seat, _)| seat.clone()).collect()
    }

    /// The players who are people.
    pub fn humans(&self) -> Vec<usize> {
        (0..self.players.len())
            .filter(|&player| self.players[player].0 == Seat::Human)
            .collect()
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
