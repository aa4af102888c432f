//! A buffer object: vertices or instances in the driver's memory.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use bytemuck::Pod;
use glow::HasContext;

use crate::{Error, Gl};

/// Vertices or instances in the driver's memory. Clones name the same buffer, which is freed with the last of them.
///
/// Its label names it in errors and in a GL trace.
#[derive(Clone)]
pub struct Buffer(Rc<Object>);

struct Object {
    gl: Gl,
    name: glow::Buffer,
    label: String,
    /// WebGL ties a buffer to the binding point that it is first bound to.
    binding: u32,
    usage: u32,
    storage_bytes: Cell<usize>,
    /// Where the contents start in the storage, and their length. They fill it, except in a `StreamBuffer`.
    start: Cell<usize>,
    bytes: Cell<usize>,
}

impl Buffer {
    /// An empty buffer whose contents will be drawn many times.
    pub fn new(gl: &Gl, label: &str) -> Result<Self, Error> {
        Self::create(gl, label, glow::ARRAY_BUFFER, glow::STATIC_DRAW)
    }

    /// An empty buffer that is filled again for each draw.
    pub fn streaming(gl: &Gl, label: &str) -> Result<Self, Error> {
        Self::create(gl, label, glow::ARRAY_BUFFER, glow::STREAM_DRAW)
    }

    /// [`Buffer::new`], then [`Buffer::upload`].
    pub fn filled<T: Pod>(gl: &Gl, label: &str, contents: &[T]) -> Result<Self, Error> {
        let buffer = Self::new(gl, label)?;
        buffer.upload(contents);
        Ok(buffer)
    }

    pub(crate) fn create(gl: &Gl, label: &str, binding: u32, usage: u32) -> Result<Self, Error> {
        // SAFETY: the context is current.
        let name = gl.created(label, unsafe { gl.api().create_buffer() })?;
        let object = Object {
            gl: gl.clone(),
            name,
            label: label.into(),
            binding,
            usage,
            storage_bytes: Cell::new(0),
            start: Cell::new(0),
            bytes: Cell::new(0),
        };
        let buffer = Self(Rc::new(object));
        buffer.bind();
        #[cfg(not(target_arch = "wasm32"))]
        gl.label(glow::BUFFER, name.0, label);
        Ok(buffer)
    }

    /// Replaces the contents. The driver gets fresh storage, so it need not wait for draws that use the old.
    pub fn upload<T: Pod>(&self, contents: &[T]) {
        let object = &*self.0;
        let bytes: &[u8] = bytemuck::cast_slice(contents);
        self.bind();
        // SAFETY: the context is current, and the driver copies the slice before it returns.
        unsafe {
            object
                .gl
                .api()
                .buffer_data_u8_slice(object.binding, bytes, object.usage)
        };
        object.gl.count_upload(&object.label, bytes.len());
        self.set_storage_bytes(bytes.len());
        self.set_contents(0..bytes.len());
    }

    /// Replaces the contents with this many bytes of no known value, for a shader to write. It is under 2 GiB.
    pub(crate) fn allocate(&self, bytes: usize) {
        let object = &*self.0;
        self.bind();
        // SAFETY: the context is current, and no data is passed.
        unsafe {
            object
                .gl
                .api()
                .buffer_data_size(object.binding, bytes as i32, object.usage)
        };
        self.set_storage_bytes(bytes);
        self.set_contents(0..bytes);
    }

    pub(crate) fn set_storage_bytes(&self, bytes: usize) {
        self.0.gl.count_held(self.0.storage_bytes.get(), bytes);
        self.0.storage_bytes.set(bytes);
    }

    pub(crate) fn set_contents(&self, bytes: Range<usize>) {
        self.0.start.set(bytes.start);
        self.0.bytes.set(bytes.len());
    }

    pub(crate) fn start(&self) -> usize {
        self.0.start.get()
    }

    pub(crate) fn gl(&self) -> &Gl {
        &self.0.gl
    }

    pub(crate) fn name(&self) -> glow::Buffer {
        self.0.name
    }

    pub(crate) fn label(&self) -> &str {
        &self.0.label
    }

    /// The contents, as the driver has them.
    pub fn read(&self) -> Result<Vec<u8>, Error> {
        self.bind();
        // SAFETY: this buffer is bound there, and is that long.
        unsafe { read_bound(&self.0.gl, self.0.binding, self.bytes()) }
    }

    /// The length of the contents.
    pub fn bytes(&self) -> usize {
        self.0.bytes.get()
    }

    /// Fails if its last entry of `stride` bytes is cut short, which shows that the attributes do not describe it.
    pub(crate) fn check_stride(&self, stride: usize) -> Result<(), Error> {
        if !self.bytes().is_multiple_of(stride) {
            return Err(Error::Invalid(format!(
                "the buffer {:?} holds {} bytes, which is no multiple of the {stride} that its attributes add up to; \
                 make them match the type that was uploaded",
                self.0.label,
                self.bytes()
            )));
        }
        Ok(())
    }

    /// Fails unless it holds this many entries of `stride` bytes.
    pub(crate) fn check_holds(&self, needed: usize, stride: usize) -> Result<(), Error> {
        if needed.saturating_mul(stride) > self.bytes() {
            return Err(Error::OutOfBounds {
                buffer: self.0.label.clone(),
                needed,
                held: self.bytes() / stride,
            });
        }
        Ok(())
    }

    pub(crate) fn bind(&self) {
        // SAFETY: the context is current.
        unsafe { self.0.gl.api().bind_buffer(self.0.binding, Some(self.0.name)) }
    }
}

/// # Safety
/// A buffer of at least `length` bytes must be bound to `binding`.
pub(crate) unsafe fn read_bound(gl: &Gl, binding: u32, length: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = vec![0; length];
    if length == 0 {
        return Ok(bytes);
    }
    let refused = || Error::Refused(format!("to read back a buffer of {length} bytes"));
    let gl_length = i32::try_from(length).map_err(|_| refused())?;
    // OpenGL ES can only map a buffer, and WebGL can only copy it.
    let must_map = gl.driver().embedded && !cfg!(target_arch = "wasm32");
    // SAFETY: the context is current, and the buffer and the vector both have `length` bytes.
    unsafe {
        if must_map {
            let mapped = gl.api().map_buffer_range(binding, 0, gl_length, glow::MAP_READ_BIT);
            if mapped.is_null() {
                return Err(refused());
            }
            bytes.copy_from_slice(std::slice::from_raw_parts(mapped, length));
            gl.api().unmap_buffer(binding);
        } else {
            gl.api().get_buffer_sub_data(binding, 0, &mut bytes);
        }
    }
    Ok(bytes)
}

impl Drop for Object {
    fn drop(&mut self) {
        // SAFETY: the context is current, and nothing else holds the name.
        unsafe { self.gl.api().delete_buffer(self.name) };
        self.gl.deleted(self.storage_bytes.get());
    }
}
