//! The checks of `camera`: a ring of things, seen through the answer's matrices and through the renderer's.

use std::f32::consts::TAU;

use image::RgbImage;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use twinwell_render::gl::Target;
use twinwell_render::glam::{Mat4, Vec3, vec3};
use twinwell_render::{
    Aabb, Camera, DirectionalLight, Instance, InstancedMesh, Mesh, Orbit, Projection, RenderSettings, Renderer,
};

use super::answer;
use super::evidence::{Evidence, Examiner, Result};

const SIZE: [u32; 2] = [400, 240];

/// Runs them all.
pub fn run(examiner: &Examiner) -> Result<()> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(examiner.seed);
    let centre = vec3(
        random.random_range(1.0..3.0),
        random.random_range(1.0..2.0),
        random.random_range(-3.0..-1.0),
    );
    let mut orbit = Orbit::around(Aabb {
        low: centre - 2.0,
        high: centre + 2.0,
    });
    orbit.yaw_degrees = random.random_range(100.0..130.0);
    orbit.pitch_degrees = random.random_range(25.0..45.0);
    orbit.distance = random.random_range(7.0..9.0);
    let degrees: f32 = random.random_range(35.0..50.0);
    let near = random.random_range(1.0..2.0);
    let far = random.random_range(60.0..90.0);

    let target = Target::offscreen(&examiner.gl, SIZE, 0)?;
    let viewport = target.whole();
    let projection = Projection::perspective(degrees, near, far);
    let right = orbit.camera(viewport).with_projection(projection);
    let view = right.view_from_world();
    let lens = projection.clip_from_view(viewport);
    let compare = |clip_from_world: Mat4| {
        let yours = Camera::from_matrix(viewport, clip_from_world, right.eye(), right.focal_px());
        Ok(Evidence {
            yours: draw(examiner, &target, &yours, centre)?,
            expected: draw(examiner, &target, &right, centre)?,
            complaint: None,
            note: None,
        })
    };

    let your_eye = || {
        answer::eye(
            centre,
            orbit.yaw_degrees.to_radians(),
            orbit.pitch_degrees.to_radians(),
            orbit.distance,
        )
    };
    let your_lens = || answer::clip_from_view(degrees.to_radians(), SIZE[0] as f32 / SIZE[1] as f32, near, far);
    examiner.check("eye", || {
        compare(Camera::looking_at(viewport, your_eye(), centre, projection).clip_from_world())
    })?;
    examiner.check("view", || compare(lens * answer::view_from_world(right.eye(), centre)))?;
    examiner.check("lens", || compare(your_lens() * view))?;
    examiner.check("depth", || {
        // Only the rows for z and w count here.
        let [at_near, at_far] = [near, far].map(|distance| your_lens().project_point3(vec3(0.0, 0.0, -distance)).z);
        let mut evidence: Evidence = compare(lens * view)?;
        let is_right = (at_near + 1.0).abs() < 0.001 && (at_far - 1.0).abs() < 0.001;
        if !is_right {
            evidence.complaint = Some(format!(
                "The near plane comes out at z = {at_near:.3}, and the far one at {at_far:.3}."
            ));
        }
        Ok(evidence)
    })?;
    examiner.check("together", || {
        compare(your_lens() * answer::view_from_world(your_eye(), centre))
    })
}

fn draw(examiner: &Examiner, target: &Target, camera: &Camera, centre: Vec3) -> Result<RgbImage> {
    let mut instances = Vec::new();
    for index in 0..12_u8 {
        let turn = Mat4::from_rotation_y(TAU * f32::from(index) / 12.0);
        let post =
            Mat4::from_translation(2.2 * Vec3::X) * Mat4::from_scale(vec3(0.7, 0.5 + 0.15 * f32::from(index), 0.7));
        instances.push(Instance::new(
            Mat4::from_translation(centre) * turn * post,
            [30 + 20 * index, 140, 250 - 20 * index],
        ));
    }
    let ring = InstancedMesh::new(&examiner.gl, &Mesh::cube(), &instances)?;
    let light = DirectionalLight::new(vec3(1.0, 2.0, -0.5));
    let mut renderer = Renderer::new(&examiner.gl, &RenderSettings::default())?;
    renderer.draw(target, camera, &light, [0.1, 0.1, 0.15], |pass| ring.draw(pass))?;
    Ok(target.read()?)
}
