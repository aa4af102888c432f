//! `faces`: only the faces that can be seen, joined into rectangles.
//!
//! The faces are grouped by direction and sorted by slice, so those that look toward the camera are one range in each
//! group, and the rest are never sent. Each also knows from which octants it may be seen, and from the others the
//! vertex shader shrinks it to a point.

use glam::I8Vec3;

use super::layer_bits::each_bit;
use super::quads::{Quad, QuadMeshes, quad};
use super::sight::{Sight, face_toward, facing, octants_of};
use crate::{Error, GridLayout, Material, Pass, Renderer, Strategy, StrategyName, VoxelGrid};

/// For the faces across each axis: the axis along which a slice's rows run, and the one along which they are stacked.
const SLICE_AXES: [[usize; 2]; 3] = [[2, 1], [0, 2], [0, 1]];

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
        let octants = self.meshes.program.uniform("u_octants")?;
        let viewer = pass.camera().viewer();
        for &index in order {
            origin.set(grids[index].origin);
            let facing = facing(viewer, grids[index].bounds());
            let eye = pass.camera().eye() - grids[index].origin;
            for (face, starts) in self.slices[index].iter().enumerate() {
                if !facing[face] {
                    continue;
                }
                // The slices that the eye has passed show it their backs.
                let count = starts.len() - 1;
                let passed = if face % 2 == 1 {
                    count as f32 - eye[face / 2]
                } else {
                    eye[face / 2]
                };
                let first_seen = (passed.ceil() as usize).min(count);
                octants.set(viewer_octants(facing, face));
                self.meshes
                    .draw(index, starts[first_seen] as usize..starts[count] as usize)?;
            }
        }
        Ok(())
    }
}

/// A bit for each of the four octants on this face's side, set if the viewer is in it for some part of the grid.
fn viewer_octants(facing: [bool; 6], face: usize) -> i32 {
    let mut bits = 0;
    for (bit, octant) in octants_of(face).into_iter().enumerate() {
        if (0..3).all(|axis| facing[face_toward(octant, axis)]) {
            bits |= 1 << bit;
        }
    }
    bits
}

/// How many quads it makes of a grid.
pub(super) fn quad_count(grid: &VoxelGrid) -> Result<usize, Error> {
    Ok(visible_quads(grid)?.0.len())
}

fn visible_quads(grid: &VoxelGrid) -> Result<(Vec<Quad>, Slices), Error> {
    let sight = Sight::new(grid, StrategyName::Faces)?;
    let mut quads = Vec::new();
    let mut slices = Slices::default();
    for (face, starts) in slices.iter_mut().enumerate() {
        let mut left = Unjoined::new(grid, &sight, face);
        let count = left.size[face / 2];
        starts.push(quads.len() as u32);
        for step in 0..count {
            let slice = if face % 2 == 1 { count - 1 - step } else { step };
            left.join_slice(slice, &mut quads);
            starts.push(quads.len() as u32);
        }
    }
    Ok((quads, slices))
}

/// The visible faces of one direction that are in no quad yet.
struct Unjoined<'a> {
    sight: &'a Sight,
    materials: &'a [Material],
    size: I8Vec3,
    face: usize,
    /// For each cell, the octants from which its face may be seen. It is 0 once the face is in a quad.
    octants: Vec<u8>,
    /// For each layer, the cells that began with any.
    visible: Vec<u128>,
}

impl<'a> Unjoined<'a> {
    fn new(grid: &'a VoxelGrid, sight: &'a Sight, face: usize) -> Self {
        let height = sight.solid.len();
        let mut octants = vec![0; grid.cells().len()];
        for y in 0..height {
            for (place, octant) in octants_of(face).into_iter().enumerate() {
                for bit in each_bit(sight.seen(y, octant, face / 2)) {
                    octants[y * sight.bits.area() + bit as usize] |= 1 << place;
                }
            }
        }
        Self {
            sight,
            materials: grid.cells(),
            size: grid.size().as_i8vec3().with_y(height as i8),
            face,
            octants,
            visible: (0..height).map(|y| sight.seen_from_any(y, face)).collect(),
        }
    }

    /// Covers the faces of one slice across the face's axis with quads.
    fn join_slice(&mut self, slice: i8, quads: &mut Vec<Quad>) {
        let bits = self.sight.bits;
        let (layers, cells) = match self.face / 2 {
            0 => (0..self.size.y, bits.first_column << slice),
            1 => (slice..slice + 1, bits.whole),
            _ => (0..self.size.y, bits.first_row << (slice as u32 * bits.width)),
        };
        for y in layers {
            for bit in each_bit(self.visible[y as usize] & cells) {
                let cell = I8Vec3::new((bit % bits.width) as i8, y, (bit / bits.width) as i8);
                if self.octants[self.index_of(cell)] != 0 {
                    quads.push(self.take_rectangle(cell));
                }
            }
        }
    }

    /// Greedy meshing: from this cell, takes as long a row of one material as there is, and then as many such rows.
    fn take_rectangle(&mut self, first: I8Vec3) -> Quad {
        let [along, across] = SLICE_AXES[self.face / 2].map(|axis| I8Vec3::AXES[axis]);
        let material = self.materials[self.index_of(first)];
        let cell = |column: i8, row: i8| first + along * column + across * row;
        let joins = |cell: I8Vec3| {
            cell.cmplt(self.size).all() && {
                let index = self.index_of(cell);
                self.octants[index] != 0 && self.materials[index] == material
            }
        };
        let mut columns = 1;
        while joins(cell(columns, 0)) {
            columns += 1;
        }
        let mut rows = 1;
        while (0..columns).all(|column| joins(cell(column, rows))) {
            rows += 1;
        }

        let mut octants = 0;
        for row in 0..rows {
            for column in 0..columns {
                let index = self.index_of(cell(column, row));
                octants |= std::mem::take(&mut self.octants[index]);
            }
        }
        let size = cell(columns - 1, rows - 1) - first + 1;
        quad(first, size, self.face, octants, material)
    }

    fn index_of(&self, cell: I8Vec3) -> usize {
        let [x, y, z] = cell.to_array().map(|at| at as usize);
        (y * self.size.z as usize + z) * self.size.x as usize + x
    }
}

#[cfg(test)]
mod tests {
    use glam::{UVec3, Vec3};

    use super::*;
    use crate::Voxel;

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
    fn a_rectangle_of_one_colour_is_one_quad() {
        assert_eq!(quads_without(&[], |_| [9; 3]), 6);
        assert_eq!(quads_without(&[], |[_, y, _]| [y as u8; 3]), 14);
    }
}
