//! The four techniques that differ only in how their bytes reach the driver.

use std::marker::PhantomData;

use twinwell_gl::{Program, StreamBuffer, Streaming, VertexArray};

use super::compact::Compact;
use super::{object_program, only_mesh_array};
use crate::{Batch, Error, Pass, Renderer, Technique};

/// One of those four.
pub trait Upload {
    const STREAMING: Streaming;
}

pub struct Streamed<U> {
    program: Program,
    objects: StreamBuffer<Compact>,
    vertex_array: VertexArray,
    upload: PhantomData<U>,
}

impl<U: Upload> Technique for Streamed<U> {
    fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        let gl = renderer.gl();
        let objects = StreamBuffer::new(gl, "objects", U::STREAMING, batch.objects().len())?;
        Ok(Self {
            vertex_array: only_mesh_array(gl, batch)?.per_streamed_instance(&objects, &Compact::ATTRIBUTES)?,
            program: object_program(renderer, "quat32.vert")?,
            objects,
            upload: PhantomData,
        })
    }

    fn update(&mut self, batch: &Batch) -> Result<(), Error> {
        Ok(self.objects.write(batch.objects().map(Compact::new))?)
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), Error> {
        pass.bind(&self.program)?;
        Ok(self.vertex_array.draw(&self.program)?)
    }
}
