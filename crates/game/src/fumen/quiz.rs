//! A quiz: a fumen's comment of the form `#Q=[H](C)NEXT`, which gives the hold, the current piece and the queue.

use anyhow::{Result, ensure};
use twinwell_rules::Kind;

use crate::names::{parse_hold, parse_queue};

const TETROMINOES: &str = "IOTSZJL";
/// What a comment has room for, with some to spare.
const LONGEST_QUEUE: usize = 4000;

#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    pub hold: Option<Kind>,
    /// The current piece first.
    pub queue: Vec<Kind>,
}

impl Quiz {
    /// The quiz that a comment begins with, if any, and the rest of the comment.
    pub fn read(comment: &str) -> (Option<Self>, &str) {
        let (first, remark) = comment.split_once(';').unwrap_or((comment, ""));
        match Self::parse(first) {
            Some(quiz) => (Some(quiz), remark),
            None => (None, comment),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let (hold, rest) = text.trim().strip_prefix("#Q=[")?.split_once("](")?;
        let (current, next) = rest.split_once(')')?;
        let quiz = Self {
            hold: parse_hold(hold).ok()?,
            queue: parse_queue(&format!("{current}{next}")).ok()?,
        };
        quiz.queue.iter().chain(&quiz.hold).all(is_tetromino).then_some(quiz)
    }

    /// `None` with no piece to give.
    pub fn write(hold: Option<Kind>, queue: &[Kind]) -> Result<Option<String>> {
        let are_tetrominoes = queue.iter().chain(&hold).all(is_tetromino);
        ensure!(
            are_tetrominoes,
            "a fumen has only the pieces {TETROMINOES}, and this position has others"
        );
        if hold.is_none() && queue.is_empty() {
            return Ok(None);
        }
        let hold: String = hold.iter().map(|kind| kind.letter()).collect();
        let letters: String = queue.iter().take(LONGEST_QUEUE).map(|kind| kind.letter()).collect();
        let (current, next) = letters.split_at(letters.len().min(1));
        Ok(Some(format!("#Q=[{hold}]({current}){next}")))
    }

    /// After a piece is placed, with the hold if it needs that. `None` if the piece is not in hand.
    pub fn after(mut self, placed: Kind) -> Option<Self> {
        let current = (!self.queue.is_empty()).then(|| self.queue.remove(0));
        if current == Some(placed) {
            return Some(self);
        }
        let other = match self.hold {
            Some(held) => held,
            None if self.queue.is_empty() => return None,
            None => self.queue.remove(0),
        };
        self.hold = current;
        (other == placed).then_some(self)
    }
}

fn is_tetromino(kind: &Kind) -> bool {
    TETROMINOES.contains(kind.letter())
}
