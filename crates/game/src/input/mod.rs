//! Keys and pads to actions, relative to the camera.

mod bindings;
mod clashes;
mod control;
mod debouncer;
mod facing;
mod key_code;
mod labels;
pub mod pads;
mod presets;
mod router;
mod trigger;

pub use self::bindings::Bindings;
pub use self::clashes::Clash;
pub use self::control::Control;
pub use self::debouncer::Debouncer;
pub use self::facing::Facing;
pub use self::key_code::KeyCode;
pub use self::labels::KeyLabels;
pub use self::presets::KeyPreset;
pub use self::router::{Prompts, Router, Signal};
pub use self::trigger::{Button, DeviceTrigger, Trigger};
