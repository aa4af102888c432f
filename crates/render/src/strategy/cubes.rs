//! `cubes`: one instanced draw for each grid, from a buffer that is uploaded only when its cubes change.
//! This is the library's default, and the baseline that the others are measured against.

use twinwell_gl::{Buffer, Program, VertexArray};

use crate::{CubeMesh, Error, Fault, GridLayout, Pass, ProgramRole, Renderer, Strategy, Voxel, VoxelGrid};

pub(super) struct Cubes {
    program: Program,
    grids: Vec<Uploaded>,
}

/// One grid in the driver's memory.
struct Uploaded {
    voxels: Buffer,
    vertex_array: VertexArray,
}

impl Strategy for Cubes {
    fn new(renderer: &Renderer, layout: &GridLayout) -> Result<Self, Error> {
        // Each instance should have a voxel to itself.
        let divisor = if renderer.settings().fault == Some(Fault::WrongDivisor) {
            2
        } else {
            1
        };
        let cube = CubeMesh::with_8_vertices(renderer.gl())?;
        let mut grids = Vec::new();
        for index in 0..layout.count {
            let voxels = Buffer::new(renderer.gl(), &layout.label(index))?;
            let vertex_array = cube
                .vertex_array()?
                .with_divisor(divisor, &voxels, &Voxel::ATTRIBUTES)?;
            grids.push(Uploaded { voxels, vertex_array });
        }
        Ok(Self {
            program: renderer.program(ProgramRole::Surface, "instanced.vert", "cube.frag")?,
            grids,
        })
    }

    fn rebuild(&mut self, index: usize, grid: &VoxelGrid) -> Result<(), Error> {
        self.grids[index].voxels.upload(&grid.voxels());
        Ok(())
    }

    fn draw(&mut self, pass: &Pass, grids: &[VoxelGrid], order: &[usize]) -> Result<(), Error> {
        pass.bind(&self.program)?;
        let origin = self.program.uniform("u_origin")?;
        let unsettled = self.program.uniform("u_unsettled")?;
        for &index in order {
            origin.set(grids[index].origin);
            unsettled.set(grids[index].unsettled);
            self.grids[index].vertex_array.draw(&self.program)?;
        }
        Ok(())
    }

    fn read_back(&self, index: usize) -> Option<Vec<u8>> {
        self.grids[index].voxels.read().ok()
    }
}
