//! `faces`: only the faces that can be seen.
//!
//! A face is kept if it touches air that connects to the outside. The faces are grouped by direction and sorted by
//! slice, so those that look toward the camera are one range in each group, and the rest are never sent.

use glam::{UVec3, Vec3};

use super::Strategy;
use super::quads::{Quad, QuadMeshes, quad};
use crate::gl::Error;
use crate::render::{Pass, Shading, Stack};

pub(super) struct Faces {
    meshes: QuadMeshes,
    grid: Grid,
    wells: Vec<Slices>,
}

/// For each direction, where each slice's quads start, and then where the last one's end. Slices go against the
/// direction, so the one nearest to a camera that faces them comes first.
type Slices = [Vec<u32>; 6];

impl Faces {
    pub fn new(shading: &Shading, wells: usize, size: UVec3) -> Result<Self, Error> {
        Ok(Self {
            meshes: QuadMeshes::new(shading, wells, size)?,
            grid: Grid::new(size),
            wells: vec![Slices::default(); wells],
        })
    }
}

impl Strategy for Faces {
    fn rebuild(&mut self, well: usize, stack: &Stack) {
        let (quads, slices) = self.grid.mesh(stack);
        self.meshes.upload(well, &quads);
        self.wells[well] = slices;
    }

    fn draw(&mut self, pass: Pass, stacks: &[Stack], wells: &[usize]) {
        let program = pass.bind(&self.meshes.program);
        for &well in wells {
            program.set("u_origin", stacks[well].origin);
            let eye: Vec3 = pass.camera.eye - stacks[well].origin;
            for (face, starts) in self.wells[well].iter().enumerate() {
                // The slices that the eye has passed show it their backs.
                let (count, at) = (starts.len() - 1, eye[face / 2]);
                let passed = if face % 2 == 1 { count as f32 - at } else { at }.ceil().clamp(0.0, count as f32);
                self.meshes.draw(well, starts[passed as usize] as usize..starts[count] as usize);
            }
        }
    }
}

/// A layer is one word, with bit `z * width + x` for a cell, so that a whole layer is flooded at once.
struct Grid {
    width: u32,
    depth: u32,
    /// The cells at x = 0, those at z = 0, and all of them.
    first_column: u128,
    first_row: u128,
    whole: u128,
}

impl Grid {
    fn new(UVec3 { x: width, z: depth, .. }: UVec3) -> Self {
        let first_column = (0..depth).fold(0, |bits, z| bits | 1 << (z * width));
        Self { width, depth, first_column, first_row: (1 << width) - 1, whole: u128::MAX >> (128 - width * depth) }
    }

    /// The cells whose neighbour toward a side face is in `air`, or is beyond the wall.
    fn beside(&self, air: u128, face: usize) -> u128 {
        let cells = match face {
            0 => air << 1 | self.first_column,
            1 => air >> 1 | self.first_column << (self.width - 1),
            4 => air << self.width | self.first_row,
            _ => air >> self.width | self.first_row << ((self.depth - 1) * self.width),
        };
        cells & self.whole
    }

    /// For each direction, the cells of layer `y` that have outside air that way. There is air above and below.
    fn aired(&self, air: &[u128], y: usize) -> [u128; 6] {
        let layer = |y: Option<usize>| y.and_then(|y| air.get(y)).copied().unwrap_or(self.whole);
        let side = |face| self.beside(air[y], face);
        [side(0), side(1), layer(y.checked_sub(1)), layer(Some(y + 1)), side(4), side(5)]
    }

    /// The empty cells that connect to the outside.
    fn flood(&self, solid: &[u128]) -> Vec<u128> {
        let mut air = vec![0; solid.len()];
        let mut spreading = true;
        while std::mem::take(&mut spreading) {
            for y in (0..solid.len()).rev() {
                let reached = self.aired(&air, y).iter().fold(0, |cells, side| cells | side) & !solid[y];
                spreading |= std::mem::replace(&mut air[y], reached) != reached;
            }
        }
        air
    }

    fn mesh(&self, stack: &Stack) -> (Vec<Quad>, Slices) {
        let bits = |layer: &[crate::render::Paint]| {
            layer.iter().rev().fold(0, |bits, paint| bits << 1 | u128::from(!paint.is_empty()))
        };
        let solid: Vec<u128> = stack.layers().map(bits).collect();
        let air = self.flood(&solid);
        let visible: Vec<[u128; 6]> =
            (0..solid.len()).map(|y| self.aired(&air, y).map(|cells| cells & solid[y])).collect();

        let (area, height) = ((self.width * self.depth) as usize, solid.len());
        let mut quads =
            Vec::with_capacity(visible.as_flattened().iter().map(|cells| cells.count_ones() as usize).sum());
        let slices = std::array::from_fn(|face| {
            let count = [self.width as usize, height, self.depth as usize][face / 2];
            let mut starts = vec![quads.len() as u32];
            for step in 0..count {
                let slice = if face % 2 == 1 { count - 1 - step } else { step };
                let (layers, mask) = match face / 2 {
                    0 => (0..height, self.first_column << slice),
                    1 => (slice..slice + 1, self.whole),
                    _ => (0..height, self.first_row << (slice as u32 * self.width)),
                };
                for y in layers {
                    let mut cells = visible[y][face] & mask;
                    while cells != 0 {
                        let bit = cells.trailing_zeros();
                        cells &= cells - 1;
                        let cell = [(bit % self.width) as i8, y as i8, (bit / self.width) as i8];
                        quads.push(quad(cell, face, stack.cells()[y * area + bit as usize]));
                    }
                }
                starts.push(quads.len() as u32);
            }
            starts
        });
        (quads, slices)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::{Instance, Paint, Tile};

    /// The faces kept of a 3 x 3 x 3 block without these cells.
    fn faces_without(missing: &[[i8; 3]]) -> usize {
        let cells = (0..27).map(|at| [at % 3, at / 9, at / 3 % 3]).filter(|cell| !missing.contains(cell));
        let mut stack = Stack::new(Vec3::ZERO, UVec3::splat(3));
        stack.fill(cells.map(|cell| Instance { cell, sank: 0, paint: Paint::new([9; 3], Tile::Plain) }));
        Grid::new(stack.size()).mesh(&stack).0.len()
    }

    #[test]
    fn a_sealed_hole_adds_no_face_and_an_open_one_adds_its_walls() {
        assert_eq!(faces_without(&[]), 54);
        assert_eq!(faces_without(&[[1, 1, 1]]), 54);
        assert_eq!(faces_without(&[[1, 1, 1], [0, 1, 1]]), 62);
    }
}
