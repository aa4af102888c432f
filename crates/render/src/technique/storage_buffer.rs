//! `storage-buffer`: the vertex shader reads its object from a storage buffer, by `gl_InstanceID`.

use std::ops::Range;

use twinwell_gl::{Capability, Program, VertexArray};

use super::common::compact::{Compact, CompactBuffer};
use super::common::{object_program, only_mesh, only_mesh_array, require_room};
use crate::{Batch, Error, Pass, Renderer, Technique};

pub(super) struct StorageBuffer {
    program: Program,
    objects: CompactBuffer,
    corners: Range<usize>,
    vertex_array: VertexArray,
}

impl Technique for StorageBuffer {
    fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        let gl = renderer.gl();
        gl.driver().require(Capability::StorageBuffers)?;
        let most = gl.driver().most_storage_bytes as usize / size_of::<Compact>();
        require_room(batch, most, "storage buffer")?;
        let objects = CompactBuffer::new(gl)?;
        let program = object_program(renderer, "storage_buffer.vert")?;
        program.set_storage("objects", &objects.buffer)?;
        Ok(Self {
            corners: 0..only_mesh(batch)?.indices().len(),
            vertex_array: only_mesh_array(gl, batch)?,
            program,
            objects,
        })
    }

    fn update(&mut self, batch: &Batch) -> Result<(), Error> {
        self.objects.upload(batch.objects());
        Ok(())
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), Error> {
        pass.bind(&self.program)?;
        Ok(self
            .vertex_array
            .draw_instanced(&self.program, self.corners.clone(), self.objects.list.len())?)
    }
}
