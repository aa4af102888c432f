//! Draws a voxel island to a PNG, with no display: `cargo run --release --example island [OUT.png]`.
//! Its trees are instances of a mesh that is made here.

use std::error::Error;
use std::f32::consts::TAU;

use twinwell_gl::{Gl, Target};
use twinwell_render::glam::{Mat4, Quat, Vec2, Vec3, uvec3, vec2, vec3};
use twinwell_render::{DirectionalLight, Instance, InstancedMesh, Material, Mesh, Orbit, RenderSettings, Renderer};
use twinwell_render::{Voxel, VoxelGrid, VoxelRenderer};

const SIDE: i8 = 48;
const SKY: [f32; 3] = [0.74, 0.85, 0.95];

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).unwrap_or("island.png".into());
    let gl = Gl::headless()?;
    let mut renderer = Renderer::new(&gl, &RenderSettings::default())?;

    let mut island = VoxelGrid::new(Vec3::ZERO, uvec3(SIDE as u32, 16, SIDE as u32))?;
    let mut trees = Vec::new();
    for x in 0..SIDE {
        for z in 0..SIDE {
            let top = height(x, z);
            island.add((0..=top).map(|y| Voxel::new([x, y, z], ground(y))))?;
            if (3..7).contains(&top) && (i32::from(x) * 7 + i32::from(z).pow(2) * 3) % 13 == 0 {
                let foot = vec3(x.into(), top.into(), z.into()) + vec3(0.5, 1.0, 0.5);
                trees.push(Instance::new(
                    Mat4::from_scale_rotation_translation(vec3(1.0, 3.5, 1.0), Quat::IDENTITY, foot),
                    [30, 120, 70],
                ));
            }
        }
    }
    let trees = InstancedMesh::new(&gl, &cone()?, &trees)?;

    let light = DirectionalLight::new(vec3(-0.8, 1.0, 0.7)).with_shadows_in(island.bounds());
    let mut orbit = Orbit::around(island.bounds());
    orbit.centre.y = 0.0;
    orbit.zoom(3.0);
    let target = Target::offscreen(&gl, [960, 540], 0)?;
    let grids = [island];
    let mut voxels = VoxelRenderer::new();
    renderer.draw(&target, &orbit.camera(target.whole()), &light, SKY, |pass| {
        voxels.draw(pass, &grids)?;
        trees.draw(pass)
    })?;
    target.read()?.save(&path)?;
    println!("{}", path.display());
    Ok(())
}

/// The highest cube of a column: a hill with ridges, in a flat sea.
fn height(x: i8, z: i8) -> i8 {
    let place = vec2(x.into(), z.into()) / f32::from(SIDE) * 2.0 - 1.0;
    let ridges = 1.0 + 0.3 * (7.0 * place.x).sin() * (6.0 * place.y + 1.0).cos();
    (13.0 * (-4.0 * place.length_squared()).exp() * ridges).min(15.0) as i8
}

fn ground(y: i8) -> Material {
    Material::from_colour(match y {
        0 => [60, 150, 215],
        1 => [240, 220, 160],
        2..7 => [120, 195, 90],
        7..11 => [150, 145, 145],
        _ => [250, 250, 255],
    })
}

/// A cone of radius 1 and height 1, with no base.
fn cone() -> Result<Mesh, twinwell_render::Error> {
    let sides = 12;
    let mut positions = vec![Vec3::Y];
    let mut normals = vec![Vec3::Y];
    let mut indices = Vec::new();
    for side in 0..sides {
        let rim = Vec2::from_angle(TAU * side as f32 / sides as f32);
        positions.push(vec3(rim.x, 0.0, -rim.y));
        normals.push(vec3(rim.x, 1.0, -rim.y));
        indices.extend([0, 1 + side, 1 + (side + 1) % sides]);
    }
    Mesh::new(positions, normals, Vec::new(), indices)
}
