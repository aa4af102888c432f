//! `cubes`: one instanced draw for each well, from a buffer that is uploaded only when a piece locks.
//! This is the game's own path, and the benchmark's baseline.

use super::{Strategy, label};
use crate::gl::{Attribute, Buffer, Error, Program, VertexArray};
use crate::render::cube_mesh::CubeMesh;
use crate::render::{Pass, Shading, VoxelGrid};

/// The fields of an `Voxel`: its cell and how far it sank, then its paint.
pub(super) const INSTANCE: [Attribute; 2] = [Attribute::Bytes(4), Attribute::Unorm8(4)];

pub(super) struct Cubes {
    program: Program,
    wells: Vec<(Buffer, VertexArray)>,
}

impl Cubes {
    pub fn new(shading: &Shading, wells: usize) -> Result<Self, Error> {
        let mesh = CubeMesh::with_8_vertices(&shading.gl)?;
        let well = |well| {
            let instances = Buffer::new(&shading.gl, &label(well))?;
            let vertex_array = mesh
                .vertex_array()?
                .with_divisor(shading.divisor, &instances, &INSTANCE);
            Ok((instances, vertex_array))
        };
        let wells = (0..wells).map(well).collect::<Result<_, Error>>()?;
        Ok(Self {
            program: shading.program("instanced.vert", "cube.frag")?,
            wells,
        })
    }
}

impl Strategy for Cubes {
    fn rebuild(&mut self, well: usize, stack: &VoxelGrid) {
        self.wells[well].0.upload(&stack.voxels());
    }

    fn read_back(&self, well: usize) -> Option<Vec<u8>> {
        self.wells.get(well).map(|(instances, _)| instances.read())
    }

    fn draw(&mut self, pass: Pass, stacks: &[VoxelGrid], wells: &[usize]) {
        let program = pass.bind(&self.program);
        for &well in wells {
            program
                .set("u_origin", stacks[well].origin)
                .set("u_unsettled", stacks[well].unsettled);
            self.wells[well].1.draw();
        }
    }
}
