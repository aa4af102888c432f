//! An orbit camera, from its angles to its matrices.

use twinwell_render::glam::{Mat4, Vec3, vec3, vec4};

/// Where the eye stands. At a yaw of 0 it is toward +z from the centre, and at a quarter turn toward +x.
/// A positive pitch raises it. Both angles are in radians.
pub fn eye(centre: Vec3, yaw: f32, pitch: f32, distance: f32) -> Vec3 {
    centre + (Mat4::from_rotation_y(yaw) * Mat4::from_rotation_x(-pitch)).transform_vector3(vec3(0.0, 0.0, distance))
}

/// The view matrix of a camera at `eye` that looks at `centre`, with y up.
pub fn view_from_world(eye: Vec3, centre: Vec3) -> Mat4 {
    let d = eye - centre;
    let turn = Mat4::from_rotation_y(d.x.atan2(d.z)) * Mat4::from_rotation_x(-(d.y / d.length()).asin());
    (Mat4::from_translation(eye) * turn).inverse()
}

/// OpenGL's perspective. The field of view is from bottom to top, in radians. The aspect is width over height.
pub fn clip_from_view(field_of_view: f32, aspect: f32, near: f32, far: f32) -> Mat4 {
    let top = near * (0.5 * field_of_view).tan();
    let mut m = Mat4::from_diagonal(vec4(
        near / (top * aspect),
        near / top,
        -1.0 - 2.0 * near / (far - near),
        0.0,
    ));
    m.z_axis.w = -1.0;
    m.w_axis.z = -2.0 / (1.0 / near - 1.0 / far);
    m
}
