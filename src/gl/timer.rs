//! A query object that times work by the GPU's own clock.

use std::time::Duration;

use glow::HasContext;

use super::{Error, Gl};

pub struct Timer {
    gl: Gl,
    name: glow::Query,
}

impl Timer {
    pub fn new(gl: &Gl) -> Result<Self, Error> {
        // SAFETY: the context is current.
        Ok(Self {
            gl: gl.clone(),
            name: gl.created("a timer", unsafe { gl.api().create_query() })?,
        })
    }

    /// Times the GL calls that `work` makes.
    pub fn time<T>(&self, work: impl FnOnce() -> T) -> T {
        // SAFETY: the context is current.
        unsafe { self.gl.api().begin_query(glow::TIME_ELAPSED, self.name) };
        let result = work();
        // SAFETY: the context is current.
        unsafe { self.gl.api().end_query(glow::TIME_ELAPSED) };
        result
    }

    /// The latest time taken. Waits until the GPU has done that work.
    pub fn elapsed(&self) -> Duration {
        // SAFETY: the context is current.
        Duration::from_nanos(unsafe { self.gl.api().get_query_parameter_u64(self.name, glow::QUERY_RESULT) })
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        // SAFETY: the context is current, and nothing else holds the name.
        unsafe { self.gl.api().delete_query(self.name) };
        self.gl.deleted(0);
    }
}
