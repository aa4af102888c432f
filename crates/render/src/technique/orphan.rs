//! `orphan`: `glBufferData` with no data lets go of the storage, and `glBufferSubData` fills the new one.
//!
//! Draws that are under way keep the old storage, so nothing waits. Drivers recycle storage of an unchanged size.

use twinwell_gl::Streaming;

use super::common::streamed::Upload;

pub(super) struct Orphan;

impl Upload for Orphan {
    const STREAMING: Streaming = Streaming::Orphan;
}
