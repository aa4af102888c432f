//! Finding a line in a text, and making somebody's text safe to show.

use std::ops::Range;
use std::path::Path;

/// Where a text's lines end, to find the line of any byte at once.
pub struct Lines {
    ends: Vec<usize>,
}

impl Lines {
    pub fn of(text: &str) -> Self {
        let ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
        Self { ends }
    }

    /// The line, counted from 1, on which a span starts.
    pub fn at(&self, span: Option<Range<usize>>) -> usize {
        let start = span.unwrap_or_default().start;
        1 + self.ends.partition_point(|&end| end < start)
    }
}

/// Whether a terminal would obey this character, or it would change the direction or the line of the text after it.
pub fn steers(letter: char) -> bool {
    let is_direction_mark = matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}');
    let is_direction_override = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_separator = matches!(letter, '\u{2028}' | '\u{2029}');
    letter.is_control() || is_direction_mark || is_direction_override || is_separator
}

/// Text that is safe to print: whatever [`steers`], but for a line break, is spelt out instead.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        if steers(letter) && letter != '\n' {
            safe.extend(letter.escape_unicode());
        } else {
            safe.push(letter);
        }
    }
    safe
}

/// A file's path for a message: on one line, and safe to print.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).replace('\n', r"\u{a}")
}

/// The same JSON, safe to print: whatever [`steers`] is written as an escape.
pub fn printable_json(json: &str) -> String {
    let mut safe = String::with_capacity(json.len());
    for letter in json.chars() {
        if steers(letter) && letter != '\n' {
            safe += &format!("\\u{:04x}", u32::from(letter));
        } else {
            safe.push(letter);
        }
    }
    safe
}

/// A string in quotes, which JSON and TOML both read back and which is safe to print.
pub fn quoted(text: &str) -> String {
    printable_json(&serde_json::Value::from(text).to_string())
}

/// Somebody's text, without its middle if it is too long for a message.
pub fn excerpt(text: &str) -> String {
    const KEPT_AT_EACH_END: usize = 200;
    if text.len() <= 2 * KEPT_AT_EACH_END {
        return text.into();
    }
    let start = &text[..text.floor_char_boundary(KEPT_AT_EACH_END)];
    let end = &text[text.floor_char_boundary(text.len() - KEPT_AT_EACH_END)..];
    format!("{start} ... {end}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_escape_is_spelt_out() {
        assert_eq!(printable("a\u{1b}[2J\nb"), "a\\u{1b}[2J\nb");
    }

    #[test]
    fn a_path_stays_on_one_line() {
        assert_eq!(shown(Path::new("a\nb\r")), r"a\u{a}b\u{d}");
    }

    #[test]
    fn a_quoted_string_needs_no_spelling_out_and_reads_back() {
        let name = "a\u{200f}\u{9b}\u{7f}\"\\\n";
        let written = quoted(name);
        assert_eq!(printable(&written), written);
        assert_eq!(serde_json::from_str::<String>(&written).unwrap(), name);
        assert_eq!(written.parse::<toml_edit::Value>().unwrap().as_str(), Some(name));
    }

    #[test]
    fn an_excerpt_keeps_both_ends_of_a_long_text() {
        let cut = excerpt(&format!("start{}end", "李".repeat(9999)));
        assert!(cut.starts_with("start") && cut.ends_with("end") && cut.len() < 500);
    }

    #[test]
    fn a_change_of_direction_is_spelt_out_and_other_scripts_are_not() {
        assert_eq!(printable("a\u{202e}b\u{2067}\u{200f}"), r"a\u{202e}b\u{2067}\u{200f}");
        assert_eq!(printable("李 שלום"), "李 שלום");
    }
}
