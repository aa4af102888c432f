//! A batch's objects, sorted into chunks of neighbours that can be culled together.

use std::ops::Range;

use glam::Vec3;
use twinwell_gl::{Buffer, Program, VertexArray};

use super::compact::Compact;
use super::{object_program, only_mesh, only_mesh_array};
use crate::{Aabb, Batch, Error, Renderer};

/// Smaller chunks cull more closely, and cost more draws.
const MOST_IN_A_CHUNK: usize = 512;

pub struct Chunk {
    /// Round all of its objects' meshes.
    pub bounds: Aabb,
    /// Its place in the buffer.
    pub objects: Range<usize>,
}

pub struct Chunks {
    /// Those that are near each other in the list are mostly near each other in the world.
    pub list: Vec<Chunk>,
    pub program: Program,
    /// The mesh's.
    pub corners: Range<usize>,
    pub vertex_array: VertexArray,
    buffer: Buffer,
    mesh_radius: f32,
}

impl Chunks {
    pub fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        let mesh = only_mesh(batch)?;
        let buffer = Buffer::new(renderer.gl(), "objects")?;
        Ok(Self {
            list: Vec::new(),
            program: object_program(renderer, "quat32.vert")?,
            corners: 0..mesh.indices().len(),
            vertex_array: only_mesh_array(renderer.gl(), batch)?.per_instance(&buffer, &Compact::ATTRIBUTES)?,
            buffer,
            mesh_radius: mesh.radius(),
        })
    }

    pub fn update(&mut self, batch: &Batch) {
        let mut objects: Vec<Compact> = batch.objects().map(Compact::new).collect();
        self.list.clear();
        self.split(&mut objects, 0);
        self.buffer.upload(&objects);
    }

    /// Draws these objects with one call. The pass must have bound the program.
    pub fn draw(&self, objects: Range<usize>) -> Result<(), Error> {
        Ok(self
            .vertex_array
            .draw_instance_range(&self.program, self.corners.clone(), objects)?)
    }

    /// Halves the objects across their longest side until they fit a chunk, as a k-d tree does.
    /// `first` is their place in the whole list.
    fn split(&mut self, objects: &mut [Compact], first: usize) {
        let mut bounds = Aabb::EMPTY;
        for object in objects.iter() {
            // A sphere holds the mesh however it is turned. A little more keeps the box off the mesh's own faces.
            let radius = 1.01 * self.mesh_radius * object.size();
            bounds = bounds.union(Aabb::about(object.position, Vec3::splat(radius)));
        }
        if objects.len() <= MOST_IN_A_CHUNK {
            self.list.push(Chunk {
                bounds,
                objects: first..first + objects.len(),
            });
            return;
        }
        let axis = (bounds.high - bounds.low).max_position();
        let half = objects.len() / 2;
        objects.select_nth_unstable_by(half, |a, b| a.position[axis].total_cmp(&b.position[axis]));
        let (lower, upper) = objects.split_at_mut(half);
        self.split(lower, first);
        self.split(upper, first + half);
    }
}
