//! What the player sees, checked by projecting the scene through its own camera.

mod aids;
mod cameras;
mod moments;

use glam::{IVec3, Vec2, Vec3, vec2};
use twinwell_game::input::Control;
use twinwell_render::Camera;
use twinwell_rules::{Action, Input, Kind, Match, Mode, Piece, Rules, Start};

use super::{Framing, Scene, Style, glass, palette, project};
use crate::client::scene_frame::View;

const SIZE: [u32; 2] = [1280, 720];

fn round(preset: &str, first_piece: Kind) -> Match {
    let rules = Rules::preset(preset).unwrap();
    let start = Start::new(&rules).with_queue(vec![first_piece]);
    Match::new(rules, Mode::Versus, 1, vec![start; 2]).unwrap()
}

fn view_of(scene: &Scene, round: &Match) -> View {
    let (mut frame, _) = scene.compose(round, SIZE, Framing::Hud);
    frame.views.remove(0)
}

/// The scene at every degree of two full turns, one each way, so that the hysteresis is met from both sides.
fn at_every_yaw(round: &Match, pitch: f32, mut check: impl FnMut(&Scene, &Camera, f32)) {
    let mut scene = Scene::new(round, Style::default());
    for degree in (0..360).chain((0..360).rev()) {
        // Exactly edge on, a flat well has no left or right.
        let yaw = degree as f32 + 0.5;
        scene.orbit_mut(0).set_angles(vec2(yaw, pitch));
        check(&scene, &view_of(&scene, round).camera, yaw);
    }
}

/// How far across and down the screen a direction key moves something at this point of the world.
fn move_on_screen(scene: &Scene, camera: &Camera, from: Vec3, control: Control) -> Vec2 {
    let action = scene.orbit(0).facing().action(control).unwrap();
    let step = IVec3::from(action.step().unwrap()).as_vec3();
    project(camera, from + step) - project(camera, from)
}

fn assert_keys_move_their_way(preset: &str, pitch: f32) {
    at_every_yaw(&round(preset, Kind::T), pitch, |scene, camera, yaw| {
        let case = format!("{preset} {yaw} {pitch}");
        for well in &scene.wells {
            for y in [0.5, well.geometry.size.y + 0.5] {
                let moved = |control| move_on_screen(scene, camera, well.geometry.axis_at(y), control);
                assert!(moved(Control::Left).x < 0.0, "{case}");
                assert!(moved(Control::Right).x > 0.0, "{case}");
                // Above the horizon, further away is lower on screen.
                let is_below_horizon = y < 1.0 || pitch > 30.0;
                if !well.geometry.is_flat() && is_below_horizon {
                    assert!(moved(Control::Away).y < 0.0, "{case}");
                    assert!(moved(Control::Toward).y > 0.0, "{case}");
                }
            }
        }
    });
}

#[test]
fn each_direction_key_moves_the_piece_that_way_on_screen_at_every_yaw() {
    for preset in ["modern", "deep", "pit"] {
        for pitch in [10.0, 32.0, 89.0] {
            assert_keys_move_their_way(preset, pitch);
        }
    }
}

#[test]
fn clockwise_looks_clockwise_at_every_yaw() {
    // With the indices of the T's point and its middle among its cells.
    for (preset, point, middle) in [("modern", 0, 2), ("deep", 2, 0)] {
        let round = round(preset, Kind::T);
        let rules = round.rules();
        let well = rules.empty_well();
        let mut upright = rules.spawn(Kind::T);
        if !rules.is_flat() {
            upright = rules.steer(&well, upright, Action::XCcw).unwrap();
        }
        assert_eq!(upright.cells()[point][1], upright.cells()[middle][1] + 1);

        // Whatever pointed up must come to point right.
        at_every_yaw(&round, 20.0, |scene, camera, yaw| {
            let turn = scene.orbit(0).facing().action(Control::Cw).unwrap();
            let turned = rules.steer(&well, upright, turn).unwrap();
            let geometry = &scene.wells[0].geometry;
            let arm = geometry.centre_of(turned.cells()[point]) - geometry.centre_of(turned.cells()[middle]);
            let from = geometry.axis_at(geometry.size.y);
            let on_screen = project(camera, from + arm) - project(camera, from);
            assert!(on_screen.x > 0.0, "{preset} {yaw}");
        });
    }
}

#[test]
fn no_wall_stands_between_the_eye_and_the_stack() {
    at_every_yaw(&round("deep", Kind::T), 32.0, |scene, camera, yaw| {
        for well in &scene.wells {
            let walls = glass::far_walls(&well.geometry, camera.eye());
            assert!(walls.len() >= 2, "{yaw}");
            for wall in walls {
                let side_of = |point: Vec3| wall.outward.dot(point - wall.corner).signum();
                assert_eq!(side_of(camera.eye()), side_of(well.geometry.axis_at(1.0)), "{yaw}");
            }
        }
    });
}

/// Presses keys for the first player in the round's next millisecond, and shows that.
fn press(scene: &mut Scene, round: &mut Match, actions: &[Action]) {
    let time_ms = round.time_ms() + 1;
    for &action in actions {
        round.send(0, time_ms, Input::Press(action));
    }
    let events = round.advance_to(time_ms);
    scene.follow(round, &events, 0.0);
}

fn is_drawn_at_its_cells(scene: &Scene, round: &Match, piece: Piece) -> bool {
    let cubes = view_of(scene, round).cubes;
    piece.cells().iter().all(|&cell| {
        let centre = scene.wells[0].geometry.centre_of(cell);
        cubes.iter().any(|cube| cube.centre.distance(centre) < 0.001)
    })
}

#[test]
fn a_move_or_a_turn_is_instant_in_the_rules_and_eased_on_screen() {
    for turn in [
        Action::Right,
        Action::Back,
        Action::Cw,
        Action::Ccw,
        Action::XCw,
        Action::XCcw,
        Action::YCw,
        Action::YCcw,
    ] {
        let mut round = round("deep", Kind::L);
        let mut scene = Scene::new(&round, Style::default());
        let events = round.advance_to(0);
        scene.follow(&round, &events, 0.0);
        let before = round.games()[0].active().unwrap();
        press(&mut scene, &mut round, &[turn]);
        let after = round.games()[0].active().unwrap();
        assert_ne!(before, after, "{turn:?}");
        assert!(is_drawn_at_its_cells(&scene, &round, before), "{turn:?}");
        scene.follow(&round, &[], 0.2);
        assert!(is_drawn_at_its_cells(&scene, &round, after), "{turn:?}");
    }
}

fn red_marks(scene: &Scene, round: &Match) -> Vec<Vec3> {
    let mut marks = view_of(scene, round).x_rays;
    marks.retain(|cube| cube.material.colour == palette::DANGER);
    marks.iter().map(|cube| cube.centre).collect()
}

#[test]
fn a_refused_turn_marks_what_blocked_it() {
    let rules = Rules::preset("pit").unwrap();
    let mut start = Start::new(&rules).with_queue(vec![Kind::I]);
    start.handling.soft_drop_factor = 0;
    let mut round = Match::new(rules, Mode::Marathon, 1, vec![start]).unwrap();
    let mut scene = Scene::new(&round, Style::default());
    let geometry = scene.wells[0].geometry;

    assert_eq!(red_marks(&scene, &round), []);
    press(&mut scene, &mut round, &[Action::SoftDrop, Action::Cw]);
    let under_the_floor = [[4, -1, 4], [4, -2, 4]].map(|cell| geometry.centre_of(cell));
    assert_eq!(red_marks(&scene, &round), under_the_floor);
}
