//! The window of the course's studio. Nothing in it is timed, so one thread does everything.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use twinwell_gl::{EguiRenderer, GlWindow, Target, Viewport};
use twinwell_render::Mesh;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{Window, WindowId};

use crate::client::hud::theme;
use crate::course::catalogue::Step;
use crate::course::inspector::Inspector;
use crate::course::shaders::Files;
use crate::course::studio::Studio;
use crate::platform::files::coursework;

const FRAME: Duration = Duration::from_millis(16);
const READ_EVERY: Duration = Duration::from_millis(250);

pub struct Launch {
    pub inspector: Inspector,
    pub model: Option<Mesh>,
    /// A student's shaders, which are read again and again.
    pub folder: Option<PathBuf>,
    pub size: [u32; 2],
}

pub fn run(launch: Launch) -> Result<()> {
    let mut app = App {
        launch: Some(launch),
        open: None,
        outcome: Ok(()),
    };
    twinwell_gl::event_loop()?
        .run_app(&mut app)
        .map_err(|_| anyhow!("the display has gone"))?;
    app.outcome
}

struct App {
    launch: Option<Launch>,
    open: Option<Open>,
    outcome: Result<()>,
}

struct Open {
    inspector: Inspector,
    folder: Option<PathBuf>,
    /// What is wrong with the folder's files.
    folder_problems: Vec<String>,
    /// These go on drawing while the student's newest are broken.
    good_shaders: Option<Files>,
    next_read: Instant,
    next_frame: Instant,
    studio: Studio,
    painter: EguiRenderer,
    input: egui_winit::State,
    window: GlWindow,
}

impl Open {
    fn new(event_loop: &ActiveEventLoop, launch: Launch) -> Result<Self> {
        let size = LogicalSize::<u32>::from(launch.size);
        let attributes = Window::default_attributes()
            .with_title("Twinwell")
            .with_inner_size(size);
        let window = GlWindow::create(event_loop, attributes)?.make_current()?;
        let input = egui_winit::State::new(
            theme::context(),
            egui::ViewportId::ROOT,
            window.window(),
            None,
            None,
            None,
        );
        Ok(Self {
            inspector: launch.inspector,
            folder: launch.folder,
            folder_problems: Vec::new(),
            good_shaders: None,
            next_read: Instant::now(),
            next_frame: Instant::now(),
            studio: Studio::new(window.gl(), launch.model)?,
            painter: EguiRenderer::new(window.gl())?,
            input,
            window,
        })
    }

    fn draw(&mut self) -> Result<()> {
        self.read_folder();
        let Some(target) = self.window.back_buffer() else {
            return Ok(());
        };
        let context = self.input.egui_ctx().clone();
        let mut place = egui::Rect::ZERO;
        let mut output = context.run_ui(self.input.take_egui_input(self.window.window()), |ui| {
            place = self.inspector.show(ui);
        });
        self.input
            .handle_platform_output(self.window.window(), output.platform_output);

        target.clear(Some([0.0; 3]));
        let width = (place.width() * output.pixels_per_point).round().max(1.0) as u32;
        let viewport = Viewport {
            corner: [0, 0],
            size: [width, target.size()[1]],
        };
        let mut problems = self.folder_problems.clone();
        if let Err(error) = self.draw_picture(&target, viewport) {
            problems.push(format!("{error:#}"));
        }
        for problem in &problems {
            if !self.inspector.problems.contains(problem) {
                log::warn!("{problem}");
            }
        }
        self.inspector.problems = problems;

        let primitives = context.tessellate(output.shapes, output.pixels_per_point);
        self.painter.paint(
            &target,
            output.pixels_per_point,
            &primitives,
            &mut output.textures_delta,
        );
        Ok(self.window.swap()?)
    }

    fn draw_picture(&mut self, target: &Target, viewport: Viewport) -> Result<()> {
        let step = self.inspector.step()?;
        match self.studio.draw(&step, target, viewport) {
            Ok(passes) => {
                self.inspector.passes = passes;
                self.good_shaders = Some(step.shaders);
                if let Some(shares) = self.inspector.probe.take() {
                    self.inspector.probed_colour = self.studio.colour_at(shares);
                }
                Ok(())
            }
            Err(error) => {
                if let Some(shaders) = self.good_shaders.clone() {
                    // If these fail too, the fault is in the settings, and the first error says so.
                    let _ = self.studio.draw(&Step { shaders, ..step }, target, viewport);
                }
                Err(error)
            }
        }
    }

    fn read_folder(&mut self) {
        let Some(folder) = &self.folder else {
            return;
        };
        if Instant::now() < self.next_read {
            return;
        }
        self.next_read = Instant::now() + READ_EVERY;
        match coursework::read_shaders(folder) {
            Ok(found) => {
                self.folder_problems = found.misnamed;
                for step in &mut self.inspector.steps {
                    step.shaders.extend(found.files.clone());
                }
            }
            Err(error) => self.folder_problems = vec![format!("{error:#}")],
        }
    }
}

impl App {
    fn end_on_error(&mut self, event_loop: &ActiveEventLoop, outcome: Result<()>) {
        if outcome.is_err() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(launch) = self.launch.take() {
            let outcome = Open::new(event_loop, launch).map(|open| self.open = Some(open));
            self.end_on_error(event_loop, outcome);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else {
            return;
        };
        let _ = open.input.on_window_event(open.window.window(), &event);
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::Resized(size) => open.window.resize(size),
            WindowEvent::RedrawRequested => {
                let outcome = open.draw();
                self.end_on_error(event_loop, outcome);
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(open) = &mut self.open {
            if Instant::now() >= open.next_frame {
                open.next_frame = Instant::now() + FRAME;
                open.window.window().request_redraw();
            }
            event_loop.set_control_flow(ControlFlow::WaitUntil(open.next_frame));
        }
    }

    /// The context must go before the display does.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.open = None;
    }
}
