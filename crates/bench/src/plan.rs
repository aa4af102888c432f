//! How a benchmark measures.

use twinwell_render::ShaderFiles;

use crate::Error;

/// How a benchmark measures. Start from the default, and change its fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// The picture's width and height in pixels. The default is 1280 x 720.
    pub size: [u32; 2],
    /// The frames that each turn times in a row, from 1 to [`Plan::MOST_FRAMES`]. The default, `None`, draws the
    /// round's view as often as fits 40 ms.
    pub frames: Option<u32>,
    /// The rounds of a lap, from 1 to [`Plan::MOST_REPEATS`]. Each has a view of its own, in which every candidate has a
    /// turn. The default is 12.
    pub repeats: u32,
    /// The most laps, from 1 to [`Plan::MOST_REPEATS`]. More narrow the intervals. They stop early at that many rounds
    /// in all, or before the timed frames of one size would take 15 s. The default is 4.
    pub most_laps: u32,
    /// If false, the timed frames' triangles are thrown away before they are rasterised, which leaves the cost of
    /// submitting them and of their vertices. Pictures are checked all the same. The default is true.
    pub has_fragments: bool,
    /// The files that strategies build their programs from. The default is the renderer's own.
    pub shaders: ShaderFiles,
    /// Whether to pass over a candidate that, going by its last size, would take more than 0.8 s a frame. The report
    /// says so, and the baseline is never passed over. The default is false.
    pub leaves_out_the_slow: bool,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            size: [1280, 720],
            frames: None,
            repeats: 12,
            most_laps: 4,
            has_fragments: true,
            shaders: ShaderFiles::default(),
            leaves_out_the_slow: false,
        }
    }
}

impl Plan {
    /// The limit of [`Plan::frames`].
    pub const MOST_FRAMES: u32 = 1_000_000;
    /// The limit of [`Plan::repeats`].
    pub const MOST_REPEATS: u32 = 1000;

    pub(crate) fn check(&self) -> Result<(), Error> {
        if let Some(frames) = self.frames {
            check_count("frames", frames, Self::MOST_FRAMES)?;
        }
        check_count("most_laps", self.most_laps, Self::MOST_REPEATS)?;
        check_count("repeats", self.repeats, Self::MOST_REPEATS)
    }
}

fn check_count(field: &str, count: u32, most: u32) -> Result<(), Error> {
    if (1..=most).contains(&count) {
        Ok(())
    } else {
        Err(Error::Invalid(format!("{field} is {count}; use 1 to {most}")))
    }
}
