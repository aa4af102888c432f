//! The driver's debug output, and labels by which objects can be found in a GL trace.
//!
//! Both need KHR_debug, which macOS and browsers lack. glow panics on a function that is not loaded, so each use asks first.

use std::sync::{Arc, Mutex};

use glow::HasContext;

use crate::{Error, Gl};

/// A mistake that repeats every frame is kept and logged only this often.
const MOST_MESSAGES: usize = 20;
/// Every driver takes a label of this many bytes.
#[cfg(not(target_arch = "wasm32"))]
const LONGEST_LABEL: usize = 255;

/// What the driver has objected to since the last check.
#[derive(Clone, Default)]
pub(crate) struct DebugMessages(Arc<Mutex<Vec<String>>>);

impl DebugMessages {
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn listen(api: &mut glow::Context) -> Self {
        let messages = Self::default();
        if !api.supports_debug() {
            return messages;
        }
        let kept = messages.clone();
        let callback = move |source, kind, _id, severity, message: &str| {
            // Drivers also chat about where they keep buffers and when they recompile shaders.
            let is_advice = matches!(kind, glow::DEBUG_TYPE_PERFORMANCE | glow::DEBUG_TYPE_OTHER)
                || severity == glow::DEBUG_SEVERITY_NOTIFICATION;
            // A shader's errors are reported with its name, by whoever builds it.
            if is_advice || source == glow::DEBUG_SOURCE_SHADER_COMPILER {
                log::trace!("OpenGL: {message}");
            } else {
                kept.add(message);
            }
        };
        // SAFETY: the context is current and has KHR_debug. glow keeps the callback for as long as it is set.
        unsafe {
            api.debug_message_callback(callback);
            if cfg!(debug_assertions) {
                api.enable(glow::DEBUG_OUTPUT);
                api.enable(glow::DEBUG_OUTPUT_SYNCHRONOUS);
            }
        }
        messages
    }

    fn add(&self, message: &str) {
        if let Ok(mut messages) = self.0.lock()
            && messages.len() < MOST_MESSAGES
        {
            log::warn!("OpenGL: {message}");
            messages.push(message.into());
        }
    }

    fn take(&self) -> Vec<String> {
        match self.0.lock() {
            Ok(mut messages) => std::mem::take(&mut *messages),
            Err(_) => Vec::new(),
        }
    }
}

impl Gl {
    /// Fails if the driver has flagged an error, such as running out of memory, since the last check.
    pub fn check(&self) -> Result<(), Error> {
        // SAFETY: the context is current.
        let code = unsafe { self.api().get_error() };
        let messages = self.debug_messages().take();
        if code == glow::OUT_OF_MEMORY {
            Err(Error::Refused("to give more memory".into()))
        } else if !messages.is_empty() {
            Err(Error::Refused(format!("a call: {}", messages.join("; "))))
        } else if code != glow::NO_ERROR {
            Err(Error::Refused(format!("a call, with error {code:#x}")))
        } else {
            Ok(())
        }
    }

    /// Whether the driver has run out of memory. The caller then answers for that, and it is not left for
    /// [`Gl::check`], as any other error is.
    pub(crate) fn take_out_of_memory(&self) -> bool {
        // SAFETY: the context is current.
        let code = unsafe { self.api().get_error() };
        if code == glow::OUT_OF_MEMORY {
            self.debug_messages().take();
        } else if code != glow::NO_ERROR {
            self.debug_messages().add(&format!("error {code:#x}"));
        }
        code == glow::OUT_OF_MEMORY
    }

    /// The object must have been bound once: until then, it is only a reserved name.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn label(&self, kind: u32, name: std::num::NonZeroU32, label: &str) {
        // With a length of 0, some drivers look for the end of a C string.
        if self.api().supports_debug() && !label.is_empty() {
            let label = &label[..label.floor_char_boundary(LONGEST_LABEL)];
            // SAFETY: the context is current and has KHR_debug.
            unsafe { self.api().object_label(kind, name.get(), Some(label)) }
        }
    }
}
