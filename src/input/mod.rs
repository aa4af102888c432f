//! Keys to actions, relative to the camera.

mod bindings;
mod control;
mod facing;
mod keys;
mod router;

pub use self::bindings::{Bindings, KeySet};
pub use self::control::Control;
pub use self::facing::Facing;
pub use self::keys::{KeyCode, key_label};
pub use self::router::{Router, Signal};
