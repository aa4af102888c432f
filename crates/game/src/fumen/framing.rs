//! Walking a fumen's pages before the `fumen` crate decodes them. That crate does not say what is wrong with a string,
//! has no limit on pages, and panics on a piece that is outside the board.

use anyhow::{Context, Result, bail, ensure};
use twinwell_rules::Kind;

use super::{PagePiece, ROWS, WIDTH};

const MOST_PAGES: usize = 2000;
const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// A board's cells, with the row of garbage that waits under it.
const CELLS: usize = (ROWS + 1) * WIDTH;
/// The amount that stands for a cell that is as on the page before.
const NO_CHANGE: usize = 8;
const COMMENT_FLAG: usize = 8;
const NO_LOCK_FLAG: usize = 16;

/// Each kind, by its number from 1, as it points up. Its cells are `[x, y]` from the one that it turns about.
const SHAPES: [(Kind, [[i32; 2]; 4]); 7] = [
    (Kind::I, [[-1, 0], [0, 0], [1, 0], [2, 0]]),
    (Kind::L, [[-1, 0], [0, 0], [1, 0], [1, 1]]),
    (Kind::O, [[0, -1], [0, 0], [1, 0], [1, -1]]),
    (Kind::Z, [[-1, 0], [0, 0], [0, -1], [1, -1]]),
    (Kind::T, [[-1, 0], [0, 0], [1, 0], [0, 1]]),
    (Kind::J, [[-1, 0], [0, 0], [1, 0], [-1, 1]]),
    (Kind::S, [[1, 0], [0, 0], [0, -1], [-1, -1]]),
];

/// The piece of each page.
pub fn pieces(data: &str) -> Result<Vec<Option<PagePiece>>> {
    let mut digits = Vec::new();
    for letter in data.chars() {
        let Some(digit) = DIGITS.find(letter) else {
            bail!("the fumen has {letter:?}; only letters, digits, +, / and ? belong in a fumen");
        };
        digits.push(digit);
    }
    let mut reader = Reader {
        rest: &digits,
        unchanged_boards: 0,
    };
    let mut pieces = Vec::new();
    while pieces.is_empty() || !reader.rest.is_empty() {
        ensure!(
            pieces.len() < MOST_PAGES,
            "the fumen has too many pages; use at most {MOST_PAGES}"
        );
        let page = reader.page();
        pieces.push(page.with_context(|| format!("page {} of the fumen", pieces.len() + 1))?);
    }
    Ok(pieces)
}

struct Reader<'a> {
    rest: &'a [usize],
    /// The coming pages that leave their boards out.
    unchanged_boards: usize,
}

impl Reader<'_> {
    /// A number of so many digits, the least first.
    fn number(&mut self, length: usize) -> Result<usize> {
        let digits = self
            .rest
            .split_off(..length)
            .context("it is cut short; copy the whole string")?;
        Ok(digits.iter().rev().fold(0, |number, digit| 64 * number + digit))
    }

    fn page(&mut self) -> Result<Option<PagePiece>> {
        if self.unchanged_boards > 0 {
            self.unchanged_boards -= 1;
        } else {
            self.skip_board()?;
        }
        let action = self.number(3)?;
        let flags = action / 32 / CELLS;
        if flags & COMMENT_FLAG != 0 {
            for _ in 0..self.number(2)?.div_ceil(4) {
                self.number(5)?;
            }
        }
        let Some(&(kind, shape)) = (action % 8).checked_sub(1).and_then(|index| SHAPES.get(index)) else {
            return Ok(None);
        };
        let cells = cells_of(kind, shape, action / 8 % 4, action / 32 % CELLS);
        let is_inside = |&[x, y, _]: &[i32; 3]| (0..WIDTH as i32).contains(&x) && (0..ROWS as i32).contains(&y);
        ensure!(cells.iter().all(is_inside), "its piece is outside the board");
        Ok(Some(PagePiece {
            kind,
            cells,
            locks: flags & NO_LOCK_FLAG == 0,
        }))
    }

    /// A board is runs of cells that each differ by one amount from the page before.
    fn skip_board(&mut self) -> Result<()> {
        let mut cells = 0;
        let mut has_changes = false;
        let mut runs = 0;
        while cells < CELLS {
            let run = self.number(2)?;
            cells += run % CELLS + 1;
            has_changes |= run / CELLS != NO_CHANGE;
            runs += 1;
        }
        ensure!(
            cells == CELLS && (has_changes || runs == 1),
            "its board is damaged; copy it again"
        );
        if !has_changes {
            self.unchanged_boards = self.number(1)?;
        }
        Ok(())
    }
}

/// `pose` is 0 for down, 1 for right, 2 for up and 3 for left. `place` counts cells from the top left.
fn cells_of(kind: Kind, shape: [[i32; 2]; 4], pose: usize, place: usize) -> [[i32; 3]; 4] {
    // A shape that looks the same after a half turn has the same cells then too.
    let clockwise_turns = match (kind, pose % 2) {
        (Kind::O, _) | (Kind::I | Kind::S | Kind::Z, 0) => 0,
        (Kind::I | Kind::S, _) => 1,
        (Kind::Z, _) => 3,
        _ => [2, 1, 0, 3][pose],
    };
    shape.map(|[mut x, mut y]| {
        for _ in 0..clockwise_turns {
            [x, y] = [y, -x];
        }
        [
            x + (place % WIDTH) as i32,
            y + ROWS as i32 - 1 - (place / WIDTH) as i32,
            0,
        ]
    })
}
