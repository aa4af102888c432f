//! winit's events, as the client's.

use winit::event::{ElementState, WindowEvent};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::Window;

use super::keys;
use super::layout::LayoutWatcher;
use crate::client::{InputEvent, KeyEvent, KeyState, WindowSize};

pub struct InputTranslator {
    /// It translates the pointer, text and the input method, and holds the clipboard.
    pub egui: egui_winit::State,
    /// Kept, since on X11 asking is a round trip, which panics if the server has gone.
    size: WindowSize,
    has_had_focus: bool,
    layout: LayoutWatcher,
}

impl InputTranslator {
    pub fn new(window: &Window, layout: LayoutWatcher) -> Self {
        // This context never draws. It is not zoomed, so egui's points come out as logical pixels.
        let egui = egui_winit::State::new(
            egui::Context::default(),
            egui::ViewportId::ROOT,
            window,
            None,
            None,
            None,
        );
        let size = WindowSize {
            pixels: window.inner_size().into(),
            scale_factor: window.scale_factor() as f32,
        };
        Self {
            egui,
            size,
            has_had_focus: false,
            layout,
        }
    }

    pub fn size(&self) -> WindowSize {
        self.size
    }

    pub fn translate(&mut self, window: &Window, event: &WindowEvent) -> Vec<InputEvent> {
        let _ = self.egui.on_window_event(window, event);
        let ui_events = self.egui.egui_input_mut().take().events;
        match event {
            WindowEvent::KeyboardInput {
                event, is_synthetic, ..
            } => {
                let state = match event.state {
                    ElementState::Released => KeyState::Up,
                    // A key that was already down when the window got the focus was meant for another window.
                    ElementState::Pressed if *is_synthetic => return Vec::new(),
                    ElementState::Pressed if event.repeat => KeyState::Repeat,
                    ElementState::Pressed => KeyState::Down,
                };
                if state == KeyState::Down {
                    self.learn_label(event);
                }
                let meaning = keys::meaning(&event.logical_key, event.location);
                let position = keys::position(event.physical_key, meaning);
                vec![InputEvent::Key(KeyEvent {
                    position,
                    meaning,
                    state,
                    editing: ui_events,
                })]
            }
            // A new window is told that it lacks the focus before it is given it, which is no loss.
            WindowEvent::Focused(false) if !self.has_had_focus => Vec::new(),
            WindowEvent::Focused(has_focus) => {
                self.has_had_focus = true;
                if *has_focus {
                    self.layout.ask_again();
                }
                vec![InputEvent::Focus(*has_focus)]
            }
            WindowEvent::Resized(pixels) => {
                self.size.pixels = (*pixels).into();
                vec![InputEvent::Resized(self.size)]
            }
            WindowEvent::ScaleFactorChanged { scale_factor, .. } => {
                self.size.scale_factor = *scale_factor as f32;
                vec![InputEvent::Resized(self.size)]
            }
            _ => ui_events.into_iter().map(InputEvent::Ui).collect(),
        }
    }

    fn learn_label(&self, press: &winit::event::KeyEvent) {
        let plain = press.key_without_modifiers();
        if let Some(sign) = plain.to_text().and_then(|text| text.parse().ok())
            && let Some(label) = keys::label(press.physical_key, sign)
        {
            self.layout.learn(label);
        }
    }
}
