//! The handle to a thread's one context.

use std::any::Any;
use std::cell::Cell;
#[cfg(not(target_arch = "wasm32"))]
use std::ffi::{CStr, c_void};
use std::marker::PhantomData;
use std::rc::Rc;
use std::sync::Arc;

use glow::HasContext;

use crate::debug::DebugMessages;
use crate::indirect_buffer::MultiDrawFunction;
use crate::stats::Stats;
use crate::{Driver, Error};

thread_local! {
    static HAS_CONTEXT: Cell<bool> = const { Cell::new(false) };
}

/// The right to have a context on this thread. It is taken before a context is made current, since doing so would
/// take the thread away from any other.
pub(crate) struct ThreadClaim(PhantomData<*const ()>);

impl ThreadClaim {
    pub(crate) fn take() -> Result<Self, Error> {
        if HAS_CONTEXT.get() {
            return Err(Error::ContextInUse);
        }
        HAS_CONTEXT.set(true);
        Ok(Self(PhantomData))
    }
}

impl Drop for ThreadClaim {
    fn drop(&mut self) {
        HAS_CONTEXT.set(false);
    }
}

/// A handle to this thread's OpenGL context. The context lives until the last handle and the last object are dropped.
#[derive(Clone)]
pub struct Gl(Rc<Shared>);

/// The fields are dropped in this order, so the context outlives glow, and the claim outlives the context.
struct Shared {
    api: Arc<glow::Context>,
    multi_draw: Option<MultiDrawFunction>,
    driver: Driver,
    stats: Stats,
    bound_program: Cell<Option<glow::Program>>,
    debug_messages: DebugMessages,
    _owner: Box<dyn Any>,
    _claim: ThreadClaim,
}

impl Gl {
    /// Wraps a context that something else made, such as SDL, eframe or a browser's canvas.
    ///
    /// `owner` is whatever keeps the context alive. It is dropped after the last object. Pass `()` if the context
    /// outlives them anyway. Fails if the context is older than OpenGL 3.3 or OpenGL ES 3.0, or if this thread already
    /// has a `Gl`.
    ///
    /// ```no_run
    /// # use std::sync::Arc;
    /// # use twinwell_gl::{Error, Gl, Target, glow};
    /// fn start(context: Arc<glow::Context>) -> Result<(), Error> {
    ///     // SAFETY: the toolkit keeps its one context current on this thread until the program ends.
    ///     let gl = unsafe { Gl::from_glow(context, ()) }?;
    ///     Target::window(&gl, [1280, 720])?.clear(Some([0.1, 0.2, 0.3]));
    ///     Ok(())
    /// }
    /// ```
    ///
    /// # Safety
    /// The context must be current on this thread whenever this `Gl` or one of its objects is used or dropped. Other
    /// code that shares the context must keep the rules of [`Gl::glow`].
    pub unsafe fn from_glow(context: Arc<glow::Context>, owner: impl Any) -> Result<Self, Error> {
        let claim = ThreadClaim::take()?;
        check_version(&context)?;
        Ok(Self::assemble(
            context,
            None,
            DebugMessages::default(),
            Box::new(owner),
            claim,
        ))
    }

    /// Wraps a canvas's context. Fails if this thread already has a `Gl`. After a lost context is restored, drop every
    /// object and handle, and call this again.
    #[cfg(target_arch = "wasm32")]
    #[expect(clippy::arc_with_non_send_sync, reason = "egui_glow shares a context by Arc")]
    pub fn from_webgl2(context: web_sys::WebGl2RenderingContext) -> Result<Self, Error> {
        if context.is_context_lost() {
            return Err(Error::Refused("a context that has been lost".into()));
        }
        // SAFETY: a WebGL context is always current, and the browser checks every call, whoever makes it.
        unsafe { Self::from_glow(Arc::new(glow::Context::from_webgl2_context(context)), ()) }
    }

    /// Like [`Gl::from_glow`], from a function that finds a GL function by its name. [`Gl::check`] then also has the
    /// driver's own words for an error, where the driver offers them, and multi-draw indirect can be used, which
    /// glow does not load.
    ///
    /// # Safety
    /// As for [`Gl::from_glow`]. `loader` must return that context's functions, or null for one that it lacks.
    #[cfg(not(target_arch = "wasm32"))]
    pub unsafe fn from_loader(loader: impl FnMut(&CStr) -> *const c_void, owner: impl Any) -> Result<Self, Error> {
        let claim = ThreadClaim::take()?;
        // SAFETY: the caller makes the same promises.
        unsafe { Self::load(loader, Box::new(owner), claim) }
    }

