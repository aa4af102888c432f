//! A query object that says whether a draw could be seen.

use std::cell::Cell;

use glow::HasContext;

use crate::timer::query_result;
use crate::{Capability, Error, Gl};

/// Says whether any pixel of some draws passed the depth test. Only one can run at a time.
pub struct OcclusionQuery {
    gl: Gl,
    name: glow::Query,
    has_run: Cell<bool>,
}

impl OcclusionQuery {
    /// Fails on OpenGL ES and WebGL.
    pub fn new(gl: &Gl) -> Result<Self, Error> {
        gl.driver().require(Capability::OcclusionQueries)?;
        Ok(Self {
            gl: gl.clone(),
            // SAFETY: the context is current.
            name: gl.created("an occlusion query", unsafe { gl.api().create_query() })?,
            has_run: Cell::new(false),
        })
    }

    /// Watches the draws that `work` makes.
    pub fn watch<T>(&self, work: impl FnOnce() -> T) -> T {
        self.has_run.set(false);
        // SAFETY: the context is current.
        unsafe { self.gl.api().begin_query(glow::ANY_SAMPLES_PASSED, self.name) };
        let result = work();
        // SAFETY: the context is current.
        unsafe { self.gl.api().end_query(glow::ANY_SAMPLES_PASSED) };
        self.has_run.set(true);
        result
    }

    /// Whether any of their pixels passed; `false` if none were watched. Waits until the GPU has made those draws.
    pub fn any_passed(&self) -> bool {
        self.has_run.get() && query_result(&self.gl, self.name) != 0
    }
}

impl Drop for OcclusionQuery {
    fn drop(&mut self) {
        // SAFETY: the context is current, and nothing else holds the name.
        unsafe { self.gl.api().delete_query(self.name) };
        self.gl.deleted(0);
    }
}
