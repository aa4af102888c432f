//! Which driver is drawing, and its limits.

use glow::HasContext;

/// Parts of the names of renderers that draw on the CPU.
const SOFTWARE: [&str; 6] = [
    "llvmpipe",
    "softpipe",
    "swrast",
    "swiftshader",
    "software",
    "basic render",
];

/// What the driver says about itself.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Driver {
    /// `GL_RENDERER`.
    pub renderer: String,
    /// `GL_VENDOR`.
    pub vendor: String,
    /// `GL_VERSION`.
    pub version: String,
    /// Whether it draws on the CPU, judged by its name.
    pub software: bool,
    /// Whether the context is OpenGL ES or WebGL, which have no wireframes and no timers.
    pub embedded: bool,
    /// The longest side of a picture, in pixels.
    pub longest_side: u32,
    /// The longest side of a 3D texture, in texels.
    pub longest_3d_side: u32,
    /// The most layers in a texture array.
    pub most_layers: u32,
    /// The most samples in a pixel.
    pub most_samples: u32,
    /// The most inputs to a vertex shader.
    pub most_attributes: u32,
}

impl Driver {
    pub(crate) fn query(api: &glow::Context) -> Self {
        // SAFETY: the context is current.
        let text = |name| unsafe { api.get_parameter_string(name) };
        // SAFETY: the context is current, and each name asked for has a single value.
        let number = |name| unsafe { api.get_parameter_i32(name) as u32 };
        let renderer = text(glow::RENDERER);
        Self {
            software: SOFTWARE.iter().any(|name| renderer.to_lowercase().contains(name)),
            embedded: api.version().is_embedded,
            renderer,
            vendor: text(glow::VENDOR),
            version: text(glow::VERSION),
            longest_side: number(glow::MAX_RENDERBUFFER_SIZE).min(number(glow::MAX_TEXTURE_SIZE)),
            longest_3d_side: number(glow::MAX_3D_TEXTURE_SIZE),
            most_layers: number(glow::MAX_ARRAY_TEXTURE_LAYERS),
            most_samples: number(glow::MAX_SAMPLES),
            most_attributes: number(glow::MAX_VERTEX_ATTRIBS),
        }
    }
}
