//! The strings here are written by the `fumen` crate, or by hand from the format's arithmetic.

use fumen::{PieceType, RotationState};
use proptest::prelude::*;

use super::*;

const KINDS: [PieceType; 7] = {
    use PieceType::*;
    [I, L, O, Z, T, J, S]
};
const POSES: [RotationState; 4] = [
    RotationState::North,
    RotationState::East,
    RotationState::South,
    RotationState::West,
];

fn error(text: &str) -> String {
    format!("{:#}", Fumen::parse(text).unwrap_err())
}

/// Pieces that point up, each with its centre, under one comment.
fn with_pieces(comment: &str, pieces: &[(PieceType, u32, u32)]) -> Fumen {
    let mut written = fumen::Fumen::default();
    for &(kind, x, y) in pieces {
        written.add_page().piece = Some(fumen::Piece {
            kind,
            rotation: RotationState::North,
            x,
            y,
        });
    }
    written.pages[0].comment = Some(comment.into());
    Fumen::parse(&written.encode()).unwrap()
}

fn pieces_in_hand(fumen: &Fumen, page: usize) -> (Option<Kind>, String) {
    let position = fumen.position(page, &Rules::default(), 0).unwrap();
    (position.start.hold, position.queue_letters())
}

#[test]
fn a_board_of_23_rows_with_full_ones_comes_back_with_its_queue_and_hold() {
    let mut rows = vec!["#........."; 21];
    rows.extend(["IOTSZJL###", "IOTSZJL.##"]);
    let mut position = Position::empty(Rules::default(), 0);
    position.start.well = Well::from_rows(&position.rules, &rows).unwrap();
    position.type_queue("t, i, o").unwrap();
    position.type_hold("s").unwrap();
    let read = Fumen::parse(&Fumen::write(&position).unwrap()).unwrap();
    assert_eq!(read.position(0, &Rules::default(), 0).unwrap(), position);
}

#[test]
fn every_piece_in_every_pose_is_on_the_cells_that_it_leaves_on_the_next_page() {
    for kind in KINDS {
        for rotation in POSES {
            let mut written = fumen::Fumen::default();
            written.add_page().piece = Some(fumen::Piece {
                kind,
                rotation,
                x: 4,
                y: 5,
            });
            written.add_page();
            let read = Fumen::parse(&written.encode()).unwrap();
            let piece = read.pages()[0].piece.unwrap();
            let well = read.position(1, &Rules::default(), 0).unwrap().start.well;
            assert_eq!(well.cubes().count(), 4);
            for (cell, cube) in well.cubes() {
                assert!(piece.cells.contains(&cell), "{kind:?} {rotation:?}");
                assert_eq!(cube.kind, Some(piece.kind));
            }
        }
    }
}

#[test]
fn a_quiz_follows_the_pieces_and_the_hold_from_page_to_page() {
    let pieces = [(PieceType::O, 0, 0), (PieceType::T, 4, 0), (PieceType::I, 7, 0)];
    let fumen = with_pieces("#Q=[](T)OLIS;Keep it flat", &pieces);
    assert_eq!(pieces_in_hand(&fumen, 0), (None, "TOLIS".into()));
    assert_eq!(pieces_in_hand(&fumen, 1), (Some(Kind::T), "LIS".into()));
    assert_eq!(pieces_in_hand(&fumen, 2), (Some(Kind::L), "IS".into()));
    assert_eq!(fumen.pages()[2].comment, "Keep it flat");

    let plain = with_pieces("No quiz\u{1b}", &pieces);
    assert_eq!(pieces_in_hand(&plain, 1), (None, "TI".into()));
    assert_eq!(plain.pages()[0].comment, r"No quiz\u{1b}");
}

#[test]
fn a_link_or_a_folded_string_reads_as_the_plain_one() {
    let mut position = Position::empty(Rules::default(), 0);
    position.paint([0, 0, 0], crate::Paint::Garbage);
    position.type_queue("IOTSZJLIOTSZJL").unwrap();
    let plain = Fumen::write(&position).unwrap();
    let data = &plain[5..];
    let escaped = data.replace('+', "%2B").replace('/', "%2F");
    for text in [
        format!("  {plain}\r\n"),
        format!("v115@{}?\n{}", &data[..9], &data[9..]),
        format!("https://example.org/fumen/?m115@{data}"),
        format!("<https://example.org/#?d=v115%40{escaped}&lng=en>"),
        format!("[my opener](https://me@example.org/?D115@{data}#top)"),
    ] {
        assert!(Fumen::is_in(&text));
        assert_eq!(Fumen::parse(&text).unwrap(), Fumen::parse(&plain).unwrap(), "{text}");
    }
}

#[test]
fn a_bad_string_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "this is no fumen"),
        ("https://example.org/short", "this is no fumen"),
        ("v110@7eAA4G", "of version 110"),
        ("v115@", "page 1 of the fumen: it is cut short"),
        ("v115@vhBAgHAA", "page 2 of the fumen: it is cut short"),
        ("v115@vhAAg!", "the fumen has '!'"),
        ("v115@vhBRAAAAA", "page 1 of the fumen: its piece is outside the board"),
        ("v115@AevhAgH", "its board is damaged"),
        ("v115@AeuhAAgH", "its board is damaged"),
        ("v115@vDAgH", "a cell has no colour"),
        (&format!("v115@{}", "vhAAAA".repeat(2001)), "use at most 2000"),
        (&"v115@".repeat(300_000), "limit of 1 MiB"),
    ] {
        assert!(error(text).contains(cause), "{cause}: {}", error(text));
    }
}

#[test]
fn a_position_that_a_fumen_cannot_hold_is_refused() {
    let refusal = |position: &Position| Fumen::write(position).unwrap_err().to_string();
    assert!(refusal(&Position::empty(Rules::preset("deep").unwrap(), 0)).contains("the rules deep have another"));
    let mut position = Position::empty(Rules::default(), 0);
    position.type_queue("V").unwrap();
    assert!(refusal(&position).contains("only the pieces IOTSZJL"));
    position.paint([0, 23, 0], crate::Paint::Garbage);
    assert!(refusal(&position).contains("24 rows high"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_string_is_refused_or_gives_a_position_on_every_page(data in "(vh[A-D])?[A-Za-z0-9+/]{0,3}([A-Za-z0-9+/]{2}[A-H]){0,4}") {
        match Fumen::parse(&format!("v115@{data}")) {
            Ok(fumen) => {
                for page in 0..fumen.pages().len() {
                    prop_assert!(fumen.position(page, &Rules::default(), 0).is_ok());
                }
            }
            Err(error) => prop_assert!(error.to_string().contains("fumen")),
        }
    }
}
