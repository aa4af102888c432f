//! Pads on Linux, read straight from `/dev/input`, which needs no library.

mod layout;
mod node;

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Result, anyhow};
use evdev::Device;
use twinwell_game::input::pads::Report;

use self::layout::{Layout, is_pad};
use self::node::Node;

const SCAN_EVERY: Duration = Duration::from_secs(1);

/// What came of opening a node.
enum Attempt {
    /// It is a pad, and this thread reads it until it is unplugged.
    Reading(JoinHandle<()>),
    /// It is no pad, or could not be opened, as of this time of its last change.
    PassedOver((i64, i64)),
}

/// Reports on every pad, now or later plugged in, from threads of its own, until `send` returns false.
pub fn watch(send: impl Fn(usize, Report) -> bool + Clone + Send + 'static) {
    thread::spawn(move || {
        let mut attempts: HashMap<PathBuf, Attempt> = HashMap::new();
        let mut devices = 0;
        loop {
            for node in Node::all() {
                let Ok(changed_at) = node.changed_at() else {
                    continue;
                };
                // Opening some devices is slow, so a node is tried again only once it has changed, as when it gets its
                // permissions.
                match attempts.get(&node.path) {
                    Some(Attempt::Reading(reader)) if !reader.is_finished() => continue,
                    Some(Attempt::PassedOver(at)) if *at == changed_at => continue,
                    _ => {}
                }
                let attempt = match open_pad(&node) {
                    Ok(Some(pad)) => {
                        devices += 1;
                        let device = devices;
                        let send = send.clone();
                        let layout = Layout::of(&pad, node.driver().as_deref());
                        Attempt::Reading(thread::spawn(move || read(pad, &layout, |report| send(device, report))))
                    }
                    Ok(None) | Err(_) => Attempt::PassedOver(changed_at),
                };
                attempts.insert(node.path, attempt);
            }
            thread::sleep(SCAN_EVERY);
        }
    });
}

/// Each pad's name, or why it cannot be read.
pub fn survey() -> Vec<Result<String>> {
    Node::all().iter().filter_map(examine).collect()
}

/// `None` if the node is no pad. A desktop lets its user open joysticks and not keyboards, so a node that does not open
/// is a problem only if the kernel says that it is a pad.
fn examine(node: &Node) -> Option<Result<String>> {
    match open_pad(node) {
        Ok(None) => None,
        Ok(Some(_)) => Some(Ok(node.name())),
        Err(error) if is_pad(|key| node.has_key(key)) => Some(Err(anyhow!(
            "{} is plugged in, but {path} cannot be read: {error}. Allow it until it is unplugged with \
             `sudo setfacl -m u:$USER:rw {path}`; docs/install.md has a rule that does so for every pad",
            node.name(),
            path = node.path.display(),
        ))),
        Err(_) => None,
    }
}

/// `None` if the device is something else.
fn open_pad(node: &Node) -> io::Result<Option<Device>> {
    let device = Device::open(&node.path)?;
    let is_a_pad = device
        .supported_keys()
        .is_some_and(|keys| is_pad(|key| keys.contains(key)));
    Ok(is_a_pad.then_some(device))
}

fn read(mut pad: Device, layout: &Layout, send: impl Fn(Report) -> bool) {
    if !send(Report::Plugged) {
        return;
    }
    while let Ok(events) = pad.fetch_events() {
        for report in events.filter_map(|event| layout.report(event)) {
            if !send(report) {
                return;
            }
        }
    }
    send(Report::Unplugged);
}

#[cfg(test)]
mod tests {
    use evdev::KeyCode;

    use super::node::tests::FakeSystem;
    use super::*;

    #[test]
    fn a_keyboard_that_cannot_be_read_is_no_problem() {
        let system = FakeSystem::new();
        let keyboard = system.add("event0", "Keyboard", &[KeyCode::KEY_A, KeyCode::KEY_ENTER]);
        assert!(examine(&keyboard).is_none());
    }

    #[test]
    fn a_pad_that_cannot_be_read_gets_advice_for_that_pad_alone() {
        let system = FakeSystem::new();
        for (node, key) in [("event1", KeyCode::BTN_SOUTH), ("event2", KeyCode::BTN_TRIGGER)] {
            let pad = system.add(node, "My Pad", &[key]);
            let advice = examine(&pad).unwrap().unwrap_err().to_string();
            assert!(advice.starts_with("My Pad is plugged in"), "{advice}");
            assert!(
                advice.contains(&format!("u:$USER:rw {}", pad.path.display())),
                "{advice}"
            );
            assert!(!advice.contains("group"), "{advice}");
        }
    }
}
