//! A check's evidence as files, which is how it leaves the process that ran the student's work.
//!
//! `course/assignments/harness/evidence.rs` writes the same files.

use std::path::Path;

use anyhow::Result;
use image::{ImageFormat, ImageReader, Limits, RgbImage};

use crate::course::marking::Evidence;
use crate::platform::files::{atomic, coursework, picture};

const LONGEST_SIDE: u32 = 2048;
const MOST_LINES: usize = 12;
const MOST_LETTERS: usize = 2000;

pub fn write(folder: &Path, check: &str, evidence: &Evidence) -> Result<()> {
    if let Some(complaint) = &evidence.complaint {
        atomic::write(&folder.join(format!("{check}-complaint.txt")), complaint.as_bytes())?;
    }
    for (name, drawn) in [("yours", &evidence.yours), ("expected", &evidence.expected)] {
        if let Some(drawn) = drawn {
            atomic::write(&folder.join(format!("{check}-{name}.png")), &picture::png(drawn)?)?;
        }
    }
    Ok(())
}

/// A file that is missing or cut short is evidence that is not there.
pub fn read(folder: &Path, check: &str) -> Evidence {
    let text = |name: &str| read_text(&folder.join(format!("{check}-{name}.txt")));
    let picture = |name: &str| read_picture(&folder.join(format!("{check}-{name}.png")));
    Evidence {
        yours: picture("yours"),
        expected: picture("expected"),
        complaint: text("complaint"),
        note: text("note"),
    }
}

/// Only its start, since a compiler can go on for pages.
pub fn read_text(path: &Path) -> Option<String> {
    let text = coursework::read_source(path).ok()?;
    let lines: Vec<&str> = text.lines().take(MOST_LINES).collect();
    Some(lines.join("\n").chars().take(MOST_LETTERS).collect())
}

fn read_picture(path: &Path) -> Option<RgbImage> {
    let mut reader = ImageReader::open(path).ok()?;
    let mut limits = Limits::default();
    limits.max_image_width = Some(LONGEST_SIDE);
    limits.max_image_height = Some(LONGEST_SIDE);
    reader.limits(limits);
    reader.set_format(ImageFormat::Png);
    Some(reader.decode().ok()?.into_rgb8())
}
