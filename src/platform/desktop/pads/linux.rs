//! Pads on Linux, read straight from `/dev/input`, which needs no library.

use std::collections::HashMap;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use evdev::{AbsoluteAxisCode, Device, EventSummary, InputEvent, KeyCode};
use twinwell_game::input::Button;
use twinwell_game::input::pads::{Axis, Report};

const SCAN_EVERY: Duration = Duration::from_secs(1);
const MICROSOFT: u16 = 0x045e;

/// When a device node last changed, and if it is a pad, the thread that reads it.
type Tried = ((i64, i64), Option<JoinHandle<()>>);

/// Reports on every pad, now or later plugged in, from threads of its own, until `send` returns false.
pub fn watch(send: impl Fn(usize, Report) -> bool + Clone + Send + 'static) {
    thread::spawn(move || {
        // Opening some devices is slow, so a node is tried again only once it has changed, as when it gets its permissions.
        let mut tried: HashMap<PathBuf, Tried> = HashMap::new();
        let mut count = 0;
        loop {
            for path in nodes() {
                let Ok(changed) = path.metadata().map(|node| (node.ctime(), node.ctime_nsec())) else {
                    continue;
                };
                let is_settled =
                    |(at, reader): &Tried| reader.as_ref().map_or(*at == changed, |reader| !reader.is_finished());
                if !tried.get(&path).is_some_and(is_settled) {
                    count += 1;
                    let (send, device) = (send.clone(), count);
                    let pad = Device::open(&path).ok().filter(is_pad);
                    tried.insert(
                        path,
                        (
                            changed,
                            pad.map(|pad| thread::spawn(move || read(pad, |report| send(device, report)))),
                        ),
                    );
                }
            }
            thread::sleep(SCAN_EVERY);
        }
    });
}

/// The pads' names, or why there may seem to be none.
pub fn survey() -> Result<Vec<String>, String> {
    let opened: Vec<_> = nodes().map(Device::open).collect();
    let pads = opened.iter().flatten().filter(|device| is_pad(device));
    let names: Vec<String> = pads.map(|pad| pad.name().unwrap_or("an unnamed pad").into()).collect();
    if names.is_empty() && opened.iter().any(Result::is_err) {
        return Err(
            "none can be read; if one is plugged in, add your user to the group `input` and log in again".into(),
        );
    }
    Ok(names)
}

fn nodes() -> impl Iterator<Item = PathBuf> {
    let entries = std::fs::read_dir("/dev/input").into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().to_string_lossy().starts_with("event"))
        .map(|entry| entry.path())
}

fn is_pad(device: &Device) -> bool {
    device
        .supported_keys()
        .is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH))
}

fn read(mut pad: Device, send: impl Fn(Report) -> bool) {
    let ranges = pad
        .get_absinfo()
        .into_iter()
        .flatten()
        .map(|(axis, info)| (axis.0, (info.minimum(), info.maximum())));
    let layout = Layout {
        ranges: ranges.collect(),
        swaps_west_and_north: pad.input_id().vendor() == MICROSOFT,
    };
    let mut wanted = send(Report::Plugged);
    while wanted && let Ok(events) = pad.fetch_events() {
        wanted = events.filter_map(|event| layout.report(event)).all(&send);
    }
    send(Report::Unplugged);
}

struct Layout {
    /// The least and greatest value of each axis.
    ranges: HashMap<u16, (i32, i32)>,
    /// The kernel's X and Y are north and west, but Xbox pads use them for their own X and Y, which are the other way round.
    swaps_west_and_north: bool,
}

