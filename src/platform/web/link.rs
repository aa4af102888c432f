//! A position in an address: `#position=` and its replay file, deflated and in base 64, or `#` and a fumen.
//!
//! A browser sends nothing after the `#` to the host.

use anyhow::{Context, Result, anyhow, ensure};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use twinwell_game::fumen::Fumen;
use twinwell_game::{Position, Replay};
use twinwell_rules::Rules;

use crate::client::Opening;
use crate::platform::random_seed;

const PREFIX: &str = "#position=";
/// Of the address's fragment, and of the file in it.
const MOST_BYTES: usize = 1 << 20;
const DAMAGED: &str = "the link's position is damaged or over 1 MiB; was the whole link copied?";

pub fn fragment_of(position: &Replay) -> Result<String> {
    let packed = compress_to_vec_zlib(position.to_json()?.as_bytes(), 9);
    Ok(format!("{PREFIX}{}", BASE64_URL_SAFE_NO_PAD.encode(packed)))
}

/// `None` for a fragment that is about something else.
pub fn open(fragment: &str) -> Result<Option<Opening>> {
    ensure!(
        fragment.len() <= MOST_BYTES,
        "the link is longer than the limit of 1 MiB"
    );
    let Some(data) = fragment.strip_prefix(PREFIX) else {
        let opening = Fumen::is_in(fragment).then(|| open_fumen(&fragment[1..]));
        return opening.transpose().context("the link");
    };
    // A sentence may have left its full stop or its bracket on the end.
    let data = data.trim_end_matches(['.', ',', ')', '>']);
    let packed = BASE64_URL_SAFE_NO_PAD.decode(data).map_err(|_| anyhow!(DAMAGED))?;
    let json = decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES).map_err(|_| anyhow!(DAMAGED))?;
    let replay = Replay::from_json(str::from_utf8(&json).context(DAMAGED)?).context("the link")?;
    let position = Position::in_replay(&replay, 0, replay.end_ms)?;
    Ok(Some(Opening::Practice(Box::new(position), None)))
}

pub fn open_fumen(text: &str) -> Result<Opening> {
    let (position, fumen) = Fumen::open(text, &Rules::default(), random_seed())?;
    Ok(Opening::Practice(Box::new(position), Some(fumen)))
}
