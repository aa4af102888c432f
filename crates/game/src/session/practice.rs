//! Practice: a round with undo and no countdown, which sets no record and is not saved.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use twinwell_rules::{Action, Arrival, Input, Match};

use super::history::History;
use super::{Assistance, Phase, Session};
use crate::finesse::Fault;
use crate::fumen::Fumen;
use crate::round::LocalRound;
use crate::{Finesse, Position, Round, Seat, Settings, Setup, Solution, Target};

/// How a practice round differs from a real one, besides having undo.
#[derive(Clone, Debug, Default)]
pub struct Practice {
    /// Without it, a piece waits for the player.
    pub has_gravity: bool,
    /// Whether play stops once the pieces of the queue are placed.
    pub has_only_its_queue: bool,
    /// What the hint key shows, in place of a coach's choice.
    pub guide: Option<Solution>,
    /// The rows that arrive after every [`PIECES_PER_ATTACK`](Self::PIECES_PER_ATTACK) pieces.
    pub garbage_rows: u32,
    /// Whether a piece that took extra presses is taken back.
    pub trains_finesse: bool,
}

impl Practice {
    pub const PIECES_PER_ATTACK: u32 = 5;
    pub const MOST_GARBAGE_ROWS: u32 = 8;

    /// Takes out of a round what a replay cannot.
    fn ease(&self, mut round: Match) -> Match {
        round.set_gravity(self.has_gravity);
        if self.has_only_its_queue {
            round.without_seeded_pieces()
        } else {
            round
        }
    }
}

pub(super) struct PracticeState {
    options: Practice,
    history: History,
    shows_guide: bool,
    /// Why the trainer has taken the falling piece back.
    retried: Option<Fault>,
    retries: u32,
}

impl Session {
    /// The first player practises. No bot is started, so any second well only stands there and takes garbage.
    pub fn practice(setup: Setup, options: Practice) -> Result<Self> {
        let start = setup.blank_replay(0).begin()?;
        Ok(Self::practice_from(setup, options, start, None))
    }

    /// Practice alone, with the first player's handling.
    pub fn at_position(mut position: Position, options: Practice, settings: &Settings) -> Result<Self> {
        let replay = position.to_replay();
        let mut setup = Setup::new(replay.rules, replay.mode, replay.seed, [Seat::Human, Seat::Empty]);
        setup.personalise(settings);
        position.start.handling = setup.players[0].1.start.handling;
        Ok(Self::practice_from(setup, options, position.begin()?, Some(position)))
    }

    fn practice_from(setup: Setup, options: Practice, start: Match, position: Option<Position>) -> Self {
        let state = options.ease(start);
        let local = LocalRound::from_start(state.clone(), setup.blank_replay(0));
        let mut session = Self::with_round(setup, Round::without_bots(local));
        let finesse = Finesse::new(&state.games()[0]);
        session.practice = Some(PracticeState {
            options,
            history: History::new(state, finesse, position),
            shows_guide: false,
            retried: None,
            retries: 0,
        });
        session.start_playing();
        session
    }

    pub fn is_practice(&self) -> bool {
        self.practice.is_some()
    }

    pub fn practice_options(&self) -> Option<&Practice> {
        Some(&self.practice.as_ref()?.options)
    }

    /// The change holds at once, and through any undo.
    pub fn change_practice(&mut self, change: impl FnOnce(&mut Practice)) {
        if let (Some(practice), Some(local)) = (&mut self.practice, self.round.local_mut()) {
            change(&mut practice.options);
            practice.retried = None;
            local.set_gravity(practice.options.has_gravity);
        }
    }

    /// Practice is not recorded, so a change of handling holds at once, and through any undo.
    pub(super) fn take_own_handling(&mut self) {
        if self.is_practice()
            && let Some(local) = self.round.local_mut()
            && let Err(error) = local.set_handling(self.setup.players[0].1.start.handling)
        {
            self.warnings.push(format!("{error:#}"));
        }
    }

    pub(super) fn waits_for_the_player(&self) -> bool {
        self.practice.as_ref().is_some_and(|own| !own.options.has_gravity)
    }

    /// Takes back the last piece that was placed, or the last edit. At the start, it puts the falling piece back as it came.
    pub fn undo(&mut self) {
        self.move_in_history(History::undo);
    }

    pub fn redo(&mut self) {
        if self.practice.as_ref().is_some_and(|own| own.history.can_redo()) {
            self.move_in_history(History::redo);
        }
    }

