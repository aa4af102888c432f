//! Keys and pads to actions, relative to the camera.

mod bindings;
mod clashes;
mod control;
mod facing;
mod key_code;
pub mod pads;
mod router;
mod trigger;

pub use self::bindings::Bindings;
pub use self::control::Control;
pub use self::facing::Facing;
pub use self::key_code::KeyCode;
pub use self::router::{Prompts, Router, Signal};
pub use self::trigger::{Button, DeviceTrigger, Trigger};
