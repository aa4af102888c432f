//! The values that settings take, and the kinds of field that hold them.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Deal, Directions, ImmobileSpins, Kicks, Lock, Rise, Turning};
use crate::Kind;
use crate::kick_table::KickTable;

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

pub(super) enum NotAllowed {
    /// The value is of the wrong type for its field, or outside its limits.
    Value,
    /// This is wrong with one part of a long value.
    Part(String),
}

/// One field of a ruleset, with its limits.
pub(super) enum Field<'a> {
    Switch(&'a mut bool),
    Number(&'a mut u32, RangeInclusive<u32>),
    /// A table with at most so many entries, each in the range.
    Table(&'a mut Vec<u32>, usize, RangeInclusive<u32>),
    Word(&'a mut dyn Choice),
    Name(&'a mut String),
    Pieces(&'a mut Vec<Kind>),
    OwnKicks(&'a mut KickTable),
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
            Self::OwnKicks(table) => Value::Text(table.to_string()),
        }
    }

    pub fn set(&mut self, value: &Value) -> Result<(), NotAllowed> {
        match (self, value) {
            (Self::Switch(on), Value::Switch(value)) => **on = *value,
            (Self::Number(number, range), Value::Number(value)) => **number = within(*value, range)?,
            (Self::Table(table, _, range), Value::Number(value)) => **table = vec![within(*value, range)?],
            (Self::Table(table, most, range), Value::Numbers(values)) if (1..=*most).contains(&values.len()) => {
                let numbers = values.iter().map(|&value| within(value, range));
                **table = numbers.collect::<Result<_, _>>()?;
            }
            (Self::Word(choice), Value::Text(word)) => choice.choose(word.trim())?,
            (Self::Name(name), Value::Text(text)) if is_name(text) => **name = text.clone(),
            (Self::Pieces(kinds), Value::Text(text)) => **kinds = piece_set(text.trim())?,
            (Self::OwnKicks(table), Value::Text(text)) => **table = KickTable::parse(text).map_err(NotAllowed::Part)?,
            _ => return Err(NotAllowed::Value),
        }
        Ok(())
    }

    pub fn allowed(&self) -> String {
        match self {
            Self::Switch(_) => "true or false".into(),
            Self::Number(_, range) => format!("{} to {}", range.start(), range.end()),
            Self::Table(_, most, range) => format!("1 to {most} numbers, each {} to {}", range.start(), range.end()),
            Self::Word(choice) => {
                let quoted: Vec<String> = choice.words().iter().map(|word| format!("{word:?}")).collect();
                quoted.join(" or ")
            }
            Self::OwnKicks(_) => KickTable::allowed(),
            Self::Name(_) => format!("1 to {LONGEST_NAME} printable characters"),
            Self::Pieces(_) => {
                let letters: String = Kind::ALL.iter().map(|kind| kind.letter()).collect();
                format!(r#""tetrominoes", "solid", or 1 to {MOST_PIECES} letters from {letters}"#)
            }
        }
    }
}

fn within(number: i64, range: &RangeInclusive<u32>) -> Result<u32, NotAllowed> {
    match u32::try_from(number) {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(NotAllowed::Value),
    }
}

fn is_name(text: &str) -> bool {
    (1..=LONGEST_NAME).contains(&text.chars().count()) && !text.contains(char::is_control)
}

/// The kinds of a named set, or of a list of letters.
fn piece_set(text: &str) -> Result<Vec<Kind>, NotAllowed> {
    let letters = match PIECE_SETS.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
        Some((_, letters)) => letters,
        None => text,
    };
    let mut kinds = Vec::new();
    for letter in letters.chars().filter(|&letter| letter != ' ') {
        kinds.push(Kind::from_letter(letter).ok_or(NotAllowed::Value)?);
    }
    if kinds.is_empty() || kinds.len() > MOST_PIECES {
        return Err(NotAllowed::Value);
    }
    Ok(kinds)
}

/// An enum whose variants are chosen by words.
pub(super) trait Choice {
    fn words(&self) -> &'static [&'static str];
    fn word(&self) -> &'static str;
    fn choose(&mut self, word: &str) -> Result<(), NotAllowed>;
}

/// Implements [`Choice`] for each enum, from its words and their variants.
macro_rules! choices {
    ($($choice:ident { $($word:literal => $variant:ident),+ })+) => {$(
        impl Choice for $choice {
            fn words(&self) -> &'static [&'static str] {
                &[$($word),+]
            }

            fn word(&self) -> &'static str {
                match self { $(Self::$variant => $word),+ }
            }

            fn choose(&mut self, word: &str) -> Result<(), NotAllowed> {
                *self = match word.to_ascii_lowercase().as_str() {
                    $($word => Self::$variant,)+
                    _ => return Err(NotAllowed::Value),
                };
                Ok(())
            }
        }
    )+};
}

choices! {
    Deal { "bag" => Bag, "uniform" => Uniform, "poses" => Poses }
    Turning { "srs" => Srs, "box" => Box, "tight" => Tight, "pivot" => Pivot }
    Directions { "both" => Both, "cw" => Cw, "ccw" => Ccw }
    Kicks { "srs" => Srs, "srs+" => SrsPlus, "sideways" => Sideways, "walls" => Walls, "none" => None }
    ImmobileSpins { "none" => None, "mini" => Mini, "full" => Full }
    Lock { "timer" => Timer, "failed_fall" => FailedFall, "landing" => Landing }
    Rise { "at_lock" => AtLock, "at_once" => AtOnce }
}
