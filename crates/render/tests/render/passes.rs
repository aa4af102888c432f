//! A user's own pass, with the user's own shaders.

use twinwell_render::gl::{self, Blend, Gl, State, Target};
use twinwell_render::glam::{Vec3, vec3};
use twinwell_render::{
    DirectionalLight, Error, InstancedMesh, Look, Mesh, ProgramRole, RenderSettings, Renderer, Shader,
};

use crate::{assert_near, camera, colour_at, floor, picture};

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_pass_of_ones_own_draws_over_the_scene_and_can_include_ones_own_files() {
    let gl = Gl::headless().unwrap();
    let mut look = Look::default();
    look.shaders.insert("glow.glsl", "uniform vec3 u_glow;");
    let mut renderer = Renderer::with_look(&gl, &RenderSettings::default(), &look).unwrap();
    let text = "#include \"glow.glsl\"\n out vec4 o_colour; void main() { o_colour = vec4(u_glow, 0.0); }";
    let glow = renderer
        .program(
            ProgramRole::Utility,
            "cover.vert",
            Shader::Inline {
                name: "glow.frag",
                text,
            },
        )
        .unwrap();
    let red_floor = InstancedMesh::new(&gl, &Mesh::cube(), &[floor([255, 0, 0])]).unwrap();
    let mut light = DirectionalLight::default();
    light.colour = Vec3::ZERO;
    light.ambient = Vec3::ONE;

    let picture = picture(&mut renderer, &camera(), &light, |pass| {
        red_floor.draw(pass)?;
        pass.set_state(State::COVER.with_blend(Blend::Premultiplied))?;
        pass.draw_cover(glow.set("u_glow", vec3(0.0, 0.0, 0.5))?)
    });
    assert_near(colour_at(&picture, Vec3::ZERO), [255, 0, 128]);
    assert_near(picture.get_pixel(0, 0).0, [0, 0, 128]);
    assert!(matches!(
        glow.set("u_glwo", Vec3::ZERO),
        Err(gl::Error::UnknownUniform { .. })
    ));
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_mistake_in_ones_own_shader_is_given_its_name_and_line() {
    let gl = Gl::headless().unwrap();
    let renderer = Renderer::new(&gl, &RenderSettings::default()).unwrap();
    let text = "#include \"camera.glsl\"\n#include \"shade.glsl\"\nvoid main() { oops; }";
    let error = renderer
        .program(
            ProgramRole::Surface,
            "mesh.vert",
            Shader::Inline {
                name: "mine.frag",
                text,
            },
        )
        .err()
        .unwrap();
    assert!(
        error
            .to_string()
            .starts_with("the shader mine.frag does not build:\nmine.frag:3: "),
        "{error}"
    );
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn tiles_of_the_wrong_shape_are_refused() {
    let gl = Gl::headless().unwrap();
    for (width, height) in [(0, 0), (8, 0), (8, 9), (1, 257), (1025, 1025)] {
        let mut look = Look::default();
        look.tiles = gl::image::RgbaImage::new(width, height);
        assert_eq!(
            Renderer::with_look(&gl, &RenderSettings::default(), &look).err(),
            Some(Error::Tiles { width, height })
        );
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_picture_whose_samples_would_pass_the_budget_gets_fewer() {
    let gl = Gl::headless().unwrap();
    let mut renderer = Renderer::new(&gl, &RenderSettings::default()).unwrap();
    let mut samples_at = |size| {
        // Nothing is drawn, so the window need not exist.
        let target = Target::window(&gl, size).unwrap();
        renderer.begin_frame(&target).unwrap().target().samples()
    };
    assert_eq!([samples_at([640, 360]), samples_at([4100, 4100])], [4, 0]);
}
