//! A buffer object: vertices, indices or instances in the driver's memory.

use std::cell::Cell;
use std::rc::Rc;

use bytemuck::Pod;
use glow::HasContext;

use super::{Error, Gl};

/// Clones name the same buffer, which is freed with the last of them.
#[derive(Clone)]
pub struct Buffer(Rc<Object>);

struct Object {
    gl: Gl,
    name: glow::Buffer,
    label: String,
    usage: u32,
    bytes: Cell<usize>,
}

impl Buffer {
    /// An empty buffer whose contents will be drawn many times.
    pub fn new(gl: &Gl, label: &str) -> Result<Self, Error> {
        Self::with_usage(gl, label, glow::STATIC_DRAW)
    }

    /// An empty buffer that is filled again for each draw.
    pub fn streaming(gl: &Gl, label: &str) -> Result<Self, Error> {
        Self::with_usage(gl, label, glow::STREAM_DRAW)
    }

    pub fn filled<T: Pod>(gl: &Gl, label: &str, contents: &[T]) -> Result<Self, Error> {
        Self::new(gl, label).inspect(|buffer| buffer.upload(contents))
    }

    fn with_usage(gl: &Gl, label: &str, usage: u32) -> Result<Self, Error> {
        // SAFETY: the context is current.
        let name = gl.created(label, unsafe { gl.api().create_buffer() })?;
        let buffer = Self(Rc::new(Object {
            gl: gl.clone(),
            name,
            label: label.into(),
            usage,
            bytes: Cell::new(0),
        }));
        buffer.bind(glow::ARRAY_BUFFER);
        gl.label(glow::BUFFER, name.0, label);
        Ok(buffer)
    }

    /// Replaces the contents. The driver gets fresh storage, so it need not wait for draws that use the old.
    pub fn upload<T: Pod>(&self, contents: &[T]) {
        let Object {
            gl,
            label,
            usage,
            bytes: held,
            ..
        } = &*self.0;
        let bytes: &[u8] = bytemuck::cast_slice(contents);
        self.bind(glow::ARRAY_BUFFER);
        // SAFETY: the context is current, and the driver copies the slice before it returns.
        unsafe { gl.api().buffer_data_u8_slice(glow::ARRAY_BUFFER, bytes, *usage) };
        gl.count_upload(label, bytes.len());
        gl.count(|counters| counters.held_bytes = counters.held_bytes + bytes.len() as u64 - held.get() as u64);
        held.set(bytes.len());
    }

    /// The contents, as the driver has them.
    pub fn read(&self) -> Vec<u8> {
        let mut bytes = vec![0; self.bytes()];
        self.bind(glow::ARRAY_BUFFER);
        // SAFETY: the context is current, and the slice is as long as the buffer.
        unsafe { self.0.gl.api().get_buffer_sub_data(glow::ARRAY_BUFFER, 0, &mut bytes) };
        bytes
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.bytes.get()
    }

    pub(super) fn bind(&self, binding: u32) {
        // SAFETY: the context is current.
        unsafe { self.0.gl.api().bind_buffer(binding, Some(self.0.name)) }
    }
}

impl Drop for Object {
    fn drop(&mut self) {
        // SAFETY: the context is current, and nothing else holds the name.
        unsafe { self.gl.api().delete_buffer(self.name) };
        self.gl.deleted(self.bytes.get());
    }
}
