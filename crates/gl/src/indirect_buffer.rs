//! A list of draws in the driver's memory, which one call carries out.

use std::ffi::c_void;
use std::ops::Range;
use std::rc::Rc;

use glow::HasContext;

use crate::tally::Tally;
use crate::{Buffer, Capability, Error, Gl, Program, ShaderSource, VertexArray};

/// `glMultiDrawElementsIndirect`, which glow lacks.
pub(crate) type MultiDrawFunction =
    unsafe extern "system" fn(mode: u32, index_type: u32, offset: *const c_void, commands: i32, stride: i32);

/// As OpenGL lays a command out: corners, instances, first corner, base vertex, first instance.
type RawCommand = [u32; 5];

/// The `local_size_x` of `limit.comp`.
const GROUP_SIZE: usize = 64;

/// One instanced draw from an indexed [`VertexArray`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrawCommand {
    /// The triangles' corners.
    pub corners: Range<usize>,
    /// The entries of the instance buffers.
    pub instances: Range<usize>,
}

/// Draws for multi-draw indirect.
///
/// They come from the CPU, so that each can be checked against the buffers that it reads. A shader can then lower the
/// number of instances in each, with no wait for the CPU: see [`IndirectBuffer::draw_counted`].
pub struct IndirectBuffer {
    gl: Gl,
    commands: Vec<DrawCommand>,
    uploaded: Buffer,
    /// Made for the first counted draw.
    limiter: Option<Limiter>,
}

/// What turns a shader's counts into commands.
struct Limiter {
    program: Program,
    commands: Buffer,
    tally: Rc<Tally>,
}

impl IndirectBuffer {
    /// The most commands in one buffer.
    pub const MOST_COMMANDS: usize = 1_000_000;

    /// One with no commands. Fails unless the context has [`Capability::MultiDrawIndirect`].
    pub fn new(gl: &Gl, label: &str) -> Result<Self, Error> {
        gl.driver().require(Capability::MultiDrawIndirect)?;
        Ok(Self {
            gl: gl.clone(),
            commands: Vec::new(),
            uploaded: Buffer::new(gl, label)?,
            limiter: None,
        })
    }

    /// Replaces the commands.
    pub fn upload(&mut self, commands: &[DrawCommand]) -> Result<(), Error> {
        if commands.len() > Self::MOST_COMMANDS {
            return Err(Error::Invalid(format!(
                "{} commands are too many for one buffer; use at most {}",
                commands.len(),
                Self::MOST_COMMANDS
            )));
        }
        // A number that does not fit is cut short here, and refused at the draw.
        let raw = |DrawCommand { corners, instances }: &DrawCommand| -> RawCommand {
            [corners.len(), instances.len(), corners.start, 0, instances.start].map(|number| number as u32)
        };
        self.uploaded.upload(&commands.iter().map(raw).collect::<Vec<_>>());
        self.commands = commands.to_vec();
        Ok(())
    }

    /// Carries out a range of the commands with one call. It is checked as [`VertexArray::draw`] is.
    pub fn draw(&self, vertex_array: &VertexArray, program: &Program, commands: Range<usize>) -> Result<(), Error> {
        if commands.is_empty() {
            return Ok(());
        }
        self.check(vertex_array, &commands)?;
        self.submit(vertex_array, program, &self.uploaded, &commands)?;
        let triangles = |command: &DrawCommand| (command.corners.len() / 3) as u64 * command.instances.len() as u64;
        self.gl.count_draw(self.commands[commands].iter().map(triangles).sum());
        Ok(())
    }

    /// The same, but command `n` draws no more instances than the `n`th `u32` in `counts`, which a shader may write.
    ///
    /// It also needs [`Capability::Compute`]. The GPU counts the triangles, and the next [`Gl::counters`] waits for it.
    pub fn draw_counted(
        &mut self,
        vertex_array: &VertexArray,
        program: &Program,
        commands: Range<usize>,
        counts: &Buffer,
    ) -> Result<(), Error> {
        if commands.is_empty() {
            return Ok(());
        }
        self.check(vertex_array, &commands)?;
        counts.check_holds(commands.end, size_of::<u32>())?;
        let limited = self.limit(&commands, counts)?;
        self.submit(vertex_array, program, &limited, &commands)?;
        self.gl.count_draw(0);
        Ok(())
    }

    fn check(&self, vertex_array: &VertexArray, commands: &Range<usize>) -> Result<(), Error> {
        self.uploaded.check_holds(commands.end, size_of::<RawCommand>())?;
        if !vertex_array.is_indexed() {
            return Err(Error::Invalid(
                "an indirect draw needs a vertex array with indices".into(),
            ));
        }
        let mut corners = 0;
        let mut instances = 0;
        for command in &self.commands[commands.clone()] {
            corners = corners.max(command.corners.end);
            instances = instances.max(command.instances.end);
        }
        vertex_array.check_strides()?;
        // Whatever its divisor, no attribute is read beyond the entry of the last instance.
        vertex_array.check_bounds(corners, instances.saturating_sub(1)..instances)
    }

    /// Has the GPU copy the commands with their instances limited, and gives the buffer with the copies.
    fn limit(&mut self, commands: &Range<usize>, counts: &Buffer) -> Result<Buffer, Error> {
        let limiter = match &mut self.limiter {
            Some(limiter) => limiter,
            empty => empty.insert(Limiter {
                program: Program::compute(&self.gl, &ShaderSource::new("limit.comp", include_str!("limit.comp")))?,
                commands: Buffer::new(&self.gl, "limited commands")?,
                tally: Tally::new(&self.gl)?,
            }),
        };
        // Room for the most so far, rounded up, so that a list which changes in every frame seldom needs more.
        if limiter.commands.bytes() < self.uploaded.bytes() {
            limiter.commands.allocate(self.uploaded.bytes().next_power_of_two());
        }
        limiter
            .program
            .set("u_first", commands.start as u32)?
            .set("u_end", commands.end as u32)?
            .set_storage("commands", &self.uploaded)?
            .set_storage("counts", counts)?
            .set_storage("limited", &limiter.commands)?
            .set_storage("triangles", limiter.tally.buffer_to_add_to())?
            .dispatch(commands.len().div_ceil(GROUP_SIZE))?;
        Ok(limiter.commands.clone())
    }

    fn submit(
        &self,
        vertex_array: &VertexArray,
        program: &Program,
        source: &Buffer,
        commands: &Range<usize>,
    ) -> Result<(), Error> {
        let multi_draw = self.gl.multi_draw().ok_or(Error::Unsupported("multi-draw indirect"))?;
        let offset = std::ptr::without_provenance(commands.start * size_of::<RawCommand>());
        vertex_array.prepare(program, 0)?;
        // SAFETY: the context is current, and the function is its own. A buffer is bound, so `offset` is not taken for
        // a pointer. The commands lie within it, and each was checked, or was copied with fewer instances from one
        // that was. No other code can write to that buffer.
        unsafe {
            self.gl
                .api()
                .bind_buffer(glow::DRAW_INDIRECT_BUFFER, Some(source.name()));
            multi_draw(glow::TRIANGLES, glow::UNSIGNED_INT, offset, commands.len() as i32, 0);
        }
        program.publish_writes();
        Ok(())
    }
}
