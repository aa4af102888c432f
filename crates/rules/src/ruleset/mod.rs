//! A ruleset is data: every difference between two games is a value here.

mod presets;
mod settings;
mod value;

pub use settings::Setting;
pub use value::Value;

use crate::kick_table::KickTable;
use crate::{Error, Handling, Kind, Well, spawn};

/// The longest side of a volumetric floor. A layer must fit in 128 bits.
const LONGEST_FLOOR: u32 = 10;

/// A complete, valid ruleset. Start from a [preset](Self::preset) and change it [with](Self::with) settings.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rules {
    // `settings.rs` says what each of these means.
    pub(crate) name: String,
    pub(crate) width: u32,
    pub(crate) depth: u32,
    pub(crate) height: u32,
    pub(crate) pieces: Vec<Kind>,
    pub(crate) deal: Deal,
    pub(crate) previews: u32,
    pub(crate) hold: bool,
    pub(crate) turning: Turning,
    pub(crate) turn_directions: Directions,
    pub(crate) flip: bool,
    pub(crate) kicks: Kicks,
    pub(crate) kick_table: KickTable,
    pub(crate) upward_kicks: u32,
    pub(crate) fall_us: Vec<u32>,
    pub(crate) start_level: u32,
    pub(crate) lines_per_level: u32,
    pub(crate) sprint_lines: u32,
    pub(crate) dig_rows: u32,
    pub(crate) blitz_seconds: u32,
    pub(crate) lock: Lock,
    pub(crate) lock_delay_ms: u32,
    pub(crate) lock_restarts: u32,
    pub(crate) line_scores: Vec<u32>,
    pub(crate) score_by_level: bool,
    pub(crate) drop_points: bool,
    pub(crate) spins: bool,
    pub(crate) immobile_spins: ImmobileSpins,
    pub(crate) combos: bool,
    pub(crate) back_to_back: bool,
    pub(crate) empty_well_bonus: bool,
    pub(crate) attacks: bool,
    pub(crate) line_attacks: Vec<u32>,
    pub(crate) cancelling: bool,
    pub(crate) garbage_rises: Rise,
    pub(crate) garbage_delay_ms: u32,
    pub(crate) garbage_per_lock: u32,
    pub(crate) garbage_gaps: u32,
    pub(crate) fresh_gaps: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Deal {
    Bag,
    Uniform,
    Poses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Turning {
    Srs,
    Box,
    Tight,
    Pivot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Directions {
    Both,
    Cw,
    Ccw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Kicks {
    Srs,
    SrsPlus,
    Sideways,
    Walls,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum ImmobileSpins {
    None,
    Mini,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Lock {
    Timer,
    FailedFall,
    Landing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Rise {
    AtLock,
    AtOnce,
}

impl Rules {
    /// The ruleset's name. It is a label, and changes no outcome.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether the well is one cell deep.
    pub fn is_flat(&self) -> bool {
        self.depth == 1
    }

    /// Whether a piece can be held.
    pub fn has_hold(&self) -> bool {
        self.hold
    }

    /// Whether an attack cancels garbage that is coming the other way.
    pub fn has_cancelling(&self) -> bool {
        self.cancelling
    }

    /// The lines, or layers, that finish a sprint.
    pub fn sprint_lines(&self) -> u32 {
        self.sprint_lines
    }

    /// The messy rows, or layers, that finish a dig.
    pub(crate) fn dig_rows(&self) -> u32 {
        if self.dig_rows == 0 {
            self.height / 2
        } else {
            self.dig_rows
        }
    }

    /// A well of this ruleset's size.
    pub fn empty_well(&self) -> Well {
        Well::new(self.width, self.height, self.depth)
    }

    /// The default key timing, which is slower in a volumetric well.
    pub fn handling(&self) -> Handling {
        let (das_ms, arr_ms) = if self.is_flat() { (150, 50) } else { (200, 100) };
        Handling {
            das_ms,
            arr_ms,
            soft_drop_factor: 20,
            drop_guard_ms: 100,
            spawn_pause_ms: 0,
            act_on_spawn: false,
            fall_while_sliding: false,
            soft_drop_pauses: false,
            reversal_resets_das: false,
        }
    }

    /// Refuses a kind that cannot spawn in this well, blaming `key`.
    pub(crate) fn check_fit(&self, key: &str, kind: Kind) -> Result<(), Error> {
        let letter = kind.letter();
        let piece = self.spawn(kind);
        if self.is_flat() && spawn::stacked_cube(kind).is_some() {
            let problem = format!("has {letter}, which needs a depth of 2 or more; leave it out");
            return Err(Error::new(key, problem));
        }
        if !self.empty_well().fits(&piece) {
            let (low, high) = piece.bounds();
            let needed = high[0] - low[0] + 1;
            let problem = format!(
                "has {letter}, which cannot fit a width of {}; leave it out, or use a width of {needed} or more",
                self.width
            );
            return Err(Error::new(key, problem));
        }
        Ok(())
    }

    /// Refuses values that are each in range but do not go together.
    fn check(&self) -> Result<(), Error> {
        if !self.is_flat() {
            self.check_volumetric()?;
        } else if self.turning == Turning::Pivot {
            let problem = r#"is "pivot", but the depth is 1; use "srs", "box" or "tight""#;
            return Err(Error::new("turning", problem));
        }
        self.kick_table
            .check(self.is_flat())
            .map_err(|problem| Error::new("kick_table", problem))?;
        if self.garbage_gaps >= self.width * self.depth {
            let problem = format!("would leave a row empty; use 1 to {}", self.width - 1);
            return Err(Error::new("garbage_gaps", problem));
        }
        for &kind in &self.pieces {
            self.check_fit("pieces", kind)?;
        }
        Ok(())
    }

    /// Refuses what only a flat well can have.
    fn check_volumetric(&self) -> Result<(), Error> {
        if self.turning != Turning::Pivot {
            let problem = r#"must be "pivot" when the depth is above 1; or start from base = "deep""#;
            return Err(Error::new("turning", problem));
        }
        if self.width > LONGEST_FLOOR {
            let problem = format!("is {}; use 3 to {LONGEST_FLOOR} when the depth is above 1", self.width);
            return Err(Error::new("width", problem));
        }
        if matches!(self.kicks, Kicks::Srs | Kicks::SrsPlus | Kicks::Sideways) {
            let problem = r#"must be "walls" or "none" when the depth is above 1"#;
            return Err(Error::new("kicks", problem));
        }
        for (key, is_on) in [("flip", self.flip), ("spins", self.spins)] {
            if is_on {
                return Err(Error::new(key, "must be false when the depth is above 1"));
            }
        }
        Ok(())
    }
}

/// The `place`th entry of a table, counted from 1. The last entry serves every later place.
pub(crate) fn entry<T: Copy>(table: &[T], place: u32) -> T {
    table[(place as usize).clamp(1, table.len()) - 1]
}
