//! Keys and pads, and whom each press is for: a text field, the game's own shortcuts, or the screen in front.

use std::time::Duration;

use twinwell_game::input::pads::PadEvent;
use twinwell_game::input::{DeviceTrigger, KeyCode, Trigger};
use twinwell_game::tr;

use super::screen::{Capture, Press, Transition};
use super::shortcuts::Shortcut;
use super::{Client, KeyEvent, KeyState};

impl Client {
    pub(super) fn on_key(&mut self, key: KeyEvent) {
        let inspector_is_typing = self
            .inspector
            .as_ref()
            .is_some_and(|inspector| inspector.ui.is_typing());
        let is_typing = self.is_typing();
        for event in key.editing {
            if let egui::Event::Text(letter) = &event
                && !is_typing
                && self.opens_a_field(letter)
            {
                return;
            }
            // Outside a field, egui would take Tab and the arrows to move a focus of its own.
            if is_typing {
                self.on_ui_event(event);
            } else if let egui::Event::Paste(text) = &event
                && self.paste(text)
            {
                // As a key too, it would paste again into that screen.
                return;
            }
        }

        let Some(position) = key.position.or(key.meaning) else {
            return;
        };
        let meaning = Trigger::Key(key.meaning.unwrap_or(position));
        if key.state == KeyState::Up {
            self.release(position.into());
        } else if !inspector_is_typing {
            self.press(Press {
                position: position.into(),
                meaning,
                is_repeat: key.state == KeyState::Repeat,
            });
        }
    }

    /// Gives text from the clipboard to the screen in front, and returns whether that has led to another.
    pub(super) fn paste(&mut self, text: &str) -> bool {
        let mut has_opened = false;
        self.screens.with_front(&mut self.shared, |screen, cx| {
            let pasted = screen.paste(cx, text);
            cx.shared.notices.hear_of_paste(pasted.as_ref().err());
            let transition = pasted.unwrap_or(Transition::Stay);
            has_opened = !matches!(transition, Transition::Stay);
            Ok(transition)
        });
        has_opened
    }

    /// The space bar keeps its meaning in a menu.
    fn opens_a_field(&mut self, letter: &str) -> bool {
        let mut is_taken = false;
        if letter != " " {
            self.screens.with_front(&mut self.shared, |screen, _| {
                is_taken = screen.start_typing(letter);
                Ok(Transition::Stay)
            });
        }
        is_taken
    }

    /// Pads know nothing of focus, so without it they are not obeyed.
    pub(super) fn on_pad(&mut self, place: usize, event: PadEvent) {
        let pad = (place + self.shared.settings.first_pad_player as usize - 1) % 2;
        match event {
            PadEvent::Unplugged => {
                self.shared.notices.notify(tr!("notice-pad-unplugged"));
                self.player_is_away();
            }
            _ if !self.has_focus => {}
            PadEvent::Look(stick) => self.camera.set_stick(self.screens.world().player_of_pad(pad), stick),
            PadEvent::Button(button, true) => {
                let trigger = Trigger::Pad(button);
                self.press(Press {
                    position: DeviceTrigger { trigger, pad },
                    meaning: trigger,
                    is_repeat: false,
                });
            }
            PadEvent::Button(button, false) => self.release(DeviceTrigger {
                trigger: Trigger::Pad(button),
                pad,
            }),
        }
    }

    /// No release will be heard of whatever is down when the focus goes.
    pub(super) fn on_focus(&mut self, has_focus: bool) {
        self.has_focus = has_focus;
        if !has_focus {
            for trigger in self.shared.held.clone() {
                self.let_go(trigger);
            }
            self.camera.let_go();
            self.player_is_away();
        }
    }

    fn player_is_away(&mut self) {
        self.screens
            .with_front(&mut self.shared, |screen, cx| Ok(screen.player_is_away(cx)));
    }

    pub(super) fn on_key_labels(&mut self, labels: Vec<(KeyCode, char)>) {
        for (position, character) in labels {
            self.shared.key_labels.set(position, character);
        }
        if let Some(view) = self.screens.match_view() {
            view.apply(&self.shared);
        }
    }

    pub(super) fn advance_debouncer(&mut self, elapsed: Duration) {
        self.debouncer.window = Duration::from_millis(self.shared.settings.debounce_ms.into());
        for trigger in self.debouncer.advance(elapsed) {
            self.let_go(trigger);
        }
        self.shared.is_animating |= self.debouncer.is_waiting();
    }

    fn press(&mut self, press: Press) {
        if !press.is_repeat && !self.debouncer.press(press.position) {
            return;
        }
        if !self.shared.held.contains(&press.position) {
            self.shared.held.push(press.position);
        }
        let is_key = press.position.trigger.is_key();
        self.shared.is_touched = false;
        self.shared.pad_in_use = if is_key { None } else { Some(press.position.pad) };
        self.deliver(press);
    }

    /// A key in a line of hints has been clicked, which is a tap of that key.
    pub(super) fn tap(&mut self, key: KeyCode) {
        self.deliver(Press {
            position: key.into(),
            meaning: Trigger::Key(key),
            is_repeat: false,
        });
        self.let_go(key.into());
    }

    fn deliver(&mut self, press: Press) {
        let is_captured = self.screens.capture() != Capture::Nothing;
        match self.shortcut_of(press) {
            Some(shortcut) if !is_captured => self.run_shortcut(shortcut, press),
            _ => self
                .screens
                .with_front(&mut self.shared, |screen, cx| screen.press(cx, press)),
        }
    }

    fn shortcut_of(&self, press: Press) -> Option<Shortcut> {
        let is_flat = self.screens.world().round().rules().is_flat();
        Shortcut::of(press, &self.shared.held, self.shared.settings.bindings(is_flat))
    }

    fn release(&mut self, trigger: DeviceTrigger) {
        if self.debouncer.release(trigger) {
            self.let_go(trigger);
        }
    }

    fn let_go(&mut self, trigger: DeviceTrigger) {
        self.shared.held.retain(|&held| held != trigger);
        self.screens.with_each(&mut self.shared, |screen, cx| {
            screen.release(cx, trigger);
            Ok(Transition::Stay)
        });
    }
}
