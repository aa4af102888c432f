//! What the player sees, checked by projecting the scene through its own camera.

use glam::{IVec3, Vec2, Vec3, vec2};
use twinwell_game::input::Control;
use twinwell_render::Camera;
use twinwell_rules::{Action, Input, Kind, Match, Mode, Piece, Rules, Start, Well};

use super::{Framing, Layout, Panel, Rect, Scene, Style, glass, palette, project};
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

/// By more than half a point.
fn overlap(one: Rect, other: Rect) -> bool {
    let shared_size = one.max.min(other.max) - one.min.max(other.min);
    shared_size.min_element() > 0.5
}

fn parts_of(panel: &Panel) -> Vec<Rect> {
    let mut parts = panel.previews.clone();
    parts.push(panel.stats);
    if let Some(hold) = panel.hold {
        parts.push(hold);
    }
    if let Some(map) = panel.map {
        parts.push(map);
    }
    parts
}

fn assert_fits(layout: &Layout, case: &str) {
    let is_in_picture = |rect: Rect| rect.min.cmpge(Vec2::ZERO).all() && rect.max.cmple(layout.size).all();
    for panel in &layout.panels {
        assert!(is_in_picture(panel.well), "{case}");
        for part in parts_of(panel) {
            assert!(is_in_picture(part), "{case}");
            assert!(!layout.panels.iter().any(|other| overlap(part, other.well)), "{case}");
        }
    }
    assert!(!overlap(layout.panels[0].stats, layout.panels[1].stats), "{case}");
}

fn assert_fits_at_every_angle(round: &Match, size: [u32; 2], is_split: bool) {
    for yaw in (0..360).step_by(15) {
        for pitch in [10.0, 45.0, 89.0] {
            let mut scene = Scene::new(round, Style::default());
            scene.orbit_mut(0).set_angles(vec2(yaw as f32, pitch));
            scene.set_split(is_split);
            let (_, layout) = scene.compose(round, size, Framing::Hud);
            let preset = round.rules().name();
            assert_fits(&layout, &format!("{preset} {size:?} {yaw} {pitch} {is_split}"));
        }
    }
}

#[test]
fn the_wells_and_their_panels_fit_any_window_without_overlapping() {
    for rules in Rules::presets() {
        let round = round(rules.name(), Kind::I);
        for size in [[1280, 720], [800, 600], [500, 1000], [3000, 400], [200, 900]] {
            assert_fits_at_every_angle(&round, size, false);
            assert_fits_at_every_angle(&round, size, true);
        }
    }
}

#[test]
fn a_panel_changes_sides_with_its_well() {
    let round = round("modern", Kind::T);
    at_every_yaw(&round, 30.0, |scene, _, yaw| {
        let (_, layout) = scene.compose(&round, SIZE, Framing::Hud);
        let [first, second] = &layout.panels[..] else {
            panic!("there must be two panels")
        };
        let first_panel_is_left = first.stats.min.x < second.stats.min.x;
        let first_well_is_left = first.foot_x < second.foot_x;
        assert_eq!(first_panel_is_left, first_well_is_left, "{yaw}");
    });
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

/// Presses keys for the first player in the round's first millisecond, and shows that.
fn press(scene: &mut Scene, round: &mut Match, actions: &[Action]) {
    for &action in actions {
        round.send(0, 0, Input::Press(action));
    }
    let events = round.advance_to(0);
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
fn a_turn_is_instant_in_the_rules_and_eased_on_screen() {
    for turn in [
        Action::Cw,
        Action::Ccw,
        Action::XCw,
        Action::XCcw,
        Action::YCw,
        Action::YCcw,
    ] {
        let mut round = round("deep", Kind::L);
        let mut scene = Scene::new(&round, Style::default());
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
fn a_refused_turn_marks_what_blocked_it_and_an_x_ray_marks_the_holes() {
    let rules = Rules::preset("pit").unwrap();
    let mut start = Start::new(&rules).with_queue(vec![Kind::I]);
    let layer = |first_row: &str| format!("{first_row}{}", "/..........".repeat(9));
    start.well = Well::from_rows(&rules, &[layer("#........."), layer(".#........")]).unwrap();
    start.handling.soft_drop_factor = 0;
    let mut round = Match::new(rules, Mode::Marathon, 1, vec![start]).unwrap();
    let mut scene = Scene::new(&round, Style::default());
    let geometry = scene.wells[0].geometry;

    assert_eq!(red_marks(&scene, &round), []);
    scene.control(0, Control::XRay, true);
    assert_eq!(red_marks(&scene, &round), [geometry.centre_of([0, 0, 0])]);
    scene.control(0, Control::XRay, false);

    press(&mut scene, &mut round, &[Action::SoftDrop, Action::Cw]);
    let under_the_floor = [[4, -1, 4], [4, -2, 4]].map(|cell| geometry.centre_of(cell));
    assert_eq!(red_marks(&scene, &round), under_the_floor);
}
