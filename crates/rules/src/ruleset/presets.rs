//! The rulesets that come with the game.

use super::{Deal, Directions, ImmobileSpins, Kicks, Lock, Rise, Rules, Turning};
use crate::Kind::*;
use crate::kick_table::KickTable;

/// (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds.
const MODERN_FALL_US: [u32; 20] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218, 18_153,
    11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];

/// Two seconds, times 0.85 a level.
const DEEP_FALL_US: [u32; 20] = [
    2_000_000, 1_700_000, 1_445_000, 1_228_250, 1_044_012, 887_411, 754_299, 641_154, 544_981, 463_234, 393_749,
    334_686, 284_484, 241_811, 205_539, 174_708, 148_502, 126_227, 107_293, 91_199,
];

const DUEL_FALL_MS: [u32; 20] = [
    1000, 900, 800, 700, 600, 500, 400, 350, 300, 250, 200, 180, 160, 140, 120, 100, 80, 70, 60, 50,
];

impl Rules {
    /// Every preset, the default first.
    pub fn presets() -> Vec<Rules> {
        vec![modern(), arcade(), duel(), wide(), basic(), deep(), shaft(), pit()]
    }

    /// The preset with this name, in any letter case.
    pub fn preset(name: &str) -> Option<Rules> {
        Self::presets()
            .into_iter()
            .find(|rules| rules.name.eq_ignore_ascii_case(name))
    }
}

impl Default for Rules {
    fn default() -> Self {
        modern()
    }
}

fn modern() -> Rules {
    Rules {
        name: "modern".into(),
        width: 10,
        depth: 1,
        height: 20,
        pieces: vec![I, O, T, S, Z, J, L],
        deal: Deal::Bag,
        previews: 5,
        hold: true,
        turning: Turning::Srs,
        turn_directions: Directions::Both,
        flip: true,
        kicks: Kicks::Srs,
        kick_table: KickTable::default(),
        upward_kicks: 0,
        fall_us: MODERN_FALL_US.into(),
        start_level: 1,
        lines_per_level: 10,
        sprint_lines: 40,
        dig_rows: 0,
        blitz_seconds: 120,
        lock: Lock::Timer,
        lock_delay_ms: 500,
        lock_restarts: 15,
        line_scores: vec![100, 300, 500, 800],
        score_by_level: true,
        drop_points: true,
        spins: true,
        immobile_spins: ImmobileSpins::None,
        combos: true,
        back_to_back: true,
        empty_well_bonus: true,
        attacks: true,
        line_attacks: vec![0, 1, 2, 4],
        cancelling: true,
        garbage_rises: Rise::AtLock,
        garbage_delay_ms: 300,
        garbage_per_lock: 8,
        garbage_gaps: 1,
        fresh_gaps: false,
    }
}

/// `modern` without its flip and its bonuses, which no other preset has.
fn plain() -> Rules {
    Rules {
        flip: false,
        drop_points: false,
        spins: false,
        combos: false,
        back_to_back: false,
        empty_well_bonus: false,
        ..modern()
    }
}

fn duel() -> Rules {
    Rules {
        name: "duel".into(),
        deal: Deal::Uniform,
        previews: 1,
        upward_kicks: 15,
        fall_us: DUEL_FALL_MS.map(|ms| ms * 1000).into(),
        lock: Lock::FailedFall,
        cancelling: false,
        garbage_rises: Rise::AtOnce,
        fresh_gaps: true,
        ..plain()
    }
}

/// What `arcade`, `wide` and `basic` share.
fn classic() -> Rules {
    Rules {
        hold: false,
        turning: Turning::Tight,
        turn_directions: Directions::Cw,
        kicks: Kicks::None,
        upward_kicks: 0,
        score_by_level: false,
        ..duel()
    }
}

fn arcade() -> Rules {
    Rules {
        name: "arcade".into(),
        turning: Turning::Box,
        kicks: Kicks::Sideways,
        fall_us: (0..=12).map(|levels| 800_000 - 60_000 * levels).collect(),
        lock: Lock::Timer,
        lock_delay_ms: 400,
        lock_restarts: 0,
        ..classic()
    }
}

fn wide() -> Rules {
    Rules {
        name: "wide".into(),
        width: 12,
        height: 21,
        deal: Deal::Poses,
        line_scores: vec![100, 200, 300, 400],
        ..classic()
    }
}

fn basic() -> Rules {
    Rules {
        name: "basic".into(),
        turn_directions: Directions::Ccw,
        fall_us: vec![500_000],
        lock: Lock::Landing,
        line_scores: vec![10, 20, 30, 40],
        ..classic()
    }
}

fn deep() -> Rules {
    Rules {
        name: "deep".into(),
        width: 4,
        depth: 4,
        height: 12,
        pieces: vec![I, O, T, S, L, V, R],
        previews: 3,
        turning: Turning::Pivot,
        kicks: Kicks::Walls,
        fall_us: DEEP_FALL_US.into(),
        lines_per_level: 5,
        sprint_lines: 10,
        lock_delay_ms: 800,
        // Hardly any clear takes two layers, so with the flat table a round would almost never end.
        line_attacks: vec![1, 2, 4, 6],
        garbage_per_lock: 4,
        ..plain()
    }
}

fn shaft() -> Rules {
    Rules {
        name: "shaft".into(),
        width: 5,
        depth: 5,
        // With cancelling, two steady players on this floor hold each other off for good. Without it, every new layer
        // stays in play, and the wait sets how long the wells take to fill.
        cancelling: false,
        garbage_delay_ms: 20_000,
        garbage_per_lock: 1,
        ..deep()
    }
}

fn pit() -> Rules {
    Rules {
        name: "pit".into(),
        width: 10,
        depth: 10,
        height: 20,
        pieces: modern().pieces,
        deal: Deal::Uniform,
        previews: 1,
        hold: false,
        kicks: Kicks::None,
        fall_us: vec![500_000],
        lines_per_level: 10,
        lock: Lock::FailedFall,
        line_scores: vec![100, 200, 300, 400],
        score_by_level: false,
        ..deep()
    }
}
