//! What can go wrong.

/// Why a benchmark could not be run, or its report read or written.
///
/// A wrong picture is no error, but a result: see [`Report::failures`](crate::Report::failures).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// From the renderer or the driver.
    #[error(transparent)]
    Render(#[from] twinwell_render::Error),
    /// A candidate could not be built, or could not draw.
    #[error("the strategy {name} failed: {cause}")]
    Candidate {
        /// The candidate's name.
        name: String,
        /// What went wrong in it.
        cause: Box<Error>,
    },
    /// A strategy cannot draw a scene here. The text says why.
    #[error("{0}")]
    RuledOut(String),
    /// A setting or a name is outside its limits.
    #[error("{0}")]
    Invalid(String),
    /// A scene would not fit in the memory, or in the driver's limits.
    #[error("{0}")]
    TooLarge(String),
    /// The text is not the JSON of a report.
    #[error("{0}")]
    NotAReport(String),
    /// The report has a layout of which this build knows nothing.
    #[error("it has version {0}, but this Twinwell reads 1 to {known}; update Twinwell", known = crate::report::VERSION)]
    ReportVersion(u32),
    /// From a [`Scene`](crate::Scene) or a [`SwapChain`](crate::SwapChain) of your own, or from the system.
    #[error(transparent)]
    Other(Box<dyn std::error::Error + Send + Sync>),
}

impl Error {
    /// Wraps any other error, or a message.
    pub fn other(error: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self::Other(error.into())
    }

    /// Whether this says that a strategy cannot run in this build, on this driver or at this size, and not that it is
    /// broken. That is [`RuledOut`](Self::RuledOut), [`TooLarge`](Self::TooLarge), the renderer's
    /// [`Unsupported`](twinwell_render::Error::Unsupported), and a feature or a size that the driver lacks.
    pub fn rules_out(&self) -> bool {
        use twinwell_gl::Error as GlError;
        use twinwell_render::Error as RenderError;
        match self {
            Self::RuledOut(_) | Self::TooLarge(_) | Self::Render(RenderError::Unsupported(_)) => true,
            Self::Render(RenderError::Gl(error)) => matches!(error, GlError::Unsupported(_) | GlError::Size { .. }),
            _ => false,
        }
    }

    pub(crate) fn in_candidate(self, name: &str) -> Self {
        Self::Candidate {
            name: name.into(),
            cause: Box::new(self),
        }
    }
}

impl From<twinwell_gl::Error> for Error {
    fn from(error: twinwell_gl::Error) -> Self {
        Self::Render(error.into())
    }
}
