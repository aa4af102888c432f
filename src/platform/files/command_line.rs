//! An outside bot's command line. It is split into words here, and no shell ever sees it.

use std::env;
use std::path::Path;

use anyhow::{Result, ensure};

/// The program and its arguments. A path that exists may have spaces in it, and needs no quotes.
pub fn words(command: &str) -> Result<Vec<String>> {
    if Path::new(command).is_file() {
        return Ok(vec![command.into()]);
    }
    let words = split(command).unwrap_or_default();
    ensure!(
        !words.is_empty(),
        "the seat is \"tbp:{command}\"; name a program after tbp:, and close its quotes"
    );
    Ok(words)
}

/// The same command, with its program taken from `folder` if it is a relative path to a file there.
pub fn starting_in(folder: &Path, command: &str) -> Option<String> {
    let mut words = if folder.join(command).is_file() {
        vec![command.into()]
    } else {
        split(command)?
    };
    let program = Path::new(words.first()?);
    // A bare name is looked for on the PATH.
    let is_relative_path = program.is_relative() && program.components().count() > 1;
    if !is_relative_path || !folder.join(program).is_file() {
        return None;
    }
    words[0] = std::path::absolute(folder.join(program)).ok()?.to_str()?.into();
    let quoted: Vec<String> = words.iter().map(|word| quote(word)).collect();
    Some(quoted.join(" "))
}

/// Whether there is such a program, as a path or on the PATH. It is not run.
pub fn exists(program: &str) -> bool {
    let is_file = |path: &Path| path.is_file() || (cfg!(windows) && path.with_extension("exe").is_file());
    if Path::new(program).components().count() > 1 {
        return is_file(Path::new(program));
    }
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders).any(|folder| is_file(&folder.join(program)))
}

/// Splits at spaces that are outside quotes; `None` if a quote is not closed.
///
/// Unlike in a shell, a backslash is itself, so that a Windows path survives. It escapes only a character that would
/// otherwise mean something: a quote, a space, or another backslash that does not start a `\\server` path.
fn split(command: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut open_quote = None;
    let mut letters = command.chars().peekable();
    while let Some(letter) = letters.next() {
        if letter.is_whitespace() && open_quote.is_none() {
            if let Some(finished) = word.take() {
                words.push(finished);
            }
            continue;
        }
        let word = word.get_or_insert_default();
        match (letter, open_quote) {
            ('"' | '\'', None) => open_quote = Some(letter),
            (_, Some(quote)) if letter == quote => open_quote = None,
            ('\\', None | Some('"')) => {
                let is_escaped = |next: &char| match next {
                    '"' => true,
                    '\'' | ' ' => open_quote.is_none(),
                    '\\' => !word.is_empty(),
                    _ => false,
                };
                let escaped = letters.next_if(is_escaped);
                word.push(escaped.unwrap_or('\\'));
            }
            _ => word.push(letter),
        }
    }
    if let Some(last) = word {
        words.push(last);
    }
    open_quote.is_none().then_some(words)
}

/// The word as [`split`] reads it back.
fn quote(word: &str) -> String {
    let is_plain = |letter: char| !letter.is_whitespace() && !matches!(letter, '"' | '\'' | '\\');
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        for (command, expected) in [
            (
                r"C:\bots\new.exe --book .\a.bin",
                &[r"C:\bots\new.exe", "--book", r".\a.bin"][..],
            ),
            (r#""C:\Program Files\bot.exe" -q"#, &[r"C:\Program Files\bot.exe", "-q"]),
            (r"\\server\share\bot.exe", &[r"\\server\share\bot.exe"]),
            (r"C:\\bots\\new.exe", &[r"C:\bots\new.exe"]),
        ] {
            assert_eq!(words(command).unwrap(), expected);
        }
    }

    #[test]
    fn quotes_and_escaped_spaces_hold_a_word_together() {
        let command = r#"my\ bot  'a "b" \' "c \"d\"" '' e'f g'"#;
        assert_eq!(
            words(command).unwrap(),
            ["my bot", r#"a "b" \"#, r#"c "d""#, "", "ef g"]
        );
        assert!(words("bot 'open").is_err());
    }

    #[test]
    fn a_quoted_word_reads_back() {
        for word in ["plain", "", "it's", r"C:\a b\", r#"\\"x""#] {
            assert_eq!(split(&quote(word)).unwrap(), [word]);
        }
    }
}
