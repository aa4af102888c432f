//! How a bot plays: its pace, its budget, its failings and its weights.

use std::ops::RangeInclusive;

use twinwell_rules::Well;

use crate::weights::Weights;

/// The weights that the tuner found, on which every level is built.
const TUNED: &str = include_str!("../levels/tuned.toml");
/// The weights for broad floors, which every level has too.
const BROAD: &str = include_str!("../levels/broad.toml");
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
#[cfg_attr(feature = "internal-workers", derive(serde::Serialize, serde::Deserialize))]
pub struct Profile {
    pub(crate) look_ms: i32,
    pub(crate) key_ms: i32,
    pub(crate) nodes: i32,
    pub(crate) depth: i32,
    pub(crate) holds: i32,
    pub(crate) tucks: i32,
    pub(crate) doubt: i32,
    pub(crate) slip_percent: i32,
    /// The fewest cells in a volumetric floor that counts as broad. With 0, none does.
    pub(crate) broad_from: i32,
    pub(crate) flat: Weights,
    pub(crate) volumetric: Weights,
    pub(crate) broad: Weights,
}

/// One value of a profile, with its key and its limits.
pub(crate) struct Setting<'a> {
    pub key: String,
    pub value: &'a mut i32,
    pub range: RangeInclusive<i32>,
}

impl<'a> Setting<'a> {
    fn new(key: &str, value: &'a mut i32, range: RangeInclusive<i32>) -> Self {
        let key = key.to_owned();
        Self { key, value, range }
    }
}

impl Profile {
    /// The names of the levels, weakest first.
    pub const LEVELS: &[&str] = &[LEVELS[0].0, LEVELS[1].0, LEVELS[2].0, LEVELS[3].0, LEVELS[4].0];

    /// The level with this name, in any letter case.
    pub fn level(name: &str) -> Option<Self> {
        let (_, text) = LEVELS.iter().find(|(level, _)| level.eq_ignore_ascii_case(name))?;
        let tuned = Self::default().changed_by(TUNED).ok()?;
        tuned.changed_by(BROAD).ok()?.changed_by(text).ok()
    }

    /// Whether it plays this well by the `broad` weights, and judges only a shortlist of placements.
    pub(crate) fn finds_broad(&self, well: &Well) -> bool {
        self.broad_from > 0 && well.depth() > 1 && well.width() * well.depth() >= self.broad_from
    }

    pub(crate) fn weights_for(&self, well: &Well) -> &Weights {
        if well.depth() == 1 {
            &self.flat
        } else if self.finds_broad(well) {
            &self.broad
        } else {
            &self.volumetric
        }
    }

    /// Every key with its value, such as `nodes` or `flat.holes`.
    pub fn values(&self) -> Vec<(String, i32)> {
        let mut copy = self.clone();
        let settings = copy.settings().into_iter();
        settings.map(|setting| (setting.key, *setting.value)).collect()
    }

    pub(crate) fn settings(&mut self) -> Vec<Setting<'_>> {
        let mut settings = vec![
            Setting::new("look_ms", &mut self.look_ms, 1..=60_000),
            Setting::new("key_ms", &mut self.key_ms, 1..=10_000),
            Setting::new("nodes", &mut self.nodes, 1..=50_000_000),
            Setting::new("depth", &mut self.depth, 1..=20),
            Setting::new("holds", &mut self.holds, 0..=1),
            Setting::new("tucks", &mut self.tucks, 0..=1),
            Setting::new("doubt", &mut self.doubt, 0..=100_000),
            Setting::new("slip_percent", &mut self.slip_percent, 0..=100),
            Setting::new("broad_from", &mut self.broad_from, 0..=100),
        ];
        let tables = [
            ("flat", &mut self.flat),
            ("volumetric", &mut self.volumetric),
            ("broad", &mut self.broad),
        ];
        for (table, weights) in tables {
            for (name, value) in weights.named() {
                settings.push(Setting::new(&format!("{table}.{name}"), value, WEIGHT));
            }
        }
        settings
    }
}
