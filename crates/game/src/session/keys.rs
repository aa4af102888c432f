//! What a key does in each phase.

use std::time::Duration;

use twinwell_rules::{Action, Input};

use super::charge::share_an_axis;
use super::{Phase, QUIET, Session, whole_ms};

/// A key that is held in a countdown.
pub(super) struct EarlyKey {
    player: usize,
    action: Action,
    /// How long it will have been down when the countdown ends.
    held: Duration,
}

impl EarlyKey {
    fn is(&self, player: usize, action: Action) -> bool {
        self.player == player && self.action == action
    }
}

impl Session {
    /// A key's effect is played at once, so it shows in the very next frame. A release counts even while paused.
    pub fn input(&mut self, player: usize, input: Input) {
        if !self.steering_allows(player, input) {
            return;
        }
        match input {
            Input::Press(action) => self.press(player, action),
            Input::Release(action) => self.release(player, action),
        }
    }

    fn press(&mut self, player: usize, action: Action) {
        if self.is_paused() {
            return;
        }
        match self.phase {
            Phase::Playing => {
                self.charges.retain(|charge| !charge.gives_way_to(player, action));
                if let Some(at_ms) = self.round.send(player, Input::Press(action)) {
                    self.play_to(at_ms);
                }
            }
            Phase::Countdown { left } => {
                let acts_while_held = action.step().is_some() || action == Action::SoftDrop;
                let is_down = self.early_keys.iter().any(|key| key.is(player, action));
                if acts_while_held && !is_down {
                    self.early_keys.push(EarlyKey {
                        player,
                        action,
                        held: left,
                    });
                }
            }
            Phase::Waiting | Phase::Result { .. } => {}
        }
    }

    fn release(&mut self, player: usize, action: Action) {
        self.reset_early_charge(player, action);
        self.early_keys.retain(|key| !key.is(player, action));
        self.charges
            .retain(|charge| charge.player != player || charge.action != action);
        // In the countdown after a pause too, since the key may have been down from before it.
        if self.is_under_way {
            self.round.send(player, Input::Release(action));
        }
    }

    /// With `reversal_resets_das`, a direction that takes over again in a countdown is charged only from then on.
    fn reset_early_charge(&mut self, player: usize, released: Action) {
        let Phase::Countdown { left } = self.phase else { return };
        let Some(index) = self.early_keys.iter().position(|key| key.is(player, released)) else {
            return;
        };
        if !self.state().games()[player].handling().reversal_resets_das {
            return;
        }
        for earlier in &mut self.early_keys[..index] {
            if earlier.player == player && share_an_axis(earlier.action, released) {
                earlier.held = left;
            }
        }
    }

    pub(super) fn press_early_keys(&mut self) {
        for key in std::mem::take(&mut self.early_keys) {
            self.press(key.player, key.action);
            if key.action.step().is_some() {
                self.charge(key.player, key.action, whole_ms(key.held));
            }
        }
    }

    /// Whether a key press now belongs to the end of the round rather than to the result. If so, the wait starts again.
    pub fn absorbs_press(&mut self) -> bool {
        match &mut self.phase {
            Phase::Result { guarded, .. } if !guarded.is_zero() => {
                *guarded = QUIET.max(*guarded);
                true
            }
            _ => false,
        }
    }
}
