//! What the search needs of a ruleset, as tables.

use twinwell_rules::{Action, Kind, Rules, Spin, Value};

use super::shapes::Shape;

/// A combo's attack stops growing before this many clears.
pub(super) const LONGEST_COMBO: usize = 15;

pub(super) struct Model {
    /// In the order of `Kind::ALL`.
    pub shapes: Vec<Shape>,
    /// What a bag holds, or what can be dealt.
    pub stock: Vec<Kind>,
    pub spins: bool,
    pub chains: bool,
    pub cancels: bool,
    pub garbage_per_lock: i32,
    /// By the kind of spin, the lines, the clears in a row, and then whether chained and whether emptied.
    attacks: [[[[u8; 4]; LONGEST_COMBO + 1]; 5]; 3],
}

impl Model {
    pub fn new(rules: &Rules) -> Self {
        use std::array::from_fn;
        let is_on = |key| rules.value(key) == Some(Value::Switch(true));
        let letters = if let Some(Value::Text(letters)) = rules.value("pieces") {
            letters
        } else {
            String::new()
        };
        let attack = |spin: usize, lines: usize, run: usize, flags: usize| {
            let spin = [None, Some(Spin::Mini), Some(Spin::Full)][spin];
            rules.attack(
                lines as u32,
                spin,
                flags & 1 == 1 && lines > 0,
                run as u32,
                flags & 2 == 2,
            ) as u8
        };
        Self {
            shapes: Kind::ALL
                .iter()
                .map(|&kind| Shape::new(rules, kind, Action::ALL))
                .collect(),
            stock: letters.chars().filter_map(Kind::from_letter).collect(),
            spins: is_on("spins") && letters.contains('T'),
            chains: is_on("back_to_back"),
            cancels: is_on("cancelling"),
            garbage_per_lock: if let Some(Value::Number(rows)) = rules.value("garbage_per_lock") {
                rows as i32
            } else {
                1
            },
            attacks: from_fn(|spin| from_fn(|lines| from_fn(|run| from_fn(|flags| attack(spin, lines, run, flags))))),
        }
    }

    pub fn attack(&self, lines: u32, spin: Option<Spin>, emptied: bool, clears_in_a_row: u8, chained: bool) -> i32 {
        let by_lines =
            &self.attacks[spin.map_or(0, |spin| if spin == Spin::Mini { 1 } else { 2 })][lines.min(4) as usize];
        by_lines[usize::from(clears_in_a_row).min(LONGEST_COMBO)][2 * usize::from(chained) + usize::from(emptied)]
            .into()
    }
}
