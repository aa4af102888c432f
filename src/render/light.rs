use glam::{Vec2, Vec3};

use super::Camera;

/// A light so far away that it shines the same way everywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct DirectionalLight {
    pub to_light: Vec3,
}

impl DirectionalLight {
    pub fn new(to_light: Vec3) -> Self {
        Self { to_light }
    }
}

/// What a shadow map is drawn from.
#[derive(Clone, Copy, Debug, Default)]
pub struct ShadowCamera {
    pub camera: Camera,
    /// The width of a shadow's soft edge, as a share of what the camera sees.
    pub blur: Vec2,
}
