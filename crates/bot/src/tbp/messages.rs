//! The protocol's messages: one JSON object to a line.

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};
use twinwell_rules::{Kind, Spin};

/// The protocol's board, whatever the height of the rim.
pub(super) const ROWS: usize = 40;
pub(super) const COLUMNS: usize = 10;

/// What a bot says. Types and fields that are not known here are ignored, as the protocol asks.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum BotMessage {
    Info {},
    Ready {},
    Error {
        #[serde(default)]
        reason: String,
    },
    Suggestion {
        moves: Vec<Move>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct Move {
    location: Location,
    #[serde(default)]
    spin: SpinName,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
struct Location {
    #[serde(rename = "type")]
    letter: char,
    orientation: Orientation,
    x: i16,
    y: i16,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum Orientation {
    North,
    East,
    South,
    West,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum SpinName {
    #[default]
    None,
    Mini,
    Full,
}

impl Move {
    pub fn kind(&self) -> Option<Kind> {
        Kind::from_letter(self.location.letter)
    }

    pub fn spin(&self) -> Option<Spin> {
        match self.spin {
            SpinName::None => None,
            SpinName::Mini => Some(Spin::Mini),
            SpinName::Full => Some(Spin::Full),
        }
    }

    /// `None` if it names no tetromino.
    pub fn cells(&self) -> Option<[[i32; 3]; 4]> {
        // From the cube that the protocol calls the centre, facing north.
        let others = match self.kind()? {
            Kind::I => [(-1, 0), (1, 0), (2, 0)],
            Kind::O => [(1, 0), (0, 1), (1, 1)],
            Kind::T => [(-1, 0), (1, 0), (0, 1)],
            Kind::S => [(-1, 0), (0, 1), (1, 1)],
            Kind::Z => [(1, 0), (0, 1), (-1, 1)],
            Kind::J => [(-1, 0), (1, 0), (-1, 1)],
            Kind::L => [(-1, 0), (1, 0), (1, 1)],
            _ => return None,
        };
        let x = i32::from(self.location.x);
        let y = i32::from(self.location.y);
        let cell = |(right, up): (i32, i32)| match self.location.orientation {
            Orientation::North => [x + right, y + up, 0],
            Orientation::East => [x + up, y - right, 0],
            Orientation::South => [x - right, y - up, 0],
            Orientation::West => [x - up, y + right, 0],
        };
        Some([(0, 0), others[0], others[1], others[2]].map(cell))
    }
}

impl std::fmt::Display for Move {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Location { x, y, .. } = self.location;
        let letter = self.location.letter.escape_debug();
        let facing = format!("{:?}", self.location.orientation).to_lowercase();
        write!(f, "{letter} facing {facing} at x = {x}, y = {y}")
    }
}

pub(super) fn read(line: &[u8]) -> Result<BotMessage, String> {
    serde_json::from_slice(line).map_err(|error| {
        let start: String = String::from_utf8_lossy(line).trim().chars().take(40).collect();
        let cause: String = error.to_string().chars().take(120).collect();
        format!(
            "sent {start:?}, which is no message of the protocol ({})",
            cause.escape_debug()
        )
    })
}

/// A message with no fields.
pub(super) fn bare(kind: &str) -> Json {
    json!({ "type": kind })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const SUGGESTION: &str = r#"{"type":"suggestion","moves":[{"location":{"type":"I","orientation":"east","x":4,"y":2},"spin":"none"}],"more":1}"#;

    fn cells(letter: char, orientation: &str) -> Vec<(i32, i32)> {
        let line = SUGGESTION
            .replace("\"I\"", &format!("\"{letter}\""))
            .replace("east", orientation);
        let Ok(BotMessage::Suggestion { moves }) = read(line.as_bytes()) else {
            panic!("no suggestion")
        };
        let mut cells: Vec<_> = moves[0].cells().unwrap().map(|[x, y, _]| (x, y)).into();
        cells.sort_unstable();
        cells
    }

    #[test]
    fn the_centres_of_i_and_o_go_round_as_the_protocol_says() {
        assert_eq!(cells('I', "east"), [(4, 0), (4, 1), (4, 2), (4, 3)]);
        assert_eq!(cells('I', "south"), [(2, 2), (3, 2), (4, 2), (5, 2)]);
        assert_eq!(cells('O', "east"), [(4, 1), (4, 2), (5, 1), (5, 2)]);
        assert_eq!(cells('O', "west"), [(3, 2), (3, 3), (4, 2), (4, 3)]);
        assert_eq!(cells('J', "east"), [(4, 1), (4, 2), (4, 3), (5, 3)]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
        })]

        #[test]
        fn a_damaged_line_is_read_or_refused_in_plain_text(at in 0..SUGGESTION.len(), cut in 0..4_usize, junk: Vec<u8>) {
            let mut line = SUGGESTION.as_bytes().to_vec();
            line.splice(at..(at + cut).min(line.len()), junk.into_iter().take(3));
            let text = match read(&line) {
                Ok(message) => format!("{message:?}"),
                Err(error) => error,
            };
            prop_assert!(!text.contains(char::is_control));
        }
    }
}
