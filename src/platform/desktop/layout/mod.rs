//! What is printed on the player's keys. It is asked of X11 and Wayland, and on any system learnt from each press.

#[cfg(target_os = "linux")]
mod wayland;
#[cfg(target_os = "linux")]
mod x11;
#[cfg(target_os = "linux")]
mod xkb;

use std::collections::HashMap;
use std::sync::mpsc::{self, Sender};
use std::thread;

use anyhow::{Result, bail};
use twinwell_game::input::KeyCode;
use winit::window::Window;

use super::mail::{Mail, Mailbox};
use crate::client::InputEvent;

/// The character that each key makes with no modifier.
type Layout = HashMap<KeyCode, char>;
/// One entry of a layout.
type Label = (KeyCode, char);

/// The layouts that the player switches between, which XKB calls groups.
#[derive(Default)]
struct Keymap {
    layouts: Vec<Layout>,
    /// `None` if the system does not say which is in use.
    active: Option<usize>,
}

/// Keeps the client told of the layout. Asking the system takes round trips, so that is done on a thread of its own.
pub struct LayoutWatcher {
    /// Each has the layout checked: against a press, or with `None`, against the system alone.
    checks: Sender<Option<Label>>,
}

impl LayoutWatcher {
    pub fn start(window: &Window, mailbox: Mailbox) -> Result<Self> {
        let ask_system = way_to_ask(window);
        let ask = move || {
            ask_system().unwrap_or_else(|error| {
                log::debug!("the keyboard's layout is learnt from presses alone: {error:#}");
                Keymap::default()
            })
        };
        let (checks, inbox) = mpsc::channel();
        thread::Builder::new().name("layout".into()).spawn(move || {
            let mut known = KnownLayout::default();
            for press in inbox {
                let changes = known.update(press, ask);
                if !changes.is_empty() {
                    super::state_log::key_labels(&changes);
                    mailbox.send(Mail::Input(InputEvent::KeyLabels(changes)));
                }
            }
        })?;
        let watcher = Self { checks };
        watcher.ask_again();
        Ok(watcher)
    }

    pub fn ask_again(&self) {
        // The thread lasts as long as this sender.
        let _ = self.checks.send(None);
    }

    /// Tells it what a key that was pressed makes with no modifier.
    pub fn learn(&self, label: Label) {
        let _ = self.checks.send(Some(label));
    }
}

#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn way_to_ask(window: &Window) -> fn() -> Result<Keymap> {
    #[cfg(target_os = "linux")]
    {
        use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

        match window.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Wayland(_)) => return wayland::keymap,
            Ok(RawDisplayHandle::Xlib(_) | RawDisplayHandle::Xcb(_)) => return x11::keymap,
            _ => {}
        }
    }
    || bail!("only X11 and Wayland are asked for it")
}

/// What the client has been told.
#[derive(Default)]
struct KnownLayout {
    labels: Layout,
    /// Which of the keymap's layouts they came from.
    group: usize,
}

impl KnownLayout {
    /// Returns the labels that have changed. The system is not asked after a press that holds no surprise.
    fn update(&mut self, press: Option<Label>, ask: impl FnOnce() -> Keymap) -> Vec<Label> {
        if press.is_some() && agrees(&self.labels, press) {
            return Vec::new();
        }
        let mut keymap = ask();
        let likeliest = keymap.active.unwrap_or(self.group);
        let mut candidates = std::iter::once(likeliest).chain(0..keymap.layouts.len());
        let found = candidates.find(|&group| keymap.layouts.get(group).is_some_and(|layout| agrees(layout, press)));

        let mut labels = Layout::new();
        if let Some(group) = found {
            self.group = group;
            labels = keymap.layouts.swap_remove(group);
        } else if let Some((key, sign)) = press {
            labels.insert(key, sign);
        }

        let mut changes = Vec::new();
        for &key in KeyCode::BINDABLE {
            if let Some(&sign) = labels.get(&key)
                && self.labels.get(&key) != Some(&sign)
            {
                self.labels.insert(key, sign);
                changes.push((key, sign));
            }
        }
        changes
    }
}

fn agrees(layout: &Layout, press: Option<Label>) -> bool {
    press.is_none_or(|(key, sign)| layout.get(&key) == Some(&sign))
}

#[cfg(test)]
mod tests {
    use twinwell_game::input::KeyCode::{KeyA, KeyD, KeyQ};

    use super::*;

    const US: [Label; 3] = [(KeyA, 'a'), (KeyD, 'd'), (KeyQ, 'q')];
    const FRENCH: [Label; 3] = [(KeyA, 'q'), (KeyD, 'd'), (KeyQ, 'a')];

    fn us_and_french(active: Option<usize>) -> impl Fn() -> Keymap + Copy {
        move || Keymap {
            layouts: vec![US.into(), FRENCH.into()],
            active,
        }
    }

    #[test]
    fn the_layout_in_use_is_told_once_and_after_that_only_what_changes() {
        let mut known = KnownLayout::default();
        assert_eq!(known.update(None, us_and_french(Some(1))), FRENCH);
        assert_eq!(known.update(None, us_and_french(Some(1))), []);
        assert_eq!(known.update(None, us_and_french(Some(0))), [(KeyA, 'a'), (KeyQ, 'q')]);
        assert_eq!(known.update(Some((KeyA, 'a')), || panic!("the system was asked")), []);
    }

    #[test]
    fn where_the_system_does_not_say_which_layout_is_in_use_one_press_tells() {
        let mut known = KnownLayout::default();
        let ask = us_and_french(None);
        assert_eq!(known.update(None, ask), US);
        assert_eq!(known.update(Some((KeyQ, 'a')), ask), [(KeyA, 'q'), (KeyQ, 'a')]);
        // It stays so when the focus comes back, and when the other layout has been removed, it does not.
        assert_eq!(known.update(None, ask), []);
        let only_us = || Keymap {
            layouts: vec![US.into()],
            active: None,
        };
        assert_eq!(known.update(None, only_us), [(KeyA, 'a'), (KeyQ, 'q')]);
    }

    #[test]
    fn presses_are_believed_over_a_system_that_is_silent_or_wrong() {
        let mut known = KnownLayout::default();
        assert_eq!(known.update(None, Keymap::default), []);
        assert_eq!(known.update(Some((KeyA, 'ф')), Keymap::default), [(KeyA, 'ф')]);
        assert_eq!(known.update(Some((KeyD, 'в')), us_and_french(Some(0))), [(KeyD, 'в')]);
    }
}
