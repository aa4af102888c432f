//! The world round the wells: the floor, the stars and the overhead lamp.

use glam::camera::rh::proj::opengl::perspective;
use glam::camera::rh::view::look_at_mat4;
use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use super::lens::Aabb;
use super::palette::{PLAYERS, blend, glow, rgb};
use super::scatter::scatter;
use super::site::Site;
use crate::client::scene_frame::{Beam, Pool, Stage, View};
use crate::render::{Camera, ShadowCamera};

const STARS: u32 = 700;
/// The floor lies just under the wells' own floors.
const FLOOR_Y: f32 = -0.03;
const LAMP_HEIGHT: f32 = 240.0;

/// `subject` bounds the sites, which are those of this view.
pub fn draw(view: &mut View, sites: &[Site], subject: Aabb, seconds: f32) {
    let (centre, radius) = (
        subject.centre().with_y(FLOOR_Y),
        1.15 * (subject.high - subject.low).xz().length() / 2.0 + 4.0,
    );
    let pool = |site: &Site| Pool {
        centre: site.axis_at(0.0).xz(),
        half_size: site.size.xz() / 2.0,
        colour: rgb(site.colour),
    };
    let pools = [0, 1].map(|index| sites.get(index).map(pool).unwrap_or_default());
    view.stage = Stage {
        centre,
        radius,
        pools,
        sky_colours: PLAYERS.map(rgb),
        seconds,
    };

    let (camera, far) = (view.camera, 9.0 * subject.radius());
    view.beams.extend((0..STARS).filter_map(|star| {
        let place = camera.eye + scatter(star).normalize_or(Vec3::X) * far;
        let clip = camera.clip_from_world * place.extend(1.0);
        let traits = scatter(star + STARS).abs();
        let twinkle = 0.8 + 0.2 * (seconds * (0.5 + traits.y) + star as f32).sin();
        let light = glow(
            blend([170, 200, 255], [255, 215, 235], traits.z),
            (0.4 + 0.6 * traits.x * traits.x) * twinkle,
        );
        let radius = far * (0.0007 + 0.0008 * traits.x.powi(3));
        (clip.x.abs().max(clip.y.abs()) < clip.w).then(|| Beam::new(place, place, radius, light))
    }));
}

/// Straight above a volumetric well, a shadow marks the landing place. Over a flat one, the lamp leans forward.
pub fn lamp(subject: Aabb, flat: bool) -> ShadowCamera {
    let eye = subject.centre() + LAMP_HEIGHT * if flat { vec3(0.0, 0.92, 0.39) } else { Vec3::Y };
    let view_from_world = look_at_mat4(eye, subject.centre(), Vec3::NEG_Z);
    let seen = subject
        .corners()
        .map(|corner| view_from_world.transform_point3(corner).xy().abs());
    let half = seen.into_iter().fold(Vec2::ZERO, Vec2::max) + 3.0;
    let depth = 2.0 * subject.radius() + 20.0;
    let clip_from_view = perspective(
        2.0 * (half.y / LAMP_HEIGHT).atan(),
        half.x / half.y,
        LAMP_HEIGHT - depth,
        LAMP_HEIGHT + depth,
    );
    let camera = Camera::from_matrix(Default::default(), clip_from_view * view_from_world, eye, 1.0);
    ShadowCamera::new(camera, 0.15 / half, 0.3)
}
