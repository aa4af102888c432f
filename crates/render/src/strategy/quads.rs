//! A mesh of cube faces for each grid. `baked` and `faces` differ only in which faces they put in it.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::I8Vec3;
use twinwell_gl::{Attribute, Buffer, IndexBuffer, Program, VertexArray};

use crate::cube_mesh::{QUAD_INDICES, corner_position, quad_indices};
use crate::{Error, FACE_CORNERS, GridLayout, Material, ProgramRole, Renderer};

/// The indices start long enough for a full grid, but for no more quads than this. They grow if they must.
const MOST_QUADS_AT_FIRST: usize = 100_000;

/// Stands for all four of the octants on a face's side.
pub(super) const EVERY_OCTANT: u8 = 0b1111;

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(super) struct Vertex {
    position: [i8; 3],
    /// The face, and below it four bits that say from which of the octants on its side the quad may be seen.
    face_and_octants: u8,
    material: Material,
}

pub(super) type Quad = [Vertex; 4];

/// One face of a block of cells.
pub(super) fn quad(cell: I8Vec3, size: I8Vec3, face: usize, octants: u8, material: Material) -> Quad {
    FACE_CORNERS[face].map(|corner| Vertex {
        position: (cell + corner_position(corner) * size).to_array(),
        face_and_octants: (face as u8) << 4 | octants,
        material,
    })
}

pub(super) struct QuadMeshes {
    pub program: Program,
    /// Quads are indexed alike in every grid, so one buffer serves them all.
    indices: IndexBuffer,
    indexed_quads: usize,
    meshes: Vec<QuadMesh>,
}

struct QuadMesh {
    vertices: Buffer,
    vertex_array: VertexArray,
}

impl QuadMeshes {
    pub(super) fn new(renderer: &Renderer, layout: &GridLayout) -> Result<Self, Error> {
        let gl = renderer.gl();
        let indexed_quads = (6 * layout.largest.element_product() as usize).min(MOST_QUADS_AT_FIRST);
        let indices = IndexBuffer::new(gl, "quad indices", &quad_indices(indexed_quads))?;
        let mut meshes = Vec::new();
        for index in 0..layout.count {
            let vertices = Buffer::new(gl, &layout.label(index))?;
            let attributes = [Attribute::Bytes(4), Attribute::Unorm8(4)];
            let vertex_array = VertexArray::new(gl)?
                .per_vertex(&vertices, &attributes)?
                .indexed(&indices);
            meshes.push(QuadMesh { vertices, vertex_array });
        }
        let program = renderer.program(ProgramRole::Surface, "quads.vert", "cube.frag")?;
        Ok(Self {
            program,
            indices,
            indexed_quads,
            meshes,
        })
    }

    pub(super) fn upload(&mut self, index: usize, quads: &[Quad]) -> Result<(), Error> {
        if quads.len() > self.indexed_quads {
            let room = quads.len().next_power_of_two();
            self.indices.upload(&quad_indices(room))?;
            self.indexed_quads = room;
        }
        self.meshes[index].vertices.upload(quads);
        Ok(())
    }

    pub(super) fn quad_count(&self, index: usize) -> usize {
        self.meshes[index].vertices.bytes() / size_of::<Quad>()
    }

    /// Draws a range of one grid's quads.
    pub(super) fn draw(&self, index: usize, quads: Range<usize>) -> Result<(), Error> {
        let corners = quads.start * QUAD_INDICES.len()..quads.end * QUAD_INDICES.len();
        Ok(self.meshes[index].vertex_array.draw_range(&self.program, corners)?)
    }
}
