//! `faces`: only the faces that can be seen.
//!
//! A face is kept if it touches air that connects to the outside. The faces are grouped by direction and sorted by
//! slice, so those that look toward the camera are one range in each group, and the rest are never sent.
//! Neighbours in a level row that have one material share one quad.

use super::layer_bits::{LayerBits, each_bit, solid_layers};
use super::quads::{Quad, QuadMeshes, lengthen, quad};
use crate::{Error, GridLayout, Pass, Renderer, Strategy, StrategyName, VoxelGrid};

pub(super) struct Faces {
    meshes: QuadMeshes,
    slices: Vec<Slices>,
}

/// For each direction, where each slice's quads start, and then where the last one's end. Slices go against the
/// direction, so the one nearest to a camera that faces them comes first.
type Slices = [Vec<u32>; 6];

impl Strategy for Faces {
    fn new(renderer: &Renderer, layout: &GridLayout) -> Result<Self, Error> {
        Ok(Self {
            meshes: QuadMeshes::new(renderer, layout)?,
            slices: vec![Slices::default(); layout.count],
        })
    }

    fn rebuild(&mut self, index: usize, grid: &VoxelGrid) -> Result<(), Error> {
        let (quads, slices) = visible_quads(grid)?;
        self.slices[index] = slices;
        self.meshes.upload(index, &quads)
    }

    fn draw(&mut self, pass: &Pass, grids: &[VoxelGrid], order: &[usize]) -> Result<(), Error> {
        pass.bind(&self.meshes.program)?;
        let origin = self.meshes.program.uniform("u_origin")?;
        for &index in order {
            origin.set(grids[index].origin);
            let eye = pass.camera().eye() - grids[index].origin;
            for (face, starts) in self.slices[index].iter().enumerate() {
                // The slices that the eye has passed show it their backs.
                let count = starts.len() - 1;
                let eye_along_axis = eye[face / 2];
                let passed = if face % 2 == 1 {
                    count as f32 - eye_along_axis
                } else {
                    eye_along_axis
                };
                let first_seen = (passed.ceil() as usize).min(count);
                self.meshes
                    .draw(index, starts[first_seen] as usize..starts[count] as usize)?;
            }
        }
        Ok(())
    }
}

/// The empty cells that connect to the outside.
fn outside_air(bits: LayerBits, solid: &[u128]) -> Vec<u128> {
    let mut air = vec![0; solid.len()];
    let mut is_spreading = true;
    while is_spreading {
        is_spreading = false;
        for y in (0..solid.len()).rev() {
            let beside_air = (0..6).fold(0, |cells, face| cells | bits.beside(&air, y, face));
            let reached = beside_air & !solid[y];
            if reached != air[y] {
                air[y] = reached;
                is_spreading = true;
            }
        }
    }
    air
}

fn visible_quads(grid: &VoxelGrid) -> Result<(Vec<Quad>, Slices), Error> {
    let bits = LayerBits::new(grid, StrategyName::Faces)?;
    let solid = solid_layers(grid);
    let air = outside_air(bits, &solid);
    let height = solid.len();

    let mut quads = Vec::new();
    let mut slices = Slices::default();
    for (face, starts) in slices.iter_mut().enumerate() {
        let visible: Vec<u128> = (0..height).map(|y| bits.beside(&air, y, face) & solid[y]).collect();
        let count = [bits.width as usize, height, bits.depth as usize][face / 2];
        starts.push(quads.len() as u32);
        for step in 0..count {
            let slice = if face % 2 == 1 { count - 1 - step } else { step };
            add_slice(&mut quads, grid, bits, &visible, face, slice);
            starts.push(quads.len() as u32);
        }
    }
    Ok((quads, slices))
}

/// Adds the quads of one slice across the face's axis. `visible` has, for each layer, the cells that show this face.
fn add_slice(quads: &mut Vec<Quad>, grid: &VoxelGrid, bits: LayerBits, visible: &[u128], face: usize, slice: usize) {
    // The slice's layers, its cells in each, and the axis along which its rows run.
    let (layers, mask, row_axis) = match face / 2 {
        0 => (0..visible.len(), bits.first_column << slice, 2),
        1 => (slice..slice + 1, bits.whole, 0),
        _ => (0..visible.len(), bits.first_row << (slice as u32 * bits.width), 0),
    };
    let materials = grid.cells();
    // The cell and the material that would make the last quad one longer.
    let mut sequel = None;
    for y in layers {
        for bit in each_bit(visible[y] & mask) {
            let mut cell = [(bit % bits.width) as i8, y as i8, (bit / bits.width) as i8];
            let material = materials[y * bits.area() + bit as usize];
            match quads.last_mut() {
                Some(last) if sequel == Some((cell, material)) => lengthen(last, row_axis),
                _ => quads.push(quad(cell, face, material)),
            }
            cell[row_axis] += 1;
            sequel = Some((cell, material));
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::{UVec3, Vec3};

    use super::*;
    use crate::{Material, Voxel};

    /// The quads of a 3 x 3 x 3 block without these cells.
    fn quads_without(missing: &[[i8; 3]], colour: fn([i8; 3]) -> [u8; 3]) -> usize {
        let cells = (0..27)
            .map(|at| [at % 3, at / 9, at / 3 % 3])
            .filter(|cell| !missing.contains(cell));
        let mut grid = VoxelGrid::new(Vec3::ZERO, UVec3::splat(3)).unwrap();
        grid.set_voxels(cells.map(|cell| Voxel::new(cell, Material::from_colour(colour(cell)))))
            .unwrap();
        visible_quads(&grid).unwrap().0.len()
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
