//! `pulling`: no attributes and no instancing. From `gl_VertexID`, the vertex shader works out which cube and which
//! corner it has, and fetches the cube from a buffer texture.
//!
//! Many cubes then share one batch of vertices, where instancing a mesh this small can leave most of a batch empty.
//! And the shader can choose the three faces that are turned toward the camera, which halves the triangles.

use twinwell_gl::{BufferTexture, IndexBuffer, Program, VertexArray};

use super::common::compact::CompactBuffer;
use super::common::{object_program, require_cube, require_room};
use crate::cube_mesh::quad_indices;
use crate::{Batch, Error, Pass, Renderer, Technique};

/// The index buffer has this many cubes, and is drawn as often as it takes. That keeps it in the cache.
const CUBES_PER_DRAW: usize = 4096;
const FACES: usize = 3;
const CORNERS_PER_CUBE: usize = 6 * FACES;

pub(super) struct Pulling {
    program: Program,
    objects: CompactBuffer,
    texture: BufferTexture,
    vertex_array: VertexArray,
}

impl Technique for Pulling {
    fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        require_cube(batch)?;
        let gl = renderer.gl();
        let objects = CompactBuffer::new(gl)?;
        let texture = BufferTexture::new(gl, &objects.buffer)?;
        require_room(batch, gl.driver().most_buffer_texels as usize / 2, "buffer texture")?;
        let indices = IndexBuffer::new(gl, "face indices", &quad_indices(FACES * CUBES_PER_DRAW))?;
        Ok(Self {
            program: object_program(renderer, "pulling.vert")?,
            objects,
            texture,
            vertex_array: VertexArray::new(gl)?.indexed(&indices),
        })
    }

    fn update(&mut self, batch: &Batch) -> Result<(), Error> {
        self.objects.upload(batch.objects());
        Ok(())
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), Error> {
        pass.bind(&self.program)?;
        self.program
            .set("u_objects", self.texture.bind(Pass::FREE_UNIT))?
            .set("u_viewer", pass.camera().viewer())?;
        let count = self.objects.list.len();
        for first in (0..count).step_by(CUBES_PER_DRAW) {
            let cubes = CUBES_PER_DRAW.min(count - first);
            self.program.set("u_first_cube", first as i32)?;
            self.vertex_array
                .draw_range(&self.program, 0..cubes * CORNERS_PER_CUBE)?;
        }
        Ok(())
    }
}
