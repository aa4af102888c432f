//! A texture object.

use glam::{UVec3, Vec3};
use glow::{HasContext, PixelUnpackData};
use image::RgbaImage;

use crate::error::check_size;
use crate::{Error, Gl};

/// A place to bind a texture, and the value of a sampler uniform that reads from there. Every context has 0 to 15.
///
/// Making or writing a texture uses unit 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextureUnit(pub u8);

/// How a picture is read between its texels, and where they are smaller than pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Filter {
    /// The one texel that the point lies in.
    Nearest,
    /// A blend of the four nearest texels.
    Bilinear,
    /// That, in each of the two mipmaps that best fit a pixel, and a blend of the two. A picture starts with this.
    Trilinear,
}

/// How texels are stored, and the channels and type in which they are handed over.
#[derive(Clone, Copy)]
struct Format(u32, u32, u32);

const RGBA: Format = Format(glow::RGBA8, glow::RGBA, glow::UNSIGNED_BYTE);
/// Asked for like this, Mesa stores it in a window's byte order, which makes a copy to the window a plain memcpy.
const WINDOW_ORDER: Format = Format(glow::RGBA, glow::BGRA, glow::UNSIGNED_BYTE);
const DEPTH: Format = Format(glow::DEPTH_COMPONENT24, glow::DEPTH_COMPONENT, glow::UNSIGNED_INT);
const WORDS: Format = Format(glow::R32UI, glow::RED_INTEGER, glow::UNSIGNED_INT);
const HALF_FLOATS: Format = Format(glow::RGBA16F, glow::RGBA, glow::FLOAT);

impl Format {
    /// As the driver stores it.
    fn texel_bytes(self) -> usize {
        if self.0 == glow::RGBA16F { 8 } else { 4 }
    }
}

/// For each face of a cube map, in OpenGL's order: the direction of its middle, and those in which s and t grow.
const CUBE_FACES: [[Vec3; 3]; 6] = [
    [Vec3::X, Vec3::NEG_Z, Vec3::NEG_Y],
    [Vec3::NEG_X, Vec3::Z, Vec3::NEG_Y],
    [Vec3::Y, Vec3::X, Vec3::Z],
    [Vec3::NEG_Y, Vec3::X, Vec3::NEG_Z],
    [Vec3::Z, Vec3::X, Vec3::NEG_Y],
    [Vec3::NEG_Z, Vec3::NEG_X, Vec3::NEG_Y],
];
const LONGEST_CUBE_SIDE: u32 = 2048;

/// Texels in the driver's memory. Coordinates outside it take the nearest edge, unless it repeats.
pub struct Texture {
    gl: Gl,
    name: glow::Texture,
    binding: u32,
    label: String,
    size: UVec3,
    held_bytes: usize,
}

impl Texture {
    /// A picture with mipmaps, for a `sampler2D`. Its top row is at v = 0.
    pub fn picture(gl: &Gl, label: &str, picture: &RgbaImage) -> Result<Self, Error> {
        let (width, height) = picture.dimensions();
        check_size("a texture", &[width, height], gl.driver().longest_side)?;
        let mut texture = Self::new(gl, label, glow::TEXTURE_2D, UVec3::new(width, height, 1))?;
        texture.allocate(RGBA, Some(picture));
        texture.add_mipmaps(glow::LINEAR_MIPMAP_LINEAR);
        Ok(texture)
    }

    /// A column of square tiles, as the layers of a `sampler2DArray`, with mipmaps.
    pub fn tiles(gl: &Gl, label: &str, column: &RgbaImage) -> Result<Self, Error> {
        let (side, height) = column.dimensions();
        check_size("a tile", &[side, side], gl.driver().longest_side)?;
        let most = gl.driver().most_layers;
        if height % side != 0 || !(1..=most).contains(&(height / side)) {
            return Err(Error::Invalid(format!(
                "a picture of {side}x{height} is not a column of 1 to {most} square tiles"
            )));
        }
        let mut texture = Self::new(gl, label, glow::TEXTURE_2D_ARRAY, UVec3::new(side, side, height / side))?;
        texture.allocate(RGBA, Some(column));
        texture.add_mipmaps(glow::LINEAR_MIPMAP_NEAREST);
        Ok(texture)
    }

