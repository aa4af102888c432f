//! A buffer that is written again for every frame, in one of the four usual ways.

use bytemuck::Pod;
use glow::HasContext;

use crate::fence::Fence;
use crate::{Buffer, Capability, Error, Gl};

/// A mapped buffer is a ring of regions: the CPU writes one while the GPU may still read the other two.
const REGIONS: usize = 3;
const PERSISTENT_FLAGS: u32 = glow::MAP_WRITE_BIT | glow::MAP_PERSISTENT_BIT | glow::MAP_COHERENT_BIT;

/// How new contents reach a [`StreamBuffer`] while earlier draws may still need the old ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Streaming {
    /// `glBufferSubData` over the old contents. The driver waits for those draws, or makes a copy.
    SubData,
    /// `glBufferData` with no data, which lets go of the old storage, and then `glBufferSubData`.
    Orphan,
    /// The next region of a ring is mapped with `GL_MAP_UNSYNCHRONIZED_BIT`, once a fence says that it is free.
    Unsynchronised,
    /// The same ring, mapped once for its whole life.
    Persistent,
}

/// Up to a fixed number of `T`s, to be replaced often.
///
/// [`VertexArray::per_streamed_instance`](crate::VertexArray::per_streamed_instance) draws from its latest contents.
pub struct StreamBuffer<T> {
    gl: Gl,
    /// It is never handed out, so nothing else can replace the storage or unmap it.
    buffer: Buffer,
    capacity: usize,
    method: Method<T>,
}

enum Method<T> {
    Copy { orphans: bool, staging: Vec<T> },
    Map(Ring),
}

struct Ring {
    /// The whole ring, if it stays mapped.
    mapping: Option<*mut u8>,
    /// The region that draws read.
    current: usize,
    /// For each other region, the mark after the last draw that read it.
    fences: [Option<Fence>; REGIONS],
}

impl<T: Pod> StreamBuffer<T> {
    /// An empty one with room for `capacity` entries. Fails if the context cannot stream in that way, or if the
    /// storage, which is threefold for a ring, would reach 2 GiB.
    pub fn new(gl: &Gl, label: &str, streaming: Streaming, capacity: usize) -> Result<Self, Error> {
        match streaming {
            Streaming::SubData | Streaming::Orphan => {}
            Streaming::Unsynchronised => gl.driver().require(Capability::Mapping)?,
            Streaming::Persistent => gl.driver().require(Capability::PersistentMapping)?,
        }
        let is_ring = matches!(streaming, Streaming::Unsynchronised | Streaming::Persistent);
        let regions = if is_ring { REGIONS } else { 1 };
        let bytes = capacity.saturating_mul(size_of::<T>()).saturating_mul(regions);
        let Ok(gl_bytes @ 1..) = i32::try_from(bytes) else {
            return Err(Error::Invalid(format!(
                "the buffer {label:?} would have {bytes} bytes; use from 1 byte to less than 2 GiB"
            )));
        };

        let buffer = Buffer::streaming(gl, label)?;
        let api = gl.api();
        let mut mapping = None;
        // SAFETY: the context is current and has these functions. The new buffer is bound, and no data is passed.
        unsafe {
            if streaming == Streaming::Persistent {
                api.buffer_storage(glow::ARRAY_BUFFER, gl_bytes, None, PERSISTENT_FLAGS);
                mapping = Some(api.map_buffer_range(glow::ARRAY_BUFFER, 0, gl_bytes, PERSISTENT_FLAGS));
            } else {
                api.buffer_data_size(glow::ARRAY_BUFFER, gl_bytes, glow::STREAM_DRAW);
            }
        }
        if gl.take_out_of_memory() || mapping.is_some_and(|pointer| pointer.is_null()) {
            return Err(Error::Refused(format!("to give {bytes} bytes to the buffer {label:?}")));
        }
        buffer.set_storage_bytes(bytes);

        let method = if is_ring {
            Method::Map(Ring {
                mapping,
                current: 0,
                fences: Default::default(),
            })
        } else {
            Method::Copy {
                orphans: streaming == Streaming::Orphan,
                staging: Vec::with_capacity(capacity),
            }
        };
        Ok(Self {
            gl: gl.clone(),
            buffer,
            capacity,
            method,
        })
    }

