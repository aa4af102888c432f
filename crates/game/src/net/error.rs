//! Why a connection has ended.

/// Why a connection has ended, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetError {
    /// This end chose to leave.
    #[error("you left")]
    Leaving,
    /// The other end said goodbye.
    #[error("the other player left")]
    Left,
    /// The connection closed with no goodbye.
    #[error("the connection was cut")]
    Cut,
    /// Nothing has come for too long.
    #[error("the connection was cut: the other end has been silent for 4 seconds")]
    Silent,
    /// A checksum differed at this millisecond of the round.
    #[error("the two games differ at {0} ms; check that both run the same Twinwell")]
    Desync(u32),
    /// The other end broke the protocol in this way.
    #[error("the other end {0}")]
    Breach(String),
    /// The other end found a desync or a breach.
    #[error("the other end stopped the match, because it found a fault in this end's game")]
    Refused,
    /// This end cannot go on, for this reason.
    #[error("{0}")]
    Own(String),
}

impl NetError {
    /// `what` goes on from "the other end".
    pub fn breach(what: impl Into<String>) -> Self {
        Self::Breach(what.into())
    }
}
