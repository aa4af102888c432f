//! `sub-data`: each frame's objects are written over the last frame's, with `glBufferSubData`.
//!
//! Nothing is allocated. But the GPU may still be drawing from those bytes, so the driver must either wait for it or
//! put the new ones aside and copy them in later.

use twinwell_gl::Streaming;

use super::common::streamed::Upload;

pub(super) struct SubData;

impl Upload for SubData {
    const STREAMING: Streaming = Streaming::SubData;
}
