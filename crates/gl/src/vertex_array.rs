//! A vertex array object: which bytes of which buffers feed a vertex shader's inputs. It also draws.

use std::cell::Cell;
use std::ops::Range;

use bytemuck::Pod;
use glow::HasContext;

use crate::{Buffer, Capability, Error, Gl, IndexBuffer, Program, StreamBuffer};

/// One input of a vertex shader, with its number of components, from 1 to 4. The shader sees each as floats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attribute {
    /// `f32`s.
    Floats(u8),
    /// `i8`s: whole numbers from -128 to 127.
    Bytes(u8),
    /// `u8`s that stand for 0 to 1.
    Unorm8(u8),
    /// `i16`s: whole numbers from -32,768 to 32,767.
    Shorts(u8),
}

impl Attribute {
    fn components(self) -> i32 {
        match self {
            Self::Floats(count) | Self::Bytes(count) | Self::Unorm8(count) | Self::Shorts(count) => count.into(),
        }
    }

    fn component_type(self) -> u32 {
        match self {
            Self::Floats(_) => glow::FLOAT,
            Self::Bytes(_) => glow::BYTE,
            Self::Unorm8(_) => glow::UNSIGNED_BYTE,
            Self::Shorts(_) => glow::SHORT,
        }
    }

    fn component_bytes(self) -> i32 {
        match self {
            Self::Floats(_) => 4,
            Self::Shorts(_) => 2,
            Self::Bytes(_) | Self::Unorm8(_) => 1,
        }
    }

    fn bytes(self) -> i32 {
        self.components() * self.component_bytes()
    }
}

/// A buffer that feeds some inputs.
struct Binding {
    buffer: Buffer,
    /// The bytes of one entry.
    stride: usize,
    /// 0 for a new entry with each vertex; otherwise how many instances share an entry.
    divisor: u32,
    attributes: Vec<Attribute>,
    first_location: u32,
    /// The byte of the buffer that the attributes were last pointed at.
    start: Cell<usize>,
}

impl Binding {
    /// Points the attributes at the entry that begins at this byte. Their vertex array must be bound.
    fn point_at(&self, gl: &Gl, start: usize) {
        self.buffer.bind();
        let mut offset = start as i32;
        for (location, attribute) in (self.first_location..).zip(&self.attributes) {
            // SAFETY: the context is current, and a buffer is bound, so `offset` is not taken for a pointer.
            unsafe {
                gl.api().vertex_attrib_pointer_f32(
                    location,
                    attribute.components(),
                    attribute.component_type(),
                    matches!(attribute, Attribute::Unorm8(_)),
                    self.stride as i32,
                    offset,
                );
            }
            offset += attribute.bytes();
        }
        self.start.set(start);
    }
}

/// Which buffers feed a vertex shader's inputs. It keeps them alive, and sees their later uploads.
///
/// Inputs take `layout(location = N)` numbers from 0, in the order in which they are added. Within a buffer, the
/// attributes of one vertex or instance lie packed, one after another.
pub struct VertexArray {
    gl: Gl,
    name: glow::VertexArray,
    locations: u32,
    bindings: Vec<Binding>,
    indices: Option<IndexBuffer>,
}

impl VertexArray {
    /// One with no inputs.
    pub fn new(gl: &Gl) -> Result<Self, Error> {
        // SAFETY: the context is current.
        let name = gl.created("a vertex array", unsafe { gl.api().create_vertex_array() })?;
        Ok(Self {
            gl: gl.clone(),
            name,
            locations: 0,
            bindings: Vec::new(),
            indices: None,
        })
    }

    /// Adds inputs that advance with every vertex.
    pub fn per_vertex(self, buffer: &Buffer, attributes: &[Attribute]) -> Result<Self, Error> {
        self.with_divisor(0, buffer, attributes)
    }

    /// Adds inputs that advance once an instance. This divisor of 1 is all there is to instancing.
    pub fn per_instance(self, buffer: &Buffer, attributes: &[Attribute]) -> Result<Self, Error> {
        self.with_divisor(1, buffer, attributes)
    }

    /// The same from whatever was last written to a stream. The attributes must add up to one `T`.
    pub fn per_streamed_instance<T: Pod>(
        self,
        stream: &StreamBuffer<T>,
        attributes: &[Attribute],
    ) -> Result<Self, Error> {
        let stride = self.checked_stride(attributes)?;
        if stride as usize != size_of::<T>() {
            return Err(Error::Invalid(format!(
                "{attributes:?} add up to {stride} bytes, but an entry of the stream has {}",
                size_of::<T>()
            )));
        }
        self.per_instance(stream.buffer(), attributes)
    }

