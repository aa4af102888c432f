//! `faces`: only the faces that can be seen.
//!
//! A face is kept if it touches air that connects to the outside. The faces are grouped by direction and sorted by
//! slice, so those that look toward the camera are one range in each group, and the rest are never sent.
//! Neighbours in a level row that are painted alike share one quad.

use glam::{UVec3, Vec3};

use super::Strategy;
use super::layer_bits::{LayerBits, each_bit};
use super::quads::{Quad, QuadMeshes, lengthen, quad};
use crate::gl::Error;
use crate::render::{Pass, Shading, VoxelGrid};

pub(super) struct Faces {
    meshes: QuadMeshes,
    wells: Vec<Slices>,
}

/// For each direction, where each slice's quads start, and then where the last one's end. Slices go against the
/// direction, so the one nearest to a camera that faces them comes first.
type Slices = [Vec<u32>; 6];

impl Faces {
    pub fn new(shading: &Shading, wells: usize, size: UVec3) -> Result<Self, Error> {
        Ok(Self {
            meshes: QuadMeshes::new(shading, wells, size)?,
            wells: vec![Slices::default(); wells],
        })
    }
}

impl Strategy for Faces {
    fn rebuild(&mut self, well: usize, stack: &VoxelGrid) {
        let (quads, slices) = mesh(stack);
        self.meshes.upload(well, &quads);
        self.wells[well] = slices;
    }

    fn draw(&mut self, pass: Pass, stacks: &[VoxelGrid], wells: &[usize]) {
        let program = pass.bind(&self.meshes.program);
        for &well in wells {
            program.set("u_origin", stacks[well].origin);
            let eye: Vec3 = pass.camera.eye - stacks[well].origin;
            for (face, starts) in self.wells[well].iter().enumerate() {
                // The slices that the eye has passed show it their backs.
                let (count, at) = (starts.len() - 1, eye[face / 2]);
                let passed = if face % 2 == 1 { count as f32 - at } else { at }
                    .ceil()
                    .clamp(0.0, count as f32);
                self.meshes
                    .draw(well, starts[passed as usize] as usize..starts[count] as usize);
            }
        }
    }
}

/// The empty cells that connect to the outside.
fn flood(grid: LayerBits, solid: &[u128]) -> Vec<u128> {
    let mut air = vec![0; solid.len()];
    let mut spreading = true;
    while std::mem::take(&mut spreading) {
        for y in (0..solid.len()).rev() {
            let reached = (0..6).fold(0, |cells, face| cells | grid.beside(&air, y, face)) & !solid[y];
            spreading |= std::mem::replace(&mut air[y], reached) != reached;
        }
    }
    air
}

fn mesh(stack: &VoxelGrid) -> (Vec<Quad>, Slices) {
    let (grid, solid) = (LayerBits::new(stack.size()), LayerBits::solid(stack));
    let (air, height, area) = (flood(grid, &solid), solid.len(), (grid.width * grid.depth) as usize);
    let mut quads = Vec::new();
    let slices = std::array::from_fn(|face| {
        let visible: Vec<u128> = (0..height).map(|y| grid.beside(&air, y, face) & solid[y]).collect();
        let count = [grid.width as usize, height, grid.depth as usize][face / 2];
        let mut starts = vec![quads.len() as u32];
        for step in 0..count {
            let slice = if face % 2 == 1 { count - 1 - step } else { step };
            let (layers, mask, along) = match face / 2 {
                0 => (0..height, grid.first_column << slice, 2),
                1 => (slice..slice + 1, grid.whole, 0),
                _ => (0..height, grid.first_row << (slice as u32 * grid.width), 0),
            };
            // The cell and the paint that would make the last quad one longer.
            let mut sequel = None;
            for (y, bit) in layers.flat_map(|y| each_bit(visible[y] & mask).map(move |bit| (y, bit))) {
                let mut cell = [(bit % grid.width) as i8, y as i8, (bit / grid.width) as i8];
                let paint = stack.cells()[y * area + bit as usize];
                match quads.last_mut() {
                    Some(last) if sequel == Some((cell, paint)) => lengthen(last, along),
                    _ => quads.push(quad(cell, face, paint)),
                }
                cell[along] += 1;
                sequel = Some((cell, paint));
            }
            starts.push(quads.len() as u32);
        }
        starts
    });
    (quads, slices)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::{Material, Voxel};

    /// The quads of a 3 x 3 x 3 block without these cells.
    fn quads_without(missing: &[[i8; 3]], colour: fn([i8; 3]) -> [u8; 3]) -> usize {
        let cells = (0..27)
            .map(|at| [at % 3, at / 9, at / 3 % 3])
            .filter(|cell| !missing.contains(cell));
        let mut stack = VoxelGrid::new(Vec3::ZERO, UVec3::splat(3)).unwrap();
        stack
            .fill(cells.map(|cell| Voxel {
                cell,
                sank: 0,
                material: Material::from_colour(colour(cell)),
            }))
            .unwrap();
        mesh(&stack).0.len()
    }

    #[test]
    fn a_sealed_hole_adds_no_face_and_an_open_one_adds_its_walls() {
        let all_different = |cell: [i8; 3]| cell.map(|at| at as u8);
        assert_eq!(quads_without(&[], all_different), 54);
        assert_eq!(quads_without(&[[1, 1, 1]], all_different), 54);
        assert_eq!(quads_without(&[[1, 1, 1], [0, 1, 1]], all_different), 62);
    }

    #[test]
    fn a_row_of_one_colour_is_one_quad() {
        assert_eq!(quads_without(&[], |_| [9; 3]), 18);
    }
}
