//! A texture object.

use glam::UVec3;
use glow::{HasContext, PixelUnpackData};

use super::{Error, Gl};

pub struct Texture {
    gl: Gl,
    pub(super) name: glow::Texture,
    binding: u32,
    label: String,
    bytes: usize,
}

impl Texture {
    /// An array of square RGBA tiles, one after another in `pixels`, with mipmaps.
    pub fn tiles(gl: &Gl, label: &str, side: u32, pixels: &[u8]) -> Result<Self, Error> {
        let (side, binding) = (side as i32, glow::TEXTURE_2D_ARRAY);
        let tiles = pixels.len() as i32 / (4 * side * side);
        let texture = Self::new(gl, label, binding, pixels.len() * 4 / 3)?;
        texture.filter(glow::LINEAR_MIPMAP_NEAREST, glow::LINEAR);
        let (api, data) = (gl.api(), PixelUnpackData::Slice(Some(pixels)));
        // SAFETY: the context is current, and `tiles` was counted from the slice's length.
        unsafe {
            api.tex_image_3d(
                binding,
                0,
                glow::RGBA8 as i32,
                side,
                side,
                tiles,
                0,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                data,
            );
            api.generate_mipmap(binding);
        }
        gl.count_upload(label, pixels.len());
        Ok(texture)
    }

    /// A 3D grid of 32-bit words, to be written block by block and read one by one.
    pub fn volume(gl: &Gl, label: &str, size: UVec3) -> Result<Self, Error> {
        let (binding, limit) = (glow::TEXTURE_3D, gl.driver().longest_3d_side);
        if size.max_element() > limit {
            return Err(Error::Refused(format!(
                "a 3D texture of {size} texels; its longest side is {limit}"
            )));
        }
        let texture = Self::new(gl, label, binding, 4 * size.as_usizevec3().element_product())?;
        texture.filter(glow::NEAREST, glow::NEAREST);
        let ([x, y, z], data) = (size.as_ivec3().to_array(), PixelUnpackData::Slice(None));
        // SAFETY: the context is current, and no pixels are read.
        unsafe {
            gl.api().tex_image_3d(
                binding,
                0,
                glow::R32UI as i32,
                x,
                y,
                z,
                0,
                glow::RED_INTEGER,
                glow::UNSIGNED_INT,
                data,
            )
        };
        Ok(texture)
    }

    /// Replaces a block of a volume. In `texels`, x changes fastest and z slowest.
    pub fn write_block(&self, corner: UVec3, size: UVec3, texels: &[u32]) {
        assert_eq!(
            texels.len(),
            size.element_product() as usize,
            "the texels do not fill the block"
        );
        let ([x, y, z], [w, h, d]) = (corner.as_ivec3().to_array(), size.as_ivec3().to_array());
        self.bind(0);
        let data = PixelUnpackData::Slice(Some(bytemuck::cast_slice(texels)));
        // SAFETY: the context is current, and the slice is as long as the block. Rows of words need no padding.
        unsafe {
            self.gl.api().tex_sub_image_3d(
                self.binding,
                0,
                x,
                y,
                z,
                w,
                h,
                d,
                glow::RED_INTEGER,
                glow::UNSIGNED_INT,
                data,
            )
        };
        self.gl.count_upload(&self.label, size_of_val(texels));
    }

    /// An RGBA picture to draw into and then sample.
    pub(super) fn colour(gl: &Gl, label: &str, size: [u32; 2]) -> Result<Self, Error> {
        // Asked for like this, Mesa stores it in a window's byte order, which makes a copy to the window a plain memcpy.
        Self::picture(gl, label, size, (glow::RGBA, glow::BGRA, glow::UNSIGNED_BYTE))
    }

    /// A depth picture for a `sampler2DShadow`, which compares four texels and blends the answers.
    pub(super) fn depth(gl: &Gl, label: &str, size: [u32; 2]) -> Result<Self, Error> {
        let texture = Self::picture(
            gl,
            label,
            size,
            (glow::DEPTH_COMPONENT24, glow::DEPTH_COMPONENT, glow::UNSIGNED_INT),
        )?;
        texture.parameter(glow::TEXTURE_COMPARE_MODE, glow::COMPARE_REF_TO_TEXTURE);
        Ok(texture)
    }

    fn picture(gl: &Gl, label: &str, [width, height]: [u32; 2], format: (u32, u32, u32)) -> Result<Self, Error> {
        let texture = Self::new(gl, label, glow::TEXTURE_2D, 4 * width as usize * height as usize)?;
        texture.filter(glow::LINEAR, glow::LINEAR);
        let ((internal, channels, kind), data) = (format, PixelUnpackData::Slice(None));
        let (width, height) = (width as i32, height as i32);
        // SAFETY: the context is current, and no pixels are read.
        unsafe {
            gl.api().tex_image_2d(
                glow::TEXTURE_2D,
                0,
                internal as i32,
                width,
                height,
                0,
                channels,
                kind,
                data,
            )
        };
        Ok(texture)
    }

    fn new(gl: &Gl, label: &str, binding: u32, bytes: usize) -> Result<Self, Error> {
        // SAFETY: the context is current.
        let name = gl.created(label, unsafe { gl.api().create_texture() })?;
        let texture = Self {
            gl: gl.clone(),
            name,
            binding,
            label: label.into(),
            bytes,
        };
        gl.count(|counters| counters.held_bytes += bytes as u64);
        texture.bind(0);
        gl.label(glow::TEXTURE, name.0, label);
        for axis in [glow::TEXTURE_WRAP_S, glow::TEXTURE_WRAP_T, glow::TEXTURE_WRAP_R] {
            texture.parameter(axis, glow::CLAMP_TO_EDGE);
        }
        Ok(texture)
    }

    fn filter(&self, shrinking: u32, growing: u32) {
        self.parameter(glow::TEXTURE_MIN_FILTER, shrinking);
        self.parameter(glow::TEXTURE_MAG_FILTER, growing);
    }

    fn parameter(&self, name: u32, value: u32) {
        // SAFETY: the context is current.
        unsafe { self.gl.api().tex_parameter_i32(self.binding, name, value as i32) }
    }

    /// Binds it to a texture unit, and returns the unit for a sampler uniform.
    pub fn bind(&self, unit: i32) -> i32 {
        // SAFETY: the context is current.
        unsafe {
            self.gl.api().active_texture(glow::TEXTURE0 + unit as u32);
            self.gl.api().bind_texture(self.binding, Some(self.name));
        }
        unit
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        // SAFETY: the context is current, and nothing else holds the name.
        unsafe { self.gl.api().delete_texture(self.name) };
        self.gl.deleted(self.bytes);
    }
}
