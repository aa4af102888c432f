//! The one error that the rules report.

/// A value that the rules refuse, and what to use instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{key} {problem}")]
#[non_exhaustive]
pub struct Error {
    /// The setting or field at fault, such as `width`.
    pub key: String,
    /// The rest of the sentence, such as `is 0; use 3 to 16`.
    pub problem: String,
}

impl Error {
    pub(crate) fn new(key: impl Into<String>, problem: impl Into<String>) -> Self {
        Self {
            key: key.into(),
            problem: problem.into(),
        }
    }
}
