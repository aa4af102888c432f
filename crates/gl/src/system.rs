//! What making a context needs, with a window or without.

use glutin::context::{ContextApi, ContextAttributesBuilder, GlProfile, PossiblyCurrentGlContext, Version};

use crate::Error;

/// OpenGL 3.3 core. A debug build asks the driver to check every call.
pub(crate) fn desktop_context() -> ContextAttributesBuilder {
    ContextAttributesBuilder::new()
        .with_context_api(ContextApi::OpenGl(Some(Version::new(3, 3))))
        .with_profile(GlProfile::Core)
        .with_debug(cfg!(debug_assertions))
}

/// A context that is destroyed while it is current keeps its memory until the thread takes another.
pub(crate) fn release(context: &impl PossiblyCurrentGlContext) {
    if let Err(error) = context.make_not_current_in_place() {
        log::debug!("the context cannot be released: {error}");
    }
}

pub(crate) fn no_open_gl(cause: impl std::fmt::Display) -> Error {
    Error::NoOpenGl(cause.to_string())
}

/// winit and glutin load their libraries while running, and winit panics on some that are missing.
#[cfg(target_os = "linux")]
pub(crate) fn require_library(library: &'static str, package: &'static str) -> Result<(), Error> {
    // SAFETY: these are system libraries that are about to be loaded anyway.
    let loaded =
        unsafe { libloading::Library::new(library) }.map_err(|_| Error::MissingLibrary { library, package })?;
    // Unloading one would run its clean-up under the feet of its later users.
    std::mem::forget(loaded);
    Ok(())
}
