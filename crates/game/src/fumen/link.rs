//! Finding a fumen's data in what people paste: the string itself, or a link to an editor.

use anyhow::{Result, bail};
use percent_encoding::percent_decode_str;

/// Such as `v115@`. The letter only says which view the editor opens in.
fn version_before(head: &str) -> Option<&str> {
    let version = head.get(head.len().checked_sub(3)?..)?;
    let has_letter = head[..head.len() - 3].ends_with(['v', 'm', 'd', 'V', 'M', 'D']);
    (has_letter && version.bytes().all(|digit| digit.is_ascii_digit())).then_some(version)
}

/// The version, and all that follows it.
fn split(text: &str) -> Option<(String, String)> {
    let text = percent_decode_str(text).decode_utf8_lossy();
    text.match_indices('@')
        .find_map(|(at, _)| Some((version_before(&text[..at])?.into(), text[at + 1..].into())))
}

pub fn has_version(text: &str) -> bool {
    split(text).is_some()
}

/// The characters after `v115@`, without the question marks and line breaks that a long one is folded with.
pub fn data_in(text: &str) -> Result<String> {
    let Some((version, rest)) = split(text) else {
        bail!("this is no fumen; a fumen starts with v115@, alone or in a link");
    };
    if version != "115" {
        bail!("the fumen is of version {version}; open it in a fumen editor, and copy it from there as v115");
    }
    // A link may go on with other parameters, and a chat may put brackets or quotes round it.
    let data = rest
        .split(['&', '#', '>', ')', '"', '\'', '`'])
        .next()
        .unwrap_or_default();
    Ok(data.replace(|letter: char| letter == '?' || letter.is_whitespace(), ""))
}
