//! A window with a double-buffered, depth-tested OpenGL context.

use std::cell::Cell;
use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::Duration;

use glutin::config::{ColorBufferType, Config, ConfigTemplateBuilder, GlConfig};
use glutin::context::{NotCurrentGlContext, PossiblyCurrentContext};
use glutin::display::{Display, DisplayApiPreference, GlDisplay};
use glutin::surface::{GlSurface, Surface, SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::platform::pump_events::EventLoopExtPumpEvents;
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle};
use winit::window::{Window, WindowAttributes, WindowId};

use super::{Error, Gl, Target, context_attributes, no_open_gl};

/// In the order of their teardown.
struct Parts {
    surface: Surface<WindowSurface>,
    context: PossiblyCurrentContext,
    window: Window,
}

pub struct GlWindow {
    gl: Gl,
    parts: Rc<Parts>,
    /// Kept, since on X11 asking is a round trip, which panics if the server has gone.
    size: Cell<PhysicalSize<u32>>,
}

/// Fails if it is plain that no window could be opened.
pub fn check_display() -> Result<(), Error> {
    #[cfg(target_os = "linux")]
    {
        let set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        if set("WAYLAND_DISPLAY") || set("WAYLAND_SOCKET") {
            require_library("libwayland-client.so.0", "libwayland-client0")?;
            require_library("libwayland-egl.so.1", "libwayland-egl1")?;
        } else if set("DISPLAY") {
            require_library("libX11.so.6", "libx11-6")?;
            require_library("libX11-xcb.so.1", "libx11-xcb1")?;
            require_library("libXcursor.so.1", "libxcursor1")?;
            require_library("libXi.so.6", "libxi6")?;
            require_library("libxkbcommon-x11.so.0", "libxkbcommon-x11-0")?;
        } else {
            return Err(Error::NoWindow(
                "there is no display; run it on a desktop, or set DISPLAY".into(),
            ));
        }
        require_library("libxkbcommon.so.0", "libxkbcommon0")?;
    }
    Ok(())
}

/// Connects to the display.
pub fn event_loop() -> Result<EventLoop<()>, Error> {
    check_display()?;
    EventLoop::new().map_err(|error| {
        log::debug!("{error}");
        let display = ["WAYLAND_DISPLAY", "DISPLAY"].into_iter().find_map(|name| {
            std::env::var(name)
                .ok()
                .filter(|value| !value.is_empty())
                .map(|value| format!("{name}={value}"))
        });
        Error::NoWindow(display.map_or(error.to_string(), |display| {
            format!("no display answers at {display}; check that variable")
        }))
    })
}

/// winit and glutin load these while running, and winit panics on some that are missing.
#[cfg(target_os = "linux")]
pub(super) fn require_library(library: &'static str, package: &'static str) -> Result<(), Error> {
    // SAFETY: these are system libraries that are about to be loaded anyway. They are never unloaded.
    unsafe { libloading::Library::new(library) }
        .map(std::mem::forget)
        .or(Err(Error::MissingLibrary { library, package }))
}

impl GlWindow {
    pub fn open(event_loop: &ActiveEventLoop, attributes: WindowAttributes) -> Result<Self, Error> {
        let no_window = |error: &dyn std::fmt::Display| Error::NoWindow(error.to_string());
        // WGL can only list its configurations for a window that exists. X11 needs the configuration first.
        let early = cfg!(windows)
            .then(|| event_loop.create_window(attributes.clone()))
            .transpose();
        let early = early.map_err(|error| no_window(&error))?;
        let handle = event_loop.display_handle().map_err(|error| no_window(&error))?.as_raw();
        let (display, config) = choose_config(handle, early.as_ref())?;
        let window = early.map_or_else(|| glutin_winit::finalize_window(event_loop, attributes, &config), Ok);
        let window = window.map_err(|error| no_window(&error))?;

        let raw_window = window.window_handle().map_err(|error| no_window(&error))?.as_raw();
        let size = Cell::new(window.inner_size());
        let [width, height] = at_least_one_pixel(size.get());
        let surface = SurfaceAttributesBuilder::<WindowSurface>::new().build(raw_window, width, height);
        // SAFETY: `Parts` keeps the window for as long as its surface and context, which is current when it is loaded.
        let opened = unsafe {
            let surface = display.create_window_surface(&config, &surface).map_err(no_open_gl)?;
            let context = display.create_context(&config, &context_attributes().build(Some(raw_window)));
            let context = context
                .and_then(|context| context.make_current(&surface))
                .map_err(no_open_gl)?;
            let parts = Rc::new(Parts {
                surface,
                context,
                window,
            });
            Self {
                gl: Gl::load(&display, parts.clone())?,
                parts,
                size,
            }
        };
        // On Wayland a vsync swap blocks while the window is hidden. There, `pre_present_notify` paces the frames.
        opened.set_vsync(!matches!(handle, RawDisplayHandle::Wayland(_)));
        Ok(opened)
    }

