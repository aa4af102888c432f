//! Any mesh, with a transform and a colour for each instance.

use twinwell_render::gl::Gl;
use twinwell_render::glam::{Mat4, Quat, Vec3, vec3};
use twinwell_render::{DebugView, DirectionalLight, Instance, InstancedMesh, Mesh, RenderSettings, Renderer};

use crate::{BLACK, assert_near, camera, colour_at, picture};

/// It shows every surface in its own colour.
fn ambient_light() -> DirectionalLight {
    let mut light = DirectionalLight::default();
    light.colour = Vec3::ZERO;
    light.ambient = Vec3::ONE;
    light
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn each_instance_has_its_own_place_and_colour_and_all_are_one_draw() {
    let gl = Gl::headless().unwrap();
    let mut renderer = Renderer::new(&gl, &RenderSettings::default()).unwrap();
    // A level triangle that reaches from the origin toward +x and -z.
    let triangle = Mesh::new(
        vec![Vec3::ZERO, Vec3::X, Vec3::NEG_Z],
        vec![Vec3::Y; 3],
        Vec::new(),
        vec![0, 1, 2],
    )
    .unwrap();
    let moved = Instance::new(Mat4::from_translation(vec3(2.0, 1.0, 0.0)), [255, 40, 0]);
    let turned_and_grown = Instance::new(
        Mat4::from_scale_rotation_translation(
            Vec3::splat(4.0),
            Quat::from_rotation_y(180_f32.to_radians()),
            Vec3::ZERO,
        ),
        [0, 90, 200],
    );
    let mut mesh = InstancedMesh::new(&gl, &triangle, &[moved, turned_and_grown]).unwrap();
    let in_moved = vec3(2.3, 1.0, -0.3);
    let in_turned = vec3(-2.5, 0.0, 0.8);

    let (both, passes) =
        gl.passes_during(|| picture(&mut renderer, &camera(), &ambient_light(), |pass| mesh.draw(pass)));
    let scene = passes.iter().find(|pass| pass.name == "scene").unwrap();
    assert_near(colour_at(&both, in_moved), [255, 40, 0]);
    assert_near(colour_at(&both, in_turned), [0, 90, 200]);
    assert_eq!((scene.draw_calls, scene.triangles, scene.upload_bytes), (1, 2, 0));

    mesh.set_instances(&[moved]).unwrap();
    let one = picture(&mut renderer, &camera(), &ambient_light(), |pass| mesh.draw(pass));
    assert_near(colour_at(&one, in_moved), [255, 40, 0]);
    assert_eq!(colour_at(&one, in_turned), BLACK);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_normal_stays_square_to_a_stretched_surface() {
    let gl = Gl::headless().unwrap();
    let mut settings = RenderSettings::default();
    settings.view = DebugView::Normals;
    let mut renderer = Renderer::new(&gl, &settings).unwrap();
    // Stretched, the plane x + y + z = 1 is x / 4 + y / 2 + z / 4 = 1, whose normal is (1, 2, 1) over the root of 6.
    let slope = Mesh::new(Vec3::AXES.into(), vec![Vec3::ONE; 3], Vec::new(), vec![0, 1, 2]).unwrap();
    let mesh = InstancedMesh::new(
        &gl,
        &slope,
        &[Instance::new(Mat4::from_scale(vec3(4.0, 2.0, 4.0)), BLACK)],
    )
    .unwrap();
    let normals = picture(&mut renderer, &camera(), &ambient_light(), |pass| mesh.draw(pass));
    assert_near(colour_at(&normals, vec3(1.0, 1.0, 1.0)), [180, 232, 180]);
}
