//! Safe, self-freeing OpenGL objects on any [glow] context.
//!
//! It needs only what OpenGL 3.3 core and OpenGL ES 3.0 (WebGL 2) share. A call that needs a further [`Capability`]
//! returns [`Error::Unsupported`] where that is lacking.
//!
//! Mistakes that OpenGL passes over, or answers with a crash, are errors here: a
//! misspelt uniform, an index past the vertices, a second context on one thread, an input that no buffer feeds.
//! What only the driver can notice, such as running out of memory, is reported by [`Gl::check`]. Call that when a
//! picture is wrong and no call has failed.
//!
//! This draws a triangle with no window, and reads the picture back:
//!
//! ```no_run
//! use twinwell_gl::glam::{vec2, vec3};
//! use twinwell_gl::{Attribute, Buffer, Gl, Program, ShaderSource, State, Target, VertexArray};
//!
//! let gl = Gl::headless()?;
//!
//! // The `#version` line is added to suit the context.
//! let vertex = ShaderSource::new("flat.vert", "
//!     layout(location = 0) in vec2 a_position;
//!     void main() { gl_Position = vec4(a_position, 0.0, 1.0); }");
//! let fragment = ShaderSource::new("flat.frag", "
//!     uniform vec3 u_colour;
//!     out vec4 o_colour;
//!     void main() { o_colour = vec4(u_colour, 1.0); }");
//! let program = Program::new(&gl, &vertex, &fragment)?;
//!
//! let corners = Buffer::filled(&gl, "corners", &[vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(0.0, 1.0)])?;
//! let triangle = VertexArray::new(&gl)?.per_vertex(&corners, &[Attribute::Floats(2)])?;
//!
//! let target = Target::offscreen(&gl, [256, 256], 0)?;
//! target.clear(Some([0.0, 0.0, 0.0]));
//! gl.set_state(State::SOLID)?;
//! program.set("u_colour", vec3(1.0, 0.0, 0.0))?;
//! triangle.draw(&program)?;
//!
//! gl.check()?;
//! assert_eq!(target.read()?.get_pixel(128, 128).0, [255, 0, 0]);
//! # Ok::<(), twinwell_gl::Error>(())
//! ```
//!
//! # Getting a context
//!
//! | You have | Use | Feature |
//! |---|---|---|
//! | A context that something else made | [`Gl::from_glow`] or [`Gl::from_loader`], and [`Target::window`] | |
//! | A browser's canvas | `Gl::from_webgl2` | |
//! | No display | `Gl::headless` | `window`, or on Linux only `headless` |
//! | A small program | `SimpleWindow` | `window` |
//! | A winit event loop | `GlWindow::create` | `window` |
//!
//! The `egui` feature adds `EguiRenderer`.
//!
//! # Feeding many instances
//!
//! | To | Use |
//! |---|---|
//! | Write a buffer in every frame, by sub-data, orphaning or mapping | [`StreamBuffer`] |
//! | Read a buffer in a shader | [`Program::set_block`], [`BufferTexture`], [`Program::set_storage`] |
//! | Run a compute shader | [`Program::compute`] |
//! | Make many draws by one call, with counts from a shader | [`IndirectBuffer`] |
//! | Ask whether something is hidden | [`OcclusionQuery`] |
//!
//! # Why it is safe
//!
//! Every GL call in this crate is sound for the same reason, which its comment calls "the context is current". A [`Gl`]
//! is made only from a context that is current on this thread, keeps that context alive, and cannot leave the thread.
//! A thread has one `Gl` at a time. Each object holds a handle to it, so objects are freed before their context, and
//! the objects of two contexts are never on one thread:
//!
//! ```compile_fail,E0277
//! fn move_to_another_context(buffer: twinwell_gl::Buffer) {
//!     std::thread::spawn(move || drop(buffer));
//! }
//! ```
//!
//! Mapped memory is never handed out, and is written only behind a fence. An indirect draw is checked like any other,
//! and a shader can only lower its number of instances. A shader reaches a storage buffer through functions that keep
//! the index inside it. These guard against mistakes; they are no sandbox for GLSL that sets out to get round them.
#![allow(unsafe_code)]

#[cfg(feature = "internal-audit")]
mod audit;
mod blocks;
mod buffer;
mod buffer_texture;
mod capability;
mod context;
mod debug;
mod declarations;
mod driver;
#[cfg(feature = "egui")]
mod egui_renderer;
mod error;
mod fence;
#[cfg(any(feature = "window", all(feature = "headless", target_os = "linux")))]
mod headless;
mod index_buffer;
mod indirect_buffer;
mod inputs;
mod measuring;
mod occlusion_query;
mod program;
mod state;
mod stats;
mod storage;
mod stream_buffer;
#[cfg(any(feature = "window", all(feature = "headless", target_os = "linux")))]
mod system;
mod tally;
mod target;
mod texture;
mod timer;
mod uniform;
mod vertex_array;
#[cfg(feature = "window")]
mod window;

#[cfg(feature = "egui")]
pub use egui;
#[cfg(target_arch = "wasm32")]
pub use web_sys;
#[cfg(feature = "window")]
pub use winit;
pub use {bytemuck, glam, glow, image};

pub use self::buffer::Buffer;
pub use self::buffer_texture::BufferTexture;
pub use self::capability::Capability;
pub use self::context::Gl;
pub use self::driver::Driver;
#[cfg(feature = "egui")]
pub use self::egui_renderer::EguiRenderer;
pub use self::error::Error;
pub use self::index_buffer::IndexBuffer;
pub use self::indirect_buffer::{DrawCommand, IndirectBuffer};
pub use self::occlusion_query::OcclusionQuery;
pub use self::program::{Program, ShaderSource};
pub use self::state::{Blend, Cull, DepthTest, State, Stencil, Winding};
pub use self::stats::{Counters, PassStats};
pub use self::stream_buffer::{StreamBuffer, Streaming};
pub use self::target::{Target, Viewport};
pub use self::texture::{Filter, Texture, TextureUnit};
pub use self::timer::Timer;
pub use self::uniform::{Uniform, UniformValue};
pub use self::vertex_array::{Attribute, VertexArray};
#[cfg(feature = "window")]
pub use self::window::{
    GlWindow, PendingWindow, SimpleWindow, WindowInput, check_display, event_loop, on_display_loss,
};
