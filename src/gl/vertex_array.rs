//! A vertex array object: which bytes of which buffers feed a vertex shader's inputs. It also draws.

use std::ops::Range;

use glow::HasContext;

use super::{Buffer, Error, Gl};

/// One shader input, with its number of components. The shader sees each as floats.
#[derive(Clone, Copy)]
pub enum Attribute {
    Floats(i32),
    /// Whole numbers from -128 to 127.
    Bytes(i32),
    /// Bytes that stand for 0 to 1.
    Unorm8(i32),
}

/// Inputs take `layout(location = N)` numbers from 0, in the order in which they are added.
pub struct VertexArray {
    gl: Gl,
    name: glow::VertexArray,
    locations: u32,
    vertices: Option<Buffer>,
    /// With the bytes of one instance.
    instances: Option<(Buffer, usize)>,
    indices: Option<Buffer>,
}

impl VertexArray {
    pub fn new(gl: &Gl) -> Result<Self, Error> {
        // SAFETY: the context is current.
        let name = gl.created("a vertex array", unsafe { gl.api().create_vertex_array() })?;
        Ok(Self {
            gl: gl.clone(),
            name,
            locations: 0,
            vertices: None,
            instances: None,
            indices: None,
        })
    }

    /// Inputs that advance with every vertex.
    pub fn per_vertex(mut self, buffer: &Buffer, attributes: &[Attribute]) -> Self {
        self.attach(buffer, attributes, 0);
        self.vertices = Some(buffer.clone());
        self
    }

    /// Inputs that advance once an instance. This divisor of 1 is all there is to instancing.
    pub fn per_instance(self, buffer: &Buffer, attributes: &[Attribute]) -> Self {
        self.with_divisor(1, buffer, attributes)
    }

    /// Inputs that advance once every `divisor` instances.
    pub fn with_divisor(mut self, divisor: u32, buffer: &Buffer, attributes: &[Attribute]) -> Self {
        self.instances = Some((buffer.clone(), self.attach(buffer, attributes, divisor.max(1))));
        self
    }

    /// Triangles as `u32` indices. Those that are drawn must lie within the vertices.
    pub fn indexed(mut self, indices: &Buffer) -> Self {
        self.bind();
        indices.bind(glow::ELEMENT_ARRAY_BUFFER);
        self.indices = Some(indices.clone());
        self
    }

    /// Returns the stride: the attributes lie packed, one after another.
    fn attach(&mut self, buffer: &Buffer, attributes: &[Attribute], divisor: u32) -> usize {
        let format = |attribute: &Attribute| match *attribute {
            Attribute::Floats(count) => (count, glow::FLOAT, false, 4 * count),
            Attribute::Bytes(count) => (count, glow::BYTE, false, count),
            Attribute::Unorm8(count) => (count, glow::UNSIGNED_BYTE, true, count),
        };
        let stride = attributes.iter().map(|attribute| format(attribute).3).sum();
        self.bind();
        buffer.bind(glow::ARRAY_BUFFER);
        let (api, mut offset) = (self.gl.api(), 0);
        for (count, kind, normalised, bytes) in attributes.iter().map(format) {
            // SAFETY: the context is current, and a buffer is bound, so `offset` is not taken for a pointer.
            unsafe {
                api.enable_vertex_attrib_array(self.locations);
                api.vertex_attrib_pointer_f32(self.locations, count, kind, normalised, stride, offset);
                api.vertex_attrib_divisor(self.locations, divisor);
            }
            self.locations += 1;
            offset += bytes;
        }
        stride as usize
    }

    /// Draws all of the triangles, once for each instance in the instance buffer if there is one.
    pub fn draw(&self) {
        self.draw_range(0..self.corners());
    }

    /// Draws a range of the indices.
    pub fn draw_range(&self, range: Range<usize>) {
        let instances = self
            .instances
            .as_ref()
            .map(|(buffer, stride)| (buffer.bytes() / stride) as i32);
        if range.is_empty() || instances == Some(0) {
            return;
        }
        assert!(range.end <= self.corners(), "a draw runs past its buffer");
        let (api, first, count) = (self.gl.api(), range.start as i32, range.len() as i32);
        self.bind();
        // SAFETY: the context is current, and both the range and the instances lie within their buffers.
        unsafe {
            match instances {
                Some(n) => api.draw_elements_instanced(glow::TRIANGLES, count, glow::UNSIGNED_INT, 4 * first, n),
                None => api.draw_elements(glow::TRIANGLES, count, glow::UNSIGNED_INT, 4 * first),
            }
        }
        self.gl.count(|counters| {
            counters.draw_calls += 1;
            counters.triangles += count as u64 / 3 * instances.unwrap_or(1) as u64;
        });
    }

    /// Triangle corners that can be drawn.
    fn corners(&self) -> usize {
        self.indices.as_ref().map_or(0, |indices| indices.bytes() / 4)
    }

    fn bind(&self) {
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
