//! What the player's keys do to the falling piece.

use super::{Falling, Game, LastMove};
use crate::ruleset::entry;
use crate::{Action, Event, Input, Loss, Piece};

const HARD_DROP_POINTS_PER_ROW: u32 = 2;

impl Game {
    pub(super) fn handle_input(&mut self, input: Input) {
        match input {
            Input::Press(action) => self.press(action),
            Input::Release(action) => self.release(action),
        }
    }

    fn press(&mut self, action: Action) {
        self.tally.presses = self.tally.presses.saturating_add(1);
        if let Some(step) = action.step() {
            let (axis, positive) = axis_and_sign(step);
            if !self.repeats[axis].is_held(positive) {
                self.count_steering_press();
            }
            self.repeats[axis].press(positive, self.now_ms, &self.handling);
            self.slide(step);
            return;
        }
        if self.acts_on_spawn(action) {
            self.keys_down.retain(|&key| key != action);
            self.keys_down.push(action);
        }
        match action {
            Action::SoftDrop => self.press_soft_drop(),
            Action::RowDrop => self.drop_one_row(),
            Action::HardDrop => self.hard_drop(),
            Action::Hold => self.hold(),
            Action::Item => self.use_item(),
            _ => {
                if self.rules.turn_for(action).is_some() {
                    self.count_steering_press();
                }
                self.turn(action);
            }
        }
    }

    fn count_steering_press(&mut self) {
        if let Some(falling) = &mut self.falling {
            falling.presses = falling.presses.saturating_add(1);
        }
    }

    fn release(&mut self, action: Action) {
        if let Some(step) = action.step() {
            let (axis, positive) = axis_and_sign(step);
            self.repeats[axis].release(positive, self.now_ms, &self.handling);
        } else if action == Action::SoftDrop {
            self.soft_dropping = false;
        } else {
            self.keys_down.retain(|&key| key != action);
        }
    }

    /// Whether this key, if it is still down, acts again on the next piece.
    fn acts_on_spawn(&self, action: Action) -> bool {
        self.handling.act_on_spawn && (action == Action::Hold || self.rules.turn_for(action).is_some())
    }

    pub(super) fn auto_repeat(&mut self) {
        for axis in 0..2 {
            let Some(sign) = self.repeats[axis].tick(self.now_ms, &self.handling) else {
                continue;
            };
            let step = if axis == 0 { [sign, 0, 0] } else { [0, 0, sign] };
            let goes_to_the_wall = self.handling.arr_ms == 0;
            let mut has_moved = self.slide(step);
            while has_moved && goes_to_the_wall {
                has_moved = self.slide(step);
            }
        }
    }

    /// Moves the piece sideways if there is room, and returns whether there was.
    fn slide(&mut self, step: [i32; 3]) -> bool {
        let has_just_slid = self
            .falling
            .is_some_and(|falling| falling.slid_at_ms == Some(self.now_ms));
        if has_just_slid && self.handling.fall_while_sliding {
            self.fall_between_slides();
        }
        let Some(falling) = &mut self.falling else { return false };
        let moved = falling.piece.shifted(step);
        if !self.well.fits(&moved) {
            return false;
        }
        falling.slid_at_ms = Some(self.now_ms);
        self.restart_lock_timer();
        self.move_piece(moved, LastMove::NotATurn);
        self.events.push(Event::Moved);
        true
    }

    fn turn(&mut self, action: Action) {
        let Some(falling) = &mut self.falling else { return };
        let Some(turn) = self.rules.turn_for(action) else {
            return;
        };
        let from = falling.piece;
        let may_rise = self.rules.upward_kicks == 0 || falling.upward_kicks < self.rules.upward_kicks;
        let Some(kicked) = self.rules.kicked(&self.well, from, turn, may_rise) else {
            self.events.push(Event::TurnRefused(self.rules.rotated(from, turn)));
            return;
        };
        if kicked.upward {
            falling.upward_kicks += 1;
        }
        self.restart_lock_timer();
        let took_last_srs_kick = kicked.last_srs_kick;
        self.move_piece(kicked.piece, LastMove::Turn { took_last_srs_kick });
        self.events.push(Event::Turned {
            turn,
            from,
            to: kicked.piece,
        });
    }

