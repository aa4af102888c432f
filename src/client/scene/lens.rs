//! The arithmetic that the two camera rigs share.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use twinwell_render::{Aabb, Projection};

use super::Rect;
use super::orbit::world_from_view;

/// What a box covers for a focal length of 1, measured from `centre`, which the camera circles at `distance`.
pub fn outline(subject: Aabb, centre: Vec3, angles: Vec2, distance: f32) -> Rect {
    let view_from_world = world_from_view(angles).inverse();
    let on_screen = |corner: Vec3| {
        let seen = view_from_world * (corner - centre);
        seen.xy() * vec2(1.0, -1.0) / (distance - seen.z)
    };
    Rect::around(subject.corners().map(on_screen))
}

/// For a subject of this radius at this distance. `slide` moves the picture right and down, in shares of its size.
pub fn projection(field_of_view_degrees: f32, distance: f32, radius: f32, slide: Vec2) -> Projection {
    // Depth precision is best with the near plane as far out as the scene allows.
    let near = 0.3 * (distance - radius);
    // The floor lies well outside the subject.
    let far = distance + 12.0 * radius;
    let mut projection = Projection::perspective(field_of_view_degrees, near, far);
    projection.subject_distance = distance;
    projection.slide = slide * vec2(2.0, -2.0);
    projection
}

/// `focal_px` is the height in pixels of something one unit high and one unit away.
pub fn field_of_view_degrees(picture_height_px: f32, focal_px: f32) -> f32 {
    2.0 * (picture_height_px / 2.0 / focal_px).atan().to_degrees()
}
