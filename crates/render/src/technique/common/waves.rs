//! What occlusion culling tests: the chunks in view, nearest first, in waves.
//!
//! Each wave's boxes are tested against the depth that the waves before it left, and then its visible chunks are drawn.
//! Nothing is kept from the last frame, so nothing pops in, and a camera may jump.

use std::ops::Range;

use glam::Vec3;
use twinwell_gl::Attribute::Floats;
use twinwell_gl::{Buffer, Gl, State, VertexArray};

use super::chunks::Chunk;
use crate::frustum::Frustum;
use crate::{CubeMesh, Error, Pass};

/// The nearest chunks are drawn with no test, since there is nothing yet to hide them.
const LEAST_UNTESTED: usize = 8;

/// A box is tested by drawing it, with nothing written.
pub const TEST_STATE: State = {
    let mut state = State::SOLID.depth_only();
    state.writes_depth = false;
    state
};

pub struct Waves {
    /// The indices of the chunks in the frustum, nearest first. The ranges below are places in this list.
    pub order: Vec<usize>,
    pub untested: Range<usize>,
    /// Each wave is as long as all before it, so a scene twice as large needs one more.
    pub tested: Vec<Range<usize>>,
    /// An instance of `box.vert` for each chunk in `order`.
    pub boxes: VertexArray,
    box_buffer: Buffer,
}

impl Waves {
    pub const BOX_CORNERS: Range<usize> = 0..36;

    pub fn new(gl: &Gl) -> Result<Self, Error> {
        let box_buffer = Buffer::streaming(gl, "chunk boxes")?;
        Ok(Self {
            order: Vec::new(),
            untested: 0..0,
            tested: Vec::new(),
            boxes: CubeMesh::with_8_vertices(gl)?
                .vertex_array()?
                .per_instance(&box_buffer, &[Floats(3), Floats(3)])?,
            box_buffer,
        })
    }

    /// Sorts the chunks for this pass's camera, and uploads their boxes.
    pub fn plan(&mut self, pass: &Pass, chunks: &[Chunk]) {
        let frustum = Frustum::new(pass.camera());
        let mut in_view: Vec<(f32, usize)> = Vec::new();
        for (index, chunk) in chunks.iter().enumerate() {
            if frustum.may_see(chunk.bounds) {
                in_view.push((frustum.depth_of(chunk.bounds), index));
            }
        }
        in_view.sort_by(|a, b| a.0.total_cmp(&b.0));
        self.order = in_view.iter().map(|&(_, index)| index).collect();

        // A box that the near plane cuts open has lost its front, and would fail its test.
        let cut_open = in_view.partition_point(|&(depth, _)| depth <= 0.0);
        let mut end = cut_open.max(LEAST_UNTESTED).min(in_view.len());
        self.untested = 0..end;
        self.tested.clear();
        while end < in_view.len() {
            let start = end;
            end = (2 * start).min(in_view.len());
            self.tested.push(start..end);
        }

        let corners = |&index: &usize| [chunks[index].bounds.low, chunks[index].bounds.high];
        let boxes: Vec<[Vec3; 2]> = self.order.iter().map(corners).collect();
        self.box_buffer.upload(&boxes);
    }
}
