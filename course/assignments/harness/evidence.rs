//! Runs a check, and writes what it found as files for the marker to judge.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use image::RgbImage;
use twinwell_gl::Gl;

/// A value, or any error.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A check passes if its two pictures agree, and it has no complaint.
pub struct Evidence {
    /// Drawn by the answer.
    pub yours: RgbImage,
    /// Drawn by the renderer.
    pub expected: RgbImage,
    /// What is wrong besides the picture.
    pub complaint: Option<String>,
    /// Something that was measured, and that earns no marks.
    pub note: Option<String>,
}

/// What every check needs.
pub struct Examiner {
    /// A context with no window.
    pub gl: Gl,
    /// Decides the scenes.
    pub seed: u64,
    folder: PathBuf,
}

impl Examiner {
    /// Makes the folder, if it is missing.
    pub fn new(folder: PathBuf, seed: u64) -> Result<Self> {
        fs::create_dir_all(&folder)?;
        Ok(Self {
            gl: Gl::headless()?,
            seed,
            folder,
        })
    }

    /// An error or a panic costs only this check.
    pub fn check(&self, name: &str, check: impl FnOnce() -> Result<Evidence>) -> Result<()> {
        let path = |ending: &str| self.folder.join(format!("{name}-{ending}"));
        let mut pictures = None;
        let mut note = None;
        let complaint = match catch_unwind(AssertUnwindSafe(check)) {
            Ok(Ok(evidence)) => {
                pictures = Some((evidence.yours, evidence.expected));
                note = evidence.note;
                evidence.complaint
            }
            Ok(Err(error)) => Some(error.to_string()),
            Err(panic) => {
                let formatted = panic.downcast_ref::<String>().map(String::as_str);
                let message = formatted.or(panic.downcast_ref::<&str>().copied());
                Some(format!("It panicked: {}", message.unwrap_or("with no message")))
            }
        };

        for (ending, text) in [("complaint.txt", complaint), ("note.txt", note)] {
            if let Some(text) = text {
                println!("{name}: {text}");
                fs::write(path(ending), text)?;
            } else if path(ending).exists() {
                fs::remove_file(path(ending))?;
            }
        }
        // The pictures come last, so a run that is stopped cannot have left out a complaint.
        if let Some((yours, expected)) = pictures {
            yours.save(path("yours.png"))?;
            expected.save(path("expected.png"))?;
            println!(
                "{name}: compare {} with the expected picture beside it",
                path("yours.png").display()
            );
        }
        Ok(())
    }
}
