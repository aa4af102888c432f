//! What each debug view shows.

use glam::{Vec3, Vec4, vec2, vec3};
use twinwell_render::{DebugView, Feature, Quality, StrategyName};

use super::block::{Block, FRONT, ORANGE, RIGHT, TOP, count, normal_colour};
use super::{Rig, SIZE, differing_pixels, two_stacks};
use crate::client::scene::{Framing, project};
use crate::client::scene_frame::{LooseCube, Pane};

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn normals_are_colours_under_every_strategy() {
    let mut block = Block::new();
    for strategy in StrategyName::available() {
        let picture = block.draw(|settings| {
            settings.view = DebugView::Normals;
            settings.strategy = strategy;
            assert_eq!(settings.working_strategy(), strategy);
        });
        for (point, normal) in [(RIGHT, Vec3::X), (TOP, Vec3::Y), (FRONT, Vec3::Z)] {
            block.assert_shows(&picture, point, normal_colour(normal));
        }
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn normals_and_depths_are_the_same_under_every_strategy_that_draws_them_itself() {
    let mut player = two_stacks();
    player.framing = Framing::Nothing;
    let mut rig = Rig::new(StrategyName::Cubes, Quality::Low);
    for view in [DebugView::Normals, DebugView::Depth] {
        rig.compositor.settings.view = view;
        rig.compositor.settings.strategy = StrategyName::Cubes;
        let baseline = rig.picture(&player);
        for strategy in StrategyName::available() {
            rig.compositor.settings.strategy = strategy;
            if (view, strategy) == (DebugView::Depth, StrategyName::ThreeD) {
                assert_eq!(rig.compositor.settings.working_strategy(), StrategyName::Cubes);
                continue;
            }
            assert_eq!(rig.compositor.settings.working_strategy(), strategy);
            assert!(
                differing_pixels(&rig.picture(&player), &baseline) < 300,
                "{view} {strategy}"
            );
            // Only these keep their voxels in a buffer, so this shows that `cubes` is not drawing in another's place.
            let is_instanced = matches!(strategy, StrategyName::Cubes | StrategyName::Exposed);
            assert_eq!(rig.compositor.read_back(0).is_some(), is_instanced);
        }
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn uv_grows_to_the_right_and_upward_on_each_face() {
    let mut block = Block::new();
    let picture = block.draw(|settings| settings.view = DebugView::Uv);
    for point in [
        FRONT + vec3(-0.25, 0.25, 0.0),
        RIGHT + vec3(0.0, 0.25, 0.25),
        TOP + vec3(-0.25, 0.0, -0.25),
    ] {
        let [u, v, blue] = block.colour_at(&picture, point);
        assert!(
            u.abs_diff(64) < 6 && v.abs_diff(191) < 6 && blue == 0,
            "{point}: {u} {v} {blue}"
        );
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn depth_is_the_grey_of_each_points_own_depth() {
    let mut block = Block::new();
    let camera = block.view().camera;
    let on_floor = vec3(-3.0, block.view().floor.centre.y, 0.0);
    for strategy in [StrategyName::Cubes, StrategyName::Ray] {
        let picture = block.draw(|settings| {
            settings.view = DebugView::Depth;
            settings.strategy = strategy;
        });
        for point in [TOP, FRONT, RIGHT - Vec3::ONE.with_x(0.0), on_floor] {
            let depth = camera.window_from_ndc(camera.clip_from_world().project_point3(point)).z;
            let grey = 1.7 * (1.0 - depth).sqrt() * (1.0 - 0.3 * (100.0 * depth).fract());
            block.assert_shows(&picture, point, [(255.0 * grey).round() as u8; 3]);
        }
        assert_eq!(picture.get_pixel(0, 0).0, [0; 3], "the sky is at the far plane");
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn overdraw_counts_the_times_that_a_pixel_is_shaded() {
    let layers = |count: u8| [85_u8.saturating_mul(count), 36 * count, 18 * count];
    let mut block = Block::new();
    let on_floor = vec3(-3.0, 0.0, 0.0);
    let picture = block.draw(|settings| settings.view = DebugView::Overdraw);
    assert_eq!(picture.get_pixel(0, 0).0, layers(1), "the sky");
    assert_eq!(block.colour_at(&picture, on_floor), layers(2), "the floor over it");

    let pane = Pane::new(on_floor + vec3(-0.5, 0.01, 0.5), Vec3::X, Vec3::NEG_Z, Vec4::ZERO);
    block.view().panes = vec![pane; 3];
    let picture = block.draw(|settings| settings.view = DebugView::Overdraw);
    assert_eq!(block.colour_at(&picture, on_floor), layers(5));
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_wireframe_has_the_edges_and_not_the_faces_and_shows_what_culling_drops() {
    let mut block = Block::new();
    let lines = block.draw(|settings| settings.view = DebugView::Wireframe);
    let on_edge = project(&block.view().camera, vec3(1.0, 1.5, 1.0)).as_uvec2();
    assert!((on_edge.x - 1..=on_edge.x + 1).any(|x| lines.get_pixel(x, on_edge.y).0 == ORANGE));
    let filled = count(
        &block.draw(|settings| settings.view = DebugView::Normals),
        normal_colour(Vec3::Z),
    );
    assert!(
        (1000..filled / 2).contains(&count(&lines, ORANGE)),
        "all the lines cover less than half of one side"
    );

    let with_backs = block.draw(|settings| {
        settings.view = DebugView::Wireframe;
        settings.off.insert(Feature::Culling);
    });
    assert!(count(&with_backs, ORANGE) > count(&lines, ORANGE) + 1000);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn each_instance_has_the_colour_of_its_place_in_the_buffer() {
    let mut block = Block::new();
    let picture = block.draw(|settings| settings.view = DebugView::Instances);
    let grid = &block.scene.stacks[0];
    let voxels = grid.voxels();
    for (index, voxel) in voxels[..4].iter().enumerate() {
        let top = grid.origin + Vec3::from(voxel.cell.map(f32::from)) + vec3(0.5, 1.0, 0.5);
        let colour = [0.0, 2.1, 4.2].map(|phase| 255.0 * (0.58 + 0.4 * (2.39996 * index as f32 + phase).cos()));
        block.assert_shows(&picture, top, colour.map(|channel| channel.round() as u8));
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_shadow_map_shows_from_above_what_casts_shadows_and_nearer_is_brighter() {
    let mut block = Block::new();
    let high_cube = vec3(1.6, 8.0, -1.6);
    let material = block.scene.stacks[0].cells()[0];
    block.view().cubes.push(LooseCube::new(high_cube, material));
    let map = block.draw(|settings| settings.view = DebugView::ShadowMap);
    let grey_at = |point: Vec3| {
        let ndc = block
            .scene
            .shadow_camera
            .camera
            .clip_from_world()
            .project_point3(point)
            .truncate();
        let pixel = (ndc * vec2(0.5, -0.5) + 0.5) * vec2(SIZE[0] as f32, SIZE[1] as f32);
        map.get_pixel(pixel.x as u32, pixel.y as u32)[0]
    };
    assert!(map.pixels().all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]));
    assert_eq!(grey_at(vec3(1.6, 0.0, 1.6)), 0, "the floor casts none");
    assert!(0 < grey_at(TOP) && grey_at(TOP) + 20 < grey_at(high_cube));
}
