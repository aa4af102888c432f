//! `compute`: a compute shader tests each object's sphere against the frustum, and copies those that may be seen to a
//! second buffer. One indirect draw takes its number of instances from that shader.
//!
//! The CPU does the same little for any number of objects, and never learns what was drawn.

use bytemuck::Zeroable;
use twinwell_gl::{Buffer, Capability, DrawCommand, IndirectBuffer, Program, VertexArray};

use super::common::compact::Compact;
use super::common::{object_program, only_mesh, only_mesh_array, require_room};
use crate::frustum::Frustum;
use crate::{Batch, Error, Pass, Renderer, Technique};

/// The `local_size_x` of `cull.comp`.
const GROUP_SIZE: usize = 256;

pub(super) struct ComputeCulling {
    cull_program: Program,
    objects: Buffer,
    count: usize,
    /// One `u32`.
    visible_count: Buffer,
    command: IndirectBuffer,
    program: Program,
    /// Its instances are the visible objects.
    vertex_array: VertexArray,
}

impl Technique for ComputeCulling {
    fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        let gl = renderer.gl();
        gl.driver().require(Capability::Compute)?;
        let most = gl.driver().most_storage_bytes as usize / size_of::<Compact>();
        require_room(batch, most, "storage buffer")?;
        let mesh = only_mesh(batch)?;
        let count = batch.objects().len();

        let mut command = IndirectBuffer::new(gl, "visible objects command")?;
        command.upload(&[DrawCommand {
            corners: 0..mesh.indices().len(),
            instances: 0..count,
        }])?;
        let objects = Buffer::new(gl, "objects")?;
        let visible = Buffer::filled(gl, "visible objects", &vec![Compact::zeroed(); count])?;
        let visible_count = Buffer::streaming(gl, "visible count")?;
        let cull_program = renderer.compute_program("cull.comp")?;
        cull_program
            .set("u_count", count as u32)?
            .set("u_mesh_radius", mesh.radius())?
            .set_storage("objects", &objects)?
            .set_storage("visible", &visible)?
            .set_storage("visible_count", &visible_count)?;
        Ok(Self {
            cull_program,
            objects,
            count,
            visible_count,
            command,
            program: object_program(renderer, "quat32.vert")?,
            vertex_array: only_mesh_array(gl, batch)?.per_instance(&visible, &Compact::ATTRIBUTES)?,
        })
    }

    fn update(&mut self, batch: &Batch) -> Result<(), Error> {
        let objects: Vec<Compact> = batch.objects().map(Compact::new).collect();
        self.objects.upload(&objects);
        Ok(())
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), Error> {
        for (index, plane) in Frustum::new(pass.camera()).0.into_iter().enumerate() {
            self.cull_program.set(&format!("u_planes[{index}]"), plane)?;
        }
        self.visible_count.upload(&[0_u32]);
        self.cull_program.dispatch(self.count.div_ceil(GROUP_SIZE))?;

        pass.bind(&self.program)?;
        Ok(self
            .command
            .draw_counted(&self.vertex_array, &self.program, 0..1, &self.visible_count)?)
    }
}