    /// A cube map of floats, for a `samplerCube`. Its side is up to 2048, and each of its `levels` halves that.
    ///
    /// `texel` gives the colour for a level, counted from 0, and a unit direction.
    pub fn cube_map(
        gl: &Gl,
        label: &str,
        side: u32,
        levels: u32,
        mut texel: impl FnMut(u32, Vec3) -> Vec3,
    ) -> Result<Self, Error> {
        check_size("a cube map", &[side, side], LONGEST_CUBE_SIDE)?;
        let most_levels = side.ilog2() + 1;
        if !(1..=most_levels).contains(&levels) {
            return Err(Error::Invalid(format!(
                "a cube map of side {side} has 1 to {most_levels} levels, not {levels}"
            )));
        }
        let mut texture = Self::new(gl, label, glow::TEXTURE_CUBE_MAP, UVec3::new(side, side, 6))?;
        for level in 0..levels {
            let side = side >> level;
            let coordinate = |index: u32| (2 * index + 1) as f32 / side as f32 - 1.0;
            for (face, [middle, s, t]) in (0..).zip(CUBE_FACES) {
                let mut texels = Vec::new();
                for row in 0..side {
                    for column in 0..side {
                        let direction = middle + s * coordinate(column) + t * coordinate(row);
                        texels.push(texel(level, direction.normalize()).extend(1.0).to_array());
                    }
                }
                texture.write_cube_face(face, level, side, &texels);
            }
        }
        texture.set_parameter(glow::TEXTURE_MAX_LEVEL, levels - 1);
        texture.set_filters(glow::LINEAR_MIPMAP_LINEAR, glow::LINEAR);
        // OpenGL ES always filters across the faces' edges.
        if !gl.driver().embedded {
            // SAFETY: the context is current.
            unsafe { gl.api().enable(glow::TEXTURE_CUBE_MAP_SEAMLESS) };
        }
        Ok(texture)
    }

    fn write_cube_face(&mut self, face: u32, level: u32, side: u32, texels: &[[f32; 4]]) {
        let Format(storage, channels, kind) = HALF_FLOATS;
        let target = glow::TEXTURE_CUBE_MAP_POSITIVE_X + face;
        let [level, storage, side] = [level, storage, side].map(|number| number as i32);
        let data = PixelUnpackData::Slice(Some(bytemuck::cast_slice(texels)));
        self.bind_for_upload();
        // SAFETY: the context is current, and the slice has a texel for each of the face's.
        unsafe {
            self.gl
                .api()
                .tex_image_2d(target, level, storage, side, side, 0, channels, kind, data)
        };
        self.gl.count_upload(&self.label, size_of_val(texels));
        self.set_held_bytes(self.held_bytes + texels.len() * HALF_FLOATS.texel_bytes());
    }

    /// A 3D grid of 32-bit words, for a `usampler3D`. A word has no known value until [`Texture::write_block`] sets it.
    pub fn volume(gl: &Gl, label: &str, size: UVec3) -> Result<Self, Error> {
        check_size("a 3D texture", &size.to_array(), gl.driver().longest_3d_side)?;
        let mut texture = Self::new(gl, label, glow::TEXTURE_3D, size)?;
        texture.allocate(WORDS, None);
        texture.set_filters(glow::NEAREST, glow::NEAREST);
        Ok(texture)
    }

