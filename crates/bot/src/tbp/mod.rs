//! A planner that is an outside program, spoken to in the Tetris Bot Protocol.

mod messages;
mod program;

use std::process::Command;
use std::time::Duration;

use serde_json::json;
use twinwell_rules::{Kind, Rules};

use self::messages::{BotMessage, COLUMNS, Move, ROWS, bare};
use self::program::Program;
pub(crate) use self::program::ProgramGuard;
pub use self::program::stop_programs;
use crate::gravity::Falling;
use crate::observation::Observation;
use crate::planner::{Forfeit, Placement, Plan, Planner};
use crate::reach::{Drops, Reach};
use crate::settings;

/// A bot that is asked too soon may have nothing yet. It is asked this often more before that counts as giving up.
const EMPTY_ANSWERS: u32 = 20;
const ASK_AGAIN: Duration = Duration::from_millis(50);
/// Only so many of its moves are tried, since each is a search.
const MOST_MOVES: usize = 8;

/// The protocol has no way to describe other rules than `modern`'s for these settings.
const FIXED_SETTINGS: [&str; 8] = [
    "width",
    "depth",
    "pieces",
    "turning",
    "turn_directions",
    "kicks",
    "kick_table",
    "hold",
];
const TETROMINOES: [Kind; 7] = [Kind::I, Kind::O, Kind::T, Kind::S, Kind::Z, Kind::J, Kind::L];

/// The game as the bot has it.
#[derive(PartialEq)]
struct Position {
    layers: Vec<u128>,
    hold: Option<Kind>,
    /// The falling piece first.
    queue: Vec<Kind>,
}

pub(crate) struct OutsidePlanner {
    program: Program,
    thinking: Duration,
    deals_bags: bool,
    is_greeted: bool,
    /// The move that it was given last, and the position that this leads to.
    played: Option<(Move, Position)>,
}

impl OutsidePlanner {
    pub fn start(command: Command, rules: &Rules, thinking: Duration) -> Result<(Self, ProgramGuard), Forfeit> {
        let usual = Rules::default();
        let deal = settings::text(rules, "deal");
        let is_usual = FIXED_SETTINGS.iter().all(|key| rules.value(key) == usual.value(key));
        if !is_usual || rules.empty_well().layers() > ROWS as i32 || deal == "poses" {
            let needs = "a flat well 10 wide and at most 20 high, with the seven tetrominoes, SRS and hold";
            return Err(Forfeit(format!("needs {needs}; use the rules modern or duel")));
        }
        let (program, guard) = Program::start(command)?;
        let planner = Self {
            program,
            thinking,
            deals_bags: deal == "bag",
            is_greeted: false,
            played: None,
        };
        Ok((planner, guard))
    }

    /// The protocol's name for the way in which pieces are dealt.
    fn randomizer(&self) -> &'static str {
        if self.deals_bags { "seven_bag" } else { "uniform" }
    }

    fn greet(&self) -> Result<(), Forfeit> {
        self.program
            .expect("info", |message| matches!(message, BotMessage::Info {}))?;
        self.program
            .send(json!({ "type": "rules", "randomizer": self.randomizer() }));
        self.program
            .expect("ready", |message| matches!(message, BotMessage::Ready {}))?;
        Ok(())
    }

    /// Tells it the move that was played. The protocol has no word for garbage or a misdrop, so after those
    /// it starts again.
    fn catch_up(&mut self, observation: &Observation, now: &Position) {
        match self.played.take() {
            Some((played, expected)) if now.follows(&expected) => {
                self.program.send(json!({ "type": "play", "move": played }));
                for kind in &now.queue[expected.queue.len()..] {
                    self.program
                        .send(json!({ "type": "new_piece", "piece": kind.letter() }));
                }
            }
            Some(_) => {
                self.program.send(bare("stop"));
                self.send_start(observation, now);
            }
            None => self.send_start(observation, now),
        }
    }

    fn send_start(&self, observation: &Observation, now: &Position) {
        let mut board = [[None; COLUMNS]; ROWS];
        for ([x, y, _], cube) in observation.well.cubes() {
            let letter = match cube.kind {
                Some(kind) if TETROMINOES.contains(&kind) => kind.letter(),
                _ => 'G',
            };
            board[y as usize][x as usize] = Some(letter);
        }
        let letters = |kinds: &[Kind]| kinds.iter().map(|kind| kind.letter()).collect::<Vec<_>>();
        let mut start = json!({
            "type": "start",
            "hold": now.hold.map(Kind::letter),
            "queue": letters(&now.queue),
            "combo": observation.clears_in_a_row,
            "back_to_back": observation.chained,
            "board": board[..],
            "randomizer": { "type": self.randomizer() },
        });
        if self.deals_bags {
            let bag = observation.bag.as_deref().unwrap_or(&TETROMINOES);
            start["randomizer"]["bag_state"] = json!(letters(bag));
        }
        self.program.send(start);
    }

    /// Lets it think, and then asks for its moves: at least one, best first.
    fn suggestion(&self) -> Result<Vec<Move>, Forfeit> {
        let mut wait = self.thinking;
        for _ in 0..=EMPTY_ANSWERS {
            std::thread::sleep(wait);
            self.program.send(bare("suggest"));
            let is_suggestion = |message: &BotMessage| matches!(message, BotMessage::Suggestion { .. });
            if let BotMessage::Suggestion { moves } = self.program.expect("suggestion", is_suggestion)?
                && !moves.is_empty()
            {
                return Ok(moves);
            }
            wait = ASK_AGAIN;
        }
        Err(Forfeit("has no move to suggest".into()))
    }
}

