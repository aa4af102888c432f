//! Who plays what.

use twinwell_rules::{Mode, Revision, Rules, Start};

use crate::net::MatchConfig;
use crate::{Replay, Seat, Settings, Track};

/// A match that has yet to be played.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The rules of every round.
    pub rules: Rules,
    /// What each round is played for.
    pub mode: Mode,
    /// The first round's seed. Each later round takes the next.
    pub seed: u64,
    /// The rounds that a player must win to take the match.
    pub wins_needed: u32,
    /// One or two, none of them empty.
    pub players: Vec<(Seat, Track)>,
}

impl Setup {
    /// A match of one round, with default names and handling. Empty seats are left out.
    pub fn new(rules: Rules, mode: Mode, seed: u64, seats: [Seat; 2]) -> Self {
        let are_namesakes = seats[0].bot_name() == seats[1].bot_name();
        let mut players = Vec::new();
        for (number, seat) in (1..).zip(seats) {
            if seat == Seat::Empty {
                continue;
            }
            let name = match seat.bot_name() {
                Some(name) if are_namesakes => format!("{name} {number}"),
                Some(name) => name,
                None => unnamed(number - 1),
            };
            let mut start = Start::new(&rules);
            // Any player may choose this. An outside bot keeps the slow drop, since it may want to stop in the air.
            if matches!(seat, Seat::Bot(..)) {
                start.handling.soft_drop_factor = 0;
            }
            players.push((seat, Track::new(name, start)));
        }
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

    /// Gives each person their own name and handling. Over the network, they are the first player's on either side,
    /// and someone who has not chosen a name is called after their side.
    pub fn personalise(&mut self, settings: &Settings) {
        let is_online = self.seats().contains(&Seat::Remote);
        for player in self.humans() {
            let person = &settings.players[if is_online { 0 } else { player }];
            let (_, track) = &mut self.players[player];
            track.name = if is_online && person.name == unnamed(0) {
                unnamed(player)
            } else {
                person.name.clone()
            };
            track.start.handling = person.controls(self.rules.is_flat()).handling;
        }
    }

    /// The left and the right player's. Someone alone has none.
    pub fn set_handicaps(&mut self, percents: [u32; 2]) {
        if let [(_, left), (_, right)] = &mut self.players[..] {
            [left.start.handicap_percent, right.start.handicap_percent] = percents;
        }
    }

    /// What a host offers.
    pub fn config(&self) -> MatchConfig {
        MatchConfig {
            rules: self.rules.clone(),
            mode: self.mode,
            seed: self.seed,
            wins_needed: self.wins_needed,
        }
    }

    /// Who sits at each well.
    pub fn seats(&self) -> Vec<Seat> {
        self.players.iter().map(|(seat, _)| seat.clone()).collect()
    }

    /// Whether any seat starts another program.
    pub fn has_outside_bot(&self) -> bool {
        self.players.iter().any(|(seat, _)| matches!(seat, Seat::Outside(..)))
    }

    /// The players who are people at this computer.
    pub fn humans(&self) -> Vec<usize> {
        (0..self.players.len())
            .filter(|&player| self.players[player].0 == Seat::Human)
            .collect()
    }

    /// The replay of a round, counted from 0, before anyone has pressed a key.
    pub fn blank_replay(&self, round: u64) -> Replay {
        Replay {
            revision: Revision::LATEST,
            rules: self.rules.clone(),
            mode: self.mode,
            seed: self.seed.wrapping_add(round),
            end_ms: 0,
            exchange: true,
            players: self.players.iter().map(|(_, track)| track.clone()).collect(),
        }
    }
}

fn unnamed(player: usize) -> String {
    format!("Player {}", player + 1)
}
