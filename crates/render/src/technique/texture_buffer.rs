//! `texture-buffer`: the vertex shader fetches its object as two texels of a buffer texture, by `gl_InstanceID`.

use std::ops::Range;

use twinwell_gl::{BufferTexture, Program, VertexArray};

use super::common::compact::CompactBuffer;
use super::common::{object_program, only_mesh, only_mesh_array, require_room};
use crate::{Batch, Error, Pass, Renderer, Technique};

pub(super) struct TextureBuffer {
    program: Program,
    objects: CompactBuffer,
    texture: BufferTexture,
    corners: Range<usize>,
    vertex_array: VertexArray,
}

impl Technique for TextureBuffer {
    fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        let gl = renderer.gl();
        let objects = CompactBuffer::new(gl)?;
        let texture = BufferTexture::new(gl, &objects.buffer)?;
        require_room(batch, gl.driver().most_buffer_texels as usize / 2, "buffer texture")?;
        Ok(Self {
            corners: 0..only_mesh(batch)?.indices().len(),
            vertex_array: only_mesh_array(gl, batch)?,
            program: object_program(renderer, "texture_buffer.vert")?,
            objects,
            texture,
        })
    }

    fn update(&mut self, batch: &Batch) -> Result<(), Error> {
        self.objects.upload(batch.objects());
        Ok(())
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), Error> {
        pass.bind(&self.program)?;
        self.program.set("u_objects", self.texture.bind(Pass::FREE_UNIT))?;
        Ok(self
            .vertex_array
            .draw_instanced(&self.program, self.corners.clone(), self.objects.list.len())?)
    }
}
