//! The moments that a practice can go back and forth between.

use std::sync::Arc;

use twinwell_rules::Match;

use crate::fumen::Fumen;
use crate::{Finesse, Position};

/// The moment after a lock, or at which a position was set.
pub(super) struct Checkpoint {
    pub state: Match,
    pub finesse: Finesse,
    /// The position, if it was set here.
    pub position: Option<Position>,
    /// The fumen that was last turned to, and its page.
    pub fumen_page: Option<(Arc<Fumen>, usize)>,
}

/// Oldest first, and never empty.
pub(super) struct History {
    checkpoints: Vec<Checkpoint>,
    /// The one that play goes on from. Those after it have been undone.
    current: usize,
}

impl History {
    pub fn new(state: Match, finesse: Finesse, position: Option<Position>) -> Self {
        let start = Checkpoint {
            state,
            finesse,
            position,
            fumen_page: None,
        };
        Self {
            checkpoints: vec![start],
            current: 0,
        }
    }

    pub fn current(&self) -> &Checkpoint {
        &self.checkpoints[self.current]
    }

    pub fn set_fumen_page(&mut self, fumen: Arc<Fumen>, page: usize) {
        self.checkpoints[self.current].fumen_page = Some((fumen, page));
    }

    /// Whatever was undone is gone. The fumen stays at its page.
    pub fn push(&mut self, state: Match, finesse: Finesse, position: Option<Position>) {
        let checkpoint = Checkpoint {
            state,
            finesse,
            position,
            fumen_page: self.current().fumen_page.clone(),
        };
        self.current += 1;
        self.checkpoints.truncate(self.current);
        self.checkpoints.push(checkpoint);
    }

    /// Forgets the moment before the current one, so that both are undone in one step. The first always stays.
    pub fn merge_with_previous(&mut self) {
        if self.current > 1 {
            self.current -= 1;
            self.checkpoints.remove(self.current);
        }
    }

    pub fn keep_only_current(&mut self) {
        self.checkpoints.swap(0, self.current);
        self.checkpoints.truncate(1);
        self.current = 0;
    }

    pub fn undo(&mut self) {
        self.current = self.current.saturating_sub(1);
    }

    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.checkpoints.len()
    }

    pub fn redo(&mut self) {
        if self.can_redo() {
            self.current += 1;
        }
    }

    /// Goes back to the latest position that was set, or else to the start.
    pub fn rewind(&mut self) {
        while self.current > 0 && self.current().position.is_none() {
            self.undo();
        }
    }
}
