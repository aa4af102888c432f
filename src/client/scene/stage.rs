//! The world round the wells: the floor, the light, and the cameras for the sky and the shadows.

use glam::camera::rh::proj::opengl::perspective;
use glam::camera::rh::view::look_at_mat4;
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use twinwell_game::settings::StageName;
use twinwell_gl::Viewport;
use twinwell_render::{Aabb, Camera, DirectionalLight, Projection, ShadowCamera};

use super::camera_rig::FIELD_OF_VIEW_DEGREES;
use super::geometry::WellGeometry;
use super::orbit::world_from_view;
use super::palette::light_of;
use crate::client::scene_frame::{FLOOR_Y, Floor, Pool};

/// A pedestal's radius, as a multiple of the distance from its well's axis to a corner.
const PEDESTAL_SIZE: f32 = 1.2;
const SHADOW_CAMERA_DISTANCE: f32 = 240.0;

/// One round floor for all the wells, which `subject` bounds.
pub fn shared(wells: &[WellGeometry], subject: Aabb, seconds: f32) -> Floor {
    // A lone well's second pool is dark, and lies under it too.
    let unlit = Pool {
        centre: wells[0].axis_at(0.0).xz(),
        ..Pool::default()
    };
    let mut pools = [unlit; 2];
    for (pool, geometry) in pools.iter_mut().zip(wells) {
        *pool = Pool {
            centre: geometry.axis_at(0.0).xz(),
            half_size: geometry.size.xz() / 2.0,
            light: light_of(geometry.colour),
        };
    }
    let diagonal = (subject.high - subject.low).xz().length();
    Floor {
        centre: subject.centre().with_y(FLOOR_Y),
        radius: 1.15 * diagonal / 2.0 + 4.0,
        pools,
        seconds,
    }
}

/// A floor that is just large enough for one well.
pub fn pedestal(well: &WellGeometry, seconds: f32) -> Floor {
    Floor {
        radius: PEDESTAL_SIZE * well.size.xz().length() / 2.0,
        ..shared(&[*well], well.bounds(), seconds)
    }
}

/// The sky has a wide lens of its own, since a well's long one would show only a patch of one colour.
pub fn sky_camera(viewport: Viewport, angles: Vec2) -> Camera {
    // It tilts less than the wells do, so that the horizon stays in the picture.
    let turn = world_from_view(angles * vec2(1.0, 0.45));
    let projection = Projection::perspective(FIELD_OF_VIEW_DEGREES, 1.0, 100.0);
    Camera::new(viewport, Mat4::from_quat(turn.inverse()), projection)
}

/// From above, and over the left shoulder of a viewer at these angles. The low tier takes only its direction.
pub fn key_light(stage: StageName, angles: Vec2) -> DirectionalLight {
    let mut light = DirectionalLight::new(world_from_view(angles.with_y(0.0)) * vec3(-0.3, 0.66, 0.69));
    light.colour = match stage {
        StageName::Orbit => vec3(0.9, 0.9, 0.92),
        StageName::Lagoon => vec3(1.0, 0.87, 0.74),
        StageName::Aurora => vec3(0.82, 0.9, 0.98),
    };
    light.ambient = Vec3::splat(0.75);
    light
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
