//! The student's changes to the camera, and the camera seen from outside.

use std::ops::RangeInclusive;

use glam::{UVec2, Vec2, Vec3, vec2};

use crate::client::scene::palette::{Colour, FRIENDLY, WARNING, WHITE, cover};
use crate::client::scene::{Aabb, CameraRig, Rect};
use crate::client::scene_frame::{Beam, Pane, View};
use twinwell_render::{Camera, Projection};

pub const FIELDS_OF_VIEW: RangeInclusive<f32> = 10.0..=120.0;
pub const NEAR_PLANES: RangeInclusive<f32> = 0.0001..=200.0;
pub const FAR_PLANES: RangeInclusive<f32> = 10.0..=2000.0;

/// The outside camera's yaw and pitch. They never change, so a drag swings the frustum in front of it.
const OUTSIDE_ANGLES: Vec2 = vec2(-55.0, 20.0);

/// A value of `None` leaves the game's own.
#[derive(Clone, Copy, Debug, Default)]
pub struct Optics {
    pub field_of_view_degrees: Option<f32>,
    pub near: Option<f32>,
    pub far: Option<f32>,
    pub is_orthographic: bool,
    pub is_seen_from_outside: bool,
}

impl Optics {
    pub fn applied_to(&self, camera: Camera) -> Camera {
        let mut projection = camera.projection();
        projection.field_of_view_degrees = self.field_of_view_degrees.unwrap_or(projection.field_of_view_degrees);
        projection.near = self.near.unwrap_or(projection.near);
        projection.far = self.far.unwrap_or(projection.far).max(1.01 * projection.near);
        projection.is_orthographic = self.is_orthographic;
        if projection == camera.projection() {
            camera
        } else {
            camera.with_projection(projection)
        }
    }
}

/// The corners of the frustum's cross-section at this distance from the eye, going round.
pub fn section(camera: &Camera, distance: f32) -> [Vec3; 4] {
    // The planes do not move the sides, and these two keep the inverse exact.
    let mut projection = camera.projection();
    projection.near = distance;
    projection.far = 2.0 * distance;
    let world_from_clip = camera
        .with_projection(projection)
        .clip_from_world()
        .as_dmat4()
        .inverse();
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    corners.map(|(x, y)| world_from_clip.project_point3([x, y, -1.0].into()).as_vec3())
}

/// Draws a view's camera into it as a frustum, and looks at that from another.
pub fn step_outside(view: &mut View) {
    let camera = view.camera;
    let Projection {
        near,
        far,
        subject_distance,
        ..
    } = camera.projection();
    let eye = camera.view_from_world().inverse().transform_point3(Vec3::ZERO);
    let radius = subject_distance / 400.0;
    // A far plane that lies well beyond the wells is left out, and the sides fade away toward it.
    let end = far.min(1.5 * subject_distance).max(near);
    let shows_far_plane = end >= far;
    let near_corners = section(&camera, near.max(0.01));
    let end_corners = section(&camera, end);

    view.gizmos
        .push(Beam::new(eye, eye, 6.0 * radius, cover(WHITE, 1.0)).with_halo(12.0 * radius));
    for (start, end) in near_corners.into_iter().zip(end_corners) {
        let side = Beam::new(start, end, radius, cover(WHITE, 0.9));
        view.gizmos.push(if shows_far_plane {
            side
        } else {
            side.fading_to(cover(WHITE, 0.0))
        });
    }
    draw_plane(view, near_corners, FRIENDLY, 1.5 * radius);
    if shows_far_plane {
        draw_plane(view, end_corners, WARNING, 1.5 * radius);
    }

    let mut subject = Aabb { low: eye, high: eye };
    for corner in [near_corners, section(&camera, end.max(subject_distance))].concat() {
        subject = subject.union(Aabb {
            low: corner,
            high: corner,
        });
    }
    let rig = CameraRig {
        subject,
        viewport: camera.viewport(),
        rect: Rect::new(Vec2::ZERO, UVec2::from(camera.viewport().size).as_vec2()),
    };
    view.camera = rig.camera(OUTSIDE_ANGLES, rig.fitting_distance(OUTSIDE_ANGLES), 1.0);
}

fn draw_plane(view: &mut View, corners: [Vec3; 4], colour: Colour, radius: f32) {
    let across = corners[1] - corners[0];
    let up = corners[3] - corners[0];
    view.panes.push(Pane::new(corners[0], across, up, cover(colour, 0.14)));
    for side in 0..4 {
        view.gizmos.push(Beam::new(
            corners[side],
            corners[(side + 1) % 4],
            radius,
            cover(colour, 1.0),
        ));
    }
}
