//! Looking things up by the names that people type.

use anyhow::{Result, anyhow, bail};
use twinwell_rules::Kind;

use crate::text::{excerpt, steers};

/// Of a player, in characters.
pub const LONGEST_NAME: usize = 24;
/// How alike two names must be, from 0 to 1, for one to be offered in place of the other.
const NEAR_ENOUGH: f64 = 0.8;

/// Finds a thing by its name, in any letter case.
pub fn named<T: Copy, N: AsRef<str>>(what: &str, name: &str, all: &[T], name_of: impl Fn(T) -> N) -> Result<T> {
    let wanted = name.trim();
    for &thing in all {
        if name_of(thing).as_ref().eq_ignore_ascii_case(wanted) {
            return Ok(thing);
        }
    }
    let known = all.iter().map(|&thing| name_of(thing));
    bail!("{what} is {:?}; {}", excerpt(name), suggest(name, known))
}

/// Piece letters, in any case and with any spaces.
pub fn parse_queue(letters: &str) -> Result<Vec<Kind>> {
    kinds_among(Kind::ALL, letters)
        .map_err(|wrong| anyhow!("queue has {wrong:?}; use letters from {}", letters_of(Kind::ALL)))
}

/// Fails with the first letter that is not one of the allowed kinds'.
pub(crate) fn kinds_among(allowed: &[Kind], letters: &str) -> Result<Vec<Kind>, char> {
    let mut kinds = Vec::new();
    for letter in letters.chars().filter(|letter| !letter.is_whitespace()) {
        let kind = Kind::from_letter(letter).filter(|kind| allowed.contains(kind));
        kinds.push(kind.ok_or(letter)?);
    }
    Ok(kinds)
}

pub(crate) fn letters_of(kinds: &[Kind]) -> String {
    kinds.iter().map(|kind| kind.letter()).collect()
}

/// One piece's letter, or none for an empty hold.
pub fn parse_hold(letter: &str) -> Result<Option<Kind>> {
    match parse_queue(letter).as_deref() {
        Ok([]) => Ok(None),
        Ok(&[kind]) => Ok(Some(kind)),
        _ => bail!("hold is {:?}; use one piece's letter, or none", excerpt(letter)),
    }
}

/// The advice for a wrong name: the nearest right one, if any is near, and all that are allowed.
pub fn suggest(wrong: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let known: Vec<String> = known.into_iter().map(|name| name.as_ref().into()).collect();
    let all = known.join(", ");
    match nearest(wrong, &known) {
        Some(name) => format!("did you mean {name}? Otherwise use one of {all}"),
        None => format!("use one of {all}"),
    }
}

/// The known name that is most like a wrong one, if any is near.
pub fn nearest<'a, N: AsRef<str>>(wrong: &str, known: &'a [N]) -> Option<&'a str> {
    let wrong = excerpt(wrong).to_lowercase();
    let likeness = |name: &str| strsim::jaro_winkler(&wrong, &name.to_lowercase());
    let names = known.iter().map(AsRef::as_ref);
    let best = names.max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    (likeness(best) > NEAR_ENOUGH).then_some(best)
}

/// Somebody else's name, cut to length and without anything that steers a terminal or the direction of text.
/// `None` if nothing is left.
pub fn plain_name(name: &str) -> Option<String> {
    let letters = name.trim().chars().filter(|&letter| !steers(letter));
    let plain: String = letters.take(LONGEST_NAME).collect();
    let plain = plain.trim();
    if plain.is_empty() { None } else { Some(plain.into()) }
}
