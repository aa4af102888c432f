//! A mistake that would give a wrong picture is an error that says what to do.

use twinwell_render::gl::{Gl, Target, Viewport};
use twinwell_render::glam::{Mat4, Vec3, vec3};
use twinwell_render::{
    Aabb, Camera, CubeMesh, DirectionalLight, Error, Instance, InstancedMesh, Mesh, Orbit, ProgramRole, Projection,
    Quality, RenderSettings, Renderer, StrategyName,
};

use crate::{BLACK, BOUNDS, SIZE, camera, camera_at};

const POINT: Aabb = Aabb {
    low: Vec3::ZERO,
    high: Vec3::ZERO,
};

fn renderer(quality: Quality) -> Renderer {
    Renderer::new(
        &Gl::headless().unwrap(),
        &RenderSettings::new(StrategyName::Cubes, quality),
    )
    .unwrap()
}

fn draw_nothing(
    renderer: &mut Renderer,
    camera: Camera,
    light: DirectionalLight,
    background: [f32; 3],
) -> Result<(), Error> {
    let target = Target::offscreen(renderer.gl(), SIZE, 0)?;
    renderer.draw(&target, &camera, &light, background, |_| Ok(()))
}

#[track_caller]
fn assert_refused<T>(outcome: Result<T, Error>, words: &str) {
    let message = outcome.err().expect(words).to_string();
    assert!(message.contains(words), "{message}");
}

#[test]
fn a_lights_direction_is_always_a_unit_vector() {
    let light = DirectionalLight::default().with_direction(vec3(0.0, 0.0, 4.0));
    assert_eq!(light.to_light(), Vec3::Z);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_camera_that_could_show_nothing_is_refused() {
    let mut renderer = renderer(Quality::Low);
    let mut draw = |camera| draw_nothing(&mut renderer, camera, DirectionalLight::default(), [0.0; 3]);
    let sized = |size| Orbit::around(BOUNDS).camera(Viewport { corner: [0, 0], size });
    let through = |degrees, near| camera().with_projection(Projection::perspective(degrees, near, 100.0));
    let viewport = camera().viewport();

    assert_refused(draw(sized([0, 5])), "its viewport is 0x5");
    assert_refused(draw(camera_at(f32::NAN, 0.0)), "NaN");
    assert_refused(draw(through(45.0, 0.0)), "its near plane is at 0");
    assert_refused(draw(through(180.0, 1.0)), "field of view");
    assert_refused(draw(Orbit::around(POINT).camera(viewport)), "needs a radius");
    assert_refused(
        draw(Camera::from_matrix(viewport, Mat4::ZERO, Vec3::ZERO, 1.0)),
        "no inverse",
    );

    draw(sized([1, 1])).unwrap();
    let mut orthographic = camera().projection();
    orthographic.is_orthographic = true;
    orthographic.near = -1.0;
    draw(camera().with_projection(orthographic)).unwrap();
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_light_or_a_background_out_of_range_is_refused() {
    let mut renderer = renderer(Quality::Medium);
    let sun = DirectionalLight::default().with_shadows_in(BOUNDS);
    let mut colourless = sun;
    colourless.colour = Vec3::NAN;
    for (light, words) in [
        (sun.with_direction(Vec3::NAN), "its direction"),
        (colourless, "its colour"),
        (
            sun.with_shadows_in(Aabb {
                low: Vec3::NAN,
                ..BOUNDS
            }),
            "its shadow bounds",
        ),
        (sun.with_shadows_in(POINT), "its shadow bounds"),
    ] {
        assert_refused(draw_nothing(&mut renderer, camera(), light, [0.0; 3]), words);
    }
    assert_refused(
        draw_nothing(&mut renderer, camera(), sun, [30.0, 60.0, 120.0]),
        "from 0 to 1",
    );
    draw_nothing(&mut renderer, camera(), sun, [0.0, 0.5, 1.0]).unwrap();
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_program_draws_only_once_a_pass_has_bound_it() {
    let mut renderer = renderer(Quality::Low);
    let program = renderer
        .program(ProgramRole::Surface, "per_cube.vert", "cube.frag")
        .unwrap();
    let cube = CubeMesh::with_24_vertices(renderer.gl())
        .unwrap()
        .vertex_array()
        .unwrap();
    crate::picture(&mut renderer, &camera(), &DirectionalLight::default(), |pass| {
        assert_refused(cube.draw(&program).map_err(Error::from), "call `pass.bind(&program)`");
        pass.bind(&program)?;
        Ok(cube.draw(&program)?)
    });
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_target_needs_depth_unless_the_scene_is_drawn_elsewhere_first() {
    for (quality, expected) in [(Quality::Low, Err(Error::NoDepth)), (Quality::High, Ok(()))] {
        let mut renderer = renderer(quality);
        let target = Target::colour_texture(renderer.gl(), "flat", SIZE).unwrap();
        let outcome = renderer.draw(&target, &camera(), &DirectionalLight::default(), [0.0; 3], |_| Ok(()));
        assert_eq!(outcome, expected);
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn an_instance_may_be_flattened_but_not_mirrored() {
    let gl = Gl::headless().unwrap();
    let scaled = |x| Instance::new(Mat4::from_scale(vec3(x, 1.0, 1.0)), BLACK);
    assert_refused(
        InstancedMesh::new(&gl, &Mesh::cube(), &[scaled(1.0), scaled(-1.0)]),
        "instance 1 mirrors",
    );
    let mut mesh = InstancedMesh::new(&gl, &Mesh::cube(), &[scaled(0.0)]).unwrap();
    assert_refused(mesh.set_instances(&[scaled(f32::NAN)]), "NaN");
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn glsl_in_place_of_a_files_name_is_not_repeated() {
    let outcome = renderer(Quality::Low).program(ProgramRole::Utility, "cover.vert", "void main() {}");
    let message = outcome.err().unwrap().to_string();
    assert!(
        message.contains("Shader::Inline") && !message.contains("main"),
        "{message}"
    );
}
