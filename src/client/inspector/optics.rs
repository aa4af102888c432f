//! The student's changes to the camera, and the camera seen from outside.

use glam::{Vec3, vec2};

use crate::client::scene::palette::{FRIENDLY, WARNING, WHITE, cover};
use crate::client::scene::{Aabb, Lens, Rect};
use crate::client::scene_frame::{Beam, Pane, View};
use crate::render::{Camera, Projection};

/// The outside camera's yaw and pitch. They never change, so a drag swings the frustum in front of it.
const OUTSIDE_ANGLES: glam::Vec2 = vec2(-55.0, 20.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slider {
    FieldOfView,
    Near,
    Far,
}

impl Slider {
    /// Every slider is logarithmic.
    fn range(self) -> (f32, f32) {
        [(10.0, 120.0), (0.0001, 200.0), (10.0, 2000.0)][self as usize]
    }

    pub fn value_in(self, projection: &Projection) -> f32 {
        [projection.field_of_view_degrees, projection.near, projection.far][self as usize]
    }

    /// Where along its track a value lies, from 0 to 1.
    pub fn share_of(self, value: f32) -> f32 {
        let (least, most) = self.range();
        let share = ((value / least).ln() / (most / least).ln()).clamp(0.0, 1.0);
        share.powi(self.stretch())
    }

    /// The near plane's long tail toward 0 gets only a little of the track.
    fn stretch(self) -> i32 {
        if self == Self::Near { 4 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Optics {
    /// For each slider that has been moved.
    values: [Option<f32>; 3],
    pub is_orthographic: bool,
    pub is_seen_from_outside: bool,
}

impl Optics {
    pub fn set(&mut self, slider: Slider, share: f32) {
        let (least, most) = slider.range();
        self.values[slider as usize] =
            Some(least * (most / least).powf(share.clamp(0.0, 1.0).powf(1.0 / slider.stretch() as f32)));
    }

    pub fn applied_to(&self, camera: Camera) -> Camera {
        let value = |slider: Slider| self.values[slider as usize].unwrap_or(slider.value_in(&camera.projection));
        let projection = Projection {
            field_of_view_degrees: value(Slider::FieldOfView),
            near: value(Slider::Near),
            far: value(Slider::Far).max(1.01 * value(Slider::Near)),
            is_orthographic: self.is_orthographic,
            ..camera.projection
        };
        if projection == camera.projection {
            camera
        } else {
            camera.with(projection)
        }
    }
}

/// The corners of the frustum's cross-section at this distance from the eye, going round.
pub(super) fn section(camera: &Camera, distance: f32) -> [Vec3; 4] {
    // The planes do not move the sides, and these two keep the inverse exact.
    let world_from_clip = camera
        .with(Projection {
            near: distance,
            far: 2.0 * distance,
            ..camera.projection
        })
        .clip_from_world
        .as_dmat4()
        .inverse();
    [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        .map(|(x, y)| world_from_clip.project_point3([x, y, -1.0].into()).as_vec3())
}

/// Draws a view's camera into it as a frustum, and looks at that from another.
pub(super) fn step_outside(view: &mut View) {
    let (
        camera,
        Projection {
            near,
            far,
            subject_distance,
            ..
        },
    ) = (view.camera, view.camera.projection);
    let eye = camera.view_from_world.inverse().transform_point3(Vec3::ZERO);
    let (end, radius) = (far.min(1.5 * subject_distance).max(near), subject_distance / 400.0);
    let (near_corners, end_corners) = (section(&camera, near.max(0.01)), section(&camera, end));
    view.beams
        .push(Beam::new(eye, eye, 6.0 * radius, cover(WHITE, 1.0)).with_halo(12.0 * radius));
    for corner in 0..4 {
        let side = Beam::new(near_corners[corner], end_corners[corner], radius, cover(WHITE, 0.9));
        // A far plane that lies beyond the picture is shown by sides that fade away.
        view.beams.push(if end < far {
            side.fading_to(cover(WHITE, 0.0))
        } else {
            side
        });
    }
    for (corners, colour) in [(near_corners, FRIENDLY), (end_corners, WARNING)]
        .into_iter()
        .take(if end < far { 1 } else { 2 })
    {
        view.panes.push(Pane::new(
            corners[0],
            corners[1] - corners[0],
            corners[3] - corners[0],
            cover(colour, 0.14),
        ));
        view.beams.extend(
            (0..4).map(|side| Beam::new(corners[side], corners[(side + 1) % 4], 1.5 * radius, cover(colour, 1.0))),
        );
    }
    let point = |at: Vec3| Aabb { low: at, high: at };
    let subject = near_corners
        .into_iter()
        .chain(section(&camera, end.max(subject_distance)))
        .map(point)
        .fold(point(eye), Aabb::union);
    let area = Rect::new(glam::Vec2::ZERO, glam::UVec2::from(camera.viewport.size).as_vec2());
    let lens = Lens {
        subject,
        viewport: camera.viewport,
        area,
        has_surroundings: true,
    };
    view.camera = lens.camera(OUTSIDE_ANGLES, lens.fitting_distance(OUTSIDE_ANGLES), 1.0);
}
