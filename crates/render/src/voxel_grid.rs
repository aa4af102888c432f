//! A box of cells, each empty or holding a unit cube, as every strategy receives it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use bytemuck::{Pod, Zeroable};
use glam::{UVec3, Vec3, uvec3};
use twinwell_gl::Attribute;

use crate::{Aabb, Error, Material};

/// A cube in a grid. These eight bytes are what the `cubes` strategy uploads for it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct Voxel {
    /// Its x, y and z in the grid, each from 0.
    pub cell: [i8; 3],
    /// How many cells it has just moved down. See [`VoxelGrid::unsettled`].
    pub sank: i8,
    /// How it looks.
    pub material: Material,
}

impl Voxel {
    /// Its two inputs to a vertex shader: the cell with `sank` as its w, and the material.
    pub const ATTRIBUTES: [Attribute; 2] = [Attribute::Bytes(4), Attribute::Unorm8(4)];

    /// A cube that is at rest in its cell.
    pub fn new(cell: [i8; 3], material: Material) -> Self {
        Self {
            cell,
            sank: 0,
            material,
        }
    }
}

/// A box of unit cells, with its edges along the world's axes.
///
/// A clone shares the cells until one of the two is changed, so it costs no copy.
#[derive(Clone, Debug)]
pub struct VoxelGrid {
    /// Where its least corner is in the world.
    pub origin: Vec3,
    /// Each voxel is drawn this share of its `sank` above its cell. Running it from 1 to 0 makes the cubes glide
    /// into place with no upload. Of the built-in strategies, `cubes`, `exposed` and `auto` heed it.
    pub unsettled: f32,
    size: UVec3,
    cells: Arc<Cells>,
    revision: u64,
}

#[derive(Clone, Debug, Default)]
struct Cells {
    /// The layers up to the highest cube. x changes fastest, then z, then y.
    materials: Vec<Material>,
    /// For each cell, how far its cube sank. It ends where no further cube did.
    sank: Vec<i8>,
}

impl VoxelGrid {
    /// The most cells along any side, since a cell's coordinates are signed bytes.
    pub const LONGEST_SIDE: u32 = 127;

    /// An empty grid. Fails unless each side has from 1 to [`Self::LONGEST_SIDE`] cells.
    pub fn new(origin: Vec3, size: UVec3) -> Result<Self, Error> {
        if size.min_element() == 0 || size.max_element() > Self::LONGEST_SIDE {
            return Err(Error::GridSize { size });
        }
        Ok(Self {
            origin,
            unsettled: 0.0,
            size,
            cells: Arc::default(),
            revision: fresh_revision(),
        })
    }

    /// Replaces all of the cubes. It fails as [`Self::add`] does.
    pub fn set_voxels(&mut self, voxels: impl IntoIterator<Item = Voxel>) -> Result<(), Error> {
        self.cells = Arc::default();
        self.add(voxels)
    }

    /// Puts each voxel in its cell, in place of what was there. [`Material::EMPTY`] clears a cell.
    ///
    /// Fails at the first voxel that lies outside the grid. Those before it stay.
    pub fn add(&mut self, voxels: impl IntoIterator<Item = Voxel>) -> Result<(), Error> {
        self.revision = fresh_revision();
        let size = self.size;
        let area = self.area();
        let cells = Arc::make_mut(&mut self.cells);
        for voxel in voxels {
            // A negative coordinate becomes a huge one.
            let cell = UVec3::from(voxel.cell.map(|at| at as u32));
            if cell.cmpge(size).any() {
                return Err(Error::OutsideGrid { cell: voxel.cell, size });
            }
            let layer_start = cell.y as usize * area;
            if cells.materials.len() <= layer_start {
                cells.materials.resize(layer_start + area, Material::EMPTY);
            }
            let index = layer_start + (cell.z * size.x + cell.x) as usize;
            cells.materials[index] = voxel.material;
            if voxel.sank != 0 {
                cells.sank.resize(cells.materials.len(), 0);
            }
            if let Some(sank) = cells.sank.get_mut(index) {
                *sank = voxel.sank;
            }
        }
        Ok(())
    }

    /// Removes every cube above this many layers.
    pub fn keep_layers(&mut self, layers: u32) {
        let kept = layers.min(self.size.y) as usize * self.area();
        let cells = Arc::make_mut(&mut self.cells);
        cells.materials.truncate(kept);
        cells.sank.truncate(kept);
        self.revision = fresh_revision();
    }

