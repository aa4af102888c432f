//! What to measure, and whether it can be.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use twinwell_game::Replay;

use super::arena::{self, WELL_SIZE};
use crate::gl::Driver;
use crate::render::{Quality, StrategyName};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SceneName {
    /// A grid of still wells, plainly lit.
    Arena,
    /// The same, with some wells locking a piece each frame.
    Churn,
    /// A replay, drawn as the game draws it.
    Match,
}

impl SceneName {
    pub fn name(self) -> &'static str {
        ["arena", "churn", "match"][self as usize]
    }
}

pub struct Plan {
    pub scene: SceneName,
    /// The numbers of cubes asked for. Each is rounded to whole wells.
    pub cubes: Vec<u64>,
    pub fill_percent: f64,
    /// The share of the wells that lock a piece each frame.
    pub churn_percent: f64,
    /// For `match`: the replay, the moment to start from, and the tier.
    pub replay: Option<(Replay, u32, Quality)>,
    pub strategies: Vec<StrategyName>,
    /// Frames in each repeat; `None` fits them to a time.
    pub frames: Option<u32>,
    pub repeats: u32,
    pub seed: u64,
    pub size: [u32; 2],
    /// Whether a strategy that promises to be very slow may be passed over.
    pub may_leave_out: bool,
}

impl Plan {
    /// Refuses a size that cannot fit, before anything is built. Every strategy is held at once, to take turns.
    pub fn check_fits(&self, driver: &Driver, available_bytes: Option<u64>) -> Result<()> {
        let Some(&cubes) = self.cubes.iter().max().filter(|_| self.scene != SceneName::Match) else {
            return Ok(());
        };
        let wells = arena::wells_for(cubes, self.fill_percent);
        // The arena's own cells, and the baseline, which is built for its picture even when it is not timed.
        let strategies = self
            .strategies
            .iter()
            .copied()
            .filter(|&name| name != StrategyName::Cubes)
            .chain([StrategyName::Cubes]);
        let (per_cube, per_cell) = strategies
            .map(StrategyName::bytes_per_cube_and_cell)
            .fold((0, 8), |sum, one| (sum.0 + one.0, sum.1 + one.1));
        let needed =
            cubes as f64 * per_cube as f64 + wells as f64 * f64::from(WELL_SIZE.element_product()) * per_cell as f64;
        let gib = |bytes: f64| bytes / f64::from(1 << 30);
        // Where the system does not say, only the absurd is refused.
        let available = available_bytes.map_or(1e12, |bytes| bytes as f64);
        ensure!(
            needed <= available,
            "{cubes} cubes need about {:.1} GiB of memory with these strategies, and {:.1} GiB is free; ask for fewer cubes or strategies",
            gib(needed),
            gib(available)
        );
        let most_wells = u64::from(driver.longest_3d_side / WELL_SIZE.x).pow(2);
        ensure!(
            wells <= most_wells || !self.strategies.contains(&StrategyName::Ray),
            "{cubes} cubes are {wells} wells, and this driver's largest 3D texture holds {most_wells} for ray; ask for fewer cubes or a higher fill"
        );
        Ok(())
    }
}
