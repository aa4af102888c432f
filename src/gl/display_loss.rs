//! When the X server goes away, Xlib calls a handler that may not return, from inside whichever call found it out.

use std::ffi::{c_int, c_void};
use std::sync::OnceLock;

type Handler = extern "C" fn(*mut c_void) -> c_int;

static LAST_ACT: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Runs `last_act` and then exits with 1, in place of Xlib's own exit. Without Xlib, it does nothing.
pub fn on_display_loss(last_act: impl Fn() + Send + Sync + 'static) {
    extern "C" fn handler(_display: *mut c_void) -> c_int {
        LAST_ACT.get().into_iter().for_each(|last_act| last_act());
        std::process::exit(1)
    }
    let _ = LAST_ACT.set(Box::new(last_act));
    // SAFETY: this is the function's signature in Xlib.h, and the library is never unloaded.
    unsafe {
        let Ok(xlib) = libloading::Library::new("libX11.so.6").map(std::mem::ManuallyDrop::new) else {
            return;
        };
        if let Ok(set_handler) = xlib.get::<unsafe extern "C" fn(Handler) -> Option<Handler>>(b"XSetIOErrorHandler") {
            set_handler(handler);
        }
    }
}
