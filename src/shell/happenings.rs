//! What the player does, and whom it is for: an entry, the game's own keys, a menu or the show.

use glam::Vec2;
use twinwell_game::input::pads::PadEvent;
use twinwell_game::input::{Button, Control, DeviceTrigger, KeyCode, Trigger};
use twinwell_game::settings::LONGEST_NAME;

use super::commands::Command;
use super::pages::Page;
use super::{Shell, Show, viewer};
use crate::client::sound::Cue;

const LONGEST_INVITATION: usize = 300;

#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    /// With the text that it types.
    Down(DeviceTrigger, String),
    /// The system's repeat of a held key, which menus follow and the game ignores.
    Repeat(DeviceTrigger, String),
    Up(DeviceTrigger),
    /// From an input method.
    Text(String),
    /// In logical pixels, and as a share of the window from its top left.
    Pointer {
        pixels: Vec2,
        share: Vec2,
    },
    Click(bool),
    Wheel(f32),
    /// With the pad's place, from 0.
    Pad(usize, PadEvent),
    FocusLost,
}

/// Input that a menu row is waiting for.
pub enum Entry {
    /// The key tester, in which keys do nothing but show.
    Test,
    Name {
        player: usize,
        text: String,
    },
    Invitation(String),
    Trigger {
        player: usize,
        flat: bool,
        control: Control,
    },
}

impl Entry {
    /// What has been typed, and the most that may be.
    fn text(&mut self) -> Option<(&mut String, usize)> {
        match self {
            Self::Name { text, .. } => Some((text, LONGEST_NAME)),
            Self::Invitation(text) => Some((text, LONGEST_INVITATION)),
            Self::Test | Self::Trigger { .. } => None,
        }
    }
}

#[derive(Default)]
pub struct Hands {
    pub entry: Option<Entry>,
    /// Everything that is down, for the key tester.
    pub held: Vec<DeviceTrigger>,
    pub sticks: [Vec2; 2],
}

impl Shell {
    pub fn handle(&mut self, happening: Happening) {
        match happening {
            Happening::Down(source, text) => {
                self.hands.held.push(source);
                self.press(source, &text, false);
            }
            Happening::Repeat(source, text) => self.press(source, &text, true),
            Happening::Up(source) => self.release(source),
            Happening::Text(text) => self.type_text(&text),
            Happening::Pointer { pixels, share } => self.point(pixels, share),
            Happening::Click(true) => self.click(),
            Happening::Click(false) => self.end_click(),
            Happening::Wheel(notches) => self.wheel(notches),
            Happening::Pad(place, event) => self.pad(place, event),
            Happening::FocusLost => {
                self.hands
                    .held
                    .clone()
                    .into_iter()
                    .for_each(|source| self.release(source));
                self.pointer.let_go();
                self.hands.sticks = [Vec2::ZERO; 2];
                self.pause_for_absent_player();
            }
        }
    }

    fn pad(&mut self, place: usize, event: PadEvent) {
        let pad = (place + self.settings().first_pad_player as usize - 1) % 2;
        match event {
            PadEvent::Button(button, down) => {
                let source = DeviceTrigger {
                    trigger: Trigger::Pad(button),
                    pad,
                };
                self.handle(if down {
                    Happening::Down(source, String::new())
                } else {
                    Happening::Up(source)
                });
            }
            PadEvent::Look(stick) => self.hands.sticks[self.player_of_pad(pad)] = stick,
            PadEvent::Unplugged => {
                self.tell("A pad was unplugged".into());
                self.pause_for_absent_player();
            }
        }
    }

    fn player_of_pad(&self, pad: usize) -> usize {
        if let Show::Live(live) = &self.show {
            live.router.owner_of(pad)
        } else {
            pad
        }
    }

    /// Bots and replays play on, since nobody can miss a move in them. So does a rival over the network.
    fn pause_for_absent_player(&mut self) {
        if self.pages.is_empty()
            && !self.is_frozen()
            && !self.is_online()
            && matches!(&self.show, Show::Live(live) if !live.session.setup().humans().is_empty())
        {
            self.run(Command::Open(Page::Pause), 0);
        }
    }

    fn press(&mut self, source: DeviceTrigger, text: &str, is_repeat: bool) {
        use Trigger::{Key, Pad};
        if self.page() == Some(&Page::Network)
            && source.trigger == Key(KeyCode::KeyV)
            && self.holds_control()
            && !is_repeat
        {
            return self.run(Command::PasteInvitation, 0);
        }
        if self.hands.entry.is_some() {
            return self.enter(source.trigger, text, is_repeat);
        }
        let command = match source.trigger {
            _ if is_repeat => None,
            Key(KeyCode::F1) => Some(Command::Toggle(Page::Help)),
            Key(KeyCode::F3) => Some(Command::Toggle(Page::Keys {
                player: 0,
                flat: self.show.round().rules().is_flat(),
            })),
            Key(KeyCode::F4) => Some(Command::NewMatch),
            Key(KeyCode::F5) => Some(Command::Inspect),
            Key(KeyCode::F6) => Some(Command::SplitView),
            Key(KeyCode::F11) => Some(Command::FullScreen),
            Key(KeyCode::F12) => Some(Command::Screenshot),
            Key(KeyCode::Home) => Some(Command::ResetView),
            Key(KeyCode::Escape | KeyCode::F2) | Pad(Button::Start) if self.pages.is_empty() => {
                Some(Command::Open(if self.is_online() { Page::Aside } else { Page::Pause }))
            }
            _ => None,
        };
        let absorbed = !is_repeat
            && if let Show::Live(live) = &mut self.show {
                live.session.absorbs_press()
            } else {
                false
            };
        match (command, &mut self.show) {
            (Some(command), _) => self.run(command, 0),
            _ if absorbed => {}
            _ if !self.pages.is_empty() => self.navigate(source.trigger, is_repeat),
            (None, Show::Live(live)) if !is_repeat => live.press(source),
            (None, Show::Viewer(film, _)) if !is_repeat || source.trigger != Key(KeyCode::Space) => {
                viewer::press(film, source.trigger);
                if !is_repeat {
                    viewer::look(film, self.config.settings.bindings(false)[0], source.trigger, true);
                }
            }
            _ => {}
        }
    }

