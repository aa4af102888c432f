//! How a bot plays: its pace, its budget, its failings and its weights.

use std::ops::RangeInclusive;

use crate::weights::Weights;

/// The weights that the tuner found, on which every level is built.
const TUNED: &str = include_str!("../levels/tuned.toml");
const LEVELS: [(&str, &str); 5] = [
    ("beginner", include_str!("../levels/beginner.toml")),
    ("easy", include_str!("../levels/easy.toml")),
    ("normal", include_str!("../levels/normal.toml")),
    ("hard", include_str!("../levels/hard.toml")),
    ("max", include_str!("../levels/max.toml")),
];
const WEIGHT: RangeInclusive<i32> = -100_000..=100_000;

/// How a bot plays, as named whole numbers. Start from a [level](Self::level) or a [file](Self::from_toml).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub(crate) look_ms: i32,
    pub(crate) key_ms: i32,
    pub(crate) nodes: i32,
    pub(crate) depth: i32,
    pub(crate) holds: i32,
    pub(crate) tucks: i32,
    pub(crate) doubt: i32,
    pub(crate) slip_percent: i32,
    pub(crate) flat: Weights,
    pub(crate) volumetric: Weights,
}

/// A value's key, its place and its limits.
pub(crate) type Field<'a> = (String, &'a mut i32, RangeInclusive<i32>);

impl Profile {
    /// The names of the levels, weakest first.
    pub const LEVELS: &[&str] = &[LEVELS[0].0, LEVELS[1].0, LEVELS[2].0, LEVELS[3].0, LEVELS[4].0];

    /// The level with this name, in any letter case.
    pub fn level(name: &str) -> Option<Self> {
        let (_, text) = LEVELS.iter().find(|level| level.0.eq_ignore_ascii_case(name))?;
        Self::default()
            .changed_by(TUNED)
            .and_then(|tuned| tuned.changed_by(text))
            .ok()
    }

    /// Every key with its value, such as `nodes` or `flat.holes`.
    pub fn values(&self) -> Vec<(String, i32)> {
        self.clone()
            .fields()
            .into_iter()
            .map(|(key, value, _)| (key, *value))
            .collect()
    }

    pub(crate) fn fields(&mut self) -> Vec<Field<'_>> {
        let mut fields = vec![
            ("look_ms".into(), &mut self.look_ms, 1..=60_000),
            ("key_ms".into(), &mut self.key_ms, 1..=10_000),
            ("nodes".into(), &mut self.nodes, 1..=50_000_000),
            ("depth".into(), &mut self.depth, 1..=20),
            ("holds".into(), &mut self.holds, 0..=1),
            ("tucks".into(), &mut self.tucks, 0..=1),
            ("doubt".into(), &mut self.doubt, 0..=100_000),
            ("slip_percent".into(), &mut self.slip_percent, 0..=100),
        ];
        for (table, weights) in [("flat", &mut self.flat), ("volumetric", &mut self.volumetric)] {
            fields.extend(
                weights
                    .named()
                    .into_iter()
                    .map(|(name, value)| (format!("{table}.{name}"), value, WEIGHT)),
            );
        }
        fields
    }
}
