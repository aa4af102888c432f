//! What a pad's codes mean. Drivers differ in which code they give each button and axis.

use std::collections::HashMap;

use evdev::{AbsoluteAxisCode as AxisCode, Device, EventSummary, InputEvent, KeyCode};
use twinwell_game::input::Button;
use twinwell_game::input::pads::{Axis, Report};

/// Microsoft's own pads keep the Xbox letters under every driver, Bluetooth's too.
const MICROSOFT: u16 = 0x045e;
/// The drivers of Xbox pads, whoever made them.
const XBOX_DRIVERS: [&str; 3] = ["xpad", "xpadneo", "xone-gip-gamepad"];

/// A generic pad or an arcade stick only numbers its buttons, from `BTN_TRIGGER` on. This is their usual order.
const NUMBERED_BUTTONS: [Button; 12] = {
    use Button::*;
    [West, South, East, North, L1, R1, L2, R2, Select, Start, L3, R3]
};

/// Whether a device with these keys is a pad or a stick.
pub fn is_pad(has_key: impl Fn(KeyCode) -> bool) -> bool {
    has_key(KeyCode::BTN_SOUTH) || has_key(KeyCode::BTN_TRIGGER)
}

pub struct Layout {
    /// The least and greatest value of each axis, by its code.
    ranges: HashMap<u16, (i32, i32)>,
    /// The kernel's X and Y are north and west, but Xbox pads use them for their own X and Y, which are the other way
    /// round.
    is_xbox: bool,
    /// Whether its buttons are only numbered.
    is_generic: bool,
}

impl Layout {
    pub fn of(pad: &Device, driver: Option<&str>) -> Self {
        let mut ranges = HashMap::new();
        if let Ok(axes) = pad.get_absinfo() {
            for (code, info) in axes {
                ranges.insert(code.0, (info.minimum(), info.maximum()));
            }
        }
        let has_south = pad
            .supported_keys()
            .is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH));
        Self {
            ranges,
            is_xbox: is_xbox(pad.input_id().vendor(), driver),
            is_generic: !has_south,
        }
    }

    pub fn report(&self, event: InputEvent) -> Option<Report> {
        match event.destructure() {
            EventSummary::Key(_, key, value) => Some(Report::Button(self.button(key)?, value != 0)),
            EventSummary::AbsoluteAxis(_, code, value) => {
                let axis = self.axis(code)?;
                let &(low, high) = self.ranges.get(&code.0)?;
                let share = (value as f32 - low as f32) / (high as f32 - low as f32).max(1.0);
                let is_trigger = matches!(axis, Axis::LeftTrigger | Axis::RightTrigger);
                Some(Report::Axis(axis, if is_trigger { share } else { 2.0 * share - 1.0 }))
            }
            _ => None,
        }
    }

    fn axis(&self, code: AxisCode) -> Option<Axis> {
        let has = |code: AxisCode| self.ranges.contains_key(&code.0);
        let has_own_right_stick = has(AxisCode::ABS_RX);
        match code {
            AxisCode::ABS_X => Some(Axis::MoveX),
            AxisCode::ABS_Y => Some(Axis::MoveY),
            AxisCode::ABS_HAT0X => Some(Axis::HatX),
            AxisCode::ABS_HAT0Y => Some(Axis::HatY),
            // A flight stick's other axes are levers that stay where they are put, and would turn the camera for ever.
            _ if self.is_generic && has(AxisCode::ABS_THROTTLE) => None,
            AxisCode::ABS_RX => Some(Axis::LookX),
            AxisCode::ABS_RY => Some(Axis::LookY),
            // A pad with no RX keeps its right stick on Z and RZ, and its triggers on the pedals.
            AxisCode::ABS_Z if !has_own_right_stick => Some(Axis::LookX),
            AxisCode::ABS_RZ if !has_own_right_stick => Some(Axis::LookY),
            // A generic pad's triggers are among its buttons.
            _ if self.is_generic => None,
            AxisCode::ABS_Z | AxisCode::ABS_BRAKE => Some(Axis::LeftTrigger),
            AxisCode::ABS_RZ | AxisCode::ABS_GAS => Some(Axis::RightTrigger),
            _ => None,
        }
    }

    fn button(&self, key: KeyCode) -> Option<Button> {
        if self.is_generic {
            let number = key.code().checked_sub(KeyCode::BTN_TRIGGER.code())?;
            return NUMBERED_BUTTONS.get(usize::from(number)).copied();
        }
        Some(match key {
            KeyCode::BTN_NORTH if self.is_xbox => Button::West,
            KeyCode::BTN_WEST if self.is_xbox => Button::North,
            // xpad gives the direction pad of some devices, arcade sticks among them, as four spare buttons.
            KeyCode::BTN_TRIGGER_HAPPY1 if self.is_xbox => Button::Left,
            KeyCode::BTN_TRIGGER_HAPPY2 if self.is_xbox => Button::Right,
            KeyCode::BTN_TRIGGER_HAPPY3 if self.is_xbox => Button::Up,
            KeyCode::BTN_TRIGGER_HAPPY4 if self.is_xbox => Button::Down,
            KeyCode::BTN_NORTH => Button::North,
            KeyCode::BTN_WEST => Button::West,
            KeyCode::BTN_SOUTH => Button::South,
            KeyCode::BTN_EAST => Button::East,
            KeyCode::BTN_DPAD_LEFT => Button::Left,
            KeyCode::BTN_DPAD_RIGHT => Button::Right,
            KeyCode::BTN_DPAD_UP => Button::Up,
            KeyCode::BTN_DPAD_DOWN => Button::Down,
            KeyCode::BTN_TL => Button::L1,
            KeyCode::BTN_TR => Button::R1,
            KeyCode::BTN_TL2 => Button::L2,
            KeyCode::BTN_TR2 => Button::R2,
            KeyCode::BTN_THUMBL => Button::L3,
            KeyCode::BTN_THUMBR => Button::R3,
            KeyCode::BTN_SELECT => Button::Select,
            KeyCode::BTN_START => Button::Start,
            _ => return None,
        })
    }
}

