//! A mind that is an outside program, spoken to in the Tetris Bot Protocol.

mod messages;
mod program;

use std::process::Command;
use std::time::Duration;

use serde_json::json;
use twinwell_rules::{Kind, Rules, Value};

use self::messages::{COLUMNS, Move, ROWS, Said, bare};
pub(crate) use self::program::Leash;
use self::program::Program;
pub use self::program::stop_programs;
use crate::gravity::Falling;
use crate::mind::{Advice, Forfeit, Mind, Placement};
use crate::reach::{Drops, Reach};
use crate::sight::Sight;

/// A bot that is asked too soon may have nothing yet. It is asked this often more before that counts as giving up.
const EMPTY_ANSWERS: u32 = 20;
const ASK_AGAIN: Duration = Duration::from_millis(50);
/// Only so many of its moves are tried, since each is a search.
const MOST_MOVES: usize = 8;

/// The game as the bot has it.
#[derive(PartialEq)]
struct Position {
    layers: Vec<u128>,
    hold: Option<Kind>,
    /// The falling piece first.
    queue: Vec<Kind>,
}

pub(crate) struct Outsider {
    program: Program,
    thinking: Duration,
    randomizer: &'static str,
    is_greeted: bool,
    /// The move that it was given last, and the position that this leads to.
    played: Option<(Move, Position)>,
}

impl Outsider {
    pub fn start(command: Command, rules: &Rules, thinking: Duration) -> Result<(Self, Leash), Forfeit> {
        let usual = Rules::default();
        let needed = [
            "width",
            "depth",
            "pieces",
            "turning",
            "turn_directions",
            "kicks",
            "hold",
        ];
        let deals = |word: &str| rules.value("deal") == Some(Value::Text(word.into()));
        if needed.iter().any(|key| rules.value(key) != usual.value(key))
            || rules.empty_well().layers() > ROWS as i32
            || deals("poses")
        {
            let needs = "a flat well 10 wide and at most 20 high, with the seven tetrominoes, SRS and hold";
            return Err(Forfeit(format!("needs {needs}; use the rules modern or duel")));
        }
        let ((program, leash), randomizer) = (
            Program::start(command)?,
            if deals("bag") { "seven_bag" } else { "uniform" },
        );
        Ok((
            Self {
                program,
                thinking,
                randomizer,
                is_greeted: false,
                played: None,
            },
            leash,
        ))
    }

    fn greet(&mut self) -> Result<(), Forfeit> {
        self.program
            .expect("info", |said| matches!(said, Said::Info {}).then_some(()))?;
        self.program
            .send(json!({ "type": "rules", "randomizer": self.randomizer }));
        self.program
            .expect("ready", |said| matches!(said, Said::Ready {}).then_some(()))
    }

    /// Tells it the move that was played. The protocol has no word for garbage or a misdrop, so after those it starts again.
    fn catch_up(&mut self, sight: &Sight, now: &Position) {
        if let Some((played, expected)) = self.played.take() {
            if (&expected.layers, expected.hold) == (&now.layers, now.hold) && now.queue.starts_with(&expected.queue) {
                self.program.send(json!({ "type": "play", "move": played }));
                let fresh = now.queue[expected.queue.len()..].iter();
                return fresh.for_each(|kind| {
                    self.program
                        .send(json!({ "type": "new_piece", "piece": kind.letter() }))
                });
            }
            self.program.send(bare("stop"));
        }
        let mut board = [[None; COLUMNS]; ROWS];
        for ([x, y, _], cube) in sight.well.cubes() {
            board[y as usize][x as usize] = Some(
                cube.kind
                    .filter(|kind| Kind::ALL[..7].contains(kind))
                    .map_or('G', Kind::letter),
            );
        }
        let letters = |kinds: &[Kind]| kinds.iter().map(|kind| kind.letter()).collect::<Vec<_>>();
        let mut start = json!({
            "type": "start",
            "hold": now.hold.map(Kind::letter),
            "queue": letters(&now.queue),
            "combo": sight.clears_in_a_row,
            "back_to_back": sight.chained,
            "board": board[..],
            "randomizer": { "type": self.randomizer },
        });
        if self.randomizer == "seven_bag" {
            start["randomizer"]["bag_state"] = json!(letters(sight.bag.as_deref().unwrap_or(&Kind::ALL[..7])));
        }
        self.program.send(start);
    }

