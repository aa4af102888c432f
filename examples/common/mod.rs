//! What the three raw-GL programs share: a window with an OpenGL context, its event loop, building a shader program,
//! and a cube's vertices. None of it comes from the game or its renderer.

use std::error::Error;
use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use glow::HasContext;
use glutin::config::{Config, ConfigTemplateBuilder, GlConfig};
use glutin::context::{ContextApi, ContextAttributesBuilder, GlProfile, PossiblyCurrentContext, Version};
use glutin::display::GetGlDisplay;
use glutin::prelude::{GlDisplay, GlSurface, NotCurrentGlContext};
use glutin::surface::{Surface, SwapInterval, WindowSurface};
use glutin_winit::{DisplayBuilder, GlWindow};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::KeyCode;
use winit::window::{Window, WindowId};

/// A value, or any error.
pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Some drivers ignore vsync, so frames are never asked for more often than this.
const SHORTEST_FRAME: Duration = Duration::from_millis(8);

/// What a frame needs to know.
#[derive(Clone, Copy, Default)]
pub struct FrameInput {
    /// The time since the program started.
    pub seconds: f32,
    /// The size of the window.
    pub size_px: Vec2,
    /// While the space bar is down, each program makes the mistake that its lesson is about.
    pub is_faulty: bool,
    /// How far the mouse has been dragged since the last frame.
    pub dragged_px: Vec2,
}

/// One of the programs.
pub trait Lesson: Sized {
    /// Makes its GL objects.
    ///
    /// # Safety
    /// The context must be current on this thread.
    unsafe fn new(gl: &glow::Context) -> Result<Self>;

    /// Draws one frame into the back buffer.
    ///
    /// # Safety
    /// The context must be the one that `new` was given, and still current.
    unsafe fn draw(&mut self, gl: &glow::Context, input: FrameInput);
}

/// Opens a window, and draws the lesson in it until it is closed.
pub fn run<L: Lesson>() -> Result<()> {
    let mut app = App::<L> {
        open: None,
        outcome: Ok(()),
        started: Instant::now(),
        next_frame: Instant::now(),
        input: FrameInput::default(),
        pointer_px: Vec2::ZERO,
        is_dragging: false,
    };
    EventLoop::new()?.run_app(&mut app)?;
    app.outcome
}

/// The driver frees every GL object along with the context, so the programs delete none themselves.
struct OpenWindow<L> {
    lesson: L,
    gl: glow::Context,
    surface: Surface<WindowSurface>,
    context: PossiblyCurrentContext,
    window: Window,
}

impl<L: Lesson> OpenWindow<L> {
    fn new(event_loop: &ActiveEventLoop) -> Result<Self> {
        let attributes = Window::default_attributes()
            .with_title("Twinwell")
            .with_inner_size(LogicalSize::new(640, 400));
        // A configuration says what the window's buffers hold. They are doubled unless one asks otherwise.
        let template = ConfigTemplateBuilder::new().with_depth_size(24).with_alpha_size(0);
        let builder = DisplayBuilder::new().with_window_attributes(Some(attributes));
        let (window, config) = builder.build(event_loop, template, plainest)?;
        let window = window.ok_or("no window was made")?;
        let display = config.display();
        let surface_attributes = window.build_surface_attributes(Default::default())?;
        let context_attributes = ContextAttributesBuilder::new()
            .with_context_api(ContextApi::OpenGl(Some(Version::new(3, 3))))
            .with_profile(GlProfile::Core)
            .build(None);
        // SAFETY: the window is dropped last, and the context is current before anything is drawn.
        unsafe {
            let surface = display.create_window_surface(&config, &surface_attributes)?;
            let context = display.create_context(&config, &context_attributes)?;
            let context = context.make_current(&surface)?;
            let gl = glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name));
            if let Err(error) = surface.set_swap_interval(&context, SwapInterval::Wait(NonZeroU32::MIN)) {
                eprintln!("there is no vsync: {error}");
            }
            Ok(Self {
                lesson: L::new(&gl)?,
                gl,
                surface,
                context,
                window,
            })
        }
    }

    fn draw(&mut self, input: FrameInput) -> Result<()> {
        // SAFETY: this is the context that the lesson was made with, and no other is ever current.
        unsafe { self.lesson.draw(&self.gl, input) };
        // Until this call, nothing that was drawn can be seen.
        self.surface.swap_buffers(&self.context)?;
        Ok(())
    }
}

fn plainest(configs: Box<dyn Iterator<Item = Config> + '_>) -> Config {
    configs
        .min_by_key(|config| (config.num_samples(), config.alpha_size()))
        .expect("glutin offers at least one")
}

struct App<L> {
    open: Option<OpenWindow<L>>,
    outcome: Result<()>,
    started: Instant,
    next_frame: Instant,
    input: FrameInput,
    pointer_px: Vec2,
    is_dragging: bool,
}

impl<L: Lesson> ApplicationHandler for App<L> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            match OpenWindow::new(event_loop) {
                Ok(open) => self.open = Some(open),
                Err(error) => self.outcome = Err(error),
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else {
            return;
        };
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::Resized(_) => open.window.resize_surface(&open.surface, &open.context),
            WindowEvent::KeyboardInput { event, .. } if event.physical_key == KeyCode::Space => {
                self.input.is_faulty = event.state.is_pressed();
            }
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
            WindowEvent::RedrawRequested => {
                let size = open.window.inner_size();
                self.input.size_px = vec2(size.width as f32, size.height as f32).max(Vec2::ONE);
                self.input.seconds = self.started.elapsed().as_secs_f32();
                self.outcome = open.draw(self.input);
                self.input.dragged_px = Vec2::ZERO;
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.outcome.is_err() {
            event_loop.exit();
        }
        if let Some(open) = &self.open
            && Instant::now() >= self.next_frame
        {
            self.next_frame = Instant::now() + SHORTEST_FRAME;
            open.window.request_redraw();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.next_frame));
    }

    /// The context must go while the connection to the display is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.open = None;
    }
}

/// Compiles and links two shaders, and makes the program the one that draws.
///
/// # Safety
/// The context must be current on this thread.
pub unsafe fn use_shaders(gl: &glow::Context, vertex: &str, fragment: &str) -> Result<glow::Program> {
    // SAFETY: the context is current.
    unsafe {
        let program = gl.create_program()?;
        for (kind, source) in [(glow::VERTEX_SHADER, vertex), (glow::FRAGMENT_SHADER, fragment)] {
            let shader = gl.create_shader(kind)?;
            gl.shader_source(shader, source);
            gl.compile_shader(shader);
            if !gl.get_shader_compile_status(shader) {
                return Err(gl.get_shader_info_log(shader).into());
            }
            gl.attach_shader(program, shader);
        }
        gl.link_program(program);
        if !gl.get_program_link_status(program) {
            return Err(gl.get_program_info_log(program).into());
        }
        gl.use_program(Some(program));
        Ok(program)
    }
}

/// Six vertices for each face, as a position and then a normal. A corner has three normals, so faces cannot share it.
pub fn cube() -> Vec<[Vec3; 2]> {
    let two_triangles = [
        (-1.0, -1.0),
        (1.0, -1.0),
        (1.0, 1.0),
        (-1.0, -1.0),
        (1.0, 1.0),
        (-1.0, 1.0),
    ];
    let mut vertices = Vec::new();
    for normal in [Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::NEG_Y, Vec3::Z, Vec3::NEG_Z] {
        let right = normal.yzx();
        let up = normal.cross(right);
        for (x, y) in two_triangles {
            vertices.push([(normal + x * right + y * up) / 2.0, normal]);
        }
    }
    vertices
}
