//! `instanced`: one instanced call for each mesh. The material is an attribute, so it never splits a call.

use super::common::by_mesh::ByMesh;
use crate::{Batch, Error, Pass, Renderer, Technique};

pub(super) struct Instanced(ByMesh);

impl Technique for Instanced {
    fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        Ok(Self(ByMesh::new(renderer, batch)?))
    }

    fn update(&mut self, batch: &Batch) -> Result<(), Error> {
        self.0.update(batch);
        Ok(())
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), Error> {
        let ByMesh {
            program,
            vertex_array,
            commands,
            ..
        } = &self.0;
        pass.bind(program)?;
        for command in commands {
            vertex_array.draw_instance_range(program, command.corners.clone(), command.instances.clone())?;
        }
        Ok(())
    }
}
