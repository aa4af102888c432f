//! A camera: where it stands, and how it projects what it sees.

use glam::camera::rh::proj::opengl::{orthographic, perspective};
use glam::{Mat4, UVec2, Vec2, Vec3};

use crate::gl::Viewport;

/// An orthographic camera has no eye. For shading, one is put this many times as far away as the subject.
const DISTANT_EYE: f32 = 100.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Projection {
    /// From the bottom of the picture to its top.
    pub field_of_view_degrees: f32,
    pub near: f32,
    pub far: f32,
    /// At this distance, an orthographic picture is as large as one in perspective.
    pub subject_distance: f32,
    pub is_orthographic: bool,
    /// Moves the whole picture, in normalised device coordinates.
    pub slide: Vec2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    pub viewport: Viewport,
    pub view_from_world: Mat4,
    pub projection: Projection,
    pub clip_from_world: Mat4,
    pub eye: Vec3,
    /// How many pixels one unit covers at a distance of one unit.
    pub focal_px: f32,
}

impl Camera {
    pub fn new(viewport: Viewport, view_from_world: Mat4, projection: Projection) -> Self {
        let retreat = if projection.is_orthographic { DISTANT_EYE } else { 1.0 };
        Self {
            viewport,
            view_from_world,
            projection,
            clip_from_world: projection.clip_from_view(viewport) * view_from_world,
            eye: view_from_world
                .inverse()
                .transform_point3(Vec3::Z * projection.subject_distance * (retreat - 1.0)),
            focal_px: retreat * viewport.size[1] as f32 / 2.0 / projection.half_height_per_unit(),
        }
    }

    /// A camera for any matrix. It has no separate view and projection, so [`Self::with`] is not for it.
    pub fn from_matrix(viewport: Viewport, clip_from_world: Mat4, eye: Vec3, focal_px: f32) -> Self {
        Self {
            viewport,
            clip_from_world,
            eye,
            focal_px,
            ..Self::default()
        }
    }

    pub fn with(self, projection: Projection) -> Self {
        Self::new(self.viewport, self.view_from_world, projection)
    }

    /// The viewport transform: pixels from the target's bottom left, and depth from 0 to 1.
    pub fn window_from_ndc(&self, ndc: Vec3) -> Vec3 {
        let [corner, size] = [self.viewport.corner, self.viewport.size].map(|pixels| UVec2::from(pixels).as_vec2());
        (ndc * 0.5 + 0.5) * size.extend(1.0) + corner.extend(0.0)
    }
}

impl Projection {
    pub fn clip_from_view(&self, viewport: Viewport) -> Mat4 {
        let aspect = viewport.size[0] as f32 / viewport.size[1] as f32;
        let lens = if self.is_orthographic {
            let top = self.subject_distance * self.half_height_per_unit();
            orthographic(-top * aspect, top * aspect, -top, top, self.near, self.far)
        } else {
            perspective(self.field_of_view_degrees.to_radians(), aspect, self.near, self.far)
        };
        Mat4::from_translation(self.slide.extend(0.0)) * lens
    }

    fn half_height_per_unit(&self) -> f32 {
        (self.field_of_view_degrees / 2.0).to_radians().tan()
    }
}
