//! What each feature adds to the picture.

use std::collections::BTreeSet;

use glam::{Vec3, uvec3, vec2, vec3};
use image::RgbImage;
use twinwell_render::{
    DebugView, DirectionalLight, Fault, Feature, Orbit, Quality, RenderSettings, StrategyName, Voxel, VoxelGrid,
};

use super::block::{Block, FRONT, ORANGE, RIGHT, TOP, count, lit, mapped, normal_colour};
use super::{Rig, differing_pixels, two_stacks};
use crate::client::scene::Framing;
use crate::client::scene_frame::LooseCube;

/// The ambient light on a side and on a top.
pub const SIDE_AMBIENT: f32 = 0.24;
const TOP_AMBIENT: f32 = 0.38;

/// With no texture and no highlight, a face has one colour.
pub fn matte(settings: &mut RenderSettings) {
    settings.off.extend([Feature::Texture, Feature::Specular]);
}

fn matte_without(block: &mut Block, feature: Feature) -> RgbImage {
    block.draw(|settings| {
        matte(settings);
        settings.off.insert(feature);
    })
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_light_is_the_sum_of_the_ambient_and_the_diffuse() {
    let mut block = Block::new();
    let both = block.draw(matte);
    let diffuse_only = matte_without(&mut block, Feature::Ambient);
    let ambient_only = matte_without(&mut block, Feature::Diffuse);
    for (point, ambient, diffuse) in [
        (TOP, TOP_AMBIENT, 0.6),
        (FRONT, SIDE_AMBIENT, 0.8),
        (RIGHT, SIDE_AMBIENT, 0.0),
    ] {
        block.assert_shows(&both, point, lit(ambient + diffuse));
        block.assert_shows(&diffuse_only, point, lit(diffuse));
        block.assert_shows(&ambient_only, point, lit(ambient));
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn without_gamma_the_light_multiplies_the_stored_colour() {
    let mut block = Block::new();
    let picture = matte_without(&mut block, Feature::Gamma);
    block.assert_shows(&picture, RIGHT, mapped(ORANGE, |stored| stored * SIDE_AMBIENT * 0.9));
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_highlight_is_on_the_face_that_mirrors_the_light_into_the_eye() {
    let mut block = Block::new();
    let to_eye = block.view().camera.eye() - TOP;
    block.view().light = DirectionalLight::new(to_eye * vec3(-1.0, 1.0, -1.0));
    let highlight = block.draw(|settings| {
        settings
            .off
            .extend([Feature::Texture, Feature::Ambient, Feature::Diffuse])
    });
    block.assert_shows(
        &highlight,
        TOP,
        mapped(ORANGE, |stored| ((0.2 + 0.35 * stored * stored) * 0.9).sqrt()),
    );
    block.assert_shows(&highlight, FRONT, [0; 3]);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_texture_draws_a_dark_seam_between_cubes() {
    let mut block = Block::new();
    let seam = FRONT.with_x(0.0);
    let textured = block.draw(|_| {});
    assert!(block.colour_at(&textured, seam)[0] < block.colour_at(&textured, FRONT)[0] / 2);
    let blank = block.draw(matte);
    block.assert_shows(&blank, seam, block.colour_at(&blank, FRONT));
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn mipmaps_keep_a_distant_face_from_sparkling() {
    let mut block = Block::new();
    let material = block.scene.stacks[0].cells()[0];
    let mut wall = VoxelGrid::new(Vec3::ZERO, uvec3(40, 40, 1)).unwrap();
    for y in 0..40 {
        wall.add((0..40).map(|x| Voxel::new([x, y, 0], material))).unwrap();
    }
    // From here a cube is little more than a pixel wide.
    let mut orbit = Orbit::around(wall.bounds());
    orbit.distance = 400.0;
    block.view().camera = orbit.camera(block.view().camera.viewport());
    block.scene.stacks[0] = wall;

    // The range of red over the middle of the wall.
    let contrast = |block: &Block, picture: &RgbImage| {
        let points = (0..400).map(|index| vec3(10.0 + (index % 20) as f32, 10.0 + (index / 20) as f32, 1.0));
        let reds: BTreeSet<u8> = points.map(|point| block.colour_at(picture, point)[0]).collect();
        reds.last().unwrap() - reds.first().unwrap()
    };
    let with = block.draw(|_| {});
    let without = block.draw(|settings| settings.off.extend([Feature::Mipmaps]));
    let contrasts = [contrast(&block, &with), contrast(&block, &without)];
    assert!(contrasts[0] < contrasts[1] / 3, "{contrasts:?}");
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_shadow_falls_straight_down_whatever_the_lights_direction() {
    let mut block = Block::new();
    let material = block.scene.stacks[0].cells()[0];
    block.view().cubes.push(LooseCube::new(TOP + 6.0 * Vec3::Y, material));
    let shadowed = block.draw(|settings| {
        matte(settings);
        settings.off.remove(&Feature::Shadows);
    });
    let light = TOP_AMBIENT + 0.6;
    block.assert_shows(&shadowed, TOP, lit(0.42 * light));
    block.assert_shows(&shadowed, TOP - Vec3::Z, lit(light));
    let unshadowed = block.draw(matte);
    block.assert_shows(&unshadowed, TOP, lit(light));
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn multisampling_blends_the_pixels_on_an_edge() {
    let mut block = Block::new();
    let half_way = normal_colour(vec3(0.0, 0.5, 0.5));
    let jagged = block.draw(|settings| settings.view = DebugView::Normals);
    let smooth = block.draw(|settings| {
        settings.view = DebugView::Normals;
        settings.off.remove(&Feature::Msaa);
    });
    assert_eq!(count(&jagged, half_way), 0);
    assert!(count(&smooth, half_way) > 10);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn without_the_depth_test_a_further_cube_covers_a_nearer_one() {
    let mut block = Block::new();
    let tested = block.draw(|settings| settings.view = DebugView::Normals);
    let untested = block.draw(|settings| {
        settings.view = DebugView::Normals;
        settings.off.insert(Feature::DepthTest);
    });
    block.assert_shows(&tested, TOP, normal_colour(Vec3::Y));
    // Behind that point lies the front of a cube in the back row, which is drawn later.
    block.assert_shows(&untested, TOP, normal_colour(Vec3::Z));
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn culling_changes_no_picture() {
    let mut block = Block::new();
    let culled = block.draw(|_| {});
    assert!(differing_pixels(&block.draw(|settings| settings.off.extend([Feature::Culling])), &culled) < 20);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn in_the_game_every_view_feature_and_fault_has_a_picture_of_its_own_and_leaves_nothing_behind() {
    let usual = RenderSettings::new(StrategyName::Cubes, Quality::Low);
    let mut variants = Vec::new();
    let mut add = |change: &dyn Fn(&mut RenderSettings)| {
        let mut settings = usual.clone();
        change(&mut settings);
        variants.push(settings);
    };
    for &view in &DebugView::ALL[1..] {
        add(&|settings| settings.view = view);
    }
    for &feature in Feature::ALL.iter().filter(|&&feature| feature != Feature::Culling) {
        add(&|settings| settings.off = &settings.off ^ &BTreeSet::from([feature]));
    }
    for &fault in Fault::ALL {
        add(&|settings| settings.fault = Some(fault));
    }

    let mut player = two_stacks();
    player.framing = Framing::Nothing;
    player.scene.orbit_mut(0).set_angles(vec2(65.0, 25.0));
    let mut rig = Rig::new(usual.strategy, usual.quality);
    let mut seen = vec![rig.picture(&player)];
    for settings in variants {
        rig.compositor.settings = settings.clone();
        let picture = rig.picture(&player);
        assert!(
            seen.iter().all(|other| differing_pixels(&picture, other) > 100),
            "{settings:?}"
        );
        seen.push(picture);
        rig.compositor.settings = usual.clone();
        assert!(
            differing_pixels(&rig.picture(&player), &seen[0]) < 20,
            "after {settings:?}"
        );
    }
    assert_eq!(rig.compositor.error(), None);
}
