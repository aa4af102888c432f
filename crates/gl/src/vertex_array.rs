//! A vertex array object: which bytes of which buffers feed a vertex shader's inputs. It also draws.

use std::ops::Range;

use glow::HasContext;

use crate::{Buffer, Error, Gl, IndexBuffer, Program};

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
}

impl Attribute {
    fn components(self) -> i32 {
        match self {
            Self::Floats(count) | Self::Bytes(count) | Self::Unorm8(count) => count.into(),
        }
    }

    fn component_type(self) -> u32 {
        match self {
            Self::Floats(_) => glow::FLOAT,
            Self::Bytes(_) => glow::BYTE,
            Self::Unorm8(_) => glow::UNSIGNED_BYTE,
        }
    }

    fn component_bytes(self) -> i32 {
        match self {
            Self::Floats(_) => 4,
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

    /// Adds inputs that advance once every `divisor` instances, or with every vertex if it is 0.
    pub fn with_divisor(mut self, divisor: u32, buffer: &Buffer, attributes: &[Attribute]) -> Result<Self, Error> {
        let stride = self.checked_stride(attributes)?;
        self.bind();
        buffer.bind();
        let api = self.gl.api();
        let mut offset = 0;
        for attribute in attributes {
            let location = self.locations;
            let components = attribute.components();
            let is_normalised = matches!(attribute, Attribute::Unorm8(_));
            // SAFETY: the context is current, and a buffer is bound, so `offset` is not taken for a pointer.
            unsafe {
                api.enable_vertex_attrib_array(location);
                api.vertex_attrib_pointer_f32(
                    location,
                    components,
                    attribute.component_type(),
                    is_normalised,
                    stride,
                    offset,
                );
                api.vertex_attrib_divisor(location, divisor);
            }
            self.locations += 1;
            offset += attribute.bytes();
        }
        self.bindings.push(Binding {
            buffer: buffer.clone(),
            stride: stride as usize,
            divisor,
        });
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
                return Err(Error::Invalid(format!(
                    "the floats in {attributes:?} must lie at multiples of 4 bytes; pad the bytes"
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
        self.submit(program, corners, instances)
    }

    /// Draws a range of the triangles' corners this many times.
    pub fn draw_instanced(&self, program: &Program, corners: Range<usize>, instances: usize) -> Result<(), Error> {
        self.submit(program, corners, Some(instances))
    }

    /// The number of entries in the first buffer of a kind.
    fn entries(&self, is_of_kind: impl Fn(&&Binding) -> bool) -> Option<usize> {
        let binding = self.bindings.iter().find(is_of_kind)?;
        Some(binding.buffer.bytes() / binding.stride)
    }

    fn submit(&self, program: &Program, corners: Range<usize>, instances: Option<usize>) -> Result<(), Error> {
        for binding in &self.bindings {
            binding.buffer.check_stride(binding.stride)?;
        }
        let copies = instances.unwrap_or(1);
        if corners.is_empty() || copies == 0 {
            return Ok(());
        }
        self.check_bounds(corners.end, copies)?;
        program.check_ready(self.locations)?;
        let first = corners.start as i32;
        let count = corners.len() as i32;
        let api = self.gl.api();
        program.bind_unless_bound();
        self.bind();
        // SAFETY: the context is current, and every index, vertex and instance that is read lies within its buffer.
        unsafe {
            match (&self.indices, instances) {
                (Some(_), Some(_)) => {
                    api.draw_elements_instanced(glow::TRIANGLES, count, glow::UNSIGNED_INT, 4 * first, copies as i32)
                }
                (Some(_), None) => api.draw_elements(glow::TRIANGLES, count, glow::UNSIGNED_INT, 4 * first),
                (None, Some(_)) => api.draw_arrays_instanced(glow::TRIANGLES, first, count, copies as i32),
                (None, None) => api.draw_arrays(glow::TRIANGLES, first, count),
            }
        }
        self.gl.count_draw(count as u64 / 3 * copies as u64);
        Ok(())
    }

    fn check_bounds(&self, corners: usize, instances: usize) -> Result<(), Error> {
        let vertices = match &self.indices {
            Some(indices) => indices.vertices_reached(corners)?,
            None => corners,
        };
        for binding in &self.bindings {
            let needed = match binding.divisor {
                0 => vertices,
                divisor => instances.div_ceil(divisor as usize),
            };
            binding.buffer.check_holds(needed, binding.stride)?;
        }
        // Counts, and offsets in bytes, reach the driver as `i32`s.
        let most = i32::MAX as usize / 4;
        if corners.max(instances) > most {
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
