//! `baked`: no instancing. Every cube's 24 vertices are written into its grid's mesh when the cubes change.

use glam::I8Vec3;

use super::quads::{EVERY_OCTANT, QuadMeshes, quad};
use crate::{Error, GridLayout, Pass, Renderer, Strategy, Voxel, VoxelGrid};

pub(super) struct Baked {
    meshes: QuadMeshes,
}

impl Strategy for Baked {
    fn new(renderer: &Renderer, layout: &GridLayout) -> Result<Self, Error> {
        Ok(Self {
            meshes: QuadMeshes::new(renderer, layout)?,
        })
    }

    fn rebuild(&mut self, index: usize, grid: &VoxelGrid) -> Result<(), Error> {
        let six_faces = |voxel: Voxel| {
            [0, 1, 2, 3, 4, 5].map(|face| quad(voxel.cell.into(), I8Vec3::ONE, face, EVERY_OCTANT, voxel.material))
        };
        let cubes: Vec<_> = grid.voxels().into_iter().map(six_faces).collect();
        self.meshes.upload(index, cubes.as_flattened())
    }

    fn draw(&mut self, pass: &Pass, grids: &[VoxelGrid], order: &[usize]) -> Result<(), Error> {
        pass.bind(&self.meshes.program)?;
        self.meshes.program.set("u_octants", i32::from(EVERY_OCTANT))?;
        let origin = self.meshes.program.uniform("u_origin")?;
        for &index in order {
            origin.set(grids[index].origin);
            self.meshes.draw(index, 0..self.meshes.quad_count(index))?;
        }
        Ok(())
    }
}
