//! A camera that circles a subject, steered by the mouse.

use glam::camera::rh::view::look_at_mat4;
use glam::{Quat, Vec2, Vec3};
use twinwell_gl::Viewport;

use crate::{Aabb, Camera, Projection};

const DEGREES_PER_PIXEL: f32 = 0.3;
/// Straight above or below its subject, a camera would not know which way is up.
const STEEPEST_PITCH_DEGREES: f32 = 89.0;
/// Each notch of the wheel brings the camera this much nearer.
const ZOOM_PER_NOTCH: f32 = 0.9;

/// A camera that circles a subject.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Orbit {
    /// The point that it looks at.
    pub centre: Vec3,
    /// All that matters lies within this distance of the centre. It sets the near and far planes.
    pub radius: f32,
    /// From the centre to the eye.
    pub distance: f32,
    /// Round the y axis. At 0 the eye is toward +z, and at 90 toward +x.
    pub yaw_degrees: f32,
    /// Above the horizon, from -89 to 89.
    pub pitch_degrees: f32,
    /// From the bottom of the picture to its top.
    pub field_of_view_degrees: f32,
}

impl Orbit {
    /// From a little above and to one side, and far enough back to see all of the box from any angle in a picture
    /// that is at least as wide as it is tall. The box must be larger than a point.
    pub fn around(subject: Aabb) -> Self {
        let field_of_view_degrees: f32 = 40.0;
        let radius = subject.radius();
        let distance = radius / (field_of_view_degrees / 2.0).to_radians().sin();
        Self {
            centre: subject.centre(),
            radius,
            distance,
            yaw_degrees: 30.0,
            pitch_degrees: 25.0,
            field_of_view_degrees,
        }
    }

    /// Turns the subject with a mouse that has moved this far right and down.
    pub fn drag(&mut self, pixels: Vec2) {
        self.yaw_degrees = (self.yaw_degrees - pixels.x * DEGREES_PER_PIXEL).rem_euclid(360.0);
        self.pitch_degrees = limit_pitch(self.pitch_degrees + pixels.y * DEGREES_PER_PIXEL);
    }

    /// Moves nearer by this many notches of a wheel, or further if it is negative.
    pub fn zoom(&mut self, notches: f32) {
        let distance = self.distance * ZOOM_PER_NOTCH.powf(notches);
        self.distance = distance.max(0.05 * self.radius).min(50.0 * self.radius);
    }

    /// The camera as it stands now.
    pub fn camera(&self, viewport: Viewport) -> Camera {
        let pitch = limit_pitch(self.pitch_degrees).to_radians();
        let turn = Quat::from_rotation_y(self.yaw_degrees.to_radians()) * Quat::from_rotation_x(-pitch);
        let eye = self.centre + turn * Vec3::Z * self.distance;
        // The planes leave a radius to spare, for a floor or anything else that reaches beyond the subject.
        let near = (self.distance - 2.0 * self.radius).max(0.02 * self.distance);
        let far = self.distance + 2.0 * self.radius;
        let projection = Projection {
            subject_distance: self.distance,
            ..Projection::perspective(self.field_of_view_degrees, near, far)
        };
        Camera::new(viewport, look_at_mat4(eye, self.centre, Vec3::Y), projection)
    }
}

fn limit_pitch(degrees: f32) -> f32 {
    degrees.clamp(-STEEPEST_PITCH_DEGREES, STEEPEST_PITCH_DEGREES)
}

#[cfg(test)]
mod tests {
    use glam::{vec2, vec3};

    use super::*;

    const SQUARE: Viewport = Viewport {
        corner: [0, 0],
        size: [100, 100],
    };
    const SUBJECT: Aabb = Aabb {
        low: vec3(10.0, 0.0, -3.0),
        high: vec3(14.0, 20.0, 3.0),
    };

    #[test]
    fn the_whole_subject_stays_in_view_however_it_is_dragged() {
        let mut orbit = Orbit::around(SUBJECT);
        for _ in 0..40 {
            orbit.drag(vec2(77.0, -19.0));
            let camera = orbit.camera(SQUARE);
            for corner in SUBJECT.corners() {
                assert!(
                    camera.clip_from_world().project_point3(corner).abs().max_element() <= 1.0,
                    "{orbit:?}"
                );
            }
        }
        assert_eq!(orbit.pitch_degrees, -89.0);
    }

    #[test]
    fn a_quarter_turn_puts_the_eye_toward_x_and_the_wheel_brings_it_nearer() {
        let mut orbit = Orbit {
            yaw_degrees: 90.0,
            pitch_degrees: 0.0,
            distance: 100.0,
            ..Orbit::around(SUBJECT)
        };
        orbit.zoom(1.0);
        assert!(orbit.camera(SQUARE).eye().distance(vec3(102.0, 10.0, 0.0)) < 0.001);
    }
}
