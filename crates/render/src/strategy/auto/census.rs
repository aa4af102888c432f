//! What `auto` counts in a grid.

use glam::Vec3;

use crate::VoxelGrid;
use crate::strategy::faces::quad_count;

/// A grid is counted again only when its cubes have grown or shrunk by more than one in this many.
const CUBES_PER_CHANGE: usize = 8;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Census {
    pub cubes: usize,
    /// How many `faces` would make; 0 if it cannot take the grid.
    pub quads: usize,
    /// The least corner of the tightest box round the cubes, measured from the grid's own.
    pub low: Vec3,
    pub size: Vec3,
}

impl Census {
    pub(super) fn update(&mut self, grid: &VoxelGrid) {
        let cubes = grid.cells().iter().filter(|material| !material.is_empty()).count();
        if cubes.abs_diff(self.cubes) * CUBES_PER_CHANGE > self.cubes {
            let [low, size] = grid.tight_box();
            *self = Self {
                cubes,
                quads: quad_count(grid).unwrap_or(0),
                low: low.as_vec3(),
                size: size.as_vec3(),
            };
        }
    }

    /// The share of that box which the cubes fill.
    pub(super) fn fill(&self) -> f32 {
        self.cubes as f32 / self.size.element_product()
    }
}