    /// Replaces the contents. In a ring, each entry goes straight to the driver's memory as it is made.
    ///
    /// Fails, and keeps the old contents, if there are more entries than it has room for.
    pub fn write(&mut self, entries: impl ExactSizeIterator<Item = T>) -> Result<(), Error> {
        let count = entries.len();
        if count > self.capacity {
            return Err(Error::Invalid(format!(
                "{count} entries do not fit the buffer {:?}, which was made for {}",
                self.buffer.label(),
                self.capacity
            )));
        }
        // The iterator is the caller's code. It may give another length than it says, or draw, or panic. So it is cut
        // to its length, and until it ends the buffer counts as empty.
        let entries = entries.take(count);
        self.buffer.set_contents(0..0);
        if count == 0 {
            return Ok(());
        }
        let region_bytes = self.capacity * size_of::<T>();
        let api = self.gl.api();
        let contents = match &mut self.method {
            Method::Copy { orphans, staging } => {
                staging.clear();
                staging.extend(entries);
                self.buffer.bind();
                // SAFETY: the context is current, the bytes fit the storage, and the driver copies them at once.
                unsafe {
                    if *orphans {
                        api.buffer_data_size(glow::ARRAY_BUFFER, region_bytes as i32, glow::STREAM_DRAW);
                    }
                    api.buffer_sub_data_u8_slice(glow::ARRAY_BUFFER, 0, bytemuck::cast_slice(staging));
                }
                0..size_of_val(staging.as_slice())
            }
            Method::Map(ring) => {
                let start = ring.advance(&self.gl)? * region_bytes;
                let region = match ring.mapping {
                    Some(mapping) => mapping.wrapping_add(start),
                    None => map_unsynchronised(&self.gl, &self.buffer, start, count * size_of::<T>())?,
                };
                let mut written = 0;
                for entry in entries {
                    // SAFETY: `count` entries from `region` on are mapped, and the fence says that no draw reads them.
                    unsafe { region.cast::<T>().add(written).write_unaligned(entry) };
                    written += 1;
                }
                if ring.mapping.is_none() {
                    self.buffer.bind();
                    // SAFETY: the context is current, and the pointer is not used again.
                    unsafe { api.unmap_buffer(glow::ARRAY_BUFFER) };
                }
                start..start + written * size_of::<T>()
            }
        };
        self.gl.count_upload(self.buffer.label(), contents.len());
        self.buffer.set_contents(contents);
        Ok(())
    }

    pub(crate) fn buffer(&self) -> &Buffer {
        &self.buffer
    }
}

impl Ring {
    /// Fences the draws from the current region, and gives the number of the next one once the GPU has done with it.
    fn advance(&mut self, gl: &Gl) -> Result<usize, Error> {
        self.fences[self.current] = Some(Fence::new(gl)?);
        let next = (self.current + 1) % REGIONS;
        if let Some(fence) = &self.fences[next] {
            fence.wait()?;
        }
        self.fences[next] = None;
        self.current = next;
        Ok(next)
    }
}

/// Maps a part of the buffer for writing, with no wait for the draws that read it.
fn map_unsynchronised(gl: &Gl, buffer: &Buffer, start: usize, bytes: usize) -> Result<*mut u8, Error> {
    let flags = glow::MAP_WRITE_BIT | glow::MAP_INVALIDATE_RANGE_BIT | glow::MAP_UNSYNCHRONIZED_BIT;
    buffer.bind();
    // SAFETY: the context is current, and can map. The driver answers a bad range with null.
    let pointer = unsafe {
        gl.api()
            .map_buffer_range(glow::ARRAY_BUFFER, start as i32, bytes as i32, flags)
    };
    if pointer.is_null() {
        return Err(Error::Refused(format!("to map the buffer {:?}", buffer.label())));
    }
    Ok(pointer)
}
