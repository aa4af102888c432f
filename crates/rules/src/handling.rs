//! How held keys repeat.

use crate::Error;

/// A player's own key timing. Start from [`Rules::handling`](crate::Rules::handling).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handling {
    /// How long a direction is held before it repeats.
    pub das_ms: u32,
    /// The time between repeats; 0 goes to the wall.
    pub arr_ms: u32,
    /// Soft drop's multiple of gravity; 0 goes to the floor.
    pub soft_drop_factor: u32,
    /// How long hard drop is ignored after a piece locks by itself.
    pub drop_guard_ms: u32,
    /// How long a held direction waits after each spawn before it repeats again.
    pub spawn_pause_ms: u32,
    /// Whether a hold or turn key that is still down acts on the next piece as it spawns.
    pub act_on_spawn: bool,
    /// Whether a piece that slides several cells in one millisecond, as with an `arr_ms` of 0, falls between them as
    /// it would in a millisecond. With a soft drop that goes to the floor, it then falls into the first gap.
    pub fall_while_sliding: bool,
    /// Whether a held soft drop also waits for `spawn_pause_ms` after each spawn.
    pub soft_drop_pauses: bool,
    /// Whether a held direction waits for `das_ms` again when it takes over from its opposite.
    pub reversal_resets_das: bool,
}

impl Handling {
    const MOST: u32 = 10_000;

    pub(crate) fn check(&self) -> Result<(), Error> {
        let numbers = [
            ("das_ms", self.das_ms),
            ("arr_ms", self.arr_ms),
            ("soft_drop_factor", self.soft_drop_factor),
            ("drop_guard_ms", self.drop_guard_ms),
            ("spawn_pause_ms", self.spawn_pause_ms),
        ];
        for (key, value) in numbers {
            if value > Self::MOST {
                return Err(Error::new(key, format!("is {value}; use 0 to {}", Self::MOST)));
            }
        }
        Ok(())
    }
}

/// The two opposite direction keys of one axis. The axes repeat apart, so a piece can slide diagonally.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct AutoRepeat {
    /// For the negative and the positive key, while it is held: when it next repeats.
    pub due_ms: [Option<u32>; 2],
    /// Whether the positive key was pressed after the negative one.
    pub positive_is_later: bool,
}

impl AutoRepeat {
    pub fn press(&mut self, positive: bool, now_ms: u32, handling: &Handling) {
        self.due_ms[usize::from(positive)] = Some(now_ms + handling.das_ms);
        self.positive_is_later = positive;
    }

    pub fn release(&mut self, positive: bool, now_ms: u32, handling: &Handling) {
        let was_winning = self.is_held(positive) && positive == self.positive_is_later;
        self.due_ms[usize::from(positive)] = None;
        if was_winning && handling.reversal_resets_das {
            self.pause_until(now_ms + handling.das_ms);
        }
    }

    pub fn is_held(&self, positive: bool) -> bool {
        self.due_ms[usize::from(positive)].is_some()
    }

    pub fn pause_until(&mut self, time_ms: u32) {
        for due_ms in self.due_ms.iter_mut().flatten() {
            *due_ms = time_ms.max(*due_ms);
        }
    }

    /// The direction, -1 or 1, that repeats in this millisecond.
    pub fn tick(&mut self, now_ms: u32, handling: &Handling) -> Option<i32> {
        // While both keys are held, the later one wins.
        let later_is_held = self.is_held(self.positive_is_later);
        let positive = if later_is_held {
            self.positive_is_later
        } else {
            !self.positive_is_later
        };
        let due_ms = self.due_ms[usize::from(positive)].as_mut()?;
        if now_ms < *due_ms {
            return None;
        }
        *due_ms = now_ms + handling.arr_ms;
        Some(if positive { 1 } else { -1 })
    }
}
