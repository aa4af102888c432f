//! The calls that a benchmark needs and a picture does not.

use glow::HasContext;

use crate::{Error, Gl, Target};

impl Gl {
    /// Has the driver start on everything asked for so far, and does not wait for it.
    pub fn flush(&self) {
        // SAFETY: the context is current.
        unsafe { self.api().flush() }
    }

    /// While this is on, triangles are thrown away after the vertex shader, and clears do nothing.
    /// [`Gl::set_state`] leaves it as it is.
    pub fn set_rasteriser_discard(&self, is_on: bool) {
        // SAFETY: the context is current.
        unsafe {
            if is_on {
                self.api().enable(glow::RASTERIZER_DISCARD);
            } else {
                self.api().disable(glow::RASTERIZER_DISCARD);
            }
        }
    }
}

impl Target {
    /// Waits until all that has been drawn into it is there, as [`Gl::finish`] does, and in a browser too. A browser
    /// waits only to hand over pixels, so there it must have 8-bit colour that is not multisampled, and is left bound.
    pub fn finish(&self) {
        self.gl.finish();
        if cfg!(target_arch = "wasm32") {
            self.bind();
            let mut pixel = [0; 4];
            let pixels = glow::PixelPackData::Slice(Some(&mut pixel));
            // SAFETY: the context is current, and the array has room for one pixel.
            unsafe {
                self.gl
                    .api()
                    .read_pixels(0, 0, 1, 1, glow::RGBA, glow::UNSIGNED_BYTE, pixels)
            }
        }
    }

    /// Reads each pixel's depth back, from 0 to 1, top row first.
    ///
    /// Fails on OpenGL ES and WebGL, and for a target that is multisampled or has no depth.
    pub fn read_depth(&self) -> Result<Vec<f32>, Error> {
        if self.gl.driver().embedded {
            return Err(Error::Unsupported("way to read depth back"));
        }
        if !self.has_depth() || self.samples() > 0 {
            return Err(Error::Invalid(
                "depth can be read only from a target that has it, and is not multisampled".into(),
            ));
        }
        let [width, height] = self.size();
        let mut depths = vec![0.0_f32; width as usize * height as usize];
        self.bind();
        let api = self.gl.api();
        // SAFETY: the context is current, and with no padding between rows the vector is exactly as large as the read.
        unsafe {
            api.pixel_store_i32(glow::PACK_ALIGNMENT, 1);
            let pixels = glow::PixelPackData::Slice(Some(bytemuck::cast_slice_mut(&mut depths)));
            let format = glow::DEPTH_COMPONENT;
            api.read_pixels(0, 0, width as i32, height as i32, format, glow::FLOAT, pixels);
        }
        // OpenGL's rows run upward.
        Ok(depths.chunks_exact(width as usize).rev().flatten().copied().collect())
    }
}
