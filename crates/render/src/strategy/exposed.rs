//! `exposed`: instanced like `cubes`, less what cannot be seen.
//!
//! An instance is a cube, but its mesh has only three faces, which the vertex shader puts on the viewer's side. At a
//! rebuild the cubes are sorted by which of their faces can be seen. So most are drawn with one face or not at all.

use std::ops::Range;

use twinwell_gl::{Attribute, Buffer, IndexBuffer, Program, VertexArray};

use super::layer_bits::each_bit;
use super::sight::{Sight, facing};
use crate::cube_mesh::{QUAD_INDICES, corner_position, quad_indices};
use crate::frustum::Frustum;
use crate::{Error, FACE_CORNERS, GridLayout, Pass, ProgramRole, Renderer, Strategy, StrategyName, Voxel, VoxelGrid};

/// The groups, in the buffer's order. Each axis has three, for cubes that show only its negative face, only both of its
/// faces, or only its positive face. Then come the cubes that show faces across several axes, and last the buried ones.
const SEVERAL_AXES: usize = 9;
const BURIED: usize = 10;
const GROUPS: usize = 11;

/// For each axis, a bit for each octant from which the cube's face across that axis may be seen. The last byte pads.
type Octants = [u8; 4];

pub(super) struct Exposed {
    program: Program,
    grids: Vec<Uploaded>,
}

/// One grid in the driver's memory.
struct Uploaded {
    voxels: Buffer,
    octants: Buffer,
    vertex_array: VertexArray,
    /// Where each group starts, and then where the last one ends.
    starts: [usize; GROUPS + 1],
    /// Whether some cubes sank further than others, so that gaps open between them while they settle.
    has_gaps: bool,
}

impl Strategy for Exposed {
    fn new(renderer: &Renderer, layout: &GridLayout) -> Result<Self, Error> {
        let gl = renderer.gl();
        let vertices = Buffer::filled(gl, "three faces' vertices", &three_faces())?;
        let indices = IndexBuffer::new(gl, "three faces' indices", &quad_indices(3))?;
        let mut grids = Vec::new();
        for index in 0..layout.count {
            let voxels = Buffer::new(gl, &layout.label(index))?;
            let octants = Buffer::new(gl, &format!("octants of {}", layout.label(index)))?;
            let vertex_array = VertexArray::new(gl)?
                .per_vertex(&vertices, &[Attribute::Bytes(4); 2])?
                .per_instance(&voxels, &Voxel::ATTRIBUTES)?
                .per_instance(&octants, &[Attribute::Bytes(4)])?
                .indexed(&indices);
            grids.push(Uploaded {
                voxels,
                octants,
                vertex_array,
                starts: [0; GROUPS + 1],
                has_gaps: false,
            });
        }
        Ok(Self {
            program: renderer.program(ProgramRole::Surface, "exposed.vert", "cube.frag")?,
            grids,
        })
    }

    fn rebuild(&mut self, index: usize, grid: &VoxelGrid) -> Result<(), Error> {
        let groups = grouped(grid)?;
        let (voxels, octants): (Vec<Voxel>, Vec<Octants>) = groups.iter().flatten().copied().unzip();
        let uploaded = &mut self.grids[index];
        uploaded.voxels.upload(&voxels);
        uploaded.octants.upload(&octants);
        for (group, cubes) in groups.iter().enumerate() {
            uploaded.starts[group + 1] = uploaded.starts[group] + cubes.len();
        }
        uploaded.has_gaps = voxels.iter().any(|voxel| voxel.sank != voxels[0].sank);
        Ok(())
    }

