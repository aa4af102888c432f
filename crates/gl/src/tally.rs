//! The triangles of draws whose size only the GPU knows.

use std::cell::Cell;
use std::rc::Rc;

use crate::{Buffer, Error, Gl};

/// A total that a shader adds to. It joins the context's counters when they are next read, so no frame waits for it.
pub(crate) struct Tally {
    /// One `u64`.
    buffer: Buffer,
    /// How much of the total is in the counters already.
    counted: Cell<u64>,
    may_have_grown: Cell<bool>,
}

impl Tally {
    pub(crate) fn new(gl: &Gl) -> Result<Rc<Self>, Error> {
        let tally = Rc::new(Self {
            buffer: Buffer::filled(gl, "triangle tally", &[0_u64])?,
            counted: Cell::new(0),
            may_have_grown: Cell::new(false),
        });
        gl.stats().add_tally(&tally);
        Ok(tally)
    }

    pub(crate) fn buffer_to_add_to(&self) -> &Buffer {
        self.may_have_grown.set(true);
        &self.buffer
    }

    /// Waits for the GPU, and moves what it has added into the counters.
    pub(crate) fn settle(&self) {
        if !self.may_have_grown.get() {
            return;
        }
        self.may_have_grown.set(false);
        if let Ok(bytes) = self.buffer.read() {
            let total: u64 = bytemuck::pod_read_unaligned(&bytes);
            let added = total.saturating_sub(self.counted.get());
            self.counted.set(total);
            self.buffer.gl().update_counters(|counters| counters.triangles += added);
        }
    }
}

impl Drop for Tally {
    fn drop(&mut self) {
        self.settle();
    }
}