impl Layout {
    fn report(&self, event: InputEvent) -> Option<Report> {
        match event.destructure() {
            EventSummary::Key(_, key, value) => Some(Report::Button(self.button(key)?, value != 0)),
            EventSummary::AbsoluteAxis(_, code, value) => {
                let &(low, high) = self.ranges.get(&code.0)?;
                let share = (value as f32 - low as f32) / (high as f32 - low as f32).max(1.0);
                // A pad with no RX keeps its right stick on Z and RZ, and its triggers on the pedals.
                let has_rx = self.ranges.contains_key(&AbsoluteAxisCode::ABS_RX.0);
                let axis = match (code, has_rx) {
                    (AbsoluteAxisCode::ABS_X, _) => Axis::MoveX,
                    (AbsoluteAxisCode::ABS_Y, _) => Axis::MoveY,
                    (AbsoluteAxisCode::ABS_HAT0X, _) => Axis::HatX,
                    (AbsoluteAxisCode::ABS_HAT0Y, _) => Axis::HatY,
                    (AbsoluteAxisCode::ABS_RX, _) | (AbsoluteAxisCode::ABS_Z, false) => Axis::LookX,
                    (AbsoluteAxisCode::ABS_RY, _) | (AbsoluteAxisCode::ABS_RZ, false) => Axis::LookY,
                    (AbsoluteAxisCode::ABS_Z | AbsoluteAxisCode::ABS_BRAKE, _) => {
                        return Some(Report::Axis(Axis::LeftTrigger, share));
                    }
                    (AbsoluteAxisCode::ABS_RZ | AbsoluteAxisCode::ABS_GAS, _) => {
                        return Some(Report::Axis(Axis::RightTrigger, share));
                    }
                    _ => return None,
                };
                Some(Report::Axis(axis, 2.0 * share - 1.0))
            }
            _ => None,
        }
    }

    fn button(&self, key: KeyCode) -> Option<Button> {
        Some(match (key, self.swaps_west_and_north) {
            (KeyCode::BTN_WEST, false) | (KeyCode::BTN_NORTH, true) => Button::West,
            (KeyCode::BTN_NORTH, false) | (KeyCode::BTN_WEST, true) => Button::North,
            (KeyCode::BTN_SOUTH, _) => Button::South,
            (KeyCode::BTN_EAST, _) => Button::East,
            (KeyCode::BTN_DPAD_LEFT, _) => Button::Left,
            (KeyCode::BTN_DPAD_RIGHT, _) => Button::Right,
            (KeyCode::BTN_DPAD_UP, _) => Button::Up,
            (KeyCode::BTN_DPAD_DOWN, _) => Button::Down,
            (KeyCode::BTN_TL, _) => Button::L1,
            (KeyCode::BTN_TR, _) => Button::R1,
            (KeyCode::BTN_TL2, _) => Button::L2,
            (KeyCode::BTN_TR2, _) => Button::R2,
            (KeyCode::BTN_THUMBL, _) => Button::L3,
            (KeyCode::BTN_THUMBR, _) => Button::R3,
            (KeyCode::BTN_SELECT, _) => Button::Select,
            (KeyCode::BTN_START, _) => Button::Start,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use evdev::EventType;

    use super::*;

    #[test]
    fn kernel_events_become_reports_in_the_pads_own_ranges() {
        let ranges = HashMap::from([(0, (0, 255)), (2, (0, 1023)), (3, (-32768, 32767))]);
        let layout = Layout {
            ranges,
            swaps_west_and_north: true,
        };
        let report = |kind: EventType, code, value| layout.report(InputEvent::new(kind.0, code, value));
        assert_eq!(report(EventType::ABSOLUTE, 0, 0), Some(Report::Axis(Axis::MoveX, -1.0)));
        assert_eq!(
            report(EventType::ABSOLUTE, 2, 0),
            Some(Report::Axis(Axis::LeftTrigger, 0.0))
        );
        assert_eq!(
            report(EventType::ABSOLUTE, 3, 32767),
            Some(Report::Axis(Axis::LookX, 1.0))
        );
        assert_eq!(
            report(EventType::KEY, KeyCode::BTN_NORTH.0, 1),
            Some(Report::Button(Button::West, true))
        );
        assert_eq!(report(EventType::KEY, KeyCode::KEY_A.0, 1), None);
    }
}
