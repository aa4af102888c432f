//! A buffer of indices, which remembers how many vertices they reach.

use std::cell::RefCell;
use std::rc::Rc;

use crate::{Buffer, Error, Gl, VertexArray};

/// The corners of triangles, as numbers of vertices. Clones name the same buffer.
///
/// The indices are looked through once, when they are uploaded, so that a draw is checked without reading them again.
#[derive(Clone)]
pub struct IndexBuffer {
    gl: Gl,
    buffer: Buffer,
    peaks: Rc<RefCell<Vec<Peak>>>,
}

/// An index that is greater than all before it.
#[derive(Clone, Copy)]
struct Peak {
    position: usize,
    index: u32,
}

impl IndexBuffer {
    /// A buffer with these indices, three to a triangle.
    pub fn new(gl: &Gl, label: &str, indices: &[u32]) -> Result<Self, Error> {
        let _scratch = bind_scratch_vertex_array(gl)?;
        let buffer = Buffer::create(gl, label, glow::ELEMENT_ARRAY_BUFFER, glow::STATIC_DRAW)?;
        buffer.upload(indices);
        Ok(Self {
            gl: gl.clone(),
            buffer,
            peaks: Rc::new(RefCell::new(peaks(indices))),
        })
    }

    /// Replaces the indices.
    pub fn upload(&self, indices: &[u32]) -> Result<(), Error> {
        let _scratch = bind_scratch_vertex_array(&self.gl)?;
        self.buffer.upload(indices);
        self.peaks.replace(peaks(indices));
        Ok(())
    }

    pub(crate) fn count(&self) -> usize {
        self.buffer.bytes() / size_of::<u32>()
    }

    /// How many vertices the first `count` indices reach. Fails if there are fewer indices.
    pub(crate) fn vertices_reached(&self, count: usize) -> Result<usize, Error> {
        self.buffer.check_holds(count, size_of::<u32>())?;
        let peaks = self.peaks.borrow();
        let passed = peaks.partition_point(|peak| peak.position < count);
        Ok(peaks[..passed]
            .last()
            .map_or(0, |peak| (peak.index as usize).saturating_add(1)))
    }

    /// Makes these the indices of the bound vertex array.
    pub(crate) fn bind(&self) {
        self.buffer.bind();
    }
}

/// Binding an index buffer changes whichever vertex array is bound, so an upload binds one that it then throws away.
fn bind_scratch_vertex_array(gl: &Gl) -> Result<VertexArray, Error> {
    let scratch = VertexArray::new(gl)?;
    scratch.bind();
    Ok(scratch)
}

fn peaks(indices: &[u32]) -> Vec<Peak> {
    let mut peaks: Vec<Peak> = Vec::new();
    for (position, &index) in indices.iter().enumerate() {
        if peaks.last().is_none_or(|highest| index > highest.index) {
            peaks.push(Peak { position, index });
        }
    }
    peaks
}
