//! What the page is asked to do. `web/site/game/requests.js` has the same list, and carries it out.

use std::path::Path;

use anyhow::{Context, Result};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::RgbImage;
use serde::Serialize;
use twinwell_game::text::shown;

use crate::platform::files::{local_storage, picture};

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Request {
    /// `cue` is for `cueTape`.
    Sound {
        cue: usize,
        semitones: f32,
        pan: f32,
        gain: f32,
    },
    /// `stage` is for `musicTape`.
    Music {
        stage: &'static str,
        gain: f32,
        drive: f32,
    },
    /// For a `Thinker`, whose answer goes to `Game.hearThought`.
    Think {
        planner: u32,
        question: String,
    },
    /// For a `Reviewer`, whose moves go to `Game.hearReviewed`. It ends any review before it.
    Review {
        replay: String,
        player: usize,
    },
    CancelReview,
    Download {
        name: String,
        text: String,
    },
    /// `png` is in base 64.
    Picture {
        name: String,
        png: String,
    },
    ShowFiles,
    Copy {
        text: String,
    },
    /// `fragment` follows the page's own address.
    CopyLink {
        fragment: String,
    },
    Paste,
    ClipboardKeys {
        are_on: bool,
    },
    FullScreen {
        is_on: bool,
    },
    KeepAwake {
        is_on: bool,
    },
    /// `caret` is where a text field has its cursor, if one has the keyboard.
    Cursor {
        name: &'static str,
        caret: Option<[f32; 2]>,
    },
    /// Whenever one of these changes. `screen` is as the desktop's log names it.
    Showing {
        screen: &'static str,
        takes_touch_buttons: bool,
        language: &'static str,
    },
    /// For a screen reader, which cannot see the canvas.
    Announce {
        text: String,
    },
    /// Likewise: the row of a menu that the keys have come to. Both are empty if there is none.
    Row {
        label: String,
        value: String,
    },
}

impl Request {
    pub fn download(path: &Path) -> Result<Self> {
        Ok(Self::Download {
            name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            text: local_storage::text(path).with_context(|| format!("this browser has no file {}", shown(path)))?,
        })
    }

    pub fn picture(stem: &str, picture: &RgbImage) -> Result<Self> {
        Ok(Self::Picture {
            name: format!("{stem}.png"),
            png: BASE64_STANDARD.encode(picture::png(picture)?),
        })
    }
}
