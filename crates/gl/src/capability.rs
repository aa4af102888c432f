//! What only some contexts can do.

use glow::HasContext;

use crate::{Driver, Error};

/// Something beyond what OpenGL 3.3 core and WebGL 2 share. [`Driver::require`] says whether a context has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Capability {
    /// Writing straight into a buffer's memory. Only WebGL lacks it.
    Mapping,
    /// Keeping a buffer mapped while it is drawn from.
    PersistentMapping,
    /// A [`BufferTexture`](crate::BufferTexture).
    BufferTextures,
    /// An [`OcclusionQuery`](crate::OcclusionQuery), whose answer can be waited for.
    OcclusionQueries,
    /// Storage buffers in a vertex, fragment or compute shader.
    StorageBuffers,
    /// Compute shaders, with storage buffers.
    Compute,
    /// Many draws by one call, from an [`IndirectBuffer`](crate::IndirectBuffer).
    MultiDrawIndirect,
    /// A draw that starts at any instance. Without it, such a draw points the attributes at that instance.
    BaseInstance,
    /// Drawing into floats, as [`Target::float_offscreen`](crate::Target::float_offscreen) does.
    FloatTargets,
    /// A fragment shader that runs for each sample, through `GL_ARB_sample_shading`.
    SampleShading,
}

impl Capability {
    /// Those that a context has. An extension counts, since some drivers give just the version that was asked for.
    pub(crate) fn query(api: &glow::Context, has_multi_draw_function: bool) -> Vec<Self> {
        let version = api.version();
        let is_desktop = !version.is_embedded;
        let has = |core_in: (u32, u32), extension: &str| {
            is_desktop && ((version.major, version.minor) >= core_in || api.supported_extensions().contains(extension))
        };
        // SAFETY: the context is current, and the name has a single value. It is asked only where it is known.
        let vertex_storage_blocks = || unsafe { api.get_parameter_i32(glow::MAX_VERTEX_SHADER_STORAGE_BLOCKS) };
        let has_storage = has((4, 3), "GL_ARB_shader_storage_buffer_object")
            && has((4, 2), "GL_ARB_shader_image_load_store")
            && has((4, 2), "GL_ARB_shading_language_420pack")
            && vertex_storage_blocks() > 0;
        let has_base_instance = has((4, 2), "GL_ARB_base_instance");
        let has_multi_draw = has((4, 3), "GL_ARB_multi_draw_indirect") && has_base_instance && has_multi_draw_function;
        let has_float_targets = is_desktop
            || api
                .supported_extensions()
                .iter()
                .any(|name| name.ends_with("EXT_color_buffer_float"));
        let answers = [
            (Self::Mapping, !cfg!(target_arch = "wasm32")),
            (Self::PersistentMapping, has((4, 4), "GL_ARB_buffer_storage")),
            (Self::BufferTextures, is_desktop),
            (Self::OcclusionQueries, is_desktop),
            (Self::StorageBuffers, has_storage),
            (Self::Compute, has_storage && has((4, 3), "GL_ARB_compute_shader")),
            (Self::MultiDrawIndirect, has_multi_draw),
            (Self::BaseInstance, has_base_instance),
            (Self::FloatTargets, has_float_targets),
            (
                Self::SampleShading,
                api.supported_extensions().contains("GL_ARB_sample_shading"),
            ),
        ];
        let present = answers.into_iter().filter(|&(_, is_present)| is_present);
        present.map(|(capability, _)| capability).collect()
    }

    fn description(self) -> &'static str {
        match self {
            Self::Mapping => "buffer mapping, which WebGL lacks",
            Self::PersistentMapping => "persistent mapping, which needs desktop OpenGL 4.4",
            Self::BufferTextures => "buffer textures, which need desktop OpenGL",
            Self::OcclusionQueries => "occlusion queries that answer within the frame, which need desktop OpenGL",
            Self::StorageBuffers => "storage buffers in every kind of shader, which need desktop OpenGL 4.3",
            Self::Compute => "compute shaders, which need desktop OpenGL 4.3",
            Self::MultiDrawIndirect => "multi-draw indirect, which needs desktop OpenGL 4.3",
            Self::BaseInstance => "base instance, which needs desktop OpenGL 4.2",
            Self::FloatTargets => "float targets, which in OpenGL ES need EXT_color_buffer_float",
            Self::SampleShading => "sample shading, which needs desktop OpenGL 4.0",
        }
    }
}

impl Driver {
    /// Whether the context can do this.
    pub fn has(&self, capability: Capability) -> bool {
        self.capabilities.contains(&capability)
    }

    /// Fails with [`Error::Unsupported`], which says what is needed, unless the context can do this.
    pub fn require(&self, capability: Capability) -> Result<(), Error> {
        if self.has(capability) {
            Ok(())
        } else {
            Err(Error::Unsupported(capability.description()))
        }
    }
}
