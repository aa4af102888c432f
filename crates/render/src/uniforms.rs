//! What a pass offers to every program: the uniforms of the built-in shader files.

use glam::{Mat4, UVec2, Vec2, Vec3};
use twinwell_gl::{Target, TextureUnit};

use crate::occlusion::Occlusion;
use crate::reflection::Reflection;
use crate::{Error, Pass};

const TILES_UNIT: TextureUnit = TextureUnit(1);
pub(crate) const SHADOW_UNIT: TextureUnit = TextureUnit(2);
const ENVIRONMENT_UNIT: TextureUnit = TextureUnit(3);
const OCCLUSION_UNIT: TextureUnit = TextureUnit(4);
const REFLECTION_UNIT: TextureUnit = TextureUnit(5);
const UNUSED_UNIT: TextureUnit = TextureUnit(6);

#[derive(Clone, Copy)]
pub(crate) enum Value {
    Int(i32),
    Float(f32),
    Vec2(Vec2),
    Vec3(Vec3),
    Mat4(Mat4),
    Sampler(TextureUnit),
}

type Uniforms = Vec<(&'static str, Value)>;

/// Binds the textures that the pass reads, and lists its uniforms.
pub(crate) fn bind(pass: &Pass) -> Result<Uniforms, Error> {
    let renderer = pass.renderer();
    let camera = pass.camera();
    let light = pass.light();
    let mut uniforms = vec![
        ("u_clip_from_world", Value::Mat4(camera.clip_from_world())),
        (
            "u_viewport_px",
            Value::Vec2(UVec2::from(camera.viewport().size).as_vec2()),
        ),
        ("u_eye", Value::Vec3(camera.eye())),
        ("u_focal_px", Value::Float(camera.focal_px())),
        ("u_to_light", Value::Vec3(light.to_light())),
        ("u_light_colour", Value::Vec3(light.colour)),
        ("u_ambient", Value::Vec3(light.ambient)),
        ("u_tiles", Value::Sampler(renderer.tiles.bind(TILES_UNIT))),
        ("u_target_is_float", Value::Int(pass.target().is_float().into())),
    ];
    if let Some(environment) = &renderer.environment {
        uniforms.push(("u_environment", Value::Sampler(environment.bind(ENVIRONMENT_UNIT))));
    }
    add_shadows(&mut uniforms, pass)?;
    add_point_lights(&mut uniforms, pass);

    let occlusion = renderer.occlusion.as_ref().and_then(Occlusion::target);
    let occlusion = occlusion.filter(|_| pass.surroundings.has_occlusion);
    add_picture(
        &mut uniforms,
        ["u_occlusion", "u_occlusion_per_px"],
        occlusion,
        OCCLUSION_UNIT,
    )?;

    let reflection = renderer.reflection.as_ref().and_then(Reflection::target);
    let reflection = reflection.filter(|_| pass.surroundings.has_reflection);
    add_picture(
        &mut uniforms,
        ["u_reflection", "u_reflection_per_px"],
        reflection,
        REFLECTION_UNIT,
    )?;
    uniforms.push(("u_mirror_height", Value::Float(renderer.mirror_height.unwrap_or(0.0))));
    Ok(uniforms)
}

fn add_shadows(uniforms: &mut Uniforms, pass: &Pass) -> Result<(), Error> {
    let Some(shadows) = &pass.renderer().shadows else {
        return Ok(());
    };
    let map = if pass.surroundings.shadow_camera.is_some() {
        &shadows.map
    } else {
        &shadows.blank
    };
    // The default has no blur, which tells the shader that nothing is in shadow.
    let shadow = pass.surroundings.shadow_camera.unwrap_or_default();
    uniforms.extend([
        ("u_shadow_map", Value::Sampler(map.bind_texture(SHADOW_UNIT)?)),
        ("u_shadow_from_world", Value::Mat4(shadow.camera.clip_from_world())),
        ("u_shadow_blur", Value::Vec2(shadow.blur)),
        ("u_shadow_offset", Value::Float(shadow.normal_offset)),
    ]);
    Ok(())
}

/// Each light is a column of two matrices.
fn add_point_lights(uniforms: &mut Uniforms, pass: &Pass) {
    let lights = if pass.surroundings.has_point_lights {
        pass.renderer().point_lights.as_slice()
    } else {
        &[]
    };
    let mut places = Mat4::ZERO;
    let mut colours = Mat4::ZERO;
    for (index, light) in lights.iter().enumerate() {
        *places.col_mut(index) = light.position.extend(light.radius);
        *colours.col_mut(index) = light.colour.extend(0.0);
    }
    uniforms.extend([
        ("u_point_light_count", Value::Int(lights.len() as i32)),
        ("u_point_light_places", Value::Mat4(places)),
        ("u_point_light_colours", Value::Mat4(colours)),
    ]);
}

/// A picture at half resolution, and the step in it for each of the target's pixels, which is 0 if there is none.
fn add_picture(
    uniforms: &mut Uniforms,
    [sampler, per_px]: [&'static str; 2],
    picture: Option<&Target>,
    unit: TextureUnit,
) -> Result<(), Error> {
    let (unit, step) = match picture {
        Some(picture) => (picture.bind_texture(unit)?, 0.5 / UVec2::from(picture.size()).as_vec2()),
        // A pass may not have its own target bound as a texture. On this unit, no 2D texture is ever bound.
        None => (UNUSED_UNIT, Vec2::ZERO),
    };
    uniforms.extend([(sampler, Value::Sampler(unit)), (per_px, Value::Vec2(step))]);
    Ok(())
}
