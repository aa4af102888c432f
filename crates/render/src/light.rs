//! Lights, and the camera from which shadows are drawn.

use glam::camera::rh::proj::opengl::orthographic;
use glam::camera::rh::view::look_at_mat4;
use glam::{Vec2, Vec3};
use twinwell_gl::Viewport;

use crate::{Aabb, Camera, Error};

/// A light so far away that it shines the same way everywhere, like the sun. The default is overhead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DirectionalLight {
    /// A unit vector toward it.
    to_light: Vec3,
    /// The linear light that it gives a surface which faces it. Each part is 0 or more, and 1 shows the surface at
    /// its own colour.
    pub colour: Vec3,
    /// The linear light that comes from all round, to a surface that faces up. One that faces down gets half. Its
    /// range is that of `colour`. Under [`Lighting::Physical`](crate::Lighting::Physical), it multiplies the
    /// [`Environment`](crate::Environment).
    pub ambient: Vec3,
    /// What lies in this box casts and takes shadows. The smaller it is, the sharper they are.
    pub shadow_bounds: Option<Aabb>,
}

impl Default for DirectionalLight {
    fn default() -> Self {
        Self::new(Vec3::Y)
    }
}

impl DirectionalLight {
    /// A white light in this direction, with no shadows. A vector of length 0 counts as straight up.
    pub fn new(to_light: Vec3) -> Self {
        Self {
            to_light: unit_or_up(to_light),
            colour: Vec3::splat(0.8),
            ambient: Vec3::splat(0.2),
            shadow_bounds: None,
        }
    }

    /// The same light in another direction, which is given as to [`DirectionalLight::new`].
    pub fn with_direction(self, to_light: Vec3) -> Self {
        Self {
            to_light: unit_or_up(to_light),
            ..self
        }
    }

    /// A unit vector toward it.
    pub fn to_light(self) -> Vec3 {
        self.to_light
    }

    /// The same light, with shadows inside this box.
    pub fn with_shadows_in(self, bounds: Aabb) -> Self {
        Self {
            shadow_bounds: Some(bounds),
            ..self
        }
    }

    /// The camera that looks along the light at its shadow bounds; `None` if it has none.
    pub fn shadow_camera(&self) -> Option<ShadowCamera> {
        let bounds = self.shadow_bounds?;
        let radius = bounds.radius().max(f32::EPSILON);
        // The light has no place. A distant eye serves the strategies that sort or cull by one.
        let eye = bounds.centre() + self.to_light * 1000.0 * radius;
        let view_from_world = look_at_mat4(
            bounds.centre() + self.to_light * radius,
            bounds.centre(),
            self.to_light.any_orthonormal_vector(),
        );
        let clip_from_view = orthographic(-radius, radius, -radius, radius, 0.0, 2.0 * radius);
        let camera = Camera::from_matrix(Viewport::default(), clip_from_view * view_from_world, eye, 1.0);
        // Both are a few texels of a map of the usual size.
        Some(ShadowCamera::new(camera, Vec2::splat(0.001), 0.005 * radius))
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        if !self.to_light.is_finite() {
            return Err(Error::Light(format!(
                "its direction is {}; use finite numbers",
                self.to_light
            )));
        }
        for (name, light) in [("colour", self.colour), ("ambient light", self.ambient)] {
            if !light.is_finite() || light.min_element() < 0.0 {
                return Err(Error::Light(format!(
                    "its {name} is {light}; use finite numbers from 0 up"
                )));
            }
        }
        if let Some(bounds @ Aabb { low, high }) = self.shadow_bounds
            && !bounds.radius().is_normal()
        {
            return Err(Error::Light(format!(
                "its shadow bounds run from {low} to {high}; use a finite box that is larger than a point"
            )));
        }
        Ok(())
    }
}

/// A vector that is not finite is kept, so that a pass can report it.
fn unit_or_up(vector: Vec3) -> Vec3 {
    if vector.is_finite() {
        vector.normalize_or(Vec3::Y)
    } else {
        vector
    }
}

/// A lamp that shines all round and casts no shadow. Only [`Lighting::Physical`](crate::Lighting::Physical) has them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PointLight {
    /// Where it is in the world.
    pub position: Vec3,
    /// The linear light that it gives a surface which touches it. Each part is 0 or more.
    pub colour: Vec3,
    /// The distance at which half of that arrives. Far beyond it, the light falls with the square of the distance.
    pub radius: f32,
}

impl PointLight {
    /// The most that a renderer takes.
    pub const MOST: usize = 4;

    /// One with these fields.
    pub fn new(position: Vec3, colour: Vec3, radius: f32) -> Self {
        Self {
            position,
            colour,
            radius,
        }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let is_finite = self.position.is_finite() && self.colour.is_finite() && self.radius.is_finite();
        if is_finite && self.colour.min_element() >= 0.0 && self.radius > 0.0 {
            return Ok(());
        }
        Err(Error::Light(format!(
            "it is {self:?}; use finite numbers, with a colour from 0 up and a radius above 0"
        )))
    }
}

/// What a shadow map is drawn from, and how it is read.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ShadowCamera {
    /// Whatever it cannot see casts no shadow, and is lit. Its viewport is ignored.
    pub camera: Camera,
    /// The width of a shadow's soft edge, as a share of what the camera sees. It must be above 0.
    pub blur: Vec2,
    /// How far off a surface its shadow is looked up, in the world's units, so that it does not shadow itself.
    pub normal_offset: f32,
}

impl ShadowCamera {
    /// One that you place yourself. [`DirectionalLight::shadow_camera`] gives the one that suits a light.
    pub fn new(camera: Camera, blur: Vec2, normal_offset: f32) -> Self {
        Self {
            camera,
            blur,
            normal_offset,
        }
    }
}
