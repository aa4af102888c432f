//! A drill: the pieces of a fumen, to be placed one by one where it has them.

use std::sync::Arc;

use anyhow::{Result, ensure};
use twinwell_rules::{Game, Kind, Rules};

use crate::fumen::{Fumen, Page, PagePiece};
use crate::{Position, Practice, Session, Settings, Target, tr};

pub struct Drill {
    fumen: Arc<Fumen>,
    rules: Rules,
    /// Each with its page.
    steps: Vec<(usize, PagePiece)>,
    /// The step at which the session's position was set. The pieces that have locked since count on from it.
    first_step: usize,
    /// The step that was due when a lock was last checked.
    checked_step: usize,
    misses: u32,
    /// The step of the latest miss.
    missed_at: Option<usize>,
}

impl Drill {
    /// A drill, and the session to play it in.
    pub fn begin(fumen: Arc<Fumen>, rules: Rules, settings: &Settings) -> Result<(Self, Session)> {
        let steps = fumen.placements_from(0);
        ensure!(!steps.is_empty(), tr!("drill-has-no-pieces"));
        let drill = Self {
            fumen,
            rules,
            steps,
            first_step: 0,
            checked_step: 0,
            misses: 0,
            missed_at: None,
        };
        let options = Practice {
            has_only_its_queue: true,
            ..Practice::default()
        };
        let session = Session::at_position(drill.position(0)?, options, settings)?;
        Ok((drill, session))
    }

    pub fn fumen(&self) -> &Arc<Fumen> {
        &self.fumen
    }

    /// A quiz is used only if it has the step's piece in hand.
    fn position(&self, step: usize) -> Result<Position> {
        let (page, piece) = self.steps[step];
        if let Ok(position) = self.fumen.position(page, &self.rules, 0)
            && has_in_hand(&position.begin()?.without_seeded_pieces().games()[0], piece.kind)
        {
            return Ok(position);
        }
        self.fumen.position_with_own_pieces(page, &self.rules, 0)
    }

    /// The pieces that are placed, and all that there are.
    pub fn progress(&self, game: &Game) -> (usize, usize) {
        let done = self.first_step + game.pieces() as usize;
        (done.min(self.steps.len()), self.steps.len())
    }

    pub fn misses(&self) -> u32 {
        self.misses
    }

    /// Whether the piece that is due has just been taken back.
    pub fn has_missed(&self, game: &Game) -> bool {
        let (done, _) = self.progress(game);
        self.missed_at == Some(done)
    }

    /// The page of the piece that is due.
    pub fn page(&self, game: &Game) -> Option<&Page> {
        let (done, _) = self.progress(game);
        let &(page, _) = self.steps.get(done)?;
        Some(&self.fumen.pages()[page])
    }

    /// `None` once every piece is placed.
    pub fn target(&self, game: &Game) -> Option<Target> {
        let (done, _) = self.progress(game);
        let (_, wanted) = self.steps.get(done)?;
        wanted.target(game)
    }

    /// Checks the piece that has just locked. A wrong one is taken back, and then this returns false.
    pub fn check_lock(&mut self, session: &mut Session) -> Result<bool> {
        let game = &session.state().games()[0];
        let step = self.first_step + game.pieces() as usize;
        let has_locked = step > self.checked_step;
        self.checked_step = step;
        if !has_locked {
            return Ok(true);
        }
        let Some((placed, (_, wanted))) = game.last_placed().zip(self.steps.get(step - 1)) else {
            return Ok(true);
        };
        if !wanted.is(&placed.piece) {
            self.misses += 1;
            self.missed_at = Some(step - 1);
            self.checked_step = step - 1;
            session.undo();
            return Ok(false);
        }
        // A fumen's next page may have another board altogether.
        if let Some((_, next)) = self.steps.get(step) {
            let goes_on = self.position(step)?.start.well.filled() == game.well().filled();
            if !goes_on || !has_in_hand(game, next.kind) {
                self.go_to(step, session)?;
            }
        }
        Ok(true)
    }

    /// Goes on without the piece that is due, which no keys may reach. After the last, it starts again.
    pub fn skip(&mut self, session: &mut Session) -> Result<()> {
        let (done, count) = self.progress(&session.state().games()[0]);
        self.go_to(if done + 1 < count { done + 1 } else { 0 }, session)
    }

    pub fn restart(&mut self, session: &mut Session) -> Result<()> {
        self.misses = 0;
        self.go_to(0, session)
    }

    fn go_to(&mut self, step: usize, session: &mut Session) -> Result<()> {
        session.set_position(self.position(step)?)?;
        session.forget_history();
        self.first_step = step;
        self.checked_step = step;
        self.missed_at = None;
        Ok(())
    }
}

fn has_in_hand(game: &Game, kind: Kind) -> bool {
    let other = game.held().or(game.previews().next()).filter(|_| game.may_hold());
    [game.active(), other]
        .iter()
        .flatten()
        .any(|piece| piece.kind() == kind)
}
