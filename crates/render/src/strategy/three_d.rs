//! `three-d`: that crate's `InstancedMesh` for each grid, as an outside peer.
//!
//! Its mesh, instance buffers, vertex shader and draw calls are its own. Only the fragment shader is ours, so that
//! the pictures match.

use glam::{I8Vec3, Mat4};
use three_d::{Geometry, InstancedMesh};
use twinwell_gl::Gl;

use crate::cube_mesh::{quad_indices, textured_vertices};
use crate::three_d_pass::{BYTES_PER_INSTANCE, ThreeDPass, checked_fragment_source, matrix, vector};
use crate::{Error, GridLayout, Pass, Renderer, Strategy, Voxel, VoxelGrid};

pub(super) struct ThreeD {
    fragment_source: String,
    meshes: Vec<InstancedMesh>,
    /// Last, since three-d's objects need its context.
    gl: Gl,
}

impl Strategy for ThreeD {
    fn new(renderer: &Renderer, layout: &GridLayout) -> Result<Self, Error> {
        let fragment_source = checked_fragment_source(renderer, "three_d.frag")?;
        let context = renderer.gl().for_three_d()?;
        let cube = cube();
        let meshes = (0..layout.count).map(|_| InstancedMesh::new(&context, &three_d::Instances::default(), &cube));
        Ok(Self {
            fragment_source,
            meshes: meshes.collect(),
            gl: renderer.gl().clone(),
        })
    }

    fn rebuild(&mut self, index: usize, grid: &VoxelGrid) -> Result<(), Error> {
        let voxels = grid.voxels();
        let mesh = &mut self.meshes[index];
        let old_bytes = held_bytes(mesh);
        let place = |voxel: &Voxel| matrix(Mat4::from_translation(I8Vec3::from(voxel.cell).as_vec3()));
        let colour = |voxel: &Voxel| three_d::Srgba::from(bytemuck::cast::<_, [u8; 4]>(voxel.material));
        mesh.set_instances(&three_d::Instances {
            transformations: voxels.iter().map(place).collect(),
            colors: Some(voxels.iter().map(colour).collect()),
            ..Default::default()
        });
        let new_bytes = held_bytes(mesh);
        self.gl.update_counters(|counters| {
            counters.upload_bytes += new_bytes;
            counters.held_bytes = counters.held_bytes + new_bytes - old_bytes;
        });
        Ok(())
    }

    fn draw(&mut self, pass: &Pass, grids: &[VoxelGrid], order: &[usize]) -> Result<(), Error> {
        let adapter = ThreeDPass::new(pass, &self.fragment_source)?;
        for &index in order {
            let mesh = &mut self.meshes[index];
            if mesh.instance_count() > 0 {
                mesh.set_transformation(matrix(Mat4::from_translation(grids[index].origin)));
                mesh.render_with_material(&adapter, &adapter, &[]);
                self.gl.update_counters(|counters| {
                    counters.draw_calls += 1;
                    counters.triangles += 12 * u64::from(mesh.instance_count());
                });
            }
        }
        self.gl.forget_program();
        Ok(())
    }
}

impl Drop for ThreeD {
    fn drop(&mut self) {
        let bytes: u64 = self.meshes.iter().map(held_bytes).sum();
        self.gl.update_counters(|counters| counters.held_bytes -= bytes);
    }
}

fn held_bytes(mesh: &InstancedMesh) -> u64 {
    u64::from(mesh.instance_count()) * BYTES_PER_INSTANCE
}

/// The usual indexed cube of 24 vertices. three-d has no `flat` outputs, so faces cannot share corners.
fn cube() -> three_d::CpuMesh {
    let vertices = textured_vertices();
    let positions = vertices.iter().map(|&(position, ..)| vector(position)).collect();
    let normals = vertices.iter().map(|&(_, normal, _)| vector(normal)).collect();
    // three-d turns v upside down, so it is handed over that way up.
    let uvs = vertices
        .iter()
        .map(|&(.., uv)| three_d::vec2(uv.x, 1.0 - uv.y))
        .collect();
    three_d::CpuMesh {
        positions: three_d::Positions::F32(positions),
        indices: three_d::Indices::U32(quad_indices(6)),
        normals: Some(normals),
        uvs: Some(uvs),
        ..Default::default()
    }
}
