//! Which sound goes with what. The platform makes the sounds.

use twinwell_game::settings::StageName;
use twinwell_rules::Event;

/// The semitones by which each clear of a combo is raised: up a minor pentatonic scale.
const COMBO_SEMITONES: [f32; 6] = [0.0, 3.0, 5.0, 7.0, 10.0, 12.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Turn,
    Refusal,
    Drop,
    Lock,
    Hold,
    Single,
    Double,
    Triple,
    Quad,
    Spin,
    AllClear,
    Attack,
    Garbage,
    Item,
    Danger,
    Count,
    Go,
    Win,
    Loss,
}

impl Cue {
    /// In the order of their numbers.
    pub const ALL: [Cue; 20] = {
        use Cue::*;
        [
            Move, Turn, Refusal, Drop, Lock, Hold, Single, Double, Triple, Quad, Spin, AllClear, Attack, Garbage, Item,
            Danger, Count, Go, Win, Loss,
        ]
    };

    /// An event's cue, and the semitones to raise it by.
    pub fn of(event: &Event) -> Option<(Self, f32)> {
        let cue = match *event {
            Event::Scored { emptied: true, .. } => Self::AllClear,
            Event::Scored { spin: Some(_), .. } => Self::Spin,
            Event::Scored { lines: 0 | 1, .. } => Self::Single,
            Event::Scored { lines: 2, .. } => Self::Double,
            Event::Scored { lines: 3, .. } => Self::Triple,
            Event::Scored { .. } => Self::Quad,
            Event::Moved => Self::Move,
            Event::Turned { .. } => Self::Turn,
            Event::TurnRefused(_) => Self::Refusal,
            Event::Dropped { .. } => Self::Drop,
            Event::Locked(_) => Self::Lock,
            Event::Held => Self::Hold,
            Event::Attacked(_) => Self::Attack,
            Event::GarbageRose(_) => Self::Garbage,
            Event::ItemBanked(_) | Event::ItemUsed(_) | Event::ItemStruck(_) => Self::Item,
            Event::Lost(_) => Self::Loss,
            _ => return None,
        };
        let semitones = match *event {
            Event::Scored { combo, .. } => COMBO_SEMITONES[(combo as usize).min(COMBO_SEMITONES.len() - 1)],
            _ => 0.0,
        };
        Some((cue, semitones))
    }
}

/// A cue, as it is to be heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub cue: Cue,
    pub semitones: f32,
    /// From -1, left, to 1.
    pub pan: f32,
    /// From 0 to 1.
    pub gain: f32,
}

impl From<Cue> for Sound {
    fn from(cue: Cue) -> Self {
        Self {
            cue,
            semitones: 0.0,
            pan: 0.0,
            gain: 1.0,
        }
    }
}

/// The music, as it is to be heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Music {
    pub stage: StageName,
    /// From 0, which pauses it, to 1.
    pub gain: f32,
    /// From 0 to 1: how much of its driving part is heard.
    pub drive: f32,
}

impl Music {
    /// The drive has only a few steps, so that the platform is seldom told of it.
    pub fn drive_at(heat: f32) -> f32 {
        (3.0 * heat).floor() / 3.0
    }
}
