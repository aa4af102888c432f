//! `baked`: no instancing. Every cube's 24 vertices are written into its well's mesh when a piece locks.

use glam::UVec3;

use super::Strategy;
use super::quads::{QuadMeshes, quad};
use crate::gl::Error;
use crate::render::{Pass, Shading, Voxel, VoxelGrid};

pub(super) struct Baked {
    meshes: QuadMeshes,
}

impl Baked {
    pub fn new(shading: &Shading, wells: usize, size: UVec3) -> Result<Self, Error> {
        Ok(Self {
            meshes: QuadMeshes::new(shading, wells, size)?,
        })
    }
}

impl Strategy for Baked {
    fn rebuild(&mut self, well: usize, stack: &VoxelGrid) {
        let faces = |cube: Voxel| [0, 1, 2, 3, 4, 5].map(|face| quad(cube.cell, face, cube.material));
        let cubes: Vec<_> = stack.voxels().into_iter().map(faces).collect();
        self.meshes.upload(well, cubes.as_flattened());
    }

    fn draw(&mut self, pass: Pass, stacks: &[VoxelGrid], wells: &[usize]) {
        let program = pass.bind(&self.meshes.program);
        for &well in wells {
            program.set("u_origin", stacks[well].origin);
            self.meshes.draw(well, 0..usize::MAX);
        }
    }
}
