//! Which sounds a round calls for, and from which side.

use twinwell_game::Phase;
use twinwell_rules::{Event, Match};

use super::scene::{Scene, is_in_danger};
use super::shared::Shared;
use super::sound::{Cue, Sound};

/// How far to its side a well is heard.
const PAN: f32 = 0.6;

#[derive(Default)]
pub struct RoundSounds {
    was_in_danger: [bool; 2],
    /// The countdown's number when it was last heard.
    count: Option<u64>,
}

impl RoundSounds {
    pub fn follow_round(&mut self, shared: &mut Shared, round: &Match, scene: &Scene, events: &[(usize, Event)]) {
        let from_well = |player: usize, cue: Cue| Sound {
            pan: PAN * scene.side_of(player),
            ..cue.into()
        };
        let mut sounds = Vec::new();
        for (player, event) in events {
            let Some((cue, semitones)) = Cue::of(event) else {
                continue;
            };
            let sound = Sound {
                semitones,
                ..from_well(*player, cue)
            };
            // A piece sent to the wall moves many times at once, and is heard once.
            if !sounds.contains(&sound) {
                sounds.push(sound);
            }
        }
        for (player, game) in round.games().iter().enumerate() {
            if is_in_danger(game) && !self.was_in_danger[player] {
                sounds.push(from_well(player, Cue::Danger));
            }
            self.was_in_danger[player] = is_in_danger(game);
        }
        if let Some(winner) = round.winner()
            && !events.is_empty()
        {
            sounds.push(from_well(winner, Cue::Win));
        }
        for sound in sounds {
            shared.play_sound(sound);
        }
    }

    /// Counts a countdown aloud.
    pub fn follow_phase(&mut self, shared: &mut Shared, phase: Phase) {
        let count = match phase {
            Phase::Countdown { left } => Some(left.as_secs_f32().ceil() as u64),
            _ => None,
        };
        if count.is_some() && count != self.count {
            shared.play(Cue::Count);
        }
        if self.count.is_some() && phase == Phase::Playing {
            shared.play(Cue::Go);
        }
        self.count = count;
    }
}
