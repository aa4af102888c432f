//! The driver's debug output, and labels by which objects can be found in a GL trace.
//!
//! Both need KHR_debug, which macOS lacks. glow panics on a function that is not loaded, so each use asks first.

use std::sync::{Arc, Mutex};

use glow::HasContext;

use super::{Error, Gl};

/// A fault that repeats every frame is kept and logged only this often.
const MOST_COMPLAINTS: usize = 20;

pub(super) type Complaints = Arc<Mutex<Vec<String>>>;

pub(super) fn listen(api: &mut glow::Context) -> Complaints {
    let complaints = Complaints::default();
    if !api.supports_debug() {
        return complaints;
    }
    let kept = complaints.clone();
    let callback = move |source, kind, _id, severity, message: &str| {
        // Drivers also chat about where they keep buffers and when they recompile shaders.
        let advice = matches!(kind, glow::DEBUG_TYPE_PERFORMANCE | glow::DEBUG_TYPE_OTHER);
        // A shader's errors are reported with its file and line, by whoever builds it.
        if advice || source == glow::DEBUG_SOURCE_SHADER_COMPILER || severity == glow::DEBUG_SEVERITY_NOTIFICATION {
            log::trace!("OpenGL: {message}");
        } else if let Ok(mut kept) = kept.lock()
            && kept.len() < MOST_COMPLAINTS
        {
            log::warn!("OpenGL: {message}");
            kept.push(message.into());
        }
    };
    // SAFETY: the context is current and has KHR_debug. glow keeps the callback for as long as the context.
    unsafe {
        api.debug_message_callback(callback);
        if cfg!(debug_assertions) {
            api.enable(glow::DEBUG_OUTPUT);
            api.enable(glow::DEBUG_OUTPUT_SYNCHRONOUS);
        }
    }
    complaints
}

impl Gl {
    /// Fails if the driver has flagged an error, such as running out of memory, since the last check.
    pub fn check(&self) -> Result<(), Error> {
        // SAFETY: the context is current.
        let code = unsafe { self.api().get_error() };
        let complaints = self
            .0
            .complaints
            .lock()
            .map(|mut kept| std::mem::take(&mut *kept))
            .unwrap_or_default();
        match code {
            glow::OUT_OF_MEMORY => Err(Error::Refused("to give more memory".into())),
            _ if !complaints.is_empty() => Err(Error::Refused(format!("a call: {}", complaints.join("; ")))),
            glow::NO_ERROR => Ok(()),
            _ => Err(Error::Refused(format!("a call, with error {code:#x}"))),
        }
    }

    /// The object must have been bound once: until then, it is only a reserved name.
    pub(super) fn label(&self, kind: u32, name: std::num::NonZeroU32, label: &str) {
        if self.api().supports_debug() {
            // SAFETY: the context is current and has KHR_debug.
            unsafe { self.api().object_label(kind, name.get(), Some(label)) }
        }
    }

    /// Finds a buffer by its label, as a trace viewer would, and reads it back from the driver.
    #[cfg(test)]
    pub fn read_buffer(&self, label: &str) -> Option<Vec<u8>> {
        let api = self.api();
        let mut names = (1..10_000)
            .filter_map(std::num::NonZeroU32::new)
            .map(glow::NativeBuffer);
        // SAFETY: the context is current, and the bytes read are as many as the driver says that the buffer has.
        unsafe {
            let buffer =
                names.find(|&name| api.is_buffer(name) && api.get_object_label(glow::BUFFER, name.0.get()) == label)?;
            api.bind_buffer(glow::COPY_READ_BUFFER, Some(buffer));
            let mut bytes = vec![0; api.get_buffer_parameter_i32(glow::COPY_READ_BUFFER, glow::BUFFER_SIZE) as usize];
            api.get_buffer_sub_data(glow::COPY_READ_BUFFER, 0, &mut bytes);
            Some(bytes)
        }
    }

    /// Counts the live objects by asking the driver about every low name, so that none can hide from the totals.
    #[cfg(test)]
    pub fn objects_in_driver(&self) -> usize {
        use glow::{NativeBuffer, NativeFramebuffer, NativeProgram, NativeRenderbuffer, NativeTexture};
        let api = self.api();
        // SAFETY: the context is current, and any name may be asked about.
        let kinds = |name| unsafe {
            [
                api.is_buffer(NativeBuffer(name)),
                api.is_texture(NativeTexture(name)),
                api.is_program(NativeProgram(name)),
                api.is_framebuffer(NativeFramebuffer(name)),
                api.is_renderbuffer(NativeRenderbuffer(name)),
            ]
        };
        (1..20_000)
            .filter_map(std::num::NonZeroU32::new)
            .flat_map(kinds)
            .filter(|&live| live)
            .count()
    }
}