    fn suggestion(&self) -> Result<Vec<Move>, Forfeit> {
        for wait in [self.thinking].into_iter().chain([ASK_AGAIN; EMPTY_ANSWERS as usize]) {
            std::thread::sleep(wait);
            self.program.send(bare("suggest"));
            let moves = |said| {
                if let Said::Suggestion { moves } = said {
                    Some(moves)
                } else {
                    None
                }
            };
            match self.program.expect("suggestion", moves)? {
                moves if moves.is_empty() => {}
                moves => return Ok(moves),
            }
        }
        Err(Forfeit("has no move to suggest".into()))
    }
}

impl Mind for Outsider {
    fn advise(&mut self, sight: &Sight) -> Advice {
        if !std::mem::replace(&mut self.is_greeted, true) {
            self.greet()?;
        }
        let queue = [sight.falling.piece]
            .iter()
            .chain(&sight.previews)
            .map(|piece| piece.kind())
            .collect();
        let now = Position {
            layers: sight.well.filled().to_vec(),
            hold: sight.held.map(|piece| piece.kind()),
            queue,
        };
        self.catch_up(sight, &now);
        let moves = self.suggestion()?;
        let legal: Vec<_> = moves
            .iter()
            .take(MOST_MOVES)
            .filter_map(|each| Some((each, placement(sight, each)?)))
            .collect();
        let &(best, chosen) = legal
            .first()
            .ok_or_else(|| Forfeit(format!("suggested an illegal move: {}", moves[0])))?;
        self.played = Some((best.clone(), now.after(chosen)));
        // It cannot be told that garbage came after it had held. The hands then pick a place by themselves.
        Ok(legal
            .into_iter()
            .map(|(_, placement)| placement)
            .filter(|placement| sight.may_hold || !placement.holds)
            .collect())
    }
}

/// A move is legal if keys could make it from the spawn, given all the time in the world. Its piece tells whether it holds.
fn placement(sight: &Sight, suggested: &Move) -> Option<Placement> {
    let (kind, cells, rules) = (suggested.kind()?, suggested.cells()?, &sight.rules);
    let holds = kind != sight.falling.piece.kind();
    if holds && sight.held.or(sight.previews.first().copied())?.kind() != kind {
        return None;
    }
    let reach = Reach::new(
        rules,
        &sight.well,
        sight.gravity.weightless(),
        Falling::new(rules.spawn(kind)),
        Drops::ByRow,
    );
    let landings = reach.filter(|landing| landing.piece.cells().iter().all(|cell| cells.contains(cell)));
    // Games differ in what they call a spin, so the name of one is only a wish.
    let landing = landings.min_by_key(|landing| {
        (
            landing.spin != suggested.spin(),
            landing.spin.is_some() != suggested.spin().is_some(),
        )
    })?;
    Some(Placement {
        holds,
        piece: landing.piece,
        spin: landing.spin,
    })
}

impl Position {
    fn after(mut self, placement: Placement) -> Self {
        let falling = self.queue.remove(0);
        if placement.holds && self.hold.replace(falling).is_none() {
            self.queue.remove(0);
        }
        for &[x, y, _] in placement.piece.cells() {
            self.layers.resize(self.layers.len().max(y as usize + 1), 0);
            self.layers[y as usize] |= 1 << x;
        }
        self.layers.retain(|layer| layer.count_ones() < COLUMNS as u32);
        self
    }
}
