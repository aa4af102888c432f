//! A query object that times work by the GPU's own clock.

use std::cell::Cell;
use std::time::Duration;

use glow::HasContext;

use crate::{Error, Gl};

/// Times GL calls by the GPU's own clock. Only one can run at a time. A software driver's readings mean nothing.
pub struct Timer {
    gl: Gl,
    name: glow::Query,
    has_run: Cell<bool>,
}

impl Timer {
    /// Fails on OpenGL ES and WebGL.
    pub fn new(gl: &Gl) -> Result<Self, Error> {
        if gl.driver().embedded {
            return Err(Error::Unsupported("timer queries"));
        }
        // SAFETY: the context is current.
        let name = gl.created("a timer", unsafe { gl.api().create_query() })?;
        Ok(Self {
            gl: gl.clone(),
            name,
            has_run: Cell::new(false),
        })
    }

    /// Times the GL calls that `work` makes.
    pub fn time<T>(&self, work: impl FnOnce() -> T) -> T {
        self.has_run.set(false);
        // SAFETY: the context is current.
        unsafe { self.gl.api().begin_query(glow::TIME_ELAPSED, self.name) };
        let result = work();
        // SAFETY: the context is current.
        unsafe { self.gl.api().end_query(glow::TIME_ELAPSED) };
        self.has_run.set(true);
        result
    }

    /// The latest time taken, or zero if nothing has been timed. Waits until the GPU has done that work.
    pub fn elapsed(&self) -> Duration {
        if self.has_run.get() {
            Duration::from_nanos(query_result(&self.gl, self.name))
        } else {
            Duration::ZERO
        }
    }
}

/// Waits for the answer to a query that has run, on a desktop context.
pub(crate) fn query_result(gl: &Gl, query: glow::Query) -> u64 {
    let mut result = 0_u64;
    // Below OpenGL 4.5, glow's plain getter calls an `EXT` function that only some drivers have. This getter calls the
    // core one, which takes its "offset" for an address while no query buffer is bound.
    let address = (&raw mut result).expose_provenance();
    // SAFETY: the context is current, no query buffer is bound, and the address is that of a live `u64`.
    unsafe {
        gl.api()
            .get_query_parameter_u64_with_offset(query, glow::QUERY_RESULT, address)
    };
    result
}

impl Drop for Timer {
    fn drop(&mut self) {
        // SAFETY: the context is current, and nothing else holds the name.
        unsafe { self.gl.api().delete_query(self.name) };
        self.gl.deleted(0);
    }
}
