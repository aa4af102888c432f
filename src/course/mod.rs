//! The graphics course: its scenes, the studio that draws them, and the marking of assignments.
//!
//! Like the client, it touches no window, disk or clock. What it teaches from is in the `course` folder.

pub mod blind_fault;
pub mod catalogue;
pub mod inspector;
pub mod marking;
pub mod scene;
pub mod shaders;
pub mod studio;
