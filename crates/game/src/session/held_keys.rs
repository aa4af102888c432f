//! Keys that are held through a countdown. They count as pressed when it ends, and a direction among them is already
//! charged: it repeats without waiting for its delay.
//!
//! The rules know only presses and releases, and each press starts the delay again. So the early repeats are made
//! here, as further presses, until the rules' own repeat has caught up. Replays and rivals need know nothing.

use std::time::Duration;

use twinwell_rules::{Action, Game, Input};

use super::whole_ms;
use crate::Round;

#[derive(Default)]
pub(super) struct HeldKeys {
    /// In the order that they went down.
    early: Vec<EarlyKey>,
    charges: Vec<Charge>,
}

/// A key that is held in a countdown.
#[derive(Clone, Copy)]
pub(super) struct EarlyKey {
    pub player: usize,
    pub action: Action,
    /// How long it will have been down when the countdown ends.
    held: Duration,
}

impl EarlyKey {
    fn is(&self, player: usize, action: Action) -> bool {
        self.player == player && self.action == action
    }
}

/// A direction that is repeated for the rules.
struct Charge {
    player: usize,
    action: Action,
    /// The millisecond of its next repeat.
    due_ms: u32,
    /// The millisecond from which the rules repeat it by themselves.
    caught_up_ms: u32,
}

impl HeldKeys {
    /// `left` is the time until the countdown ends.
    pub fn press_early(&mut self, player: usize, action: Action, left: Duration) {
        let acts_while_held = action.step().is_some() || action == Action::SoftDrop;
        let is_down = self.early.iter().any(|key| key.is(player, action));
        if acts_while_held && !is_down {
            self.early.push(EarlyKey {
                player,
                action,
                held: left,
            });
        }
    }

    /// Of two directions along one axis, the later wins.
    pub fn give_way_to(&mut self, player: usize, pressed: Action) {
        self.charges
            .retain(|charge| charge.player != player || !share_an_axis(charge.action, pressed));
    }

    pub fn release(&mut self, player: usize, action: Action) {
        self.early.retain(|key| !key.is(player, action));
        self.charges
            .retain(|charge| charge.player != player || charge.action != action);
    }

    /// A direction that takes over again from `released` is charged only from now on, with `left` of the countdown to go.
    pub fn restart_opposite_of(&mut self, player: usize, released: Action, left: Duration) {
        let Some(index) = self.early.iter().position(|key| key.is(player, released)) else {
            return;
        };
        for earlier in &mut self.early[..index] {
            if earlier.player == player && share_an_axis(earlier.action, released) {
                earlier.held = left;
            }
        }
    }

    pub fn take_early(&mut self) -> Vec<EarlyKey> {
        std::mem::take(&mut self.early)
    }

    /// For a key whose press has just been played.
    pub fn charge(&mut self, key: EarlyKey, round: &Round) {
        let handling = round.state().games()[key.player].handling();
        let now_ms = round.time_ms();
        let delay_left_ms = handling.das_ms.saturating_sub(whole_ms(key.held));
        let charge = Charge {
            player: key.player,
            action: key.action,
            due_ms: now_ms + delay_left_ms.max(handling.arr_ms).max(1),
            caught_up_ms: now_ms + handling.das_ms,
        };
        if key.action.step().is_some() && charge.due_ms < charge.caught_up_ms {
            self.charges.push(charge);
        }
    }

    /// The last millisecond that can be played before a charged direction repeats.
    pub fn next_repeat_ms(&self) -> Option<u32> {
        self.charges.iter().map(|charge| charge.due_ms - 1).min()
    }

    /// Queues the repeats that are due in the next millisecond.
    pub fn repeat(&mut self, round: &mut Round) {
        let next_ms = round.time_ms() + 1;
        for charge in &mut self.charges {
            if charge.due_ms > next_ms {
                continue;
            }
            let game = &round.state().games()[charge.player];
            let handling = game.handling();
            let room = free_steps(game, charge.action);
            let moves = if handling.arr_ms == 0 { room } else { room.min(1) };
            for _ in 0..moves {
                round.send(charge.player, Input::Press(charge.action));
                charge.caught_up_ms = next_ms + handling.das_ms;
            }
            charge.due_ms = next_ms + handling.arr_ms.max(1);
        }
        self.charges.retain(|charge| charge.due_ms < charge.caught_up_ms);
    }
}

/// Whether both are directions, and the same or opposite ones.
fn share_an_axis(one: Action, other: Action) -> bool {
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
