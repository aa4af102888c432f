//! A camera: where it stands, and how it projects what it sees.

use glam::camera::rh::proj::opengl::{orthographic, perspective};
use glam::{Mat4, UVec2, Vec2, Vec3};
use twinwell_gl::Viewport;

/// An orthographic camera has no eye. For shading, one is put this many times as far away as the subject.
const DISTANT_EYE: f32 = 100.0;

/// How a camera flattens what it sees.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Projection {
    /// From the bottom of the picture to its top.
    pub field_of_view_degrees: f32,
    /// Nothing nearer than this is drawn. Depth is the more exact, the further out it is.
    pub near: f32,
    /// Nothing further than this is drawn.
    pub far: f32,
    /// At this distance, an orthographic picture is as large as one in perspective.
    pub subject_distance: f32,
    /// Whether things keep their size at any distance.
    pub is_orthographic: bool,
    /// Moves the whole picture, in normalised device coordinates.
    pub slide: Vec2,
}

impl Projection {
    /// A centred perspective.
    pub fn perspective(field_of_view_degrees: f32, near: f32, far: f32) -> Self {
        let subject_distance = near.midpoint(far);
        Self {
            field_of_view_degrees,
            near,
            far,
            subject_distance,
            is_orthographic: false,
            slide: Vec2::ZERO,
        }
    }

    /// The projection matrix for a viewport of this shape.
    pub fn clip_from_view(&self, viewport: Viewport) -> Mat4 {
        let [width, height] = viewport.size.map(|side| side.max(1) as f32);
        let aspect = width / height;
        let centred = if self.is_orthographic {
            let top = self.subject_distance * self.half_height_per_unit();
            orthographic(-top * aspect, top * aspect, -top, top, self.near, self.far)
        } else {
            perspective(self.field_of_view_degrees.to_radians(), aspect, self.near, self.far)
        };
        Mat4::from_translation(self.slide.extend(0.0)) * centred
    }

    fn half_height_per_unit(&self) -> f32 {
        (self.field_of_view_degrees / 2.0).to_radians().tan()
    }
}

/// A point of view, and the part of the target that shows it. [`Orbit`](crate::Orbit) is the easy way to get one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Camera {
    /// Where on the target its picture goes.
    pub viewport: Viewport,
    /// The view matrix. The camera looks along its own -z.
    pub view_from_world: Mat4,
    /// How it flattens what it sees.
    pub projection: Projection,
    /// The projection matrix times the view matrix. This is what shaders are given.
    pub clip_from_world: Mat4,
    /// Where it stands in the world.
    pub eye: Vec3,
    /// How many pixels one unit covers at a distance of one unit.
    pub focal_px: f32,
}

impl Camera {
    /// Works out the other fields from these three.
    pub fn new(viewport: Viewport, view_from_world: Mat4, projection: Projection) -> Self {
        let retreat = if projection.is_orthographic { DISTANT_EYE } else { 1.0 };
        let eye_in_view = Vec3::Z * projection.subject_distance * (retreat - 1.0);
        Self {
            viewport,
            view_from_world,
            projection,
            clip_from_world: projection.clip_from_view(viewport) * view_from_world,
            eye: view_from_world.inverse().transform_point3(eye_in_view),
            focal_px: retreat * viewport.size[1] as f32 / 2.0 / projection.half_height_per_unit(),
        }
    }

    /// A camera for any matrix. It has no separate view and projection, so [`Camera::with`] is not for it.
    pub fn from_matrix(viewport: Viewport, clip_from_world: Mat4, eye: Vec3, focal_px: f32) -> Self {
        Self {
            viewport,
            clip_from_world,
            eye,
            focal_px,
            ..Self::default()
        }
    }

    /// The same point of view with another projection.
    pub fn with(self, projection: Projection) -> Self {
        Self::new(self.viewport, self.view_from_world, projection)
    }

    /// The viewport transform: pixels from the target's bottom left, and depth from 0 to 1.
    pub fn window_from_ndc(&self, ndc: Vec3) -> Vec3 {
        let corner = UVec2::from(self.viewport.corner).as_vec2();
        let size = UVec2::from(self.viewport.size).as_vec2();
        (ndc * 0.5 + 0.5) * size.extend(1.0) + corner.extend(0.0)
    }

    /// Whether its rays are parallel, in which case a point's w does not depend on where it is.
    pub(crate) fn is_orthographic(&self) -> bool {
        self.clip_from_world.row(3).truncate() == Vec3::ZERO
    }
}
