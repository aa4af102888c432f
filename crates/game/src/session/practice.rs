//! Practice: a round with undo and no countdown, which sets no record and is not saved.

use std::time::Duration;

use anyhow::Result;
use twinwell_rules::{Action, Input};

use super::{Phase, Session};
use crate::learning::{Solution, Target};
use crate::round::{Checkpoint, LocalRound};
use crate::{Round, Setup};

/// How a practice round differs from a real one, besides having undo.
#[derive(Clone, Debug, Default)]
pub struct Practice {
    /// Without it, a piece waits for the player.
    pub has_gravity: bool,
    /// Whether play stops once the pieces of the queue are placed.
    pub has_only_its_queue: bool,
    /// What the hint key shows, in place of a coach's choice.
    pub guide: Option<Solution>,
}

pub(super) struct PracticeState {
    options: Practice,
    /// The start, and then the moment after each of the first player's locks.
    checkpoints: Vec<Checkpoint>,
    shows_guide: bool,
}

impl Session {
    /// The first player practises. No bot is started, so any second well only stands there and takes garbage.
    pub fn practice(setup: Setup, options: Practice) -> Result<Self> {
        let blank = setup.blank_replay(0);
        let mut start = blank.begin()?;
        if !options.has_gravity {
            start = start.without_gravity();
        }
        if options.has_only_its_queue {
            start = start.without_seeded_pieces();
        }
        let local = LocalRound::from_start(start, blank);
        let checkpoints = vec![local.checkpoint()];
        let mut session = Self::with_round(setup, Round::without_bots(local));
        session.practice = Some(PracticeState {
            options,
            checkpoints,
            shows_guide: false,
        });
        session.start_playing();
        Ok(session)
    }

    pub fn is_practice(&self) -> bool {
        self.practice.is_some()
    }

    pub(super) fn waits_for_the_player(&self) -> bool {
        self.practice.as_ref().is_some_and(|own| !own.options.has_gravity)
    }

    /// Takes back the last piece that was placed. Before the first, it puts the falling piece back as it came.
    pub fn undo(&mut self) {
        if let Some(practice) = &self.practice {
            self.keep_checkpoints(practice.checkpoints.len() - 1);
        }
    }

    /// Goes back to the start, for an attempt that has had no help so far.
    pub fn retry(&mut self) {
        if self.is_practice() {
            self.keep_checkpoints(1);
            self.is_assisted = false;
        }
    }

    /// Goes back to the last of those that are kept. The start always is.
    fn keep_checkpoints(&mut self, count: usize) {
        let (Some(practice), Some(local)) = (&mut self.practice, self.round.local_mut()) else {
            return;
        };
        let count = count.max(1);
        practice.checkpoints.truncate(count);
        local.go_back_to(&practice.checkpoints[count - 1]);
        // Keys that were down at that moment may have come up since.
        for &action in Action::ALL {
            local.send(0, Input::Release(action));
        }

        let was_assisted = self.is_assisted;
        self.reset_for_a_round();
        self.is_assisted = was_assisted;
        self.clock = Duration::from_millis(self.round.time_ms().into());
        self.phase = Phase::Playing;
        self.is_under_way = true;
    }

    pub(super) fn remember_for_undo(&mut self) {
        let (Some(practice), Some(local)) = (&mut self.practice, self.round.local_mut()) else {
            return;
        };
        let pieces_then = practice.checkpoints.last().map(|last| last.state().games()[0].pieces());
        if pieces_then != Some(local.state().games()[0].pieces()) {
            practice.checkpoints.push(local.checkpoint());
        }
    }

    pub(super) fn has_guide(&self) -> bool {
        self.practice.as_ref().is_some_and(|own| own.options.guide.is_some())
    }

    pub fn shows_guide(&self) -> bool {
        self.practice.as_ref().is_some_and(|own| own.shows_guide)
    }

    pub fn show_guide(&mut self, is_shown: bool) {
        if let Some(practice) = &mut self.practice {
            practice.shows_guide = is_shown;
        }
    }

    /// Where the guide puts the falling piece; `None` once the player has left its path, or come to its end.
    pub fn guide_target(&self) -> Option<Target> {
        let guide = self.practice.as_ref()?.options.guide.as_ref()?;
        guide.target(&self.state().games()[0])
    }

    /// Whether the player has had help in this round.
    pub fn has_had_help(&self) -> bool {
        self.is_assisted
    }

    /// For help that the session does not give itself, such as a look at a solution.
    pub fn note_help(&mut self) {
        self.is_assisted = true;
    }
}
