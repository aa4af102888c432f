//! Physically based shading, and the effects of the high tier, against values worked out by hand.

use twinwell_render::gl::Gl;
use twinwell_render::gl::image::RgbImage;
use twinwell_render::glam::{Mat4, UVec3, Vec3, vec3};
use twinwell_render::{
    DirectionalLight, Environment, Feature, Finish, Instance, InstancedMesh, Look, Material, Mesh, PointLight, Quality,
    RenderSettings, Renderer, StrategyName, Voxel, VoxelGrid, VoxelRenderer,
};

use crate::{BLACK, BOUNDS, SIZE, assert_near, camera, camera_at, colour_at, differing_pixels, floor, picture};

const WHITE: [u8; 3] = [255; 3];

fn mirror() -> Finish {
    let mut finish = Finish::METAL;
    finish.roughness = 0.0;
    finish
}

/// At high quality, with these features off.
fn renderer(gl: &Gl, finishes: &[Finish], off: &[Feature]) -> Renderer {
    let mut settings = RenderSettings::new(StrategyName::Cubes, Quality::High);
    settings.off.extend(off);
    let mut look = Look::physical();
    look.finishes = finishes.to_vec();
    Renderer::with_look(gl, &settings, &look).unwrap()
}

/// From straight above.
fn light(direct: f32, ambient: f32) -> DirectionalLight {
    let mut light = DirectionalLight::default();
    light.colour = Vec3::splat(direct);
    light.ambient = Vec3::splat(ambient);
    light
}

fn srgb(light: Vec3) -> [u8; 3] {
    light
        .to_array()
        .map(|part| (255.0 * (1.055 * part.powf(1.0 / 2.4) - 0.055)).round() as u8)
}

