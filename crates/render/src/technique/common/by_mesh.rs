//! A batch's objects, grouped so that one instanced draw serves each mesh.

use twinwell_gl::{DrawCommand, Program, VertexArray};

use super::compact::{Compact, CompactBuffer};
use super::object_program;
use crate::{Batch, Error, MeshBuffers, Renderer};

pub struct ByMesh {
    pub program: Program,
    /// All of the meshes, and all of the objects.
    pub vertex_array: VertexArray,
    /// One for each mesh that is used.
    pub commands: Vec<DrawCommand>,
    /// The objects' indices in the batch, as they lie in the buffer.
    order: Vec<usize>,
    objects: CompactBuffer,
}

impl ByMesh {
    pub fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        let meshes = MeshBuffers::new(renderer.gl(), batch.meshes())?;
        let mut users = vec![Vec::new(); batch.meshes().len()];
        for (index, object) in batch.objects().enumerate() {
            users[object.mesh].push(index);
        }
        let mut order = Vec::new();
        let mut commands = Vec::new();
        for (corners, users) in meshes.corners().iter().zip(users) {
            if !users.is_empty() {
                commands.push(DrawCommand {
                    corners: corners.clone(),
                    instances: order.len()..order.len() + users.len(),
                });
                order.extend(users);
            }
        }
        let objects = CompactBuffer::new(renderer.gl())?;
        Ok(Self {
            program: object_program(renderer, "quat32.vert")?,
            vertex_array: meshes
                .vertex_array()?
                .per_instance(&objects.buffer, &Compact::ATTRIBUTES)?,
            commands,
            order,
            objects,
        })
    }

    pub fn update(&mut self, batch: &Batch) {
        self.objects.upload(self.order.iter().map(|&index| batch.object(index)));
    }
}
