//! From an orbit's angles to a camera: how far back it must stand for its subject to fit.

use glam::{UVec2, Vec2, Vec3, Vec3Swizzles, vec2};
use twinwell_gl::Viewport;
use twinwell_render::{Aabb, Camera};

use super::orbit::world_from_view;
use super::{Rect, lens};

pub const FIELD_OF_VIEW_DEGREES: f32 = 45.0;
/// Each step halves the range of distances that is searched.
const BISECTION_STEPS: u32 = 28;

/// A camera that circles a box, and shows it in one rectangle of its viewport.
pub struct CameraRig {
    pub subject: Aabb,
    pub viewport: Viewport,
    /// In pixels from the viewport's top left.
    pub rect: Rect,
}

impl CameraRig {
    /// The least distance from the subject's centre at which all of it fits the rectangle.
    pub fn fitting_distance(&self, angles: Vec2) -> f32 {
        let mut too_near = self.least_distance();
        let mut far_enough = 1000.0 * too_near;
        for _ in 0..BISECTION_STEPS {
            let distance = too_near.midpoint(far_enough);
            let size = self.outline(angles, distance).size();
            if size.cmple(self.rect.size()).all() {
                far_enough = distance;
            } else {
                too_near = distance;
            }
        }
        far_enough
    }

    /// A camera that has the subject centred in the rectangle at `distance`, and then moves `zoom` times as far away.
    pub fn camera(&self, angles: Vec2, distance: f32, zoom: f32) -> Camera {
        let size = UVec2::from(self.viewport.size).as_vec2();
        // The picture is slid across the screen rather than the camera turned, so that upright lines stay as they were.
        let slide_px = self.rect.centre() - size / 2.0 - self.outline(angles, distance).centre();

        let turn = world_from_view(angles);
        let distance = (distance * zoom).max(self.least_distance());
        let eye = self.subject.centre() + turn * Vec3::Z * distance;

        let projection = lens::projection(FIELD_OF_VIEW_DEGREES, distance, self.subject.radius(), slide_px / size);
        Camera::looking_at(self.viewport, eye, self.subject.centre(), projection)
    }

    /// The eye stays outside the subject. `ray` relies on that, since it starts each ray on the front of a box.
    fn least_distance(&self) -> f32 {
        self.subject.radius() + 2.0
    }

    /// The height in pixels of something one unit high and one unit away.
    fn focal_px(&self) -> f32 {
        self.viewport.size[1] as f32 / 2.0 / (FIELD_OF_VIEW_DEGREES / 2.0).to_radians().tan()
    }

    /// The pixels that the subject covers, measured from the point that the camera looks at.
    fn outline(&self, angles: Vec2, distance: f32) -> Rect {
        lens::outline(self.subject, self.subject.centre(), angles, distance).scaled(self.focal_px())
    }
}

/// Where a point of the world lands, in pixels from the top left of the camera's viewport.
pub fn project(camera: &Camera, point: Vec3) -> Vec2 {
    let ndc = camera.clip_from_world().project_point3(point).xy();
    (ndc * vec2(0.5, -0.5) + 0.5) * UVec2::from(camera.viewport().size).as_vec2()
}

/// The point at this distance from the eye that lands on a pixel. It undoes `project`.
pub fn unproject(camera: &Camera, pixel: Vec2, distance: f32) -> Vec3 {
    let size = UVec2::from(camera.viewport().size).as_vec2();
    let axis_px = (camera.projection().slide * vec2(0.5, -0.5) + 0.5) * size;
    let seen = ((pixel - axis_px) * vec2(1.0, -1.0)).extend(-camera.focal_px());
    let direction = camera.view_from_world().transpose().transform_vector3(seen);
    camera.eye() + direction.normalize() * distance
}

/// The same point of view through a longer lens. What was at the pixel `anchor` stays there.
pub fn magnified(camera: Camera, anchor: Vec2, factor: f32) -> Camera {
    let size = UVec2::from(camera.viewport().size).as_vec2();
    let anchor_ndc = (anchor / size - 0.5) * vec2(2.0, -2.0);
    let mut projection = camera.projection();
    projection.field_of_view_degrees = lens::field_of_view_degrees(size.y, camera.focal_px() * factor);
    projection.slide = anchor_ndc + (projection.slide - anchor_ndc) * factor;
    camera.with_projection(projection)
}
