//! Looking things up by the names that people type.

use anyhow::{Result, anyhow};
use twinwell_rules::Kind;

use super::LONGEST_NAME;

/// Finds a thing by its name, in any letter case.
pub fn named<T: Copy, N: AsRef<str>>(what: &str, name: &str, all: &[T], name_of: impl Fn(T) -> N) -> Result<T> {
    let found = all
        .iter()
        .copied()
        .find(|&thing| name_of(thing).as_ref().eq_ignore_ascii_case(name.trim()));
    found.ok_or_else(|| {
        anyhow!(
            "{what} is {name:?}; {}",
            suggest(name, all.iter().map(|&thing| name_of(thing)))
        )
    })
}

/// Piece letters, in any case and with any spaces.
pub fn parse_queue(letters: &str) -> Result<Vec<Kind>> {
    let all = || String::from_iter(Kind::ALL.iter().map(|kind| kind.letter()));
    let kind =
        |letter| Kind::from_letter(letter).ok_or_else(|| anyhow!("queue has {letter:?}; use letters from {}", all()));
    letters
        .chars()
        .filter(|letter| !letter.is_whitespace())
        .map(kind)
        .collect()
}

/// The advice for a wrong name: the nearest right one, if any is near, and all that are allowed.
pub fn suggest(wrong: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let known: Vec<String> = known.into_iter().map(|name| name.as_ref().into()).collect();
    let likeness = |name: &String| strsim::jaro_winkler(&wrong.to_lowercase(), &name.to_lowercase());
    let nearest = known
        .iter()
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
        .filter(|name| likeness(name) > 0.8);
    let all = format!("use one of {}", known.join(", "));
    nearest.map_or(all.clone(), |name| format!("did you mean {name}? Otherwise {all}"))
}

/// Somebody else's name, cut to length and without anything that steers a terminal or the direction of text.
/// `None` if nothing is left.
pub fn plain_name(name: &str) -> Option<String> {
    let steers =
        |letter: &char| letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let plain: String = name
        .trim()
        .chars()
        .filter(|letter| !steers(letter))
        .take(LONGEST_NAME)
        .collect();
    Some(plain.trim().to_string()).filter(|plain| !plain.is_empty())
}
