//! The ray from the eye through a pixel, for finding what is pointed at.

use glam::{UVec2, Vec2, Vec3};
use twinwell_render::{Aabb, Camera};

pub struct Ray {
    pub origin: Vec3,
    /// One unit long.
    pub direction: Vec3,
}

/// Undoes the viewport transform, for a pixel that is counted from the window's bottom left.
pub fn ndc_of(pixel: Vec2, camera: &Camera) -> Vec2 {
    let corner = UVec2::from(camera.viewport().corner).as_vec2();
    let size = UVec2::from(camera.viewport().size).as_vec2();
    (pixel - corner) / size * 2.0 - 1.0
}

impl Ray {
    /// From the near plane into the scene. The camera's matrix is undone for two depths.
    pub fn through(pixel: Vec2, camera: &Camera) -> Self {
        let ndc = ndc_of(pixel, camera);
        let world_from_clip = camera.clip_from_world().as_dmat4().inverse();
        let near = world_from_clip.project_point3(ndc.extend(-1.0).into());
        let ahead = world_from_clip.project_point3(ndc.extend(0.9).into());
        Self {
            origin: near.as_vec3(),
            direction: (ahead - near).normalize_or_zero().as_vec3(),
        }
    }

    pub fn point_at(&self, distance: f32) -> Vec3 {
        self.origin + self.direction * distance
    }

    /// The distances at which it enters and leaves a box; `None` if it misses.
    ///
    /// This is the slab test: a ray is in the box while it is between the box's two planes on all three axes.
    pub fn crossing(&self, bounds: Aabb) -> Option<(f32, f32)> {
        let to_low = (bounds.low - self.origin) / self.direction;
        let to_high = (bounds.high - self.origin) / self.direction;
        let enters = to_low.min(to_high).max_element();
        let leaves = to_low.max(to_high).min_element();
        (enters <= leaves && leaves > 0.0).then_some((enters, leaves))
    }
}
