//! What a key does in each phase.

use twinwell_rules::{Action, Input};

use super::{Phase, QUIET, Session};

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
                self.held_keys.give_way_to(player, action);
                if let Some(at_ms) = self.round.send(player, Input::Press(action)) {
                    self.play_to(at_ms);
                }
            }
            Phase::Countdown { left } => self.held_keys.press_early(player, action, left),
            Phase::Waiting | Phase::Result { .. } => {}
        }
    }

    fn release(&mut self, player: usize, action: Action) {
        if let Phase::Countdown { left } = self.phase
            && let Some(game) = self.state().games().get(player)
            && game.handling().reversal_resets_das
        {
            self.held_keys.restart_opposite_of(player, action, left);
        }
        self.held_keys.release(player, action);
        // In the countdown after a pause too, since the key may have been down from before it.
        if self.is_under_way {
            self.round.send(player, Input::Release(action));
        }
    }

    pub(super) fn press_early_keys(&mut self) {
        for key in self.held_keys.take_early() {
            self.press(key.player, key.action);
            self.held_keys.charge(key, &self.round);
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