    /// # Safety
    /// As for [`Gl::from_loader`].
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) unsafe fn load(
        mut loader: impl FnMut(&CStr) -> *const c_void,
        owner: Box<dyn Any>,
        claim: ThreadClaim,
    ) -> Result<Self, Error> {
        let address = loader(c"glMultiDrawElementsIndirect");
        // SAFETY: it is null, which becomes `None`, or that function. It is called only if the context says it has it.
        let multi_draw = unsafe { std::mem::transmute::<*const c_void, Option<MultiDrawFunction>>(address) };
        // SAFETY: the caller made the context current.
        let mut api = unsafe { glow::Context::from_loader_function_cstr(loader) };
        check_version(&api)?;
        let debug_messages = DebugMessages::listen(&mut api);
        Ok(Self::assemble(Arc::new(api), multi_draw, debug_messages, owner, claim))
    }

    fn assemble(
        api: Arc<glow::Context>,
        multi_draw: Option<MultiDrawFunction>,
        debug_messages: DebugMessages,
        owner: Box<dyn Any>,
        claim: ThreadClaim,
    ) -> Self {
        let driver = Driver::query(&api, multi_draw.is_some());
        log::info!("drawing with {}, OpenGL {}", driver.renderer, driver.version);
        Self(Rc::new(Shared {
            api,
            multi_draw,
            driver,
            stats: Stats::default(),
            bound_program: Cell::new(None),
            debug_messages,
            _owner: owner,
            _claim: claim,
        }))
    }

    /// Which driver is drawing, and its limits.
    pub fn driver(&self) -> &Driver {
        &self.0.driver
    }

    /// Waits until everything asked for so far has been drawn. A browser does not wait: there, use
    /// [`Target::finish`](crate::Target::finish).
    pub fn finish(&self) {
        // SAFETY: the context is current.
        unsafe { self.api().finish() }
    }

    /// The glow context, for calls that this crate lacks. Afterwards, call [`Gl::forget_program`], and bind
    /// your target and set your state again. No vertex array is bound on return.
    ///
    /// # Safety
    /// It must be used and dropped on this thread, while this `Gl` lives. The calls must not change or delete this
    /// crate's objects. They must leave no pixel buffer or query buffer bound, and the pixel store's row lengths and
    /// skips at 0. Call this again before binding an index buffer, which would replace that of a bound vertex array.
    pub unsafe fn glow(&self) -> &Arc<glow::Context> {
        self.forget_program();
        // SAFETY: the context is current.
        unsafe { self.api().bind_vertex_array(None) };
        &self.0.api
    }

    /// Says that other code which shares the context may have bound a program of its own, so that the next draw or
    /// uniform binds ours again.
    pub fn forget_program(&self) {
        self.0.bound_program.set(None);
    }

    /// The three-d crate's view of this context. Build meshes straight after this call, and drop all of three-d's
    /// objects before this `Gl`: that crate checks neither.
    #[cfg(feature = "internal-three-d")]
    #[doc(hidden)]
    pub fn for_three_d(&self) -> Result<three_d::Context, Error> {
        // SAFETY: three-d changes only its own objects, and answers for its own calls as it does on any context.
        let context = unsafe { self.glow() }.clone();
        three_d::Context::from_gl_context(context).map_err(|error| Error::Refused(error.to_string()))
    }

    pub(crate) fn api(&self) -> &glow::Context {
        &self.0.api
    }

    pub(crate) fn multi_draw(&self) -> Option<MultiDrawFunction> {
        self.0.multi_draw
    }

    pub(crate) fn stats(&self) -> &Stats {
        &self.0.stats
    }

    pub(crate) fn bound_program(&self) -> &Cell<Option<glow::Program>> {
        &self.0.bound_program
    }

    pub(crate) fn debug_messages(&self) -> &DebugMessages {
        &self.0.debug_messages
    }
}

fn check_version(api: &glow::Context) -> Result<(), Error> {
    let version = api.version();
    // glow gives WebGL 2 as OpenGL ES 3.0.
    let oldest = if version.is_embedded { (3, 0) } else { (3, 3) };
    if (version.major, version.minor) < oldest {
        return Err(Error::NoOpenGl(format!(
            "the driver offers {}.{}",
            version.major, version.minor
        )));
    }
    Ok(())
}
