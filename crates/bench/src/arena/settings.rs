//! What an arena holds, and whether that fits the memory.

use twinwell_render::StrategyName;

use super::{BASELINE, FILLED_SIZE, PIECE, Pattern, WELL_SIZE};
use crate::{Candidate, Error, machine};

/// What the arena itself takes for each cell.
const BYTES_PER_CELL: u64 = 8;

/// What an [`Arena`](crate::Arena) holds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ArenaSettings {
    /// About how many cubes it has. This is rounded to whole wells, of which there is at least one.
    pub cubes: u64,
    /// Which cells are filled, and in what colours.
    pub pattern: Pattern,
    /// How full the wells are, from 1 to 100, unless the pattern [fixes that](Pattern::fixed_fill_percent).
    pub fill_percent: f64,
    /// The share of the wells that lock a piece in each frame, from 1 to 100. With this, the scene is called `churn`.
    pub churn_percent: Option<f64>,
    /// The cubes that a lock changes, from 4 to [`Self::MOST_CHURN_CUBES`]. Four are a piece on top of the well. Any
    /// more are the cells under it, from the top down, which are filled at random again.
    pub churn_cubes: u32,
    /// Decides which cells are filled.
    pub seed: u64,
}

impl ArenaSettings {
    /// A piece, and every cell under it.
    pub const MOST_CHURN_CUBES: u32 = 1604;

    /// Still wells, 88% full, coloured by layer, from seed 1.
    pub fn new(cubes: u64) -> Self {
        Self {
            cubes,
            pattern: Pattern::Layers,
            fill_percent: 88.0,
            churn_percent: None,
            churn_cubes: PIECE.len() as u32,
            seed: 1,
        }
    }

    /// Refuses an arena that these candidates could not hold all at once, as they must to take turns.
    ///
    /// It builds nothing, so a long run can ask about its largest size first. Only built-in strategies are counted.
    pub fn check_fits(&self, candidates: &[Candidate]) -> Result<(), Error> {
        self.check_limits()?;
        let mut strategies: Vec<StrategyName> = candidates.iter().filter_map(|each| each.built_in).collect();
        strategies.retain(|&name| StrategyName::available().any(|available| available == name));
        // The baseline is built for its picture even when it is not timed.
        if !strategies.contains(&BASELINE) {
            strategies.push(BASELINE);
        }
        self.check_memory(&strategies)
    }

    pub(super) fn check_limits(&self) -> Result<(), Error> {
        for (field, percent) in [
            ("fill_percent", Some(self.fill_percent)),
            ("churn_percent", self.churn_percent),
        ] {
            if let Some(percent) = percent
                && !(1.0..=100.0).contains(&percent)
            {
                return Err(Error::Invalid(format!("{field} is {percent}; use 1 to 100")));
            }
        }
        if !(PIECE.len() as u32..=Self::MOST_CHURN_CUBES).contains(&self.churn_cubes) {
            return Err(Error::Invalid(format!(
                "churn_cubes is {}; use {} to {}",
                self.churn_cubes,
                PIECE.len(),
                Self::MOST_CHURN_CUBES
            )));
        }
        Ok(())
    }

    pub(super) fn check_memory(&self, strategies: &[StrategyName]) -> Result<(), Error> {
        let cells = self.wells() as f64 * f64::from(WELL_SIZE.element_product());
        let mut needed_bytes = cells * BYTES_PER_CELL as f64;
        for strategy in strategies {
            needed_bytes += strategy.estimated_bytes(self.cubes, cells as u64) as f64;
        }
        // Where the system does not say, only the absurd is refused.
        let available_bytes = machine::available_bytes().map_or(1e12, |bytes| bytes as f64);
        if needed_bytes <= available_bytes {
            return Ok(());
        }
        let gib = |bytes: f64| bytes / f64::from(1 << 30);
        Err(Error::TooLarge(format!(
            "{} cubes need about {:.1} GiB of memory with these strategies, and {:.1} GiB is free; \
             ask for fewer cubes or strategies",
            self.cubes,
            gib(needed_bytes),
            gib(available_bytes)
        )))
    }

    pub(super) fn true_fill_percent(&self) -> f64 {
        self.pattern.fixed_fill_percent().unwrap_or(self.fill_percent)
    }

    pub(super) fn wells(&self) -> u64 {
        let cubes_per_well = f64::from(FILLED_SIZE.element_product()) * self.true_fill_percent() / 100.0;
        ((self.cubes as f64 / cubes_per_well).round() as u64).max(1)
    }
}
