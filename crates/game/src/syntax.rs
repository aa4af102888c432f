//! Saying what is really wrong with a line that a TOML or JSON parser refused.
//!
//! A parser reports what it expected. The cause is often something that the writer cannot see, such as a minus sign
//! that a word processor replaced.

use serde_json::error::Category;
use toml_edit::TomlError;

use crate::text::{Lines, excerpt};

/// A slip in a text's syntax.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// Counted from 1.
    pub line: usize,
    pub cause: String,
}

impl Slip {
    /// `error` came from parsing `text`.
    pub fn in_toml(text: &str, error: &TomlError) -> Self {
        // An error at the very end belongs to the last line that has something on it.
        let start = error.span().unwrap_or_default().start.min(text.trim_end().len());
        let line = Lines::of(text).at(Some(start..start));
        let written = text.lines().nth(line - 1).unwrap_or_default();
        let code = written.split('#').next().unwrap_or_default();
        let from_error = text.get(start..).unwrap_or_default();
        let message = error.message().trim();

        let cause = if let Some(cause) = from_error.chars().next().and_then(look_alike) {
            cause
        } else if let Some(cause) = foreign_line(written) {
            format!("{cause}; delete the line, or start it with #")
        } else if let Some(cause) = outside_quotes(code).chars().find_map(look_alike) {
            cause
        } else if message.contains("boolean") {
            "write true and false in lower case".into()
        } else if written.contains('\\') && (message.contains("escape") || message.contains("unicode")) {
            r"in double quotes, \ starts an escape; put a Windows path in single quotes".into()
        } else if message.contains("string, expected `\"") || message.contains("string, expected `'") {
            "a closing quote is missing".into()
        } else if code.trim_end().ends_with('=') {
            "there is no value after the =".into()
        } else if message.contains("must be quoted") && from_error.starts_with(|first: char| first.is_ascii_digit()) {
            "write a number as digits alone, with no unit or space, and put text in quotes".into()
        } else if message.contains("must be quoted") {
            "put text in quotes, and write a switch as true or false".into()
        } else {
            message.into()
        };
        Self {
            line,
            cause: format!("this is not TOML: {cause}"),
        }
    }
}

/// What is wrong with a JSON text, and where. `error` came from parsing `text`.
pub fn explain_json(text: &str, error: &serde_json::Error) -> String {
    let line = error.line();
    let message = excerpt(&error.to_string());
    match error.classify() {
        Category::Data if names_a_key_in_the_wrong_case(&message) => {
            format!("{message}; write every key in lower case")
        }
        // serde names a number by its Rust type.
        Category::Data => message
            .replace("expected u32", "expected a whole number from 0 to 4294967295")
            .replace("expected u64", "expected a whole number from 0 up")
            .replace("expected usize", "expected a whole number from 0 up"),
        Category::Eof if text.trim().is_empty() => "the file is empty".into(),
        Category::Eof => format!("the JSON stops short at line {line}; is the file whole?"),
        Category::Syntax | Category::Io => {
            // serde_json counts columns in bytes, from 1.
            let written = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
            let from_error = &written[written.floor_char_boundary(error.column().saturating_sub(1))..];
            if let Some(cause) = from_error.chars().next().and_then(look_alike) {
                format!("this is not JSON: at line {line}, {cause}")
            } else if from_error.starts_with('#') || from_error.starts_with("//") || from_error.starts_with("/*") {
                format!("this is not JSON: line {line} has a comment, which JSON does not allow; delete it")
            } else if let Some(cause) = foreign_line(written) {
                format!("this is not JSON: at line {line}, {cause}; delete the line")
            } else {
                format!("this is not JSON: {message}")
            }
        }
    }
}

/// serde's message for an unknown key goes on to list the right ones.
fn names_a_key_in_the_wrong_case(message: &str) -> bool {
    let Some(rest) = message.strip_prefix("unknown field `") else {
        return false;
    };
    let (key, right_keys) = rest.split_once('`').unwrap_or_default();
    right_keys.contains(&format!("`{}`", key.to_lowercase()))
}

/// What this line is, if it belongs to another language.
fn foreign_line(line: &str) -> Option<&'static str> {
    let line = line.trim_start();
    if line.starts_with("```") {
        Some("it has a Markdown code fence")
    } else if line.starts_with("//") || line.starts_with("/*") || line.starts_with(';') {
        Some("it has another language's comment")
    } else {
        None
    }
}

/// The cause and the cure, if this character only looks like one that the syntax has.
pub fn look_alike(letter: char) -> Option<String> {
    let (what, cure) = match letter {
        '\u{2212}' => ("a Unicode minus sign", "type a plain -"),
        '\u{2010}'..='\u{2015}' => ("a dash", "type a plain -"),
        '\u{2018}'..='\u{201f}' | '«' | '»' => ("a curly quote", "type a plain \""),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ("a special space", "type a plain one"),
        '\u{200b}'..='\u{200f}' | '\u{feff}' => ("an invisible character", "delete it"),
        '\u{ff01}'..='\u{ff5e}' => ("a full-width character", "type the ASCII one"),
        '\0' => ("a zero byte", "save the file as UTF-8"),
        _ => return None,
    };
    Some(format!("it has {what} (U+{:04X}); {cure}", u32::from(letter)))
}

/// The line without its quoted strings, in which any character may stand.
fn outside_quotes(line: &str) -> String {
    line.split(['"', '\'']).step_by(2).collect()
}

#[cfg(test)]
mod tests {
    use toml_edit::Document;

    use super::*;

    #[test]
    fn a_slip_is_named_by_its_real_cause() {
        for (line, cause) in [
            (
                "holes = \u{2212}5",
                "it has a Unicode minus sign (U+2212); type a plain -",
            ),
            ("holes = \u{2013}5", "it has a dash (U+2013)"),
            ("name = “Left”", "it has a curly quote (U+201C)"),
            ("width =\u{a0}5", "it has a special space (U+00A0)"),
            ("width = ５", "it has a full-width character (U+FF15)"),
            ("rules = \"classic", "a closing quote is missing"),
            ("rules = 'classic", "a closing quote is missing"),
            ("```toml", "it has a Markdown code fence"),
            (
                "// mine",
                "it has another language's comment; delete the line, or start it with #",
            ),
            ("hold = True", "write true and false in lower case"),
            ("name = Left # \u{2014} mine", "put text in quotes"),
            ("das_ms = 110 ms", "write a number as digits alone"),
            ("das_ms =", "there is no value after the ="),
            (r#"p2 = "tbp:C:\Users\bot""#, "in double quotes"),
            (r#"p2 = "tbp:C:\old\bot""#, "in double quotes"),
            (r#"keys = ["it’s""#, "unclosed array"),
        ] {
            let text = format!("# first\n{line}\n");
            let slip = Slip::in_toml(&text, &Document::parse(&text).unwrap_err());
            assert_eq!(slip.line, 2, "{line}");
            let expected = format!("this is not TOML: {cause}");
            assert!(slip.cause.starts_with(&expected), "{line}: {}", slip.cause);
        }
    }
}
