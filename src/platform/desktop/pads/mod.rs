//! Finding gamepads and reading them. `twinwell_game::input::pads` turns their reports into presses.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;

#[cfg(target_os = "linux")]
pub use self::linux::{survey, watch};
#[cfg(not(target_os = "linux"))]
pub use self::portable::{survey, watch};
