//! The mouse: on a menu, the seek bar or the inspector, and otherwise on the camera.

use glam::Vec2;

use super::{Shell, Show};
use crate::client::hud::menu::Hit;
use crate::client::scene::Rect;

const DEGREES_PER_PIXEL: f32 = 0.5;
/// A press that moves no further than this many pixels is a click.
const CLICK_SLOP: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
enum Drag {
    /// With the pixels that it has covered.
    Orbit(usize, f32),
    Seek,
    Inspector,
}

#[derive(Default)]
pub struct Pointer {
    /// Where the last frame put the menu's rows and the seek bar, in a picture of this many points.
    pub hits: Vec<Hit>,
    pub seek_bar: Rect,
    pub picture_size: Vec2,
    /// In logical pixels, and as a share of the window.
    at: Option<(Vec2, Vec2)>,
    drag: Option<Drag>,
    /// Part of a notch, from a touchpad.
    wheel: f32,
}

impl Pointer {
    pub fn let_go(&mut self) {
        self.drag = None;
    }

    fn share(&self) -> Vec2 {
        self.at.map_or(Vec2::NEG_ONE, |(_, share)| share)
    }
}

impl Shell {
    /// The pointer, in the last frame's points.
    fn pointer_at(&self) -> Vec2 {
        self.pointer.share() * self.pointer.picture_size
    }

    fn hit(&self) -> Option<Hit> {
        self.pointer
            .hits
            .iter()
            .copied()
            .find(|hit| hit.area.contains(self.pointer_at()))
    }

    fn player_under_pointer(&self) -> usize {
        usize::from(self.pointer.share().x > 0.5)
    }

    pub(super) fn point(&mut self, pixels: Vec2, share: Vec2) {
        // A window that opens under the pointer reports it, but that is no move.
        let Some((before, _)) = self
            .pointer
            .at
            .replace((pixels, share))
            .filter(|before| before.0 != pixels)
        else {
            return;
        };
        match (self.pointer.drag, self.hit(), self.pages.last_mut()) {
            (Some(Drag::Orbit(player, covered)), ..) => {
                self.pointer.drag = Some(Drag::Orbit(player, covered + pixels.distance(before)));
                self.orbit(player, (pixels - before) * DEGREES_PER_PIXEL);
            }
            (Some(Drag::Inspector), ..) => self.inspector.iter_mut().for_each(|inspector| inspector.drag(share)),
            (Some(Drag::Seek), ..) => self.seek_to_pointer(),
            (None, Some(hit), Some(open)) if self.hands.entry.is_none() => open.hover(hit.row),
            _ => {}
        }
    }

    pub(super) fn click(&mut self) {
        if self
            .inspector
            .as_mut()
            .is_some_and(|inspector| inspector.press(self.pointer.share()))
        {
            self.pointer.drag = Some(Drag::Inspector);
            return self.follow_pause();
        }
        let on_seek_bar = self.pointer.seek_bar.contains(self.pointer_at());
        match (self.hit(), self.pages.last_mut()) {
            _ if self.hands.entry.is_some() => self.finish_entry(),
            (Some(hit), Some(open)) => {
                open.hover(hit.row);
                self.activate(hit.step);
            }
            (None, None) if on_seek_bar => {
                self.pointer.drag = Some(Drag::Seek);
                self.seek_to_pointer();
            }
            _ => self.pointer.drag = Some(Drag::Orbit(self.player_under_pointer(), 0.0)),
        }
    }

    pub(super) fn end_click(&mut self) {
        if let (Some(Drag::Orbit(_, ..=CLICK_SLOP)), Some(inspector)) = (self.pointer.drag.take(), &mut self.inspector)
        {
            inspector.pick(self.pointer.share());
        }
    }

    fn seek_to_pointer(&mut self) {
        let share =
            ((self.pointer_at().x - self.pointer.seek_bar.min.x) / self.pointer.seek_bar.size().x).clamp(0.0, 1.0);
        if let Show::Viewer(film, _) = &mut self.show {
            film.seek((share * film.replay().end_ms as f32).round() as u32);
        }
    }

    pub(super) fn wheel(&mut self, notches: f32) {
        if self.hit().is_none() {
            let player = self.player_under_pointer();
            return self.show.scene_mut().orbit_mut(player).zoom_in(notches);
        }
        let total = self.pointer.wheel + notches;
        self.pointer.wheel = total.fract();
        if total.abs() >= 1.0 && self.hands.entry.is_none() {
            self.move_selection(-2 * total as i32, false);
        }
    }
}