    /// Control, or a Mac's Command.
    fn holds_control(&self) -> bool {
        use KeyCode::{ControlLeft, ControlRight, SuperLeft, SuperRight};
        [ControlLeft, ControlRight, SuperLeft, SuperRight]
            .iter()
            .any(|&key| self.hands.held.contains(&key.into()))
    }

    fn release(&mut self, source: DeviceTrigger) {
        self.hands.held.retain(|&held| held != source);
        match &mut self.show {
            Show::Live(live) => live.release(source),
            Show::Viewer(film, _) => viewer::look(film, self.config.settings.bindings(false)[0], source.trigger, false),
            Show::Attract(_) => {}
        }
    }

    fn navigate(&mut self, trigger: Trigger, is_repeat: bool) {
        use Trigger::{Key, Pad};
        // A result's buttons lie side by side. A key held since the round must not walk through them.
        let across = matches!(self.page(), Some(Page::Result));
        let sideways = |shell: &mut Self, step| {
            if across {
                shell.move_selection(step, true)
            } else {
                shell.activate(step)
            }
        };
        match trigger {
            _ if is_repeat && across => {}
            Key(KeyCode::ArrowUp | KeyCode::KeyW) | Pad(Button::Up) => self.move_selection(-1, true),
            Key(KeyCode::ArrowDown | KeyCode::KeyS | KeyCode::Tab) | Pad(Button::Down) => self.move_selection(1, true),
            Key(KeyCode::PageUp) | Pad(Button::L1) => self.move_selection(-10, false),
            Key(KeyCode::PageDown) | Pad(Button::R1) => self.move_selection(10, false),
            Key(KeyCode::ArrowLeft | KeyCode::KeyA) | Pad(Button::Left) => sideways(self, -1),
            Key(KeyCode::ArrowRight | KeyCode::KeyD) | Pad(Button::Right) => sideways(self, 1),
            _ if is_repeat => {}
            Key(KeyCode::F2) | Pad(Button::Start) if matches!(self.page(), Some(Page::Pause | Page::Aside)) => {
                self.run(Command::Back, 0)
            }
            Key(KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space) | Pad(Button::South | Button::Start) => {
                self.activate(0)
            }
            Key(KeyCode::Escape) | Pad(Button::East) => self.run(Command::Back, 0),
            _ => {}
        }
    }

    fn enter(&mut self, trigger: Trigger, text: &str, is_repeat: bool) {
        use Trigger::{Key, Pad};
        let is_text = self.wants_text();
        match (&mut self.hands.entry, trigger) {
            (Some(entry), Key(KeyCode::Backspace)) if is_text => _ = entry.text().map(|(text, _)| text.pop()),
            (_, Key(KeyCode::Enter | KeyCode::NumpadEnter) | Pad(_)) if is_text && !is_repeat => self.finish_entry(),
            (_, Key(KeyCode::Escape) | Pad(Button::Start)) => self.hands.entry = None,
            _ if is_text => self.type_text(text),
            (&mut Some(Entry::Trigger { player, flat, control }), _) if !is_repeat => {
                if !Trigger::bindable().contains(&trigger) {
                    return self.tell(format!(
                        "{} cannot be bound; press another key, or Esc",
                        trigger.label()
                    ));
                }
                self.config.settings.players[player]
                    .controls_mut(flat)
                    .bindings
                    .rebind(control, trigger);
                self.finish_entry();
            }
            _ => {}
        }
    }

    fn type_text(&mut self, typed: &str) {
        if let Some((text, longest)) = self.hands.entry.as_mut().and_then(Entry::text) {
            let room = longest.saturating_sub(text.chars().count());
            text.extend(typed.chars().filter(|letter| !letter.is_control()).take(room));
        }
    }

    pub(super) fn finish_entry(&mut self) {
        match self.hands.entry.take() {
            None => return,
            Some(Entry::Name { player, text }) if !text.trim().is_empty() => {
                self.config.settings.players[player].name = text.trim().into()
            }
            Some(Entry::Invitation(line)) if !line.trim().is_empty() => {
                let joined = self.join(&line);
                // A line with a slip in it stays, to be mended.
                self.hands.entry = self.or_warn(joined).is_none().then_some(Entry::Invitation(line));
            }
            Some(_) => {}
        }
        self.sounds.play(Cue::Hold);
        self.settings_changed();
    }
}
