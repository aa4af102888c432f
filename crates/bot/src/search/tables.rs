//! What the search needs of a ruleset, as tables.

use std::array::from_fn;

use twinwell_rules::{Action, Kind, Rules, Spin};

use super::shapes::Shape;
use crate::settings;

/// A combo's attack stops growing before this many clears.
const LONGEST_COMBO: usize = 15;
const SPINS: [Option<Spin>; 3] = [None, Some(Spin::Mini), Some(Spin::Full)];

/// The attacks of one kind of clear: by the clears in a row, then whether it is chained, then whether it empties all.
type Attacks = [[[u8; 2]; 2]; LONGEST_COMBO + 1];

pub(super) struct RuleTables {
    /// In the order of `Kind::ALL`.
    pub shapes: Vec<Shape>,
    /// What a bag holds, or what can be dealt.
    pub stock: Vec<Kind>,
    /// Whether T-spins count, and the spin that any piece makes where it cannot move.
    pub spins: bool,
    pub immobile_spin: Option<Spin>,
    pub chains: bool,
    /// Whether an empty well earns a bonus. It is played for only in a flat one.
    pub rewards_emptying: bool,
    pub cancels: bool,
    pub garbage_per_lock: i32,
    /// By the index in `SPINS`, and by the lines.
    attacks: [[Attacks; 5]; 3],
}

impl RuleTables {
    pub fn new(rules: &Rules) -> Self {
        let letters = settings::text(rules, "pieces");
        let shapes = Kind::ALL.iter().map(|&kind| Shape::new(rules, kind, Action::ALL));
        Self {
            shapes: shapes.collect(),
            stock: letters.chars().filter_map(Kind::from_letter).collect(),
            spins: settings::switch(rules, "spins") && letters.contains('T'),
            immobile_spin: match settings::text(rules, "immobile_spins").as_str() {
                "mini" => Some(Spin::Mini),
                "full" => Some(Spin::Full),
                _ => None,
            },
            chains: settings::switch(rules, "back_to_back"),
            rewards_emptying: settings::switch(rules, "empty_well_bonus") && rules.is_flat(),
            cancels: rules.has_cancelling(),
            garbage_per_lock: settings::number(rules, "garbage_per_lock") as i32,
            attacks: SPINS.map(|spin| from_fn(|lines| attacks(rules, lines as u32, spin))),
        }
    }

    pub fn attack(&self, lines: u32, spin: Option<Spin>, emptied: bool, clears_in_a_row: u8, chained: bool) -> i32 {
        let spin_index = match spin {
            None => 0,
            Some(Spin::Mini) => 1,
            Some(_) => 2,
        };
        let attacks = &self.attacks[spin_index][lines.min(4) as usize];
        let combo = usize::from(clears_in_a_row).min(LONGEST_COMBO);
        attacks[combo][usize::from(chained)][usize::from(emptied)].into()
    }
}

fn attacks(rules: &Rules, lines: u32, spin: Option<Spin>) -> Attacks {
    let mut attacks = Attacks::default();
    for (combo, by_flags) in attacks.iter_mut().enumerate() {
        for chained in [false, true] {
            for emptied in [false, true] {
                let rows = rules.attack(lines, spin, emptied && lines > 0, combo as u32, chained);
                by_flags[usize::from(chained)][usize::from(emptied)] = rows as u8;
            }
        }
    }
    attacks
}
