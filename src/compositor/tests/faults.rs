//! Each fault has the symptom that the course teaches.

use glam::{Vec3, vec3, vec4};
use twinwell_render::{DebugView, Fault, Feature, Material};

use super::block::{Block, FRONT, RIGHT, TOP, count, lit, mapped, normal_colour};
use super::differing_pixels;
use super::features::{SIDE_AMBIENT, matte};
use crate::client::scene_frame::{LooseCube, Pane, Tile};

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_wrong_divisor_draws_only_the_first_half_of_the_buffer() {
    let mut block = Block::new();
    let whole = block.draw(|_| {});
    let faulty = block.draw(|settings| settings.fault = Some(Fault::WrongDivisor));
    let voxels = block.scene.stacks[0].voxels();
    block.scene.stacks[0].set_voxels(voxels[..4].iter().copied()).unwrap();
    assert!(differing_pixels(&faulty, &block.draw(|_| {})) < 20);
    assert!(differing_pixels(&faulty, &whole) > 10_000);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn reversed_winding_shows_only_the_faces_that_look_away() {
    let mut block = Block::new();
    let picture = block.draw(|settings| {
        settings.view = DebugView::Normals;
        settings.fault = Some(Fault::ReversedWinding);
    });
    for toward_camera in Vec3::AXES {
        assert_eq!(count(&picture, normal_colour(toward_camera)), 0);
        assert!(count(&picture, normal_colour(-toward_camera)) > 1000);
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn with_no_depth_buffer_whatever_is_drawn_last_is_in_front() {
    let mut block = Block::new();
    let faulty = block.draw(|settings| {
        settings.view = DebugView::Normals;
        settings.fault = Some(Fault::NoDepthBuffer);
    });
    // Behind that point lies the front of a cube in the back row.
    block.assert_shows(&faulty, TOP, normal_colour(Vec3::Z));
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn z_fighting_lets_a_surface_show_through_one_that_is_just_in_front() {
    let mut block = Block::new();
    let mut buried = LooseCube::new(vec3(0.0, 1.0, 0.0), Material::new([0, 0, 255], Tile::Plain));
    buried.size = 1.99;
    block.view().cubes.push(buried);
    let mut blue_pixels = |fault| {
        let picture = block.draw(|settings| settings.fault = fault);
        picture
            .pixels()
            .filter(|pixel| pixel[2] > 180 && pixel[0] < 60 && pixel[1] < 60)
            .count()
    };
    assert_eq!(blue_pixels(None), 0);
    assert!(blue_pixels(Some(Fault::ZFighting)) > 1000);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn doubled_gamma_takes_the_root_twice() {
    let mut block = Block::new();
    let picture = block.draw(|settings| {
        matte(settings);
        settings.fault = Some(Fault::DoubledGamma);
    });
    block.assert_shows(&picture, RIGHT, mapped(lit(SIDE_AMBIENT), f32::sqrt));
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn unsorted_glass_hides_the_glass_behind_it() {
    let mut block = Block::new();
    let bare = block.draw(matte);
    let [red, green, blue] = block.colour_at(&bare, FRONT);
    let pane = |z: f32, glow| Pane::new(vec3(-2.0, 0.0, z), 4.0 * Vec3::X, 3.0 * Vec3::Y, glow);
    block.view().panes = vec![pane(1.1, vec4(0.0, 0.0, 0.4, 0.0)), pane(1.2, vec4(0.0, 0.2, 0.0, 0.0))];

    let sorted = block.draw(matte);
    block.assert_shows(&sorted, FRONT, [red, green + 51, blue + 102]);
    let unsorted = block.draw(|settings| {
        matte(settings);
        settings.fault = Some(Fault::UnsortedGlass);
    });
    block.assert_shows(&unsorted, FRONT, [red, green + 51, blue]);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn shadow_acne_darkens_a_face_that_nothing_is_over() {
    let mut block = Block::new();
    let clean = block.draw(|settings| {
        matte(settings);
        settings.off.remove(&Feature::Shadows);
    });
    let faulty = block.draw(|settings| {
        matte(settings);
        settings.fault = Some(Fault::ShadowAcne);
    });
    let bare = block.draw(matte);
    let top = block.colour_at(&bare, TOP);
    let front = block.colour_at(&bare, FRONT);
    let unshadowed = |picture| count(picture, top) + count(picture, front);
    assert!(unshadowed(&clean) > unshadowed(&bare) * 9 / 10);
    assert!(unshadowed(&faulty) < unshadowed(&bare) / 2);
}
