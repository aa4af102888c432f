//! A position: one player's stack, queue and hold, from which a round can begin. As a file it is a replay with no inputs.

use anyhow::{Result, anyhow, ensure};
use twinwell_rules::{Arrival, Game, Kind, Match, Mode, Revision, Rules, Start, Value, Well};

use crate::names::{kinds_among, letters_of};
use crate::replay::skip_to;
use crate::{Replay, Track, tr};

/// The highest level that a ruleset can start at.
const LAST_START_LEVEL: u32 = 20;

/// What a cell can be painted with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Empty,
    Garbage,
    Piece(Kind),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub rules: Rules,
    /// Deals the pieces after the queue.
    pub seed: u64,
    pub start: Start,
    /// Rows of garbage that are on their way.
    pub pending: u32,
}

impl Position {
    /// Of a queue that is typed or taken from a replay. Each step of undo keeps a copy of it.
    pub const LONGEST_QUEUE: usize = 1000;

    pub fn empty(rules: Rules, seed: u64) -> Self {
        Self {
            start: Start::new(&rules),
            rules,
            seed,
            pending: 0,
        }
    }

    /// A game as it stands, with its falling piece back at the top. A combo, a back-to-back chain and items are left out.
    pub fn of(game: &Game, seed: u64) -> Self {
        let level = Value::Number(game.level().min(LAST_START_LEVEL).into());
        let at_its_level = game.rules().clone().with([("start_level", level)]);
        let mut start = game.as_start();
        start.handicap_percent = 0;
        Self {
            rules: at_its_level.unwrap_or_else(|_| game.rules().clone()),
            // The same seed would deal the round's first bags again.
            seed: seed.wrapping_add(1),
            start,
            pending: game.pending().min(game.well().layers() as u32),
        }
    }

    /// A player's position at one moment of a replay. Until they lock or hold a piece, a queue stays as the file gives it.
    pub fn in_replay(replay: &Replay, player: usize, at_ms: u32) -> Result<Self> {
        let mut round = replay.begin()?;
        skip_to(&mut round, at_ms.min(replay.end_ms));
        let game = &round.games()[player];
        let given = &replay.players[player].start;
        let mut position = Self::of(game, replay.seed);
        if game.pieces() == 0 && position.start.hold == given.hold && !given.queue.is_empty() {
            position.start.queue.clone_from(&given.queue);
            position.seed = replay.seed;
        }
        position.start.queue.truncate(Self::LONGEST_QUEUE);
        Ok(position)
    }

    pub fn to_replay(&self) -> Replay {
        let mut track = Track::new("Player 1".into(), self.start.clone());
        if self.pending > 0 {
            track.arrivals.push((
                0,
                Arrival::Garbage {
                    rows: self.pending,
                    gap: None,
                },
            ));
        }
        Replay {
            revision: Revision::LATEST,
            rules: self.rules.clone(),
            mode: Mode::Marathon,
            seed: self.seed,
            end_ms: 0,
            exchange: true,
            players: vec![track],
        }
    }

    pub fn begin(&self) -> Result<Match> {
        self.to_replay().begin()
    }

    /// The same stack and pieces under other rules, if they fit those.
    pub fn under(&self, rules: Rules) -> Result<Self> {
        let mut start = Start::new(&rules).with_queue(self.start.queue.clone());
        start.well = Well::from_rows(&rules, &self.start.well.to_rows())?;
        start.hold = self.start.hold;
        let position = Self { rules, start, ..*self };
        position.begin()?;
        Ok(position)
    }

    /// A cell outside the well is left alone.
    pub fn paint(&mut self, cell: [i32; 3], paint: Paint) {
        match paint {
            Paint::Empty => self.start.well.erase(cell),
            Paint::Garbage => self.start.well.fill(cell, None),
            Paint::Piece(kind) => self.start.well.fill(cell, Some(kind)),
        }
    }

    /// From letters, which may have spaces or commas between them.
    pub fn type_queue(&mut self, letters: &str) -> Result<()> {
        let queue = self.kinds_of(letters)?;
        let most = Self::LONGEST_QUEUE;
        ensure!(
            queue.len() <= most,
            "queue has {} letters; use at most {most}",
            queue.len()
        );
        self.start.queue = queue;
        Ok(())
    }

    pub fn queue_letters(&self) -> String {
        letters_of(&self.start.queue)
    }

    /// From one letter, or none for an empty hold.
    pub fn type_hold(&mut self, letter: &str) -> Result<()> {
        let kinds = self.kinds_of(letter)?;
        ensure!(kinds.len() <= 1, tr!("practice-one-piece-in-hold"));
        self.start.hold = kinds.first().copied();
        Ok(())
    }

    /// A letter that this well has no room for is refused like one that is no piece.
    fn kinds_of(&self, letters: &str) -> Result<Vec<Kind>> {
        let has_room = |kind: &Kind| {
            let mut trial = Self::empty(self.rules.clone(), 0);
            trial.start.queue = vec![*kind];
            trial.begin().is_ok()
        };
        let allowed: Vec<Kind> = Kind::ALL.iter().copied().filter(has_room).collect();
        kinds_among(&allowed, &letters.replace(',', " ")).map_err(|wrong| {
            let letter = format!("{wrong:?}");
            anyhow!(tr!(
                "practice-no-such-piece",
                letter = letter,
                letters = letters_of(&allowed)
            ))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hold_takes_one_letter_or_none_and_stays_as_it_was_after_two() {
        let mut position = Position::empty(Rules::default(), 1);
        position.type_hold(" t,").unwrap();
        let error = position.type_hold("io").unwrap_err();
        assert_eq!(error.to_string(), tr!("practice-one-piece-in-hold"));
        assert_eq!(position.start.hold, Some(Kind::T));
        position.type_hold("").unwrap();
        assert_eq!(position.start.hold, None);
    }
}
