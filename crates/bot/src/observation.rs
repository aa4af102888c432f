//! All that a planner is told: what the player could see, or know by counting. The seed is not in it.

use twinwell_rules::{Kind, Match, Mode, Piece, Rules, Well};

use crate::gravity::{Falling, Gravity};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "internal-workers", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Observation {
    pub rules: Rules,
    pub mode: Mode,
    pub well: Well,
    /// The piece as it will be when the first key is pressed.
    pub falling: Falling,
    pub gravity: Gravity,
    pub held: Option<Piece>,
    pub may_hold: bool,
    pub previews: Vec<Piece>,
    pub bag: Option<Vec<Kind>>,
    pub clears_in_a_row: u32,
    pub chained: bool,
    pub pending: u32,
    /// The height of the rival's stack with the garbage that they have coming; `None` if there is nobody to attack.
    pub rival_top: Option<u32>,
}

impl Observation {
    /// For a player who will look for `look_ms`, and then press a key every `key_ms`. `None` once their game has ended.
    pub fn of(round: &Match, player: usize, look_ms: u32, key_ms: u32) -> Option<Self> {
        let game = &round.games()[player];
        let gravity = Gravity::of(game, key_ms);
        let falling = Falling::of(game)?;
        let rival_top = if round.mode().is_duel() {
            let rival = &round.games()[1 - player];
            Some(rival.pending().saturating_add(rival.well().filled().len() as u32))
        } else {
            None
        };
        Some(Self {
            rules: game.rules().clone(),
            mode: round.mode(),
            well: game.well().clone(),
            falling: gravity.after(game.well(), falling, look_ms),
            gravity,
            held: game.held(),
            may_hold: game.may_hold(),
            previews: game.previews().collect(),
            bag: game.bag(),
            clears_in_a_row: game.clears_in_a_row(),
            chained: game.is_chained(),
            pending: game.pending(),
            rival_top,
        })
    }

    /// The kinds of the falling piece and then of the previews.
    pub fn queue(&self) -> Vec<Kind> {
        let mut queue = vec![self.falling.piece.kind()];
        queue.extend(self.previews.iter().map(Piece::kind));
        queue
    }

    /// The piece that the hold key would bring, if the player can see it.
    pub fn hold_brings(&self) -> Option<Piece> {
        self.held.or(self.previews.first().copied())
    }

    /// The piece that the hold key would bring, as it will be at the key after that.
    pub fn after_hold(&self) -> Option<Falling> {
        let piece = self.hold_brings()?;
        if !self.may_hold || !self.well.fits(&piece) {
            return None;
        }
        let wait_ms = self.gravity.key_ms - 1;
        Some(self.gravity.after(&self.well, Falling::new(piece), wait_ms))
    }
}
