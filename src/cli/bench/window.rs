//! The window of `bench --window`.

use twinwell_bench::{Error, SwapChain};
use twinwell_gl::winit::dpi::PhysicalSize;
use twinwell_gl::winit::window::{Window, WindowAttributes};
use twinwell_gl::{Gl, SimpleWindow, Target};

/// A window of a fixed size, without vsync.
pub struct BenchWindow(SimpleWindow);

impl BenchWindow {
    pub fn open(size: [u32; 2]) -> Result<Self, Error> {
        let attributes = WindowAttributes::default()
            .with_title("Twinwell")
            .with_resizable(false)
            .with_inner_size(PhysicalSize::<u32>::from(size));
        let window = SimpleWindow::with_attributes(attributes)?;
        window.gl_window().set_vsync(false);
        Ok(Self(window))
    }

    pub fn gl(&self) -> &Gl {
        self.0.gl()
    }
}

impl SwapChain for BenchWindow {
    fn back_buffer(&mut self, size: [u32; 2]) -> Result<Target, Error> {
        if self.0.poll().is_none() {
            return Err(Error::other("the window was closed"));
        }
        let window = self.0.gl_window();
        keep_size(window.window(), size.into());
        window.resize(window.window().inner_size());
        match window.back_buffer() {
            Some(target) if target.size() == size => Ok(target),
            _ => Err(Error::other(
                "the window is not the size asked for; choose a --size that fits the screen, or leave out --window",
            )),
        }
    }

    fn swap(&mut self) -> Result<(), Error> {
        Ok(self.0.gl_window().swap()?)
    }
}

/// Wayland tells a window its scale only once it is on show, and then multiplies its pixels by that.
fn keep_size(window: &Window, size: PhysicalSize<u32>) {
    if window.inner_size() != size {
        window.set_min_inner_size(Some(size));
        window.set_max_inner_size(Some(size));
        // The caller looks at what came of it.
        let _ = window.request_inner_size(size);
    }
}
