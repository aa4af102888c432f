//! What a pass would cost with each strategy: the work that it has, times the driver's price for each kind of work.

use glam::{UVec2, Vec3Swizzles, Vec4Swizzles};
use twinwell_gl::Driver;

use super::census::Census;
use crate::{Aabb, Camera, Pass, StrategyName, VoxelGrid};

#[derive(Debug, Default)]
pub(super) struct Work {
    cubes: f32,
    quads: f32,
    /// The pixels of each grid's box that have a cube behind them. Where grids overlap, each counts.
    cube_px: f32,
    /// One for each sample that some box covers.
    rays: f32,
    /// The cells that those rays cross.
    steps: f32,
}

impl Work {
    pub(super) fn of<'a>(pass: &Pass, grids: impl Iterator<Item = (&'a VoxelGrid, &'a Census)>) -> Self {
        let camera = pass.camera();
        let mut work = Self::default();
        let mut all: Option<Aabb> = None;
        for (grid, census) in grids.filter(|(_, census)| census.cubes > 0) {
            let low = grid.origin + census.low;
            let bounds = Aabb {
                low,
                high: low + census.size,
            };
            let box_px = pixels_of(bounds, camera);
            // A ray goes on until it meets a cube or leaves the box, whichever is first.
            let cells_across = census.size.element_product() * 1.5 / census.size.dot(census.size.yzx());
            let hit_share = 1.0 - (1.0 - census.fill()).max(0.0).powf(cells_across);
            work.cubes += census.cubes as f32;
            work.quads += census.quads as f32;
            work.cube_px += box_px * hit_share;
            work.rays += box_px;
            work.steps += box_px * hit_share / census.fill();
            all = Some(all.map_or(bounds, |all| all.union(bounds)));
        }
        let all_px = all.map_or(0.0, |all| pixels_of(all, camera));
        let samples = pass.target().samples().max(1) as f32;
        work.rays = work.rays.min(all_px) * samples;
        work.steps *= samples;
        work
    }
}

/// About how many pixels a box covers.
fn pixels_of(bounds: Aabb, camera: &Camera) -> f32 {
    let viewport_px = UVec2::from(camera.viewport().size).as_vec2();
    let clip_from_world = camera.clip_from_world();
    let viewer = camera.viewer();
    let size = bounds.high - bounds.low;
    let to_viewer = (viewer.xyz() - bounds.centre() * viewer.w).normalize_or_zero();
    let outline_area = to_viewer.abs().dot(size.yzx() * size.zxy());
    let w = clip_from_world.row(3).dot(bounds.centre().extend(1.0));
    let px_per_unit = clip_from_world.row(1).xyz().length() * viewport_px.y / 2.0 / w.abs().max(1e-6);
    (outline_area * px_per_unit * px_per_unit).min(viewport_px.element_product())
}

/// In nanoseconds, for one of each field of [`Work`]. Only their ratios matter.
pub(super) struct Prices {
    cube: f32,
    quad: f32,
    cube_px: f32,
    ray: f32,
    step: f32,
}

impl Prices {
    /// This and the next are fitted to arenas of 80 to 200,000 cubes, in every pattern and from 5% to 100% full.
    const LLVMPIPE: Self = Self {
        cube: 2000.0,
        quad: 750.0,
        cube_px: 20.0,
        ray: 20.0,
        step: 6.0,
    };
    const SOFTPIPE: Self = Self {
        cube: 6000.0,
        quad: 2300.0,
        cube_px: 900.0,
        ray: 4000.0,
        step: 600.0,
    };
    /// A guess, for a GPU that sets up a triangle in the time that it shades about twenty simple pixels.
    const GPU: Self = Self {
        cube: 6.0,
        quad: 0.5,
        cube_px: 0.025,
        ray: 0.1,
        step: 0.05,
    };

    pub(super) fn of(driver: &Driver) -> Self {
        if driver.renderer.contains("softpipe") {
            Self::SOFTPIPE
        } else if driver.software {
            Self::LLVMPIPE
        } else {
            Self::GPU
        }
    }

    pub(super) fn cost(&self, strategy: StrategyName, work: &Work) -> f32 {
        match strategy {
            StrategyName::Ray => self.ray * work.rays + self.step * work.steps,
            StrategyName::Faces => self.quad * work.quads + self.cube_px * work.cube_px,
            _ => self.cube * work.cubes + self.cube_px * work.cube_px,
        }
    }
}
