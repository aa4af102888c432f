//! A ruleset's own kicks, as the text of its `kick_table`.
//!
//! ```text
//! I 0R: (1,0) (-2,0); JLSTZ flip: (0,1); any: (-1,0) (1,0)
//! ```

use std::fmt;

use crate::{Action, Kind};

const MOST_ENTRIES: usize = 100;
const MOST_SHIFTS: usize = 12;
/// The longest shift along any axis.
const FARTHEST: i32 = 3;
/// The names that SRS gives to a flat piece's orientations.
const ORIENTATIONS: [char; 4] = ['0', 'R', '2', 'L'];
const TURN_KEYS: [Action; 7] = {
    use Action::*;
    [Cw, Ccw, Flip, XCw, XCcw, YCw, YCcw]
};

/// The first entry that fits a turn gives its shifts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct KickTable {
    entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
struct Entry {
    /// With none, it is for every kind.
    kinds: Vec<Kind>,
    turns: Turns,
    shifts: Vec<[i32; 3]>,
}

/// The turns that an entry is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
enum Turns {
    Any,
    Key(Action),
    /// From one orientation to another.
    Between(u8, u8),
}

impl KickTable {
    /// The form of the text, for a message.
    pub fn allowed() -> String {
        format!(
            "entries such as \"JLT 0R: (-1,0) (0,2)\", each on a line or after a `;`: at most {MOST_ENTRIES}, \
             of {MOST_SHIFTS} shifts from -{FARTHEST} to {FARTHEST}"
        )
    }

    /// Reads the text, or says which entry is wrong and why.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut entries = Vec::new();
        for written in text.split([';', '\n']).map(str::trim) {
            if written.is_empty() {
                continue;
            }
            if entries.len() == MOST_ENTRIES {
                return Err(format!("has too many entries; use at most {MOST_ENTRIES}"));
            }
            let number = entries.len() + 1;
            entries.push(Entry::parse(written).map_err(|problem| format!("entry {number} {problem}"))?);
        }
        Ok(Self { entries })
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The shifts for a turn between two orientations; `None` if no entry is for it.
    pub fn shifts(&self, kind: Kind, turn: Action, from: u8, to: u8) -> Option<&[[i32; 3]]> {
        let fits = |entry: &&Entry| {
            let is_its_kind = entry.kinds.is_empty() || entry.kinds.contains(&kind);
            let is_its_turn = [Turns::Any, Turns::Key(turn), Turns::Between(from, to)].contains(&entry.turns);
            is_its_kind && is_its_turn
        };
        Some(&self.entries.iter().find(fits)?.shifts)
    }

    /// Says what is wrong with an entry that is for the other kind of well.
    pub fn check(&self, is_flat: bool) -> Result<(), String> {
        for (number, entry) in (1..).zip(&self.entries) {
            let leaves_the_plane = entry.shifts.iter().any(|&[_, _, z]| z != 0)
                || matches!(entry.turns, Turns::Key(key) if !TURN_KEYS[..3].contains(&key));
            if is_flat && leaves_the_plane {
                return Err(format!(
                    "entry {number} needs a depth above 1; use (x,y) shifts, and turns about z"
                ));
            }
            if !is_flat && matches!(entry.turns, Turns::Between(..)) {
                return Err(format!(
                    "entry {number} names orientations, which only flat pieces have; use a key such as x_cw, or any"
                ));
            }
        }
        Ok(())
    }
}

