//! A context with no window, for pictures, tests and benchmarks.

use crate::{Error, Gl};

impl Gl {
    /// An OpenGL 3.3 core context that draws only to [`Target`](crate::Target)s of its own.
    ///
    /// On Linux it takes the first EGL device that offers one, and needs no display. Elsewhere it opens a window that
    /// is never shown, so it must be called on the main thread, and only once.
    pub fn headless() -> Result<Self, Error> {
        #[cfg(target_os = "linux")]
        return egl::first_context(
            glutin::config::Api::OPENGL,
            &crate::system::desktop_context().build(None),
        );
        #[cfg(not(target_os = "linux"))]
        return Ok(crate::SimpleWindow::hidden()?.gl().clone());
    }

    /// The same for OpenGL ES 3.0, to try code that must also run in a browser.
    #[cfg(target_os = "linux")]
    pub fn headless_es() -> Result<Self, Error> {
        use glutin::context::{ContextApi, ContextAttributesBuilder, Version};

        let attributes = ContextAttributesBuilder::new().with_context_api(ContextApi::Gles(Some(Version::new(3, 0))));
        egl::first_context(glutin::config::Api::GLES3, &attributes.build(None))
    }
}

#[cfg(target_os = "linux")]
mod egl {
    use glutin::api::egl::context::PossiblyCurrentContext;
    use glutin::api::egl::device::Device;
    use glutin::api::egl::display::Display;
    use glutin::config::{Api, ConfigSurfaceTypes, ConfigTemplateBuilder};
    use glutin::context::ContextAttributes;
    use glutin::display::GlDisplay;

    use crate::context::ThreadClaim;
    use crate::system::{no_open_gl, release, require_library};
    use crate::{Error, Gl};

    struct Owner(PossiblyCurrentContext);

    impl Drop for Owner {
        fn drop(&mut self) {
            release(&self.0);
        }
    }

    pub(super) fn first_context(api: Api, attributes: &ContextAttributes) -> Result<Gl, Error> {
        require_library("libEGL.so.1", "libegl1")?;
        let mut last_error = no_open_gl("EGL lists no device");
        for device in Device::query_devices().map_err(no_open_gl)? {
            match context_on(&device, api, attributes) {
                Ok(gl) => return Ok(gl),
                Err(error) => last_error = error,
            }
        }
        Err(last_error)
    }

    fn context_on(device: &Device, api: Api, attributes: &ContextAttributes) -> Result<Gl, Error> {
        let claim = ThreadClaim::take()?;
        let template = ConfigTemplateBuilder::new()
            .with_surface_type(ConfigSurfaceTypes::empty())
            .with_api(api);
        // SAFETY: no native display or window handle is passed. The context is current when it is loaded, and with
        // the claim held, no other is made current on this thread while it lives.
        unsafe {
            let display = Display::with_device(device, None).map_err(no_open_gl)?;
            let mut configs = display.find_configs(template.build()).map_err(no_open_gl)?;
            let config = configs
                .next()
                .ok_or_else(|| no_open_gl("EGL lists no configuration for it"))?;
            let context = display.create_context(&config, attributes).map_err(no_open_gl)?;
            let context = context.make_current_surfaceless().map_err(no_open_gl)?;
            Gl::load(|name| display.get_proc_address(name), Box::new(Owner(context)), claim)
        }
    }
}
