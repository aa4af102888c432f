//! A worn switch makes and breaks its contact several times in a few milliseconds. This makes one press of that.
//!
//! A clean key loses no time: its press and its release both pass at once.

use std::collections::HashMap;
use std::time::Duration;

use super::DeviceTrigger;

#[derive(Default)]
pub struct Debouncer {
    /// How long a contact is taken to bounce for. Zero lets everything pass.
    pub window: Duration,
    /// Each with the time since it last changed. A trigger that has been up for long enough is forgotten.
    contacts: HashMap<DeviceTrigger, (Contact, Duration)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Contact {
    Down,
    /// It came up so soon after going down that it may go down again. Its release is held back.
    Breaking,
    Up,
    /// It went down so soon after coming up that the press was not passed on.
    Rebounded,
}

impl Debouncer {
    /// Returns whether it is a real press.
    pub fn press(&mut self, trigger: DeviceTrigger) -> bool {
        let (contact, is_real) = match self.contacts.get(&trigger) {
            Some((Contact::Breaking, _)) => (Contact::Down, false),
            Some(&(Contact::Up, age)) if age < self.window => (Contact::Rebounded, false),
            _ => (Contact::Down, true),
        };
        self.contacts.insert(trigger, (contact, Duration::ZERO));
        is_real
    }

    /// Returns whether to pass the release on now.
    pub fn release(&mut self, trigger: DeviceTrigger) -> bool {
        let is_early = matches!(self.contacts.get(&trigger), Some(&(Contact::Down, age)) if age < self.window);
        let contact = if is_early { Contact::Breaking } else { Contact::Up };
        self.contacts.insert(trigger, (contact, Duration::ZERO));
        !is_early
    }

    /// Returns the releases that were held back and have turned out to be real.
    pub fn advance(&mut self, elapsed: Duration) -> Vec<DeviceTrigger> {
        let mut released = Vec::new();
        self.contacts.retain(|&trigger, (contact, age)| {
            *age += elapsed;
            let has_settled = *age >= self.window;
            if has_settled && *contact == Contact::Breaking {
                released.push(trigger);
            }
            !has_settled || matches!(contact, Contact::Down | Contact::Rebounded)
        });
        released
    }

    /// Whether a release is being held back, so that time must go on passing.
    pub fn is_waiting(&self) -> bool {
        self.contacts.values().any(|&(contact, _)| contact == Contact::Breaking)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::KeyCode;

    /// The times at which a key is seen to go down and come up in turn, given those at which its contact does.
    fn filtered(window_ms: u64, edges: &[u64]) -> Vec<u64> {
        let mut debouncer = Debouncer {
            window: Duration::from_millis(window_ms),
            ..Debouncer::default()
        };
        let key = KeyCode::Space.into();
        let mut seen = Vec::new();
        for now in 0..1000 {
            let is_released = !debouncer.advance(Duration::from_millis(1)).is_empty();
            let passes = match edges.iter().position(|&edge| edge == now) {
                Some(index) if index % 2 == 0 => debouncer.press(key),
                Some(_) => debouncer.release(key),
                None => false,
            };
            // A release with no press before it changes nothing.
            let is_stray = seen.len() % 2 == 0 && edges.iter().skip(1).step_by(2).any(|&edge| edge == now);
            if is_released || (passes && !is_stray) {
                seen.push(now);
            }
        }
        seen
    }

    #[test]
    fn bounce_at_either_end_of_a_press_is_one_press() {
        assert_eq!(filtered(5, &[500, 503, 506, 580]), [500, 580]);
        assert_eq!(filtered(5, &[500, 501, 503, 507, 510, 580]), [500, 580]);
        assert_eq!(filtered(5, &[500, 580, 583, 586, 589, 590]), [500, 580]);
    }

    #[test]
    fn clean_taps_pass_at_once_and_the_briefest_is_still_released() {
        assert_eq!(filtered(5, &[500, 530, 560, 590]), [500, 530, 560, 590]);
        assert_eq!(filtered(5, &[500, 501, 560, 590]), [500, 506, 560, 590]);
    }

    #[test]
    fn with_no_window_everything_passes() {
        assert_eq!(filtered(0, &[500, 501, 502, 580]), [500, 501, 502, 580]);
    }
}
