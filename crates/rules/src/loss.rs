//! The ways to lose.

/// How a player lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// A new piece overlapped the stack.
    BlockOut,
    /// A piece locked wholly above the rim and cleared nothing.
    LockOut,
    /// Garbage pushed a cube out of the top layer.
    TopOut,
    /// The player gave up, or could not go on.
    Forfeit,
}

impl Loss {
    /// The loss's name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::BlockOut => "block_out",
            Self::LockOut => "lock_out",
            Self::TopOut => "top_out",
            Self::Forfeit => "forfeit",
        }
    }
}
