//! The winit loop. It wires the window to whatever is being shown, and decides nothing.

mod frame_log;
mod live;
mod pacer;
mod pointer;

use std::time::{Duration, Instant};

use anyhow::Result;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{ElementState, KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::{Window, WindowId};

pub use self::live::Live;

use self::frame_log::FrameLog;
use self::pacer::Pacer;
use self::pointer::Pointer;
use crate::gl::{self, GlWindow, Target};
use crate::render::{Quality, StrategyName};
use crate::scene::Scene;
use crate::screen::Screen;

/// Something that fills the window.
pub trait Show {
    fn advance(&mut self, elapsed: Duration) -> Result<()>;
    fn press(&mut self, key: KeyCode) -> Result<()>;
    fn release(&mut self, key: KeyCode);
    fn lose_focus(&mut self);
    /// Whether the picture stays as it is until the next event.
    fn is_still(&self) -> bool;
    /// What it shows now, for the log.
    fn describe(&self) -> &'static str;
    fn scene(&mut self) -> &mut Scene;
    fn draw(&mut self, screen: &mut Screen, target: &Target) -> Result<()>;
    fn close(&mut self) -> Result<()>;
}

pub struct Options {
    /// In logical pixels.
    pub size: [u32; 2],
    pub strategy: StrategyName,
    pub quality: Option<Quality>,
}

struct App<S> {
    show: S,
    options: Options,
    /// The screen's GL objects come first, so that they go before the window.
    surface: Option<(Screen, GlWindow)>,
    pacer: Pacer,
    pointer: Pointer,
    log: FrameLog,
    /// Whether an event has come since the last frame.
    stale: bool,
    outcome: Result<()>,
}

pub fn run(show: impl Show, options: Options) -> Result<()> {
    let (log, pacer, pointer) = (FrameLog::new(Instant::now()), Pacer::new(), Pointer::default());
    let mut app = App { show, options, surface: None, pacer, pointer, log, stale: true, outcome: Ok(()) };
    let looped = gl::event_loop()?.run_app(&mut app);
    app.show.close().and(app.outcome).and(Ok(looped?))
}

impl<S: Show> App<S> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let attributes = Window::default_attributes()
            .with_title("Twinwell")
            .with_inner_size(LogicalSize::<u32>::from(self.options.size));
        let window = GlWindow::open(event_loop, attributes)?;
        let quality = self.options.quality.unwrap_or(Quality::suited_to(window.gl().driver()));
        self.surface = Some((Screen::new(window.gl(), self.options.strategy, quality)?, window));
        self.pacer.tick();
        Ok(())
    }

    /// Events carry no time, so each is stamped by bringing the game up to the moment that it is received.
    fn tick(&mut self) -> Result<()> {
        let elapsed = self.pacer.tick();
        self.show.scene().advance_cameras(elapsed.as_secs_f32());
        self.show.advance(elapsed)?;
        self.log.showing(self.show.describe());
        Ok(())
    }

    fn handle(&mut self, event_loop: &ActiveEventLoop, event: WindowEvent) -> Result<()> {
        self.tick()?;
        let Some((screen, window)) = &mut self.surface else { return Ok(()) };
        self.pointer.handle(&event, window.window(), self.show.scene());
        self.stale = event != WindowEvent::RedrawRequested;
        match event {
            WindowEvent::RedrawRequested => {
                let (Some(target), started) = (window.back_buffer(), Instant::now()) else { return Ok(()) };
                self.show.draw(screen, &target)?;
                window.swap()?;
                self.log.add(started.elapsed(), window.gl());
            }
            WindowEvent::KeyboardInput {
                event: KeyEvent { physical_key: PhysicalKey::Code(key), state, repeat, .. },
                is_synthetic,
                ..
            } => match (state, key) {
                (ElementState::Released, _) => self.show.release(key),
                _ if repeat || is_synthetic => {}
                (_, KeyCode::Home) => self.show.scene().reset_cameras(),
                (_, KeyCode::F6) => {
                    let split = self.show.scene().is_split();
                    self.show.scene().set_split(!split);
                }
                _ => self.show.press(key)?,
            },
            WindowEvent::Resized(size) => window.resize(size),
            WindowEvent::Moved(_) | WindowEvent::Focused(true) => {
                self.pacer.follow_monitor(
                    window.window().current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz()),
                );
            }
            WindowEvent::Focused(false) => self.show.lose_focus(),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            _ => {}
        }
        Ok(())
    }

    fn attempt(&mut self, event_loop: &ActiveEventLoop, step: impl FnOnce(&mut Self) -> Result<()>) {
        if self.outcome.is_ok() && !event_loop.exiting() {
            self.outcome = step(self).inspect_err(|_| event_loop.exit());
        }
    }
}

impl<S: Show> ApplicationHandler for App<S> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.surface.is_none() {
            self.attempt(event_loop, |app| app.open(event_loop));
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.attempt(event_loop, |app| app.handle(event_loop, event));
    }

    /// The game advances here too: on Wayland, a hidden window is never asked to redraw.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let still = self.show.is_still() && !self.stale;
        self.attempt(event_loop, Self::tick);
        if let Some((_, window)) = self.surface.as_ref().filter(|_| !still && self.pacer.take_frame()) {
            window.window().request_redraw();
        }
        event_loop.set_control_flow(if still {
            ControlFlow::Wait
        } else {
            ControlFlow::WaitUntil(self.pacer.next_frame())
        });
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.surface = None;
    }
}