    /// Adds inputs that advance once every `divisor` instances, or with every vertex if it is 0.
    pub fn with_divisor(mut self, divisor: u32, buffer: &Buffer, attributes: &[Attribute]) -> Result<Self, Error> {
        let binding = Binding {
            buffer: buffer.clone(),
            stride: self.checked_stride(attributes)? as usize,
            divisor,
            attributes: attributes.to_vec(),
            first_location: self.locations,
            start: Cell::new(0),
        };
        self.bind();
        binding.point_at(&self.gl, 0);
        for _ in attributes {
            // SAFETY: the context is current, and the location has been pointed at a buffer.
            unsafe {
                self.gl.api().enable_vertex_attrib_array(self.locations);
                self.gl.api().vertex_attrib_divisor(self.locations, divisor);
            }
            self.locations += 1;
        }
        self.bindings.push(binding);
        Ok(self)
    }

    /// The bytes of one entry with these attributes, if the driver can read them.
    fn checked_stride(&self, attributes: &[Attribute]) -> Result<i32, Error> {
        let most = self.gl.driver().most_attributes as usize;
        let total = self.locations as usize + attributes.len();
        if attributes.is_empty() || total > most {
            return Err(Error::Invalid(format!(
                "a buffer must feed at least 1 attribute, and a vertex array at most {most}"
            )));
        }
        let stride = attributes.iter().map(|attribute| attribute.bytes()).sum();
        let mut offset = 0;
        for attribute in attributes {
            if !(1..=4).contains(&attribute.components()) {
                return Err(Error::Invalid(format!(
                    "{attribute:?} is no attribute; use 1 to 4 components"
                )));
            }
            if offset % attribute.component_bytes() != 0 || stride % attribute.component_bytes() != 0 {
                let size = attribute.component_bytes();
                let kind = if size == 4 { "floats" } else { "shorts" };
                return Err(Error::Invalid(format!(
                    "the {kind} in {attributes:?} must lie at multiples of {size} bytes; pad the bytes"
                )));
            }
            offset += attribute.bytes();
        }
        Ok(stride)
    }

    /// Takes the triangles' corners from these indices. Without any, each three vertices are a triangle.
    pub fn indexed(mut self, indices: &IndexBuffer) -> Self {
        self.bind();
        indices.bind();
        self.indices = Some(indices.clone());
        self
    }

    /// Draws all of the triangles, once for each entry of the first instance buffer if there is one.
    ///
    /// Like the other draws, it goes to the bound [`Target`](crate::Target) with the [`State`](crate::State) last set,
    /// and fails with [`Error::OutOfBounds`] rather than read past a buffer. It also fails if an input of the program
    /// has no buffer or takes integers, or if a buffer does not hold a whole number of entries.
    pub fn draw(&self, program: &Program) -> Result<(), Error> {
        let corners = match &self.indices {
            Some(indices) => indices.count(),
            None => self.entries(|binding| binding.divisor == 0).unwrap_or(0),
        };
        self.draw_range(program, 0..corners)
    }

    /// Draws a range of the triangles' corners. The vertices must reach every index up to the range's end.
    pub fn draw_range(&self, program: &Program, corners: Range<usize>) -> Result<(), Error> {
        let instances = self.entries(|binding| binding.divisor > 0);
        self.submit(program, corners, instances.map(|count| 0..count))
    }

    /// Draws a range of the triangles' corners this many times.
    pub fn draw_instanced(&self, program: &Program, corners: Range<usize>, instances: usize) -> Result<(), Error> {
        self.submit(program, corners, Some(0..instances))
    }

    /// Draws a range of the triangles' corners once for each of a range of the instance buffers' entries.
    /// `gl_InstanceID` still counts from 0.
    pub fn draw_instance_range(
        &self,
        program: &Program,
        corners: Range<usize>,
        instances: Range<usize>,
    ) -> Result<(), Error> {
        self.submit(program, corners, Some(instances))
    }

    /// Draws each vertex as a square, whose side in pixels the vertex shader gives in `gl_PointSize`.
    /// It takes no indices, and counts as no triangles.
    pub fn draw_points(&self, program: &Program) -> Result<(), Error> {
        if self.is_indexed() {
            return Err(Error::Invalid(
                "points are drawn from a vertex array with no indices".into(),
            ));
        }
        self.check_strides()?;
        let Some(points @ 1..) = self.entries(|binding| binding.divisor == 0) else {
            return Ok(());
        };
        self.check_bounds(points, 0..1)?;
        self.prepare(program, 0)?;
        // SAFETY: the context is current, and every vertex lies within its buffer. Only a desktop has the switch.
        unsafe {
            if !self.gl.driver().embedded {
                self.gl.api().enable(glow::PROGRAM_POINT_SIZE);
            }
            self.gl.api().draw_arrays(glow::POINTS, 0, points as i32);
        }
        program.publish_writes();
        self.gl.count_draw(0);
        Ok(())
    }

