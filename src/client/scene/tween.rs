//! Easing the falling piece after a move or a turn that the rules have already made.

use glam::{Quat, Vec3};

/// A move or a turn is shown over this long. Most of the way is covered in the first third of it.
pub const TWEEN_SECONDS: f32 = 0.11;

/// How far from its cells the piece is drawn, about its centroid.
#[derive(Clone, Copy, Debug, Default)]
pub struct PieceTween {
    pub rotation: Quat,
    pub offset: Vec3,
}

/// Follows the piece's centroid, a little behind.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slide {
    /// `None` with no piece in play.
    centroid: Option<Vec3>,
    /// The offset at the last move, and the seconds since.
    start: Vec3,
    age: f32,
}

impl Slide {
    /// A new piece is drawn where it is at once.
    pub fn follow(&mut self, centroid: Option<Vec3>, is_new_piece: bool, seconds: f32) {
        self.age += seconds;
        match (self.centroid, centroid) {
            (Some(before), Some(now)) if !is_new_piece => {
                if before != now {
                    self.start = self.offset() + before - now;
                    self.age = 0.0;
                }
            }
            _ => self.start = Vec3::ZERO,
        }
        self.centroid = centroid;
    }

    pub fn offset(&self) -> Vec3 {
        let left = (1.0 - self.age / TWEEN_SECONDS).max(0.0);
        self.start * left * left
    }
}
