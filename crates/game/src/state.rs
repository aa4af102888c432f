//! The state of a round, as `--json` prints it. Scripts rely on these fields.

use serde::Serialize;
use twinwell_rules::{Game, Loss, Match, Piece};

#[derive(Serialize)]
pub struct State {
    time_ms: u32,
    over: bool,
    winner: Option<usize>,
    checksum: String,
    players: Vec<Player>,
}

#[derive(Serialize)]
struct Player {
    board: Vec<String>,
    active: Vec<[i32; 3]>,
    hold: Option<char>,
    pieces: u32,
    lines: u32,
    score: u64,
    attack: u32,
    pending: u32,
    lost: Option<&'static str>,
    level: u32,
    items: Vec<String>,
    lines_left: Option<u32>,
}

impl State {
    pub fn of(round: &Match) -> Self {
        Self {
            time_ms: round.time_ms(),
            over: round.is_over(),
            winner: round.winner(),
            checksum: hex(round.checksum()),
            players: round.games().iter().map(Player::of).collect(),
        }
    }
}

impl Player {
    fn of(game: &Game) -> Self {
        Self {
            board: game.well().to_rows(),
            active: game.active().as_ref().map(sorted_cells).unwrap_or_default(),
            hold: game.held().map(|piece| piece.kind().letter()),
            pieces: game.pieces(),
            lines: game.lines(),
            score: game.score(),
            attack: game.attack(),
            pending: game.pending(),
            lost: game.lost().map(Loss::name),
            level: game.level(),
            items: game.banked_items().iter().map(|item| item.name()).collect(),
            lines_left: game.lines_left(),
        }
    }
}

/// A piece as JSON has it: from the floor up, back to front, and left to right.
pub(crate) fn sorted_cells(piece: &Piece) -> Vec<[i32; 3]> {
    let mut cells = piece.cells().to_vec();
    cells.sort_by_key(|&[x, y, z]| (y, z, x));
    cells
}

/// A checksum as a replay and a state give it.
pub(crate) fn hex(checksum: u64) -> String {
    format!("{checksum:016x}")
}
