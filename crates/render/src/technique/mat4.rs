//! `mat4`: instancing as the textbooks give it, and the baseline that the others are measured against.
//!
//! Each object's matrix is an attribute, uploaded with `glBufferData` when the poses change. The materials are
//! uploaded once. One call draws everything.

use glam::Mat4;
use twinwell_gl::Attribute::{Floats, Unorm8};
use twinwell_gl::{Buffer, Program, VertexArray};

use super::common::{object_program, only_mesh_array};
use crate::{Batch, Error, Material, Pass, Renderer, Technique};

pub(super) struct Matrices {
    program: Program,
    matrices: Vec<Mat4>,
    buffer: Buffer,
    vertex_array: VertexArray,
}

impl Technique for Matrices {
    fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        let gl = renderer.gl();
        // The usage hint tells the driver where to keep it.
        let buffer = if batch.motions().is_empty() {
            Buffer::new(gl, "object matrices")?
        } else {
            Buffer::streaming(gl, "object matrices")?
        };
        let materials: Vec<Material> = batch.objects().map(|object| object.material).collect();
        let vertex_array = only_mesh_array(gl, batch)?
            .per_instance(&buffer, &[Floats(4); 4])?
            .per_instance(&Buffer::filled(gl, "object materials", &materials)?, &[Unorm8(4)])?;
        Ok(Self {
            program: object_program(renderer, "mat4.vert")?,
            matrices: Vec::new(),
            buffer,
            vertex_array,
        })
    }

    fn update(&mut self, batch: &Batch) -> Result<(), Error> {
        self.matrices.clear();
        self.matrices
            .extend(batch.objects().map(|object| object.world_from_model()));
        self.buffer.upload(&self.matrices);
        Ok(())
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), Error> {
        pass.bind(&self.program)?;
        Ok(self.vertex_array.draw(&self.program)?)
    }
}
