//! A uniform's name and type are checked.

use twinwell_gl::glam::{Vec2, Vec3};
use twinwell_gl::image::RgbaImage;
use twinwell_gl::{Error, Gl, Program, ShaderSource, Texture, TextureUnit};

use crate::{RED, colour_after, cover, program};

const DECLARATIONS: &str = "uniform vec3 u_colour; uniform float u_unused; // uniform float u_commented;";

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_name_that_no_source_declares_is_an_error_and_an_unused_one_is_not() {
    let gl = Gl::headless().unwrap();
    let program = program(&gl, DECLARATIONS, "u_colour");
    for name in ["u_color", "u_commented", "o_colour", ""] {
        let unknown = Error::UnknownUniform {
            program: "test.vert + test.frag".into(),
            name: name.into(),
        };
        assert_eq!(program.set(name, 1.0).err(), Some(unknown));
        assert!(program.set_if_declared(name, 1.0).is_ok());
    }
    program.set("u_unused", 1.0).unwrap().set("u_colour", Vec3::X).unwrap();
    assert_eq!(colour_after(&gl, || cover(&gl).draw(&program).unwrap()), RED);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_value_of_the_wrong_type_is_an_error_whether_or_not_the_uniform_is_used() {
    let gl = Gl::headless().unwrap();
    let program = program(&gl, DECLARATIONS, "u_colour");
    assert_eq!(
        program.set("u_colour", Vec2::X).err().unwrap().to_string(),
        "the uniform u_colour of test.vert + test.frag has the type vec3, but was given the type vec2"
    );
    assert!(matches!(program.set("u_unused", 1), Err(Error::UniformType { .. })));
    assert!(matches!(
        program.set_if_declared("u_colour", TextureUnit(0)),
        Err(Error::UniformType { .. })
    ));
    gl.check().unwrap();
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_uniform_goes_to_its_own_program_whichever_is_bound() {
    let gl = Gl::headless().unwrap();
    let [first, second] = [(); 2].map(|()| program(&gl, DECLARATIONS, "u_colour"));
    let colour = first.uniform("u_colour").unwrap();
    second.set("u_colour", Vec3::Y).unwrap();
    colour.set(Vec3::X);
    assert_eq!(colour_after(&gl, || cover(&gl).draw(&second).unwrap()), [0, 255, 0]);
    assert_eq!(colour_after(&gl, || cover(&gl).draw(&first).unwrap()), RED);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn samplers_and_the_elements_of_arrays_can_be_set() {
    let gl = Gl::headless().unwrap();
    let declarations = "uniform sampler2D u_picture; uniform vec3 u_masks[3];";
    let program = program(&gl, declarations, "texture(u_picture, vec2(0.5)).rgb * u_masks[1]");
    let yellow = Texture::picture(&gl, "yellow", &RgbaImage::from_pixel(3, 3, [255, 255, 0, 255].into())).unwrap();
    program.set("u_picture", yellow.bind(TextureUnit(5))).unwrap();
    for (name, mask) in [
        ("u_masks[0]", Vec3::Y),
        ("u_masks[1]", Vec3::X),
        ("u_masks[2]", Vec3::Z),
    ] {
        program.set(name, mask).unwrap();
    }
    assert_eq!(colour_after(&gl, || cover(&gl).draw(&program).unwrap()), RED);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_shader_that_does_not_compile_is_named_with_its_own_line() {
    let gl = Gl::headless_es().unwrap();
    let good = ShaderSource::new("good.vert", "void main() { gl_Position = vec4(0.0); }");
    let bad = ShaderSource::new("bad.frag", "void main() {\n\n  oops;\n}");
    let message = Program::new(&gl, &good, &bad).err().unwrap().to_string();
    assert!(
        message.starts_with("the shader bad.frag does not build:\n0:3("),
        "{message}"
    );
    assert_eq!(gl.counters().objects, 0);
}
