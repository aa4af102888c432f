//! Why a sitting has ended.

/// Each is a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("you left")]
    Leaving,
    #[error("the other player left")]
    Left,
    #[error("the connection was cut")]
    Cut,
    #[error("the connection was cut: the other end has been silent for 4 seconds")]
    Silent,
    #[error("the two games differ at {0} ms; check that both run the same Twinwell")]
    Desync(u32),
    #[error("the other end {0}")]
    Breach(String),
    #[error("the other end stopped the match, because it found a fault in this end's game")]
    Refused,
    #[error("{0}")]
    Own(String),
}

impl Fault {
    pub(super) fn breach(what: impl Into<String>) -> Self {
        Self::Breach(what.into())
    }
}
