//! What never changes about an object, for the techniques that keep it apart from the pose.

use bytemuck::{Pod, Zeroable};
use twinwell_gl::Attribute::{Floats, Unorm8};
use twinwell_gl::{Buffer, Gl, VertexArray};

use super::only_mesh_array;
use crate::{Batch, Error, Material};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Fixed {
    size: f32,
    material: Material,
}

/// A vertex array of the batch's one mesh, with each object's size at location 4 and its material at 5.
pub fn array_with_sizes_and_materials(gl: &Gl, batch: &Batch) -> Result<VertexArray, Error> {
    let vertex_array = only_mesh_array(gl, batch)?;
    let mut fixed = Vec::new();
    for object in batch.objects() {
        fixed.push(Fixed {
            size: object.size,
            material: object.material,
        });
    }
    let buffer = Buffer::filled(gl, "object sizes and materials", &fixed)?;
    Ok(vertex_array.per_instance(&buffer, &[Floats(1), Unorm8(4)])?)
}
