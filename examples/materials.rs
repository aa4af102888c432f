//! Draws lacquer, metal and glass on a polished floor to a PNG, with no display:
//! `cargo run --release --example materials [OUT.png]`. Roughness grows from left to right.

use std::error::Error;

use twinwell_gl::{Gl, Target};
use twinwell_render::glam::{Mat4, Vec3, vec3};
use twinwell_render::{Aabb, DirectionalLight, Environment, Finish, Instance, InstancedMesh, Look, Material, Mesh};
use twinwell_render::{Orbit, PointLight, Quality, RenderSettings, Renderer, StrategyName};

const COLUMNS: u8 = 5;
const ROWS: [(Finish, [u8; 3]); 3] = [
    (Finish::LACQUER, [210, 30, 40]),
    (Finish::METAL, [255, 205, 120]),
    (Finish::GLASS, [90, 200, 255]),
];

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).unwrap_or("materials.png".into());
    let gl = Gl::headless()?;

    // A material's tile index chooses its finish. The first is the floor's.
    let mut polished = Finish::METAL;
    polished.roughness = 0.12;
    let mut look = Look::physical();
    look.finishes = vec![polished];
    let mut balls = Vec::new();
    for (row, (mut finish, colour)) in (0_u8..).zip(ROWS) {
        for column in 0..COLUMNS {
            finish.roughness = 0.05 + 0.18 * f32::from(column);
            finish.clear_coat *= 0.6;
            let place = vec3(1.4 * f32::from(column) - 2.8, 0.5, 1.8 * f32::from(row) - 1.8);
            let material = Material::new(colour, look.finishes.len() as u8);
            balls.push(Instance::with_material(Mat4::from_translation(place), material));
            look.finishes.push(finish);
        }
    }
    let balls = InstancedMesh::new(&gl, &Mesh::sphere(32), &balls)?;
    let slab = Mat4::from_translation(vec3(0.0, -0.1, 0.0)) * Mat4::from_scale(vec3(8.4, 0.2, 6.4));
    let floor = InstancedMesh::new(&gl, &Mesh::cube(), &[Instance::new(slab, [130, 130, 140])])?;

    let mut renderer = Renderer::with_look(&gl, &RenderSettings::new(StrategyName::Cubes, Quality::High), &look)?;
    renderer.set_environment(Environment::from_fn(&gl, studio)?);
    renderer.set_mirror_height(Some(0.0));
    renderer.set_point_lights(&[PointLight::new(vec3(3.6, 1.2, 2.6), vec3(3.0, 1.0, 2.4), 1.0)])?;

    let bounds = Aabb {
        low: vec3(-4.2, -0.2, -3.2),
        high: vec3(4.2, 1.0, 3.2),
    };
    let mut light = DirectionalLight::new(vec3(-0.6, 1.0, 0.5)).with_shadows_in(bounds);
    light.ambient = Vec3::ONE;
    let mut orbit = Orbit::around(bounds);
    orbit.yaw_degrees = 12.0;
    orbit.zoom(5.0);
    let target = Target::offscreen(&gl, [960, 540], 0)?;
    renderer.draw(
        &target,
        &orbit.camera(target.whole()),
        &light,
        [0.07, 0.07, 0.1],
        |pass| {
            balls.draw(pass)?;
            floor.draw(pass)
        },
    )?;
    target.read()?.save(&path)?;
    println!("{}", path.display());
    Ok(())
}

/// A dim room with a bright horizon and a row of windows high up.
fn studio(direction: Vec3) -> Vec3 {
    let is_window = (0.6..0.85).contains(&direction.y) && (4.0 * direction.x.atan2(direction.z)).sin() > 0.2;
    if is_window {
        Vec3::splat(4.0)
    } else {
        vec3(0.06, 0.07, 0.1) + vec3(0.6, 0.55, 0.5) * (-6.0 * direction.y.abs()).exp()
    }
}
