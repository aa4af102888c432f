//! Slow questions to the driver about what it really holds, for tests that should not trust this crate's own books.

use std::num::NonZeroU32;

use glow::{HasContext, NativeBuffer, NativeFramebuffer, NativeProgram, NativeRenderbuffer, NativeTexture};

use crate::Gl;

/// Drivers hand out low names, so asking about these finds every object of a test.
fn low_names() -> impl Iterator<Item = NonZeroU32> {
    (1..20_000).filter_map(NonZeroU32::new)
}

impl Gl {
    /// Finds a buffer by its label, as a trace viewer would, and reads it back. It needs KHR_debug.
    pub fn read_buffer(&self, label: &str) -> Option<Vec<u8>> {
        let api = self.api();
        if !api.supports_debug() {
            return None;
        }
        // SAFETY: the context is current and has KHR_debug. The bytes read are as many as the driver says it has.
        unsafe {
            let has_label = |&name: &NonZeroU32| {
                api.is_buffer(NativeBuffer(name)) && api.get_object_label(glow::BUFFER, name.get()) == label
            };
            let name = low_names().find(has_label)?;
            api.bind_buffer(glow::COPY_READ_BUFFER, Some(NativeBuffer(name)));
            let length = api.get_buffer_parameter_i32(glow::COPY_READ_BUFFER, glow::BUFFER_SIZE);
            crate::buffer::read_bound(self, glow::COPY_READ_BUFFER, length as usize).ok()
        }
    }

    /// Counts the live buffers, textures, programs, framebuffers and renderbuffers.
    pub fn objects_in_driver(&self) -> usize {
        let api = self.api();
        let mut count = 0;
        for name in low_names() {
            // SAFETY: the context is current, and any name may be asked about.
            let is_live = unsafe {
                [
                    api.is_buffer(NativeBuffer(name)),
                    api.is_texture(NativeTexture(name)),
                    api.is_program(NativeProgram(name)),
                    api.is_framebuffer(NativeFramebuffer(name)),
                    api.is_renderbuffer(NativeRenderbuffer(name)),
                ]
            };
            count += is_live.iter().filter(|&&live| live).count();
        }
        count
    }
}