fn boxes(renderer: &mut Renderer, light: DirectionalLight, instances: &[Instance]) -> RgbImage {
    let boxes = InstancedMesh::new(renderer.gl(), &Mesh::cube(), instances).unwrap();
    picture(renderer, &camera(), &light, |pass| boxes.draw(pass))
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_mirror_shows_the_environment_behind_the_eye_from_every_side() {
    let light_from = |direction: Vec3| 0.3 + 0.25 * direction;
    for context in [Gl::headless, Gl::headless_es] {
        let gl = context().unwrap();
        let mut renderer = renderer(&gl, &[mirror()], &[]);
        renderer.set_environment(Environment::from_fn(&gl, light_from).unwrap());
        let large = Mat4::from_translation(BOUNDS.centre()) * Mat4::from_scale(Vec3::splat(6.0));
        let ball = InstancedMesh::new(&gl, &Mesh::sphere(32), &[Instance::new(large, WHITE)]).unwrap();
        for (yaw, pitch) in [
            (20.0, 15.0),
            (110.0, -20.0),
            (200.0, 25.0),
            (290.0, 10.0),
            (30.0, 65.0),
            (250.0, -65.0),
        ] {
            let camera = camera_at(yaw, pitch);
            let picture = picture(&mut renderer, &camera, &light(0.0, 1.0), |pass| ball.draw(pass));
            let expected = srgb(light_from((camera.eye() - BOUNDS.centre()).normalize()));
            let seen = picture.get_pixel(SIZE[0] / 2, SIZE[1] / 2).0;
            assert!(
                (0..3).all(|part| seen[part].abs_diff(expected[part]) <= 4),
                "{seen:?} is not {expected:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn diffuse_light_is_the_cosine_weighted_mean_of_the_environment() {
    let gl = Gl::headless().unwrap();
    let mut renderer = renderer(&gl, &[Finish::MATTE], &[Feature::Specular]);
    // The mean of the cosine, weighted by itself, is two thirds.
    let from_above = |direction: Vec3| Vec3::splat(0.6 * direction.y.max(0.0));
    renderer.set_environment(Environment::from_fn(&gl, from_above).unwrap());
    let seen = colour_at(&boxes(&mut renderer, light(0.0, 1.0), &[floor(WHITE)]), Vec3::ZERO)[0];
    // The level's few texels each lean a little from straight up.
    assert!(srgb(Vec3::splat(0.4))[0].abs_diff(seen) <= 7, "{seen}");
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_point_light_gives_half_at_its_radius_and_a_fifth_at_twice_that() {
    let gl = Gl::headless().unwrap();
    let mut renderer = renderer(&gl, &[Finish::MATTE], &[Feature::Specular]);
    for (height, share) in [(3.0, 0.5), (6.0, 0.2)] {
        let lamp = PointLight::new(Vec3::Y * height, vec3(1.0, 0.5, 0.2), 3.0);
        renderer.set_point_lights(&[lamp]).unwrap();
        let picture = boxes(&mut renderer, light(0.0, 0.0), &[floor(WHITE)]);
        assert_near(colour_at(&picture, Vec3::ZERO), srgb(lamp.colour * share));
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn light_above_1_is_kept_apart_by_the_tone_map_and_blooms_only_with_hdr() {
    let gl = Gl::headless().unwrap();
    let lit = |off: &[Feature], strength: f32| {
        let cube = Instance::new(Mat4::from_scale(Vec3::splat(2.0)), WHITE);
        boxes(&mut renderer(&gl, &[Finish::MATTE], off), light(strength, 0.0), &[cube])
    };
    let beside = vec3(-1.6, 1.0, -1.6);
    for off in [
        &[Feature::Specular, Feature::Bloom][..],
        &[Feature::Specular, Feature::Bloom, Feature::Hdr],
    ] {
        let tops = [0.5, 1.0, 4.0].map(|strength| colour_at(&lit(off, strength), Vec3::Y));
        for (top, mapped) in tops.into_iter().zip([0.5, 0.85, 0.975]) {
            assert_near(top, srgb(Vec3::splat(mapped)));
        }
        assert_near(colour_at(&lit(off, 4.0), beside), BLACK);
    }
    let glows = [0.5, 4.0, 16.0].map(|strength| colour_at(&lit(&[], strength), beside)[0]);
    assert!(glows[0] <= 1 && glows[1] > 20 && glows[2] > glows[1] + 20, "{glows:?}");
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn ambient_occlusion_darkens_a_corner_and_spares_open_ground_and_direct_light() {
    let wall = Mat4::from_translation(vec3(0.0, 1.0, -1.0)) * Mat4::from_scale(vec3(6.0, 2.0, 2.0));
    let scene = [floor(WHITE), Instance::new(wall, WHITE)];
    let [corner, open] = [vec3(0.0, 0.0, 0.15), vec3(0.0, 0.0, 2.5)];
    for context in [Gl::headless, Gl::headless_es] {
        let gl = context().unwrap();
        let mut with = renderer(&gl, &[Finish::MATTE], &[]);
        let mut without = renderer(&gl, &[Finish::MATTE], &[Feature::AmbientOcclusion]);
        let [occluded, plain] = [&mut with, &mut without].map(|renderer| boxes(renderer, light(0.0, 0.5), &scene));
        assert_near(colour_at(&occluded, open), colour_at(&plain, open));
        assert!(colour_at(&occluded, corner)[0] + 20 < colour_at(&plain, corner)[0]);

        let [occluded, plain] = [&mut with, &mut without].map(|renderer| boxes(renderer, light(0.5, 0.0), &scene));
        assert_eq!(differing_pixels(&occluded, &plain), 0);
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_floor_mirrors_what_is_over_it_and_not_what_is_under_it_with_every_strategy() {
    let gl = Gl::headless().unwrap();
    let ground = InstancedMesh::new(&gl, &Mesh::cube(), &[floor(WHITE)]).unwrap();
    let grids = [
        (vec3(-2.0, 1.0, -2.0), [255, 0, 0]),
        (vec3(1.0, -3.0, -2.0), [0, 255, 0]),
    ]
    .map(|(origin, colour)| {
        let mut grid = VoxelGrid::new(origin, UVec3::ONE).unwrap();
        grid.set_voxels([Voxel::new([0, 0, 0], Material::new(colour, 1))])
            .unwrap();
        grid
    });
    let mut renderer = renderer(&gl, &[mirror(), Finish::MATTE], &[]);
    let mut draw = |strategy: StrategyName, mirror_height: Option<f32>| {
        let mut voxels = VoxelRenderer::with_strategy(strategy);
        renderer.set_mirror_height(mirror_height);
        picture(&mut renderer, &camera(), &light(0.0, 0.5), |pass| {
            ground.draw(pass)?;
            voxels.draw(pass, &grids)
        })
    };
    let [red_image, green_image] = [vec3(-1.5, -1.5, -1.5), vec3(1.5, 2.5, -1.5)];
    let bare = draw(StrategyName::Cubes, None);
    assert!(colour_at(&bare, red_image)[1] > 150);
    for strategy in StrategyName::available() {
        let mirrored = draw(strategy, Some(0.0));
        let [red, green, _] = colour_at(&mirrored, red_image);
        assert!(red > 130 && green < 60, "{strategy}: {red} and {green}");
        assert_near(colour_at(&mirrored, green_image), colour_at(&bare, green_image));
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_bad_finish_lamp_or_environment_is_refused_with_its_cause() {
    let gl = Gl::headless().unwrap();
    let refusal = |change: fn(&mut Look)| {
        let mut look = Look::physical();
        change(&mut look);
        Renderer::with_look(&gl, &RenderSettings::default(), &look)
            .err()
            .unwrap()
            .to_string()
    };
    assert!(refusal(|look| look.finishes.clear()).contains("0 finishes; use 1 to 256"));
    assert!(refusal(|look| look.finishes[0].roughness = f32::NAN).contains("roughness: NaN"));
    assert!(refusal(|look| look.ambient_occlusion_radius = 0.0).contains("occlusion radius is 0"));

    let mut renderer = renderer(&gl, &[Finish::GLASS], &[]);
    let lamp = PointLight::new(Vec3::ZERO, Vec3::ONE, 1.0);
    assert!(
        renderer
            .set_point_lights(&[lamp; 5])
            .unwrap_err()
            .to_string()
            .contains("at most 4")
    );
    let no_radius = PointLight::new(Vec3::ZERO, Vec3::ONE, 0.0);
    assert!(
        renderer
            .set_point_lights(&[no_radius])
            .unwrap_err()
            .to_string()
            .contains("a radius above 0")
    );
    let negative = Environment::from_fn(&gl, |direction| direction).err().unwrap();
    assert!(negative.to_string().contains("use numbers from 0 to 65504"));
}