    /// Replaces a block of a volume. In `words`, x changes fastest and z slowest.
    pub fn write_block(&self, corner: UVec3, size: UVec3, words: &[u32]) -> Result<(), Error> {
        let label = &self.label;
        if self.binding != glow::TEXTURE_3D {
            return Err(Error::Invalid(format!("the texture {label:?} is not a volume")));
        }
        if corner.saturating_add(size).cmpgt(self.size).any() {
            return Err(Error::Invalid(format!(
                "a block of {size} at {corner} leaves the texture {label:?}, of {}",
                self.size
            )));
        }
        if words.len() as u64 != size.as_u64vec3().element_product() {
            return Err(Error::Invalid(format!(
                "{} words do not fill a block of {size}",
                words.len()
            )));
        }
        let [x, y, z] = corner.as_ivec3().to_array();
        let [width, height, depth] = size.as_ivec3().to_array();
        let Format(_, channels, kind) = WORDS;
        let data = PixelUnpackData::Slice(Some(bytemuck::cast_slice(words)));
        self.bind_for_upload();
        // SAFETY: the context is current, and with no padding between rows the slice is as long as the block.
        unsafe {
            self.gl
                .api()
                .tex_sub_image_3d(self.binding, 0, x, y, z, width, height, depth, channels, kind, data)
        };
        self.gl.count_upload(label, size_of_val(words));
        Ok(())
    }

    /// The same texture, which repeats without end along u and v.
    pub fn repeating(self) -> Self {
        self.bind_for_upload();
        self.set_parameter(glow::TEXTURE_WRAP_S, glow::REPEAT);
        self.set_parameter(glow::TEXTURE_WRAP_T, glow::REPEAT);
        self
    }

    /// Chooses how it is read between its texels. Fails for a volume, whose words cannot be blended.
    pub fn set_filter(&self, filter: Filter) -> Result<(), Error> {
        if self.binding == glow::TEXTURE_3D {
            return Err(Error::Invalid("a volume has no filter to set".into()));
        }
        self.bind_for_upload();
        match filter {
            Filter::Nearest => self.set_filters(glow::NEAREST, glow::NEAREST),
            Filter::Bilinear => self.set_filters(glow::LINEAR, glow::LINEAR),
            Filter::Trilinear => self.set_filters(glow::LINEAR_MIPMAP_LINEAR, glow::LINEAR),
        }
        Ok(())
    }

    /// Binds it to a texture unit, and returns the unit for a sampler uniform.
    pub fn bind(&self, unit: TextureUnit) -> TextureUnit {
        // SAFETY: the context is current.
        unsafe {
            self.gl.api().active_texture(glow::TEXTURE0 + u32::from(unit.0));
            self.gl.api().bind_texture(self.binding, Some(self.name));
        }
        unit
    }

    /// A picture to draw into and then sample. Its target has checked the size.
    pub(crate) fn colour(gl: &Gl, label: &str, size: [u32; 2]) -> Result<Self, Error> {
        Self::attachment(gl, label, size, RGBA)
    }

    /// The same in 16-bit floats.
    pub(crate) fn float_colour(gl: &Gl, label: &str, size: [u32; 2]) -> Result<Self, Error> {
        Self::attachment(gl, label, size, HALF_FLOATS)
    }

    /// The same in the format that is quickest to copy to a window.
    pub(crate) fn window_colour(gl: &Gl, label: &str, size: [u32; 2]) -> Result<Self, Error> {
        Self::attachment(gl, label, size, if gl.driver().embedded { RGBA } else { WINDOW_ORDER })
    }

    /// A depth picture for a `sampler2DShadow`, which compares four texels and blends the answers.
    pub(crate) fn depth(gl: &Gl, label: &str, size: [u32; 2]) -> Result<Self, Error> {
        let texture = Self::attachment(gl, label, size, DEPTH)?;
        texture.set_parameter(glow::TEXTURE_COMPARE_MODE, glow::COMPARE_REF_TO_TEXTURE);
        Ok(texture)
    }

    /// A depth picture for a `sampler2D`, which gives the nearest texel's depth.
    pub(crate) fn depth_values(gl: &Gl, label: &str, size: [u32; 2]) -> Result<Self, Error> {
        let texture = Self::attachment(gl, label, size, DEPTH)?;
        texture.set_filters(glow::NEAREST, glow::NEAREST);
        Ok(texture)
    }

