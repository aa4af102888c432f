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
    device: usize,
    axes: [f32; 8],
    /// What holds each button down: an axis, or the button itself.
    held: Vec<(Button, Option<Axis>)>,
}

/// Gives each pad the first free place, and keeps it there until it is unplugged.
#[derive(Default)]
pub struct Pads(Vec<Option<Pad>>);

impl Pads {
    /// The pad's place, from 0, and what its report comes to.
    pub fn translate(&mut self, device: usize, report: Report) -> (usize, Vec<PadEvent>) {
        let known = self
            .0
            .iter()
            .position(|pad| pad.as_ref().is_some_and(|pad| pad.device == device));
        let place = known
            .or_else(|| self.0.iter().position(Option::is_none))
            .unwrap_or(self.0.len());
        self.0.resize_with(self.0.len().max(place + 1), || None);
        let pad = self.0[place].get_or_insert_with(|| Pad {
            device,
            axes: [0.0; 8],
            held: Vec::new(),
        });
        let events = match report {
            Report::Plugged => Vec::new(),
            Report::Button(button, down) => pad.set(button, None, down).into_iter().collect(),
            Report::Axis(axis, value) => pad.tilt(axis, value),
            Report::Unplugged => {
                let releases: Vec<_> = pad
                    .held
                    .clone()
                    .into_iter()
                    .filter_map(|(button, by)| pad.set(button, by, false))
                    .collect();
                self.0[place] = None;
                releases
                    .into_iter()
                    .chain([PadEvent::Look(Vec2::ZERO), PadEvent::Unplugged])
                    .collect()
            }
        };
        (place, events)
    }
}

impl Pad {
    fn tilt(&mut self, axis: Axis, value: f32) -> Vec<PadEvent> {
        self.axes[axis as usize] = value;
        let ends: &[(Button, f32)] = match axis {
            Axis::MoveX | Axis::HatX => &[(Button::Left, -1.0), (Button::Right, 1.0)],
            Axis::MoveY | Axis::HatY => &[(Button::Up, -1.0), (Button::Down, 1.0)],
            Axis::LeftTrigger => &[(Button::L2, 1.0)],
            Axis::RightTrigger => &[(Button::R2, 1.0)],
            Axis::LookX | Axis::LookY => {
                let stick = Vec2::new(self.axes[Axis::LookX as usize], self.axes[Axis::LookY as usize]);
                let push = (stick.length() - DEAD_ZONE).max(0.0) / (1.0 - DEAD_ZONE);
                return vec![PadEvent::Look(stick.normalize_or_zero() * push)];
            }
        };
        let change = |&(button, sign): &(Button, f32)| {
            let needed = if self.held.contains(&(button, Some(axis))) {
                RELEASE_AT
            } else {
                PRESS_AT
            };
            self.set(button, Some(axis), value * sign > needed)
        };
        ends.iter().filter_map(change).collect()
    }

    /// A button is down for as long as anything holds it.
    fn set(&mut self, button: Button, by: Option<Axis>, down: bool) -> Option<PadEvent> {
        let is_down = |held: &[(Button, Option<Axis>)]| held.iter().any(|holder| holder.0 == button);
        let was_down = is_down(&self.held);
        self.held.retain(|&holder| holder != (button, by));
        self.held.extend(down.then_some((button, by)));
        (is_down(&self.held) != was_down).then_some(PadEvent::Button(button, down))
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
