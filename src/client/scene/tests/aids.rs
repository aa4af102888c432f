//! What the picture says about a volumetric stack.

use glam::Vec3;
use twinwell_game::input::Control;
use twinwell_game::settings::CameraMode;
use twinwell_rules::{Action, Kind, Match, Mode, Rules, Start, Well};

use super::{SIZE, press, view_of};
use crate::client::scene::palette::HOLE;
use crate::client::scene::{Framing, Scene, Style};
use crate::client::scene_frame::LooseCube;

/// An O is falling over the middle of the well, and another is next.
fn alone_in_deep(layers: &[&str]) -> (Match, Scene) {
    let rules = Rules::preset("deep").unwrap();
    let mut start = Start::new(&rules).with_queue(vec![Kind::O; 2]);
    start.well = Well::from_rows(&rules, layers).unwrap();
    let round = Match::new(rules, Mode::Marathon, 1, vec![start]).unwrap();
    let mut scene = Scene::new(&round, Style::default());
    scene.set_people(&[0]);
    scene.set_camera_mode(CameraMode::Focus);
    (round, scene)
}

fn cell_of(scene: &Scene, cube: &LooseCube) -> [i32; 3] {
    (cube.centre - scene.geometry(0).origin).floor().as_ivec3().into()
}

fn hole_marks(scene: &Scene, cubes: &[LooseCube]) -> Vec<[i32; 3]> {
    let marks = cubes.iter().filter(|cube| cube.material.colour == HOLE);
    marks.map(|cube| cell_of(scene, cube)).collect()
}

#[test]
fn the_ghost_marks_only_the_holes_that_it_would_add() {
    let marks = |layers: &[&str]| {
        let (round, scene) = alone_in_deep(layers);
        hole_marks(&scene, &view_of(&scene, &round).x_rays)
    };
    assert!(marks(&[]).is_empty());
    assert_eq!(marks(&["..../.##./.#../...."]), [[2, 0, 2]]);
    // This hole is buried already.
    assert!(marks(&["..../.##./.##./....", "..../.##./.#../...."]).is_empty());
    // This layer clears, and leaves the gap under it open.
    assert!(marks(&["####/#..#/#..#/####", "####/####/##.#/####"]).is_empty());
}

#[test]
fn the_x_ray_cuts_away_what_hides_a_hole_and_leaves_the_rest() {
    let (round, mut scene) = alone_in_deep(&["###./####/####/####", "####/#.##/####/####", "####/####/####/###."]);
    assert!(hole_marks(&scene, &view_of(&scene, &round).cubes).is_empty());
    scene.control(0, Control::XRay, true);
    for _ in 0..4 {
        let view = view_of(&scene, &round);
        assert!(view.stacks.is_empty());
        assert_eq!(hole_marks(&scene, &view.cubes), [[3, 0, 3], [1, 1, 1]]);
        let (marks, cubes): (Vec<LooseCube>, Vec<LooseCube>) =
            view.cubes.iter().partition(|cube| cube.material.colour == HOLE);
        assert!(cubes.len() > 15, "{}", cubes.len());
        for mark in marks {
            let to_eye = (view.camera.eye() - mark.centre).normalize();
            for step in 0..20 {
                let point = mark.centre + to_eye * 0.25 * step as f32;
                assert!(
                    cubes
                        .iter()
                        .all(|cube| (cube.centre - point).abs().max_element() >= 0.5)
                );
            }
        }
        scene.orbit_mut(0).quarter_turns(1.0);
        scene.advance_cameras(1.0);
    }
}

#[test]
fn no_layer_has_the_colour_of_a_hole_in_either_palette() {
    for patterns in [false, true] {
        let style = Style {
            patterns,
            ..Style::default()
        };
        for y in 0..40 {
            assert!(style.layer(y).colour.iter().any(|&channel| channel < 130), "{y}");
        }
    }
}

#[test]
fn a_piece_has_one_colour_as_a_preview_in_the_air_as_a_ghost_and_as_it_locks() {
    let (mut round, mut scene) = alone_in_deep(&[]);
    let colour = Style::default().piece(Kind::O).colour;
    let count = |cubes: &[LooseCube]| cubes.iter().filter(|cube| cube.material.colour == colour).count();
    let (frame, _) = scene.compose(&round, SIZE, Framing::Hud);
    assert_eq!(count(&frame.inset_cubes[..4]), 4);
    assert_eq!([count(&frame.views[0].cubes), count(&frame.views[0].ghosts)], [4, 4]);

    press(&mut scene, &mut round, &[Action::HardDrop]);
    assert_eq!(count(&view_of(&scene, &round).cubes), 8);
    scene.follow(&round, &[], 1.0);
    assert_eq!(count(&view_of(&scene, &round).cubes), 4);

    let by_piece = Style {
        colours_by_piece: true,
        ..Style::default()
    };
    scene.set_style(by_piece, &round);
    assert!(
        scene.wells[0]
            .stack
            .voxels()
            .iter()
            .all(|voxel| voxel.material.colour == colour)
    );
}

#[test]
fn from_the_top_the_falling_piece_is_only_the_outline_of_its_shape() {
    let (round, mut scene) = alone_in_deep(&[]);
    scene.set_camera_mode(CameraMode::Top);
    let view = view_of(&scene, &round);
    assert!(view.cubes.is_empty());
    let middle = scene.centroid_of(0, &round.games()[0].active().unwrap());
    let is_on_piece = |point: Vec3| (point - middle).abs().max_element() < 1.01;
    let edges = view
        .beams
        .iter()
        .filter(|beam| is_on_piece(beam.start) && is_on_piece(beam.end));
    // Eight round the top, eight round the bottom, and four upright.
    assert_eq!(edges.count(), 20);
}
