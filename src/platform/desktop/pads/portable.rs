//! Pads on Windows and macOS, through gilrs.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use gilrs::{EventType, Gilrs};
use twinwell_game::input::Button;
use twinwell_game::input::pads::{Axis, Report};

/// How long a survey listens for the pads that are already plugged in.
const SURVEY_TIME: Duration = Duration::from_millis(500);

/// Reports on every pad, now or later plugged in, from a thread of its own, until `send` returns false.
pub fn watch(send: impl Fn(usize, Report) -> bool + Clone + Send + 'static) {
    thread::spawn(move || {
        let Ok(mut gilrs) = Gilrs::new() else {
            return;
        };
        for (id, _) in gilrs.gamepads() {
            if !send(id.into(), Report::Plugged) {
                return;
            }
        }
        loop {
            if let Some(event) = gilrs.next_event_blocking(None)
                && let Some(report) = report(event.event)
                && !send(event.id.into(), report)
            {
                return;
            }
        }
    });
}

/// Each pad's name, or why none can be read.
pub fn survey() -> Vec<Result<String>> {
    let mut gilrs = match Gilrs::new() {
        Ok(gilrs) => gilrs,
        Err(error) => return vec![Err(anyhow!("{error}"))],
    };
    // On macOS, gilrs lists a pad only once the event of its arrival has been taken.
    let deadline = Instant::now() + SURVEY_TIME;
    while Instant::now() < deadline {
        gilrs.next_event_blocking(Some(deadline.saturating_duration_since(Instant::now())));
    }
    gilrs.gamepads().map(|(_, pad)| Ok(pad.name().into())).collect()
}

fn report(event: EventType) -> Option<Report> {
    Some(match event {
        EventType::Connected => Report::Plugged,
        EventType::Disconnected => Report::Unplugged,
        EventType::ButtonPressed(theirs, _) => Report::Button(button(theirs)?, true),
        EventType::ButtonReleased(theirs, _) => Report::Button(button(theirs)?, false),
        // gilrs has y up.
        EventType::AxisChanged(gilrs::Axis::LeftStickX, value, _) => Report::Axis(Axis::MoveX, value),
        EventType::AxisChanged(gilrs::Axis::LeftStickY, value, _) => Report::Axis(Axis::MoveY, -value),
        EventType::AxisChanged(gilrs::Axis::RightStickX, value, _) => Report::Axis(Axis::LookX, value),
        EventType::AxisChanged(gilrs::Axis::RightStickY, value, _) => Report::Axis(Axis::LookY, -value),
        EventType::AxisChanged(gilrs::Axis::DPadX, value, _) => Report::Axis(Axis::HatX, value),
        EventType::AxisChanged(gilrs::Axis::DPadY, value, _) => Report::Axis(Axis::HatY, -value),
        EventType::AxisChanged(gilrs::Axis::LeftZ, value, _) => Report::Axis(Axis::LeftTrigger, value),
        EventType::AxisChanged(gilrs::Axis::RightZ, value, _) => Report::Axis(Axis::RightTrigger, value),
        _ => return None,
    })
}

fn button(theirs: gilrs::Button) -> Option<Button> {
    use gilrs::Button::*;
    Some(match theirs {
        South => Button::South,
        East => Button::East,
        West => Button::West,
        North => Button::North,
        DPadLeft => Button::Left,
        DPadRight => Button::Right,
        DPadUp => Button::Up,
        DPadDown => Button::Down,
        LeftTrigger => Button::L1,
        RightTrigger => Button::R1,
        LeftTrigger2 => Button::L2,
        RightTrigger2 => Button::R2,
        LeftThumb => Button::L3,
        RightThumb => Button::R3,
        Select => Button::Select,
        Start => Button::Start,
        _ => return None,
    })
}
