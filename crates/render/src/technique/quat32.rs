//! `quat32`: 32 bytes an object, with a quaternion in place of a matrix. It is uploaded as `mat4` is.
//!
//! That halves the upload and the attributes, and the vertex shader does a little more arithmetic.

use twinwell_gl::{Program, VertexArray};

use super::common::compact::{Compact, CompactBuffer};
use super::common::{object_program, only_mesh_array};
use crate::{Batch, Error, Pass, Renderer, Technique};

pub(super) struct Quat32 {
    program: Program,
    objects: CompactBuffer,
    vertex_array: VertexArray,
}

impl Technique for Quat32 {
    fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        let objects = CompactBuffer::new(renderer.gl())?;
        Ok(Self {
            vertex_array: only_mesh_array(renderer.gl(), batch)?.per_instance(&objects.buffer, &Compact::ATTRIBUTES)?,
            program: object_program(renderer, "quat32.vert")?,
            objects,
        })
    }

    fn update(&mut self, batch: &Batch) -> Result<(), Error> {
        self.objects.upload(batch.objects());
        Ok(())
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), Error> {
        pass.bind(&self.program)?;
        Ok(self.vertex_array.draw(&self.program)?)
    }
}
