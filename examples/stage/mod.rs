//! What the three small programs share: a window with an OpenGL context, its event loop, building a shader program,
//! and a cube's vertices. None of it comes from the game.

use std::error::Error;
use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use glow::HasContext;
use glutin::config::{ConfigTemplateBuilder, GlConfig};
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

pub type Outcome<T> = Result<T, Box<dyn Error>>;

/// Some drivers ignore vsync, so frames are never asked for more often than this.
const SHORTEST_FRAME: Duration = Duration::from_millis(8);

/// What a frame needs to know.
#[derive(Clone, Copy, Default)]
#[allow(dead_code, reason = "each program reads only some of these")]
pub struct Moment {
    pub seconds: f32,
    pub size_px: Vec2,
    /// While the space bar is down, each program makes the mistake that its lesson is about.
    pub is_faulty: bool,
    /// How far the mouse has been dragged since the last frame.
    pub dragged_px: Vec2,
}

pub trait Lesson: Sized {
    /// # Safety
    /// The context must be current on this thread.
    unsafe fn new(gl: &glow::Context) -> Outcome<Self>;

    /// # Safety
    /// The context must be the one that `new` was given, and still current.
    unsafe fn draw(&mut self, gl: &glow::Context, moment: Moment);
}

/// The driver frees every GL object along with the context, so the programs delete none themselves.
struct Open<L> {
    lesson: L,
    gl: glow::Context,
    surface: Surface<WindowSurface>,
    context: PossiblyCurrentContext,
    window: Window,
}

struct Stage<L> {
    open: Option<Outcome<Open<L>>>,
    started: Instant,
    next_frame: Instant,
    moment: Moment,
    pointer_px: Vec2,
    is_dragging: bool,
}

pub fn run<L: Lesson>() -> Outcome<()> {
    let (now, moment) = (Instant::now(), Moment::default());
    let mut stage = Stage::<L> {
        open: None,
        started: now,
        next_frame: now,
        moment,
        pointer_px: Vec2::ZERO,
        is_dragging: false,
    };
    EventLoop::new()?.run_app(&mut stage)?;
    stage.open.transpose().map(drop)
}

fn open<L: Lesson>(event_loop: &ActiveEventLoop) -> Outcome<Open<L>> {
    let window = Window::default_attributes()
        .with_title("Twinwell")
        .with_inner_size(LogicalSize::new(640, 400));
    // A configuration says what the window's buffers hold. They are doubled unless one asks otherwise.
    let template = ConfigTemplateBuilder::new().with_depth_size(24).with_alpha_size(0);
    let (window, config) =
        DisplayBuilder::new()
            .with_window_attributes(Some(window))
            .build(event_loop, template, |configs| {
                configs
                    .min_by_key(|config| (config.num_samples(), config.alpha_size()))
                    .expect("glutin offers at least one")
            })?;
    let (window, display) = (window.ok_or("no window was made")?, config.display());
    let wanted = ContextAttributesBuilder::new()
        .with_context_api(ContextApi::OpenGl(Some(Version::new(3, 3))))
        .with_profile(GlProfile::Core);
    // SAFETY: `Open` drops the window last, and the context is current before anything is drawn.
    unsafe {
        let surface = display.create_window_surface(&config, &window.build_surface_attributes(Default::default())?)?;
        let context = display
            .create_context(&config, &wanted.build(None))?
            .make_current(&surface)?;
        let gl = glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name));
        let _ = surface.set_swap_interval(&context, SwapInterval::Wait(NonZeroU32::MIN));
        Ok(Open {
            lesson: L::new(&gl)?,
            gl,
            surface,
            context,
            window,
        })
    }
}

impl<L: Lesson> ApplicationHandler for Stage<L> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.open.get_or_insert_with(|| open(event_loop));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(Ok(Open {
            lesson,
            gl,
            surface,
            context,
            window,
        })) = &mut self.open
        else {
            return;
        };
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::Resized(_) => window.resize_surface(surface, context),
            WindowEvent::KeyboardInput { event, .. } if event.physical_key == KeyCode::Space => {
                self.moment.is_faulty = event.state.is_pressed();
            }
            WindowEvent::MouseInput {
                button: MouseButton::Left,
                state,
                ..
            } => self.is_dragging = state.is_pressed(),
            WindowEvent::CursorMoved { position, .. } => {
                let before = std::mem::replace(&mut self.pointer_px, vec2(position.x as f32, position.y as f32));
                self.moment.dragged_px += (self.pointer_px - before) * f32::from(self.is_dragging);
            }
            WindowEvent::RedrawRequested => {
                let size_px = vec2(window.inner_size().width as f32, window.inner_size().height as f32).max(Vec2::ONE);
                let moment = Moment {
                    seconds: self.started.elapsed().as_secs_f32(),
                    size_px,
                    ..self.moment
                };
                // SAFETY: this is the context that the lesson was made with, and no other is ever current.
                unsafe { lesson.draw(gl, moment) };
                // Until this call, nothing that was drawn can be seen.
                if surface.swap_buffers(context).is_err() {
                    event_loop.exit();
                }
                self.moment.dragged_px = Vec2::ZERO;
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(Ok(open)) = &self.open else {
            return event_loop.exit();
        };
        if Instant::now() >= self.next_frame {
            self.next_frame = Instant::now() + SHORTEST_FRAME;
            open.window.request_redraw();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.next_frame));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.open.take_if(|open| open.is_ok());
    }
}

/// Compiles and links two shaders, and makes the program the one that draws.
///
/// # Safety
/// The context must be current on this thread.
pub unsafe fn use_shaders(gl: &glow::Context, vertex: &str, fragment: &str) -> Outcome<glow::Program> {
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
#[allow(dead_code, reason = "the first program has a cube of its own")]
pub fn cube() -> Vec<[Vec3; 2]> {
    let face = |normal: Vec3| {
        let right = normal.yzx();
        let corner = move |(x, y): (f32, f32)| [(normal + x * right + y * normal.cross(right)) / 2.0, normal];
        [
            (-1.0, -1.0),
            (1.0, -1.0),
            (1.0, 1.0),
            (-1.0, -1.0),
            (1.0, 1.0),
            (-1.0, 1.0),
        ]
        .map(corner)
    };
    Vec3::AXES
        .into_iter()
        .flat_map(|axis| [axis, -axis])
        .flat_map(face)
        .collect()
}
