//! Somewhere to draw: a window's back buffer, or a framebuffer of our own.

use glow::HasContext;
use image::RgbImage;

use crate::error::check_size;
use crate::{Capability, Error, Gl, State, Texture, TextureUnit};

/// A rectangle of a target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewport {
    /// Its bottom left, in pixels from the target's bottom left.
    pub corner: [u32; 2],
    /// Its width and height in pixels.
    pub size: [u32; 2],
}

/// Somewhere to draw. Each side is from 1 pixel to [`Driver::longest_side`](crate::Driver::longest_side).
pub struct Target {
    pub(crate) gl: Gl,
    /// `None` is the window.
    framebuffer: Option<glow::Framebuffer>,
    size: [u32; 2],
    samples: u32,
    has_colour: bool,
    has_depth: bool,
    has_stencil: bool,
    /// How its colour is stored; `None` where that is the system's choice, as in a window.
    format: Option<u32>,
    renderbuffers: Vec<glow::Renderbuffer>,
    texture: Option<Texture>,
}

impl Target {
    /// The context's default framebuffer, which has this size.
    pub fn window(gl: &Gl, size: [u32; 2]) -> Result<Self, Error> {
        check_size("a picture", &size, gl.driver().longest_side)?;
        Ok(Self {
            gl: gl.clone(),
            framebuffer: None,
            size,
            samples: 0,
            has_colour: true,
            has_depth: true,
            has_stencil: false,
            format: None,
            renderbuffers: Vec::new(),
            texture: None,
        })
    }

    /// Colour and 24-bit depth, with this many samples a pixel or the most that the driver has. 0 is no multisampling.
    pub fn offscreen(gl: &Gl, size: [u32; 2], samples: u32) -> Result<Self, Error> {
        if samples == 0 {
            // Stored as a window is, it costs what a window would to draw into.
            return Self::window_texture(gl, "picture", size)?.with_depth_buffer();
        }
        Self::renderbuffers(gl, size, samples, glow::RGBA8)
    }

    /// The same in 16-bit floats, which hold light above 1. Fails unless the context has [`Capability::FloatTargets`].
    pub fn float_offscreen(gl: &Gl, size: [u32; 2], samples: u32) -> Result<Self, Error> {
        gl.driver().require(Capability::FloatTargets)?;
        Self::renderbuffers(gl, size, samples, glow::RGBA16F)
    }

    fn renderbuffers(gl: &Gl, size: [u32; 2], samples: u32, format: u32) -> Result<Self, Error> {
        let mut target = Self::framebuffer(gl, size)?;
        // A driver with no multisampling may give its most as 1.
        if gl.driver().most_samples > 1 {
            target.samples = samples.min(gl.driver().most_samples);
        }
        target.format = Some(format);
        target.attach_renderbuffer(glow::COLOR_ATTACHMENT0, format)?;
        target.attach_renderbuffer(glow::DEPTH_ATTACHMENT, glow::DEPTH_COMPONENT24)?;
        target.complete()
    }

    /// Colour alone, in a texture that a later pass reads through a `sampler2D`.
    pub fn colour_texture(gl: &Gl, label: &str, size: [u32; 2]) -> Result<Self, Error> {
        Self::framebuffer(gl, size)?.with_colour(Texture::colour(gl, label, size)?, Some(glow::RGBA8))
    }

    /// The same in 16-bit floats. Fails unless the context has [`Capability::FloatTargets`].
    pub fn float_texture(gl: &Gl, label: &str, size: [u32; 2]) -> Result<Self, Error> {
        gl.driver().require(Capability::FloatTargets)?;
        Self::framebuffer(gl, size)?.with_colour(Texture::float_colour(gl, label, size)?, Some(glow::RGBA16F))
    }

    /// Like [`Target::colour_texture`], in the format that is quickest to copy to a window.
    pub fn window_texture(gl: &Gl, label: &str, size: [u32; 2]) -> Result<Self, Error> {
        Self::framebuffer(gl, size)?.with_colour(Texture::window_colour(gl, label, size)?, None)
    }

