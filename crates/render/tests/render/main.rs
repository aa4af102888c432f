//! The renderer as its users see it, on a real driver. Each picture ends with a check that the driver had no complaint.
#![cfg(target_os = "linux")]

mod hidden;
mod meshes;
mod mistakes;
#[cfg(feature = "models")]
mod models;
mod passes;
mod physical;
mod standard_model;
mod strategies;
mod techniques;

use twinwell_render::gl::image::RgbImage;
use twinwell_render::gl::{Target, Viewport};
use twinwell_render::glam::{Mat4, Vec3, vec3};
use twinwell_render::{Aabb, Camera, DirectionalLight, Error, Instance, Orbit, Pass, Renderer};

const SIZE: [u32; 2] = [240, 240];
/// Every scene lies in this box.
const BOUNDS: Aabb = Aabb {
    low: vec3(-4.0, -1.0, -4.0),
    high: vec3(4.0, 5.0, 4.0),
};
const BLACK: [u8; 3] = [0; 3];

fn camera() -> Camera {
    camera_at(30.0, 40.0)
}

fn camera_at(yaw_degrees: f32, pitch_degrees: f32) -> Camera {
    let mut orbit = Orbit::around(BOUNDS);
    orbit.yaw_degrees = yaw_degrees;
    orbit.pitch_degrees = pitch_degrees;
    orbit.camera(Viewport {
        corner: [0, 0],
        size: SIZE,
    })
}

/// A frame on a black background.
fn picture(
    renderer: &mut Renderer,
    camera: &Camera,
    light: &DirectionalLight,
    scene: impl FnMut(&Pass) -> Result<(), Error>,
) -> RgbImage {
    let target = Target::offscreen(renderer.gl(), SIZE, 0).unwrap();
    renderer.draw(&target, camera, light, [0.0; 3], scene).unwrap();
    let picture = target.read().unwrap();
    renderer.gl().check().unwrap();
    picture
}

/// The pixel at which [`camera`] shows a point of the world.
fn colour_at(picture: &RgbImage, point: Vec3) -> [u8; 3] {
    let camera = camera();
    let window = camera.window_from_ndc(camera.clip_from_world().project_point3(point));
    picture.get_pixel(window.x as u32, SIZE[1] - 1 - window.y as u32).0
}

fn is_near(colour: [u8; 3], other: [u8; 3]) -> bool {
    (0..3).all(|channel| colour[channel].abs_diff(other[channel]) <= 2)
}

#[track_caller]
fn assert_near(colour: [u8; 3], expected: [u8; 3]) {
    assert!(is_near(colour, expected), "{colour:?} is not {expected:?}");
}

fn differing_pixels(picture: &RgbImage, other: &RgbImage) -> usize {
    picture
        .pixels()
        .zip(other.pixels())
        .filter(|(a, b)| !is_near(a.0, b.0))
        .count()
}

/// For the built-in cube: a floor whose top is at y = 0.
fn floor(colour: [u8; 3]) -> Instance {
    Instance::new(
        Mat4::from_translation(vec3(0.0, -0.5, 0.0)) * Mat4::from_scale(vec3(8.0, 1.0, 8.0)),
        colour,
    )
}
