//! What the client needs of the outside world. A platform carries out effects, and decides nothing.

pub mod desktop;
