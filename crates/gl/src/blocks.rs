//! The buffers behind a program's uniform blocks and `#storage` lines.

use std::cell::RefCell;

use glow::HasContext;

use crate::storage::Storage;
use crate::{Buffer, Gl};

/// A program's buffers. They are checked and bound at each draw, since an upload can shorten one at any time.
#[derive(Default)]
pub(crate) struct Blocks(Vec<Block>);

struct Block {
    name: String,
    kind: Kind,
    binding: u32,
    /// The size of a uniform block, or of one entry of a storage buffer.
    least_bytes: usize,
    /// The buffer, and the byte at which the block starts.
    source: RefCell<Option<(Buffer, usize)>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Uniform,
    ReadStorage,
    WrittenStorage,
}

impl Blocks {
    pub(crate) fn new(gl: &Gl, program: glow::Program, storage: Vec<Storage>) -> Self {
        let api = gl.api();
        let mut blocks = Vec::new();
        // SAFETY: the context is current, and the program has linked.
        let count = unsafe { api.get_program_parameter_i32(program, glow::ACTIVE_UNIFORM_BLOCKS) };
        for index in 0..count as u32 {
            // SAFETY: as above, and the index is below the count.
            let (name, bytes) = unsafe {
                (
                    api.get_active_uniform_block_name(program, index),
                    api.get_active_uniform_block_parameter_i32(program, index, glow::UNIFORM_BLOCK_DATA_SIZE),
                )
            };
            blocks.push(Block::new(name, Kind::Uniform, index, bytes as usize));
        }
        for (binding, storage) in (0..).zip(storage) {
            let kind = if storage.is_written {
                Kind::WrittenStorage
            } else {
                Kind::ReadStorage
            };
            blocks.push(Block::new(storage.name, kind, binding, storage.entry_bytes));
        }
        Self(blocks)
    }

    /// Gives a uniform block its buffer; `false` if there is no such block.
    pub(crate) fn set_uniform(&self, program: glow::Program, name: &str, buffer: &Buffer, start: usize) -> bool {
        let is_named = |block: &&Block| block.kind == Kind::Uniform && block.name == name;
        let Some(block) = self.0.iter().find(is_named) else {
            return false;
        };
        let earlier = block.source.replace(Some((buffer.clone(), start)));
        if earlier.is_none() {
            let api = buffer.gl().api();
            // SAFETY: the context is current, and the block's binding point is its index.
            unsafe { api.uniform_block_binding(program, block.binding, block.binding) };
        }
        true
    }

    /// Gives a `#storage` line its buffer; `false` if there is no such line.
    pub(crate) fn set_storage(&self, name: &str, buffer: &Buffer) -> bool {
        let is_named = |block: &&Block| block.kind != Kind::Uniform && block.name == name;
        let Some(block) = self.0.iter().find(is_named) else {
            return false;
        };
        block.source.replace(Some((buffer.clone(), 0)));
        true
    }

    /// Binds each buffer, or says why one cannot be used.
    pub(crate) fn bind(&self, gl: &Gl) -> Result<(), String> {
        for block in &self.0 {
            block.bind(gl)?;
        }
        Ok(())
    }

    /// Lets whatever follows a draw or a dispatch see what it wrote.
    pub(crate) fn publish_writes(&self, gl: &Gl) {
        if self.0.iter().any(|block| block.kind == Kind::WrittenStorage) {
            // SAFETY: the context is current, and one with storage buffers has this function.
            unsafe { gl.api().memory_barrier(glow::ALL_BARRIER_BITS) };
        }
    }
}

impl Block {
    fn new(name: String, kind: Kind, binding: u32, least_bytes: usize) -> Self {
        Self {
            name,
            kind,
            binding,
            least_bytes,
            source: RefCell::new(None),
        }
    }

    fn bind(&self, gl: &Gl) -> Result<(), String> {
        let name = &self.name;
        let source = self.source.borrow();
        let Some((buffer, start)) = &*source else {
            return match self.kind {
                // Code that has the glow context may bind a buffer of its own.
                Kind::Uniform => Ok(()),
                _ => Err(format!("its storage {name} has no buffer; call `set_storage`")),
            };
        };
        let label = buffer.label();
        let held = buffer.bytes();
        let end = start.saturating_add(self.least_bytes);
        if end > held.min(i32::MAX as usize) {
            return Err(format!(
                "{name} needs the bytes up to {end} of the buffer {label:?}, which holds {held}"
            ));
        }
        let most = gl.driver().most_storage_bytes;
        let (target, bytes) = match self.kind {
            Kind::Uniform => (glow::UNIFORM_BUFFER, self.least_bytes),
            _ if held > most as usize => {
                return Err(format!(
                    "the buffer {label:?} holds {held} bytes, and this driver's storage buffers at most {most}"
                ));
            }
            _ => (glow::SHADER_STORAGE_BUFFER, held),
        };
        // SAFETY: the context is current, and the range lies within the buffer.
        unsafe {
            gl.api()
                .bind_buffer_range(target, self.binding, Some(buffer.name()), *start as i32, bytes as i32)
        };
        Ok(())
    }
}