    fn draw(&mut self, pass: &Pass, grids: &[VoxelGrid], order: &[usize]) -> Result<(), Error> {
        pass.bind(&self.program)?;
        let viewer = pass.camera().viewer();
        let frustum = Frustum::new(pass.camera());
        self.program.set("u_viewer", viewer)?;
        for &index in order {
            let grid = &grids[index];
            let uploaded = &self.grids[index];
            let is_settling = grid.unsettled != 0.0;
            // Gaps between the cubes, or a cut by the near plane, lay open what is otherwise buried.
            let is_laid_open = is_settling && uploaded.has_gaps || frustum.depth_of(grid.bounds()) < 0.0;
            self.program
                .set("u_origin", grid.origin)?
                .set("u_unsettled", grid.unsettled)?
                .set("u_is_laid_open", i32::from(is_laid_open))?;
            if is_laid_open {
                uploaded.draw(&self.program, 0..3, 0..GROUPS)?;
                continue;
            }
            let mut facing = facing(viewer, grid.bounds());
            if is_settling {
                // The cubes may be above or below their grid.
                facing[2..4].fill(true);
            }
            for axis in 0..3 {
                let first = if facing[2 * axis] { 0 } else { 1 };
                let end = if facing[2 * axis + 1] { 3 } else { 2 };
                uploaded.draw(&self.program, axis..axis + 1, 3 * axis + first..3 * axis + end)?;
            }
            uploaded.draw(&self.program, 0..3, SEVERAL_AXES..BURIED)?;
        }
        Ok(())
    }

    fn read_back(&self, index: usize) -> Option<Vec<u8>> {
        self.grids[index].voxels.read().ok()
    }
}

impl Uploaded {
    /// Draws the faces across these axes of the cubes in these groups.
    fn draw(&self, program: &Program, axes: Range<usize>, groups: Range<usize>) -> Result<(), Error> {
        let corners = axes.start * QUAD_INDICES.len()..axes.end * QUAD_INDICES.len();
        let cubes = self.starts[groups.start]..self.starts[groups.end];
        Ok(self.vertex_array.draw_instance_range(program, corners, cubes)?)
    }
}

/// Four vertices for each axis. Each has its corner on the negative face and on the positive one, and the axis.
fn three_faces() -> Vec<[[i8; 4]; 2]> {
    let mut vertices = Vec::new();
    for axis in 0..3 {
        for (negative, positive) in FACE_CORNERS[2 * axis].into_iter().zip(FACE_CORNERS[2 * axis + 1]) {
            vertices.push([negative, positive].map(|corner| corner_position(corner).extend(axis as i8).to_array()));
        }
    }
    vertices
}

fn grouped(grid: &VoxelGrid) -> Result<[Vec<(Voxel, Octants)>; GROUPS], Error> {
    let sight = Sight::new(grid, StrategyName::Exposed)?;
    let area = sight.bits.area();
    let mut octants = vec![Octants::default(); grid.cells().len()];
    for y in 0..sight.solid.len() {
        for octant in 0..8 {
            for axis in 0..3 {
                for bit in each_bit(sight.seen(y, octant, axis)) {
                    let cell = &mut octants[y * area + bit as usize];
                    cell[axis] |= 1 << octant;
                }
            }
        }
    }
    let mut groups: [Vec<_>; GROUPS] = Default::default();
    for voxel in grid.voxels() {
        let [x, y, z] = voxel.cell.map(|at| at as usize);
        let octants = octants[y * area + z * sight.bits.width as usize + x];
        groups[group_of(octants)].push((voxel, octants));
    }
    Ok(groups)
}

fn group_of(octants: Octants) -> usize {
    /// For each axis, the octants on its positive side.
    const POSITIVE: [u8; 3] = [0b1010_1010, 0b1100_1100, 0b1111_0000];
    let axis = match octants {
        [0, 0, 0, _] => return BURIED,
        [_, 0, 0, _] => 0,
        [0, _, 0, _] => 1,
        [0, 0, _, _] => 2,
        _ => return SEVERAL_AXES,
    };
    let shows_negative = octants[axis] & !POSITIVE[axis] != 0;
    let shows_positive = octants[axis] & POSITIVE[axis] != 0;
    match (shows_negative, shows_positive) {
        (true, false) => 3 * axis,
        (true, true) => 3 * axis + 1,
        (false, _) => 3 * axis + 2,
    }
}
