//! A batch's objects, sorted into chunks of neighbours that can be culled together.

use std::ops::Range;

use glam::Vec3;
use twinwell_gl::{Buffer, Program, VertexArray};

use super::compact::Compact;
use super::{object_program, only_mesh, only_mesh_array};
use crate::{Aabb, Batch, Error, Renderer};

/// Smaller chunks cull more closely, and cost more draws.
const MOST_IN_A_CHUNK: usize = 256;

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
        self.list = sort_into_chunks(&mut objects, self.mesh_radius, MOST_IN_A_CHUNK);
        self.buffer.upload(&objects);
    }

    /// Draws these objects with one call. The pass must have bound the program.
    pub fn draw(&self, objects: Range<usize>) -> Result<(), Error> {
        Ok(self
            .vertex_array
            .draw_instance_range(&self.program, self.corners.clone(), objects)?)
    }
}

/// Halves the objects across their longest side until each part has at most `most`, as a k-d tree does.
pub fn sort_into_chunks(objects: &mut [Compact], mesh_radius: f32, most: usize) -> Vec<Chunk> {
    let mut chunks = Vec::new();
    let all = 0..objects.len();
    let mut waiting = vec![all];
    while let Some(range) = waiting.pop() {
        let part = &mut objects[range.clone()];
        let mut bounds = Aabb::EMPTY;
        for object in part.iter() {
            // A sphere holds the mesh however it is turned. A little more keeps the box off the mesh's own faces.
            let radius = 1.01 * mesh_radius * object.size();
            bounds = bounds.union(Aabb::about(object.position, Vec3::splat(radius)));
        }
        if part.len() <= most {
            chunks.push(Chunk { bounds, objects: range });
            continue;
        }
        let axis = (bounds.high - bounds.low).max_position();
        let half = part.len() / 2;
        part.select_nth_unstable_by(half, |a, b| a.position[axis].total_cmp(&b.position[axis]));
        // The lower half is taken first, so the chunks come out in the buffer's order.
        waiting.push(range.start + half..range.end);
        waiting.push(range.start..range.start + half);
    }
    chunks
}
