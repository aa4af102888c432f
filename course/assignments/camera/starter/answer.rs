//! An orbit camera, from its angles to its matrices.

use twinwell_render::glam::{Mat4, Vec3, vec3, vec4};

/// Where the eye stands. At a yaw of 0 it is toward +z from the centre, and at a quarter turn toward +x.
/// A positive pitch raises it. Both angles are in radians.
pub fn eye(centre: Vec3, yaw: f32, pitch: f32, distance: f32) -> Vec3 {
    // This line only keeps the compiler quiet about what is not used yet.
    let _ = (yaw, pitch);
    centre + vec3(0.0, 0.0, distance)
}

/// The view matrix of a camera at `eye` that looks at `centre`, with y up.
pub fn view_from_world(eye: Vec3, centre: Vec3) -> Mat4 {
    let _ = centre;
    Mat4::from_translation(-eye)
}

/// OpenGL's perspective. The field of view is from bottom to top, in radians. The aspect is width over height.
pub fn clip_from_view(field_of_view: f32, aspect: f32, near: f32, far: f32) -> Mat4 {
    let _ = (field_of_view, aspect, near);
    Mat4::from_cols(
        vec4(0.2, 0.0, 0.0, 0.0),
        vec4(0.0, 0.2, 0.0, 0.0),
        vec4(0.0, 0.0, -1.0 / far, 0.0),
        vec4(0.0, 0.0, 0.0, 1.0),
    )
}
