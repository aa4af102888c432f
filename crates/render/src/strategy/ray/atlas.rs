//! Every grid's cells in one 3D texture, and the boxes through which rays are marched.

use bytemuck::{Pod, Zeroable};
use glam::{UVec3, Vec3, Vec3Swizzles, uvec3};
use twinwell_gl::{Gl, Texture};

use super::empty_space::{OPEN_COLUMN, SOLID, mark_empty_boxes, word_of};
use crate::{Error, VoxelGrid};

/// A map is made only if the grids stand on at least this share of it, since its gaps take memory too.
const LEAST_SHARE_OF_MAP: f32 = 0.5;

/// A box of cells in the world.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub(super) struct RayBox {
    pub low: Vec3,
    pub size: Vec3,
    /// The texel of the cell at `low`.
    pub texel: Vec3,
}

pub(super) struct Atlas {
    /// A grid's cells run x, z, y, and so do the texture's axes.
    pub texture: Texture,
    size: UVec3,
    /// The texel of each grid's least cell.
    slots: Vec<UVec3>,
    /// The size that each grid had when its slot was chosen.
    sizes: Vec<UVec3>,
    /// Whether the grids lie in the texture as they do in the world, gaps and all, so that one ray can cross many.
    is_map: bool,
    /// The least cell and the size of the tightest box round each grid's cubes.
    tight_boxes: Vec<[UVec3; 2]>,
}

impl Atlas {
    /// A map if `may_be_map` and the grids allow one. Otherwise each has a slot of its own, and can move freely.
    pub(super) fn new(gl: &Gl, grids: &[VoxelGrid], may_be_map: bool) -> Result<Self, Error> {
        let map = may_be_map
            .then(|| Map::of(grids, gl.driver().longest_3d_side))
            .flatten();
        let (size, slots) = match &map {
            Some(map) => (map.size, map.slots.clone()),
            None => side_by_side(grids),
        };
        let mut atlas = Self {
            texture: Texture::volume(gl, "grid cells", size.xzy())?,
            size,
            slots,
            sizes: grids.iter().map(VoxelGrid::size).collect(),
            is_map: map.is_some(),
            tight_boxes: vec![[UVec3::ZERO; 2]; grids.len()],
        };
        if let Some(map) = map {
            let gaps = map.gaps();
            for y in 0..size.y {
                atlas.texture.write_block(uvec3(0, 0, y), size.with_y(1).xzy(), &gaps)?;
            }
        }
        for (index, grid) in grids.iter().enumerate() {
            atlas.write(index, grid)?;
        }
        Ok(atlas)
    }

    /// Whether a grid's cubes can be written where its last ones were.
    pub(super) fn has_room_for(&self, index: usize, grid: &VoxelGrid) -> bool {
        self.sizes[index] == grid.size()
    }

    /// False if it is a map, and some grids have moved in relation to others.
    pub(super) fn is_true_to(&self, grids: &[VoxelGrid]) -> bool {
        let corner_by = |(grid, slot): (&VoxelGrid, &UVec3)| grid.origin - slot.as_vec3();
        let mut corners = grids.iter().zip(&self.slots).map(corner_by);
        let first = corners.next();
        !self.is_map || corners.all(|corner| Some(corner) == first)
    }

    pub(super) fn write(&mut self, index: usize, grid: &VoxelGrid) -> Result<(), Error> {
        // In a map, rays also cross the air above a grid.
        let layers = if self.is_map {
            self.size.y
        } else {
            grid.layers().len() as u32
        };
        let size = grid.size().with_y(layers);
        let mut words: Vec<u32> = grid.cells().iter().copied().map(word_of).collect();
        words.resize(size.element_product() as usize, 0);
        mark_empty_boxes(&mut words, size);
        self.texture.write_block(self.slots[index].xzy(), size.xzy(), &words)?;
        self.tight_boxes[index] = grid.tight_box();
        Ok(())
    }

    /// The boxes that show the grids with these indices: one for a whole map, or else one for each grid.
    pub(super) fn boxes(&self, grids: &[VoxelGrid], order: &[usize]) -> Vec<RayBox> {
        let mut is_drawn = vec![false; grids.len()];
        for &index in order {
            is_drawn[index] = true;
        }
        let mut boxes = Vec::new();
        if self.is_map && !is_drawn.contains(&false) {
            let height = self.tight_boxes.iter().map(|[low, size]| low.y + size.y).max();
            boxes.push(RayBox {
                low: grids[0].origin - self.slots[0].as_vec3(),
                size: self.size.with_y(height.unwrap_or(0)).as_vec3(),
                texel: Vec3::ZERO,
            });
        } else {
            for &index in order {
                let [low, size] = self.tight_boxes[index];
                boxes.push(RayBox {
                    low: grids[index].origin + low.as_vec3(),
                    size: size.as_vec3(),
                    texel: (self.slots[index] + low).as_vec3(),
                });
            }
        }
        boxes.retain(|each| each.size.min_element() > 0.0);
        boxes
    }
}

/// Grids that stand on one level, a whole number of cells apart.
struct Map {
    size: UVec3,
    slots: Vec<UVec3>,
    /// One layer, which is solid wherever a grid stands.
    footprints: Vec<u32>,
}

impl Map {
    fn of(grids: &[VoxelGrid], longest_side: u32) -> Option<Self> {
        if grids.len() < 2 {
            return None;
        }
        let bounds = grids.iter().map(VoxelGrid::bounds).reduce(|all, one| all.union(one))?;
        let extent = (bounds.high - bounds.low).round();
        let covered: f32 = grids.iter().map(|grid| grid.size().xz().element_product() as f32).sum();
        if extent.max_element() > longest_side as f32 || covered < LEAST_SHARE_OF_MAP * extent.x * extent.z {
            return None;
        }
        let size = extent.as_uvec3();
        let mut slots = Vec::new();
        let mut footprints = vec![0; (size.x * size.z) as usize];
        for grid in grids {
            let slot = (grid.origin - bounds.low).as_uvec3().with_y(0);
            if grid.origin - slot.as_vec3() != bounds.low {
                return None;
            }
            for z in slot.z..slot.z + grid.size().z {
                let start = (z * size.x + slot.x) as usize;
                let row = footprints.get_mut(start..start + grid.size().x as usize)?;
                if row.contains(&SOLID) {
                    return None;
                }
                row.fill(SOLID);
            }
            slots.push(slot);
        }
        Some(Self {
            size,
            slots,
            footprints,
        })
    }

    /// The words of any layer of the gaps. Their boxes keep out of the grids, so no change to a grid touches them.
    fn gaps(self) -> Vec<u32> {
        let mut words = self.footprints;
        mark_empty_boxes(&mut words, self.size.with_y(1));
        words.iter().map(|word| word | OPEN_COLUMN).collect()
    }
}

/// A square of equal slots: its size, and where each is.
fn side_by_side(grids: &[VoxelGrid]) -> (UVec3, Vec<UVec3>) {
    let largest = grids.iter().map(VoxelGrid::size).fold(UVec3::ONE, UVec3::max);
    let count = grids.len().max(1) as u32;
    let columns = f64::from(count).sqrt().ceil() as u32;
    let slots = (0..count).map(|index| largest * uvec3(index % columns, 0, index / columns));
    (largest * uvec3(columns, 1, count.div_ceil(columns)), slots.collect())
}
