//! winit's events, as the shell's happenings.

use glam::{DVec2, UVec2};
use winit::event::{ElementState, Ime, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::PhysicalKey;

use crate::gl::GlWindow;
use crate::shell::Happening;

/// A touchpad scrolls by pixels. This many count as one notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 50.0;

pub fn happening(event: WindowEvent, window: &GlWindow) -> Option<Happening> {
    Some(match event {
        WindowEvent::KeyboardInput {
            event:
                KeyEvent {
                    physical_key: PhysicalKey::Code(key),
                    state,
                    repeat,
                    text,
                    ..
                },
            is_synthetic,
            ..
        } => {
            let key = super::keys::key_code(key)?;
            let text = text.unwrap_or_default().to_string();
            match state {
                ElementState::Released => Happening::Up(key.into()),
                // A key that was already down when the window got the focus was meant for another window.
                ElementState::Pressed if is_synthetic => return None,
                ElementState::Pressed if repeat => Happening::Repeat(key.into(), text),
                ElementState::Pressed => Happening::Down(key.into(), text),
            }
        }
        WindowEvent::Ime(Ime::Commit(text)) => Happening::Text(text),
        WindowEvent::CursorMoved { position, .. } => {
            let (at, size) = (
                DVec2::new(position.x, position.y),
                UVec2::from(window.size()).max(UVec2::ONE),
            );
            Happening::Pointer {
                pixels: (at / window.window().scale_factor()).as_vec2(),
                share: (at / size.as_dvec2()).as_vec2(),
            }
        }
        WindowEvent::MouseInput {
            button: MouseButton::Left,
            state,
            ..
        } => Happening::Click(state.is_pressed()),
        WindowEvent::MouseWheel {
            delta: MouseScrollDelta::LineDelta(_, notches),
            ..
        } => Happening::Wheel(notches),
        WindowEvent::MouseWheel {
            delta: MouseScrollDelta::PixelDelta(pixels),
            ..
        } => Happening::Wheel((pixels.y / window.window().scale_factor() / PIXELS_PER_NOTCH) as f32),
        WindowEvent::Focused(false) => Happening::FocusLost,
        _ => return None,
    })
}
