//! The stages, the cubes' materials and the ghost.

use glam::{Vec3, vec2};
use image::RgbImage;
use twinwell_game::settings::{CubeMaterial, StageName};
use twinwell_gl::Target;
use twinwell_render::{Material, Quality, StrategyName};

use super::block::{Block, TOP};
use super::{Rig, differing_pixels, two_stacks};
use crate::client::scene::Framing;
use crate::client::scene_frame::{LooseCube, Theme, Tile};

const SMALL: [u32; 2] = [320, 180];

fn small_rig(quality: Quality) -> Rig {
    let mut rig = Rig::new(StrategyName::Cubes, quality);
    rig.target = Target::offscreen(&rig.gl, SMALL, 0).unwrap();
    rig
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn every_stage_and_material_has_a_picture_of_its_own_in_the_cheapest_tier_and_the_dearest() {
    let usual = Theme::default();
    let mut themes = StageName::ALL.map(|stage| Theme { stage, ..usual }).to_vec();
    themes.extend([CubeMaterial::Glass, CubeMaterial::Metal].map(|material| Theme { material, ..usual }));
    let mut player = two_stacks();
    player.framing = Framing::Nothing;
    for quality in [Quality::Low, Quality::High] {
        let mut rig = small_rig(quality);
        let mut seen = Vec::new();
        for &theme in &themes {
            player.set_theme(theme);
            let picture = rig.picture(&player);
            assert_eq!(rig.compositor.error(), None);
            assert!(
                seen.iter().all(|other| differing_pixels(&picture, other) > 500),
                "{quality} {theme:?}"
            );
            seen.push(picture);
        }
    }
}

/// Over all channels of all pixels, out of 255.
fn mean_difference(picture: &RgbImage, other: &RgbImage) -> f32 {
    let pairs = picture.iter().zip(other.iter());
    pairs.map(|(&a, &b)| f32::from(a.abs_diff(b))).sum::<f32>() / picture.len() as f32
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_painted_sky_is_the_computed_one_in_every_direction() {
    let mut player = two_stacks();
    player.set_theme(Theme {
        stage: StageName::Lagoon,
        ..Theme::default()
    });
    let [painted, computed] = [Quality::Low, Quality::Medium].map(|quality| {
        let mut rig = small_rig(quality);
        [vec2(0.0, 10.0), vec2(178.0, 89.0), vec2(260.0, 40.0)].map(|angles| {
            player.scene.orbit_mut(0).set_angles(angles);
            let mut frame = player.frame(&mut rig.ui, SMALL);
            frame.scene.views.clear();
            frame.scene.inset_cubes.clear();
            rig.picture_of(frame)
        })
    });
    for (painted, computed) in painted.iter().zip(&computed) {
        // The two tiers' gammas differ by a few steps in the darks.
        assert!(mean_difference(painted, computed) < 6.0);
        assert!(
            painted.pixels().all(|pixel| pixel.0.iter().any(|&part| part > 5)),
            "a strip is unpainted"
        );
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_ghost_shows_nothing_of_its_cubes_that_lie_behind_its_nearest() {
    let mut block = Block::new();
    let near = LooseCube {
        glow: 1.0,
        ..LooseCube::new(TOP + Vec3::Y, Material::new([90, 255, 120], Tile::Plain))
    };
    let away = (near.centre - block.view().camera.eye()).normalize();
    let far = LooseCube {
        centre: near.centre + 0.9 * away,
        size: 0.3,
        ..near
    };
    let bare = block.draw(|_| {});
    let [alone, with_far] = [vec![near], vec![far, near]].map(|cubes| {
        block.view().x_ray_ghosts = cubes.clone();
        block.view().ghosts = cubes;
        block.draw(|_| {})
    });
    assert!(differing_pixels(&alone, &bare) > 1000);
    assert_eq!(differing_pixels(&alone, &with_far), 0);
}
