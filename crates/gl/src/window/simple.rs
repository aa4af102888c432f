//! A window for a small program, which asks for frames in a plain loop.

use std::time::{Duration, Instant};

use glam::{Vec2, vec2};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::KeyCode;
use winit::platform::pump_events::EventLoopExtPumpEvents;
use winit::window::{Window, WindowAttributes, WindowId};

use super::{GlWindow, PendingWindow, event_loop};
use crate::{Error, Gl, Target};

/// Some drivers ignore vsync, so frames are never given more often than this.
const SHORTEST_FRAME: Duration = Duration::from_millis(8);
/// A touchpad scrolls in pixels, and this many count as one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 40.0;

/// What has happened since the last frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct WindowInput {
    /// The time since the window opened.
    pub seconds: f32,
    /// How far the mouse has moved with its left button down: right, then down.
    pub dragged_px: Vec2,
    /// Notches of the wheel, positive away from the user.
    pub scrolled: f32,
}

/// A window with an event loop of its own. Open it once, on the main thread. Escape closes it.
///
/// ```no_run
/// let mut window = twinwell_gl::SimpleWindow::open("Pulse", [640, 400])?;
/// while let Some((target, input)) = window.next_frame()? {
///     target.clear(Some([input.seconds.sin().abs(), 0.2, 0.4]));
/// }
/// # Ok::<(), twinwell_gl::Error>(())
/// ```
pub struct SimpleWindow {
    window: GlWindow,
    events: Events,
    event_loop: EventLoop<()>,
    opened: Instant,
    /// When the frame that has yet to be shown was given out.
    frame_start: Option<Instant>,
}

impl SimpleWindow {
    /// Opens one with this title and size, before the desktop's scaling.
    pub fn open(title: &str, size: [u32; 2]) -> Result<Self, Error> {
        let size = LogicalSize::<u32>::from(size.map(|side| side.max(1)));
        Self::with_attributes(Window::default_attributes().with_title(title).with_inner_size(size))
    }

    /// Opens one that is never shown, for the sake of its context.
    pub fn hidden() -> Result<Self, Error> {
        let size = LogicalSize::new(64, 64);
        Self::with_attributes(Window::default_attributes().with_visible(false).with_inner_size(size))
    }

    /// Opens one with any of winit's options.
    pub fn with_attributes(attributes: WindowAttributes) -> Result<Self, Error> {
        let mut event_loop = event_loop()?;
        let mut events = Events {
            to_open: Some(attributes),
            ..Events::default()
        };
        event_loop.pump_app_events(Some(Duration::ZERO), &mut events);
        let Some(pending) = events.opened.take() else {
            return Err(Error::NoWindow("the window system did not start".into()));
        };
        Ok(Self {
            window: pending?.make_current()?,
            events,
            event_loop,
            opened: Instant::now(),
            frame_start: None,
        })
    }

    /// Its context.
    pub fn gl(&self) -> &Gl {
        self.window.gl()
    }

    /// The window itself, for a loop that calls [`SimpleWindow::poll`] and swaps by itself.
    pub fn gl_window(&self) -> &GlWindow {
        &self.window
    }

    /// Shows the frame before, and gives the target and the input for the next; `None` once the window is closed.
    pub fn next_frame(&mut self) -> Result<Option<(Target, WindowInput)>, Error> {
        if let Some(start) = self.frame_start.take() {
            self.window.swap()?;
            std::thread::sleep(SHORTEST_FRAME.saturating_sub(start.elapsed()));
        }
        while let Some(input) = self.poll() {
            if let Some(target) = self.window.back_buffer() {
                self.frame_start = Some(Instant::now());
                return Ok(Some((target, input)));
            }
            std::thread::sleep(SHORTEST_FRAME);
        }
        Ok(None)
    }

    /// Answers the window system without waiting, and follows any change of size; `None` once the window is closed.
    pub fn poll(&mut self) -> Option<WindowInput> {
        self.event_loop.pump_app_events(Some(Duration::ZERO), &mut self.events);
        if self.events.is_closed {
            return None;
        }
        if let Some(size) = self.events.new_size.take() {
            self.window.resize(size);
        }
        let input = std::mem::take(&mut self.events.input);
        Some(WindowInput {
            seconds: self.opened.elapsed().as_secs_f32(),
            ..input
        })
    }
}

#[derive(Default)]
struct Events {
    to_open: Option<WindowAttributes>,
    opened: Option<Result<PendingWindow, Error>>,
    is_closed: bool,
    new_size: Option<[u32; 2]>,
    input: WindowInput,
    pointer_px: Vec2,
    is_dragging: bool,
}

impl ApplicationHandler for Events {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(attributes) = self.to_open.take() {
            self.opened = Some(GlWindow::create(event_loop, attributes));
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested => self.is_closed = true,
            WindowEvent::KeyboardInput { event, .. } if event.physical_key == KeyCode::Escape => self.is_closed = true,
            WindowEvent::Resized(size) => self.new_size = Some(size.into()),
            WindowEvent::MouseInput {
                button: MouseButton::Left,
                state,
                ..
            } => self.is_dragging = state.is_pressed(),
            WindowEvent::CursorMoved { position, .. } => {
                let pointer_px = vec2(position.x as f32, position.y as f32);
                if self.is_dragging {
                    self.input.dragged_px += pointer_px - self.pointer_px;
                }
                self.pointer_px = pointer_px;
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.input.scrolled += match delta {
                    MouseScrollDelta::LineDelta(_, notches) => notches,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_NOTCH,
                };
            }
            _ => {}
        }
    }
}
