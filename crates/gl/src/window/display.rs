//! The connection to the display: making it, with errors that say what to do, and losing it.

use winit::error::EventLoopError;
use winit::event_loop::EventLoop;

use crate::Error;

/// Fails if it is plain that no window could be opened: there is no display, or a library is missing.
pub fn check_display() -> Result<(), Error> {
    #[cfg(target_os = "linux")]
    {
        use crate::system::require_library;

        if variable("WAYLAND_DISPLAY").is_some() || variable("WAYLAND_SOCKET").is_some() {
            require_library("libwayland-client.so.0", "libwayland-client0")?;
            require_library("libwayland-egl.so.1", "libwayland-egl1")?;
        } else if variable("DISPLAY").is_some() {
            require_library("libX11.so.6", "libx11-6")?;
            require_library("libX11-xcb.so.1", "libx11-xcb1")?;
            require_library("libXcursor.so.1", "libxcursor1")?;
            require_library("libXi.so.6", "libxi6")?;
            require_library("libxkbcommon-x11.so.0", "libxkbcommon-x11-0")?;
        } else {
            return Err(Error::NoWindow(
                "there is no display; run it on a desktop, or set DISPLAY".into(),
            ));
        }
        require_library("libxkbcommon.so.0", "libxkbcommon0")?;
    }
    Ok(())
}

/// Connects to the display, with `T` as winit's user event. Call it once, on the main thread.
pub fn event_loop<T: 'static>() -> Result<EventLoop<T>, Error> {
    check_display()?;
    EventLoop::with_user_event().build().map_err(|error| {
        log::debug!("{error}");
        if matches!(error, EventLoopError::RecreationAttempt) {
            return Error::NoWindow("a program can start only one event loop".into());
        }
        for name in ["WAYLAND_DISPLAY", "DISPLAY"] {
            if let Some(value) = variable(name) {
                return Error::NoWindow(format!("no display answers at {name}={value}; check that variable"));
            }
        }
        Error::NoWindow(error.to_string())
    })
}

/// An environment variable, unless it is empty.
fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

/// Has `last_act` run if the X server goes away. The process then exits with 1 at once, since Xlib allows no return.
///
/// It runs on whichever thread found out. If that is winit, which panics, a panic hook runs it in place of the panic's
/// message. Any other panic goes to the hook that was there before. Only the first call counts.
pub fn on_display_loss(last_act: impl Fn() + Send + Sync + 'static) {
    #[cfg(target_os = "linux")]
    xlib::set_last_act(Box::new(last_act));
    #[cfg(not(target_os = "linux"))]
    let _never_run = last_act;
}

#[cfg(target_os = "linux")]
mod xlib {
    use std::ffi::{c_int, c_void};
    use std::sync::{Once, OnceLock};

    type Handler = extern "C" fn(*mut c_void) -> c_int;
    type SetHandler = unsafe extern "C" fn(Handler) -> Option<Handler>;

    // SAFETY: This is the function's signature in unistd.h, and it takes any number.
    unsafe extern "C" {
        safe fn _exit(status: c_int) -> !;
    }

    static LAST_ACT: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

    extern "C" fn handler(_display: *mut c_void) -> c_int {
        act_and_exit()
    }

    fn act_and_exit() -> ! {
        // Two threads may find out together. The second waits here, so that it cannot exit in the middle of the act.
        static ACTED: Once = Once::new();
        if let Some(last_act) = LAST_ACT.get() {
            ACTED.call_once(last_act);
        }
        // `std::process::exit` would run the GL library's clean-up, which waits for a lock that another thread may hold.
        _exit(1)
    }

    /// winit sends most requests past Xlib, and expects each to succeed. So it may be the first to find the socket closed.
    fn tells_of_the_loss(file: &str, message: &str) -> bool {
        file.contains("platform_impl/linux/x11") && message.contains("IoError(")
    }

    pub(super) fn set_last_act(last_act: Box<dyn Fn() + Send + Sync>) {
        if LAST_ACT.set(last_act).is_err() {
            return;
        }
        let earlier_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            let file = panic.location().map_or("", |location| location.file());
            if tells_of_the_loss(file, panic.payload_as_str().unwrap_or_default()) {
                act_and_exit();
            }
            earlier_hook(panic);
        }));
        // SAFETY: `SetHandler` is the function's signature in Xlib.h, and the library is never unloaded.
        unsafe {
            let Ok(xlib) = libloading::Library::new("libX11.so.6") else {
                return;
            };
            if let Ok(set_handler) = xlib.get::<SetHandler>(b"XSetIOErrorHandler") {
                set_handler(handler);
            }
            std::mem::forget(xlib);
        }
    }

    #[cfg(test)]
    mod tests {
        use super::*;

        #[test]
        fn only_a_broken_socket_in_winit_is_taken_for_the_loss() {
            let winit = "winit-0.30.13/src/platform_impl/linux/x11/mod.rs";
            let broken = "Failed to update device event filter: Connection(IoError(Custom { kind: Other, error: UnknownError }))";
            assert!(tells_of_the_loss(winit, broken));
            assert!(!tells_of_the_loss(winit, "attempt to divide by zero"));
            assert!(!tells_of_the_loss("src/main.rs", broken));
        }
    }
}
