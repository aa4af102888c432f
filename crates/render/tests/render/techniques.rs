//! Every technique against `mat4` or `calls`: the same picture, for the work that it says.

use twinwell_render::gl::image::RgbaImage;
use twinwell_render::gl::{Counters, Gl, Viewport};
use twinwell_render::glam::Quat;
use twinwell_render::{
    Batch, BatchRenderer, Feature, Look, Material, Mesh, Motion, Object, Pose, Projection, RenderSettings,
    TechniqueName as Name,
};

use super::*;

/// Enough for several uniform blocks, draws of pulled cubes and waves of chunks.
const COUNT: usize = 9000;
const FOR_MANY_MESHES: [Name; 4] = [Name::Calls, Name::SortedCalls, Name::Instanced, Name::MultiDraw];
const CULLING: [Name; 5] = [
    Name::Frustum,
    Name::Compute,
    Name::Queries,
    Name::Occlusion,
    Name::SoftwareOcclusion,
];

fn available() -> impl Iterator<Item = Name> {
    let is_built = |name: &Name| *name != Name::ThreeD || cfg!(feature = "three-d");
    Name::ALL.iter().copied().filter(is_built)
}

/// Points that spread evenly through the cube from -1 to 1.
fn scattered(index: usize) -> Vec3 {
    (vec3(0.819_172_5, 0.671_043_6, 0.549_700_5) * (index + 1) as f32).fract() * 2.0 - 1.0
}

/// A cloud of tumbling objects, with a few large ones.
fn cloud(meshes: Vec<Mesh>) -> Batch {
    let mut objects = Vec::new();
    let mut motions = Vec::new();
    for index in 0..COUNT {
        let colour = (scattered(7 * index) * 100.0 + 150.0).as_u8vec3().to_array();
        let mesh = index % meshes.len();
        let material = Material::new(colour, (index % 2) as u8);
        let size = if index % 1000 == 0 { 1.3 } else { 0.12 };
        objects.push(Object::new(mesh, material, size, Pose::default()));
        motions.push(Motion {
            centre: BOUNDS.centre() + 2.0 * scattered(index),
            orbits_per_second: 0.3,
            to_start: 0.5 * Vec3::X,
            to_quarter: 0.4 * Vec3::Z,
            spins_per_second: 0.7,
            spins_at_start: index as f32 / 97.0 % 1.0,
            spin_axis: scattered(3 * index).normalize(),
        });
    }
    Batch::new(meshes, objects).unwrap().with_motions(motions).unwrap()
}

/// With shadows, and with tiles whose tilt and brightness show a wrong tangent, uv or tile.
fn renderer(gl: &Gl) -> Renderer {
    let mut settings = RenderSettings::default();
    settings.off.insert(Feature::Msaa);
    let mut look = Look::default();
    look.shadow_map_side = 256;
    look.tiles = RgbaImage::from_fn(8, 16, |x, y| [(90 + 14 * x) as u8, 150, (255 - 9 * y) as u8, 0].into());
    Renderer::with_look(gl, &settings, &look).unwrap()
}

fn draw(renderer: &mut Renderer, objects: &mut BatchRenderer, batch: &Batch, camera: &Camera) -> RgbImage {
    let light = DirectionalLight::new(vec3(1.0, 2.0, 1.5)).with_shadows_in(BOUNDS);
    picture(renderer, camera, &light, |pass| objects.draw(pass, batch))
}

/// From outside, from among the objects through a part of the target, and with parallel rays.
fn cameras() -> [Camera; 3] {
    let part = Viewport {
        corner: [30, 10],
        size: [200, 150],
    };
    let inside = Camera::looking_at(
        part,
        vec3(0.3, 2.2, 1.7),
        Vec3::Y,
        Projection::perspective(80.0, 0.2, 3.5),
    );
    let mut projection = camera().projection();
    projection.is_orthographic = true;
    let parallel = camera().with_projection(projection);
    [camera(), inside, parallel]
}

/// Each technique draws each camera's picture at another time, so a ring goes round and stale poses would show.
fn assert_all_match(renderer: &mut Renderer, mut batch: Batch, reference: Name, names: impl Iterator<Item = Name>) {
    let mut pictures = |name: Name| {
        let mut objects = BatchRenderer::new(name);
        let mut pictures = Vec::new();
        for (frame, camera) in cameras().iter().cycle().take(4).enumerate() {
            batch.set_time(0.37 * frame as f32).unwrap();
            pictures.push(draw(renderer, &mut objects, &batch, camera));
        }
        pictures
    };
    let expected = pictures(reference);
    for picture in &expected {
        assert!(picture.pixels().filter(|pixel| pixel.0 != BLACK).count() > 5000);
    }
    for name in names {
        for (frame, picture) in pictures(name).iter().enumerate() {
            let differing = differing_pixels(picture, &expected[frame]);
            assert!(differing < 120, "{name}, frame {frame}: {differing} pixels");
        }
    }
}

