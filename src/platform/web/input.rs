//! The page's events, as the client's.

use egui::{Event, Modifiers, MouseWheelUnit, PointerButton, TouchPhase};
use glam::vec2;
use serde::Deserialize;
use twinwell_game::input::Button;
use twinwell_game::input::pads::{Axis, Report};
use wasm_bindgen::prelude::*;

use super::game::Game;
use super::keys::{self, DomKey};
use crate::client::touch::TouchButton;
use crate::client::{InputEvent, WindowSize};

/// The buttons and the axes of a pad, in the order of the Gamepad API's standard layout.
const PAD_BUTTONS: [Button; 16] = {
    use Button::*;
    [
        South, East, West, North, L1, R1, L2, R2, Select, Start, L3, R3, Up, Down, Left, Right,
    ]
};
const PAD_AXES: [Axis; 4] = [Axis::MoveX, Axis::MoveY, Axis::LookX, Axis::LookY];

/// In the order of `MouseEvent.button`.
const MOUSE_BUTTONS: [PointerButton; 3] = [PointerButton::Primary, PointerButton::Middle, PointerButton::Secondary];

/// `web/game/input.js` has the same list. Positions are in CSS pixels.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
enum PageEvent {
    Key(DomKey),
    /// What the key with this code types with no modifier.
    KeyLabel {
        code: String,
        sign: String,
    },
    /// From an input method, or a keyboard on the screen.
    Text {
        text: String,
    },
    Paste {
        text: String,
    },
    Copy,
    Cut,
    MouseMove {
        at: [f32; 2],
    },
    MouseButton {
        at: [f32; 2],
        button: usize,
        is_down: bool,
    },
    MouseGone,
    /// Away from the player is positive.
    Wheel {
        notches: f32,
        has_ctrl: bool,
    },
    Touch {
        id: i32,
        phase: Phase,
        at: [f32; 2],
    },
    TouchButton {
        button: TouchButton,
    },
    PadButton {
        pad: usize,
        button: usize,
        is_down: bool,
    },
    PadAxis {
        pad: usize,
        axis: usize,
        value: f32,
    },
    PadGone {
        pad: usize,
    },
    Focus {
        has_focus: bool,
    },
    Resize {
        pixels: [u32; 2],
        ratio: f32,
    },
    /// The browser has left full screen, or would not enter it.
    Windowed,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Phase {
    Start,
    Move,
    End,
    Cancel,
}

#[wasm_bindgen]
impl Game {
    /// Takes one event, as JSON.
    pub fn hear(&mut self, event: &str) -> Result<(), JsError> {
        match serde_json::from_str(event)? {
            PageEvent::Key(key) => self.client.handle_input(InputEvent::Key(key.to_event())),
            PageEvent::KeyLabel { code, sign } => {
                if let Some(label) = keys::label(&code, &sign) {
                    self.client.handle_input(InputEvent::KeyLabels(vec![label]));
                }
            }
            PageEvent::Text { text } => self.hear_ui(Event::Text(text)),
            PageEvent::Paste { text } => self.hear_ui(Event::Paste(text)),
            PageEvent::Copy => self.hear_ui(Event::Copy),
            PageEvent::Cut => self.hear_ui(Event::Cut),
            PageEvent::MouseMove { at } => self.hear_ui(Event::PointerMoved(at.into())),
            PageEvent::MouseButton { at, button, is_down } => {
                if let Some(&button) = MOUSE_BUTTONS.get(button) {
                    self.hear_ui(Event::PointerButton {
                        pos: at.into(),
                        button,
                        pressed: is_down,
                        modifiers: Modifiers::NONE,
                    });
                }
            }
            PageEvent::MouseGone => self.hear_ui(Event::PointerGone),
            PageEvent::Wheel { notches, has_ctrl } => self.hear_ui(Event::MouseWheel {
                unit: MouseWheelUnit::Line,
                delta: egui::vec2(0.0, notches),
                phase: TouchPhase::Move,
                source: egui::MouseWheelSource::Unknown,
                modifiers: if has_ctrl { Modifiers::CTRL } else { Modifiers::NONE },
            }),
            PageEvent::Touch { id, phase, at: [x, y] } => {
                let phase = match phase {
                    Phase::Start => TouchPhase::Start,
                    Phase::Move => TouchPhase::Move,
                    Phase::End => TouchPhase::End,
                    Phase::Cancel => TouchPhase::Cancel,
                };
                self.client.handle_touch(id, phase, vec2(x, y));
            }
            PageEvent::TouchButton { button } => self.client.handle_touch_button(button),
            PageEvent::PadButton { pad, button, is_down } => {
                if let Some(&button) = PAD_BUTTONS.get(button) {
                    self.hear_pad(pad, Report::Button(button, is_down));
                }
            }
            PageEvent::PadAxis { pad, axis, value } => {
                if let Some(&axis) = PAD_AXES.get(axis) {
                    self.hear_pad(pad, Report::Axis(axis, value));
                }
            }
            PageEvent::PadGone { pad } => self.hear_pad(pad, Report::Unplugged),
            PageEvent::Focus { has_focus } => self.client.handle_input(InputEvent::Focus(has_focus)),
            PageEvent::Resize { pixels, ratio } => self.client.handle_input(InputEvent::Resized(WindowSize {
                pixels,
                scale_factor: ratio,
            })),
            PageEvent::Windowed => self.client.change_settings(|settings| settings.full_screen = false),
        }
        Ok(())
    }
}

impl Game {
    fn hear_ui(&mut self, event: Event) {
        self.client.handle_input(InputEvent::Ui(event));
    }

    fn hear_pad(&mut self, device: usize, report: Report) {
        let (place, events) = self.pads.translate(device, report);
        for event in events {
            self.client.handle_input(InputEvent::Pad(place, event));
        }
    }
}
