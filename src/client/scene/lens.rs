//! From an orbit's angles to a camera: how far back it must stand for its subject to fit.

use glam::camera::rh::view::look_at_mat4;
use glam::{Quat, UVec2, Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use super::orbit::world_from_view;
use crate::gl::Viewport;
pub use crate::render::Aabb;
use crate::render::{Camera, DirectionalLight, Projection};

const FIELD_OF_VIEW_DEGREES: f32 = 45.0;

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

    pub fn round(points: impl IntoIterator<Item = Vec2>) -> Self {
        let grow = |area: Self, point| Self {
            min: area.min.min(point),
            max: area.max.max(point),
        };
        points.into_iter().fold(
            Self {
                min: Vec2::MAX,
                max: Vec2::MIN,
            },
            grow,
        )
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self {
            min: self.min * factor,
            max: self.max * factor,
        }
    }
}

/// A camera that circles a box, and shows it in one area of its viewport.
pub struct Lens {
    pub subject: Aabb,
    pub viewport: Viewport,
    /// In pixels from the viewport's top left.
    pub area: Rect,
    /// Whether a floor and a sky surround the subject. If not, the near and far planes can hug it.
    pub has_surroundings: bool,
}

impl Lens {
    /// The least distance from the subject's centre at which all of it fits the area.
    pub fn fitting_distance(&self, angles: Vec2) -> f32 {
        let (mut near, mut far) = (self.closest(), 1000.0 * self.closest());
        for _ in 0..28 {
            let middle = near.midpoint(far);
            let fits = self.outline(angles, middle).size().cmple(self.area.size()).all();
            (near, far) = if fits { (near, middle) } else { (middle, far) };
        }
        far
    }

    /// A camera that has the subject centred in the area at `distance`, and then moves `zoom` times as far away.
    pub fn camera(&self, angles: Vec2, distance: f32, zoom: f32) -> Camera {
        let size = UVec2::from(self.viewport.size).as_vec2();
        // The picture is slid across the screen rather than the camera turned, so that upright lines stay as they were.
        let slide_px = self.area.centre() - size / 2.0 - self.outline(angles, distance).centre();

        let (turn, distance) = (world_from_view(angles), (distance * zoom).max(self.closest()));
        let eye = self.subject.centre() + turn * Vec3::Z * distance;
        let view_from_world = look_at_mat4(eye, self.subject.centre(), Vec3::Y);
        // Depth precision is best with the near plane as far out as the scene allows.
        let (gap, radius) = (distance - self.subject.radius(), self.subject.radius());
        let (near, far) = if self.has_surroundings {
            (0.3 * gap, distance + 12.0 * radius)
        } else {
            (gap - 1.0, distance + radius + 1.0)
        };
        let projection = Projection {
            field_of_view_degrees: FIELD_OF_VIEW_DEGREES,
            near,
            far,
            subject_distance: distance,
            is_orthographic: false,
            slide: slide_px * vec2(2.0, -2.0) / size,
        };
        let mut camera = Camera::new(self.viewport, view_from_world, projection);
        camera.eye = eye;
        camera
    }

    /// The eye stays outside the subject. `ray` relies on that, since it starts each ray on the front of a box.
    fn closest(&self) -> f32 {
        self.subject.radius() + 2.0
    }

    fn focal_px(&self) -> f32 {
        self.viewport.size[1] as f32 / 2.0 / (FIELD_OF_VIEW_DEGREES / 2.0).to_radians().tan()
    }

    /// The pixels that the subject covers, measured from the point that the camera looks at.
    fn outline(&self, angles: Vec2, distance: f32) -> Rect {
        let view_from_world = world_from_view(angles).inverse();
        let project = |corner: Vec3| {
            let seen = view_from_world * (corner - self.subject.centre());
            seen.xy() * vec2(1.0, -1.0) * self.focal_px() / (distance - seen.z)
        };
        Rect::round(self.subject.corners().map(project))
    }
}

/// From above, and over the viewer's left shoulder.
pub fn key_light(angles: Vec2) -> DirectionalLight {
    DirectionalLight::new(Quat::from_rotation_y(angles.x.to_radians()) * vec3(-0.3, 0.66, 0.69).normalize())
}

/// Where a point of the world lands, in pixels from the top left of the camera's viewport.
pub fn project(camera: &Camera, point: Vec3) -> Vec2 {
    let ndc = camera.clip_from_world.project_point3(point).xy();
    (ndc * vec2(0.5, -0.5) + 0.5) * UVec2::from(camera.viewport.size).as_vec2()
}
