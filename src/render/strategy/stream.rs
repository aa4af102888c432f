//! `stream`: instanced like `cubes`, but each well is uploaded again every frame, changed or not.
//! The instances are kept ready in memory, so the upload is the only difference between the two.

use super::Strategy;
use super::cubes::INSTANCE;
use crate::gl::{Buffer, Error, Program, VertexArray};
use crate::render::cube_mesh::CubeMesh;
use crate::render::{Pass, Shading, Voxel, VoxelGrid};

pub(super) struct Stream {
    program: Program,
    buffer: Buffer,
    vertex_array: VertexArray,
    wells: Vec<Vec<Voxel>>,
}

impl Stream {
    pub fn new(shading: &Shading, wells: usize) -> Result<Self, Error> {
        let buffer = Buffer::streaming(&shading.gl, "streamed cubes")?;
        Ok(Self {
            program: shading.program("instanced.vert", "cube.frag")?,
            vertex_array: CubeMesh::with_8_vertices(&shading.gl)?
                .vertex_array()?
                .per_instance(&buffer, &INSTANCE),
            buffer,
            wells: vec![Vec::new(); wells],
        })
    }
}

impl Strategy for Stream {
    fn rebuild(&mut self, well: usize, stack: &VoxelGrid) {
        self.wells[well] = stack.voxels();
    }

    fn draw(&mut self, pass: Pass, stacks: &[VoxelGrid], wells: &[usize]) {
        let program = pass.bind(&self.program);
        for &well in wells {
            self.buffer.upload(&self.wells[well]);
            program.set("u_origin", stacks[well].origin);
            self.vertex_array.draw();
        }
    }
}
