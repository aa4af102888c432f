//! `unsynchronised`: a ring of three regions, of which one is mapped with `GL_MAP_UNSYNCHRONIZED_BIT` for each write.
//!
//! The objects go straight to the driver's memory, with no copy. A fence keeps a write off a region that the GPU still
//! reads. A driver with a thread of its own must still stop that thread to answer each map.

use twinwell_gl::Streaming;

use super::common::streamed::Upload;

pub(super) struct Unsynchronised;

impl Upload for Unsynchronised {
    const STREAMING: Streaming = Streaming::Unsynchronised;
}
