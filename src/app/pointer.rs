//! The mouse on the camera: drag to orbit, and the wheel to zoom.

use glam::{DVec2, Vec2};
use winit::event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent};
use winit::window::Window;

use crate::scene::Scene;

const DEGREES_PER_PIXEL: f32 = 0.5;
/// A touchpad scrolls by pixels. This many count as one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 50.0;

#[derive(Default)]
pub struct Pointer {
    /// In logical pixels, so that a drag turns as far on any monitor.
    at: Option<Vec2>,
    /// In a split view, the player whose half the drag began in.
    dragging: Option<usize>,
}

impl Pointer {
    pub fn handle(&mut self, event: &WindowEvent, window: &Window, scene: &mut Scene) {
        let scale = window.scale_factor();
        let player =
            usize::from(self.at.is_some_and(|at| f64::from(at.x) * scale > f64::from(window.inner_size().width) / 2.0));
        match *event {
            WindowEvent::CursorMoved { position, .. } => {
                let at = (DVec2::new(position.x, position.y) / scale).as_vec2();
                if let (Some(player), Some(before)) = (self.dragging, self.at) {
                    scene.orbit_mut(player).drag((at - before) * DEGREES_PER_PIXEL);
                }
                self.at = Some(at);
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                self.dragging = (state == ElementState::Pressed).then_some(player);
            }
            WindowEvent::MouseWheel { delta, .. } => scene.orbit_mut(player).zoom_in(match delta {
                MouseScrollDelta::LineDelta(_, notches) => notches,
                MouseScrollDelta::PixelDelta(pixels) => (pixels.y / scale) as f32 / PIXELS_PER_NOTCH,
            }),
            WindowEvent::Focused(false) => self.dragging = None,
            _ => {}
        }
    }
}
