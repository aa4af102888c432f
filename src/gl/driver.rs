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

#[derive(Clone, Debug)]
pub struct Driver {
    pub renderer: String,
    pub vendor: String,
    pub version: String,
    pub software: bool,
    /// The longest side of a picture, in pixels.
    pub longest_side: u32,
    /// The longest side of a 3D texture, in texels.
    pub longest_3d_side: u32,
    pub most_samples: u32,
}

impl Driver {
    pub(super) fn query(api: &glow::Context) -> Self {
        // SAFETY: the context is current.
        let text = |name| unsafe { api.get_parameter_string(name) };
        // SAFETY: the context is current, and each name asked for has a single value.
        let number = |name| unsafe { api.get_parameter_i32(name) as u32 };
        let renderer = text(glow::RENDERER);
        Self {
            software: SOFTWARE.iter().any(|name| renderer.to_lowercase().contains(name)),
            renderer,
            vendor: text(glow::VENDOR),
            version: text(glow::VERSION),
            longest_side: number(glow::MAX_RENDERBUFFER_SIZE).min(number(glow::MAX_TEXTURE_SIZE)),
            longest_3d_side: number(glow::MAX_3D_TEXTURE_SIZE),
            most_samples: number(glow::MAX_SAMPLES),
        }
    }
}
