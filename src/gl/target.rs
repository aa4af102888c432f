//! Somewhere to draw: the window's back buffer, or a framebuffer of our own.

use glow::HasContext;
use image::RgbImage;

use super::{Error, Gl, State, Texture};

/// A rectangle of a target in pixels, from its bottom left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewport {
    pub corner: [u32; 2],
    pub size: [u32; 2],
}

pub struct Target {
    gl: Gl,
    /// `None` is the window.
    framebuffer: Option<glow::Framebuffer>,
    size: [u32; 2],
    renderbuffers: Vec<glow::Renderbuffer>,
    texture: Option<Texture>,
}

impl Target {
    pub(super) fn window(gl: &Gl, size: [u32; 2]) -> Self {
        Self {
            gl: gl.clone(),
            framebuffer: None,
            size,
            renderbuffers: Vec::new(),
            texture: None,
        }
    }

    /// Colour and 24-bit depth, with this many samples a pixel; 0 is no multisampling.
    pub fn offscreen(gl: &Gl, size: [u32; 2], samples: u32) -> Result<Self, Error> {
        let mut target = Self::framebuffer(gl, size)?;
        target.attach_renderbuffer(glow::COLOR_ATTACHMENT0, glow::RGBA8, samples)?;
        target.attach_renderbuffer(glow::DEPTH_ATTACHMENT, glow::DEPTH_COMPONENT24, samples)?;
        target.complete()
    }

    /// Colour alone, in a texture that a later pass samples.
    pub fn colour_texture(gl: &Gl, label: &str, size: [u32; 2]) -> Result<Self, Error> {
        Self::framebuffer(gl, size)?.attach_texture(glow::COLOR_ATTACHMENT0, Texture::colour(gl, label, size)?)
    }

    /// Depth alone, in a texture that a later pass compares against.
    pub fn depth_texture(gl: &Gl, label: &str, size: [u32; 2]) -> Result<Self, Error> {
        let target = Self::framebuffer(gl, size)?;
        // SAFETY: the context is current.
        unsafe {
            gl.api().draw_buffer(glow::NONE);
            gl.api().read_buffer(glow::NONE);
        }
        target.attach_texture(glow::DEPTH_ATTACHMENT, Texture::depth(gl, label, size)?)
    }

    fn framebuffer(gl: &Gl, size @ [width, height]: [u32; 2]) -> Result<Self, Error> {
        let limit = gl.driver().longest_side;
        if width.max(height) > limit {
            return Err(Error::Refused(format!(
                "a picture of {width}x{height}; its longest side is {limit}"
            )));
        }
        let mut target = Self::window(gl, size);
        // SAFETY: the context is current.
        target.framebuffer = Some(gl.created("a framebuffer", unsafe { gl.api().create_framebuffer() })?);
        target.bind();
        Ok(target)
    }

    fn attach_renderbuffer(&mut self, attachment: u32, format: u32, samples: u32) -> Result<(), Error> {
        let (api, [width, height]) = (self.gl.api(), self.size.map(|side| side as i32));
        let samples = samples.min(self.gl.driver().most_samples) as i32;
        // SAFETY: the context is current.
        unsafe {
            let name = self.gl.created("a renderbuffer", api.create_renderbuffer())?;
            self.renderbuffers.push(name);
            api.bind_renderbuffer(glow::RENDERBUFFER, Some(name));
            api.renderbuffer_storage_multisample(glow::RENDERBUFFER, samples, format, width, height);
            api.framebuffer_renderbuffer(glow::FRAMEBUFFER, attachment, glow::RENDERBUFFER, Some(name));
        }
        Ok(())
    }

    fn attach_texture(mut self, attachment: u32, texture: Texture) -> Result<Self, Error> {
        // SAFETY: the context is current.
        unsafe {
            self.gl
                .api()
                .framebuffer_texture_2d(glow::FRAMEBUFFER, attachment, glow::TEXTURE_2D, Some(texture.name), 0)
        };
        self.texture = Some(texture);
        self.complete()
    }

    fn complete(self) -> Result<Self, Error> {
        // SAFETY: the context is current.
        match unsafe { self.gl.api().check_framebuffer_status(glow::FRAMEBUFFER) } {
            glow::FRAMEBUFFER_COMPLETE => Ok(self),
            status => Err(Error::Refused(format!(
                "a picture of {}x{} (status {status:#x})",
                self.size[0], self.size[1]
            ))),
        }
    }

    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    pub fn whole(&self) -> Viewport {
        Viewport {
            corner: [0, 0],
            size: self.size,
        }
    }

    /// Binds its texture, if it has one, to a texture unit. Returns the unit.
    pub fn bind_texture(&self, unit: i32) -> i32 {
        self.texture.as_ref().map_or(unit, |texture| texture.bind(unit))
    }

    /// Sends the draws that follow to the whole of this target.
    pub fn bind(&self) {
        self.bind_part(self.whole());
    }

    pub fn bind_part(
        &self,
        Viewport {
            corner: [x, y],
            size: [width, height],
        }: Viewport,
    ) {
        // SAFETY: the context is current.
        unsafe {
            self.gl.api().bind_framebuffer(glow::FRAMEBUFFER, self.framebuffer);
            self.gl.api().viewport(x as i32, y as i32, width as i32, height as i32);
        }
    }

    /// Binds the target and clears its depth, and its colour too if one is given.
    pub fn clear(&self, colour: Option<[f32; 3]>) {
        self.bind();
        // A clear obeys the depth mask and the scissor test.
        self.gl.set_state(State::SOLID);
        let [red, green, blue] = colour.unwrap_or_default();
        // SAFETY: the context is current.
        unsafe {
            self.gl.api().clear_color(red, green, blue, 1.0);
            self.gl
                .api()
                .clear(glow::DEPTH_BUFFER_BIT | colour.map_or(0, |_| glow::COLOR_BUFFER_BIT));
        }
    }

    /// Copies the colour to a target of the same size, averaging each pixel's samples.
    pub fn resolve_into(&self, other: &Target) {
        let (api, [width, height]) = (self.gl.api(), self.size.map(|side| side as i32));
        other.bind();
        self.gl.set_state(State::COVER);
        // SAFETY: the context is current.
        unsafe {
            api.bind_framebuffer(glow::READ_FRAMEBUFFER, self.framebuffer);
            api.blit_framebuffer(
                0,
                0,
                width,
                height,
                0,
                0,
                width,
                height,
                glow::COLOR_BUFFER_BIT,
                glow::NEAREST,
            );
        }
    }

    /// Reads the picture back. The target must not be multisampled.
    pub fn read(&self) -> RgbImage {
        let (api, [width, height]) = (self.gl.api(), self.size);
        let mut picture = RgbImage::new(width, height);
        self.bind();
        let pixels = glow::PixelPackData::Slice(Some(&mut picture));
        // SAFETY: the context is current, and with no padding between rows the picture is exactly as large as the read.
        unsafe {
            api.pixel_store_i32(glow::PACK_ALIGNMENT, 1);
            api.read_pixels(
                0,
                0,
                width as i32,
                height as i32,
                glow::RGB,
                glow::UNSIGNED_BYTE,
                pixels,
            );
        }
        // OpenGL's rows run upward.
        image::imageops::flip_vertical_in_place(&mut picture);
        picture
    }
}

impl Drop for Target {
    fn drop(&mut self) {
        for name in self.renderbuffers.drain(..) {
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
