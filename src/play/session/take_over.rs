//! Playing on from a moment in a replay.

use anyhow::Result;
use twinwell_game::{Replay, Settings};
use twinwell_rules::{Action, Input};

use super::Session;
use crate::platform::desktop::files::load_seat;
use crate::play::{Seat, Setup};

impl Session {
    /// A person plays on from the end of a replay, against a bot in any other seat.
    pub fn take_over(mut so_far: Replay, player: usize, settings: &Settings) -> Result<Self> {
        let rival = load_seat(&settings.game.seats[1])
            .ok()
            .filter(|seat| matches!(seat, Seat::Bot(..)));
        let seat = |index: usize| match index {
            _ if index == player => Seat::Human,
            _ if index < so_far.players.len() => rival.clone().unwrap_or(Seat::Greedy),
            _ => Seat::Empty,
        };
        let mut setup = Setup::new(so_far.rules.clone(), so_far.mode, so_far.seed, [0, 1].map(seat));
        setup.personalise(settings);
        so_far
            .players
            .iter_mut()
            .zip(&setup.players)
            .for_each(|(track, (_, seated))| track.name.clone_from(&seated.name));
        // Handling holds for a whole round, so the person gets their own only if the round so far goes alike with it.
        let mut own = so_far.clone();
        own.players[player].start.handling = setup.players[player].1.start.handling;
        if own.begin()?.advance_to(own.end_ms) == so_far.begin()?.advance_to(so_far.end_ms) {
            so_far = own;
        }
        let mut session = Self {
            is_assisted: true,
            ..Self::resume(so_far, setup)?
        };
        // The replay may end with keys down that nobody is holding now.
        for (index, &action) in
            (0..session.wins.len()).flat_map(|index| Action::ALL.iter().map(move |action| (index, action)))
        {
            session.send(index, Input::Release(action));
        }
        Ok(session)
    }
}