fn is_xbox(vendor: u16, driver: Option<&str>) -> bool {
    vendor == MICROSOFT || driver.is_some_and(|driver| XBOX_DRIVERS.contains(&driver))
}

#[cfg(test)]
mod tests {
    use evdev::EventType;

    use super::*;

    const LOGITECH: u16 = 0x046d;
    const SONY: u16 = 0x054c;

    /// A generic pad whose axes each run from 0 to 255.
    fn generic(axes: &[AxisCode]) -> Layout {
        Layout {
            ranges: axes.iter().map(|code| (code.0, (0, 255))).collect(),
            is_xbox: false,
            is_generic: true,
        }
    }

    fn gamepad(vendor: u16, driver: &str) -> Layout {
        Layout {
            ranges: HashMap::from([
                (AxisCode::ABS_X.0, (0, 255)),
                (AxisCode::ABS_Z.0, (0, 1023)),
                (AxisCode::ABS_RX.0, (-32768, 32767)),
            ]),
            is_xbox: is_xbox(vendor, Some(driver)),
            is_generic: false,
        }
    }

    fn press(layout: &Layout, key: KeyCode) -> Option<Button> {
        match layout.report(InputEvent::new(EventType::KEY.0, key.code(), 1))? {
            Report::Button(button, true) => Some(button),
            other => panic!("a press is {other:?}"),
        }
    }

    fn tilt(layout: &Layout, code: AxisCode, value: i32) -> Option<Report> {
        layout.report(InputEvent::new(EventType::ABSOLUTE.0, code.0, value))
    }

    #[test]
    fn kernel_events_become_reports_in_the_pads_own_ranges() {
        let pad = gamepad(MICROSOFT, "xpad");
        assert_eq!(tilt(&pad, AxisCode::ABS_X, 0), Some(Report::Axis(Axis::MoveX, -1.0)));
        assert_eq!(
            tilt(&pad, AxisCode::ABS_Z, 0),
            Some(Report::Axis(Axis::LeftTrigger, 0.0))
        );
        assert_eq!(
            tilt(&pad, AxisCode::ABS_RX, 32767),
            Some(Report::Axis(Axis::LookX, 1.0))
        );
        assert_eq!(press(&pad, KeyCode::KEY_A), None);
    }

    #[test]
    fn the_x_button_of_any_makers_xbox_pad_is_west() {
        for (vendor, driver, expected) in [
            (MICROSOFT, "microsoft", Button::West),
            (LOGITECH, "xpad", Button::West),
            (SONY, "playstation", Button::North),
        ] {
            assert_eq!(press(&gamepad(vendor, driver), KeyCode::BTN_NORTH), Some(expected));
        }
    }

    #[test]
    fn an_xbox_arcade_sticks_spare_buttons_are_its_directions() {
        let stick = gamepad(LOGITECH, "xpad");
        assert_eq!(press(&stick, KeyCode::BTN_TRIGGER_HAPPY1), Some(Button::Left));
        assert_eq!(press(&stick, KeyCode::BTN_TRIGGER_HAPPY4), Some(Button::Down));
    }

    #[test]
    fn a_generic_pad_is_found_and_has_every_button() {
        assert!(is_pad(|key| key == KeyCode::BTN_TRIGGER));
        assert!(!is_pad(|key| key == KeyCode::BTN_LEFT || key == KeyCode::KEY_A));
        let pad = generic(&[AxisCode::ABS_X, AxisCode::ABS_Z, AxisCode::ABS_RZ]);
        assert_eq!(press(&pad, KeyCode::BTN_TRIGGER), Some(Button::West));
        assert_eq!(press(&pad, KeyCode::BTN_THUMB), Some(Button::South));
        assert_eq!(press(&pad, KeyCode::BTN_BASE4), Some(Button::Start));
        assert_eq!(press(&pad, KeyCode::BTN_DEAD), None);
        assert_eq!(tilt(&pad, AxisCode::ABS_RZ, 255), Some(Report::Axis(Axis::LookY, 1.0)));
    }

    #[test]
    fn a_flight_sticks_levers_do_not_turn_the_camera() {
        let stick = generic(&[AxisCode::ABS_X, AxisCode::ABS_Z, AxisCode::ABS_THROTTLE]);
        assert_eq!(tilt(&stick, AxisCode::ABS_Z, 0), None);
        assert_eq!(tilt(&stick, AxisCode::ABS_X, 255), Some(Report::Axis(Axis::MoveX, 1.0)));
    }
}