    /// The number of entries in the first buffer of a kind.
    fn entries(&self, is_of_kind: impl Fn(&&Binding) -> bool) -> Option<usize> {
        let binding = self.bindings.iter().find(is_of_kind)?;
        Some(binding.buffer.bytes() / binding.stride)
    }

    fn submit(&self, program: &Program, corners: Range<usize>, instances: Option<Range<usize>>) -> Result<(), Error> {
        self.check_strides()?;
        let is_instanced = instances.is_some();
        let instances = instances.unwrap_or(0..1);
        if corners.is_empty() || instances.is_empty() {
            return Ok(());
        }
        self.check_bounds(corners.end, instances.clone())?;
        let uses_base = instances.start > 0 && self.gl.driver().has(Capability::BaseInstance);
        self.prepare(program, if uses_base { 0 } else { instances.start })?;

        let first = corners.start as i32;
        let count = corners.len() as i32;
        let copies = instances.len() as i32;
        let base = instances.start as u32;
        let api = self.gl.api();
        // SAFETY: the context is current, and every index, vertex and instance that is read lies within its buffer.
        unsafe {
            use glow::{TRIANGLES, UNSIGNED_INT};
            match (self.is_indexed(), is_instanced) {
                (true, true) if uses_base => api.draw_elements_instanced_base_vertex_base_instance(
                    TRIANGLES,
                    count,
                    UNSIGNED_INT,
                    4 * first,
                    copies,
                    0,
                    base,
                ),
                (true, true) => api.draw_elements_instanced(TRIANGLES, count, UNSIGNED_INT, 4 * first, copies),
                (true, false) => api.draw_elements(TRIANGLES, count, UNSIGNED_INT, 4 * first),
                (false, true) if uses_base => {
                    api.draw_arrays_instanced_base_instance(TRIANGLES, first, count, copies, base)
                }
                (false, true) => api.draw_arrays_instanced(TRIANGLES, first, count, copies),
                (false, false) => api.draw_arrays(TRIANGLES, first, count),
            }
        }
        program.publish_writes();
        self.gl.count_draw(count as u64 / 3 * copies as u64);
        Ok(())
    }

    /// Binds it and the program for a draw, with the instance attributes pointed this many entries in.
    pub(crate) fn prepare(&self, program: &Program, skipped_instances: usize) -> Result<(), Error> {
        program.bind_to_draw(self.locations)?;
        self.bind();
        for binding in &self.bindings {
            let skipped = if binding.divisor == 0 { 0 } else { skipped_instances };
            let start = binding.buffer.start() + skipped * binding.stride;
            if start + binding.stride > i32::MAX as usize {
                return Err(Error::Invalid("a draw cannot start 2 GiB or more into a buffer".into()));
            }
            if start != binding.start.get() {
                binding.point_at(&self.gl, start);
            }
        }
        Ok(())
    }

    pub(crate) fn is_indexed(&self) -> bool {
        self.indices.is_some()
    }

    pub(crate) fn check_strides(&self) -> Result<(), Error> {
        for binding in &self.bindings {
            binding.buffer.check_stride(binding.stride)?;
        }
        Ok(())
    }

    /// Fails unless the buffers hold all that the first `corners` corners of these instances read.
    pub(crate) fn check_bounds(&self, corners: usize, instances: Range<usize>) -> Result<(), Error> {
        let vertices = match &self.indices {
            Some(indices) => indices.vertices_reached(corners)?,
            None => corners,
        };
        for binding in &self.bindings {
            let needed = match binding.divisor {
                0 => vertices,
                divisor => instances
                    .start
                    .saturating_add(instances.len().div_ceil(divisor as usize)),
            };
            binding.buffer.check_holds(needed, binding.stride)?;
        }
        // Counts, and offsets in bytes, reach the driver as `i32`s.
        let most = i32::MAX as usize / 4;
        if corners.max(instances.end) > most {
            return Err(Error::Invalid(format!(
                "one draw takes at most {most} corners and as many instances"
            )));
        }
        Ok(())
    }

    pub(crate) fn bind(&self) {
        // SAFETY: the context is current.
        unsafe { self.gl.api().bind_vertex_array(Some(self.name)) }
    }
}

impl Drop for VertexArray {
    fn drop(&mut self) {
        // SAFETY: the context is current, and nothing else holds the name.
        unsafe { self.gl.api().delete_vertex_array(self.name) };
        self.gl.deleted(0);
    }
}
