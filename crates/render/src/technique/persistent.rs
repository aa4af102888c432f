//! `persistent`: a ring of three regions in immutable storage, mapped once and coherently.
//!
//! As in `unsynchronised`, there is no copy, and fences guard the regions. A frame has no call to map or unmap.

use twinwell_gl::Streaming;

use super::common::streamed::Upload;

pub(super) struct Persistent;

impl Upload for Persistent {
    const STREAMING: Streaming = Streaming::Persistent;
}
