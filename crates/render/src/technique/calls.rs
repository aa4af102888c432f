//! `calls`: a draw call for each object, in the batch's order, with its matrix and its material as uniforms.
//!
//! Each mesh has buffers of its own. A material is set only when it differs from the last object's.

use glam::{Mat4, Vec4};
use twinwell_gl::{Program, VertexArray};

use super::common::object_program;
use crate::{Batch, Error, Material, MeshBuffers, Object, Pass, Renderer, Technique};

pub(super) struct Calls {
    program: Program,
    meshes: Vec<VertexArray>,
    draws: Vec<Draw>,
}

struct Draw {
    world_from_model: Mat4,
    mesh: usize,
    material: Material,
}

impl Calls {
    /// Makes these the objects that it draws, in this order.
    pub(super) fn set_objects(&mut self, objects: impl Iterator<Item = Object>) {
        self.draws.clear();
        self.draws.extend(objects.map(|object| Draw {
            world_from_model: object.world_from_model(),
            mesh: object.mesh,
            material: object.material,
        }));
    }
}

impl Technique for Calls {
    fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        let mut meshes = Vec::new();
        for mesh in batch.meshes() {
            meshes.push(MeshBuffers::new(renderer.gl(), std::slice::from_ref(mesh))?.vertex_array()?);
        }
        Ok(Self {
            program: object_program(renderer, "calls.vert")?,
            meshes,
            draws: Vec::new(),
        })
    }

    fn update(&mut self, batch: &Batch) -> Result<(), Error> {
        self.set_objects(batch.objects());
        Ok(())
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), Error> {
        pass.bind(&self.program)?;
        let world_from_model = self.program.uniform::<Mat4>("u_world_from_model")?;
        let material = self.program.uniform::<Vec4>("u_material")?;
        let mut last_material = None;
        for draw in &self.draws {
            if last_material != Some(draw.material) {
                material.set(draw.material.to_vec4());
                last_material = Some(draw.material);
            }
            world_from_model.set(draw.world_from_model);
            self.meshes[draw.mesh].draw(&self.program)?;
        }
        Ok(())
    }
}
