//! A puzzle is a replay of one player. Its board and queue are the task, and its inputs are a solution.

use std::sync::Arc;

use anyhow::{Result, ensure};
use twinwell_rules::{Game, Mode, Start};

use crate::text::printable;
use crate::{Practice, Replay, Seat, Session, Settings, Setup, Solution, Track};

const MOST_PIECES: usize = 100;
const LONGEST_MS: u32 = 600_000;

#[derive(Clone, Debug)]
pub struct Puzzle {
    replay: Replay,
    solution: Solution,
    /// The lines, or layers, that the solution clears, and so that the player must.
    goal: u32,
}

/// One entry of the list of puzzles.
#[derive(Clone, Debug)]
pub struct PuzzleFile {
    /// Its name in the progress file.
    pub id: String,
    pub title: String,
    /// Or why it cannot be played.
    pub puzzle: Result<Arc<Puzzle>, String>,
}

impl PuzzleFile {
    /// A puzzle with no name of its own goes by `file_name`.
    pub fn new(id: String, file_name: &str, read: Result<Puzzle>) -> Self {
        let mut read = read;
        let mut title = printable(file_name);
        if let Ok(puzzle) = &mut read {
            let name = &mut puzzle.replay.players[0].name;
            if name != "Player 1" && !name.trim().is_empty() {
                title = printable(name);
            }
            name.clone_from(&title);
        }
        Self {
            id,
            title,
            puzzle: read.map(Arc::new).map_err(|error| format!("{error:#}")),
        }
    }
}

impl Puzzle {
    /// Refuses a replay that is no puzzle, or whose inputs do not solve it.
    pub fn new(replay: Replay) -> Result<Self> {
        check_task(&replay)?;
        let mut round = replay.begin()?.without_seeded_pieces();
        let solution = Solution::played_in(&mut round, replay.end_ms);
        let game = &round.games()[0];
        ensure!(
            replay.played()?.games()[0].well() == game.well(),
            "the inputs place a piece that is not in the queue; add it to queue, or end sooner"
        );
        ensure!(
            game.lines() > 0,
            "the inputs clear nothing; they must be a solution, which `twinwell replay` lets you watch"
        );
        Ok(Self {
            goal: game.lines(),
            solution,
            replay,
        })
    }

    /// The file itself, which plays the solution.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn goal(&self) -> u32 {
        self.goal
    }

    pub fn pieces(&self) -> usize {
        self.replay.players[0].start.queue.len()
    }

    /// Any way of clearing as much as the solution does will do.
    pub fn is_solved_by(&self, game: &Game) -> bool {
        game.lines() >= self.goal
    }

    /// An attempt at it, with the first player's handling.
    pub fn attempt(&self, settings: &Settings) -> Result<Session> {
        self.attempt_against(None, settings)
    }

    /// `rival` is the name of a second well, which takes the garbage and does nothing.
    pub(super) fn attempt_against(&self, rival: Option<&str>, settings: &Settings) -> Result<Session> {
        let rules = &self.replay.rules;
        let own = &self.replay.players[0];
        let mut start = own.start.clone();
        start.handling = settings.players[0].controls(rules.is_flat()).handling;
        let mut setup = Setup {
            rules: rules.clone(),
            mode: Mode::Marathon,
            seed: self.replay.seed,
            wins_needed: 1,
            players: vec![(Seat::Human, Track::new(own.name.clone(), start))],
        };
        if let Some(name) = rival {
            setup.mode = Mode::Versus;
            let track = Track::new(name.into(), Start::new(rules));
            setup.players.push((Seat::Remote, track));
        }
        let options = Practice {
            has_only_its_queue: true,
            guide: Some(self.solution.clone()),
            ..Practice::default()
        };
        Session::practice(setup, options)
    }
}

fn check_task(replay: &Replay) -> Result<()> {
    ensure!(replay.players.len() == 1, "players has 2 entries; a puzzle has one");
    let track = &replay.players[0];
    let pieces = track.start.queue.len();
    ensure!(
        (1..=MOST_PIECES).contains(&pieces),
        "queue has {pieces} pieces; a puzzle has 1 to {MOST_PIECES}, such as \"queue\": \"LT\""
    );
    ensure!(
        replay.mode == Mode::Marathon,
        "mode is {}; leave it out of a puzzle",
        replay.mode.name()
    );
    ensure!(
        track.arrivals.is_empty(),
        "a puzzle has no garbage, items or forfeit_ms; put its cubes in board"
    );
    ensure!(
        replay.end_ms <= LONGEST_MS,
        "the solution ends at {} ms; use at most {LONGEST_MS} (10 minutes)",
        replay.end_ms
    );
    Ok(())
}
