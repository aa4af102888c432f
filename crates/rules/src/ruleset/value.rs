//! The values that settings take, and the kinds of field that hold them.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Deal, Directions, Kicks, Lock, Rise, Turning};
use crate::Kind;

/// The value of a [`Setting`](crate::Setting).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// On or off.
    Switch(bool),
    /// A whole number.
    Number(i64),
    /// A table of whole numbers.
    Numbers(Vec<i64>),
    /// A word, a name or piece letters.
    Text(String),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(on) => write!(f, "{on}"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Numbers(numbers) => write!(f, "{numbers:?}"),
            Self::Text(text) => write!(f, "{text:?}"),
        }
    }
}

const LONGEST_NAME: usize = 40;
const MOST_PIECES: usize = 40;
const PIECE_SETS: [(&str, &str); 2] = [("tetrominoes", "IOTSZJL"), ("solid", "IOTSLYPQ")];

/// One field of a ruleset, with its limits.
pub(super) enum Field<'a> {
    Switch(&'a mut bool),
    Number(&'a mut u32, RangeInclusive<u32>),
    /// A table with at most so many entries, each in the range.
    Table(&'a mut Vec<u32>, usize, RangeInclusive<u32>),
    Word(&'a mut dyn Choice),
    Name(&'a mut String),
    Pieces(&'a mut Vec<Kind>),
}

impl Field<'_> {
    pub fn get(&self) -> Value {
        match self {
            Self::Switch(on) => Value::Switch(**on),
            Self::Number(number, _) => Value::Number(i64::from(**number)),
            Self::Table(table, ..) => Value::Numbers(table.iter().map(|&number| number.into()).collect()),
            Self::Word(choice) => Value::Text(choice.word().into()),
            Self::Name(name) => Value::Text((*name).clone()),
            Self::Pieces(kinds) => Value::Text(kinds.iter().map(|kind| kind.letter()).collect()),
        }
    }

    /// `None` if the value is not allowed.
    pub fn set(&mut self, value: &Value) -> Option<()> {
        let within = |number: i64, range: &RangeInclusive<u32>| number.try_into().ok().filter(|n| range.contains(n));
        match (self, value) {
            (Self::Switch(on), Value::Switch(value)) => **on = *value,
            (Self::Number(number, range), Value::Number(value)) => **number = within(*value, range)?,
            (Self::Table(table, _, range), Value::Number(value)) => **table = vec![within(*value, range)?],
            (Self::Table(table, most, range), Value::Numbers(values)) if (1..=*most).contains(&values.len()) => {
                **table = values
                    .iter()
                    .map(|&value| within(value, range))
                    .collect::<Option<_>>()?;
            }
            (Self::Word(choice), Value::Text(word)) => choice.choose(word.trim())?,
            (Self::Name(name), Value::Text(text)) if is_name(text) => text.clone_into(name),
            (Self::Pieces(kinds), Value::Text(text)) => **kinds = piece_set(text.trim())?,
            _ => return None,
        }
        Some(())
    }

    pub fn allowed(&self) -> String {
        match self {
            Self::Switch(_) => "true or false".into(),
            Self::Number(_, range) => format!("{} to {}", range.start(), range.end()),
            Self::Table(_, most, range) => format!("1 to {most} numbers, each {} to {}", range.start(), range.end()),
            Self::Word(choice) => choice
                .words()
                .iter()
                .map(|word| format!("{word:?}"))
                .collect::<Vec<_>>()
                .join(" or "),
            Self::Name(_) => format!("1 to {LONGEST_NAME} printable characters"),
            Self::Pieces(_) => {
                let letters: String = Kind::ALL.iter().map(|kind| kind.letter()).collect();
                format!(r#""tetrominoes", "solid", or 1 to {MOST_PIECES} letters from {letters}"#)
            }
        }
    }
}

fn is_name(text: &str) -> bool {
    (1..=LONGEST_NAME).contains(&text.chars().count()) && !text.contains(char::is_control)
}

fn piece_set(text: &str) -> Option<Vec<Kind>> {
    let letters = PIECE_SETS
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(text))
        .map_or(text, |set| set.1);
    let kinds: Vec<Kind> = letters
        .chars()
        .filter(|&letter| letter != ' ')
        .map(Kind::from_letter)
        .collect::<Option<_>>()?;
    (1..=MOST_PIECES).contains(&kinds.len()).then_some(kinds)
}

/// An enum whose variants are chosen by words.
pub(super) trait Choice {
    fn words(&self) -> &'static [&'static str];
    fn word(&self) -> &'static str;
    fn choose(&mut self, word: &str) -> Option<()>;
}

macro_rules! choices {
    ($($choice:ident { $($word:literal => $variant:ident),+ })+) => {$(
        impl Choice for $choice {
            fn words(&self) -> &'static [&'static str] {
                &[$($word),+]
            }

            fn word(&self) -> &'static str {
                match self { $(Self::$variant => $word),+ }
            }

            fn choose(&mut self, word: &str) -> Option<()> {
                *self = match word.to_ascii_lowercase().as_str() {
                    $($word => Self::$variant,)+
                    _ => return None,
                };
                Some(())
            }
        }
    )+};
}

choices! {
    Deal { "bag" => Bag, "uniform" => Uniform, "poses" => Poses }
    Turning { "srs" => Srs, "box" => Box, "tight" => Tight, "pivot" => Pivot }
    Directions { "both" => Both, "cw" => Cw, "ccw" => Ccw }
    Kicks { "srs" => Srs, "sideways" => Sideways, "walls" => Walls, "none" => None }
    Lock { "timer" => Timer, "failed_fall" => FailedFall, "landing" => Landing }
    Rise { "at_lock" => AtLock, "at_once" => AtOnce }
}
