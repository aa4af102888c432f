//! The one reader of files that people save by hand.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

pub const MIB: u64 = 1 << 20;

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, and with any line endings.
pub fn read(path: &Path, most_bytes: u64) -> Result<String> {
    let (mut bytes, cannot_read) = (Vec::new(), || format!("cannot read {}", path.display()));
    let too_large = || {
        format!(
            "{} is larger than the limit of {} MiB",
            path.display(),
            most_bytes / MIB
        )
    };
    let file = File::open(path).with_context(cannot_read)?;
    ensure!(
        file.metadata().with_context(cannot_read)?.len() <= most_bytes,
        too_large()
    );
    // A pipe or a device does not say how long it is.
    file.take(most_bytes + 1)
        .read_to_end(&mut bytes)
        .with_context(cannot_read)?;
    ensure!(bytes.len() as u64 <= most_bytes, too_large());
    decode(bytes).map_err(|line| {
        anyhow!(
            "{}:{line}: this is not UTF-8 or UTF-16 text; save it as UTF-8",
            path.display()
        )
    })
}

/// For a file of which every key may be left out, so that an empty one would pass for the defaults.
pub fn read_filled(path: &Path) -> Result<String> {
    let text = read(path, MIB)?;
    ensure!(!text.trim().is_empty(), "{} is empty; was it saved?", path.display());
    Ok(text)
}

/// Fails with the number of the first line that is not text.
fn decode(bytes: Vec<u8>) -> Result<String, usize> {
    let utf_16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        let units: Vec<u16> = pairs.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16(&units)
            .ok()
            .filter(|_| odd.is_empty())
            .ok_or(1_usize)
    };
    // Every format here starts with an ASCII character, so a zero byte beside the first betrays UTF-16.
    let text = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf_16(u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf_16(u16::from_be_bytes)?,
        _ => String::from_utf8(bytes).map_err(|error| {
            1 + error.as_bytes()[..error.utf8_error().valid_up_to()]
                .iter()
                .filter(|&&byte| byte == b'\n')
                .count()
        })?,
    };
    Ok(if text.contains(['\r', '\u{feff}']) {
        text.trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n")
    } else {
        text
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_encoding_reads_as_the_clean_text() {
        let clean = "name = \"Zoë 李\"\nwidth = 4\n";
        let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        for text in [clean, &windows, &clean.replace('\n', "\r")] {
            let utf_16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
            for bytes in [
                text.as_bytes().to_vec(),
                utf_16(u16::to_le_bytes),
                utf_16(u16::to_be_bytes),
            ] {
                assert_eq!(decode(bytes).as_deref(), Ok(clean));
            }
        }
    }

    #[test]
    fn another_encoding_is_refused_with_its_line() {
        assert_eq!(decode(b"a = 1\nname = \"Zo\xeb\"".to_vec()), Err(2));
    }
}