    pub(crate) fn name(&self) -> glow::Texture {
        self.name
    }

    fn attachment(gl: &Gl, label: &str, [width, height]: [u32; 2], format: Format) -> Result<Self, Error> {
        let mut texture = Self::new(gl, label, glow::TEXTURE_2D, UVec3::new(width, height, 1))?;
        texture.allocate(format, None);
        texture.set_filters(glow::LINEAR, glow::LINEAR);
        Ok(texture)
    }

    /// A texture with no storage yet, left bound.
    fn new(gl: &Gl, label: &str, binding: u32, size: UVec3) -> Result<Self, Error> {
        // SAFETY: the context is current.
        let name = gl.created(label, unsafe { gl.api().create_texture() })?;
        let texture = Self {
            gl: gl.clone(),
            name,
            binding,
            label: label.into(),
            size,
            held_bytes: 0,
        };
        texture.bind_for_upload();
        #[cfg(not(target_arch = "wasm32"))]
        gl.label(glow::TEXTURE, name.0, label);
        for axis in [glow::TEXTURE_WRAP_S, glow::TEXTURE_WRAP_T, glow::TEXTURE_WRAP_R] {
            texture.set_parameter(axis, glow::CLAMP_TO_EDGE);
        }
        Ok(texture)
    }

    fn allocate(&mut self, format: Format, texels: Option<&[u8]>) {
        let Format(storage, channels, kind) = format;
        let bytes = self
            .size
            .as_usizevec3()
            .element_product()
            .saturating_mul(format.texel_bytes());
        let data = PixelUnpackData::Slice(texels.map(|texels| &texels[..bytes]));
        let [width, height, depth] = self.size.as_ivec3().to_array();
        let api = self.gl.api();
        // SAFETY: the context is current, and with no padding between rows any texels given fill the texture exactly.
        unsafe {
            if self.binding == glow::TEXTURE_2D {
                api.tex_image_2d(self.binding, 0, storage as i32, width, height, 0, channels, kind, data);
            } else {
                api.tex_image_3d(
                    self.binding,
                    0,
                    storage as i32,
                    width,
                    height,
                    depth,
                    0,
                    channels,
                    kind,
                    data,
                );
            }
        }
        if texels.is_some() {
            self.gl.count_upload(&self.label, bytes);
        }
        self.set_held_bytes(bytes);
    }

    fn add_mipmaps(&mut self, shrinking_filter: u32) {
        self.set_filters(shrinking_filter, glow::LINEAR);
        // SAFETY: the context is current.
        unsafe { self.gl.api().generate_mipmap(self.binding) };
        // Each level is a quarter of the one before, so together they add a third.
        self.set_held_bytes(self.held_bytes * 4 / 3);
    }

    fn set_held_bytes(&mut self, bytes: usize) {
        self.gl.count_held(self.held_bytes, bytes);
        self.held_bytes = bytes;
    }

    fn bind_for_upload(&self) {
        self.bind(TextureUnit(0));
        // SAFETY: the context is current.
        unsafe { self.gl.api().pixel_store_i32(glow::UNPACK_ALIGNMENT, 1) }
    }

    fn set_filters(&self, shrinking: u32, growing: u32) {
        self.set_parameter(glow::TEXTURE_MIN_FILTER, shrinking);
        self.set_parameter(glow::TEXTURE_MAG_FILTER, growing);
    }

    fn set_parameter(&self, name: u32, value: u32) {
        // SAFETY: the context is current.
        unsafe { self.gl.api().tex_parameter_i32(self.binding, name, value as i32) }
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        // SAFETY: the context is current, and nothing else holds the name.
        unsafe { self.gl.api().delete_texture(self.name) };
        self.gl.deleted(self.held_bytes);
    }
}
