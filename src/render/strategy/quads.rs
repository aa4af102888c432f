//! A mesh of cube faces for each well. `baked` and `faces` differ only in which faces they put in it.

use std::ops::Range;

use glam::UVec3;

use super::label;
use crate::gl::{Attribute, Buffer, Error, Program, VertexArray};
use crate::render::cube_mesh::{FACE_CORNERS, QUAD_INDICES, quad_indices};
use crate::render::{Material, Shading};

#[repr(C)]
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
pub(super) struct Vertex {
    cell: [i8; 3],
    /// The corner in the low three bits, and the face above them.
    corner_and_face: u8,
    paint: Material,
}

pub(super) type Quad = [Vertex; 4];

pub(super) fn quad(cell: [i8; 3], face: usize, paint: Material) -> Quad {
    FACE_CORNERS[face].map(|corner| Vertex {
        cell,
        corner_and_face: corner | (face as u8) << 3,
        paint,
    })
}

/// Stretches a quad over one more cell along an axis.
pub(super) fn lengthen(quad: &mut Quad, axis: usize) {
    quad.iter_mut()
        .for_each(|vertex| vertex.cell[axis] += (vertex.corner_and_face >> axis & 1) as i8);
}

pub(super) struct QuadMeshes {
    pub program: Program,
    /// Each with its number of quads.
    wells: Vec<(Buffer, VertexArray, usize)>,
}

impl QuadMeshes {
    pub fn new(shading: &Shading, wells: usize, size: UVec3) -> Result<Self, Error> {
        let gl = &shading.gl;
        // Quads are indexed alike in every well, so one buffer, long enough for a full well, serves them all.
        let indices = Buffer::filled(
            gl,
            "well quad indices",
            &quad_indices(6 * size.element_product() as usize),
        )?;
        let well = |well| {
            let vertices = Buffer::new(gl, &label(well))?;
            let attributes = [Attribute::Bytes(4), Attribute::Unorm8(4)];
            let vertex_array = VertexArray::new(gl)?
                .per_vertex(&vertices, &attributes)
                .indexed(&indices);
            Ok((vertices, vertex_array, 0))
        };
        let wells = (0..wells).map(well).collect::<Result<_, Error>>()?;
        Ok(Self {
            program: shading.program("quads.vert", "cube.frag")?,
            wells,
        })
    }

    pub fn upload(&mut self, well: usize, quads: &[Quad]) {
        self.wells[well].0.upload(quads);
        self.wells[well].2 = quads.len();
    }

    /// Draws those of a well's quads that lie in the range.
    pub fn draw(&self, well: usize, quads: Range<usize>) {
        let (_, vertex_array, count) = &self.wells[well];
        vertex_array.draw_range(quads.start * QUAD_INDICES.len()..quads.end.min(*count) * QUAD_INDICES.len());
    }
}
