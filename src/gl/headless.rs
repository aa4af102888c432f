//! A context with no window, for pictures, tests and the benchmark.

use super::{Error, Gl};

impl Gl {
    /// Takes the first EGL device that offers OpenGL 3.3. No display is needed.
    #[cfg(target_os = "linux")]
    pub fn headless() -> Result<Self, Error> {
        super::window::require_library("libEGL.so.1", "libegl1")?;
        let mut outcome = Err(super::no_open_gl("EGL lists no device"));
        for device in glutin::api::egl::device::Device::query_devices().map_err(super::no_open_gl)? {
            outcome = Self::on_device(&device);
            if outcome.is_ok() {
                break;
            }
        }
        outcome
    }

    #[cfg(target_os = "linux")]
    fn on_device(device: &glutin::api::egl::device::Device) -> Result<Self, Error> {
        use glutin::config::{Api, ConfigSurfaceTypes, ConfigTemplateBuilder};
        use glutin::display::{Display, GlDisplay};

        use super::no_open_gl;

        let template = ConfigTemplateBuilder::new()
            .with_surface_type(ConfigSurfaceTypes::empty())
            .with_api(Api::OPENGL);
        // SAFETY: no native display or window handle is passed, and the context is current when it is loaded.
        unsafe {
            let display = glutin::api::egl::display::Display::with_device(device, None).map_err(no_open_gl)?;
            let config = display.find_configs(template.build()).map_err(no_open_gl)?.next();
            let config = config.ok_or_else(|| no_open_gl("EGL lists no configuration for desktop OpenGL"))?;
            let context = display.create_context(&config, &super::context_attributes().build(None));
            let context = context
                .and_then(|context| context.make_current_surfaceless())
                .map_err(no_open_gl)?;
            Self::load(&Display::Egl(display), std::rc::Rc::new(context))
        }
    }

    /// Without EGL, a context needs a window. This one is never shown.
    #[cfg(not(target_os = "linux"))]
    pub fn headless() -> Result<Self, Error> {
        Ok(super::GlWindow::open_alone([64, 64], false)?.0.gl().clone())
    }
}
