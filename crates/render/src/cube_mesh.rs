//! The unit cube, from 0 to 1 on each axis, as the voxel strategies use it.

use glam::{I8Vec3, Vec2, Vec3, vec2, vec3};
use twinwell_gl::{Attribute, Buffer, Gl, IndexBuffer, VertexArray};

use crate::Error;

/// The corners of each of a cube's faces, counter-clockwise as seen from outside.
///
/// The faces are numbered -x, +x, -y, +y, -z, +z. A corner's bits are its x, y and z.
pub const FACE_CORNERS: [[u8; 4]; 6] = [
    [0, 4, 6, 2],
    [1, 3, 7, 5],
    [4, 0, 1, 5],
    [2, 6, 7, 3],
    [3, 1, 0, 2],
    [7, 6, 4, 5],
];

/// A quad's two triangles. Both end on the quad's first corner, so that corner gives both their `flat` values.
pub(crate) const QUAD_INDICES: [u32; 6] = [1, 2, 0, 2, 3, 0];

/// The cube from 0 to 1 on each axis, in the driver's memory, for strategies and passes to repeat.
pub struct CubeMesh {
    gl: Gl,
    vertices: Buffer,
    indices: IndexBuffer,
}

impl CubeMesh {
    /// Four vertices for each face, each with that face's normal.
    pub fn with_24_vertices(gl: &Gl) -> Result<Self, Error> {
        let mut vertices = Vec::new();
        for (face, corners) in FACE_CORNERS.iter().enumerate() {
            vertices.extend(corners.map(|corner| packed_vertex(corner, face)));
        }
        Self::new(gl, &vertices, &quad_indices(6))
    }

    /// The same cube for a third of the vertex shader's work. Faces share corners, and a normal is right only as a
    /// `flat` value: each face starts on a different corner, which carries its normal.
    pub fn with_8_vertices(gl: &Gl) -> Result<Self, Error> {
        let face_of = |corner| FACE_CORNERS.iter().position(|face| face[0] == corner).unwrap_or(0);
        let vertices: Vec<_> = (0..8).map(|corner| packed_vertex(corner, face_of(corner))).collect();
        let indices = FACE_CORNERS.map(|face| QUAD_INDICES.map(|index| u32::from(face[index as usize])));
        Self::new(gl, &vertices, indices.as_flattened())
    }

    fn new(gl: &Gl, vertices: &[[i8; 8]], indices: &[u32]) -> Result<Self, Error> {
        Ok(Self {
            gl: gl.clone(),
            vertices: Buffer::filled(gl, "cube vertices", vertices)?,
            indices: IndexBuffer::new(gl, "cube indices", indices)?,
        })
    }

    /// A new vertex array with the corner at location 0 and the normal at 1. Add your instances' inputs from 2 on.
    pub fn vertex_array(&self) -> Result<VertexArray, Error> {
        let attributes = [Attribute::Bytes(4), Attribute::Bytes(4)];
        Ok(VertexArray::new(&self.gl)?
            .per_vertex(&self.vertices, &attributes)?
            .indexed(&self.indices))
    }
}

pub(crate) fn corner_position(corner: u8) -> I8Vec3 {
    I8Vec3::from([0, 1, 2].map(|axis| (corner >> axis & 1) as i8))
}

fn face_normal(face: usize) -> I8Vec3 {
    let axis = I8Vec3::AXES[face / 2];
    if face % 2 == 1 { axis } else { -axis }
}

/// Each attribute is padded to four bytes, which every driver reads at full speed.
fn packed_vertex(corner: u8, face: usize) -> [i8; 8] {
    let position = corner_position(corner);
    let normal = face_normal(face);
    [position.x, position.y, position.z, 0, normal.x, normal.y, normal.z, 0]
}

/// The indices of this many quads, whose vertices lie four by four.
pub(crate) fn quad_indices(quads: usize) -> Vec<u32> {
    (0..quads as u32)
        .flat_map(|quad| QUAD_INDICES.map(|index| 4 * quad + index))
        .collect()
}

/// The 24 vertices: each one's position, its normal, and its uv as `face.glsl` has it, from -0.5 to 0.5.
pub(crate) fn textured_vertices() -> Vec<(Vec3, Vec3, Vec2)> {
    let mut vertices = Vec::new();
    for (face, corners) in FACE_CORNERS.iter().enumerate() {
        let normal = face_normal(face).as_vec3();
        let tangent = vec3(normal.z + normal.y.abs(), 0.0, -normal.x);
        for &corner in corners {
            let position = corner_position(corner).as_vec3();
            let from_centre = position - 0.5;
            vertices.push((
                position,
                normal,
                vec2(from_centre.dot(tangent), from_centre.dot(normal.cross(tangent))),
            ));
        }
    }
    vertices
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_face_winds_counter_clockwise_round_its_normal_from_a_corner_of_its_own() {
        for (face, corners) in FACE_CORNERS.iter().enumerate() {
            for triangle in QUAD_INDICES.as_chunks().0 {
                let [a, b, c] = triangle.map(|index| corner_position(corners[index as usize]));
                assert_eq!((b - a).cross(c - a), face_normal(face));
            }
            assert_eq!(FACE_CORNERS.iter().filter(|other| other[0] == corners[0]).count(), 1);
        }
    }
}
