//! A buffer that a shader reads as a texture.

use glow::HasContext;

use crate::{Buffer, Capability, Error, Gl, TextureUnit};

/// A [`Buffer`] as a `usamplerBuffer`, in which each 16 bytes are one `uvec4`. It sees the buffer's later uploads.
///
/// A shader reaches the first [`Driver::most_buffer_texels`](crate::Driver::most_buffer_texels) of them.
pub struct BufferTexture {
    gl: Gl,
    name: glow::Texture,
    _buffer: Buffer,
}

impl BufferTexture {
    /// Fails on OpenGL ES and WebGL.
    pub fn new(gl: &Gl, buffer: &Buffer) -> Result<Self, Error> {
        gl.driver().require(Capability::BufferTextures)?;
        let api = gl.api();
        let texture = Self {
            gl: gl.clone(),
            // SAFETY: the context is current.
            name: gl.created("a buffer texture", unsafe { api.create_texture() })?,
            _buffer: buffer.clone(),
        };
        texture.bind(TextureUnit(0));
        // SAFETY: the context is current and has buffer textures. The buffer lives as long as the texture.
        unsafe { api.tex_buffer(glow::TEXTURE_BUFFER, glow::RGBA32UI, Some(buffer.name())) };
        Ok(texture)
    }

    /// Binds it to a texture unit, and returns the unit for a sampler uniform.
    pub fn bind(&self, unit: TextureUnit) -> TextureUnit {
        // SAFETY: the context is current.
        unsafe {
            self.gl.api().active_texture(glow::TEXTURE0 + u32::from(unit.0));
            self.gl.api().bind_texture(glow::TEXTURE_BUFFER, Some(self.name));
        }
        unit
    }
}

impl Drop for BufferTexture {
    fn drop(&mut self) {
        // SAFETY: the context is current, and nothing else holds the name.
        unsafe { self.gl.api().delete_texture(self.name) };
        self.gl.deleted(0);
    }
}