impl Entry {
    fn parse(written: &str) -> Result<Self, String> {
        let Some((head, shifts)) = written.split_once(':') else {
            return Err("has no `:`; write it as JLT 0R: (-1,0) (0,2)".into());
        };
        let (letters, turns) = head.trim().rsplit_once(char::is_whitespace).unwrap_or(("", head));
        let mut kinds = Vec::new();
        for letter in letters
            .chars()
            .filter(|&letter| letter != ',' && !letter.is_whitespace())
        {
            let Some(kind) = Kind::from_letter(letter) else {
                return Err(format!(
                    "has {letter:?}, which is no piece; give letters, then one turn"
                ));
            };
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        Ok(Self {
            kinds,
            turns: Turns::parse(turns.trim())?,
            shifts: parse_shifts(shifts)?,
        })
    }
}

impl Turns {
    fn parse(word: &str) -> Result<Self, String> {
        if word.eq_ignore_ascii_case("any") {
            return Ok(Self::Any);
        }
        if let Some(key) = TURN_KEYS.into_iter().find(|key| key.name().eq_ignore_ascii_case(word)) {
            return Ok(Self::Key(key));
        }
        // Published tables put an arrow between the two.
        let names = word.chars().filter(|letter| !['-', '>', '→'].contains(letter));
        let orientation = |name: char| ORIENTATIONS.iter().position(|known| known.eq_ignore_ascii_case(&name));
        match names.map(orientation).collect::<Vec<_>>()[..] {
            [Some(from), Some(to)] if from != to => Ok(Self::Between(from as u8, to as u8)),
            _ => Err(format!(
                "has the turn {word:?}; use two of 0, R, 2 and L such as 0R, a key such as cw or x_ccw, or any"
            )),
        }
    }
}

fn parse_shifts(text: &str) -> Result<Vec<[i32; 3]>, String> {
    let mut shifts = Vec::new();
    for written in text.split_inclusive(')') {
        let written = written.trim_matches(|letter: char| letter == ',' || letter.is_whitespace());
        if written.is_empty() {
            continue;
        }
        let Some(shift) = parse_shift(written) else {
            return Err(format!(
                "has the shift {written:?}; use (x,y) or (x,y,z), with whole numbers from -{FARTHEST} to {FARTHEST}"
            ));
        };
        // Published tables begin with no shift at all, which every turn tries anyway.
        if shift != [0; 3] {
            shifts.push(shift);
        }
        if shifts.len() > MOST_SHIFTS {
            return Err(format!("has too many shifts; use at most {MOST_SHIFTS}"));
        }
    }
    Ok(shifts)
}

fn parse_shift(written: &str) -> Option<[i32; 3]> {
    let mut numbers = Vec::new();
    for number in written.strip_prefix('(')?.strip_suffix(')')?.split(',') {
        // A table that is copied from a web page has typeset minus signs.
        let number: i32 = number.trim().replace('−', "-").parse().ok()?;
        if !(-FARTHEST..=FARTHEST).contains(&number) {
            return None;
        }
        numbers.push(number);
    }
    match numbers[..] {
        [x, y] => Some([x, y, 0]),
        [x, y, z] => Some([x, y, z]),
        _ => None,
    }
}

impl fmt::Display for KickTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries: Vec<String> = self.entries.iter().map(Entry::to_string).collect();
        write!(f, "{}", entries.join("; "))
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.kinds.is_empty() {
            let letters: String = self.kinds.iter().map(|kind| kind.letter()).collect();
            write!(f, "{letters} ")?;
        }
        match self.turns {
            Turns::Any => write!(f, "any:")?,
            Turns::Key(key) => write!(f, "{}:", key.name())?,
            Turns::Between(from, to) => write!(f, "{}{}:", ORIENTATIONS[from as usize], ORIENTATIONS[to as usize])?,
        }
        for shift in &self.shifts {
            match shift {
                [x, y, 0] => write!(f, " ({x},{y})")?,
                [x, y, z] => write!(f, " ({x},{y},{z})")?,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_as_it_is_published_reads_as_the_plain_one() {
        let plain = "JLT 0R: (-1,0) (1,2); x_cw: (0,1,-1); any:";
        let published = "\r\n  j, l, t  0→r: ( 0, 0), (−1, 0), (+1,+2),\r\nX_CW:(0,1,-1);\n\n Any :\n";
        assert_eq!(KickTable::parse(published), KickTable::parse(plain));
        assert_eq!(KickTable::parse(published).unwrap().to_string(), plain);
    }

    #[test]
    fn the_first_entry_that_fits_gives_the_shifts() {
        let table = KickTable::parse("T 0R: (1,0); T cw: (2,0); IT any: (3,0)").unwrap();
        let first_x = |kind, turn, from, to| Some(table.shifts(kind, turn, from, to)?[0][0]);
        assert_eq!(first_x(Kind::T, Action::Cw, 0, 1), Some(1));
        assert_eq!(first_x(Kind::T, Action::Cw, 1, 2), Some(2));
        assert_eq!(first_x(Kind::I, Action::Cw, 0, 1), Some(3));
        assert_eq!(first_x(Kind::S, Action::Cw, 0, 1), None);
    }

    #[test]
    fn a_fault_is_refused_with_its_entry_and_the_cure() {
        for (text, message) in [
            ("any: (1,0); 0R (1,0)", "entry 2 has no `:`"),
            ("X 0R: (1,0)", "entry 1 has 'X', which is no piece"),
            ("00: (1,0)", "entry 1 has the turn \"00\""),
            ("0R: (4,0)", "entry 1 has the shift \"(4,0)\""),
            ("0R: 1,0", "entry 1 has the shift \"1,0\""),
            (&format!("0R: {}", "(1,0)".repeat(13)), "entry 1 has too many shifts"),
            (&"any:;".repeat(101), "has too many entries"),
        ] {
            let error = KickTable::parse(text).unwrap_err();
            assert!(error.starts_with(message), "{error}");
        }
    }
}
