//! One well's locked cubes, as every strategy receives them.

use std::sync::atomic::{AtomicU64, Ordering};

use glam::{UVec3, Vec3};

use super::Material;

#[derive(Clone, Debug)]
pub struct Stack {
    /// The well's bottom left back corner in the world.
    pub origin: Vec3,
    /// From 1 down to 0 while the cubes glide to their places.
    pub unsettled: f32,
    /// The cells that it has room for. No side is over 127, and a layer has at most 128 cells.
    size: UVec3,
    /// The layers up to the highest cube. x changes fastest, then z, then y.
    cells: Vec<Material>,
    /// For each cell, how far its cube sank at the last change. Empty if none did.
    sank: Vec<i8>,
    revision: u64,
}

/// A cube as `cubes` uploads it: eight bytes.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Instance {
    pub cell: [i8; 3],
    pub sank: i8,
    pub paint: Material,
}

impl Stack {
    pub fn new(origin: Vec3, size: UVec3) -> Self {
        Self {
            origin,
            unsettled: 0.0,
            size,
            cells: Vec::new(),
            sank: Vec::new(),
            revision: fresh_revision(),
        }
    }

    /// Replaces all of the cubes.
    pub fn fill(&mut self, cubes: impl IntoIterator<Item = Instance>) {
        self.cells.clear();
        self.sank.clear();
        self.add(cubes);
    }

    pub fn add(&mut self, cubes: impl IntoIterator<Item = Instance>) {
        let (width, area) = (self.size.x as usize, self.area());
        for Instance { cell, sank, paint } in cubes {
            let [x, y, z] = cell.map(|at| at as usize);
            let index = y * area + z * width + x;
            self.cells
                .resize(self.cells.len().max((y + 1) * area), Material::default());
            self.cells[index] = paint;
            if sank != 0 {
                self.sank.resize(self.cells.len(), 0);
                self.sank[index] = sank;
            }
        }
        self.revision = fresh_revision();
    }

    /// Removes every cube above this many layers.
    pub fn keep_layers(&mut self, layers: u32) {
        let cells = layers as usize * self.area();
        self.cells.truncate(cells);
        self.sank.truncate(cells);
        self.revision = fresh_revision();
    }

    /// Two stacks with the same revision hold the same cubes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn size(&self) -> UVec3 {
        self.size
    }

    /// The cells of each layer up to the highest cube, bottom first.
    pub fn layers(&self) -> std::slice::ChunksExact<'_, Material> {
        self.cells.chunks_exact(self.area())
    }

    pub fn cells(&self) -> &[Material] {
        &self.cells
    }

    /// The cubes from the top down. The camera is always above, so this is roughly nearest first, and the depth
    /// test can throw hidden pixels away before they are shaded.
    pub fn instances(&self) -> Vec<Instance> {
        let (width, depth) = (self.size.x as usize, self.size.z as usize);
        let mut instances = Vec::with_capacity(self.cells.len());
        for (row, paints) in self.cells.chunks_exact(width).enumerate().rev() {
            let (y, z) = ((row / depth) as i8, (row % depth) as i8);
            for (x, &paint) in paints.iter().enumerate().filter(|(_, paint)| !paint.is_empty()) {
                let sank = self.sank.get(row * width + x).copied().unwrap_or(0);
                instances.push(Instance {
                    cell: [x as i8, y, z],
                    sank,
                    paint,
                });
            }
        }
        instances
    }

    fn area(&self) -> usize {
        (self.size.x * self.size.z) as usize
    }
}

fn fresh_revision() -> u64 {
    static LATEST: AtomicU64 = AtomicU64::new(0);
    LATEST.fetch_add(1, Ordering::Relaxed)
}