    /// The same target with a 24-bit depth buffer, unless it has one.
    pub fn with_depth_buffer(mut self) -> Result<Self, Error> {
        if !self.has_depth {
            self.bind();
            self.attach_renderbuffer(glow::DEPTH_ATTACHMENT, glow::DEPTH_COMPONENT24)?;
            self.has_depth = true;
            return self.complete();
        }
        Ok(self)
    }

    /// The same target with a new 24-bit depth buffer, and an 8-bit stencil buffer, which a clear sets to 0.
    /// Fails for a window and for a depth texture.
    pub fn with_stencil_buffer(mut self) -> Result<Self, Error> {
        if self.is_window() || !self.has_colour {
            return Err(Error::Invalid(
                "only an off-screen picture can be given a stencil buffer".into(),
            ));
        }
        self.bind();
        // Drivers keep the two in one buffer, which replaces the depth buffer. That was the last to be attached.
        if self.has_depth
            && let Some(depth) = self.renderbuffers.pop()
        {
            // SAFETY: the context is current, and nothing else holds the name.
            unsafe { self.gl.api().delete_renderbuffer(depth) };
            self.gl.deleted(0);
        }
        self.attach_renderbuffer(glow::DEPTH_STENCIL_ATTACHMENT, glow::DEPTH24_STENCIL8)?;
        self.has_depth = true;
        self.has_stencil = true;
        self.complete()
    }

    /// Depth alone, in a texture that a later pass compares against through a `sampler2DShadow`.
    pub fn shadow_map(gl: &Gl, label: &str, size: [u32; 2]) -> Result<Self, Error> {
        Self::framebuffer(gl, size)?.with_only_depth(Texture::depth(gl, label, size)?)
    }

    /// Depth alone, in a texture that a later pass reads through a `sampler2D`.
    pub fn depth_texture(gl: &Gl, label: &str, size: [u32; 2]) -> Result<Self, Error> {
        Self::framebuffer(gl, size)?.with_only_depth(Texture::depth_values(gl, label, size)?)
    }

    fn with_colour(mut self, texture: Texture, format: Option<u32>) -> Result<Self, Error> {
        self.format = format;
        self.has_depth = false;
        self.attach_texture(glow::COLOR_ATTACHMENT0, texture);
        self.complete()
    }

    fn with_only_depth(mut self, texture: Texture) -> Result<Self, Error> {
        self.has_colour = false;
        // SAFETY: the context is current.
        unsafe {
            self.gl.api().draw_buffers(&[glow::NONE]);
            self.gl.api().read_buffer(glow::NONE);
        }
        self.attach_texture(glow::DEPTH_ATTACHMENT, texture);
        self.complete()
    }

    /// A framebuffer with nothing attached, left bound.
    fn framebuffer(gl: &Gl, size: [u32; 2]) -> Result<Self, Error> {
        let mut target = Self::window(gl, size)?;
        // SAFETY: the context is current.
        target.framebuffer = Some(gl.created("a framebuffer", unsafe { gl.api().create_framebuffer() })?);
        target.bind();
        Ok(target)
    }

    fn attach_renderbuffer(&mut self, attachment: u32, format: u32) -> Result<(), Error> {
        let api = self.gl.api();
        let [width, height] = self.signed_size();
        // SAFETY: the context is current.
        unsafe {
            let name = self.gl.created("a renderbuffer", api.create_renderbuffer())?;
            self.renderbuffers.push(name);
            api.bind_renderbuffer(glow::RENDERBUFFER, Some(name));
            api.renderbuffer_storage_multisample(glow::RENDERBUFFER, self.samples as i32, format, width, height);
            api.framebuffer_renderbuffer(glow::FRAMEBUFFER, attachment, glow::RENDERBUFFER, Some(name));
        }
        Ok(())
    }

    fn attach_texture(&mut self, attachment: u32, texture: Texture) {
        let api = self.gl.api();
        // SAFETY: the context is current.
        unsafe { api.framebuffer_texture_2d(glow::FRAMEBUFFER, attachment, glow::TEXTURE_2D, Some(texture.name()), 0) };
        self.texture = Some(texture);
    }