    /// A number that changes with every edit. Two grids with the same revision hold the same cubes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The number of cells along x, y and z.
    pub fn size(&self) -> UVec3 {
        self.size
    }

    /// The box that it fills in the world.
    pub fn bounds(&self) -> Aabb {
        Aabb {
            low: self.origin,
            high: self.origin + self.size.as_vec3(),
        }
    }

    /// The cells of the layers that have been used, bottom first. x changes fastest, then z, then y.
    pub fn cells(&self) -> &[Material] {
        &self.cells.materials
    }

    /// The same cells, one layer at a time.
    pub fn layers(&self) -> std::slice::ChunksExact<'_, Material> {
        self.cells().chunks_exact(self.area())
    }

    /// The cubes from the top down. For a camera above the grid this is roughly nearest first, so the depth test
    /// can throw hidden pixels away before they are shaded.
    pub fn voxels(&self) -> Vec<Voxel> {
        let width = self.size.x as usize;
        let depth = self.size.z as usize;
        let mut voxels = Vec::with_capacity(self.cells().len());
        for (row, materials) in self.cells().chunks_exact(width).enumerate().rev() {
            let y = (row / depth) as i8;
            let z = (row % depth) as i8;
            for (x, &material) in materials.iter().enumerate() {
                if !material.is_empty() {
                    let sank = self.cells.sank.get(row * width + x).copied().unwrap_or(0);
                    voxels.push(Voxel {
                        cell: [x as i8, y, z],
                        sank,
                        material,
                    });
                }
            }
        }
        voxels
    }

    /// The least cell and the size of the tightest box round its cubes.
    pub(crate) fn tight_box(&self) -> [UVec3; 2] {
        let size = self.size;
        let mut low = size;
        let mut high = UVec3::ZERO;
        for (row, materials) in (0..).zip(self.cells().chunks_exact(size.x as usize)) {
            let first = materials.iter().position(|material| !material.is_empty());
            let last = materials.iter().rposition(|material| !material.is_empty());
            if let (Some(first), Some(last)) = (first, last) {
                low = low.min(uvec3(first as u32, row / size.z, row % size.z));
                high = high.max(uvec3(last as u32, row / size.z, row % size.z) + 1);
            }
        }
        [low.min(high), high.saturating_sub(low)]
    }

    fn area(&self) -> usize {
        (self.size.x * self.size.z) as usize
    }
}

fn fresh_revision() -> u64 {
    static LATEST: AtomicU64 = AtomicU64::new(0);
    LATEST.fetch_add(1, Ordering::Relaxed)
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED: Material = Material::from_colour([255, 0, 0]);

    #[test]
    fn a_bad_size_and_a_cell_outside_are_refused() {
        for size in [uvec3(4, 0, 4), uvec3(128, 1, 1), UVec3::MAX] {
            assert_eq!(VoxelGrid::new(Vec3::ZERO, size).err(), Some(Error::GridSize { size }));
        }
        let size = uvec3(2, 3, 4);
        let mut grid = VoxelGrid::new(Vec3::ZERO, size).unwrap();
        for cell in [[2, 0, 0], [0, 3, 0], [0, 0, 4], [0, -1, 0]] {
            assert_eq!(
                grid.add([Voxel::new(cell, RED)]),
                Err(Error::OutsideGrid { cell, size })
            );
        }
        assert!(grid.voxels().is_empty());
    }

    #[test]
    fn a_clone_shares_the_cells_until_one_is_edited() {
        let sunk = Voxel {
            sank: 2,
            ..Voxel::new([1, 0, 1], RED)
        };
        let mut grid = VoxelGrid::new(Vec3::ZERO, UVec3::splat(2)).unwrap();
        grid.set_voxels([sunk]).unwrap();
        let before = grid.clone();
        assert!(std::ptr::eq(before.cells(), grid.cells()) && before.revision() == grid.revision());

        let edited = [Voxel::new([0, 1, 0], RED), Voxel::new(sunk.cell, RED)];
        grid.add(edited).unwrap();
        assert_eq!(before.voxels(), [sunk]);
        assert_eq!(grid.voxels(), edited);
        assert_ne!(before.revision(), grid.revision());
    }
}