#[test]
fn every_technique_draws_the_same_moving_cubes_with_textures_and_shadows() {
    let mut renderer = renderer(&Gl::headless().unwrap());
    assert_all_match(&mut renderer, cloud(vec![Mesh::cube()]), Name::Mat4, available());
}

#[test]
fn those_for_many_meshes_agree() {
    let mut renderer = renderer(&Gl::headless().unwrap());
    let batch = cloud(vec![Mesh::sphere(2), Mesh::cube(), Mesh::sphere(3)]);
    assert_all_match(&mut renderer, batch, Name::Calls, FOR_MANY_MESHES[1..].iter().copied());
}

#[test]
fn on_opengl_es_each_draws_the_same_or_says_what_it_lacks() {
    let mut renderer = renderer(&Gl::headless_es().unwrap());
    let batch = cloud(vec![Mesh::cube()]);
    let mut portable = Vec::new();
    for name in available() {
        match BatchRenderer::new(name).update(&renderer, &batch) {
            Ok(()) => portable.push(name),
            Err(Error::Unsupported(reason)) => assert!(reason.contains("desktop OpenGL"), "{name}: {reason}"),
            Err(other) => panic!("{name}: {other}"),
        }
    }
    let names: Vec<&str> = portable.iter().map(|name| name.name()).collect();
    assert_eq!(
        names.join(" "),
        "mat4 calls quat32 packed16 sub-data orphan unsynchronised uniform-buffer shader-motion splats frustum \
         software-occlusion sorted-calls instanced"
    );
    assert_all_match(&mut renderer, batch, Name::Mat4, portable.into_iter());
}

/// The draw calls, triangles and bytes of one frame with no shadows.
fn work(renderer: &mut Renderer, objects: &mut BatchRenderer, batch: &Batch, camera: &Camera) -> [u64; 3] {
    let totals = |counters: Counters| [counters.draw_calls, counters.triangles, counters.upload_bytes];
    let before = totals(renderer.gl().counters());
    picture(renderer, camera, &DirectionalLight::default(), |pass| {
        objects.draw(pass, batch)
    });
    let after = totals(renderer.gl().counters());
    [0, 1, 2].map(|index| after[index] - before[index])
}

#[test]
fn a_frame_is_counted_exactly_and_nothing_is_left_behind() {
    let gl = Gl::headless().unwrap();
    let mut renderer = renderer(&gl);
    let mut batch = cloud(vec![Mesh::cube()]);
    let count = COUNT as u64;
    let held = |counters: Counters| (counters.objects, counters.held_bytes);
    let held_at_first = held(gl.counters());
    for (name, expected) in [
        (Name::Mat4, [1, 12 * count, 64 * count]),
        (Name::Calls, [count, 12 * count, 0]),
        (Name::Quat32, [1, 12 * count, 32 * count]),
        (Name::Packed16, [1, 12 * count, 16 * count]),
        (Name::SubData, [1, 12 * count, 32 * count]),
        (Name::Orphan, [1, 12 * count, 32 * count]),
        (Name::Unsynchronised, [1, 12 * count, 32 * count]),
        (Name::Persistent, [1, 12 * count, 32 * count]),
        (Name::TextureBuffer, [1, 12 * count, 32 * count]),
        (Name::StorageBuffer, [1, 12 * count, 32 * count]),
        (Name::Pulling, [3, 6 * count, 32 * count]),
        (Name::ShaderMotion, [1, 12 * count, 0]),
        (Name::Compute, [1, 12 * count, 32 * count + 4]),
        (Name::MultiDraw, [1, 12 * count, 32 * count]),
    ] {
        let mut objects = BatchRenderer::new(name);
        work(&mut renderer, &mut objects, &batch, &camera());
        batch.set_time(1.0).unwrap();
        assert_eq!(work(&mut renderer, &mut objects, &batch, &camera()), expected, "{name}");
        let [_, _, bytes_while_still] = work(&mut renderer, &mut objects, &batch, &camera());
        assert!(bytes_while_still <= 4, "{name}");
        drop(objects);
        assert_eq!(held(gl.counters()), held_at_first, "{name}");
    }
}

