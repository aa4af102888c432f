//! A camera: where it stands, and how it projects what it sees.

use glam::camera::rh::proj::opengl::{orthographic, perspective};
use glam::camera::rh::view::look_at_mat4;
use glam::{Mat4, UVec2, Vec2, Vec3, Vec4};
use twinwell_gl::Viewport;

use crate::Error;

/// An orthographic camera has no eye. For shading, one is put this many times as far away as the subject.
const DISTANT_EYE: f32 = 100.0;

/// How a camera flattens what it sees. Start from [`Projection::perspective`], and then set any other field.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Projection {
    /// From the bottom of the picture to its top.
    pub field_of_view_degrees: f32,
    /// Nothing nearer than this is drawn. In perspective it must be above 0, and depth is the more exact, the further
    /// out it is.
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

    /// A NaN passes, and is found in the matrix.
    fn check(&self) -> Result<(), Error> {
        let Self {
            near,
            far,
            field_of_view_degrees: degrees,
            ..
        } = *self;
        let problem = if far <= near {
            format!(
                "its far plane at {far} must lie beyond its near plane at {near}; an `Orbit` needs a radius above 0"
            )
        } else if near <= 0.0 && !self.is_orthographic {
            format!("its near plane is at {near}; in perspective it must be above 0")
        } else if degrees <= 0.0 || degrees >= 180.0 {
            format!("its field of view is {degrees} degrees; use more than 0 and less than 180")
        } else {
            return Ok(());
        };
        Err(Error::Camera(problem))
    }

    fn half_height_per_unit(&self) -> f32 {
        (self.field_of_view_degrees / 2.0).to_radians().tan()
    }
}

/// A point of view, and the part of the target that shows it. [`Orbit`](crate::Orbit) is the easy way to get one.
///
/// Most of what it holds is worked out when it is made. To move it, make another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    viewport: Viewport,
    view_from_world: Mat4,
    projection: Projection,
    clip_from_world: Mat4,
    eye: Vec3,
    focal_px: f32,
}

impl Camera {
    /// A camera with this view matrix. It looks along its own -z.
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

    /// A camera that stands at `eye` and looks at `centre`, with y up.
    pub fn looking_at(viewport: Viewport, eye: Vec3, centre: Vec3, projection: Projection) -> Self {
        let mut camera = Self::new(viewport, look_at_mat4(eye, centre, Vec3::Y), projection);
        if !projection.is_orthographic {
            // This is exact, where the inverse of the view matrix is rounded.
            camera.eye = eye;
        }
        camera
    }

    /// A camera for any matrix. It has no separate view and projection, so [`Camera::with_projection`] is not for it.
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
    pub fn with_projection(self, projection: Projection) -> Self {
        Self::new(self.viewport, self.view_from_world, projection)
    }

    /// Where on the target its picture goes.
    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// The view matrix.
    pub fn view_from_world(&self) -> Mat4 {
        self.view_from_world
    }

    /// How it flattens what it sees.
    pub fn projection(&self) -> Projection {
        self.projection
    }

    /// The projection matrix times the view matrix. This is what shaders are given.
    pub fn clip_from_world(&self) -> Mat4 {
        self.clip_from_world
    }

    /// Where it stands in the world.
    pub fn eye(&self) -> Vec3 {
        self.eye
    }

    /// How many pixels one unit covers at a distance of one unit.
    pub fn focal_px(&self) -> f32 {
        self.focal_px
    }

    /// The viewport transform: pixels from the target's bottom left, and depth from 0 to 1.
    pub fn window_from_ndc(&self, ndc: Vec3) -> Vec3 {
        let corner = UVec2::from(self.viewport.corner).as_vec2();
        let size = UVec2::from(self.viewport.size).as_vec2();
        (ndc * 0.5 + 0.5) * size.extend(1.0) + corner.extend(0.0)
    }

    /// The same matrices, for a shadow map of any size.
    pub(crate) fn stretched_over(self, viewport: Viewport) -> Self {
        Self { viewport, ..self }
    }

    /// The same matrices, for a target whose sides are half as long, rounded up.
    pub(crate) fn halved(self) -> Self {
        let viewport = Viewport {
            corner: self.viewport.corner.map(|at| at / 2),
            size: half_size(self.viewport.size),
        };
        Self {
            focal_px: self.focal_px / 2.0,
            ..self.stretched_over(viewport)
        }
    }

    /// Fails if it could show nothing.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let [width, height] = self.viewport.size;
        if width == 0 || height == 0 {
            return Err(Error::Camera(format!(
                "its viewport is {width}x{height}; each side must be at least 1"
            )));
        }
        // One from `from_matrix` has only the product of the two matrices.
        let has_projection = self.projection != Projection::default();
        if has_projection {
            self.projection.check()?;
        }
        if !(self.clip_from_world.is_finite() && self.eye.is_finite() && self.focal_px.is_finite()) {
            return Err(Error::Camera(
                "it holds a number that is NaN or infinite; check what it was made from, and that it does not look \
                 at its own eye or straight along its up direction"
                    .into(),
            ));
        }
        if !has_projection && self.clip_from_world.as_dmat4().determinant() == 0.0 {
            return Err(Error::Camera(
                "its matrix has no inverse, so it flattens the whole world".into(),
            ));
        }
        Ok(())
    }

    /// Whether its rays are parallel, in which case a point's w does not depend on where it is.
    pub(crate) fn is_orthographic(&self) -> bool {
        self.clip_from_world.row(3).truncate() == Vec3::ZERO
    }

    /// Where its rays come from. That is the eye, with a w of 1. Parallel rays come from a point at infinity, which is
    /// a direction with a w of 0.
    pub(crate) fn viewer(&self) -> Vec4 {
        if self.is_orthographic() {
            -self.clip_from_world.row(2).with_w(0.0)
        } else {
            self.eye.extend(1.0)
        }
    }
}

/// The size of a picture at half resolution.
pub(crate) fn half_size(size: [u32; 2]) -> [u32; 2] {
    size.map(|side| side.div_ceil(2))
}
