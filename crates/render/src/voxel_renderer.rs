//! A strategy, kept up to date with a list of voxel grids.

use std::time::Duration;

use glam::UVec3;
use web_time::Instant;

use crate::{Error, GridLayout, Pass, Renderer, Strategy, StrategyFactory, VoxelGrid};

/// How often grids were rebuilt, and the time that it took on this thread.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Rebuilds {
    /// The number of calls of [`Strategy::rebuild`].
    pub count: u32,
    /// The time spent in them.
    pub time: Duration,
}

/// Draws a list of voxel grids with one [`Strategy`], and rebuilds a grid only when its cubes have changed.
///
/// ```no_run
/// # use twinwell_render::glam::{UVec3, Vec3};
/// # use twinwell_render::{Error, Material, Pass, Voxel, VoxelGrid, VoxelRenderer};
/// # fn example(pass: &Pass) -> Result<(), Error> {
/// let mut stairs = VoxelGrid::new(Vec3::ZERO, UVec3::new(8, 8, 1))?;
/// stairs.set_voxels((0..8).map(|step| Voxel::new([step, step, 0], Material::from_colour([90, 160, 255]))))?;
/// let grids = [stairs];
/// let mut voxels = VoxelRenderer::new();
///
/// // In each pass of each frame:
/// voxels.draw(pass, &grids)?;
/// # Ok(())
/// # }
/// ```
pub struct VoxelRenderer {
    /// `None` follows the renderer's settings.
    factory: Option<StrategyFactory>,
    label: &'static str,
    built: Option<Built>,
    rebuilds: Rebuilds,
}

/// A strategy, and what it was built for.
struct Built {
    strategy: Box<dyn Strategy>,
    renderer_id: u64,
    layout: GridLayout,
    /// The revision that the strategy holds of each grid.
    revisions: Vec<Option<u64>>,
}

impl Default for VoxelRenderer {
    fn default() -> Self {
        Self::new()
    }
}

impl VoxelRenderer {
    /// One that uses the strategy in the settings of whichever renderer it draws with.
    pub fn new() -> Self {
        Self {
            factory: None,
            label: "grid",
            built: None,
            rebuilds: Rebuilds::default(),
        }
    }

    /// One that uses this strategy: a [`StrategyName`](crate::StrategyName), or [`StrategyFactory::of`] your own.
    pub fn with_strategy(strategy: impl Into<StrategyFactory>) -> Self {
        Self {
            factory: Some(strategy.into()),
            ..Self::new()
        }
    }

    /// Changes what a GL trace calls the grids. The first one's buffer is `grid 1 cubes` unless you do.
    pub fn labelled(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    /// Rebuilds each grid whose cubes have changed. Drawing does this too; call it to do that work at another time.
    ///
    /// The strategy is made anew when the renderer, the number of grids or their greatest size changes.
    pub fn update(&mut self, renderer: &Renderer, grids: &[VoxelGrid]) -> Result<(), Error> {
        self.updated_strategy(renderer, grids)?;
        Ok(())
    }

    /// Draws all of the grids.
    pub fn draw(&mut self, pass: &Pass, grids: &[VoxelGrid]) -> Result<(), Error> {
        self.draw_in_order(pass, grids, (0..grids.len()).collect())
    }

    /// Draws only the grids with these indices.
    pub fn draw_some(&mut self, pass: &Pass, grids: &[VoxelGrid], indices: &[usize]) -> Result<(), Error> {
        if let Some(&index) = indices.iter().find(|&&index| index >= grids.len()) {
            return Err(Error::NoSuchGrid {
                index,
                count: grids.len(),
            });
        }
        self.draw_in_order(pass, grids, indices.to_vec())
    }

    /// What [`Strategy::read_back`] gives for this grid; `None` before the first update.
    pub fn read_back(&self, index: usize) -> Option<Vec<u8>> {
        let built = self.built.as_ref().filter(|built| index < built.layout.count)?;
        built.strategy.read_back(index)
    }

    /// The totals so far.
    pub fn rebuilds(&self) -> Rebuilds {
        self.rebuilds
    }

    fn draw_in_order(&mut self, pass: &Pass, grids: &[VoxelGrid], mut order: Vec<usize>) -> Result<(), Error> {
        let strategy = self.updated_strategy(pass.renderer(), grids)?;
        order.sort_by_cached_key(|&index| {
            let centre = grids[index].bounds().centre();
            // A distance is never negative, so its bits sort as it does.
            centre.distance_squared(pass.camera().eye()).to_bits()
        });
        // A rebuild may have drawn somewhere else.
        pass.bind_target();
        pass.set_solid_state()?;
        strategy.draw(pass, grids, &order)
    }

    fn updated_strategy(&mut self, renderer: &Renderer, grids: &[VoxelGrid]) -> Result<&mut dyn Strategy, Error> {
        let largest = grids.iter().map(VoxelGrid::size).fold(UVec3::ONE, UVec3::max);
        let layout = GridLayout::new(grids.len(), largest, self.label);
        let still_good = self
            .built
            .take()
            .filter(|built| built.renderer_id == renderer.id && built.layout == layout);
        let built = match still_good {
            Some(built) => built,
            None => {
                let factory = self.factory.unwrap_or(renderer.settings().working_strategy().into());
                let strategy = factory.build(renderer, &layout)?;
                Built {
                    strategy,
                    renderer_id: renderer.id,
                    layout,
                    revisions: vec![None; grids.len()],
                }
            }
        };
        let built = self.built.insert(built);

        for (index, grid) in grids.iter().enumerate() {
            if built.revisions[index] != Some(grid.revision()) {
                let started = Instant::now();
                // If it fails half way, the strategy holds neither the old cubes nor the new.
                built.revisions[index] = None;
                built.strategy.rebuild(index, grid)?;
                built.revisions[index] = Some(grid.revision());
                self.rebuilds.count = self.rebuilds.count.saturating_add(1);
                self.rebuilds.time += started.elapsed();
            }
        }
        Ok(&mut *built.strategy)
    }
}