    /// Opens a window for a caller that has no event loop, without vsync. Calling the function that comes with it
    /// answers the window system, and says whether the window is still wanted.
    pub fn open_alone(size: [u32; 2], visible: bool) -> Result<(Self, impl FnMut() -> bool), Error> {
        let attributes = Window::default_attributes()
            .with_title("Twinwell")
            .with_visible(visible)
            .with_resizable(false);
        let attributes = Some(attributes.with_inner_size(PhysicalSize::<u32>::from(size)));
        let (mut event_loop, mut opener) = (
            event_loop()?,
            Opener {
                attributes,
                opened: None,
                closed: false,
            },
        );
        event_loop.pump_app_events(Some(Duration::ZERO), &mut opener);
        let window = opener
            .opened
            .take()
            .unwrap_or_else(|| Err(Error::NoWindow("the window system did not start".into())))?;
        window.set_vsync(false);
        Ok((window, move || {
            event_loop.pump_app_events(Some(Duration::ZERO), &mut opener);
            !opener.closed
        }))
    }

    fn set_vsync(&self, on: bool) {
        let interval = if on {
            SwapInterval::Wait(NonZeroU32::MIN)
        } else {
            SwapInterval::DontWait
        };
        if let Err(error) = self.parts.surface.set_swap_interval(&self.parts.context, interval) {
            log::debug!("vsync cannot be set: {error}");
        }
    }

    pub fn gl(&self) -> &Gl {
        &self.gl
    }

    pub fn window(&self) -> &Window {
        &self.parts.window
    }

    /// Follows the window to a new size.
    pub fn resize(&self, size: PhysicalSize<u32>) {
        let [width, height] = at_least_one_pixel(size);
        self.parts.surface.resize(&self.parts.context, width, height);
        self.size.set(size);
    }

    pub fn size(&self) -> [u32; 2] {
        self.size.get().into()
    }

    /// The back buffer; `None` while the window has no pixels, as when it is minimised on Windows.
    pub fn back_buffer(&self) -> Option<Target> {
        (!self.size().contains(&0)).then(|| Target::window(&self.gl, self.size()))
    }

    /// Shows the back buffer.
    pub fn swap(&self) -> Result<(), Error> {
        self.parts.window.pre_present_notify();
        let swapped = self.parts.surface.swap_buffers(&self.parts.context);
        swapped.map_err(|error| Error::Refused(format!("to show a frame: {error}")))
    }
}

/// An opaque, double-buffered configuration with 24-bit depth and no multisampling of its own.
fn choose_config(handle: RawDisplayHandle, window: Option<&Window>) -> Result<(Display, Config), Error> {
    let raw_window = window
        .and_then(|window| window.window_handle().ok())
        .map(|window| window.as_raw());
    // GLX comes first because its swap is several times cheaper than EGL's in software.
    #[cfg(all(unix, not(target_os = "macos")))]
    let preference = DisplayApiPreference::GlxThenEgl(Box::new(winit::platform::x11::register_xlib_error_hook));
    #[cfg(target_os = "macos")]
    let preference = DisplayApiPreference::Cgl;
    #[cfg(windows)]
    let preference = DisplayApiPreference::WglThenEgl(raw_window);

    let mut template = ConfigTemplateBuilder::new()
        .with_depth_size(24)
        .with_alpha_size(0)
        .with_stencil_size(0);
    if let Some(raw_window) = raw_window {
        template = template.compatible_with_native_window(raw_window);
    }
    let eight_bit = Some(ColorBufferType::Rgb {
        r_size: 8,
        g_size: 8,
        b_size: 8,
    });
    let drawbacks = |config: &Config| {
        let transparent = config.supports_transparency() == Some(true);
        (
            config.num_samples(),
            config.color_buffer_type() != eight_bit,
            transparent,
            config.depth_size(),
            config.stencil_size(),
        )
    };
    // SAFETY: the event loop owns the display handle and outlives the window, whose own handle is alive.
    unsafe {
        let display = Display::new(handle, preference).map_err(no_open_gl)?;
        let config = display
            .find_configs(template.build())
            .map_err(no_open_gl)?
            .min_by_key(drawbacks);
        Ok((
            display,
            config.ok_or_else(|| no_open_gl("no configuration has 24-bit depth"))?,
        ))
    }
}

fn at_least_one_pixel(size: PhysicalSize<u32>) -> [NonZeroU32; 2] {
    [size.width, size.height].map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN))
}

struct Opener {
    attributes: Option<WindowAttributes>,
    opened: Option<Result<GlWindow, Error>>,
    closed: bool,
}

impl ApplicationHandler for Opener {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(attributes) = self.attributes.take() {
            self.opened = Some(GlWindow::open(event_loop, attributes));
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.closed |= event == WindowEvent::CloseRequested;
    }
}
