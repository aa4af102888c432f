//! Big moments light the stage, and keep off the stack.

use glam::{Vec3, Vec4, vec2};
use twinwell_game::Replay;
use twinwell_game::settings::CameraMode;
use twinwell_rules::{Action, Match};

use super::{SIZE, press};
use crate::client::scene::{Framing, Scene, Style, project};
use crate::client::scene_frame::SceneFrame;

/// The first player has this board and an I, and the second an empty well.
fn with_board(rules: &str, board: &[&str], style: Style) -> (Match, Scene) {
    let players = format!(r#"[{{"board": {board:?}, "queue": "I"}}, {{}}]"#);
    let json = format!(r#"{{"version": 1, "rules": "{rules}", "players": {players}}}"#);
    let round = Replay::from_json(&json).unwrap().begin().unwrap();
    let scene = Scene::new(&round, style);
    (round, scene)
}

fn frame_after(scene: &mut Scene, round: &Match, seconds: f32) -> SceneFrame {
    scene.follow(round, &[], seconds);
    scene.compose(round, SIZE, Framing::Hud).0
}

/// An upright I clears the rows that have a gap in the middle.
fn clear_of(rows: usize, style: Style) -> SceneFrame {
    let mut board = vec!["#####.###."; 4 - rows];
    board.extend(vec!["#####.####"; rows]);
    board.push("#########.");
    let (mut round, mut scene) = with_board("modern", &board, style);
    press(&mut scene, &mut round, &[Action::Cw, Action::HardDrop]);
    assert_eq!(round.games()[0].lines(), rows as u32);
    frame_after(&mut scene, &round, 0.1)
}

#[test]
fn a_greater_clear_gives_more_light_and_only_a_big_one_reaches_the_sky() {
    let [single, quad] = [1, 4].map(|rows| clear_of(rows, Style::default()));
    assert!(quad.lights[0].colour.length() > 1.5 * single.lights[0].colour.length());
    assert!(quad.views[0].beams.len() > single.views[0].beams.len() + 30);
    assert_eq!(single.sky.flash, Vec3::ZERO);
    assert!(quad.sky.flash.z > 0.3);
}

#[test]
fn reduced_motion_has_no_flash_light_or_drift() {
    let style = Style {
        reduced_motion: true,
        ..Style::default()
    };
    let frame = clear_of(4, style);
    assert_eq!(
        (frame.lights.len(), frame.sky.flash, frame.sky.seconds),
        (0, Vec3::ZERO, 0.0)
    );
}

#[test]
fn the_sky_is_red_on_the_side_that_is_in_danger() {
    let (round, mut scene) = with_board("modern", &["#########."; 17], Style::default());
    let [left, right] = frame_after(&mut scene, &round, 1.0).sky.tints;
    assert!(
        left.w > 0.5 && left.x > 10.0 * left.y && right.w == 0.0,
        "{left} {right}"
    );
    scene.orbit_mut(0).set_angles(vec2(180.0, 12.0));
    assert_eq!(frame_after(&mut scene, &round, 0.0).sky.tints, [right, left]);
}

#[test]
fn a_match_won_is_celebrated_for_longer_than_a_round_and_in_another_colour() {
    let [round_won, match_won] = [false, true].map(|ends_match| {
        let (round, mut scene) = with_board("modern", &["....#....."; 21], Style::default());
        assert_eq!(round.winner(), Some(1));
        scene.ends_match = ends_match;
        frame_after(&mut scene, &round, 3.0)
    });
    assert!(round_won.lights.is_empty() && !match_won.lights.is_empty());
    assert!(match_won.views[0].beams.len() > round_won.views[0].beams.len() + 100);
    let tints: [Vec4; 2] = [round_won.sky.tints[0], match_won.sky.tints[0]];
    assert!(tints[0].w > 0.0 && tints[0].truncate() != tints[1].truncate());
}

#[test]
fn the_air_for_words_is_over_every_cube_of_the_stack_from_any_side() {
    let mut rooms_found = 0;
    for (rules, row) in [("modern", "#########."), ("deep", "####/####/####/###.")] {
        for layers in [1, 5, 9, 15] {
            if rules == "deep" && layers > 9 {
                continue;
            }
            let (round, mut scene) = with_board(rules, &vec![row; layers], Style::default());
            let game = &round.games()[0];
            for mode in CameraMode::ALL {
                scene.set_camera_mode(mode);
                for _ in 0..12 {
                    scene.orbit_mut(0).drag(vec2(31.0, 7.0));
                    let camera = scene.compose(&round, SIZE, Framing::Hud).1.panels[0].camera;
                    let Some(air) = scene.free_air(0, game, &camera) else {
                        continue;
                    };
                    rooms_found += 1;
                    for (cell, _) in game.well().cubes() {
                        let top = project(&camera, scene.geometry(0).centre_of(cell) + Vec3::Y / 2.0);
                        assert!(top.y >= air.max.y, "{rules} {layers} {mode:?}");
                    }
                }
            }
        }
    }
    assert!(rooms_found > 100);
}

#[test]
fn the_ghost_is_as_strong_as_the_setting_says() {
    let glow_at = |ghost_percent| {
        let style = Style {
            ghost_percent,
            ..Style::default()
        };
        let (round, mut scene) = with_board("modern", &["#########."], style);
        frame_after(&mut scene, &round, 0.0).views[0]
            .ghosts
            .first()
            .map(|ghost| ghost.glow)
    };
    assert_eq!(glow_at(0), None);
    assert_eq!(glow_at(100).unwrap(), 2.0 * glow_at(50).unwrap());
}
