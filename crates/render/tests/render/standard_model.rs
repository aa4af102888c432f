//! The default shading is the textbook's: linear light, the sRGB curve, and a shadow that lies along the light.

use twinwell_render::gl::Gl;
use twinwell_render::gl::image::RgbImage;
use twinwell_render::glam::{Mat4, Vec3, vec3};
use twinwell_render::{DirectionalLight, Feature, Instance, InstancedMesh, Mesh, RenderSettings, Renderer};

use crate::{BOUNDS, assert_near, camera, colour_at, floor, picture};

/// A floor with a cube hanging 3 above its middle, with no highlights.
fn floor_and_cube(gl: &Gl, colour: [u8; 3], light: &DirectionalLight) -> RgbImage {
    let mut settings = RenderSettings::default();
    settings.off.insert(Feature::Specular);
    let mut renderer = Renderer::new(gl, &settings).unwrap();
    let cube = Instance::new(Mat4::from_translation(vec3(0.0, 3.0, 0.0)), colour);
    let boxes = InstancedMesh::new(gl, &Mesh::cube(), &[floor(colour), cube]).unwrap();
    picture(&mut renderer, &camera(), light, |pass| boxes.draw(pass))
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn half_of_the_light_is_half_in_linear_terms_on_the_srgb_curve() {
    let gl = Gl::headless().unwrap();
    // At 60 degrees from the normal, Lambert's cosine is a half.
    let mut light = DirectionalLight::new(vec3(0.75_f32.sqrt(), 0.5, 0.0));
    light.colour = Vec3::ONE;
    light.ambient = Vec3::ZERO;
    // At gamma 2 these would be 180, 91 and 14.
    assert_near(
        colour_at(&floor_and_cube(&gl, [255, 128, 20], &light), vec3(2.0, 0.0, 2.0)),
        [188, 92, 11],
    );
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_shadow_falls_away_from_the_light_and_keeps_all_of_the_ambient() {
    // The light is 0.2 of ambient, and 0.8 times the cosine of 45 degrees.
    const LIT: [u8; 3] = [227; 3];
    const AMBIENT_ONLY: [u8; 3] = [124; 3];

    for context in [Gl::headless, Gl::headless_es] {
        let gl = context().unwrap();
        for toward in [Vec3::NEG_X, Vec3::NEG_Z] {
            let light = DirectionalLight::new(toward + Vec3::Y).with_shadows_in(BOUNDS);
            let picture = floor_and_cube(&gl, [255; 3], &light);
            assert_near(colour_at(&picture, -3.0 * toward), AMBIENT_ONLY);
            assert_near(colour_at(&picture, Vec3::ZERO), LIT);
            assert_near(colour_at(&picture, vec3(2.5, 0.0, 2.5)), LIT);
        }
        let shadowless = floor_and_cube(&gl, [255; 3], &DirectionalLight::new(vec3(-1.0, 1.0, 0.0)));
        assert_near(colour_at(&shadowless, vec3(3.0, 0.0, 0.0)), LIT);
    }
}
