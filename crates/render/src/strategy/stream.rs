//! `stream`: instanced like `cubes`, but each grid is uploaded again for every draw, changed or not.
//! The instances are kept ready in memory, so the upload is the only difference between the two.

use twinwell_gl::{Buffer, Program, VertexArray};

use crate::{CubeMesh, Error, GridLayout, Pass, ProgramRole, Renderer, Strategy, Voxel, VoxelGrid};

pub(super) struct Stream {
    program: Program,
    buffer: Buffer,
    vertex_array: VertexArray,
    voxels: Vec<Vec<Voxel>>,
}

impl Strategy for Stream {
    fn new(renderer: &Renderer, layout: &GridLayout) -> Result<Self, Error> {
        let buffer = Buffer::streaming(renderer.gl(), "streamed cubes")?;
        let cube = CubeMesh::with_8_vertices(renderer.gl())?;
        Ok(Self {
            program: renderer.program(ProgramRole::Surface, "instanced.vert", "cube.frag")?,
            vertex_array: cube.vertex_array()?.per_instance(&buffer, &Voxel::ATTRIBUTES)?,
            buffer,
            voxels: vec![Vec::new(); layout.count],
        })
    }

    fn rebuild(&mut self, index: usize, grid: &VoxelGrid) -> Result<(), Error> {
        self.voxels[index] = grid.voxels();
        Ok(())
    }

    fn draw(&mut self, pass: &Pass, grids: &[VoxelGrid], order: &[usize]) -> Result<(), Error> {
        pass.bind(&self.program)?;
        let origin = self.program.uniform("u_origin")?;
        for &index in order {
            self.buffer.upload(&self.voxels[index]);
            origin.set(grids[index].origin);
            self.vertex_array.draw(&self.program)?;
        }
        Ok(())
    }
}
