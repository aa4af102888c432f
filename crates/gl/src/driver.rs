//! Which driver is drawing, and its limits.

use glow::HasContext;

use crate::Capability;

/// Parts of the names of renderers that draw on the CPU.
const SOFTWARE: [&str; 6] = [
    "llvmpipe",
    "softpipe",
    "swrast",
    "swiftshader",
    "software",
    "basic render",
];

/// Under the usual names, a browser gives its own.
const UNMASKED_VENDOR_WEBGL: u32 = 0x9245;
const UNMASKED_RENDERER_WEBGL: u32 = 0x9246;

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
    /// A triangle's corners are snapped to a grid with 2 to this power of steps in a pixel. It is 8 on most drivers.
    pub subpixel_bits: u32,
    /// The most inputs to a vertex shader.
    pub most_attributes: u32,
    /// The longest side of a point, in pixels.
    pub longest_point_side: u32,
    /// The most bytes in a uniform block.
    pub most_block_bytes: u32,
    /// A uniform block starts at a multiple of this many bytes.
    pub block_alignment: u32,
    /// The most texels in a buffer texture; 0 if it has none.
    pub most_buffer_texels: u32,
    /// The most bytes in a storage buffer; 0 if it has none.
    pub most_storage_bytes: u32,
    pub(crate) capabilities: Vec<Capability>,
}

impl Driver {
    pub(crate) fn query(api: &glow::Context, has_multi_draw_function: bool) -> Self {
        // SAFETY: the context is current.
        let text = |name| unsafe { api.get_parameter_string(name) };
        // SAFETY: the context is current, and each name asked for has a single value.
        let number = |name| unsafe { api.get_parameter_i32(name) as u32 };
        let [renderer, vendor] = if api.supported_extensions().contains("WEBGL_debug_renderer_info") {
            [UNMASKED_RENDERER_WEBGL, UNMASKED_VENDOR_WEBGL].map(text)
        } else {
            [glow::RENDERER, glow::VENDOR].map(text)
        };
        let capabilities = Capability::query(api, has_multi_draw_function);
        // A context reports an error when it is asked for the limit of something that it lacks.
        let limit_of = |capability, name| {
            if capabilities.contains(&capability) {
                number(name).min(i32::MAX as u32)
            } else {
                0
            }
        };
        let point_range_name = if api.version().is_embedded {
            glow::ALIASED_POINT_SIZE_RANGE
        } else {
            glow::POINT_SIZE_RANGE
        };
        let mut point_range = [1.0; 2];
        // SAFETY: the context is current, and the name has two values.
        unsafe { api.get_parameter_f32_slice(point_range_name, &mut point_range) };
        Self {
            software: SOFTWARE.iter().any(|name| renderer.to_lowercase().contains(name)),
            embedded: api.version().is_embedded,
            renderer,
            vendor,
            version: text(glow::VERSION),
            longest_side: number(glow::MAX_RENDERBUFFER_SIZE).min(number(glow::MAX_TEXTURE_SIZE)),
            longest_3d_side: number(glow::MAX_3D_TEXTURE_SIZE),
            most_layers: number(glow::MAX_ARRAY_TEXTURE_LAYERS),
            most_samples: number(glow::MAX_SAMPLES),
            subpixel_bits: number(glow::SUBPIXEL_BITS),
            most_attributes: number(glow::MAX_VERTEX_ATTRIBS),
            longest_point_side: point_range[1] as u32,
            most_block_bytes: number(glow::MAX_UNIFORM_BLOCK_SIZE),
            block_alignment: number(glow::UNIFORM_BUFFER_OFFSET_ALIGNMENT),
            most_buffer_texels: limit_of(Capability::BufferTextures, glow::MAX_TEXTURE_BUFFER_SIZE),
            most_storage_bytes: limit_of(Capability::StorageBuffers, glow::MAX_SHADER_STORAGE_BLOCK_SIZE),
            capabilities,
        }
    }
}
