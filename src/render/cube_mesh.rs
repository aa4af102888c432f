//! The unit cube, from 0 to 1 on each axis.

use crate::gl::{Attribute, Buffer, Error, Gl, VertexArray};

/// The faces are numbered -x, +x, -y, +y, -z, +z. Each lists its corners counter-clockwise as seen from outside.
/// A corner's bits are its x, y and z.
pub const FACE_CORNERS: [[u8; 4]; 6] = [
    [0, 4, 6, 2],
    [1, 3, 7, 5],
    [4, 0, 1, 5],
    [2, 6, 7, 3],
    [3, 1, 0, 2],
    [7, 6, 4, 5],
];

/// A quad's two triangles. Both end on the quad's first corner, so that corner gives both their `flat` values.
pub const QUAD_INDICES: [u32; 6] = [1, 2, 0, 2, 3, 0];

pub fn corner_position(corner: u8) -> [i8; 3] {
    [0, 1, 2].map(|axis| (corner >> axis & 1) as i8)
}

pub fn face_normal(face: usize) -> [i8; 3] {
    [0, 1, 2].map(|axis| if axis == face / 2 { (face % 2) as i8 * 2 - 1 } else { 0 })
}

/// The indices of this many quads, whose vertices lie four by four.
pub fn quad_indices(quads: usize) -> Vec<u32> {
    (0..quads as u32)
        .flat_map(|quad| QUAD_INDICES.map(|index| 4 * quad + index))
        .collect()
}

pub struct CubeMesh {
    gl: Gl,
    vertices: Buffer,
    indices: Buffer,
}

impl CubeMesh {
    /// Four vertices for each face, each with that face's normal.
    pub fn with_24_vertices(gl: &Gl) -> Result<Self, Error> {
        let corners = (0..6).flat_map(|face| FACE_CORNERS[face].map(|corner| vertex(corner, face)));
        Self::new(gl, &corners.collect::<Vec<_>>(), &quad_indices(6))
    }

    /// The same cube for a third of the vertex shader's work. Faces share corners, and a normal is right only as a
    /// `flat` value: each face starts on a different corner, which carries its normal.
    pub fn with_8_vertices(gl: &Gl) -> Result<Self, Error> {
        let face_of = |corner| FACE_CORNERS.iter().position(|face| face[0] == corner).unwrap_or(0);
        let vertices: Vec<_> = (0..8).map(|corner| vertex(corner, face_of(corner))).collect();
        let indices = FACE_CORNERS.map(|face| QUAD_INDICES.map(|index| u32::from(face[index as usize])));
        Self::new(gl, &vertices, indices.as_flattened())
    }

    fn new(gl: &Gl, vertices: &[[i8; 8]], indices: &[u32]) -> Result<Self, Error> {
        let (vertices, indices) = (
            Buffer::filled(gl, "cube vertices", vertices)?,
            Buffer::filled(gl, "cube indices", indices)?,
        );
        Ok(Self {
            gl: gl.clone(),
            vertices,
            indices,
        })
    }

    /// A vertex array with the corner at location 0 and the normal at 1.
    pub fn vertex_array(&self) -> Result<VertexArray, Error> {
        let attributes = [Attribute::Bytes(4), Attribute::Bytes(4)];
        Ok(VertexArray::new(&self.gl)?
            .per_vertex(&self.vertices, &attributes)
            .indexed(&self.indices))
    }
}

/// Each attribute is padded to four bytes, which every driver reads at full speed.
fn vertex(corner: u8, face: usize) -> [i8; 8] {
    let ([x, y, z], [nx, ny, nz]) = (corner_position(corner), face_normal(face));
    [x, y, z, 0, nx, ny, nz, 0]
}

#[cfg(test)]
mod tests {
    use glam::I8Vec3;

    use super::*;

    #[test]
    fn every_face_winds_counter_clockwise_round_its_normal_from_a_corner_of_its_own() {
        for (face, corners) in FACE_CORNERS.iter().enumerate() {
            for triangle in QUAD_INDICES.chunks(3) {
                let [a, b, c] = [0, 1, 2].map(|at| I8Vec3::from(corner_position(corners[triangle[at] as usize])));
                assert_eq!((b - a).cross(c - a).to_array(), face_normal(face));
            }
            assert_eq!(FACE_CORNERS.iter().filter(|other| other[0] == corners[0]).count(), 1);
        }
    }
}