    fn complete(self) -> Result<Self, Error> {
        // SAFETY: the context is current.
        let status = unsafe { self.gl.api().check_framebuffer_status(glow::FRAMEBUFFER) };
        let [width, height] = self.size;
        if self.gl.take_out_of_memory() {
            return Err(Error::Refused(format!(
                "to give memory for a picture of {width}x{height}"
            )));
        }
        if status != glow::FRAMEBUFFER_COMPLETE {
            return Err(Error::Refused(format!(
                "a picture of {width}x{height} (status {status:#x})"
            )));
        }
        Ok(self)
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// How many samples each pixel has; 0 without multisampling.
    pub fn samples(&self) -> u32 {
        self.samples
    }

    /// Whether it has a depth buffer. A window is taken to have one.
    pub fn has_depth(&self) -> bool {
        self.has_depth
    }

    /// Whether it is the context's default framebuffer.
    pub fn is_window(&self) -> bool {
        self.framebuffer.is_none()
    }

    /// Whether its colour is in floats.
    pub fn is_float(&self) -> bool {
        self.format == Some(glow::RGBA16F)
    }

    fn signed_size(&self) -> [i32; 2] {
        self.size.map(|side| side as i32)
    }

    /// The viewport that covers all of it.
    pub fn whole(&self) -> Viewport {
        Viewport {
            corner: [0, 0],
            size: self.size,
        }
    }

    /// Binds its texture to a texture unit. Fails unless it was made as a colour texture or a depth texture.
    pub fn bind_texture(&self, unit: TextureUnit) -> Result<TextureUnit, Error> {
        match &self.texture {
            Some(texture) => Ok(texture.bind(unit)),
            None => Err(Error::Invalid(
                "this target has no texture; make it with `Target::colour_texture`".into(),
            )),
        }
    }

    /// Sends the draws that follow to the whole of this target.
    pub fn bind(&self) {
        self.bind_part(self.whole());
    }

    /// Sends the draws that follow to one rectangle of this target.
    pub fn bind_part(&self, viewport: Viewport) {
        let signed = |pixels: u32| i32::try_from(pixels).unwrap_or(i32::MAX);
        let [x, y] = viewport.corner.map(signed);
        let [width, height] = viewport.size.map(signed);
        // SAFETY: the context is current.
        unsafe {
            self.gl.api().bind_framebuffer(glow::FRAMEBUFFER, self.framebuffer);
            self.gl.api().viewport(x, y, width, height);
        }
    }

    /// Binds the target and clears its depth, and its colour too if one is given, with each part from 0 to 1.
    /// It leaves the state [`State::SOLID`].
    pub fn clear(&self, colour: Option<[f32; 3]>) {
        self.clear_with_alpha(colour, 1.0);
    }

    /// The same to a black whose alpha is 0, for a picture that will be blended over another.
    pub fn clear_to_transparent(&self) {
        self.clear_with_alpha(Some([0.0; 3]), 0.0);
    }

    fn clear_with_alpha(&self, colour: Option<[f32; 3]>, alpha: f32) {
        self.bind();
        // A clear obeys the masks and the scissor test.
        self.gl.apply_state(State::SOLID);
        let mut buffers = glow::DEPTH_BUFFER_BIT;
        if self.has_stencil {
            buffers |= glow::STENCIL_BUFFER_BIT;
        }
        // SAFETY: the context is current.
        unsafe {
            if let Some([red, green, blue]) = colour {
                self.gl.api().clear_color(red, green, blue, alpha);
                buffers |= glow::COLOR_BUFFER_BIT;
            }
            self.gl.api().clear(buffers);
        }
    }

    /// Copies the colour to a target of the same size that is not multisampled, averaging each pixel's samples.
    /// Averaging into a target of another format, such as a window, takes a second copy.
    /// It leaves `other` bound, and the state [`State::COVER`].
    pub fn resolve_into(&self, other: &Target) -> Result<(), Error> {
        if self.size != other.size || other.samples > 0 || !self.has_colour || !other.has_colour {
            return Err(Error::Invalid(
                "a resolve needs two colour targets of one size, the second not multisampled".into(),
            ));
        }
        // Before OpenGL 4.4, and in OpenGL ES, samples can only be averaged into an identical format.
        if self.samples > 0 && self.format != other.format {
            let resolved = if self.is_float() {
                Self::float_texture(&self.gl, "resolved", self.size)?
            } else {
                Self::colour_texture(&self.gl, "resolved", self.size)?
            };
            self.resolve_into(&resolved)?;
            return resolved.resolve_into(other);
        }
        self.blit(other, false);
        Ok(())
    }

    /// Copies the colour upside down to a target of the same size. Neither may be multisampled. It leaves `other` bound,
    /// and the state [`State::COVER`].
    ///
    /// Mesa stores a window's rows in the other order from a texture's, so between those two this is its plain copy, and
    /// in software thirty times as fast as [`Target::resolve_into`].
    pub fn flip_into(&self, other: &Target) -> Result<(), Error> {
        let is_plain = |target: &Target| target.has_colour && target.samples == 0;
        if self.size != other.size || !is_plain(self) || !is_plain(other) {
            return Err(Error::Invalid(
                "a flip needs two colour targets of one size that are not multisampled".into(),
            ));
        }
        self.blit(other, true);
        Ok(())
    }

    fn blit(&self, other: &Target, flips: bool) {
        let api = self.gl.api();
        let [width, height] = self.signed_size();
        let [from_y, to_y] = if flips { [height, 0] } else { [0, height] };
        other.bind();
        self.gl.apply_state(State::COVER);
        // SAFETY: the context is current.
        unsafe {
            // Chromium wipes a canvas at the first draw or clear of each frame, and would take this copy with it.
            if cfg!(target_arch = "wasm32") && other.is_window() {
                api.clear(glow::COLOR_BUFFER_BIT);
            }
            api.bind_framebuffer(glow::READ_FRAMEBUFFER, self.framebuffer);
            api.blit_framebuffer(
                0,
                from_y,
                width,
                to_y,
                0,
                0,
                width,
                height,
                glow::COLOR_BUFFER_BIT,
                glow::NEAREST,
            );
        }
    }

    /// Reads the picture back, top row first. A multisampled one is averaged, and floats are cut off at 1. Fails for a depth texture.
    pub fn read(&self) -> Result<RgbImage, Error> {
        if !self.has_colour {
            return Err(Error::Invalid("a depth texture has no colour to read".into()));
        }
        if self.samples > 0 || self.is_float() {
            let resolved = Self::colour_texture(&self.gl, "resolved", self.size)?;
            self.resolve_into(&resolved)?;
            return resolved.read();
        }
        // RGBA is the one format that every context can read.
        let row_bytes = 4 * self.size[0] as usize;
        let mut rgba = vec![0; row_bytes * self.size[1] as usize];
        let [width, height] = self.signed_size();
        self.bind();
        // SAFETY: the context is current, and with no padding between rows the vector is exactly as large as the read.
        unsafe {
            self.gl.api().pixel_store_i32(glow::PACK_ALIGNMENT, 1);
            let pixels = glow::PixelPackData::Slice(Some(&mut rgba));
            self.gl
                .api()
                .read_pixels(0, 0, width, height, glow::RGBA, glow::UNSIGNED_BYTE, pixels);
        }

        let mut picture = RgbImage::new(self.size[0], self.size[1]);
        // OpenGL's rows run upward.
        for (row, rgba_row) in picture.rows_mut().zip(rgba.chunks_exact(row_bytes).rev()) {
            for (pixel, &[red, green, blue, _]) in row.zip(rgba_row.as_chunks().0) {
                pixel.0 = [red, green, blue];
            }
        }
        Ok(picture)
    }
}

impl Drop for Target {
    fn drop(&mut self) {
        for &name in &self.renderbuffers {
            // SAFETY: the context is current, and nothing else holds the name.
            unsafe { self.gl.api().delete_renderbuffer(name) };
            self.gl.deleted(0);
        }
        if let Some(name) = self.framebuffer {
            // SAFETY: as above.
            unsafe { self.gl.api().delete_framebuffer(name) };
            self.gl.deleted(0);
        }
    }
}
