//! A rectangle of the picture.

use glam::Vec2;

/// A rectangle of the picture, from its top left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn new(min: Vec2, size: Vec2) -> Self {
        Self { min, max: min + size }
    }

    /// The smallest that holds all these points.
    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut min = Vec2::MAX;
        let mut max = Vec2::MIN;
        for point in points {
            min = min.min(point);
            max = max.max(point);
        }
        Self { min, max }
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    pub fn shifted(self, by: Vec2) -> Self {
        Self::new(self.min + by, self.size())
    }

    /// With each edge moved inward.
    pub fn shrunk(self, by: Vec2) -> Self {
        Self {
            min: self.min + by,
            max: self.max - by,
        }
    }

    /// One of the same top and bottom.
    pub fn column(self, left: f32, width: f32) -> Self {
        Self::new(self.min.with_x(left), self.size().with_x(width))
    }

    /// Its middle part, of at most this height.
    pub fn middle_band(self, height: f32) -> Self {
        self.shrunk(Vec2::Y * (self.size().y - height).max(0.0) / 2.0)
    }

    /// With the top and the bottom of another.
    pub fn with_height_of(self, other: Self) -> Self {
        Self {
            min: self.min.with_y(other.min.y),
            max: self.max.with_y(other.max.y),
        }
    }

    /// Takes a strip off the top, and returns it.
    pub fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self::new(self.min, self.size().with_y(height));
        self.min.y = strip.max.y;
        strip
    }

    /// Takes a strip off the bottom, and returns it.
    pub fn cut_bottom(&mut self, height: f32) -> Self {
        self.max.y -= height;
        Self::new(self.min.with_y(self.max.y), self.size().with_y(height))
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self {
            min: self.min * factor,
            max: self.max * factor,
        }
    }
}
