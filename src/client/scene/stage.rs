//! The world round the wells: the floor, the stars, and the camera from which shadows fall.

use glam::camera::rh::proj::opengl::perspective;
use glam::camera::rh::view::look_at_mat4;
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use twinwell_gl::Viewport;
use twinwell_render::{Aabb, Camera, Projection, ShadowCamera};

use super::camera_rig::{FIELD_OF_VIEW_DEGREES, project, unproject};
use super::geometry::WellGeometry;
use super::noise::random_vector;
use super::orbit::world_from_view;
use super::palette::{Colour, PLAYERS, blend, glow, rgb};
use crate::client::scene_frame::{Beam, Pool, Stage, View};

const STARS: u32 = 700;
const COOL_STAR: Colour = [170, 200, 255];
const WARM_STAR: Colour = [255, 215, 235];
/// The floor lies just under the wells' own floors.
const FLOOR_Y: f32 = -0.03;
/// A pedestal's radius, as a multiple of the distance from its well's axis to a corner.
const PEDESTAL_SIZE: f32 = 1.2;
const SHADOW_CAMERA_DISTANCE: f32 = 240.0;

/// One round floor for all the wells, which `subject` bounds.
pub fn shared(wells: &[WellGeometry], subject: Aabb, seconds: f32) -> Stage {
    let mut pools = [Pool::default(); 2];
    for (pool, geometry) in pools.iter_mut().zip(wells) {
        *pool = Pool {
            centre: geometry.axis_at(0.0).xz(),
            half_size: geometry.size.xz() / 2.0,
            colour: rgb(geometry.colour),
        };
    }
    let diagonal = (subject.high - subject.low).xz().length();
    Stage {
        centre: subject.centre().with_y(FLOOR_Y),
        radius: 1.15 * diagonal / 2.0 + 4.0,
        pools,
        sky_colours: PLAYERS.map(rgb),
        seconds,
    }
}

/// A floor that is just large enough for one well.
pub fn pedestal(well: &WellGeometry, seconds: f32) -> Stage {
    Stage {
        radius: PEDESTAL_SIZE * well.size.xz().length() / 2.0,
        ..shared(&[*well], well.bounds(), seconds)
    }
}

/// The sky has a wide lens of its own, since a well's long one would show only a patch of one colour.
pub fn sky_camera(viewport: Viewport, angles: Vec2) -> Camera {
    // It tilts less than the wells do, so that the bright band of the sky stays in the picture.
    let turn = world_from_view(angles * vec2(1.0, 0.45));
    let projection = Projection::perspective(FIELD_OF_VIEW_DEGREES, 1.0, 100.0);
    Camera::new(viewport, Mat4::from_quat(turn.inverse()), projection)
}

/// They lie on a sphere round the eye, so that they seem infinitely far away. `sky` says where each is seen.
pub fn draw_stars(view: &mut View, sky: &Camera, subject: Aabb, seconds: f32) {
    let distance = 9.0 * subject.radius();
    let unit = distance * sky.focal_px() / view.camera.focal_px();
    for star in 0..STARS {
        let in_sky = sky.eye() + random_vector(star).normalize_or(Vec3::X) * distance;
        let clip = sky.clip_from_world() * in_sky.extend(1.0);
        let is_in_view = clip.x.abs().max(clip.y.abs()) < clip.w;
        if !is_in_view {
            continue;
        }
        let position = unproject(&view.camera, project(sky, in_sky), distance);
        let [brightness, pace, warmth] = random_vector(star + STARS).abs().to_array();
        let twinkle = 0.8 + 0.2 * (seconds * (0.5 + pace) + star as f32).sin();
        let strength = (0.4 + 0.6 * brightness * brightness) * twinkle;
        let tint = glow(blend(COOL_STAR, WARM_STAR, warmth), strength);
        let radius = unit * (0.0007 + 0.0008 * brightness.powi(3));
        view.beams.push(Beam::new(position, position, radius, tint));
    }
}

/// From straight above a volumetric well, a shadow marks the landing place. Over a flat one, the camera leans forward.
pub fn shadow_camera(subject: Aabb, is_flat: bool) -> ShadowCamera {
    let direction = if is_flat { vec3(0.0, 0.92, 0.39) } else { Vec3::Y };
    let eye = subject.centre() + SHADOW_CAMERA_DISTANCE * direction;
    let view_from_world = look_at_mat4(eye, subject.centre(), Vec3::NEG_Z);

    // The frustum is fitted to the subject, with a margin for the shadows on the floor round it.
    let mut half_size = Vec2::ZERO;
    for corner in subject.corners() {
        half_size = half_size.max(view_from_world.transform_point3(corner).xy().abs());
    }
    half_size += 3.0;
    let half_depth = 2.0 * subject.radius() + 20.0;
    let field_of_view = 2.0 * (half_size.y / SHADOW_CAMERA_DISTANCE).atan();
    let near = SHADOW_CAMERA_DISTANCE - half_depth;
    let far = SHADOW_CAMERA_DISTANCE + half_depth;
    let clip_from_view = perspective(field_of_view, half_size.x / half_size.y, near, far);

    let camera = Camera::from_matrix(Viewport::default(), clip_from_view * view_from_world, eye, 1.0);
    ShadowCamera::new(camera, 0.15 / half_size, 0.3)
}
