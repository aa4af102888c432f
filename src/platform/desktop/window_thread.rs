//! The winit loop. winit gives events no time, so this thread does nothing that could keep it from the next one:
//! it never draws, saves or thinks.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use twinwell_gl::GlWindow;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::{Fullscreen, Icon, Theme, Window, WindowAttributes, WindowId};

use super::Launch;
use super::client_thread::ClientThread;
use super::input::InputTranslator;
use super::layout::LayoutWatcher;
use super::mail::{Mail, Mailbox, WindowRequest};
use super::screensaver::Screensaver;
use crate::client::{InputEvent, WindowEffect};

const DISPLAY_LOST: &str = "the connection to the display was lost";
/// What a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;
/// `timeout` and a closing terminal each send their signal twice, so one that comes sooner than this is no second.
const REPEATED_SIGNAL: Duration = Duration::from_secs(1);
/// On X11 a GL call on another thread can take events off the socket that this thread sleeps on, and then nothing wakes
/// it. So it looks for itself this often, for as long after a frame as that frame may take.
const LOOK_EVERY: Duration = Duration::from_millis(4);
const LONGEST_FRAME: Duration = Duration::from_secs(1);
/// Wayland does not say when a window has come to be on another monitor, so it is asked this often.
const MONITOR_CHECK: Duration = Duration::from_millis(500);

struct App {
    /// These two until the window is opened.
    launch: Option<Launch>,
    proxy: EventLoopProxy<WindowRequest>,
    running: Option<Running>,
    outcome: Result<()>,
}

struct Running {
    window: Arc<Window>,
    input: InputTranslator,
    mailbox: Mailbox,
    client: ClientThread,
    client_has_ended: bool,
    screensaver: Screensaver,
    redrawn: Instant,
    next_monitor_check: Instant,
}

pub fn run(event_loop: EventLoop<WindowRequest>, launch: Launch) -> Result<()> {
    let mut app = App {
        launch: Some(launch),
        proxy: event_loop.create_proxy(),
        running: None,
        outcome: Ok(()),
    };
    let looped = event_loop.run_app(&mut app).map_err(|_| anyhow!(DISPLAY_LOST));
    looped.and(app.outcome)
}

impl Running {
    fn start(event_loop: &ActiveEventLoop, launch: Launch, proxy: EventLoopProxy<WindowRequest>) -> Result<Self> {
        let pending = GlWindow::create(event_loop, attributes(launch.options.size))?;
        let window = pending.window().clone();
        let (mailbox, inbox) = Mailbox::new();
        let input = InputTranslator::new(&window, LayoutWatcher::start(&window, mailbox.clone())?);
        let screensaver = Screensaver::start()?;
        mailbox.send(Mail::Input(InputEvent::Resized(input.size())));
        let client = ClientThread::start(launch, pending, mailbox.clone(), inbox, proxy)?;

        quit_on_a_signal(mailbox.clone())?;
        let on_pad = mailbox.clone();
        super::pads::watch(move |device, report| on_pad.send(Mail::Pad(device, report)));
        #[cfg(target_os = "linux")]
        {
            let saver = client.saver();
            let reported = std::sync::Once::new();
            twinwell_gl::on_display_loss(move || {
                saver.save_all();
                twinwell_bot::stop_programs();
                reported.call_once(|| log::error!("{DISPLAY_LOST}"));
            });
        }
        Ok(Self {
            window,
            input,
            mailbox,
            client,
            client_has_ended: false,
            screensaver,
            redrawn: Instant::now(),
            next_monitor_check: Instant::now(),
        })
    }

    fn on_redraw(&mut self) {
        self.mailbox.send(Mail::Redraw);
        self.redrawn = Instant::now();
        if self.redrawn >= self.next_monitor_check {
            self.next_monitor_check = self.redrawn + MONITOR_CHECK;
            let rate = self
                .window
                .current_monitor()
                .and_then(|monitor| monitor.refresh_rate_millihertz());
            self.mailbox.send(Mail::RefreshRate(rate));
        }
    }

    fn carry_out(&mut self, effect: WindowEffect) {
        let egui = &mut self.input.egui;
        match effect {
            WindowEffect::SetFullScreen(is_on) => self
                .window
                .set_fullscreen(is_on.then_some(Fullscreen::Borderless(None))),
            WindowEffect::SetClipboardKeys(are_on) => egui.set_clipboard_shortcuts(are_on),
            WindowEffect::KeepAwake(is_wanted) => self.screensaver.keep_awake(is_wanted),
            WindowEffect::Copy(text) => egui.set_clipboard_text(text),
            WindowEffect::Paste => {
                let text = egui.clipboard_text().unwrap_or_default();
                self.mailbox.send(Mail::Input(InputEvent::Ui(egui::Event::Paste(text))));
            }
            WindowEffect::Egui(output) => egui.handle_platform_output(&self.window, *output),
        }
    }
}

impl ApplicationHandler<WindowRequest> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(launch) = self.launch.take() else { return };
        match Running::start(event_loop, launch, self.proxy.clone()) {
            Ok(running) => self.running = Some(running),
            Err(error) => {
                self.outcome = Err(error);
                event_loop.exit();
            }
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(running) = &mut self.running else { return };
        match event {
            WindowEvent::RedrawRequested => running.on_redraw(),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => {
                running.mailbox.send(Mail::Quit);
            }
            event => {
                for input in running.input.translate(&running.window, &event) {
                    running.mailbox.send(Mail::Input(input));
                }
            }
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, request: WindowRequest) {
        let Some(running) = &mut self.running else { return };
        match request {
            WindowRequest::Effect(effect) => running.carry_out(effect),
            WindowRequest::Redraw => running.window.request_redraw(),
            WindowRequest::Exit => {
                running.client_has_ended = true;
                event_loop.exit();
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let may_be_drawing = self
            .running
            .as_ref()
            .is_some_and(|running| running.redrawn.elapsed() < LONGEST_FRAME);
        event_loop.set_control_flow(if may_be_drawing {
            ControlFlow::wait_duration(LOOK_EVERY)
        } else {
            ControlFlow::Wait
        });
    }

    /// The loop also ends unasked: when the display is lost, or at Command-Q on a Mac.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        let Some(running) = self.running.take() else { return };
        // On a Mac the render thread needs this one to free its surface, so there only the save is waited for.
        if running.client_has_ended || !cfg!(target_os = "macos") {
            self.outcome = running.client.join();
        }
    }
}

/// The first signal saves and quits. One that comes a while later is from someone who will not wait for that.
fn quit_on_a_signal(mailbox: Mailbox) -> Result<()> {
    let mut first_signal = None;
    ctrlc::set_handler(move || {
        if first_signal.get_or_insert_with(Instant::now).elapsed() > REPEATED_SIGNAL {
            twinwell_bot::stop_programs();
            std::process::exit(INTERRUPTED);
        }
        mailbox.send(Mail::Quit);
    })?;
    Ok(())
}

fn attributes(size: [u32; 2]) -> WindowAttributes {
    let attributes = Window::default_attributes()
        .with_title("Twinwell")
        .with_window_icon(icon())
        .with_theme(Some(Theme::Dark))
        .with_inner_size(LogicalSize::<u32>::from(size));
    // By this name a desktop finds the entry, and on Wayland the icon. It serves X11 too.
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "twinwell", "twinwell");
    attributes
}

fn icon() -> Option<Icon> {
    let picture = image::load_from_memory(include_bytes!("../../../textures/icon.png"))
        .ok()?
        .into_rgba8();
    let (width, height) = picture.dimensions();
    Icon::from_rgba(picture.into_raw(), width, height).ok()
}
