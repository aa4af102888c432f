//! An orbit camera, from its angles to its matrices.

use twinwell_render::glam::{Mat4, Vec3, vec3, vec4};

/// Where the eye stands. At a yaw of 0 it is toward +z from the centre, and at a quarter turn toward +x.
/// A positive pitch raises it. Both angles are in radians.
pub fn eye(centre: Vec3, yaw: f32, pitch: f32, distance: f32) -> Vec3 {
    centre + distance * vec3(yaw.sin() * pitch.cos(), pitch.sin(), yaw.cos() * pitch.cos())
}

/// The view matrix of a camera at `eye` that looks at `centre`, with y up.
pub fn view_from_world(eye: Vec3, centre: Vec3) -> Mat4 {
    let back = (eye - centre).normalize();
    let right = Vec3::Y.cross(back).normalize();
    let up = back.cross(right);
    // The three axes are its rows.
    let rotation = Mat4::from_cols(
        right.extend(0.0),
        up.extend(0.0),
        back.extend(0.0),
        vec4(0.0, 0.0, 0.0, 1.0),
    );
    rotation.transpose() * Mat4::from_translation(-eye)
}

/// OpenGL's perspective. The field of view is from bottom to top, in radians. The aspect is width over height.
pub fn clip_from_view(field_of_view: f32, aspect: f32, near: f32, far: f32) -> Mat4 {
    let focal = 1.0 / (field_of_view / 2.0).tan();
    let a = (far + near) / (near - far);
    let b = 2.0 * far * near / (near - far);
    Mat4::from_cols(
        vec4(focal / aspect, 0.0, 0.0, 0.0),
        vec4(0.0, focal, 0.0, 0.0),
        vec4(0.0, 0.0, a, -1.0),
        vec4(0.0, 0.0, b, 0.0),
    )
}
