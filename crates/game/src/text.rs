//! Finding a line in a text, and making somebody's text safe to show.

use std::ops::Range;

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_escape_is_spelt_out() {
        assert_eq!(printable("a\u{1b}[2J\nb"), "a\\u{1b}[2J\nb");
    }

    #[test]
    fn a_change_of_direction_is_spelt_out_and_other_scripts_are_not() {
        assert_eq!(printable("a\u{202e}b\u{2067}\u{200f}"), r"a\u{202e}b\u{2067}\u{200f}");
        assert_eq!(printable("李 שלום"), "李 שלום");
    }
}