#[test]
fn culling_leaves_out_what_is_behind_the_camera_or_behind_a_wall() {
    let mut renderer = renderer(&Gl::headless().unwrap());
    let cube = |position, size| Object::new(0, Material::from_colour([200, 90, 40]), size, Pose::at(position));
    // A long, thin row along z, with the camera in the middle of it.
    let row: Vec<Object> = (0..40_000)
        .map(|index| cube(scattered(index) * vec3(1.0, 1.0, 200.0), 0.05))
        .collect();
    let open = Batch::new(vec![Mesh::cube()], row.clone()).unwrap();
    let walled = Batch::new(
        vec![Mesh::cube()],
        [row, vec![cube(vec3(0.0, 0.0, -5.0), 6.0)]].concat(),
    )
    .unwrap();
    let projection = Projection::perspective(60.0, 0.5, 300.0);
    let camera = Camera::looking_at(camera().viewport(), Vec3::ZERO, -Vec3::Z, projection);

    for name in CULLING {
        let mut objects = BatchRenderer::new(name);
        let mut drawn = |batch: &Batch| {
            work(&mut renderer, &mut objects, batch, &camera);
            let once = work(&mut renderer, &mut objects, batch, &camera);
            assert_eq!(work(&mut renderer, &mut objects, batch, &camera), once, "{name}");
            once[1] / 12
        };
        let in_the_open = drawn(&open);
        let with_a_wall = drawn(&walled);
        let culls_the_hidden = matches!(name, Name::Queries | Name::Occlusion | Name::SoftwareOcclusion);
        // Even in the open, the near end of the row hides much of the far end.
        let least = if culls_the_hidden { 3000 } else { 19_000 };
        assert!((least..21_000).contains(&in_the_open), "{name}: {in_the_open}");
        assert_eq!(with_a_wall < 3000, culls_the_hidden, "{name}: {with_a_wall}");

        // Turned away from everything, it draws a blank picture.
        let away = Camera::looking_at(camera.viewport(), 50.0 * Vec3::X, 60.0 * Vec3::X, projection);
        assert_eq!(work(&mut renderer, &mut objects, &walled, &away)[1], 0, "{name}");
    }
}

#[test]
fn new_poses_replace_the_motions() {
    let mut renderer = renderer(&Gl::headless().unwrap());
    let mut batch = cloud(vec![Mesh::cube()]);
    let mut objects = BatchRenderer::new(Name::Packed16);
    draw(&mut renderer, &mut objects, &batch, &camera());
    let spot = vec3(2.0, 3.0, 0.0);
    batch.set_poses(&vec![Pose::at(spot); COUNT]).unwrap();
    let picture = draw(&mut renderer, &mut objects, &batch, &camera());
    assert_ne!(colour_at(&picture, spot), BLACK);
    assert_eq!(colour_at(&picture, BOUNDS.centre()), BLACK);
}

#[test]
fn a_batch_that_a_technique_cannot_draw_gets_the_reason() {
    let renderer = renderer(&Gl::headless().unwrap());
    let reason = |name: Name, batch: &Batch| match BatchRenderer::new(name).update(&renderer, batch) {
        Err(Error::Unsupported(reason)) => reason,
        other => panic!("{name}: {other:?}"),
    };
    let two_meshes = cloud(vec![Mesh::cube(), Mesh::sphere(2)]);
    for name in available().filter(|name| !FOR_MANY_MESHES.contains(name)) {
        assert_eq!(reason(name, &two_meshes), "it draws one mesh, and the batch has 2");
    }
    let mut spheres = cloud(vec![Mesh::sphere(2)]);
    assert_eq!(reason(Name::Splats, &spheres), "it draws only cubes");
    assert_eq!(reason(Name::Pulling, &spheres), "it draws only cubes");
    spheres.set_poses(&vec![Pose::default(); COUNT]).unwrap();
    assert!(reason(Name::ShaderMotion, &spheres).ends_with("the batch has none"));
}

#[test]
fn a_bad_batch_is_refused_with_the_cause() {
    let good = cloud(vec![Mesh::cube()]).objects().next().unwrap();
    let refusal = |objects: &[Object]| {
        Batch::new(vec![Mesh::cube()], objects.to_vec())
            .unwrap_err()
            .to_string()
    };
    let long_rotation = Pose {
        rotation: Quat::IDENTITY * 2.0,
        ..good.pose
    };
    assert!(refusal(&[]).ends_with("it has 0 objects; use 1 to 16000000"));
    assert!(refusal(&[good, Object::new(1, good.material, good.size, good.pose)]).contains("object 1 has the mesh 1"));
    assert!(refusal(&[Object::new(0, good.material, 0.0, good.pose)]).contains("has the size 0"));
    assert!(refusal(&[Object::new(0, good.material, good.size, long_rotation)]).ends_with("a rotation of length 1"));

    let mut batch = Batch::new(vec![Mesh::cube()], vec![good]).unwrap();
    assert!(batch.set_poses(&[Pose::at(Vec3::NAN)]).is_err());
    assert!(batch.set_poses(&[]).is_err());
    assert!(batch.set_time(f32::NAN).is_err());
    assert_eq!(batch.objects().next(), Some(good));
    assert!(batch.with_motions(Vec::new()).is_err());
}
