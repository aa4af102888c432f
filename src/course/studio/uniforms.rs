//! The values that the studio offers to every shader. A shader takes those that it declares.

use anyhow::{Result, bail};
use glam::{Mat4, UVec2, Vec2, Vec3, Vec4};
use twinwell_game::names::nearest;
use twinwell_gl::{Program, TextureUnit};
use twinwell_render::Camera;

use super::dice::Dice;
use super::things::Thing;
use crate::course::scene::{Scene, clip_from_view};

pub const TEXTURE_UNIT: TextureUnit = TextureUnit(1);
pub const SHADOW_UNIT: TextureUnit = TextureUnit(2);
pub const SKY_UNIT: TextureUnit = TextureUnit(3);
pub const PICTURE_UNIT: TextureUnit = TextureUnit(4);
/// For a shader that takes the light as a lamp.
const LAMP_DISTANCE: f32 = 3.5;

#[derive(Clone, Copy)]
enum Value {
    Float(f32),
    Vec2(Vec2),
    Vec3(Vec3),
    Vec4(Vec4),
    Mat4(Mat4),
    Sampler(TextureUnit),
}

pub struct Uniforms(Vec<(&'static str, Value)>);

impl Uniforms {
    pub fn new(scene: &Scene, size: [u32; 2], camera: &Camera, thing: &Thing) -> Self {
        let size_px = UVec2::from(size).as_vec2();
        let mut dice = Dice::new(scene.seed);
        Self(vec![
            ("u_seconds", Value::Float(scene.seconds)),
            ("u_pointer_px", Value::Vec2(Vec2::from(scene.pointer) * size_px)),
            ("u_size_px", Value::Vec2(size_px)),
            ("u_knob", Value::Float(scene.knob)),
            ("u_translation", Value::Vec3(thing.translation)),
            ("u_angles", Value::Vec2(thing.angles)),
            ("u_rotation", Value::Vec4(thing.rotation().into())),
            ("u_scale", Value::Vec3(thing.scale)),
            ("u_world_from_model", Value::Mat4(thing.world_from_model())),
            ("u_view_from_world", Value::Mat4(camera.view_from_world())),
            ("u_clip_from_view", Value::Mat4(clip_from_view(camera))),
            ("u_eye", Value::Vec3(camera.eye())),
            ("u_field_of_view", Value::Float(scene.field_of_view.to_radians())),
            ("u_near", Value::Float(scene.near)),
            ("u_far", Value::Float(scene.far)),
            ("u_to_light", Value::Vec3(scene.to_light())),
            ("u_lamp_position", Value::Vec3(LAMP_DISTANCE * scene.to_light())),
            ("u_light", Value::Vec3(scene.light * dice.colour([1.0; 3]))),
            ("u_ambient", Value::Vec3(scene.ambient * dice.colour([1.0; 3]))),
            ("u_colour", Value::Vec3(thing.colour)),
            ("u_specular", Value::Float(scene.specular)),
            ("u_shininess", Value::Float(scene.shininess)),
            ("u_roughness", Value::Float(thing.roughness)),
            ("u_metallic", Value::Float(thing.metallic)),
            (
                "u_shadow_from_world",
                Value::Mat4(scene.light_camera().clip_from_world()),
            ),
            ("u_shadow_bias", Value::Float(scene.shadow_bias)),
            ("u_texture", Value::Sampler(TEXTURE_UNIT)),
            ("u_shadow_map", Value::Sampler(SHADOW_UNIT)),
            ("u_sky", Value::Sampler(SKY_UNIT)),
            ("u_picture", Value::Sampler(PICTURE_UNIT)),
        ])
    }

    /// Fails if the program uses a uniform that is not on offer, since that would silently be 0.
    pub fn give_to(&self, program: &Program) -> Result<()> {
        for name in program.uniform_names() {
            let Some(&(_, value)) = self.0.iter().find(|(offered, _)| *offered == name) else {
                let offered: Vec<&str> = self.names().collect();
                match nearest(name, &offered) {
                    Some(near) => bail!("nothing sets the uniform {name}; did you mean {near}?"),
                    None => bail!(
                        "nothing sets the uniform {name}; the studio sets {}",
                        offered.join(", ")
                    ),
                }
            };
            match value {
                Value::Float(value) => program.set(name, value),
                Value::Vec2(value) => program.set(name, value),
                Value::Vec3(value) => program.set(name, value),
                Value::Vec4(value) => program.set(name, value),
                Value::Mat4(value) => program.set(name, value),
                Value::Sampler(unit) => program.set(name, unit),
            }?;
        }
        Ok(())
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().map(|(name, _)| *name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::scene::Changes;
    use crate::course::studio::things::things;

    #[test]
    fn the_book_lists_every_uniform_and_every_setting() {
        let scene = Scene::default();
        let uniforms = Uniforms::new(&scene, [1, 1], &scene.light_camera(), &things(&scene)[0]);
        let settings: Changes = serde_json::from_value(serde_json::to_value(&scene).unwrap()).unwrap();
        let page = include_str!("../../../course/lessons/studio.md");
        for name in uniforms.names().map(String::from).chain(settings.keys().cloned()) {
            assert!(page.contains(&format!("`{name}`")), "{name}");
        }
    }
}
