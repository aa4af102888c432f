//! Playing on from a moment in a replay.

use std::time::Duration;

use anyhow::Result;
use twinwell_rules::{Action, Input};

use super::Session;
use crate::round::Thinking;
use crate::{Replay, Round, Seat, Settings, Setup};

impl Session {
    /// A person plays on as `player` from the end of a replay. Any other well goes to `rival`, or to the greedy bot if
    /// `rival` is no searching bot.
    pub fn take_over(mut so_far: Replay, player: usize, rival: Seat, settings: &Settings) -> Result<Self> {
        let rival = match rival {
            _ if so_far.players.len() == 1 => Seat::Empty,
            Seat::Bot(..) => rival,
            _ => Seat::Greedy,
        };
        let mut seats = [rival.clone(), rival];
        seats[player] = Seat::Human;
        let mut setup = Setup::new(so_far.rules.clone(), so_far.mode, so_far.seed, seats);
        setup.personalise(settings);
        for (track, (_, seated)) in so_far.players.iter_mut().zip(&setup.players) {
            track.name.clone_from(&seated.name);
        }

        // Handling holds for a whole round, so the person gets their own only if the round so far goes alike with it.
        let mut with_own_handling = so_far.clone();
        let (_, seated) = &setup.players[player];
        with_own_handling.players[player].start.handling = seated.start.handling;
        if go_alike(&with_own_handling, &so_far)? {
            so_far = with_own_handling;
        }

        let round = round_from(so_far.clone(), &setup)?;
        let mut session = Self::with_round(setup, round);
        session.taken_over = Some(so_far);
        session.note_help();
        Ok(session)
    }

    /// Whether each round goes on from one moment of a replay.
    pub fn is_taken_over(&self) -> bool {
        self.taken_over.is_some()
    }

    pub(super) fn take_over_again(&mut self, so_far: Replay) -> Result<()> {
        self.abandon();
        self.begin_round(round_from(so_far, &self.setup)?);
        self.clock = Duration::from_millis(self.round.time_ms().into());
        self.note_help();
        Ok(())
    }
}

fn round_from(so_far: Replay, setup: &Setup) -> Result<Round> {
    let mut round = Round::local(so_far, &setup.seats(), Thinking::Threaded)?;
    // The replay may end with keys down that nobody is holding now.
    for player in 0..setup.players.len() {
        for &action in Action::ALL {
            // Its release does nothing, and would make the replay one that the first release cannot read.
            if action != Action::RowDrop {
                round.send(player, Input::Release(action));
            }
        }
    }
    Ok(round)
}

/// Whether the same things happen in both.
fn go_alike(one: &Replay, other: &Replay) -> Result<bool> {
    Ok(one.begin()?.advance_to(one.end_ms) == other.begin()?.advance_to(other.end_ms))
}
