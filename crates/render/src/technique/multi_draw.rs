//! `multi-draw`: the calls of `instanced` as commands in a buffer, which one `glMultiDrawElementsIndirect` carries out.

use twinwell_gl::IndirectBuffer;

use super::common::by_mesh::ByMesh;
use crate::{Batch, Error, Pass, Renderer, Technique};

pub(super) struct MultiDraw {
    groups: ByMesh,
    commands: IndirectBuffer,
}

impl Technique for MultiDraw {
    fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        let mut commands = IndirectBuffer::new(renderer.gl(), "mesh commands")?;
        let groups = ByMesh::new(renderer, batch)?;
        commands.upload(&groups.commands)?;
        Ok(Self { groups, commands })
    }

    fn update(&mut self, batch: &Batch) -> Result<(), Error> {
        self.groups.update(batch);
        Ok(())
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), Error> {
        let groups = &self.groups;
        pass.bind(&groups.program)?;
        Ok(self
            .commands
            .draw(&groups.vertex_array, &groups.program, 0..groups.commands.len())?)
    }
}
