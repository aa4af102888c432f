//! Fumen, the string in which players share flat positions. It has pages, each with a board and perhaps a piece.

mod framing;
mod link;
mod quiz;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use fumen::CellColor;
use twinwell_rules::{Action, Game, Kind, Piece, Rules, Well};

use self::quiz::Quiz;
use crate::text::printable;
use crate::{Position, Target};

const WIDTH: usize = 10;
const ROWS: usize = 23;
/// What a board's cells are in a replay's rows.
const LETTERS: [(CellColor, char); 9] = [
    (CellColor::Empty, '.'),
    (CellColor::Grey, '#'),
    (CellColor::I, 'I'),
    (CellColor::O, 'O'),
    (CellColor::T, 'T'),
    (CellColor::S, 'S'),
    (CellColor::Z, 'Z'),
    (CellColor::J, 'J'),
    (CellColor::L, 'L'),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Fumen {
    /// At least one.
    pages: Vec<Page>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// As in a replay, before the page's piece locks.
    rows: Vec<String>,
    pub piece: Option<PagePiece>,
    /// The pieces in hand, if a quiz gives them.
    quiz: Option<Quiz>,
    /// Safe to show. A quiz is no part of it.
    pub comment: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PagePiece {
    pub kind: Kind,
    pub cells: [[i32; 3]; 4],
    /// Whether it becomes part of the next page's board. If not, it only shows a step on the way.
    pub locks: bool,
}

impl Fumen {
    /// The text that it is looked for in, at most.
    pub const MOST_BYTES: usize = 1 << 20;

    /// Whether a text is meant as one, however damaged.
    pub fn is_in(text: &str) -> bool {
        link::has_version(text)
    }

    /// Reads a fumen, or a link to one.
    pub fn parse(text: &str) -> Result<Self> {
        ensure!(
            text.len() <= Self::MOST_BYTES,
            "the fumen is longer than the limit of 1 MiB"
        );
        let data = link::data_in(text)?;
        let pieces = framing::pieces(&data)?;
        let decoded = fumen::Fumen::decode(&format!("v115@{data}"));
        let decoded = decoded
            .ok()
            .context("the fumen is damaged: a cell has no colour; copy it again")?;

        let mut pages = Vec::new();
        let mut quiz = None;
        let mut comment = String::new();
        for (page, piece) in decoded.pages.iter().zip(pieces) {
            // A comment stands until a later page has another.
            if let Some(text) = &page.comment {
                let (given, remark) = Quiz::read(text);
                quiz = given;
                comment = printable(remark.trim());
            }
            pages.push(Page {
                rows: rows_of(page),
                piece,
                quiz: quiz.clone(),
                comment: comment.clone(),
            });
            if let Some(piece) = piece.filter(|piece| piece.locks) {
                quiz = quiz.and_then(|quiz| quiz.after(piece.kind));
            }
        }
        Ok(Self { pages })
    }

    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// The pages whose pieces are placed, from this one on. Where no piece of the fumen locks, each counts.
    pub fn placements_from(&self, first: usize) -> Vec<(usize, PagePiece)> {
        let any_locks = self
            .pages
            .iter()
            .any(|page| page.piece.is_some_and(|piece| piece.locks));
        let mut placements = Vec::new();
        for (index, page) in self.pages.iter().enumerate().skip(first) {
            if let Some(piece) = page.piece.filter(|piece| piece.locks || !any_locks) {
                placements.push((index, piece));
            }
        }
        placements
    }

    /// Reads a fumen, or a link to one, and gives the position on its first page too.
    pub fn open(text: &str, rules: &Rules, seed: u64) -> Result<(Position, Arc<Self>)> {
        let fumen = Self::parse(text)?;
        Ok((fumen.position(0, rules, seed)?, Arc::new(fumen)))
    }

    /// A page, from 0. Its queue and hold are its quiz's. With no quiz, the queue is the pieces from that page on.
    pub fn position(&self, page: usize, rules: &Rules, seed: u64) -> Result<Position> {
        let mut position = self.position_with_own_pieces(page, rules, seed)?;
        if let Some(quiz) = &self.pages[page].quiz {
            position.start.queue.clone_from(&quiz.queue);
            position.start.hold = quiz.hold;
            position.begin().context("the fumen's quiz does not suit these rules")?;
        }
        Ok(position)
    }

    /// The same, whatever a quiz says.
    pub(crate) fn position_with_own_pieces(&self, page: usize, rules: &Rules, seed: u64) -> Result<Position> {
        check_well(rules)?;
        let mut position = Position::empty(rules.clone(), seed);
        position.start.well = Well::from_rows(rules, &self.pages[page].rows)?;
        position.start.queue = self.placements_from(page).iter().map(|(_, piece)| piece.kind).collect();
        Ok(position)
    }

    /// A fumen of one page, whose quiz has the hold and the queue.
    pub fn write(position: &Position) -> Result<String> {
        check_well(&position.rules)?;
        let rows = position.start.well.to_rows();
        ensure!(
            rows.len() <= ROWS,
            "the stack is {} rows high, and a fumen holds {ROWS}",
            rows.len()
        );
        let mut fumen = fumen::Fumen::default();
        let page = fumen.add_page();
        for (cells, row) in page.field.iter_mut().zip(rows.iter().rev()) {
            for (cell, letter) in cells.iter_mut().zip(row.chars()) {
                let colour = LETTERS.iter().find(|&&(_, known)| known == letter);
                *cell = colour.map_or(CellColor::Grey, |&(colour, _)| colour);
            }
        }
        page.comment = Quiz::write(position.start.hold, &position.start.queue)?;
        Ok(fumen.encode())
    }
}

impl Page {
    /// Where its piece goes; `None` unless the game has this page's board.
    pub fn target(&self, game: &Game) -> Option<Target> {
        self.piece.filter(|_| game.well().to_rows() == self.rows)?.target(game)
    }
}

impl PagePiece {
    pub(crate) fn is(&self, piece: &Piece) -> bool {
        piece.kind() == self.kind && self.cells.iter().all(|cell| piece.cells().contains(cell))
    }

    /// The game's own piece on these cells.
    pub(crate) fn target(&self, game: &Game) -> Option<Target> {
        let rules = game.rules();
        let holds = game.active().is_some_and(|falling| falling.kind() != self.kind);
        let [x, y, _] = *self.cells.iter().min()?;
        let mut pose = rules.spawn(self.kind);
        for _ in 0..4 {
            let [own_x, own_y, _] = *pose.cells().iter().min()?;
            let piece = pose.shifted([x - own_x, y - own_y, 0]);
            if self.is(&piece) {
                return Some(Target { piece, holds });
            }
            pose = *rules.kicks(game.well(), pose, Action::Cw).first()?;
        }
        None
    }
}

fn check_well(rules: &Rules) -> Result<()> {
    let fits = rules.is_flat() && rules.empty_well().width() == WIDTH as i32;
    ensure!(
        fits,
        "a fumen is for a flat well that is {WIDTH} wide, but the rules {} have another",
        rules.name()
    );
    Ok(())
}

/// From the highest filled row down.
fn rows_of(page: &fumen::Page) -> Vec<String> {
    let letter = |cell: &CellColor| {
        LETTERS
            .iter()
            .find(|(colour, _)| colour == cell)
            .map_or('#', |&(_, letter)| letter)
    };
    let from_the_top = page.field.iter().rev();
    let filled = from_the_top.skip_while(|row| **row == [CellColor::Empty; WIDTH]);
    filled.map(|row| row.iter().map(letter).collect()).collect()
}
