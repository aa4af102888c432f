//! Which sounds a round calls for, and from which side.

use twinwell_rules::{Event, Match};

use crate::client::scene::{Scene, is_in_danger};
use crate::client::sound::{Cue, Sound};
use twinwell_game::Phase;

/// How far to its side a well is heard.
const PAN: f32 = 0.6;

#[derive(Default)]
pub struct Sounds {
    waiting: Vec<Sound>,
    in_danger: [bool; 2],
    /// The countdown's number when it was last heard.
    count: Option<u64>,
}

impl Sounds {
    pub fn play(&mut self, cue: Cue) {
        self.waiting.push(cue.into());
    }

    /// A replay has no phase.
    pub fn follow(&mut self, round: &Match, scene: &Scene, events: &[(usize, Event)], phase: Option<Phase>) {
        let pan = |player: usize| PAN * scene.side_of(player);
        for (player, event) in events {
            let sound = Cue::of(event).map(|(cue, semitones)| Sound {
                semitones,
                pan: pan(*player),
                ..cue.into()
            });
            // A piece sent to the wall moves many times at once, and is heard once.
            self.waiting.extend(sound.filter(|sound| !self.waiting.contains(sound)));
        }
        for (player, game) in round.games().iter().enumerate() {
            if !std::mem::replace(&mut self.in_danger[player], is_in_danger(game)) && is_in_danger(game) {
                self.waiting.push(Sound {
                    pan: pan(player),
                    ..Cue::Danger.into()
                });
            }
        }
        if let Some(winner) = round.winner().filter(|_| !events.is_empty()) {
            self.waiting.push(Sound {
                pan: pan(winner),
                ..Cue::Win.into()
            });
        }
        let count = if let Some(Phase::Countdown { left }) = phase {
            Some(left.as_secs_f32().ceil() as u64)
        } else {
            None
        };
        match (std::mem::replace(&mut self.count, count), count) {
            (before, Some(_)) if before != count => self.play(Cue::Count),
            (Some(_), None) if phase == Some(Phase::Playing) => self.play(Cue::Go),
            _ => {}
        }
    }

    pub fn take(&mut self, gain: f32) -> Vec<Sound> {
        self.waiting.drain(..).map(|sound| Sound { gain, ..sound }).collect()
    }
}
