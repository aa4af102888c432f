//! What a key does in each phase.

use twinwell_rules::{Action, Input};

use super::{Phase, QUIET, Session};

impl Session {
    /// A key's effect is played at once, so it shows in the very next frame. A release counts even while paused.
    pub fn input(&mut self, player: usize, input: Input) {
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
                if let Some(at_ms) = self.round.send(player, Input::Press(action)) {
                    self.play_to(at_ms);
                }
            }
            Phase::Countdown { .. } => {
                let acts_while_held = action.step().is_some() || action == Action::SoftDrop;
                if acts_while_held && !self.early_keys.contains(&(player, action)) {
                    self.early_keys.push((player, action));
                }
            }
            Phase::Waiting | Phase::Result { .. } => {}
        }
    }

    fn release(&mut self, player: usize, action: Action) {
        self.early_keys.retain(|&key| key != (player, action));
        // In the countdown after a pause too, since the key may have been down from before it.
        if self.is_under_way {
            self.round.send(player, Input::Release(action));
        }
    }

    pub(super) fn press_early_keys(&mut self) {
        for (player, action) in std::mem::take(&mut self.early_keys) {
            self.press(player, action);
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
