//! A window with a double-buffered, depth-tested OpenGL context.

mod display;
mod simple;

use std::cell::Cell;
use std::num::NonZeroU32;
use std::rc::Rc;
use std::sync::Arc;

use glutin::config::{ColorBufferType, Config, ConfigTemplateBuilder, GlConfig};
use glutin::context::{NotCurrentContext, NotCurrentGlContext, PossiblyCurrentContext};
use glutin::display::{Display, DisplayApiPreference, GetGlDisplay, GlDisplay};
use glutin::surface::{GlSurface, Surface, SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle};
use winit::window::{Window, WindowAttributes};

pub use self::display::{check_display, event_loop, on_display_loss};
pub use self::simple::{SimpleWindow, WindowInput};
use crate::context::ThreadClaim;
use crate::system::{desktop_context, no_open_gl, release};
use crate::{Error, Gl, Target};

/// A window whose context is not yet current anywhere. It can be sent to the thread that will draw.
pub struct PendingWindow {
    // In the order of their teardown.
    surface: Surface<WindowSurface>,
    context: NotCurrentContext,
    window: Arc<Window>,
    size: PhysicalSize<u32>,
    is_wayland: bool,
}

/// A window whose context is current on this thread.
pub struct GlWindow {
    gl: Gl,
    parts: Rc<Parts>,
    /// Kept, since on X11 asking is a round trip, which panics if the server has gone.
    size: Cell<PhysicalSize<u32>>,
}

/// In the order of their teardown.
struct Parts {
    surface: Surface<WindowSurface>,
    context: PossiblyCurrentContext,
    window: Arc<Window>,
}

impl Drop for Parts {
    fn drop(&mut self) {
        release(&self.context);
    }
}

impl PendingWindow {
    /// The window, which the event loop's thread can go on using.
    pub fn window(&self) -> &Arc<Window> {
        &self.window
    }

    /// Makes the context current on this thread, for good. Fails if the thread already has one.
    ///
    /// Vsync starts on, except on Wayland, where it would block for as long as the window is hidden.
    pub fn make_current(self) -> Result<GlWindow, Error> {
        let claim = ThreadClaim::take()?;
        let context = self.context.make_current(&self.surface).map_err(no_open_gl)?;
        let display = context.display();
        let parts = Rc::new(Parts {
            surface: self.surface,
            context,
            window: self.window,
        });
        // SAFETY: the context is current, `parts` keeps it alive, and the claim keeps any other off this thread.
        let gl = unsafe { Gl::load(|name| display.get_proc_address(name), Box::new(parts.clone()), claim) }?;
        let window = GlWindow {
            gl,
            parts,
            size: Cell::new(self.size),
        };
        window.set_vsync(!self.is_wayland);
        Ok(window)
    }
}

impl GlWindow {
    /// Makes a window and an OpenGL 3.3 core context for it, on the event loop's thread. Then call
    /// [`PendingWindow::make_current`], here or on a thread of its own. Fails if this thread has a context.
    pub fn create(event_loop: &ActiveEventLoop, attributes: WindowAttributes) -> Result<PendingWindow, Error> {
        // On Windows, choosing a configuration makes a helper context current for a moment.
        let _claim = ThreadClaim::take()?;
        let handle = event_loop.display_handle().map_err(no_window)?.as_raw();
        // WGL can only list its configurations for a window that exists. X11 needs the configuration first.
        let (window, config) = if cfg!(windows) {
            let window = event_loop.create_window(attributes).map_err(no_window)?;
            let config = choose_config(handle, Some(&window))?;
            (window, config)
        } else {
            let config = choose_config(handle, None)?;
            (
                glutin_winit::finalize_window(event_loop, attributes, &config).map_err(no_window)?,
                config,
            )
        };

        let raw_window = window.window_handle().map_err(no_window)?.as_raw();
        let size = window.inner_size();
        let [width, height] = at_least_one_pixel(size);
        let surface_attributes = SurfaceAttributesBuilder::<WindowSurface>::new().build(raw_window, width, height);
        let context_attributes = desktop_context().build(Some(raw_window));
        let display = config.display();
        // SAFETY: the window is kept for as long as its surface and its context.
        let surface = unsafe { display.create_window_surface(&config, &surface_attributes) }.map_err(no_open_gl)?;
        // SAFETY: as above.
        let context = unsafe { display.create_context(&config, &context_attributes) }.map_err(no_open_gl)?;
        let is_wayland = matches!(handle, RawDisplayHandle::Wayland(_));
        Ok(PendingWindow {
            surface,
            context,
            window: Arc::new(window),
            size,
            is_wayland,
        })
    }

    /// Its context.
    pub fn gl(&self) -> &Gl {
        &self.gl
    }

    /// winit's window.
    pub fn window(&self) -> &Arc<Window> {
        &self.parts.window
    }

    /// Asks for swaps to wait for the screen, or not to. A driver may ignore it.
    pub fn set_vsync(&self, on: bool) {
        let interval = if on {
            SwapInterval::Wait(NonZeroU32::MIN)
        } else {
            SwapInterval::DontWait
        };
        if let Err(error) = self.parts.surface.set_swap_interval(&self.parts.context, interval) {
            log::debug!("vsync cannot be set: {error}");
        }
    }

    /// Follows the window to a new size, given as winit's `PhysicalSize` or as `[width, height]`.
    pub fn resize(&self, size: impl Into<PhysicalSize<u32>>) {
        let size = size.into();
        let [width, height] = at_least_one_pixel(size);
        self.parts.surface.resize(&self.parts.context, width, height);
        self.size.set(size);
    }

    /// The size in pixels that it was made with, or was last told of.
    pub fn size(&self) -> [u32; 2] {
        self.size.get().into()
    }

    /// The back buffer; `None` while the window has no pixels, as when it is minimised on Windows.
    pub fn back_buffer(&self) -> Option<Target> {
        let size = self.size().map(|side| side.min(self.gl.driver().longest_side));
        Target::window(&self.gl, size).ok()
    }

    /// Shows the back buffer.
    pub fn swap(&self) -> Result<(), Error> {
        self.parts.window.pre_present_notify();
        let swapped = self.parts.surface.swap_buffers(&self.parts.context);
        swapped.map_err(|error| Error::Refused(format!("to show a frame: {error}")))
    }
}

/// An opaque, double-buffered configuration with 24-bit depth and no multisampling of its own.
fn choose_config(handle: RawDisplayHandle, window: Option<&Window>) -> Result<Config, Error> {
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
        let is_transparent = config.supports_transparency() == Some(true);
        let has_other_colours = config.color_buffer_type() != eight_bit;
        (
            config.num_samples(),
            has_other_colours,
            is_transparent,
            config.depth_size(),
            config.stencil_size(),
        )
    };
    // SAFETY: the event loop's connection is alive now, and the window keeps it alive afterwards.
    let display = unsafe { Display::new(handle, preference) }.map_err(no_open_gl)?;
    // SAFETY: any window in the template is alive.
    let configs = unsafe { display.find_configs(template.build()) }.map_err(no_open_gl)?;
    configs
        .min_by_key(drawbacks)
        .ok_or_else(|| no_open_gl("no configuration has 24-bit depth"))
}

fn at_least_one_pixel(size: PhysicalSize<u32>) -> [NonZeroU32; 2] {
    [size.width, size.height].map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN))
}

fn no_window(cause: impl std::fmt::Display) -> Error {
    Error::NoWindow(cause.to_string())
}
