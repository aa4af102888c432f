//! `uniform-buffer`: the vertex shader looks its object up in a uniform block, by `gl_InstanceID`.
//!
//! A block is small, so the one large buffer is drawn a blockful at a time.

use std::ops::Range;

use bytemuck::Zeroable;
use twinwell_gl::{Buffer, Program, VertexArray};

use super::common::compact::Compact;
use super::common::{only_mesh, only_mesh_array};
use crate::{Batch, Error, Pass, ProgramRole, Renderer, Technique};

/// What most desktop GPUs allow. The few that allow more keep only this much in their fast memory for constants.
const MOST_BLOCK_BYTES: u32 = 64 << 10;

pub(super) struct UniformBuffer {
    program: Program,
    objects: Vec<Compact>,
    count: usize,
    count_per_block: usize,
    buffer: Buffer,
    corners: Range<usize>,
    vertex_array: VertexArray,
}

impl Technique for UniformBuffer {
    fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        let gl = renderer.gl();
        // A power of two is a multiple of any driver's alignment.
        let block_bytes = 1 << gl.driver().most_block_bytes.min(MOST_BLOCK_BYTES).ilog2();
        let count_per_block = block_bytes / size_of::<Compact>();
        let shaders = ["uniform_buffer.vert".into(), "mesh.frag".into()];
        let defines = format!("#define OBJECTS_PER_BLOCK {count_per_block}\n");
        Ok(Self {
            corners: 0..only_mesh(batch)?.indices().len(),
            vertex_array: only_mesh_array(gl, batch)?,
            program: renderer
                .preprocessor
                .program(gl, ProgramRole::Surface, shaders, &defines)?,
            objects: Vec::new(),
            count: batch.objects().len(),
            count_per_block,
            buffer: Buffer::streaming(gl, "objects")?,
        })
    }

    fn update(&mut self, batch: &Batch) -> Result<(), Error> {
        self.objects.clear();
        self.objects.extend(batch.objects().map(Compact::new));
        // The last block must be whole too.
        let padded_count = self.count.next_multiple_of(self.count_per_block);
        self.objects.resize(padded_count, Compact::zeroed());
        self.buffer.upload(&self.objects);
        Ok(())
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), Error> {
        pass.bind(&self.program)?;
        for first in (0..self.count).step_by(self.count_per_block) {
            let count = self.count_per_block.min(self.count - first);
            self.program
                .set_block("Objects", &self.buffer, first * size_of::<Compact>())?;
            self.vertex_array
                .draw_instanced(&self.program, self.corners.clone(), count)?;
        }
        Ok(())
    }
}