    /// Goes back to the position as it was last set, for an attempt that has had no help so far.
    pub fn retry(&mut self) {
        if self.is_practice() {
            self.move_in_history(History::rewind);
            self.assistance = Assistance::None;
        }
    }

    /// The first player's, as it stands. One that was set and not played on is exactly as it was set.
    pub fn position(&self) -> Position {
        let game = &self.state().games()[0];
        let set = self
            .practice
            .as_ref()
            .and_then(|own| own.history.current().position.as_ref());
        match set {
            Some(position) if position.start.hold == game.held().map(|piece| piece.kind()) => position.clone(),
            _ => Position::of(game, self.setup.seed.wrapping_add(self.round_number)),
        }
    }

    /// Goes on from another position under the same rules. It can be undone, and a retry comes back to it.
    pub fn set_position(&mut self, mut position: Position) -> Result<()> {
        let Some(practice) = &self.practice else { return Ok(()) };
        position.start.handling = self.setup.players[0].1.start.handling;
        let state = practice.options.ease(position.begin()?);
        let finesse = Finesse::new(&state.games()[0]);
        self.move_in_history(|history| history.push(state, finesse, Some(position)));
        Ok(())
    }

    /// The fumen and the page that the position last came from. An undo takes a turn of the page back too.
    pub fn fumen_page(&self) -> Option<(Arc<Fumen>, usize)> {
        self.practice.as_ref()?.history.current().fumen_page.clone()
    }

    /// Notes that the position is this page's.
    pub fn set_fumen_page(&mut self, fumen: Arc<Fumen>, page: usize) {
        if let Some(practice) = &mut self.practice {
            practice.history.set_fumen_page(fumen, page);
        }
    }

    /// As `set_position`, for the rest of one stroke of paint, which is undone whole.
    pub fn amend_position(&mut self, position: Position) -> Result<()> {
        self.set_position(position)?;
        self.move_in_history(History::merge_with_previous);
        Ok(())
    }

    /// Nothing before this moment can be gone back to.
    pub fn forget_history(&mut self) {
        self.move_in_history(History::keep_only_current);
    }

    /// Changes the history, and goes on from its current checkpoint.
    fn move_in_history(&mut self, change: impl FnOnce(&mut History)) {
        let (Some(practice), Some(local)) = (&mut self.practice, self.round.local_mut()) else {
            return;
        };
        change(&mut practice.history);
        practice.retried = None;
        let checkpoint = practice.history.current();
        let finesse = checkpoint.finesse.clone();
        local.jump_to(checkpoint.state.clone());
        local.set_gravity(practice.options.has_gravity);
        // Keys that were down at that moment may have come up since.
        for &action in Action::ALL {
            local.send(0, Input::Release(action));
        }
        self.take_own_handling();
        let assistance = self.assistance;
        self.reset_for_a_round();
        self.finesse[0] = finesse;
        self.assistance = assistance;
        self.clock = Duration::from_millis(self.round.time_ms().into());
        self.phase = Phase::Playing;
        self.is_under_way = true;
    }

    /// After a lock, sends the dial's garbage and keeps a checkpoint. Returns false if the trainer took the piece back.
    pub(super) fn accepts_practice_lock(&mut self) -> bool {
        let (Some(practice), Some(local)) = (&mut self.practice, self.round.local_mut()) else {
            return true;
        };
        let pieces = local.state().games()[0].pieces();
        if pieces == practice.history.current().state.games()[0].pieces() {
            return true;
        }
        let options = &practice.options;
        if options.trains_finesse
            && let Some(fault) = self.finesse[0].latest_fault().cloned()
        {
            self.move_in_history(|_| {});
            if let Some(practice) = &mut self.practice {
                practice.retried = Some(fault);
                practice.retries += 1;
            }
            return false;
        }
        if options.garbage_rows > 0 && pieces.is_multiple_of(Practice::PIECES_PER_ATTACK) {
            local.deliver(
                0,
                Arrival::Garbage {
                    rows: options.garbage_rows,
                    gap: None,
                },
            );
        }
        practice.retried = None;
        practice
            .history
            .push(local.state().clone(), self.finesse[0].clone(), None);
        true
    }

    /// The fault for which the finesse trainer has taken the falling piece back.
    pub fn retried_fault(&self) -> Option<&Fault> {
        self.practice.as_ref()?.retried.as_ref()
    }

    /// How often it has taken a piece back.
    pub fn finesse_retries(&self) -> u32 {
        self.practice.as_ref().map_or(0, |own| own.retries)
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
}
