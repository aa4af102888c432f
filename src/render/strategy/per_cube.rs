//! `per-cube`: two uniforms and a draw call for each cube. This is what instancing replaces.

use glam::{I8Vec3, U8Vec4};

use super::Strategy;
use crate::gl::{Error, Program, VertexArray};
use crate::render::cube_mesh::CubeMesh;
use crate::render::{Pass, Shading, Voxel, VoxelGrid};

pub(super) struct PerCube {
    program: Program,
    cube: VertexArray,
    wells: Vec<Vec<Voxel>>,
}

impl PerCube {
    pub fn new(shading: &Shading, wells: usize) -> Result<Self, Error> {
        Ok(Self {
            program: shading.program("per_cube.vert", "cube.frag")?,
            cube: CubeMesh::with_8_vertices(&shading.gl)?.vertex_array()?,
            wells: vec![Vec::new(); wells],
        })
    }
}

impl Strategy for PerCube {
    fn rebuild(&mut self, well: usize, stack: &VoxelGrid) {
        self.wells[well] = stack.voxels();
    }

    fn draw(&mut self, pass: Pass, stacks: &[VoxelGrid], wells: &[usize]) {
        let program = pass.bind(&self.program);
        let (set_cell, set_paint) = (program.setter("u_cell"), program.setter("u_paint"));
        for &well in wells {
            for cube in &self.wells[well] {
                set_cell(stacks[well].origin + I8Vec3::from(cube.cell).as_vec3());
                set_paint(U8Vec4::from_array(bytemuck::cast(cube.material)).as_vec4() / 255.0);
                self.cube.draw();
            }
        }
    }
}
