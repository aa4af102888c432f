//! The winit loop. It wires the window, the pads and the sound to the shell, and decides nothing.

pub mod audio;
pub mod files;
mod frame_log;
mod keys;
pub mod net;
mod pacer;
pub mod pads;
mod seed;
mod surface;
mod translate;

use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use anyhow::{Result, anyhow};
use twinwell_game::input::pads::{PadEvent, Pads, Report};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use self::files::Folders;
use self::frame_log::FrameLog;
use self::pacer::Pacer;
pub use self::seed::random_seed;
use self::surface::Surface;
use crate::compositor::AssetOverrides;
use crate::gl;
use crate::platform::desktop::audio::Audio;
use crate::render::{Quality, StrategyName};
use crate::shell::{Happening, Opening, Shell, Witness};

const DISPLAY_LOST: &str = "the connection to the display was lost";

pub struct Options {
    /// In logical pixels.
    pub size: [u32; 2],
    pub strategy: StrategyName,
    /// Overrides the settings.
    pub quality: Option<Quality>,
    pub workbench: AssetOverrides,
}

/// What other threads have to tell the loop.
enum News {
    Pad(usize, Report),
    /// A shader or a texture has been saved.
    FileSaved,
    /// Ctrl-C or a signal. The round is saved as when the window is closed.
    AskedToStop,
}

struct App {
    shell: Shell,
    options: Options,
    surface: Option<Surface>,
    audio: Audio,
    pads: Pads,
    inbox: Receiver<News>,
    pacer: Pacer,
    log: FrameLog,
    /// `None` until the window system says.
    focused: Option<bool>,
    /// Whether the picture has changed since the last frame.
    stale: bool,
    outcome: Result<()>,
}

pub fn run(opening: Opening, witness: Option<Witness>, options: Options) -> Result<()> {
    let (log, event_loop) = (FrameLog::new(Instant::now()), gl::event_loop::<()>()?);
    let ((news, inbox), waker) = (mpsc::channel(), event_loop.create_proxy());
    let send = move |item| news.send(item).is_ok() && waker.send_event(()).is_ok();
    let (on_signal, on_save) = (send.clone(), send.clone());
    options.workbench.watch(move || on_save(News::FileSaved));
    ctrlc::set_handler(move || _ = on_signal(News::AskedToStop))?;
    pads::watch(move |device, report| send(News::Pad(device, report)));
    let (mut shell, pads) = (Shell::new(Folders::locate(), opening)?, Pads::default());
    shell.witness = witness;
    #[cfg(target_os = "linux")]
    {
        let rescue = shell.rescue();
        gl::on_display_loss(move || {
            rescue();
            twinwell_bot::stop_programs();
            log::error!("{DISPLAY_LOST}");
        });
    }
    let (audio, pacer) = (Audio::start(), Pacer::new());
    let mut app = App {
        shell,
        options,
        surface: None,
        audio,
        pads,
        inbox,
        pacer,
        log,
        focused: None,
        stale: true,
        outcome: Ok(()),
    };
    let looped = event_loop.run_app(&mut app);
    app.shell.close();
    app.outcome.and(looped.map_err(|_| anyhow!(DISPLAY_LOST)))
}

impl App {
    fn tick(&mut self) {
        self.stale |= !self.shell.is_still();
        self.shell.advance(self.pacer.tick());
        self.shell
            .take_sounds()
            .into_iter()
            .for_each(|sound| self.audio.play(sound));
        self.audio.set_music_gain(self.shell.music_gain());
        self.log.showing(self.shell.describe());
    }

    /// Events carry no time, so each is stamped by bringing the game up to the moment that it is received.
    fn deliver(&mut self, happening: Happening) {
        self.tick();
        self.shell.handle(happening);
        self.stale = true;
    }

    /// Pads know nothing of focus, so without it they are only followed, not obeyed.
    fn follow_pad(&mut self, device: usize, report: Report) {
        let ((place, events), focused) = (self.pads.translate(device, report), self.focused != Some(false));
        let obeyed = events
            .into_iter()
            .filter(|event| focused || *event == PadEvent::Unplugged);
        obeyed.for_each(|event| self.deliver(Happening::Pad(place, event)));
    }

    fn redraw(&mut self) -> Result<()> {
        self.tick();
        let (Some(surface), started) = (&mut self.surface, Instant::now()) else {
            return Ok(());
        };
        surface.draw(&mut self.shell, &self.options)?;
        self.log.add(started.elapsed(), surface.window.gl());
        self.stale = false;
        Ok(())
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.surface.is_none() {
            self.outcome = Surface::open(event_loop, &self.options).map(|surface| self.surface = Some(surface));
            self.pacer.tick();
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(Surface { window, .. }) = self.surface.as_ref().filter(|_| self.outcome.is_ok()) else {
            return;
        };
        match event {
            WindowEvent::RedrawRequested => return self.outcome = self.redraw(),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.shell.wants_to_quit = true,
            WindowEvent::Resized(size) => window.resize(size),
            // A new window is told that it lacks the focus before it is given it, which is no loss.
            WindowEvent::Focused(false) if self.focused.is_none() => return,
            WindowEvent::Focused(focused) => self.focused = Some(focused),
            _ => {}
        }
        if matches!(
            event,
            WindowEvent::Resized(_) | WindowEvent::Moved(_) | WindowEvent::Focused(true)
        ) {
            self.pacer.follow_monitor(
                window
                    .window()
                    .current_monitor()
                    .and_then(|monitor| monitor.refresh_rate_millihertz()),
            );
            self.stale = true;
        }
        translate::happening(event, window)
            .into_iter()
            .for_each(|happening| self.deliver(happening));
    }

    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        while let Ok(news) = self.inbox.try_recv() {
            match news {
                News::Pad(device, report) => self.follow_pad(device, report),
                News::FileSaved => self
                    .surface
                    .iter_mut()
                    .for_each(|surface| (surface.has_new_files, self.stale) = (true, true)),
                News::AskedToStop => self.shell.wants_to_quit = true,
            }
        }
    }

    /// The game advances here too: on Wayland, a hidden window is never asked to redraw.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.tick();
        let Some(surface) = self
            .surface
            .as_mut()
            .filter(|_| self.outcome.is_ok() && !self.shell.wants_to_quit)
        else {
            return event_loop.exit();
        };
        surface.follow(&self.shell);
        if self.stale && self.pacer.take_frame() {
            surface.window.window().request_redraw();
        }
        let idle = !self.stale && self.shell.is_still();
        event_loop.set_control_flow(if idle {
            ControlFlow::Wait
        } else {
            ControlFlow::WaitUntil(self.pacer.next_frame())
        });
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.shell.close();
        self.surface = None;
    }
}
