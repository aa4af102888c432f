//! What the player's keys do to the falling piece.

use super::{Falling, Game, Loss};
use crate::ruleset::entry;
use crate::{Action, Event, Input, Piece};

impl Game {
    pub(super) fn handle(&mut self, input: Input) {
        let (Input::Press(action) | Input::Release(action)) = input;
        let pressed = matches!(input, Input::Press(_));
        if let Some(step @ [x, _, z]) = action.step() {
            let (repeat, positive) = (&mut self.repeats[usize::from(z != 0)], x + z > 0);
            if pressed {
                repeat.press(positive, self.now_ms, &self.handling);
                self.slide(step);
            } else {
                repeat.release(positive);
            }
            return;
        }
        if self.handling.act_on_spawn && (action == Action::Hold || self.rules.turn_for(action).is_some()) {
            self.keys_down.retain(|&key| key != action);
            self.keys_down.extend(pressed.then_some(action));
        }
        match action {
            Action::SoftDrop if pressed => self.press_soft_drop(),
            Action::SoftDrop => self.soft_dropping = false,
            _ if !pressed => {}
            Action::HardDrop => self.hard_drop(),
            Action::Hold => self.hold(),
            Action::Item => self.use_item(),
            _ => self.turn(action),
        }
    }

    pub(super) fn auto_repeat(&mut self) {
        for axis in 0..2 {
            if let Some(sign) = self.repeats[axis].tick(self.now_ms, &self.handling) {
                let step = if axis == 0 { [sign, 0, 0] } else { [0, 0, sign] };
                while self.slide(step) && self.handling.arr_ms == 0 {}
            }
        }
    }

    fn slide(&mut self, step: [i32; 3]) -> bool {
        let Some(moved) = self
            .active()
            .map(|piece| piece.shifted(step))
            .filter(|moved| self.well.fits(moved))
        else {
            return false;
        };
        self.restart_lock_timer();
        self.move_piece(moved, None);
        self.events.push(Event::Moved);
        true
    }

    fn turn(&mut self, action: Action) {
        let (Some(falling), Some(turn)) = (&mut self.falling, self.rules.turn_for(action)) else {
            return;
        };
        let from = falling.piece;
        let may_rise = self.rules.upward_kicks == 0 || falling.upward_kicks < self.rules.upward_kicks;
        let Some(kicked) = self.rules.kicked(&self.well, from, turn, may_rise) else {
            return self.events.push(Event::TurnRefused(self.rules.rotated(from, turn)));
        };
        falling.upward_kicks += u32::from(kicked.upward);
        self.restart_lock_timer();
        self.move_piece(kicked.piece, Some(kicked.last_srs_kick));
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
        let rows = self.drop_to_floor(2);
        if let Some(piece) = self.active() {
            self.events.push(Event::Dropped { piece, rows });
            self.lock();
        }
    }

    fn hold(&mut self) {
        let Some(falling) = self.falling.filter(|falling| falling.may_hold) else {
            return;
        };
        self.events.push(Event::Held);
        let piece = self.held.replace(falling.dealt).unwrap_or_else(|| self.dealer.next());
        self.spawn(piece, false);
    }

    /// Every change to the falling piece comes through here. `turned` is as in [`Falling`].
    pub(super) fn move_piece(&mut self, piece: Piece, turned: Option<bool>) {
        let Some(falling) = &mut self.falling else { return };
        (falling.piece, falling.turned, falling.resting) = (piece, turned, self.well.supports(&piece));
        let bottom = piece.bounds().0[1];
        if bottom < falling.lowest_y {
            (falling.lowest_y, falling.restarts, falling.rested_ms) = (bottom, 0, 0);
        }
    }

    pub(super) fn spawn_next(&mut self) {
        self.row_us = entry(&self.rules.fall_us, self.level());
        let piece = self.dealer.next();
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
            return self.lose(Loss::BlockOut);
        }
        self.events.push(Event::Spawned);
        if self.handling.spawn_pause_ms > 0 {
            self.repeats
                .iter_mut()
                .for_each(|repeat| repeat.pause_until(self.now_ms + self.handling.spawn_pause_ms));
        }
        self.falling = Some(Falling {
            piece,
            dealt: piece,
            resting: self.well.supports(&piece),
            may_hold,
            turned: None,
            upward_kicks: 0,
            fall_progress: 0,
            falls_from_ms: self.now_ms + 1,
            lowest_y: piece.bounds().0[1],
            rested_ms: 0,
            restarts: 0,
        });
    }
}
