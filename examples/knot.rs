//! A knot of 10,000 instances in a window: `cargo run --release --example knot`. Drag to orbit, and scroll to zoom.

use std::f32::consts::TAU;

use twinwell_gl::SimpleWindow;
use twinwell_render::glam::{Mat4, Quat, Vec3, vec3};
use twinwell_render::{Aabb, DirectionalLight, Instance, InstancedMesh, Mesh, Orbit, RenderSettings, Renderer};

const RINGS: u32 = 400;
const SCALES_IN_A_RING: u32 = 25;
const BACKGROUND: [f32; 3] = [0.05, 0.055, 0.1];

fn main() -> Result<(), twinwell_render::Error> {
    let mut window = SimpleWindow::open("Twinwell", [960, 600])?;
    let mut renderer = Renderer::new(window.gl(), &RenderSettings::default())?;

    let instances: Vec<Instance> = (0..RINGS * SCALES_IN_A_RING).map(scale).collect();
    let knot = InstancedMesh::new(window.gl(), &Mesh::cube(), &instances)?;

    let bounds = Aabb {
        low: vec3(-3.7, -1.7, -3.7),
        high: vec3(3.7, 1.7, 3.7),
    };
    let light = DirectionalLight::new(vec3(-0.5, 1.0, 0.6)).with_shadows_in(bounds);
    let mut orbit = Orbit::around(bounds);
    orbit.pitch_degrees = 50.0;
    orbit.zoom(3.0);

    let mut last_seconds = 0.0;
    while let Some((target, input)) = window.next_frame()? {
        orbit.yaw_degrees += 10.0 * (input.seconds - last_seconds);
        last_seconds = input.seconds;
        orbit.drag(input.dragged_px);
        orbit.zoom(input.scrolled);
        renderer.draw(&target, &orbit.camera(target.whole()), &light, BACKGROUND, |pass| {
            knot.draw(pass)
        })?;
    }
    Ok(())
}

/// A point on a trefoil knot, for an angle from 0 to a whole turn.
fn trefoil(angle: f32) -> Vec3 {
    let double = 2.0 * angle;
    vec3(
        angle.sin() + 2.0 * double.sin(),
        -(3.0 * angle).sin(),
        angle.cos() - 2.0 * double.cos(),
    )
}

/// One of the scales that cover the knot: a flattened cube, tipped up so that it overlaps the next ring.
fn scale(index: u32) -> Instance {
    let ring = index / SCALES_IN_A_RING;
    let along = TAU * ring as f32 / RINGS as f32;
    let round = TAU * (index as f32 + 0.5 * ring as f32) / SCALES_IN_A_RING as f32;

    let forward = (trefoil(along + 0.001) - trefoil(along)).normalize();
    let side = Vec3::Y.cross(forward).normalize();
    let turn = Quat::from_rotation_axes(side, forward.cross(side), forward) * Quat::from_rotation_z(round);
    let place = trefoil(along) + turn * Vec3::Y * 0.55;
    let transform =
        Mat4::from_scale_rotation_translation(vec3(0.115, 0.03, 0.15), turn * Quat::from_rotation_x(0.45), place);

    // Three waves, out of step, make a rainbow.
    let colour = [0.0, 1.7, 3.6].map(|phase: f32| (160.0 + 95.0 * (along + phase + 0.25 * round.sin()).cos()) as u8);
    Instance::new(transform, colour)
}
