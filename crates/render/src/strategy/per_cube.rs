//! `per-cube`: two uniforms and a draw call for each cube. This is what instancing replaces.

use glam::{I8Vec3, U8Vec4};
use twinwell_gl::{Program, VertexArray};

use crate::{CubeMesh, Error, GridLayout, Pass, ProgramRole, Renderer, Strategy, Voxel, VoxelGrid};

pub(super) struct PerCube {
    program: Program,
    cube: VertexArray,
    voxels: Vec<Vec<Voxel>>,
}

impl Strategy for PerCube {
    fn new(renderer: &Renderer, layout: &GridLayout) -> Result<Self, Error> {
        Ok(Self {
            program: renderer.program(ProgramRole::Surface, "per_cube.vert", "cube.frag")?,
            cube: CubeMesh::with_8_vertices(renderer.gl())?.vertex_array()?,
            voxels: vec![Vec::new(); layout.count],
        })
    }

    fn rebuild(&mut self, index: usize, grid: &VoxelGrid) -> Result<(), Error> {
        self.voxels[index] = grid.voxels();
        Ok(())
    }

    fn draw(&mut self, pass: &Pass, grids: &[VoxelGrid], order: &[usize]) -> Result<(), Error> {
        pass.bind(&self.program)?;
        let cell = self.program.uniform("u_cell")?;
        let material = self.program.uniform("u_paint")?;
        for &index in order {
            for voxel in &self.voxels[index] {
                cell.set(grids[index].origin + I8Vec3::from(voxel.cell).as_vec3());
                material.set(U8Vec4::from_array(bytemuck::cast(voxel.material)).as_vec4() / 255.0);
                self.cube.draw(&self.program)?;
            }
        }
        Ok(())
    }
}