    fn hard_drop(&mut self) {
        if self.now_ms < self.guard_until_ms {
            return;
        }
        let rows = self.drop_to_floor(HARD_DROP_POINTS_PER_ROW);
        if let Some(piece) = self.active() {
            self.events.push(Event::Dropped { piece, rows });
            self.lock();
        }
    }

    /// Whether a press of hold would lose the game now, since the other piece has no room to appear.
    pub fn holding_loses(&self) -> bool {
        if !self.can_hold() {
            return false;
        }
        let other = self.held.or(self.previews().next());
        // Under rules with no previews, only the dealer knows what comes.
        let other = other.unwrap_or_else(|| self.dealer.clone().next());
        !self.well.fits(&other)
    }

    fn can_hold(&self) -> bool {
        let has_another = self.held.is_some() || self.dealer.pieces_left() > 0;
        self.may_hold() && has_another
    }

    fn hold(&mut self) {
        let Some(falling) = self.falling else { return };
        if !self.can_hold() {
            return;
        }
        self.events.push(Event::Held);
        let next = match self.held {
            Some(held) => held,
            None => self.dealer.next(),
        };
        self.held = Some(falling.dealt);
        self.spawn(next, false);
    }

    /// Every change to the falling piece comes through here.
    pub(super) fn move_piece(&mut self, piece: Piece, last_move: LastMove) {
        let Some(falling) = &mut self.falling else { return };
        falling.piece = piece;
        falling.last_move = last_move;
        falling.resting = self.well.supports(&piece);
        if piece.bottom() < falling.lowest_y {
            falling.lowest_y = piece.bottom();
            falling.restarts = 0;
            falling.rested_ms = 0;
        }
    }

    pub(super) fn spawn_next(&mut self) {
        self.row_us = entry(&self.rules.fall_us, self.level());
        let piece = if self.dealer.pieces_left() > 0 {
            self.dealer.next()
        } else if let Some(held) = self.held.take() {
            held
        } else {
            return;
        };
        self.spawn(piece, self.rules.hold);
        // The hold comes first, so that the latest turn key acts on the piece that stays.
        if self.keys_down.contains(&Action::Hold) {
            self.hold();
        }
        if let Some(&turn) = self.keys_down.iter().rfind(|&&key| key != Action::Hold) {
            self.turn(turn);
        }
    }

    fn spawn(&mut self, piece: Piece, may_hold: bool) {
        if !self.well.fits(&piece) {
            self.lose(Loss::BlockOut);
            return;
        }
        self.events.push(Event::Spawned);
        if self.handling.spawn_pause_ms > 0 {
            let until_ms = self.now_ms + self.handling.spawn_pause_ms;
            for repeat in &mut self.repeats {
                repeat.pause_until(until_ms);
            }
            if self.handling.soft_drop_pauses {
                self.soft_drop_from_ms = until_ms;
            }
        }
        self.falling = Some(Falling {
            piece,
            dealt: piece,
            resting: self.well.supports(&piece),
            may_hold,
            last_move: LastMove::NotATurn,
            upward_kicks: 0,
            fall_progress: 0,
            falls_from_ms: self.now_ms + 1,
            lowest_y: piece.bottom(),
            rested_ms: 0,
            restarts: 0,
            slid_at_ms: None,
            presses: 0,
        });
    }
}

/// A sideways step's index in [`Game::repeats`], and whether it goes toward the positive end of its axis.
fn axis_and_sign([x, _, z]: [i32; 3]) -> (usize, bool) {
    if z == 0 { (0, x > 0) } else { (1, z > 0) }
}
