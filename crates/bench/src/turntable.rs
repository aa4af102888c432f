//! The arena's camera, which circles it at a distance where it covers a set share of the picture.

use twinwell_gl::Viewport;
use twinwell_gl::glam::camera::rh::view::look_at_mat4;
use twinwell_gl::glam::{Quat, UVec2, Vec2, Vec3, vec3};
use twinwell_render::{Aabb, Camera, DirectionalLight, FACE_CORNERS, Projection};

const FIELD_OF_VIEW_DEGREES: f32 = 45.0;
const PITCH_DEGREES: f32 = 35.0;
/// The share of the picture that the wells cover. It is the same for any number, so that all sizes shade as many pixels.
const COVER: f32 = 0.3;
/// The cover is the mean of those from these angles.
const SAMPLE_YAWS_DEGREES: [f32; 4] = [10.0, 35.0, 55.0, 80.0];
/// The camera stays at least this far outside the sphere round its subject.
const LEAST_GAP: f32 = 2.0;
/// A grid of squares has two edges for each, and faces that are seen aslant have more.
const EDGES_PER_SQUARE: f32 = 3.0;

pub(crate) struct Turntable {
    subject: Aabb,
    viewport: Viewport,
    distance: f32,
}

impl Turntable {
    /// For a `subject` that is made of `wells` boxes, each of `well_size`, in a picture of `size` pixels.
    pub fn new(subject: Aabb, well_size: Vec3, wells: usize, size: [u32; 2]) -> Self {
        let mut turntable = Self {
            subject,
            viewport: Viewport { corner: [0, 0], size },
            distance: 4.0 * subject.radius(),
        };
        let one_well = Aabb {
            low: subject.centre() - well_size / 2.0,
            high: subject.centre() + well_size / 2.0,
        };
        let wanted_px = COVER * UVec2::from(size).as_vec2().element_product();
        // An area falls with about the square of the distance, so a few corrections settle it.
        for _ in 0..8 {
            turntable.distance *= (turntable.covered_px(one_well, wells) / wanted_px).sqrt();
        }
        turntable
    }

    pub fn size(&self) -> [u32; 2] {
        self.viewport.size
    }

    /// A camera that has the subject in the middle of its picture.
    pub fn camera(&self, yaw_degrees: f32) -> Camera {
        let radius = self.subject.radius();
        let distance = self.distance.max(radius + LEAST_GAP);
        let turn = Quat::from_rotation_y(yaw_degrees.to_radians()) * Quat::from_rotation_x(-PITCH_DEGREES.to_radians());
        let eye = self.subject.centre() + turn * Vec3::Z * distance;
        let view_from_world = look_at_mat4(eye, self.subject.centre(), Vec3::Y);
        // Depth is most exact when the near and far planes hug the subject.
        let mut projection =
            Projection::perspective(FIELD_OF_VIEW_DEGREES, distance - radius - 1.0, distance + radius + 1.0);

        // Perspective makes the near side larger, so the picture is slid until its outline is centred.
        let unslid = Camera::new(self.viewport, view_from_world, projection);
        let corners = corners_in_ndc(&unslid, self.subject);
        let low = corners.into_iter().fold(Vec2::MAX, Vec2::min);
        let high = corners.into_iter().fold(Vec2::MIN, Vec2::max);
        projection.slide = -low.midpoint(high);
        Camera::new(self.viewport, view_from_world, projection)
    }

    /// About how many pixels long the visible edges are in all, if the subject is made of cubes of size 1.
    pub fn edges_px(&self) -> u64 {
        let camera = self.camera(0.0);
        let side_px = camera.focal_px() / camera.eye().distance(self.subject.centre());
        let covered_px = COVER * UVec2::from(self.size()).as_vec2().element_product();
        (covered_px * EDGES_PER_SQUARE / side_px) as u64
    }

    /// A light that goes round with the camera, over its left shoulder.
    pub fn light(yaw_degrees: f32) -> DirectionalLight {
        DirectionalLight::new(Quat::from_rotation_y(yaw_degrees.to_radians()) * vec3(-0.3, 0.66, 0.69))
    }

    /// About how many pixels the wells cover, on average over the orbit.
    fn covered_px(&self, one_well: Aabb, wells: usize) -> f32 {
        let mut total_px = 0.0;
        for yaw_degrees in SAMPLE_YAWS_DEGREES {
            let camera = self.camera(yaw_degrees);
            // A few wells hardly overlap, and many fill about nine tenths of the box round them all.
            let if_few_px = wells as f32 * silhouette_px(&camera, one_well);
            let if_many_px = 0.9 * silhouette_px(&camera, self.subject);
            total_px += if_few_px.min(if_many_px);
        }
        total_px / SAMPLE_YAWS_DEGREES.len() as f32
    }
}

/// Where a box's corners land, in normalised device coordinates.
fn corners_in_ndc(camera: &Camera, bounds: Aabb) -> [Vec2; 8] {
    bounds
        .corners()
        .map(|corner| camera.clip_from_world().project_point3(corner).truncate())
}

/// The pixels inside a box's outline.
fn silhouette_px(camera: &Camera, bounds: Aabb) -> f32 {
    let px_per_ndc = UVec2::from(camera.viewport().size).as_vec2() / 2.0;
    let corners = corners_in_ndc(camera, bounds).map(|corner| corner * px_per_ndc);
    let mut faces_px = 0.0;
    for face in FACE_CORNERS {
        let [a, b, c, d] = face.map(|corner| corners[usize::from(corner)]);
        // A quadrilateral's area is half the cross product of its diagonals.
        faces_px += (c - a).perp_dot(d - b).abs() / 2.0;
    }
    // The faces cover the outline twice: once with their fronts, and once with their backs.
    faces_px / 2.0
}
