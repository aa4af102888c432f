//! The mouse: on a widget if there is one under it, and otherwise on the piece or the camera.

use egui::{Event, MouseWheelUnit, PointerButton};
use glam::{Vec2, vec2};
use twinwell_game::steering::Gesture;

use super::Client;
use super::screen::{Capture, Transition};

/// A touchpad scrolls by pixels. This many count as one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 50.0;

impl Client {
    pub(super) fn on_ui_event(&mut self, event: Event) {
        match event {
            // A move can wait for the next frame. All else is answered at once, so that it keeps its order among keys.
            Event::PointerMoved(to) => {
                let scene = self.screens.world_mut().scene_mut();
                self.camera.move_pointer(vec2(to.x, to.y), scene, &self.shared.settings);
                self.mouse.hear_move();
                self.queue_for_widgets(event);
            }
            Event::PointerGone => {
                self.mouse.hear_leave();
                self.give_to_widgets(event);
            }
            Event::PointerButton {
                button: PointerButton::Primary,
                pressed: true,
                ..
            } => {
                if self.give_to_widgets(event) {
                    let can_drop = self.press_on_well();
                    self.camera.begin_drag(self.player_under_pointer(), can_drop);
                }
            }
            Event::PointerButton {
                button: PointerButton::Primary,
                pressed: false,
                ..
            } => self.end_click(event),
            Event::PointerButton {
                button, pressed: true, ..
            } => {
                let is_on_scene = self.give_to_widgets(event);
                match button {
                    PointerButton::Secondary if is_on_scene => self.gesture_on_well(Gesture::TurnOver),
                    PointerButton::Middle if is_on_scene => self.gesture_on_well(Gesture::Hold),
                    _ => {}
                }
            }
            Event::MouseWheel {
                unit, delta, modifiers, ..
            } => {
                let notches = if unit == MouseWheelUnit::Point {
                    delta.y / PIXELS_PER_NOTCH
                } else {
                    delta.y
                };
                let is_on_scene = self.give_to_widgets(event);
                if !is_on_scene || (self.screens.has_a_menu_in_front() && self.inspector.is_none()) {
                    return;
                }
                if self.points_at_own_well() && !modifiers.ctrl {
                    self.spin_by_wheel(notches);
                } else {
                    let player = self.player_under_pointer();
                    self.screens.world_mut().scene_mut().orbit_mut(player).zoom_in(notches);
                }
            }
            Event::Paste(text) if !self.is_typing() => {
                self.paste(&text);
            }
            event => {
                self.give_to_widgets(event);
            }
        }
    }

    pub(super) fn is_typing(&mut self) -> bool {
        self.inspector
            .as_ref()
            .is_some_and(|inspector| inspector.ui.is_typing())
            || self.screens.capture() == Capture::Text
    }

    fn end_click(&mut self, event: Event) {
        let was_capturing_keys = self.screens.capture() == Capture::Keys;
        self.give_to_widgets(event);
        if let Some(key) = self.shared.clicked_key.take() {
            self.tap(key);
        } else if was_capturing_keys {
            self.screens.with_front(&mut self.shared, |screen, _| {
                screen.click();
                Ok(Transition::Stay)
            });
        }
        let pixel = self.pointer_px();
        if !self.camera.end_drag() {
            return;
        }
        match &mut self.inspector {
            Some(inspector) => inspector.pick(pixel),
            None => self.click_on_well(),
        }
    }

    fn queue_for_widgets(&mut self, event: Event) {
        let scale_factor = self.display.size.scale_factor;
        if let Some(inspector) = &mut self.inspector {
            inspector.ui.push(event.clone(), scale_factor);
        }
        self.display.ui.push(event, scale_factor);
    }

    /// Returns whether the pointer is on the scene, and not on any widget.
    fn give_to_widgets(&mut self, event: Event) -> bool {
        // egui finds what is under the pointer among the widgets of the pass before, which may be of another screen.
        if matches!(event, Event::PointerButton { .. } | Event::MouseWheel { .. }) {
            self.run_widgets_unseen();
        }
        self.queue_for_widgets(event);
        self.run_widgets_unseen()
    }

    /// In pixels from the window's top left.
    pub(super) fn pointer_px(&self) -> Vec2 {
        self.camera.pointer() * self.display.size.scale_factor
    }

    pub(super) fn player_under_pointer(&self) -> usize {
        usize::from(self.pointer_px().x > self.picture_size()[0] as f32 / 2.0)
    }
}
