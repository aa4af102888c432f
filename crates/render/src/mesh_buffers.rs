//! Meshes in the driver's memory.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use twinwell_gl::Attribute::Floats;
use twinwell_gl::{Buffer, Gl, IndexBuffer, VertexArray};

use crate::{Error, Mesh};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Vertex {
    position: Vec3,
    normal: Vec3,
    tangent: Vec3,
    uv: Vec2,
}

/// Meshes in the driver's memory, one after another in one vertex buffer and one index buffer.
pub struct MeshBuffers {
    gl: Gl,
    vertices: Buffer,
    indices: IndexBuffer,
    corners: Vec<Range<usize>>,
}

impl MeshBuffers {
    /// Uploads the meshes.
    pub fn new(gl: &Gl, meshes: &[Mesh]) -> Result<Self, Error> {
        let mut vertices = Vec::new();
        let mut indices = Vec::new();
        let mut corners = Vec::new();
        for mesh in meshes {
            let first_vertex = vertices.len() as u32;
            corners.push(indices.len()..indices.len() + mesh.indices().len());
            indices.extend(mesh.indices().iter().map(|index| first_vertex + index));
            for (index, tangent) in mesh.tangents().into_iter().enumerate() {
                vertices.push(Vertex {
                    position: mesh.positions()[index],
                    normal: mesh.normals()[index],
                    tangent,
                    uv: mesh.uvs()[index],
                });
            }
        }
        Ok(Self {
            gl: gl.clone(),
            vertices: Buffer::filled(gl, "mesh vertices", &vertices)?,
            indices: IndexBuffer::new(gl, "mesh indices", &indices)?,
            corners,
        })
    }

    /// A new vertex array with the position, normal, tangent and uv at locations 0 to 3. Add your instances' inputs
    /// from 4 on.
    pub fn vertex_array(&self) -> Result<VertexArray, Error> {
        Ok(VertexArray::new(&self.gl)?
            .per_vertex(&self.vertices, &[Floats(3), Floats(3), Floats(3), Floats(2)])?
            .indexed(&self.indices))
    }

    /// For each mesh, the range of corners that draws it.
    pub fn corners(&self) -> &[Range<usize>] {
        &self.corners
    }
}
