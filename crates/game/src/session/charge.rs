//! A direction that is held through a countdown is already charged: it repeats without waiting for its delay.
//!
//! The rules know only presses and releases, and each press starts the delay again. So the session makes the early
//! repeats itself, as further presses, until the rules' own repeat has caught up. Replays and rivals need know nothing.

use twinwell_rules::{Action, Game, Input};

use super::Session;

pub(super) struct Charge {
    pub player: usize,
    pub action: Action,
    /// The millisecond of its next repeat.
    due_ms: u32,
    /// The millisecond from which the rules repeat it by themselves.
    caught_up_ms: u32,
}

impl Session {
    /// For a direction whose press has just been played, and which had been down for `held_ms` before that.
    pub(super) fn charge(&mut self, player: usize, action: Action, held_ms: u32) {
        let handling = self.state().games()[player].handling();
        let now_ms = self.round.time_ms();
        let delay_left_ms = handling.das_ms.saturating_sub(held_ms);
        let charge = Charge {
            player,
            action,
            due_ms: now_ms + delay_left_ms.max(handling.arr_ms).max(1),
            caught_up_ms: now_ms + handling.das_ms,
        };
        if charge.due_ms < charge.caught_up_ms {
            self.charges.push(charge);
        }
    }

    /// The last millisecond that can be played before a charged direction repeats.
    pub(super) fn next_charge_ms(&self) -> Option<u32> {
        self.charges.iter().map(|charge| charge.due_ms - 1).min()
    }

    /// Queues the repeats that are due in the next millisecond.
    pub(super) fn repeat_charges(&mut self) {
        let next_ms = self.round.time_ms() + 1;
        for charge in &mut self.charges {
            if charge.due_ms > next_ms {
                continue;
            }
            let game = &self.round.state().games()[charge.player];
            let handling = game.handling();
            let room = free_steps(game, charge.action);
            let moves = if handling.arr_ms == 0 { room } else { room.min(1) };
            for _ in 0..moves {
                self.round.send(charge.player, Input::Press(charge.action));
                charge.caught_up_ms = next_ms + handling.das_ms;
            }
            charge.due_ms = next_ms + handling.arr_ms.max(1);
        }
        self.charges.retain(|charge| charge.due_ms < charge.caught_up_ms);
    }
}

impl Charge {
    /// Of two directions along one axis, the later wins.
    pub fn gives_way_to(&self, player: usize, pressed: Action) -> bool {
        self.player == player && share_an_axis(self.action, pressed)
    }
}

/// Whether both are directions, and the same or opposite ones.
pub(super) fn share_an_axis(one: Action, other: Action) -> bool {
    let axis = |action: Action| action.step().map(|step| step.map(i32::abs));
    axis(one).is_some() && axis(one) == axis(other)
}

/// How far the falling piece can slide in a direction.
fn free_steps(game: &Game, direction: Action) -> u32 {
    let Some(mut piece) = game.active() else { return 0 };
    let Some(step) = direction.step() else { return 0 };
    let mut steps = 0;
    while game.well().fits(&piece.shifted(step)) {
        piece = piece.shifted(step);
        steps += 1;
    }
    steps
}
