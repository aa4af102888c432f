//! `shader-motion`: each object's motion is uploaded once, and the vertex shader follows it. A frame sends only the time.
//!
//! The CPU does nothing for an object, but each vertex works the whole pose out again. It suits only motion that is a
//! formula of the time.

use twinwell_gl::Attribute::Floats;
use twinwell_gl::{Buffer, Program, VertexArray};

use super::common::fixed::array_with_sizes_and_materials;
use super::common::object_program;
use crate::{Batch, Error, Pass, Renderer, Technique};

pub(super) struct ShaderMotion {
    program: Program,
    vertex_array: VertexArray,
}

impl Technique for ShaderMotion {
    fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        if batch.motions().is_empty() {
            return Err(Error::Unsupported("it follows motions, and the batch has none".into()));
        }
        let gl = renderer.gl();
        let motions = Buffer::filled(gl, "object motions", batch.motions())?;
        Ok(Self {
            vertex_array: array_with_sizes_and_materials(gl, batch)?
                .per_instance(&motions, &[Floats(4), Floats(4), Floats(4), Floats(3)])?,
            program: object_program(renderer, "motion.vert")?,
        })
    }

    fn update(&mut self, batch: &Batch) -> Result<(), Error> {
        self.program.set("u_seconds", batch.seconds())?;
        Ok(())
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), Error> {
        pass.bind(&self.program)?;
        Ok(self.vertex_array.draw(&self.program)?)
    }
}
