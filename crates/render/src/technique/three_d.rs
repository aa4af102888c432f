//! `three-d`: that crate's `InstancedMesh`, as an outside peer.
//!
//! Its mesh, instance buffers, vertex shader and draw call are its own, and new poses go through its `set_instances`.
//! Only the fragment shader is ours, so that the pictures match.

use three_d::{Geometry, InstancedMesh, Instances};
use twinwell_gl::Gl;

use super::common::only_mesh;
use crate::three_d_pass::{BYTES_PER_INSTANCE, ThreeDPass, checked_fragment_source, matrix, vector};
use crate::{Batch, Error, Mesh, Pass, Renderer, Technique};

pub(super) struct ThreeD {
    fragment_source: String,
    instances: Instances,
    triangles: u64,
    mesh: InstancedMesh,
    /// Last, since three-d's objects need its context.
    gl: Gl,
}

impl Technique for ThreeD {
    fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        let mesh = only_mesh(batch)?;
        let fragment_source = checked_fragment_source(renderer, "three_d_object.frag")?;
        let colours = batch
            .objects()
            .map(|object| bytemuck::cast::<_, [u8; 4]>(object.material).into());
        let context = renderer.gl().for_three_d()?;
        let technique = Self {
            fragment_source,
            instances: Instances {
                colors: Some(colours.collect()),
                ..Instances::default()
            },
            triangles: (mesh.indices().len() / 3) as u64 * batch.objects().len() as u64,
            mesh: InstancedMesh::new(&context, &Instances::default(), &cpu_mesh(mesh)),
            gl: renderer.gl().clone(),
        };
        technique
            .gl
            .update_counters(|counters| counters.held_bytes += technique.bytes());
        Ok(technique)
    }

    fn update(&mut self, batch: &Batch) -> Result<(), Error> {
        let transformations = &mut self.instances.transformations;
        transformations.clear();
        transformations.extend(batch.objects().map(|object| matrix(object.world_from_model())));
        self.mesh.set_instances(&self.instances);
        self.gl
            .update_counters(|counters| counters.upload_bytes += self.bytes());
        Ok(())
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), Error> {
        let adapter = ThreeDPass::new(pass, &self.fragment_source)?;
        self.mesh.render_with_material(&adapter, &adapter, &[]);
        self.gl.update_counters(|counters| {
            counters.draw_calls += 1;
            counters.triangles += self.triangles;
        });
        self.gl.forget_program();
        Ok(())
    }
}

impl ThreeD {
    /// Those of its instance buffers.
    fn bytes(&self) -> u64 {
        self.instances.colors.as_ref().map_or(0, Vec::len) as u64 * BYTES_PER_INSTANCE
    }
}

impl Drop for ThreeD {
    fn drop(&mut self) {
        self.gl.update_counters(|counters| counters.held_bytes -= self.bytes());
    }
}

fn cpu_mesh(mesh: &Mesh) -> three_d::CpuMesh {
    let tangents = mesh.tangents().into_iter().map(|tangent| vector(tangent).extend(1.0));
    three_d::CpuMesh {
        positions: three_d::Positions::F32(mesh.positions().iter().copied().map(vector).collect()),
        indices: three_d::Indices::U32(mesh.indices().to_vec()),
        normals: Some(mesh.normals().iter().copied().map(vector).collect()),
        tangents: Some(tangents.collect()),
        // three-d turns v upside down, so it is handed over that way up.
        uvs: Some(mesh.uvs().iter().map(|uv| three_d::vec2(uv.x, 1.0 - uv.y)).collect()),
        ..Default::default()
    }
}
