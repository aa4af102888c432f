//! OpenGL contexts, and GL objects that free themselves. All of the game's `unsafe` is here.
//!
//! Every GL call below is sound for the same reason, which its comment calls "the context is current": a [`Gl`] is
//! made only from a context that is current on this thread, keeps that context alive, and cannot leave the thread.
//! A thread has one context at a time. Each object holds a `Gl`, so it is freed before its context.
#![allow(unsafe_code)]

mod buffer;
mod debug;
#[cfg(target_os = "linux")]
mod display_loss;
mod driver;
mod headless;
mod ledger;
mod painter;
mod program;
mod state;
mod target;
mod texture;
mod timer;
mod vertex_array;
mod window;

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use glow::HasContext;
use glutin::context::{ContextApi, ContextAttributesBuilder, GlProfile, Version};
use glutin::display::{Display, GlDisplay};

pub use self::buffer::Buffer;
#[cfg(target_os = "linux")]
pub use self::display_loss::on_display_loss;
pub use self::driver::Driver;
pub use self::ledger::PassStats;
pub use self::painter::UiPainter;
pub use self::program::{Program, Source};
pub use self::state::{Blend, Cull, Depth, Overrides, State};
pub use self::target::{Target, Viewport};
pub use self::texture::Texture;
pub use self::timer::Timer;
pub use self::vertex_array::{Attribute, VertexArray};
pub use self::window::{GlWindow, check_display, event_loop};

/// Why a context or an object could not be made.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot open a window: {0}. `twinwell render` and `twinwell sim` need none")]
    NoWindow(String),
    #[cfg(target_os = "linux")]
    #[error("the library {library} is missing; on Debian or Ubuntu, install the package {package}")]
    MissingLibrary {
        library: &'static str,
        package: &'static str,
    },
    #[error(
        "OpenGL 3.3 is not available ({0}); update the graphics driver, or on Debian or Ubuntu install the packages \
         libgl1, libegl1 and libgl1-mesa-dri"
    )]
    NoOpenGl(String),
    #[error("the shader {name} does not build:\n{}", log.trim_end())]
    Shader { name: String, log: String },
    #[error("the texture cubes.png cannot be used: {0}")]
    Texture(String),
    #[error("the graphics driver refused {0}")]
    Refused(String),
    #[error("a grid cannot be {size} cells; each side is from 1 to 127")]
    GridSize { size: glam::UVec3 },
    #[error("the cell {cell:?} is outside a grid of {size} cells")]
    OutsideGrid { cell: [i8; 3], size: glam::UVec3 },
}

/// Running totals of the work given to the driver.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    pub draw_calls: u64,
    pub triangles: u64,
    pub upload_bytes: u64,
    /// Bytes in live buffers and textures.
    pub held_bytes: u64,
    /// Live GL objects.
    pub objects: u64,
}

/// A handle to this thread's OpenGL context.
#[derive(Clone)]
pub struct Gl(Rc<Shared>);

struct Shared {
    api: Arc<glow::Context>,
    driver: Driver,
    counters: Cell<Counters>,
    /// The label of each object uploaded to, while someone is watching.
    journal: RefCell<Option<Vec<String>>>,
    /// The name of each pass and the totals at its start, likewise.
    ledger: RefCell<Option<Vec<(&'static str, Counters)>>>,
    overrides: Cell<Overrides>,
    complaints: debug::Complaints,
    /// Last, so that it is dropped last.
    _context: Rc<dyn Any>,
}

impl Gl {
    /// # Safety
    /// `context` must own a context of `display` that is current on this thread.
    unsafe fn load(display: &Display, context: Rc<dyn Any>) -> Result<Self, Error> {
        // SAFETY: the caller made the context current.
        let mut api = unsafe { glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name)) };
        let version = api.version();
        if version.is_embedded || (version.major, version.minor) < (3, 3) {
            return Err(Error::NoOpenGl(format!(
                "the driver offers {}.{}",
                version.major, version.minor
            )));
        }
        let complaints = debug::listen(&mut api);
        let driver = Driver::query(&api);
        log::info!("drawing with {}, OpenGL {}", driver.renderer, driver.version);
        let (counters, journal, ledger, overrides) = Default::default();
        Ok(Self(Rc::new(Shared {
            api: Arc::new(api),
            driver,
            counters,
            journal,
            ledger,
            overrides,
            complaints,
            _context: context,
        })))
    }

    pub fn driver(&self) -> &Driver {
        &self.0.driver
    }

    pub fn counters(&self) -> Counters {
        self.0.counters.get()
    }

    /// Waits until everything asked for so far has been drawn.
    pub fn finish(&self) {
        // SAFETY: the context is current.
        unsafe { self.api().finish() }
    }

    fn api(&self) -> &glow::Context {
        &self.0.api
    }

    /// Adds to the totals. Code that calls the driver by itself, such as the benchmark's peer, reports here.
    pub fn count(&self, change: impl FnOnce(&mut Counters)) {
        let mut counters = self.counters();
        change(&mut counters);
        self.0.counters.set(counters);
    }

    fn count_upload(&self, label: &str, bytes: usize) {
        self.count(|counters| counters.upload_bytes += bytes as u64);
        if let Some(journal) = self.0.journal.borrow_mut().as_mut() {
            journal.push(label.into());
        }
    }

    /// Counts an object that the driver has just been asked to make.
    fn created<T>(&self, what: &str, object: Result<T, String>) -> Result<T, Error> {
        let object = object.map_err(|cause| Error::Refused(format!("to make {what}: {cause}")))?;
        self.count(|counters| counters.objects += 1);
        Ok(object)
    }

    fn deleted(&self, held_bytes: usize) {
        self.count(|counters| {
            counters.objects -= 1;
            counters.held_bytes -= held_bytes as u64;
        });
    }

    /// The labels of the buffers and textures that `work` uploads to.
    #[cfg(test)]
    pub fn uploads_during(&self, work: impl FnOnce()) -> Vec<String> {
        self.0.journal.replace(Some(Vec::new()));
        work();
        self.0.journal.take().unwrap_or_default()
    }

    /// The three-d crate's view of this context.
    #[cfg(feature = "three-d")]
    pub fn for_three_d(&self) -> Result<three_d::Context, Error> {
        // It binds an index buffer while it builds a mesh, which would replace that of a bound vertex array of ours.
        // SAFETY: the context is current.
        unsafe { self.api().bind_vertex_array(None) };
        three_d::Context::from_gl_context(self.0.api.clone()).map_err(|error| Error::Refused(error.to_string()))
    }
}

/// OpenGL 3.3 core. A debug build asks the driver to check every call.
fn context_attributes() -> ContextAttributesBuilder {
    ContextAttributesBuilder::new()
        .with_context_api(ContextApi::OpenGl(Some(Version::new(3, 3))))
        .with_profile(GlProfile::Core)
        .with_debug(cfg!(debug_assertions))
}

fn no_open_gl(cause: impl std::fmt::Display) -> Error {
    Error::NoOpenGl(cause.to_string())
}
