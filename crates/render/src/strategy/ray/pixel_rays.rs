//! The ray through each pixel, as a matrix that takes the pixel's x and y, and 1.

use glam::{DMat3, DVec3, UVec2, Vec3};

use crate::Camera;

/// Pixel (0, 0) of the target in normalised device coordinates, with 1 as its third part, and then the change for each
/// pixel right and up.
fn pixel_steps(camera: &Camera) -> [DVec3; 3] {
    let ndc_per_pixel = 2.0 / UVec2::from(camera.viewport().size).as_dvec2();
    let first = -1.0 - UVec2::from(camera.viewport().corner).as_dvec2() * ndc_per_pixel;
    [
        first.extend(1.0),
        DVec3::X * ndc_per_pixel.x,
        DVec3::Y * ndc_per_pixel.y,
    ]
}

/// In perspective: the direction of the ray through pixel (0, 0), and its change for each pixel right and up.
pub(super) fn pixel_directions(camera: &Camera) -> [Vec3; 3] {
    // A direction goes to clip space by the matrix's x, y and w rows, without their last column.
    let row = |index| camera.clip_from_world().row(index).truncate().as_dvec3();
    let direction_from_ndc = DMat3::from_cols(row(0), row(1), row(3)).transpose().inverse();
    pixel_steps(camera).map(|ndc| (direction_from_ndc * ndc).as_vec3())
}

/// With parallel rays: a point on the ray through pixel (0, 0), and its change for each pixel right and up.
pub(super) fn pixel_starts(camera: &Camera) -> [Vec3; 3] {
    let world_from_clip = camera.clip_from_world().as_dmat4().inverse();
    pixel_steps(camera).map(|ndc| (world_from_clip * ndc.with_z(0.0).extend(ndc.z)).truncate().as_vec3())
}
