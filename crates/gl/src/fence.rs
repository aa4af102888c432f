//! A sync object: a mark in the stream of commands, which the CPU can wait for.

use glow::HasContext;

use crate::{Error, Gl};

/// The driver takes a timeout of at most two seconds, so a longer wait is made of several.
const TIMEOUT_NS: i32 = 1_000_000_000;

pub(crate) struct Fence {
    gl: Gl,
    name: glow::Fence,
}

impl Fence {
    /// A mark after all that has been asked for so far.
    pub(crate) fn new(gl: &Gl) -> Result<Self, Error> {
        // SAFETY: the context is current.
        let name = unsafe { gl.api().fence_sync(glow::SYNC_GPU_COMMANDS_COMPLETE, 0) };
        Ok(Self {
            gl: gl.clone(),
            name: gl.created("a fence", name)?,
        })
    }

    /// Waits until the GPU has passed the mark.
    pub(crate) fn wait(&self) -> Result<(), Error> {
        let api = self.gl.api();
        loop {
            // SAFETY: the context is current. The flush sends the fence to the GPU, so the wait can end.
            match unsafe { api.client_wait_sync(self.name, glow::SYNC_FLUSH_COMMANDS_BIT, TIMEOUT_NS) } {
                glow::ALREADY_SIGNALED | glow::CONDITION_SATISFIED => return Ok(()),
                glow::TIMEOUT_EXPIRED => {}
                _ => return Err(Error::Refused("to wait for a fence".into())),
            }
        }
    }
}

impl Drop for Fence {
    fn drop(&mut self) {
        // SAFETY: the context is current, and nothing else holds the name.
        unsafe { self.gl.api().delete_sync(self.name) };
        self.gl.deleted(0);
    }
}
