//! Gamepads, as one kind of event on every system. The left stick is a second direction pad.

use glam::Vec2;

use super::Button;

/// An axis is a press beyond the first, and a release within the second, so that it does not chatter.
const PRESS_AT: f32 = 0.55;
const RELEASE_AT: f32 = 0.4;
/// The right stick does nothing within this, since no stick rests exactly in the middle.
const DEAD_ZONE: f32 = 0.2;

/// Sticks and hats run from -1 to 1, right and down. Triggers run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    MoveX,
    MoveY,
    HatX,
    HatY,
    LookX,
    LookY,
    LeftTrigger,
    RightTrigger,
}

/// What the system reports about one device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Report {
    Plugged,
    Button(Button, bool),
    Axis(Axis, f32),
    Unplugged,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Button(Button, bool),
    /// The right stick, which turns the camera for as long as it is held over.
    Look(Vec2),
    Unplugged,
}

struct Pad {
    /// The system's number for it.
    device: usize,
    right_stick: Vec2,
    /// Each button that is down, once for each thing that holds it: an axis, or with `None` the button itself.
    held: Vec<(Button, Option<Axis>)>,
}

/// Gives each pad the first free place, and keeps it there until it is unplugged.
#[derive(Default)]
pub struct Pads {
    places: Vec<Option<Pad>>,
}

impl Pads {
    /// The pad's place, from 0, and what its report comes to.
    pub fn translate(&mut self, device: usize, report: Report) -> (usize, Vec<PadEvent>) {
        let place = self.place_for(device);
        let pad = self.places[place].get_or_insert_with(|| Pad {
            device,
            right_stick: Vec2::ZERO,
            held: Vec::new(),
        });
        let mut events = Vec::new();
        match report {
            Report::Plugged => {}
            Report::Button(button, down) => pad.hold(button, None, down, &mut events),
            Report::Axis(axis, value) => pad.tilt(axis, value, &mut events),
            Report::Unplugged => {
                for (button, holder) in pad.held.clone() {
                    pad.hold(button, holder, false, &mut events);
                }
                events.extend([PadEvent::Look(Vec2::ZERO), PadEvent::Unplugged]);
                self.places[place] = None;
            }
        }
        (place, events)
    }

    fn place_for(&mut self, device: usize) -> usize {
        let is_its_own = |place: &Option<Pad>| place.as_ref().is_some_and(|pad| pad.device == device);
        if let Some(own) = self.places.iter().position(is_its_own) {
            return own;
        }
        if let Some(free) = self.places.iter().position(Option::is_none) {
            return free;
        }
        self.places.push(None);
        self.places.len() - 1
    }
}

impl Pad {
    fn tilt(&mut self, axis: Axis, value: f32, events: &mut Vec<PadEvent>) {
        match axis {
            Axis::MoveX | Axis::HatX => {
                self.push(Button::Left, axis, -value, events);
                self.push(Button::Right, axis, value, events);
            }
            Axis::MoveY | Axis::HatY => {
                self.push(Button::Up, axis, -value, events);
                self.push(Button::Down, axis, value, events);
            }
            Axis::LeftTrigger => self.push(Button::L2, axis, value, events),
            Axis::RightTrigger => self.push(Button::R2, axis, value, events),
            Axis::LookX => {
                self.right_stick.x = value;
                events.push(self.look());
            }
            Axis::LookY => {
                self.right_stick.y = value;
                events.push(self.look());
            }
        }
    }

    fn look(&self) -> PadEvent {
        let strength = (self.right_stick.length() - DEAD_ZONE).max(0.0) / (1.0 - DEAD_ZONE);
        PadEvent::Look(self.right_stick.normalize_or_zero() * strength)
    }

    /// An axis has gone `amount` of the way toward the end at which it is this button.
    fn push(&mut self, button: Button, axis: Axis, amount: f32, events: &mut Vec<PadEvent>) {
        let is_held = self.held.contains(&(button, Some(axis)));
        let threshold = if is_held { RELEASE_AT } else { PRESS_AT };
        self.hold(button, Some(axis), amount > threshold, events);
    }

    /// A button is down for as long as anything holds it.
    fn hold(&mut self, button: Button, holder: Option<Axis>, down: bool, events: &mut Vec<PadEvent>) {
        let was_down = self.is_down(button);
        self.held.retain(|&held| held != (button, holder));
        if down {
            self.held.push((button, holder));
        }
        if self.is_down(button) != was_down {
            events.push(PadEvent::Button(button, down));
        }
    }

    fn is_down(&self, button: Button) -> bool {
        self.held.iter().any(|&(held, _)| held == button)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_presses_once_and_does_not_chatter() {
        let mut pads = Pads::default();
        let events = [0.3, 0.6, 0.5, 0.6, 0.3, -0.9]
            .map(|x| pads.translate(7, Report::Axis(Axis::MoveX, x)).1)
            .concat();
        let expected = [(Button::Right, true), (Button::Right, false), (Button::Left, true)];
        assert_eq!(events, expected.map(|(button, down)| PadEvent::Button(button, down)));
    }

    #[test]
    fn unplugging_releases_its_buttons_and_frees_its_place() {
        let mut pads = Pads::default();
        pads.translate(7, Report::Button(Button::South, true));
        assert_eq!(pads.translate(8, Report::Plugged).0, 1);
        let released = vec![
            PadEvent::Button(Button::South, false),
            PadEvent::Look(Vec2::ZERO),
            PadEvent::Unplugged,
        ];
        assert_eq!(pads.translate(7, Report::Unplugged), (0, released));
        assert_eq!([9, 8].map(|device| pads.translate(device, Report::Plugged).0), [0, 1]);
    }

    #[test]
    fn the_right_stick_has_a_dead_zone() {
        let mut pads = Pads::default();
        let look = [0.15, 1.0].map(|x| pads.translate(0, Report::Axis(Axis::LookX, x)).1[0]);
        assert_eq!(look, [PadEvent::Look(Vec2::ZERO), PadEvent::Look(Vec2::X)]);
    }
}
