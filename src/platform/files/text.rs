//! The one reader of files that people save by hand.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use twinwell_game::text::{Lines, shown};

use super::storage;

pub const MIB: u64 = 1 << 20;

/// A file's text, with `\n` at the end of each line whatever the file had.
#[derive(Default)]
pub struct Decoded {
    pub text: String,
    /// Whether some bytes were not text. Each run of them is a replacement character now.
    pub has_bad_bytes: bool,
}

/// Reads UTF-8, or UTF-16 with a byte-order mark, with any line endings.
pub fn read(path: &Path, most_bytes: u64) -> Result<String> {
    without_bad_bytes(read_lossy(path, most_bytes)?, path)
}

/// The file's text, or an error that names the line of the first bad byte.
pub fn without_bad_bytes(decoded: Decoded, path: &Path) -> Result<String> {
    let Decoded { text, has_bad_bytes } = decoded;
    if has_bad_bytes {
        let first = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let line = Lines::of(&text[..first]).at(Some(first..first));
        bail!(
            "{}:{line}: this is not UTF-8 or UTF-16 text; save it as UTF-8",
            shown(path)
        );
    }
    Ok(text)
}

/// For a file of which every key may be left out, so that an empty one would pass for the defaults.
pub fn read_filled(path: &Path) -> Result<String> {
    let text = read(path, MIB)?;
    ensure!(!text.trim().is_empty(), "{} is empty; was it saved?", shown(path));
    Ok(text)
}

/// As [`read`], but bytes that are not text are no error.
pub fn read_lossy(path: &Path, most_bytes: u64) -> Result<Decoded> {
    let bytes = storage::read(path, most_bytes).with_context(|| format!("cannot read {}", shown(path)))?;
    let too_large = || format!("{} is larger than the limit of {} MiB", shown(path), most_bytes / MIB);
    Ok(decode(bytes.with_context(too_large)?))
}

pub fn decode(bytes: Vec<u8>) -> Decoded {
    let (text, _encoding, has_bad_bytes) = encoding_rs::UTF_8.decode(&bytes);
    let mut text = text.into_owned();
    drop(bytes);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n");
        text = text.replace('\r', "\n");
    }
    Decoded { text, has_bad_bytes }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_bytes(bytes: &[u8]) -> Result<String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(file.path(), bytes).unwrap();
        read(file.path(), MIB)
    }

    #[test]
    fn every_common_encoding_reads_as_the_clean_text() {
        let clean = "name = \"Zoë 李\"\nwidth = 4\n";
        for line_end in ["\n", "\r\n", "\r"] {
            let plain = clean.replace('\n', line_end);
            let marked = format!("\u{feff}{plain}");
            let little_endian: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big_endian: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [plain.as_bytes(), marked.as_bytes(), &little_endian, &big_endian] {
                assert_eq!(read_bytes(bytes).unwrap(), clean);
            }
        }
    }

    #[test]
    fn another_encoding_is_refused_with_its_line() {
        let error = read_bytes(b"a = 1\nname = \"Zo\xeb\"").unwrap_err().to_string();
        assert!(error.contains(":2: this is not UTF-8 or UTF-16 text"), "{error}");
    }
}