impl Planner for OutsidePlanner {
    fn plan(&mut self, observation: &Observation) -> Plan {
        if !self.is_greeted {
            self.is_greeted = true;
            self.greet()?;
        }
        let now = Position {
            layers: observation.well.filled().to_vec(),
            hold: observation.held.map(|piece| piece.kind()),
            queue: observation.queue(),
        };
        self.catch_up(observation, &now);
        let moves = self.suggestion()?;
        let mut legal = Vec::new();
        for suggested in moves.iter().take(MOST_MOVES) {
            if let Some(placement) = placement(observation, suggested) {
                legal.push((suggested, placement));
            }
        }
        let Some(&(best_move, best_placement)) = legal.first() else {
            return Err(Forfeit(format!("suggested an illegal move: {}", moves[0])));
        };
        self.played = Some((best_move.clone(), now.after(best_placement)));
        let mut placements: Vec<Placement> = legal.into_iter().map(|(_, placement)| placement).collect();
        // It cannot be told that garbage came after it had held. The route follower then picks a place by itself.
        placements.retain(|placement| observation.may_hold || !placement.holds);
        Ok(placements)
    }
}

/// A move is legal if keys could make it from the spawn, given all the time in the world. Its piece tells
/// whether it holds.
fn placement(observation: &Observation, suggested: &Move) -> Option<Placement> {
    let kind = suggested.kind()?;
    let cells = suggested.cells()?;
    let rules = &observation.rules;
    let holds = kind != observation.falling.piece.kind();
    if holds && observation.hold_brings()?.kind() != kind {
        return None;
    }
    let reach = Reach::new(
        rules,
        &observation.well,
        observation.gravity.weightless(),
        Falling::new(rules.spawn(kind)),
        Drops::ByRow,
    );
    let landings = reach.filter(|landing| landing.piece.cells().iter().all(|cell| cells.contains(cell)));
    // Games differ in what they call a spin, so the name of one is only a wish.
    let landing = landings.min_by_key(|landing| {
        let has_another_name = landing.spin != suggested.spin();
        let only_one_spins = landing.spin.is_some() != suggested.spin().is_some();
        (has_another_name, only_one_spins)
    })?;
    Some(landing.placement(holds))
}

impl Position {
    /// Whether this is `expected`, but for new pieces at the end of the queue.
    fn follows(&self, expected: &Position) -> bool {
        self.layers == expected.layers && self.hold == expected.hold && self.queue.starts_with(&expected.queue)
    }

    fn after(mut self, placement: Placement) -> Self {
        let falling = self.queue.remove(0);
        if placement.holds {
            if self.hold.is_none() {
                self.queue.remove(0);
            }
            self.hold = Some(falling);
        }
        for &[x, y, _] in placement.piece.cells() {
            self.layers.resize(self.layers.len().max(y as usize + 1), 0);
            self.layers[y as usize] |= 1 << x;
        }
        self.layers.retain(|layer| layer.count_ones() < COLUMNS as u32);
        self
    }
}
